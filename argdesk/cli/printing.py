"""Standard output that takes any statement or file name."""

import io
import sys


def allow_any_text() -> None:
    """Output that is sent to a file on Windows has a code page with few letters; the rest are escaped."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
