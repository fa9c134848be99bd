"""One window on one case: it builds the parts and joins them up."""

from pathlib import Path
from typing import ClassVar

from PySide6.QtCore import QByteArray, QEvent, QPoint, QRect, QSettings, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QMainWindow, QSplitter, QStackedWidget

from argdesk.domain.case import Case
from argdesk.domain.errors import InputError
from argdesk.ui.actions import CANVAS_MENU, OUTLINE_MENU, READER_MENU
from argdesk.ui.canvas.pane import CanvasPane
from argdesk.ui.canvas.pointer import Pointer
from argdesk.ui.canvas.view import Canvas
from argdesk.ui.commands import clipboard, opening, review, saving
from argdesk.ui.desk import Desk
from argdesk.ui.dragging import Drag
from argdesk.ui.filing import Filing
from argdesk.ui.finder import Finder
from argdesk.ui.inspector.pane import Inspector
from argdesk.ui.jobs import Runner
from argdesk.ui.menus import Menus
from argdesk.ui.messages import sentence, tell
from argdesk.ui.notices import Notices
from argdesk.ui.outline import Outline
from argdesk.ui.reader.pane import ReaderPane
from argdesk.ui.reader.pointer import ReaderPointer
from argdesk.ui.reader.view import Reader
from argdesk.ui.status import Status
from argdesk.ui.suggester import Suggester, model_folder
from argdesk.ui.toolbar import Toolbar
from argdesk.ui.welcome import Welcome
from argdesk.ui.widgets import column, panel

_FIRST_HINT = (
    "Dashed cards are only suggestions. Press Enter to accept the selected argument, Delete to reject it, "
    "or drag a card onto the conclusion that it really supports."
)
_EDITS_TO_LEARN = 6


