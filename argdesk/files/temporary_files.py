"""The hidden files that a save writes before it replaces anything, and those that a crash leaves behind."""

import os
import re
import secrets
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

_TEMPORARY_NAME = re.compile(r"(\.argdesk-[0-9a-f]{12})(?:-\d+)?\.tmp")
_LONGEST_SAVE = 60
"""Seconds. Where no lock can tell, a temporary file this old was abandoned."""
_CROWDED, _SWEPT_FOR = 200, 60
_swept_at: dict[Path, float] = {}


def temporary_names() -> Iterator[str]:
    """Names for the temporary files of one save.

    Mark the first as in use, and move it into place last: it stands for them all.
    """
    stem = f".argdesk-{secrets.token_hex(6)}"
    yield f"{stem}.tmp"
    yield from (f"{stem}-{number}.tmp" for number in count(2))


@contextmanager
def marked_in_use(descriptor: int) -> Iterator[None]:
    """Lock an open temporary file, until the block or the process ends."""
    if sys.platform == "win32":  # where a file that is kept open could not be moved
        yield
        return
    import fcntl

    copy = os.dup(descriptor)
    try:
        with suppress(OSError):
            fcntl.flock(copy, fcntl.LOCK_EX)
        yield
    finally:
        os.close(copy)


def remove_abandoned(folder: Path) -> None:
    """Delete the temporary files that a crashed save left in a folder: they may hold private notes."""
    # Listing a crowded folder for each of its files would make a batch quadratic.
    if time.monotonic() < _swept_at.get(folder, -_SWEPT_FOR) + _SWEPT_FOR:
        return
    try:
        names = os.listdir(folder)  # noqa: PTH208 (much faster)
    except OSError:
        return
    if len(names) > _CROWDED:
        _swept_at[folder] = time.monotonic()
    for found in filter(None, map(_TEMPORARY_NAME.fullmatch, names)):
        with suppress(OSError):
            if not _in_use(folder / f"{found[1]}.tmp"):
                (folder / found[0]).unlink()


def _in_use(first: Path) -> bool:
    if not first.is_file():
        return False
    status = first.stat()
    # The file is locked before anything is written to it.
    if sys.platform != "win32" and status.st_size:
        import fcntl

        with first.open("rb") as file, suppress(OSError):
            try:
                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except BlockingIOError:
                return True
            return False
    return time.time() - status.st_mtime < _LONGEST_SAVE
