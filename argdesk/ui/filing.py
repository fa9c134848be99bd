"""The file that a window's case belongs to, and whether the two still agree."""

from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Signal

from argdesk.domain.case import Case
from argdesk.formats import NATIVE
from argdesk.ui.autosave import Autosave
from argdesk.ui.editor import Editor
from argdesk.ui.locks import claim


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


class Filing(QObject):
    changed = Signal()

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.editor = editor
        self.path: Path | None = None
        self.format: str | None = None
        """None while `path` is the judgment itself, which is never written to."""
        self.on_disk: Case | None = editor.case
        """What would be got back by opening the file again."""
        self.open_elsewhere = False
        self.autosave = Autosave(editor, lambda: self.path if self.format == NATIVE else None)
        self._stamp: tuple[int, int] | None = None
        self._lock: QLockFile | None = None
        editor.changed.connect(self._follow)

    @property
    def modified(self) -> bool:
        if self.on_disk is not None and not self.editor.history.done and self.format is None:
            return False  # nothing but the first suggestions, which opening the judgment gives again
        return self.editor.case is not self.on_disk

    @property
    def changed_elsewhere(self) -> bool:
        return bool(self.path and self.format) and _stamp(self.path or Path()) not in (self._stamp, None)

    def belong_to(self, path: Path | None, file_format: str | None, on_disk: Case | None) -> None:
        self._unlock()
        self.path, self.format, self.on_disk = path, file_format, on_disk
        self._stamp = _stamp(path) if path else None
        self._lock = claim(path) if path and file_format else None
        self.open_elsewhere = bool(path and file_format) and self._lock is None
        self._follow()

    def distrust_file(self) -> None:
        """Treat the file as changed by somebody else."""
        self._stamp = None

    def close(self) -> None:
        self.autosave.discard()
        self._unlock()

    def _unlock(self) -> None:
        if self._lock:
            self._lock.unlock()

    def _follow(self) -> None:
        if self.modified:
            self.autosave.keep()
        else:
            self.autosave.discard()
        self.changed.emit()
