"""The state of one main window. Commands act on a session, and widgets draw what it holds."""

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
NO_TEXT = Document("", (), ())


class SearchMatches(NamedTuple):
    """Where "Find in case" found its words, and the match that the reader is on."""

    matches: list[Anchor]
    current: Anchor | None = None


class SentenceChoices(NamedTuple):
    """Sentences to list beneath a card, and the function that receives the chosen one."""

    card: str
    title: str
    sentences: list[Anchor]
    choose: Callable[[Anchor], object]


class Session(Editor):
    """An editor together with the window's file, suggester and settings, and signals to its panes."""

    all_open: ClassVar[list["Session"]] = []
    new: ClassVar[Callable[[], "Session"]]
    """Opens another window. The window's module supplies it, so that no command has to import that."""

    notice_posted = Signal(str, str, object)
    """A topic, its text, and a `NoticeButton` or None."""
    passage_requested = Signal(object, bool)
    """The reader is to show this anchor; and whether at its top."""
    matches_changed = Signal()
    sentences_offered = Signal(object)
    """The canvas is to list these `SentenceChoices`."""
    fit_requested = Signal()
    """The map is new to the user, and its top is to fit on one screen."""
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
        """The canvas's zoom, or 0 where the user chose none, and its top left corner."""
        self.previewed: Anchor | None = None
        """The sentence that the sentence picker is on."""
        self._started_blank = False
        self._dialogs: dict[type, QDialog] = {}
        # After a pause, so that its worker does not compete with painting the first screen.
        self._citations_timer = QTimer(self, singleShot=True, interval=250)
        self._citations_timer.timeout.connect(self.citations.find)
        self.suggester.analysed.connect(self._citations_timer.start)

    @property
    def has_case(self) -> bool:
        """False while the window shows the welcome page."""
        return bool(self.case.documents or self.case.statements or self.file.path or self._started_blank)

    @property
    def document(self) -> Document:
        """The source that the reader shows, or an empty one."""
        return self.case.documents[self.source] if self.case.documents else NO_TEXT

    def case_name(self) -> str:
        """The name of the case's file, or else its title."""
        return self.file.path.name if self.file.path else self.case.title or "Untitled"

    def unused_or_new(self) -> "Session":
        """This session if it is unused, or else that of a new window, so that no work is displaced."""
        return Session.new() if self.has_case or self.opener.busy or self.history.undone else self

    def begin_blank(self) -> None:
        """Leave the welcome page, although the case is empty."""
        self._started_blank = True
        self.redraw()

    def fit_first_screen(self) -> None:
        """Have the canvas fold the map until its result and holdings fit on one screen."""
        self.fit_requested.emit()

    def restore_map_position(self, map_position: tuple[float, float, float]) -> None:
        self.map_position_requested.emit(map_position)

    def offer_sentences(self, choices: SentenceChoices) -> None:
        """Have the canvas list sentences beneath a card, for the user to pick one."""
        self.sentences_offered.emit(choices)

    def preview(self, anchor: Anchor | None) -> None:
        """Highlight a sentence in the reader, and scroll to it. None ends the preview."""
        self.previewed = anchor
        if anchor:
            self.show_in_reader(anchor)
        self.matches_changed.emit()

    def bring_forward(self) -> None:
        self.window.raise_()
        self.window.activateWindow()

    def post_notice(self, topic: str, text: str, offer: NoticeButton | None = None) -> None:
        """Show a notice above the panes, in place of the topic's last. An empty text removes it."""
        self.notice_posted.emit(topic, text, offer)

    def show_in_reader(self, anchor: Anchor, *, to_top: bool = False) -> None:
        """Scroll the reader to a range, changing the source if need be."""
        self.source = anchor.document
        self.passage_requested.emit(anchor, to_top)

    def show_matches(self, search: SearchMatches) -> None:
        """Highlight search matches in the reader, and scroll to the current one."""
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
