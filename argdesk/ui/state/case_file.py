"""The file that a window's case is saved in: its lock, its changes on disk, and the recovery copy."""

import ctypes
import stat
import sys
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from pathlib import Path

from PySide6.QtCore import QEventLoop, QFileSystemWatcher, QLockFile, QObject, QTimer, Signal

from argdesk.domain.case import Case
from argdesk.domain.errors import InputError
from argdesk.files.saving import FileStamp, stamp_of
from argdesk.formats import NATIVE
from argdesk.ui.jobs import JobRunner
from argdesk.ui.state.editor import Editor
from argdesk.workspace.recovery import OriginalFile, RecoveryCopy, copies, new_copy

LockedCopy = tuple[RecoveryCopy, QLockFile | None]


def lock_file(path: Path) -> QLockFile | None:
    """Lock a file until it is unlocked or this process ends. None if another has the lock.

    In a folder that cannot be written to, nobody can hold a lock, and so this counts as success.
    """
    name = str(path.with_name(f".{path.name}.lock"))
    lock = QLockFile(name)
    lock.setStaleLockTime(0)
    if not lock.tryLock(0):
        return None if lock.error() is QLockFile.LockError.LockFailedError else lock
    if sys.platform == "win32":  # where a leading dot hides nothing
        ctypes.windll.kernel32.SetFileAttributesW(name, stat.FILE_ATTRIBUTE_HIDDEN)
    return lock


def abandoned_copies() -> list[LockedCopy]:
    """Lock and return the recovery copies that no running window holds."""
    return [(copy, lock) for copy in copies() if (lock := lock_file(copy.path))]


def release_copy(locked_copy: LockedCopy, *, remove: bool) -> None:
    """Unlock a recovery copy, and delete it if `remove`."""
    copy, lock = locked_copy
    if remove:
        copy.remove()
    if lock:
        lock.unlock()


class Autosave(QObject):
    """Writes a recovery copy of the editor's case in the background, a second after it is asked to."""

    problem_changed = Signal(str)
    """Why no copy can be written, or an empty string once one has been."""

    def __init__(self, editor: Editor, origin: Callable[[], OriginalFile | None]) -> None:
        super().__init__(editor)
        self.editor, self.origin = editor, origin
        self.locked_copy: LockedCopy | None = None
        self._runner = JobRunner(self)
        self._write_timer = QTimer(self, singleShot=True, interval=1000)
        self._write_timer.timeout.connect(self._write)

    def schedule(self) -> None:
        # Not restarted by further edits, so that steady work cannot put the copy off.
        if not self._write_timer.isActive():
            self._write_timer.start()

    def discard(self) -> None:
        """Delete the recovery copy, and any write of it that is pending."""
        self._write_timer.stop()
        self._runner.stop()
        if self.locked_copy:
            release_copy(self.locked_copy, remove=True)
            self.locked_copy = None
        self.problem_changed.emit("")

    def _write(self) -> None:
        if self._runner.busy:
            self._write_timer.start()
            return
        if not self.locked_copy:
            try:
                fresh = new_copy()
            except InputError as error:
                self._fail(error)
                return
            self.locked_copy = fresh, lock_file(fresh.path)
        copy, case, origin = self.locked_copy[0], self.editor.case, self.origin()
        self._runner.start(
            lambda _: copy.write(case, origin), lambda _: self.problem_changed.emit(""), self._fail
        )

    def _fail(self, error: InputError) -> None:
        self.problem_changed.emit(f"There is no recovery copy of your latest changes, because {error}.")
        self._write_timer.start()


class FileState(Enum):
    """What has happened to a file since this window last read or wrote it."""

    UNCHANGED = auto()
    CHANGED = auto()
    GONE = auto()


