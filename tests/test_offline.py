"""The `network_calls` fixture watches all other tests. These show that it misses nothing."""

import socket
from pathlib import Path

import argdesk


def test_the_watch_notices_a_socket(network_calls):
    socket.socket().close()
    assert network_calls == ["socket.__new__"]
    network_calls.clear()


def test_nothing_reaches_for_qts_network_which_the_watch_cannot_see():
    sources = {path: path.read_text(encoding="utf-8") for path in Path(argdesk.__file__).parent.rglob("*.py")}
    ways_out = ("QtNetwork", "QtWebEngine", "QDesktopServices", "setOpenExternalLinks", "webbrowser")
    assert len(sources) > 100
    assert [name for name, source in sources.items() if any(way in source for way in ways_out)] == []
