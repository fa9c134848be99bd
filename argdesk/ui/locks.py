"""Claims on files that end with the process, however it ends."""

import ctypes
import stat
import sys
from pathlib import Path

from PySide6.QtCore import QLockFile


def claim(path: Path) -> QLockFile | None:
    """None when a running process has the file. A folder that cannot be written to stops nobody."""
    name = str(path.with_name(f".{path.name}.lock"))
    lock = QLockFile(name)
    lock.setStaleLockTime(0)
    if not lock.tryLock(0):
        return None if lock.error() is QLockFile.LockError.LockFailedError else lock
    if sys.platform == "win32":  # where a leading dot hides nothing
        ctypes.windll.kernel32.SetFileAttributesW(name, stat.FILE_ATTRIBUTE_HIDDEN)
    return lock
