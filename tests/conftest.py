import os
import socket
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


_LOCAL = {getattr(socket, "AF_UNIX", None)}
_network_calls = []


def _note_network_call(event, arguments):
    # Worker processes talk to their parent through local socket pairs.
    if event.startswith("socket.") and not (event == "socket.__new__" and arguments[1] in _LOCAL):
        _network_calls.append(event)


sys.addaudithook(_note_network_call)


@pytest.fixture(autouse=True)
def network_calls():
    """Every test of every feature fails if it opens a network socket or looks up a host."""
    _network_calls.clear()
    yield _network_calls
    assert not _network_calls


@pytest.fixture(scope="session")
def shared():
    """The folder of corpora and real files that lies beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("needs the corpora and samples in ../shared")
    return folder


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty home folder, so that no test sees or touches the user's settings and copies."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HOME", str(folder))
    for kind in ("CONFIG", "DATA", "STATE"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(folder / kind.lower()))
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(folder / "data"))
    return folder
