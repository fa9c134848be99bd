"""A real process is killed, or runs out of disk. The saved file stays whole, and the edits come back."""

import subprocess
import sys

import pytest

from argdesk.domain.argument import State
from argdesk.files.opening import open_case
from argdesk.formats.case_file import encode
from argdesk.ui.commands.open_files import offer_recovery, open_file
from argdesk.workspace.recovery import copies, new_copy
from tests.maps import arguments, mapped
from tests.ui.accidents import crashed

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's signals and limits")

VICTIM = """
import os, resource, signal, sys, time
from pathlib import Path
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox
from argdesk.ui import app
from argdesk.ui.commands.open_files import open_file
from argdesk.ui.window.main_window import MainWindow
from argdesk.workspace.recovery import copies

def until(condition):
    while not condition():
        application.processEvents()
        time.sleep(0.01)

def die(*_):
    os.kill(os.getpid(), signal.SIGKILL)

application = QApplication([])
app.prepare(application)
window = MainWindow.new()
open_file(window.session, Path(sys.argv[1]))
until(lambda: window.session.has_case and window.isActiveWindow())
QTest.keySequence(window, "Return")
until(copies)
if sys.argv[2] == "mid-save":
    os.fsync = die
elif sys.argv[2] == "disk-full":
    resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))
if sys.argv[2] != "mid-edit":
    QTest.keySequence(window, "Ctrl+S")
    print(window.findChild(QMessageBox).text(), flush=True)
die()
"""


@pytest.mark.parametrize("accident", ["mid-edit", "mid-save", "disk-full"])
def test_work_survives(user, tmp_path, accident):
    path = tmp_path / "case.argdesk"
    path.write_bytes(encode(mapped()))
    run = subprocess.run(
        [sys.executable, "-c", VICTIM, path, accident], capture_output=True, text=True, timeout=90
    )
    assert run.returncode == -9, run.stderr
    assert ("was not saved" in run.stdout) == (accident == "disk-full")
    assert open_case(path).case == mapped()
    (copy,) = copies()
    assert [part.stat().st_mode & 0o077 for part in (copy.path, copy.path.parent)] == [0, 0]

    said = user.expect_button("Recover")
    offer_recovery(user.session)
    user.settle()
    assert "case.argdesk" in said[0] and user.window.isWindowModified()
    assert not user.session.file.open_elsewhere
    user.press("Ctrl+S")
    assert arguments(open_case(path).case, State.ACCEPTED) == {"fact+rule>late"}
    assert not list(copy.path.parent.iterdir()) and not list(tmp_path.glob("*.tmp"))


def test_a_colleagues_save_from_before_the_crash_is_not_overwritten_unasked(user, qtbot, tmp_path):
    path, theirs = tmp_path / "case.argdesk", encode(mapped(State.ACCEPTED))
    path.write_bytes(encode(mapped()))
    open_file(user.session, path)
    user.settle()
    path.write_bytes(theirs)
    user.press("Return")
    user = crashed(user)
    said = user.expect_button("Cancel")
    user.press("Ctrl+S")
    user.stop_answering()
    assert "changed since you opened it" in said[0] and path.read_bytes() == theirs


def test_a_copy_from_the_first_release_has_no_stamp_and_so_asks(user, tmp_path):
    (path := tmp_path / "case.argdesk").write_bytes(encode(mapped()))
    copy = new_copy()
    copy.path.write_bytes(encode(mapped(State.ACCEPTED)))
    copy.origin_path.write_bytes(bytes(path))
    user.expect_button("Recover")
    offer_recovery(user.session)
    user.settle()
    user.expect_button("Replace it")
    user.press("Ctrl+S")
    user.settle()
    assert open_case(path).case == mapped(State.ACCEPTED)


def test_a_live_windows_copy_is_not_offered_and_goes_on_a_clean_close(user, qtbot):
    user.load(mapped())
    user.press("J", "Return")
    qtbot.waitUntil(lambda: bool(copies()))
    offer_recovery(user.session)
    user.expect_button("Don’t save")
    user.window.close()
    assert not copies()
