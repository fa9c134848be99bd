"""All that one window knows. Commands act on a session, and widgets draw what it holds."""

from collections.abc import Callable
from typing import ClassVar, NamedTuple, TypeVar

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog, QWidget

from argdesk.domain.argument import Anchor
from argdesk.domain.document import Document
from argdesk.ui.jobs import JobRunner
from argdesk.ui.state.case_file import CaseFile
from argdesk.ui.state.citations import CitationLinks
from argdesk.ui.state.editor import Editor, Pane
from argdesk.ui.state.preferences import Preferences
from argdesk.ui.state.reasoning import ReasoningState
from argdesk.ui.state.suggester import Suggester

D = TypeVar("D", bound=QDialog)
NoticeButton = tuple[str, Callable[[], object]]
_NO_TEXT = Document("", (), ())


class SearchMatches(NamedTuple):
    matches: list[Anchor]
    current: Anchor | None = None


class SentenceChoices(NamedTuple):
    """Sentences to choose among, shown beneath a card."""

    card: str
    title: str
    sentences: list[Anchor]
    choose: Callable[[Anchor], object]


class Session(Editor):
    all_open: ClassVar[list["Session"]] = []
    new: ClassVar[Callable[[], "Session"]]
    """Opens another window. The window's module supplies it, so that no command has to import that."""

    notice_posted = Signal(str, str, object)
    """A topic, what to say about it, and any offer."""
    passage_requested = Signal(object, bool)
    """The reader is to show this anchor; and whether at its top."""
    matches_changed = Signal()
    sentences_offered = Signal(object)
    """`Choices`."""
    fit_requested = Signal()
    """The map is new to the analyst, and its top is to fit on one screen."""
    map_position_requested = Signal(object)
    """The canvas is to go back to this zoom and corner."""
    keyboard_requested = Signal(object)
    """This pane is to take the keyboard."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.window = window
        """Only as a parent for dialogs, and to raise or close."""
        self.preferences, self.opener = Preferences(self), JobRunner(self)
        self.suggester, self.file = Suggester(self), CaseFile(self)
        self.reasoning, self.citations = ReasoningState(self), CitationLinks(self)
        self.search = SearchMatches([])
        self.reading_offset = 0
        """The offset at the top of the reader."""
        self.map_position = (0.0, 0.0, 0.0)
        """The canvas's zoom, or 0 where the analyst chose none, and its top left corner."""
        self.previewed: Anchor | None = None
        """A sentence that is on offer."""
        self._started_blank = False
        self._dialogs: dict[type, QDialog] = {}
        # After a pause, so that its worker does not compete with painting the first screen.
        self._citations_timer = QTimer(self, singleShot=True, interval=250)
        self._citations_timer.timeout.connect(self.citations.find)
        self.suggester.analysed.connect(self._citations_timer.start)

    @property
    def has_case(self) -> bool:
        return bool(self.case.documents or self.case.statements or self.file.path or self._started_blank)

    @property
    def document(self) -> Document:
        """The one in the reader."""
        return self.case.documents[self.source] if self.case.documents else _NO_TEXT

    def case_name(self) -> str:
        return self.file.path.name if self.file.path else self.case.title or "Untitled"

    def unused_or_new(self) -> "Session":
        """This session if it is unused, else a new one: opening never displaces work."""
        return Session.new() if self.has_case or self.opener.busy or self.history.undone else self

    def begin_blank(self) -> None:
        self._started_blank = True
        self.redraw()

    def fit_first_screen(self) -> None:
        self.fit_requested.emit()

    def restore_map_position(self, map_position: tuple[float, float, float]) -> None:
        self.map_position_requested.emit(map_position)

    def offer_sentences(self, choices: SentenceChoices) -> None:
        self.sentences_offered.emit(choices)

    def preview(self, anchor: Anchor | None) -> None:
        self.previewed = anchor
        if anchor:
            self.show_in_reader(anchor)
        self.matches_changed.emit()

    def bring_forward(self) -> None:
        self.window.raise_()
        self.window.activateWindow()

    def post_notice(self, topic: str, text: str, offer: NoticeButton | None = None) -> None:
        """A line above the panes, one for each topic. An empty text withdraws it."""
        self.notice_posted.emit(topic, text, offer)

    def show_in_reader(self, anchor: Anchor, *, to_top: bool = False) -> None:
        """Show a range in the reader."""
        self.source = anchor.document
        self.passage_requested.emit(anchor, to_top)

    def show_matches(self, search: SearchMatches) -> None:
        self.search = search
        if search.current:
            self.caret = search.current
            self.show_in_reader(search.current)
        self.matches_changed.emit()

    def give_keyboard_to(self, pane: Pane) -> None:
        self.keyboard_requested.emit(pane)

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
