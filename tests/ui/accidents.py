"""Ending a window as a crash would, and going on in the next."""

from argdesk.ui.autosave import release
from argdesk.ui.commands.opening import offer_recovery
from argdesk.ui.window import Window
from argdesk.workspace.recovery import copies
from tests.ui.driver import Driver


def next_window(user):
    user.stop_answering()
    window = Window.new()
    window.resize(1600, 1000)
    return Driver(user.qtbot, window)


def crashed(user):
    """Once the recovery copy is up to date, the window goes without a word. Returns whoever starts again."""
    filing = user.session.filing
    if filing.autosave._soon.isActive():
        filing.autosave._soon.start(0)
        user.qtbot.waitUntil(lambda: not filing.autosave._soon.isActive())
    user.settle()
    if claimed := filing.autosave.claimed:
        release(claimed, remove=False)
        filing.autosave.claimed = None
    filing.belong_to(None, None, user.session.case)
    user.window.close()
    user = next_window(user)
    if copies():
        user.expect_button("Recover")
        offer_recovery(user.session)
        user.settle()
        user.activate()
    return user
