"""Claims on files that end with the process, however it ends."""

from pathlib import Path

from PySide6.QtCore import QLockFile


def claim(path: Path) -> QLockFile | None:
    """None when a running process has the file. A folder that cannot be written to stops nobody."""
    lock = QLockFile(str(path.with_name(f".{path.name}.lock")))
    lock.setStaleLockTime(0)
    return lock if lock.tryLock(0) or lock.error() is not QLockFile.LockError.LockFailedError else None
