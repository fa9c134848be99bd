"""Ending a window as a crash would, and going on in the next."""

from argdesk.ui.commands.open_files import offer_recovery
from argdesk.ui.state.case_file import release_copy
from argdesk.ui.window.main_window import MainWindow
from argdesk.workspace.recovery import copies
from tests.ui.driver import Driver


def next_window(user):
    user.stop_answering()
    window = MainWindow.new()
    window.resize(1600, 1000)
    return Driver(user.qtbot, window)


def crashed(user):
    """Once the recovery copy is up to date, the window goes without a word. Returns whoever starts again."""
    file = user.session.file
    if file.autosave._write_timer.isActive():
        file.autosave._write_timer.start(0)
        user.qtbot.waitUntil(lambda: not file.autosave._write_timer.isActive())
    user.settle()
    if claimed := file.autosave.locked_copy:
        release_copy(claimed, remove=False)
        file.autosave.locked_copy = None
    file.track(None, None, user.session.case)
    user.window.close()
    user = next_window(user)
    if copies():
        user.expect_button("Recover")
        offer_recovery(user.session)
        user.settle()
        user.activate()
    return user
