"""Claims on files that end with the process, however it ends."""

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
    """None when a running process has the file. A folder that cannot be written to stops nobody."""
    name = str(path.with_name(f".{path.name}.lock"))
    lock = QLockFile(name)
    lock.setStaleLockTime(0)
    if not lock.tryLock(0):
        return None if lock.error() is QLockFile.LockError.LockFailedError else lock
    if sys.platform == "win32":  # where a leading dot hides nothing
        ctypes.windll.kernel32.SetFileAttributesW(name, stat.FILE_ATTRIBUTE_HIDDEN)
    return lock


def abandoned_copies() -> list[LockedCopy]:
    """The copies that no running window looks after, now claimed."""
    return [(copy, lock) for copy in copies() if (lock := lock_file(copy.path))]


def release_copy(claimed: LockedCopy, *, remove: bool) -> None:
    copy, lock = claimed
    if remove:
        copy.remove()
    if lock:
        lock.unlock()


class Autosave(QObject):
    problem_changed = Signal(str)
    """Why no copy can be kept; empty once one has been."""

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
    UNCHANGED = auto()
    CHANGED = auto()
    GONE = auto()


class CaseFile(QObject):
    changed = Signal()

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.editor = editor
        self.path: Path | None = None
        self.format: str | None = None
        """None while `path` is never to be written to, as the judgment itself is not."""
        self.on_disk: Case | None = editor.case
        """What would be got back by opening the file again; None if that is no state of this window."""
        self.written = editor.case
        """What the file was made from, under this window's ids. It may be less than the case."""
        self.saved_from: Case | None = None
        """The whole case when it was last saved back to a file in another tool's format."""
        self.agreed_losses: set[str] = set()
        """What the user has accepted that the file cannot hold."""
        self.disk_state = FileState.UNCHANGED
        """As of the last `check_file`."""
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
        if self.on_disk is not None and not self.editor.history.done and self.format is None:
            return False  # nothing but the first suggestions, which opening the judgment gives again
        return self.editor.case is not self.on_disk

    def track(
        self, path: Path | None, file_format: str | None, on_disk: Case | None, stamp: FileStamp | None = None
    ) -> None:
        """`stamp` is that of the file when it was read; by default, as it is now."""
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
        """Look at the disk. Network drives report no changes, so do this before anything depends on it."""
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
