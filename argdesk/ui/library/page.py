"""The base class of the library window's pages, what they may ask of the window, and shared widgets."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QButtonGroup,
    QLineEdit,
    QMainWindow,
    QSplitter,
    QStackedWidget,
    QToolButton,
    QWidget,
)

from argdesk.library.catalogue import CaseFilter
from argdesk.ui.library.jobs import LibraryJobs
from argdesk.ui.messages import NoticeBar
from argdesk.ui.widgets import LayoutItem, as_search_field, column, panel, row


class LibraryWindowBase(QMainWindow):
    """What a page may ask of `LibraryWindow`, which imports the pages and so cannot be imported by them."""

    facets_changed = Signal(object)
    notices: NoticeBar

    @property
    def case_filter(self) -> CaseFilter:
        raise NotImplementedError

    def look_for(self, words: str, *, alike: bool = False) -> None:
        raise NotImplementedError

    def show_case(self, case_id: int) -> None:
        raise NotImplementedError

    def show_authority(self, key: str, name: str) -> None:
        raise NotImplementedError

    def reload(self) -> None:
        """Mark every page as out of date and refresh the one on show."""
        raise NotImplementedError

    def count(self) -> None:
        """Update the number of cases and the choices of the filters."""
        raise NotImplementedError


class LibraryPage(QWidget):
    """One page of the library window. `refresh` loads its content when it is shown and `stale`."""

    title: str

    def __init__(self, window: LibraryWindowBase) -> None:
        super().__init__()
        self.library_window, self.jobs = window, LibraryJobs(self)
        self.stale = True
        """The cases or the filters have changed since it was last refreshed."""

    def refresh(self) -> None:
        raise NotImplementedError

    def lay_out(self, controls: list[LayoutItem], body: QWidget) -> None:
        self.setLayout(column(bar(*controls), body, spacing=0))


class Tabs(QStackedWidget):
    """Stacked pages, by title. The caller places the `buttons` that switch between them."""

    def __init__(self, pages: dict[str, QWidget]) -> None:
        super().__init__()
        self.buttons: list[QToolButton] = []
        group = QButtonGroup(self)
        for at, (title, page) in enumerate(pages.items()):
            tab = QToolButton()
            tab.setText(title)
            tab.setCheckable(True)
            tab.setChecked(not at)
            tab.setProperty("role", "quiet")
            group.addButton(tab, at)
            self.buttons.append(tab)
            self.addWidget(page)
        group.idClicked.connect(self.setCurrentIndex)
        self.currentChanged.connect(lambda at: group.button(at).setChecked(True))


def bar(*controls: LayoutItem) -> QWidget:
    """A row of controls across the top of a page."""
    line = row(*controls)
    line.setContentsMargins(14, 0, 14, 0)
    widget = panel(line, "bar")
    widget.setFixedHeight(52)
    return widget


def split(*panes: tuple[QWidget, int], upright: bool = False) -> QSplitter:
    """A splitter of panes, each given with its share of the room."""
    orientation = Qt.Orientation.Vertical if upright else Qt.Orientation.Horizontal
    splitter = QSplitter(orientation, childrenCollapsible=False, handleWidth=1)
    for pane, _ in panes:
        splitter.addWidget(pane)
    splitter.setSizes([1000 * share for _, share in panes])
    return splitter


def search_field(placeholder: str, entered: Callable[[], object] | None = None) -> QLineEdit:
    line = QLineEdit()
    as_search_field(line, placeholder)
    if entered:
        line.returnPressed.connect(entered)
    return line


def counted_with_commas(number: int, noun: str) -> str:
    """A number with its noun: "1 case", "1,200 cases"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
