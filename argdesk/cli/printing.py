"""Standard output that takes any statement or file name."""

import io
import re
import sys

_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def allow_any_text() -> None:
    """Make standard output escape what it cannot encode, as in a file on Windows, instead of failing."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def print_lines(*lines: str) -> None:
    """Print lines without their control characters, which a terminal would obey."""
    allow_any_text()
    print(_CONTROLS.sub(" ", "\n".join(lines)))
