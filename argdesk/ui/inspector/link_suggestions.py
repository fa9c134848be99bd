"""The inspector's sections that offer to link the selected statement to another."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from argdesk.reasoning.cross_references import CrossReference, cross_references
from argdesk.ui.commands.key_map import follow_reference
from argdesk.ui.state.session import Session
from argdesk.ui.widgets import as_tooltip, button, column, escape_ampersands, label
from argdesk.workspace.short_descriptions import cite_and_excerpt

_MOST_REFERENCES = 4


class LikelyConclusionsSection(QWidget):
    """A button for each of the three conclusions that the selection most likely supports."""

    def __init__(self, session: Session, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.session = session
        self.suggester = session.suggester
        self._lines: list[str] = []
        self.buttons = [button("", actions[f"attach-{number}"].trigger, "quiet") for number in (1, 2, 3)]
        for one in self.buttons:
            one.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(column(label("MOST LIKELY SUPPORTS", "caption"), 4, *self.buttons, spacing=0))

    def refresh(self) -> bool:
        self._lines = []
        if len(self.session.selection) == 1 and self.session.selected_premises:
            case, ids = self.suggester.mark_passages(self.session.case, self.session.selected_premises)
            likely = self.suggester.likely_conclusions(case, ids[0])
            self._lines = [cite_and_excerpt(case, case.statements[key], 400) for key, _ in likely]
        self._label_buttons()
        return bool(self._lines)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._label_buttons()

    def _label_buttons(self) -> None:
        for index, one in enumerate(self.buttons):
            one.setVisible(index < len(self._lines))
        for number, (one, line) in enumerate(zip(self.buttons, self._lines, strict=False), 1):
            text = one.fontMetrics().elidedText(
                f"{number}    {line}", Qt.TextElideMode.ElideRight, self.width() - 16
            )
            one.setText(escape_ampersands(text))
            one.setToolTip(as_tooltip(line))


class CrossReferencesSection(QWidget):
    """A button for each paragraph of its own judgment that the selected statement refers to."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._found: list[CrossReference] = []
        self.buttons = [button("", partial(self._follow, index), "link") for index in range(_MOST_REFERENCES)]
        self.setLayout(column(label("REFERS TO", "caption"), *self.buttons, spacing=0))

    def refresh(self) -> bool:
        statement = self.session.selected_statement
        self._found = cross_references(self.session.live, statement.id) if statement else []
        for index, one in enumerate(self.buttons):
            one.setVisible(index < len(self._found))
        for one, reference in zip(self.buttons, self._found, strict=False):
            one.setText(f"Link to paragraph {reference.number}…")
        return bool(self._found)

    def _follow(self, index: int) -> None:
        if statement := self.session.selected_statement:
            follow_reference(self.session, statement.id, self._found[index])
