"""What differs between Linux, Windows and macOS."""

import ctypes
import errno
import json
import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from argdesk.cli import status, wildcards
from argdesk.cli.main import main
from argdesk.domain.argument import State
from argdesk.formats.case_file import encode
from tests.maps import mapped

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")
NAMES = ["[2031] EWCA Civ 1", "[2031] EWCA Civ 2", "1 EWCA Civ 3"]


@pytest.fixture(autouse=True)
def cases(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(wildcards, "SHELL_EXPANDS", False)
    Path("cases").mkdir()
    for name in NAMES:
        Path("cases", f"{name}.argdesk").write_bytes(encode(mapped(State.ACCEPTED)))


def converted(pattern):
    assert main(["convert", "--jobs", "1", pattern, "out/"]) == 0
    return sorted(path.stem for path in Path("out").iterdir())


@pytest.mark.parametrize(
    ("pattern", "names"),
    [("cases/*.argdesk", NAMES), ("c*/[2031] EWCA Civ ?.argdesk", NAMES[:2]), ("{here}/cases/1*", NAMES[2:])],
)
def test_wildcards_are_expanded_where_the_shell_leaves_them(pattern, names):
    assert converted(pattern.format(here=Path.cwd())) == sorted(names)


def test_a_pattern_that_matches_nothing_is_named(capsys):
    assert main(["convert", "cases/*.aml", "out/"]) == 1
    assert "*.aml" in capsys.readouterr().err


def test_the_library_expands_wildcards(capsys):
    assert main(["library", "add", "--jobs", "1", "--no-suggestions", "--json", "cases/1*"]) == 0
    assert json.loads(capsys.readouterr().out)["added"] == 1


@on_windows
def test_wildcards_pass_over_hidden_files():
    Path("cases/~$owner.argdesk").write_text("In use")
    ctypes.windll.kernel32.SetFileAttributesW("cases/~$owner.argdesk", stat.FILE_ATTRIBUTE_HIDDEN)
    assert converted("cases/*.argdesk") == sorted(NAMES)


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("words", [["status", f"cases/{NAMES[0]}.argdesk"], ["mine", "--help"]])
def test_a_closed_pipe_ends_a_command_quietly(words, unbuffered):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [sys.executable, "-m", "argdesk", *words],
        stdout=writing,
        stderr=subprocess.PIPE,
        env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
    )
    os.close(writing)
    assert done.stderr == b""


def test_another_invalid_argument_is_not_taken_for_a_closed_pipe(monkeypatch):
    def fail(args):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(status, "run", fail)
    with pytest.raises(OSError, match="Invalid argument"):
        main(["status", "any.argdesk"])


def test_a_command_works_with_no_console(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert converted("cases/1*") == NAMES[2:]


@on_windows
def test_the_lock_file_is_hidden():
    from argdesk.ui.state.case_file import lock_file

    lock, path = lock_file(Path("case.argdesk")), Path(".case.argdesk.lock")
    assert path.stat().st_file_attributes & stat.FILE_ATTRIBUTE_HIDDEN
    assert lock_file(Path("case.argdesk")) is None
    lock.unlock()
    assert not path.exists()


FROM_FINDER = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from argdesk.ui import app
from argdesk.ui.state.session import Session

def hand_over(first):
    for name in sys.argv[1:]:
        app.QApplication.sendEvent(app.QApplication.instance(), QFileOpenEvent(name))
    report()

def report():
    if any(session.opener.busy for session in Session.all_open):
        return QTimer.singleShot(10, report)
    print(*sorted(session.file.path.stem for session in Session.all_open), sep="\\n")
    app.QApplication.quit()

app.offer_recovery = hand_over  # the first thing that the running application does
app.run(None)
"""


def test_each_file_from_the_finder_gets_a_window():
    files = [f"cases/{name}.argdesk" for name in NAMES]
    shown = subprocess.check_output([sys.executable, "-c", FROM_FINDER, *files], text=True, timeout=120)
    assert shown.splitlines() == sorted(NAMES)
