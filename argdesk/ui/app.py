"""Start the application: set up Qt, open the first window, and report unexpected errors."""

import gc
import sys
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from argdesk.ui import theme
from argdesk.ui.commands.open_files import offer_recovery, open_file, open_one_of_several
from argdesk.ui.messages import show_error
from argdesk.ui.state.session import Session
from argdesk.ui.theme import app_icon
from argdesk.ui.window.main_window import MainWindow


class _Application(QApplication):
    def event(self, event: QEvent) -> bool:
        # macOS hands over each double-clicked file in an event, not on the command line.
        if isinstance(event, QFileOpenEvent) and Session.all_open:
            open_one_of_several(Session.all_open[-1], Path(event.file()))
        return super().event(event)


def prepare(app: QApplication, *, style_sheet: bool = True) -> None:
    """Give the application its name, icon and theme. Call it before making a window."""
    app.setOrganizationName("argdesk")
    app.setApplicationName("argdesk")
    app.setDesktopFileName("argdesk")
    app.setWindowIcon(app_icon())
    theme.apply(style_sheet=style_sheet)
    app.styleHints().colorSchemeChanged.connect(lambda: theme.apply())
    # Painting takes the interpreter's lock many times a frame; by default a worker keeps it 5 ms each time.
    sys.setswitchinterval(0.0005)


def run(path: Path | None) -> int:
    """Open a main window, on `path` if one is given. Returns the exit code once the last window closes."""
    app = _Application(sys.argv[:1])
    sys.excepthook = report_error
    # Under a style sheet, each widget is styled again at every step of being put together.
    prepare(app, style_sheet=False)
    window = MainWindow()
    theme.apply()
    window.show()
    if path:
        open_file(window.session, path)
    QTimer.singleShot(0, window, lambda: offer_recovery(window.session))
    gc.freeze()  # or every full collection would pause to walk all of Qt's wrappers
    # A collection on any thread stops the window, so each should have few objects to walk.
    gc.set_threshold(20_000, 2, 1000)
    return app.exec()


def report_error(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """Show an uncaught exception in a message box, and carry on.

    That is safe because an edit either makes a new case or fails, and never half changes the open one.
    """
    sys.__excepthook__(kind, error, trace)
    # One message at a time: a fault in painting would otherwise raise them without end.
    if not isinstance(QApplication.activeModalWidget(), QMessageBox):
        show_error(
            QApplication.activeWindow() or next((session.window for session in Session.all_open), None),
            "argdesk ran into an unexpected error.",
            "Your case is still open, and you can save it.",
            "".join(traceback.format_exception(error)),
        )