class CaseFile(QObject):
    """The path and format of a window's case, and whether the case and the file still agree."""

    changed = Signal()

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.editor = editor
        self.path: Path | None = None
        self.format: str | None = None
        """The format to save in; None if `path` must not be written to, as when it is the judgment."""
        self.on_disk: Case | None = editor.case
        """The case that opening the file again would give; None if this window never held it."""
        self.written = editor.case
        """What the file was made from, under this window's ids. It may be less than the case."""
        self.saved_from: Case | None = None
        """The whole case when it was last saved back to a file in another tool's format."""
        self.agreed_losses: set[str] = set()
        """What the user has accepted that the file cannot hold."""
        self.disk_state = FileState.UNCHANGED
        """As of the last `check_disk`."""
        self.open_elsewhere = False
        self.failures = 0
        """How many saves have failed."""
        self.saver = JobRunner(self)
        self.autosave = Autosave(editor, self._origin)
        self._stamp: FileStamp | None = None
        self._lock: QLockFile | None = None
        self._watcher = QFileSystemWatcher(self)
        # Another program's save may take several steps.
        self._check_timer = QTimer(self, singleShot=True, interval=200)
        self._check_timer.timeout.connect(self.check_disk)
        self._watcher.fileChanged.connect(lambda _: self._check_timer.start())
        editor.changed.connect(self._update_autosave)

    @property
    def modified(self) -> bool:
        """Whether closing would lose anything that is on screen."""
        return self.edited or self.disk_state is not FileState.UNCHANGED

    @property
    def edited(self) -> bool:
        """Whether the user has changed the case since it was opened or saved."""
        if self.on_disk is not None and not self.editor.history.done and self.format is None:
            return False  # nothing but the first suggestions, which opening the judgment gives again
        return self.editor.case is not self.on_disk

    def track(
        self, path: Path | None, file_format: str | None, on_disk: Case | None, stamp: FileStamp | None = None
    ) -> None:
        """Make `path` the case's file, lock it, and watch it for changes.

        `on_disk` is the case that it holds. `stamp` identifies the version that was read; by default, the one
        that is there now.
        """
        self._unlock()
        if path != self.path:
            self.agreed_losses, self.saved_from = set(), None
        self.path, self.format, self.on_disk, self.written = path, file_format, on_disk, on_disk or Case()
        self._stamp = stamp or (stamp_of(path) if path else None)
        self._lock = lock_file(path) if path and file_format else None
        self.open_elsewhere = bool(path and file_format) and self._lock is None
        self.check_disk()

    def keep_numbers(self, numbers: dict[str, int]) -> None:
        """Fix the statements' numbers. Undo cannot take them back, since they may have been cited."""
        if numbers == self.editor.case.numbers:
            return
        # Each state stays one object, for that is how the saved one is known. Holding the old keeps its id.
        states: dict[int, tuple[Case, Case]] = {}

        def change(case: Case) -> Case:
            return states.setdefault(id(case), (case, replace(case, numbers=numbers)))[1]

        if self.format != NATIVE:  # no other file holds numbers, so it lacks nothing that it could have
            self.on_disk, self.saved_from = (
                case and change(case) for case in (self.on_disk, self.saved_from)
            )
        self.editor.amend(change)

    def check_disk(self) -> FileState:
        """Look at the file, and return its state.

        Network drives report no changes, so call this before anything that depends on it.
        """
        stamp = stamp_of(self.path) if self.path else None
        # The watch ends whenever the file is replaced.
        if watched := self._watcher.files():
            self._watcher.removePaths(watched)
        if stamp:
            self._watcher.addPath(str(self.path))
        self.disk_state = (
            FileState.UNCHANGED if stamp == self._stamp else FileState.CHANGED if stamp else FileState.GONE
        )
        self._update_autosave()
        return self.disk_state

    def finish_saving(self) -> bool:
        """Wait for a save in progress, with any question that it asks. False if it failed."""
        failures = self.failures
        while self.saver.busy:
            loop = QEventLoop()
            self.saver.busy_changed.connect(loop.quit)
            loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        return self.failures == failures

    def close(self) -> None:
        self._check_timer.stop()
        self._watcher.blockSignals(True)
        self.autosave.discard()
        self._unlock()

    def _origin(self) -> OriginalFile | None:
        return OriginalFile(self.path, self._stamp) if self.path and self.format == NATIVE else None

    def _unlock(self) -> None:
        if self._lock:
            self._lock.unlock()

    def _update_autosave(self) -> None:
        # A colleague's newer version is no reason to offer an untouched older one after a crash.
        if self.edited or self.disk_state is FileState.GONE:
            self.autosave.schedule()
        else:
            self.autosave.discard()
        self.changed.emit()
