"""All that one window knows. Commands act on a session, and widgets draw what it holds."""

from collections.abc import Callable
from typing import ClassVar, NamedTuple, TypeVar

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog, QWidget

from argdesk.domain.argument import Anchor
from argdesk.domain.document import Document
from argdesk.ui.editor import Editor, Pane
from argdesk.ui.filing import Filing
from argdesk.ui.jobs import Runner
from argdesk.ui.preferences import Preferences
from argdesk.ui.reader.authorities import Authorities
from argdesk.ui.reasoning.reasoner import Reasoner
from argdesk.ui.suggester import Suggester

D = TypeVar("D", bound=QDialog)
Offer = tuple[str, Callable[[], object]]
_NO_TEXT = Document("", (), ())


class Search(NamedTuple):
    matches: list[Anchor]
    current: Anchor | None = None


class Choices(NamedTuple):
    """Sentences to choose among, shown beneath a card."""

    card: str
    title: str
    sentences: list[Anchor]
    choose: Callable[[Anchor], object]


class Session(Editor):
    all_open: ClassVar[list["Session"]] = []
    new: ClassVar[Callable[[], "Session"]]
    """Opens another window. The window's module supplies it, so that no command has to import that."""

    noticed = Signal(str, str, object)
    """A topic, what to say about it, and any offer."""
    turned = Signal(object, bool)
    """The reader is to show this anchor; and whether at its top."""
    searched = Signal()
    offered = Signal(object)
    """`Choices`."""
    began = Signal()
    """The map is new to the analyst, and its top is to fit on one screen."""
    returned = Signal(object)
    """The canvas is to go back to this zoom and corner."""
    entered = Signal(object)
    """This pane is to take the keyboard."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.window = window
        """Only as a parent for dialogs, and to raise or close."""
        self.preferences, self.files = Preferences(self), Runner(self)
        self.suggester, self.filing = Suggester(self), Filing(self)
        self.reasoner, self.authorities = Reasoner(self), Authorities(self)
        self.search = Search([])
        self.reading_at = 0
        """The offset at the top of the reader."""
        self.map_at = (0.0, 0.0, 0.0)
        """The canvas's zoom, or 0 where the analyst chose none, and its top left corner."""
        self.previewed: Anchor | None = None
        """A sentence that is on offer."""
        self._begun = False
        self._dialogs: dict[type, QDialog] = {}
        # After a pause, so that its worker does not compete with painting the first screen.
        self._citations_soon = QTimer(self, singleShot=True, interval=250)
        self._citations_soon.timeout.connect(self.authorities.find)
        self.suggester.analysed.connect(self._citations_soon.start)

    @property
    def has_case(self) -> bool:
        return bool(self.case.documents or self.case.statements or self.filing.path or self._begun)

    @property
    def document(self) -> Document:
        """The one in the reader."""
        return self.case.documents[self.source] if self.case.documents else _NO_TEXT

    def case_name(self) -> str:
        return self.filing.path.name if self.filing.path else self.case.title or "Untitled"

    def vacant(self) -> "Session":
        """This session if it is unused, else a new one: opening never displaces work."""
        return Session.new() if self.has_case or self.files.busy or self.history.undone else self

    def begin_blank(self) -> None:
        self._begun = True
        self.redraw()

    def fit_first_screen(self) -> None:
        self.began.emit()

    def return_to(self, map_at: tuple[float, float, float]) -> None:
        self.returned.emit(map_at)

    def offer(self, choices: Choices) -> None:
        self.offered.emit(choices)

    def preview(self, anchor: Anchor | None) -> None:
        self.previewed = anchor
        if anchor:
            self.turn_to(anchor)
        self.searched.emit()

    def bring_forward(self) -> None:
        self.window.raise_()
        self.window.activateWindow()

    def notify(self, topic: str, text: str, offer: Offer | None = None) -> None:
        """A line above the panes, one for each topic. An empty text withdraws it."""
        self.noticed.emit(topic, text, offer)

    def turn_to(self, anchor: Anchor, *, to_top: bool = False) -> None:
        """Show a range in the reader."""
        self.source = anchor.document
        self.turned.emit(anchor, to_top)

    def show_matches(self, search: Search) -> None:
        self.search = search
        if search.current:
            self.caret = search.current
            self.turn_to(search.current)
        self.searched.emit()

    def enter(self, pane: Pane) -> None:
        self.entered.emit(pane)

    def show_dialog(self, kind: type[D], make: Callable[[], D]) -> None:
        """Bring forward the open dialog of this kind, or else make one."""
        if kind not in self._dialogs:
            self._dialogs[kind] = made = make()
            made.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            made.finished.connect(lambda: self._dialogs.pop(kind, None))
        dialog = self._dialogs[kind]
        dialog.show()
        dialog.raise_()
        dialog.activateWindow()
