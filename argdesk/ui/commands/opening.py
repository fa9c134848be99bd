"""Open files, pasted text, the example and recovery copies."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from argdesk.bundled import RESOURCES
from argdesk.domain.argument import Anchor
from argdesk.domain.case import Case
from argdesk.domain.edits.sources import add_document, new_case
from argdesk.domain.errors import InputError, PasswordNeeded
from argdesk.domain.progress import Progress
from argdesk.formats import NATIVE
from argdesk.ui import recent
from argdesk.ui.autosave import Claimed, abandoned, release
from argdesk.ui.commands import review
from argdesk.ui.messages import ask, ask_fields, sentence, tell

if TYPE_CHECKING:
    from argdesk.ui.window import Window
    from argdesk.workspace.opening import Opened


def choose_and_open(window: "Window") -> None:
    if path := _choose(window, "Open a judgment or a map"):
        open_file(window, path)


def open_file(window: "Window", path: Path) -> None:
    path = path.resolve()
    for other in window.all_open:
        if other.filing.path == path and other.filing.format:
            other.raise_()
            other.activateWindow()
            return

    def show(opened: "Opened") -> None:
        recent.remember(path)
        # A corpus holds other records too, which saving over it would destroy.
        file_format = None if opened.format == "standoff" else opened.format
        target = _show(window, opened.case, path, file_format, unsaved=False)
        target.notices.post("import", " ".join(opened.notices))

    read(window, path, show)


def open_example(window: "Window") -> None:
    path = RESOURCES / "example" / "judgment.txt"
    read(window, path, lambda opened: _show(window, opened.case, None, None, unsaved=False))


def show_case(window: "Window", case: Case, at: Anchor | None = None, path: Path | None = None) -> None:
    """Show a case that was read elsewhere, at a passage; in the window that has its text, if one has.

    `path` only names it: saving asks where.
    """
    texts = [document.text for document in case.documents]
    showing = (w for w in window.all_open if texts and [d.text for d in w.desk.case.documents] == texts)
    if not (target := next(showing, None)):
        target = _show(window, case, path, None, unsaved=False)
    if at:
        desk = target.desk
        desk.select([next((key for key, s in desk.live.statements.items() if s.anchor == at), at)])
    target.raise_()
    target.activateWindow()


def paste_as_case(window: "Window") -> None:
    _read_clipboard(window, lambda case: _show(window, case, None, None, unsaved=True))


def choose_source(window: "Window") -> None:
    if path := _choose(window, "Add a source to this case"):
        read(window, path, lambda opened: _add_sources(window, opened.case))


def paste_as_source(window: "Window") -> None:
    _read_clipboard(window, lambda case: _add_sources(window, case))


def reload(window: "Window") -> None:
    """As an edit, so that Undo brings back whatever it replaces."""
    path = window.filing.path

    def replace(opened: "Opened") -> None:
        window.desk.edit("load the newer version", opened.case, select=[])
        window.filing.belong_to(path, opened.format, window.desk.case)
        window.suggester.read()

    if path:
        read(window, path, replace)


def offer_recovery(window: "Window") -> None:
    if not (found := abandoned()):
        return
    names = ", ".join(
        origin.name if (origin := copy.origin()) else "a case not yet saved" for copy, _ in found
    )
    explanation = f"argdesk did not close normally. It kept your unsaved work on: {names}."
    choice = ask(window, "Recover unsaved work?", explanation, ["Recover", "Discard it"], "Not now")
    for claimed in found:
        if choice == "Recover":
            _recover(window.vacant(), claimed)
        else:
            release(claimed, remove=choice is not None)


def read(window: "Window", path: Path, done: Callable[["Opened"], object], password: str = "") -> None:
    def work(progress: Progress) -> "Opened":
        from argdesk.workspace.opening import open_case

        return open_case(path, password=password, progress=progress)

    def failed(error: InputError) -> None:
        if not isinstance(error, PasswordNeeded):
            tell(window, f"{path.name} could not be opened.", sentence(error))
        elif typed := ask_fields(
            window, path.name, {"Password": ""}, explanation=sentence(error), secret=True
        ):
            read(window, path, done, typed[0])

    window.files.start(work, done, failed)


def _recover(window: "Window", claimed: Claimed) -> None:
    copy, origin = claimed[0], claimed[0].origin()

    def show(opened: "Opened") -> None:
        window.desk.load(opened.case)
        window.filing.autosave.claimed = claimed
        window.filing.belong_to(origin, NATIVE if origin else None, None)
        if origin and origin.exists() and origin.stat().st_mtime > copy.path.stat().st_mtime:
            window.filing.distrust_file()
        window.desk.said.emit("Recovered. Save to keep this work.")
        _resume(window)

    read(window, copy.path, show)


def _choose(window: "Window", title: str) -> Path | None:
    from argdesk.ingest.files import SUFFIXES
    from argdesk.workspace.opening import MAP_SUFFIXES

    patterns = " ".join(f"*{suffix}" for suffix in (*SUFFIXES, *MAP_SUFFIXES))
    name, _ = QFileDialog.getOpenFileName(
        window, title, str(recent.folder()), f"Judgments and maps ({patterns});;All files (*)",
        options=QFileDialog.Option.HideNameFilterDetails,
    )  # fmt: skip
    return Path(name) if name else None


def _read_clipboard(window: "Window", done: Callable[[Case], object]) -> None:
    text = QGuiApplication.clipboard().text()

    def work(progress: Progress) -> Case:
        from argdesk.ingest.plain import document_from_text

        return new_case(document_from_text(text, progress))

    if text.strip():
        window.files.start(
            work, done, lambda error: tell(window, "The text could not be pasted.", sentence(error))
        )
    else:
        tell(window, "There is no text to paste.", "Copy the text of a judgment, and try again.")


def _show(
    asker: "Window", case: Case, path: Path | None, file_format: str | None, *, unsaved: bool
) -> "Window":
    window = asker.vacant()
    window.desk.load(case)
    window.filing.belong_to(path, file_format, None if unsaved else case)
    if file_format or case.statements:
        _resume(window)
    else:
        window.suggester.suggest(first=True)
    return window


def _resume(window: "Window") -> None:
    """Go to where the review left off, or else to where the map begins."""
    desk = window.desk
    reviewed = [item for item in desk.agenda if not item.pending]
    if len(reviewed) < len(desk.agenda):
        review.step(desk, True, reviewed[-1] if reviewed else None)
    elif first := min((s.anchor for s in desk.live.statements.values() if s.anchor), default=None):
        window.reader.go_to(first)
    window.suggester.read()


def _add_sources(window: "Window", other: Case) -> None:
    desk, case = window.desk, window.desk.case
    for document in other.documents:
        if all(document.text != known.text for known in case.documents):
            case = add_document(case, document)
    if case is desk.case:
        tell(window, "No source was added.", "That file has no text that this case lacks.")
        return
    desk.edit("add source", case, select=[])
    window.reader.show_source(len(case.documents) - 1)
    window.notices.post(
        "import", " ".join(notice for document in other.documents for notice in document.notices)
    )
    window.suggester.suggest()
