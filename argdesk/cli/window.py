"""`argdesk [FILE]`: open the window, once the system libraries that Qt needs are known to be there."""

import argparse
import ctypes
import os
import sys
from pathlib import Path

from argdesk.domain.errors import InputError

# Qt aborts, with a misleading message, when one of these is missing. Each is given with its Debian package.
_ALWAYS = {
    "libdbus-1.so.3": "libdbus-1-3",
    "libEGL.so.1": "libegl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_FOR_X11 = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a judgment or a map to open")


def run(args: argparse.Namespace) -> int:
    if sys.platform == "linux":
        _check_desktop()
    from argdesk.ui.app import run as run_app

    return run_app(args.file)


def _check_desktop() -> None:
    platform = os.environ.get("QT_QPA_PLATFORM") or (
        "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    )
    if platform == "xcb" and not os.environ.get("DISPLAY"):
        raise InputError(
            "there is no display to open a window on; see argdesk --help for commands that need none"
        )
    needed = _ALWAYS | (_FOR_X11 if platform == "xcb" else {})
    if missing := [package for library, package in needed.items() if not _loads(library)]:
        raise InputError(
            f"the window needs system libraries. On Debian or Ubuntu: sudo apt install {' '.join(missing)}"
        )


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
