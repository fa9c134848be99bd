"""The file that a window's case belongs to, and whether the two still agree."""

from dataclasses import replace
from enum import Enum, auto
from pathlib import Path

from PySide6.QtCore import QEventLoop, QFileSystemWatcher, QLockFile, QObject, QTimer, Signal

from argdesk.domain.case import Case
from argdesk.files.saving import FileStamp, stamp_of
from argdesk.formats import NATIVE
from argdesk.ui.autosave import Autosave
from argdesk.ui.editor import Editor
from argdesk.ui.jobs import Runner
from argdesk.ui.locks import claim
from argdesk.workspace.recovery import OriginalFile


class FileState(Enum):
    AS_LEFT = auto()
    CHANGED = auto()
    GONE = auto()


class Filing(QObject):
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
        self.file_state = FileState.AS_LEFT
        """As of the last `check_file`."""
        self.open_elsewhere = False
        self.failures = 0
        """How many saves have failed."""
        self.saver = Runner(self)
        self.autosave = Autosave(editor, self._origin)
        self._stamp: FileStamp | None = None
        self._lock: QLockFile | None = None
        self._watcher = QFileSystemWatcher(self)
        # Another program's save may take several steps.
        self._soon = QTimer(self, singleShot=True, interval=200)
        self._soon.timeout.connect(self.check_file)
        self._watcher.fileChanged.connect(lambda _: self._soon.start())
        editor.changed.connect(self._follow)

    @property
    def modified(self) -> bool:
        """Whether closing would lose anything that is on screen."""
        return self.edited or self.file_state is not FileState.AS_LEFT

    @property
    def edited(self) -> bool:
        if self.on_disk is not None and not self.editor.history.done and self.format is None:
            return False  # nothing but the first suggestions, which opening the judgment gives again
        return self.editor.case is not self.on_disk

    def belong_to(
        self, path: Path | None, file_format: str | None, on_disk: Case | None, stamp: FileStamp | None = None
    ) -> None:
        """`stamp` is that of the file when it was read; by default, as it is now."""
        self._unlock()
        if path != self.path:
            self.agreed_losses, self.saved_from = set(), None
        self.path, self.format, self.on_disk, self.written = path, file_format, on_disk, on_disk or Case()
        self._stamp = stamp or (stamp_of(path) if path else None)
        self._lock = claim(path) if path and file_format else None
        self.open_elsewhere = bool(path and file_format) and self._lock is None
        self.check_file()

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

    def check_file(self) -> FileState:
        """Look at the disk. Network drives report no changes, so do this before anything depends on it."""
        stamp = stamp_of(self.path) if self.path else None
        # The watch ends whenever the file is replaced.
        if watched := self._watcher.files():
            self._watcher.removePaths(watched)
        if stamp:
            self._watcher.addPath(str(self.path))
        self.file_state = (
            FileState.AS_LEFT if stamp == self._stamp else FileState.CHANGED if stamp else FileState.GONE
        )
        self._follow()
        return self.file_state

    def finish_saving(self) -> bool:
        """Wait for a save in progress, with any question that it asks. False if it failed."""
        failures = self.failures
        while self.saver.busy:
            loop = QEventLoop()
            self.saver.busy_changed.connect(loop.quit)
            loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        return self.failures == failures

    def close(self) -> None:
        self._soon.stop()
        self._watcher.blockSignals(True)
        self.autosave.discard()
        self._unlock()

    def _origin(self) -> OriginalFile | None:
        return OriginalFile(self.path, self._stamp) if self.path and self.format == NATIVE else None

    def _unlock(self) -> None:
        if self._lock:
            self._lock.unlock()

    def _follow(self) -> None:
        # A colleague's newer version is no reason to offer an untouched older one after a crash.
        if self.edited or self.file_state is FileState.GONE:
            self.autosave.keep()
        else:
            self.autosave.discard()
        self.changed.emit()
