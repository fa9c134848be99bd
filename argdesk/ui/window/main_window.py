"""The main window, which builds the panes around one session and connects them."""

from PySide6.QtCore import QByteArray, QEvent, QRect, QSettings, Qt, QTimer
from PySide6.QtGui import QAccessible, QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QMainWindow, QSplitter, QStackedWidget, QWidget

from argdesk.domain.errors import InputError
from argdesk.ui.canvas.drag import Drag
from argdesk.ui.canvas.mouse_and_keys import CanvasInput
from argdesk.ui.canvas.pane import CanvasPane
from argdesk.ui.canvas.view import Canvas
from argdesk.ui.commands import navigation, open_files, review, save_files
from argdesk.ui.inspector.pane import Inspector
from argdesk.ui.jobs import runners_of
from argdesk.ui.messages import NoticeBar, as_sentence, show_error
from argdesk.ui.reader.mouse_and_keys import ReaderInput
from argdesk.ui.reader.pane import ReaderPane
from argdesk.ui.reader.view import Reader
from argdesk.ui.state.editor import Pane
from argdesk.ui.state.last_view import remember_view
from argdesk.ui.state.session import Session
from argdesk.ui.state.suggester import model_folder
from argdesk.ui.widgets import column, dropped_files, is_text_key, panel
from argdesk.ui.window.actions import CANVAS_MENU, CONTENTS_MENU, READER_MENU, SOURCE_MENU
from argdesk.ui.window.contents_pane import ContentsPane
from argdesk.ui.window.menus import Menus
from argdesk.ui.window.status_bar import StatusBar
from argdesk.ui.window.toolbar import Toolbar
from argdesk.ui.window.typing_guard import TypingGuard
from argdesk.ui.window.welcome_page import WelcomePage

