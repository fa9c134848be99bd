"""A field for the caption of any figure on the previewed page."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from argdesk.diagram.pagination import Figure
from argdesk.export.options import LONGEST_CAPTION
from argdesk.ui.drop_downs import DropDown
from argdesk.ui.widgets import column


class CaptionEditor(QWidget):
    edited = Signal(object, str)
    """Carries a figure and its new caption, which is empty to restore the usual one."""

    def __init__(self) -> None:
        super().__init__()
        self.figure = DropDown("Figure to caption")
        self.words = QLineEdit(maxLength=LONGEST_CAPTION, placeholderText="The usual caption")
        self.words.setAccessibleName("Caption")
        self.setLayout(column(self.figure, self.words, spacing=4))
        self._figures: list[Figure] = []
        self.figure.activated.connect(self._show_words)
        self.words.textEdited.connect(lambda words: self.edited.emit(self._chosen(), words))

    def set_figures(self, figures: list[Figure]) -> None:
        """List these figures to choose from.

        The chosen one stays chosen if it is among them, or if the caption being typed pushed it off the page.
        """
        chosen, typing = self._chosen(), self.words.hasFocus() and self.words.isModified()
        same = [one for one in figures if chosen and (one.subject, one.part) == (chosen.subject, chosen.part)]
        if typing and not same and chosen:
            figures, same = [*figures, chosen], [chosen]
        self._figures = figures
        self.figure.clear()
        self.figure.addItems([f"Figure {one.number}" for one in figures] or ["No figure on this page"])
        self.figure.setCurrentIndex(figures.index(same[0]) if same else 0)
        self.setEnabled(bool(figures))
        if not typing:
            self._show_words()

    def finish_typing(self) -> None:
        """Let the next `set_figures` replace what has been typed."""
        self.words.setModified(False)

    def _chosen(self) -> Figure | None:
        return self._figures[self.figure.currentIndex()] if self._figures else None

    def _show_words(self) -> None:
        figure = self._chosen()
        self.words.setText(figure.caption if figure else "")
        self.words.setCursorPosition(0)
