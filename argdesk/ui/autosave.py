"""Keep a recovery copy of unsaved work."""

from collections.abc import Callable

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from argdesk.domain.errors import InputError
from argdesk.ui.editor import Editor
from argdesk.ui.jobs import Runner
from argdesk.ui.locks import claim
from argdesk.workspace.recovery import OriginalFile, RecoveryCopy, copies, new_copy

Claimed = tuple[RecoveryCopy, QLockFile | None]


def abandoned() -> list[Claimed]:
    """The copies that no running window looks after, now claimed."""
    return [(copy, lock) for copy in copies() if (lock := claim(copy.path))]


def release(claimed: Claimed, *, remove: bool) -> None:
    copy, lock = claimed
    if remove:
        copy.remove()
    if lock:
        lock.unlock()


class Autosave(QObject):
    trouble = Signal(str)
    """Why no copy can be kept; empty once one has been."""

    def __init__(self, editor: Editor, origin: Callable[[], OriginalFile | None]) -> None:
        super().__init__(editor)
        self.editor, self.origin = editor, origin
        self.claimed: Claimed | None = None
        self._runner = Runner(self)
        self._soon = QTimer(self, singleShot=True, interval=1000)
        self._soon.timeout.connect(self._write)

    def keep(self) -> None:
        # Not restarted by further edits, so that steady work cannot put the copy off.
        if not self._soon.isActive():
            self._soon.start()

    def discard(self) -> None:
        self._soon.stop()
        self._runner.stop()
        if self.claimed:
            release(self.claimed, remove=True)
            self.claimed = None
        self.trouble.emit("")

    def _write(self) -> None:
        if self._runner.busy:
            self._soon.start()
            return
        if not self.claimed:
            try:
                fresh = new_copy()
            except InputError as error:
                self._fail(error)
                return
            self.claimed = fresh, claim(fresh.path)
        copy, case, origin = self.claimed[0], self.editor.case, self.origin()
        self._runner.start(lambda _: copy.write(case, origin), lambda _: self.trouble.emit(""), self._fail)

    def _fail(self, error: InputError) -> None:
        self.trouble.emit(f"There is no recovery copy of your latest changes, because {error}.")
        self._soon.start()