_READER_SHARE, _LEAST_READER, _SIDE_PANE = 0.365, 490, 250


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAcceptDrops(True)
        self.session = session = Session(self)
        self.reader, self.canvas, self.notices = Reader(session), Canvas(session), NoticeBar()
        # Before the inspector, which shows some of the actions as buttons.
        self.menus = Menus(session, self.menuBar())
        self._reader_share = _READER_SHARE
        self._accessibility_started = False
        self._typing_guard = TypingGuard(session, self.menus.actions.values())
        self._build_panes()
        self._connect()
        self._restore_layout()
        session.redraw()
        Session.all_open.append(session)

    @classmethod
    def new(cls) -> "MainWindow":
        """Make and show a window, a little below and to the right of the last one."""
        window = cls()
        if len(Session.all_open) > 1:
            frame, room = Session.all_open[-2].window.frameGeometry(), window.screen().availableGeometry()
            if room.contains(QRect(frame.topLeft(), window.size()).adjusted(28, 28, 32, 60)):
                window.move(frame.x() + 28, frame.y() + 28)
        window.show()
        return window

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.session not in Session.all_open:
            return
        self.session.end_draft()
        if not save_files.confirm_close(self.session):
            event.ignore()
            return
        self._remember_layout()
        remember_view(self.session)
        self.drag.cancel()
        for runner in runners_of(self):
            runner.stop()
        self.session.file.close()
        Session.all_open.remove(self.session)

    def event(self, event: QEvent) -> bool:
        # In a field, Enter and Delete belong to the field, and must not decide the selected suggestion.
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.ShortcutOverride:
            in_field = isinstance(self.focusWidget(), QLineEdit)
            if is_text_key(event) if in_field else self._typing_guard.blocks(event):
                event.accept()
                return True
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.session.preferences.set_window_width(self.width())
        self._size_panes()

    def changeEvent(self, event: QEvent) -> None:
        if (
            event.type() is QEvent.Type.ActivationChange
            and self.isActiveWindow()
            and self.session in Session.all_open
        ):
            self.session.file.check_disk()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if dropped_files(event):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        for path in dropped_files(event):
            open_files.open_one_of_several(self.session, path)

    def _build_panes(self) -> None:
        actions, reader_pane = self.menus.actions, ReaderPane(self.reader)
        self.contents = ContentsPane(self.session, actions)
        self.canvas_pane, self.inspector = CanvasPane(self.canvas, actions), Inspector(self.session, actions)
        self.panes = QSplitter(childrenCollapsible=False, handleWidth=1)
        for index, (pane, stretch) in enumerate(
            ((self.contents, 0), (reader_pane, 2), (self.canvas_pane, 3), (self.inspector, 0))
        ):
            self.panes.addWidget(pane)
            self.panes.setStretchFactor(index, stretch)
        self.welcome = WelcomePage(actions, lambda path: open_files.open_file(self.session, path))
        self.pages = QStackedWidget()
        self.pages.addWidget(self.welcome)
        self.pages.addWidget(self.panes)
        page = column(self.notices, self.pages, spacing=0)
        page.setStretch(1, 1)
        self.setCentralWidget(panel(page))
        self.toolbar = Toolbar(self.session, actions)
        self.addToolBar(self.toolbar)
        self.status = StatusBar(self.canvas, actions)
        self.canvas.addActions(self.menus.map_actions)
        self.menus.add_context_menu(reader_pane.tabs, SOURCE_MENU)
        self.setStatusBar(self.status)
        self.drag = Drag(self, self.canvas)
        CanvasInput(self.canvas, self.drag)
        ReaderInput(self.reader, self.drag, actions["look-up"].trigger)

    def _connect(self) -> None:
        for widget, ids in (
            (self.reader, READER_MENU),
            (self.canvas, CANVAS_MENU),
            (self.contents.tree, CONTENTS_MENU),
        ):
            self.menus.add_context_menu(widget, ids)
        self.session.file.changed.connect(self._show_file_state)
        self.session.file.autosave.problem_changed.connect(lambda text: self.notices.post("recovery", text))
        # PySide cannot be told when an assistive tool starts, so ask at each step that the user takes.
        self.session.selection_changed.connect(self._check_for_assistive_tool)
        QApplication.instance().focusChanged.connect(self._check_for_assistive_tool)  # type: ignore[union-attr]
        self.session.suggester.runner.busy_changed.connect(self._explain_empty_canvas)
        self.session.suggester.analysed.connect(self._post_analysis_notices)
        self.panes.splitterMoved.connect(self._store_reader_share)
        self.contents.resize(_SIDE_PANE, 0)
        self.inspector.resize(_SIDE_PANE, 0)
        self.session.notice_posted.connect(self.notices.post)
        self.session.keyboard_requested.connect(self._give_keyboard_to)
        self.session.preferences.changed.connect(self._show_side_panes)
        self.menus.actions["back-out"].triggered.connect(self._escape)
        self.menus.actions["next-pane"].triggered.connect(self._next_pane)
        self.session.suggester.first_suggested.connect(self._begin_review)
        self.session.suggester.failed.connect(self._report_model_error)

    def _keyboard_targets(self) -> dict[Pane, QWidget]:
        return {
            Pane.CONTENTS: self.contents.tree,
            Pane.READER: self.reader,
            Pane.CANVAS: self.canvas,
            Pane.DETAILS: self.inspector.details.role,
        }

    def _give_keyboard_to(self, pane: Pane) -> None:
        self._keyboard_targets()[pane].setFocus()

    def _next_pane(self) -> None:
        stops = [stop for stop in self._keyboard_targets().values() if stop.isVisible()]
        current = next((index for index, stop in enumerate(stops) if stop.hasFocus()), -1)
        stops[(current + 1) % len(stops)].setFocus()

    def _escape(self) -> None:
        """Escape leaves a field before it does anything else."""
        if self.focusWidget() is self.toolbar.search_field:
            self.toolbar.search_field.clear()
            self.reader.setFocus()
        elif self.focusWidget() not in (self.reader, self.reader.focusProxy(), self.canvas):
            self.canvas.setFocus()
        else:
            navigation.clear_selection_or_focus(self.session)

    def _show_side_panes(self) -> None:
        self.contents.setVisible(self.session.preferences.shown["outline"])
        self.inspector.setVisible(self.session.preferences.shown["inspector"])
        self._size_panes()
        self.menus.refresh()

    def _size_panes(self) -> None:
        """Divide the width among the panes. The reader keeps a readable line while the map has as much."""
        sides = [
            0 if pane.isHidden() else max(_SIDE_PANE, pane.width())
            for pane in (self.contents, self.inspector)
        ]
        middle = self.width() - sum(sides)
        least = min(_LEAST_READER, middle // 2) if self._reader_share == _READER_SHARE else 0
        reader = max(least, round(middle * self._reader_share))
        self.panes.setSizes([sides[0], reader, middle - reader, sides[1]])

    def _store_reader_share(self) -> None:
        _, reader, canvas, _ = self.panes.sizes()
        self._reader_share = reader / (reader + canvas) if reader else self._reader_share

    def _show_file_state(self) -> None:
        file, opened = self.session.file, self.session.has_case
        self.setWindowTitle(
            f"{self.session.case_name().replace('[*]', '')}[*] – argdesk" if opened else "argdesk[*]"
        )
        self.setWindowModified(file.modified)
        self.toolbar.setVisible(opened)
        if opened != (self.pages.currentWidget() is self.panes):
            self.pages.setCurrentWidget(self.panes if opened else self.welcome)
            self.canvas.setFocus()
            self.menus.refresh()
        open_files.post_file_notices(self.session)

    def _check_for_assistive_tool(self) -> None:
        if QAccessible.isActive() and not self._accessibility_started:
            self._accessibility_started = True
            QTimer.singleShot(0, self, self._start_accessibility)

    def _start_accessibility(self) -> None:
        from argdesk.ui.accessibility.events import AccessibilityEvents

        self.accessibility = AccessibilityEvents(self.reader, self.canvas, self.inspector.summary.describe)

    def _explain_empty_canvas(self, mining: bool) -> None:
        idle = "Nothing is mapped here. Double-click to write, or drag a sentence in from the text."
        self.canvas.placeholder = "Finding what was decided, and why…" if mining else idle
        self.canvas.viewport().update()

    def _post_analysis_notices(self) -> None:
        mapped = {
            s.anchor.document
            for s in self.session.live.statements.values()
            if s.anchor and s.confidence is None
        }
        # Why nothing was suggested is no news to somebody who has mapped the text by hand.
        notices = (
            one.notice for index, one in enumerate(self.session.suggester.analyses) if index not in mapped
        )
        self.notices.post("analysis", " ".join(filter(None, notices)))

    def _begin_review(self) -> None:
        # Somebody who has started reading is not pulled away.
        if not self.session.selection and not self.reader.verticalScrollBar().value():
            review.start_review(self.session)
        else:
            self.session.fit_first_screen()

    def _report_model_error(self, error: InputError) -> None:
        advice = " Choose “Go back to the bundled model” in the Suggestions menu." if model_folder() else ""
        show_error(
            self,
            "No arguments could be suggested.",
            f"{as_sentence(error)}{advice} You can still map the text by hand.",
        )

    def _restore_layout(self) -> None:
        settings, room = QSettings(), self.screen().availableSize()
        self.resize(min(1840, room.width()), min(1040, room.height() - 30))
        if isinstance(geometry := settings.value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
        self._reader_share = min(0.7, max(0.2, float(str(settings.value("reader-share", _READER_SHARE)))))
        self.session.preferences.set_window_width(self.width())
        self._show_side_panes()
        self._explain_empty_canvas(False)

    def _remember_layout(self) -> None:
        settings = QSettings()
        settings.setValue("geometry", self.saveGeometry())
        settings.setValue("reader-share", self._reader_share)


Session.new = lambda: MainWindow.new().session
