"""The real window, read from another process through Linux's accessibility bus."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from argdesk.formats.case_file import encode
from tests.appeal import appeal

SYSTEM_PYTHON = "/usr/bin/python3"
SESSION = '"$0" -m argdesk "$1" & "$2" "$3" || kill $!; wait $!'
"""Its status is the app's, which the client tells to quit."""


def test_a_client_reads_and_works_the_text_and_the_map(tmp_path):
    tools = ("xvfb-run", "dbus-run-session", "xdotool", SYSTEM_PYTHON)
    if not all(map(shutil.which, tools)) or subprocess.call([SYSTEM_PYTHON, "-c", "import pyatspi"]):
        pytest.skip("needs xvfb, xdotool, dbus, at-spi2-core and python3-pyatspi")
    (path := tmp_path / "appeal.argdesk").write_bytes(encode(case := appeal()))
    client = Path(__file__).with_name("atspi_client.py")
    display = ["xvfb-run", "-a", "-s", "-screen 0 1366x768x24", "dbus-run-session", "--"]
    settings = {
        "QT_QPA_PLATFORM": "xcb",
        "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
        "XDG_RUNTIME_DIR": tmp_path,
    }
    done = subprocess.run(
        [*display, "sh", "-c", SESSION, sys.executable, path, SYSTEM_PYTHON, client],
        env={**os.environ, **settings},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr
    found = json.loads(next(line for line in done.stdout.splitlines() if line.startswith("{")))
    holding, reason = (case.statements[key].text for key in ("valid", "test"))
    result, dissent = found["outline"][1:]
    assert [result[0], result[1][0], result[1][1][0], dissent[0]] == [
        "Result, Court, [14], suggested",
        "Held, Court, [7], suggested",
        "Because, Court, [6], suggested",
        "Dissent, Pellerin LJ, dissenting, [18], suggested",
    ]
    assert found["selected"].endswith(holding) and found["focused"].endswith(reason)
    assert (found["selection"], found["word"].strip(), found["under the pointer"]) == (reason, "notice", 2)
    assert "A notice" in found["line"] and 30 < len(found["line"]) < 75
    assert found["told of the selection"] == "Text of the judgment"
    assert found["accepted"] == f"Held, Court, [7], accepted: {holding}"