class Window(QMainWindow):
    all_open: ClassVar[list["Window"]] = []
    desk: Desk
    suggester: Suggester
    toolbar: Toolbar
    outline: Outline
    reader: Reader
    canvas: Canvas
    inspector: Inspector

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAcceptDrops(True)
        self.desk, self.files = Desk(self), Runner(self)
        self.suggester, self.filing = Suggester(self.desk), Filing(self.desk)
        self.reader, self.canvas, self.notices = Reader(self.desk), Canvas(self.desk), Notices()
        self.menus = Menus(self)
        # Before the inspector, which shows some of the actions as buttons.
        self.desk.selected.connect(self.menus.refresh)
        self._build_panes()
        self._connect()
        self._restore_layout()
        self.desk.look()
        self.all_open.append(self)

    @classmethod
    def new(cls) -> "Window":
        window = cls()
        if len(cls.all_open) > 1:
            frame, room = cls.all_open[-2].frameGeometry(), window.screen().availableGeometry()
            if room.contains(QRect(frame.topLeft(), window.size()).adjusted(28, 28, 32, 60)):
                window.move(frame.x() + 28, frame.y() + 28)
        window.show()
        return window

    @property
    def has_case(self) -> bool:
        return bool(self.desk.case.documents or self.desk.case.statements or self.filing.path)

    def vacant(self) -> "Window":
        """This window if it is unused, else a new one: opening never displaces work."""
        return self.new() if self.has_case or self.files.busy or self.desk.history.undone else self

    def case_name(self) -> str:
        return self.filing.path.name if self.filing.path else self.desk.case.title or "Untitled"

    def bring_in(self, part: Case, on_screen: QPoint | None = None) -> None:
        """Add part of another case with its sources, as a reason for whatever lies under the point."""
        clipboard.bring_in(self, part, on_screen)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self not in self.all_open:
            return
        if not saving.settle(self):
            event.ignore()
            return
        self._remember_layout()
        self.drag.cancel()
        for runner in self.findChildren(Runner):
            runner.stop()
        self.filing.close()
        self.all_open.remove(self)

    def event(self, event: QEvent) -> bool:
        # In a field, Enter and Delete belong to the field, and must not decide the selected suggestion.
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.ShortcutOverride:
            typed = event.text() and event.key() != Qt.Key.Key_Escape
            plain = not event.modifiers() & (
                Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
            )
            if typed and plain and isinstance(self.focusWidget(), QLineEdit):
                event.accept()
                return True
        return super().event(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.ActivationChange and self.isActiveWindow():
            self._describe_file()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            if url.isLocalFile():
                opening.open_file(self.new() if self.files.busy else self, Path(url.toLocalFile()))

    def _build_panes(self) -> None:
        actions, reader_pane = self.menus.actions, ReaderPane(self.reader)
        self.outline = Outline(self.desk, actions["rejected"].trigger)
        self.canvas_pane, self.inspector = CanvasPane(self.canvas), Inspector(self.suggester, actions)
        self.panes = QSplitter(childrenCollapsible=False, handleWidth=1)
        for index, (pane, stretch) in enumerate(
            ((self.outline, 0), (reader_pane, 2), (self.canvas_pane, 3), (self.inspector, 0))
        ):
            self.panes.addWidget(pane)
            self.panes.setStretchFactor(index, stretch)
        self.welcome = Welcome(actions, lambda path: opening.open_file(self, path))
        self.pages = QStackedWidget()
        self.pages.addWidget(self.welcome)
        self.pages.addWidget(self.panes)
        page = column(self.notices, self.pages, spacing=0)
        page.setStretch(1, 1)
        self.setCentralWidget(panel(page))
        self.toolbar = Toolbar(actions, self.suggester, Finder(reader_pane))
        self.addToolBar(self.toolbar)
        self.status = Status(self.canvas, self.filing, self.files, self.suggester.runner)
        self.setStatusBar(self.status)
        self.drag = Drag(self, self.canvas, self.suggester)
        Pointer(self.canvas, self.drag)
        ReaderPointer(self.reader, self.drag)

    def _connect(self) -> None:
        for widget, ids in (
            (self.reader, READER_MENU),
            (self.canvas, CANVAS_MENU),
            (self.outline.tree, OUTLINE_MENU),
        ):
            self.menus.offer_on(widget, ids)
        self.filing.changed.connect(self._describe_file)
        self.filing.autosave.trouble.connect(lambda text: self.notices.post("recovery", text))
        self.desk.changed.connect(self._retire_hint)
        self.desk.selected.connect(self._announce_selection)
        self.suggester.runner.busy_changed.connect(self._explain_empty_canvas)
        self.suggester.analysed.connect(self._show_analysis)
        self.suggester.analysed.connect(self.reader.authorities.find)
        self.reader.authorities.found.connect(self.menus.refresh)
        self.reader.followed.connect(self.menus.actions["look-up"].trigger)
        self.suggester.began.connect(self._begin_review)
        self.suggester.failed.connect(self._report_model)

    def _describe_file(self) -> None:
        filing, opened = self.filing, self.has_case
        self.setWindowTitle(f"{self.case_name().replace('[*]', '')}[*] – argdesk" if opened else "argdesk[*]")
        self.setWindowModified(filing.modified)
        self.toolbar.setVisible(opened)
        if opened != (self.pages.currentWidget() is self.panes):
            self.pages.setCurrentWidget(self.panes if opened else self.welcome)
            self.canvas.setFocus()
            self.menus.refresh()
        shared = "This file is also open elsewhere. You will be asked before anybody’s changes are replaced."
        self.notices.post("lock", shared if filing.open_elsewhere else "")
        newer = "This file has been changed by somebody else, or in another window."
        self.notices.post(
            "newer",
            newer if filing.changed_elsewhere else "",
            ("Load their version", lambda: opening.reload(self)),
        )

    def _announce_selection(self) -> None:
        account = self.inspector.summary.account()
        for view in (self.reader, self.canvas):
            view.setAccessibleDescription(f"{account.heading}. {account.facts}. {account.words}")

    def _explain_empty_canvas(self, mining: bool) -> None:
        idle = "Nothing is mapped here. Click a sentence, then drag it onto this canvas."
        self.canvas.placeholder = "Finding the arguments…" if mining else idle
        self.canvas.viewport().update()

    def _show_analysis(self) -> None:
        mapped = {
            s.anchor.document for s in self.desk.live.statements.values() if s.anchor and s.confidence is None
        }
        # Why nothing was suggested is no news to somebody who has mapped the text by hand.
        notices = (one.notice for index, one in enumerate(self.suggester.analyses) if index not in mapped)
        self.notices.post("analysis", " ".join(filter(None, notices)))
        self.menus.refresh()

    def _begin_review(self) -> None:
        if not self.desk.agenda:
            return
        if not QSettings().value("hint-shown"):
            QSettings().setValue("hint-shown", "yes")
            self.notices.post("hint", _FIRST_HINT)
        # Somebody who has started reading is not pulled away.
        if not self.desk.selection and not self.reader.verticalScrollBar().value():
            review.step(self.desk, True)

    def _retire_hint(self) -> None:
        if len(self.desk.history.done) >= _EDITS_TO_LEARN:
            self.notices.dismiss("hint")

    def _report_model(self, error: InputError) -> None:
        advice = " Choose “Go back to the bundled model” in the Suggestions menu." if model_folder() else ""
        tell(
            self,
            "No arguments could be suggested.",
            f"{sentence(error)}{advice} You can still map the text by hand.",
        )

    def _restore_layout(self) -> None:
        settings, room = QSettings(), self.screen().availableSize()
        self.resize(min(1840, room.width()), min(1040, room.height() - 30))
        side = 230 if self.width() > 1400 else 196
        middle = self.width() - 2 * side - 30
        self.panes.setSizes([side, round(middle * 0.37), round(middle * 0.63), side + 30])
        if isinstance(geometry := settings.value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
        if isinstance(panes := settings.value("panes"), QByteArray):
            self.panes.restoreState(panes)
        for name, pane in (("outline", self.outline), ("inspector", self.inspector)):
            if settings.value(f"{name}-hidden") == "yes":
                pane.hide()
        self._explain_empty_canvas(False)

    def _remember_layout(self) -> None:
        settings = QSettings()
        settings.setValue("geometry", self.saveGeometry())
        if self.has_case:
            settings.setValue("panes", self.panes.saveState())
            for name, pane in (("outline", self.outline), ("inspector", self.inspector)):
                settings.setValue(f"{name}-hidden", "yes" if pane.isHidden() else "no")
