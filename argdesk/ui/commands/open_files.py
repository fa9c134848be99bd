"""Commands that open files, pasted text, the examples and recovery copies."""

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
from argdesk.files.saving import FileStamp
from argdesk.formats import NATIVE
from argdesk.ui.commands import review, save_files, write_statements
from argdesk.ui.messages import as_sentence, ask, ask_fields, show_error
from argdesk.ui.state.case_file import FileState, LockedCopy, abandoned_copies, release_copy
from argdesk.ui.state.last_view import restore_view
from argdesk.ui.state.preferences import add_recent_file, recent_folder
from argdesk.ui.state.session import Session

if TYPE_CHECKING:
    from argdesk.files.opening import OpenedFile


def choose_and_open(session: Session) -> None:
    if path := _choose_file(session, "Open a judgment or a map"):
        open_file(session, path)


def open_file(session: Session, path: Path) -> None:
    """Open a judgment or a map, in a new window if this one is in use. One that is open comes forward."""
    path = path.resolve()
    for other in Session.all_open:
        if other.file.path == path and other.file.format:
            other.bring_forward()
            return

    def show(opened: "OpenedFile") -> None:
        add_recent_file(path)
        target = _load(session, opened.case, path, opened.format_to_save, unsaved=False, stamp=opened.stamp)
        target.post_notice("import", " ".join(opened.notices))

    read_in_background(session, path, show)


def open_one_of_several(session: Session, path: Path) -> None:
    """Open a file that arrived with others. A window reads one at a time, so a busy one opens another."""
    open_file(Session.new() if session.opener.busy else session, path)


def new_map(current: Session) -> None:
    session = current.unused_or_new()
    session.begin_blank()
    write_statements.add_unlinked(session)


def open_example(session: Session, name: str = "appeal") -> None:
    path = RESOURCES / "example" / f"{name}.txt"
    read_in_background(session, path, lambda opened: _load(session, opened.case, None, None, unsaved=False))


def show_case(session: Session, case: Case, at: Anchor | None = None, path: Path | None = None) -> None:
    """Show a case that is already read, selecting the passage `at`. A window with its text is reused.

    `path` only gives it a name: saving asks where.
    """
    texts = [document.text for document in case.documents]
    showing = (one for one in Session.all_open if texts and [d.text for d in one.case.documents] == texts)
    if not (target := next(showing, None)):
        target = _load(session, case, path, None, unsaved=False)
    if at:
        target.select([next((key for key, s in target.live.statements.items() if s.anchor == at), at)])
    target.bring_forward()


def paste_as_case(session: Session) -> None:
    _read_clipboard(session, lambda case: _load(session, case, None, None, unsaved=True))


def choose_source(session: Session) -> None:
    if path := _choose_file(session, "Add a source to this case"):
        read_in_background(session, path, lambda opened: _add_sources(session, opened.case))


def paste_as_source(session: Session) -> None:
    _read_clipboard(session, lambda case: _add_sources(session, case))


def reload(session: Session) -> None:
    """Load the file's newer version, as an edit, so that Undo brings back whatever it replaces."""
    path = session.file.path

    def replace(opened: "OpenedFile") -> None:
        session.edit("load the newer version", opened.case, select=[])
        session.file.track(path, opened.format_to_save, session.case, opened.stamp)
        session.suggester.analyse()

    if path:
        read_in_background(session, path, replace)


def post_file_notices(session: Session) -> None:
    """Post or remove the notices that the file is open elsewhere, has changed or has gone."""
    file = session.file
    shared = "This file is also open elsewhere. You will be asked before anybody’s changes are replaced."
    session.post_notice("lock", shared if file.open_elsewhere else "")
    newer = "This file has been changed by somebody else, or in another window."
    offer = ("Load their version", lambda: reload(session)) if file.format else None
    session.post_notice("newer", newer if file.disk_state is FileState.CHANGED else "", offer)
    gone = "This file has been moved or deleted. This window may hold the only copy."
    session.post_notice(
        "gone", gone if file.disk_state is FileState.GONE else "", ("Save", lambda: save_files.save(session))
    )


def offer_recovery(session: Session) -> None:
    """If a crash left recovery copies, ask whether to open or discard them."""
    if not (found := abandoned_copies()):
        return
    names = ", ".join(
        origin.path.name if (origin := copy.origin()) else "a case not yet saved" for copy, _ in found
    )
    explanation = f"argdesk did not close normally. It kept your unsaved work on: {names}."
    choice = ask(session.window, "Recover unsaved work?", explanation, ["Recover", "Discard it"], "Not now")
    for locked_copy in found:
        if choice == "Recover":
            _recover(session.unused_or_new(), locked_copy)
        else:
            release_copy(locked_copy, remove=choice is not None)


def read_in_background(
    session: Session, path: Path, done: Callable[["OpenedFile"], object], password: str = ""
) -> None:
    """Read a file and pass the result to `done`. It asks for any password, and reports any error."""

    def work(progress: Progress) -> "OpenedFile":
        from argdesk.files.opening import open_case

        return open_case(path, password=password, progress=progress)

    def failed(error: InputError) -> None:
        if not isinstance(error, PasswordNeeded):
            show_error(session.window, f"{path.name} could not be opened.", as_sentence(error))
        elif typed := ask_fields(
            session.window, path.name, {"Password": ""}, explanation=as_sentence(error), secret=True
        ):
            read_in_background(session, path, done, typed[0])

    session.opener.start(work, done, failed)


def _recover(session: Session, locked_copy: LockedCopy) -> None:
    copy, origin = locked_copy[0], locked_copy[0].origin()

    def show(opened: "OpenedFile") -> None:
        session.load(opened.case)
        session.file.autosave.locked_copy = locked_copy
        if origin:
            # With no stamp to go by, take the file to have changed.
            session.file.track(origin.path, NATIVE, None, origin.stamp or (0, 0))
        else:
            session.file.track(None, None, None)
        session.show_status("Recovered. Save to keep this work.")
        _resume(session)

    read_in_background(session, copy.path, show)


def _choose_file(session: Session, title: str) -> Path | None:
    from argdesk.files.opening import MAP_SUFFIXES
    from argdesk.ingest.file_reader import SUFFIXES

    patterns = " ".join(f"*{suffix}" for suffix in (*SUFFIXES, *MAP_SUFFIXES))
    name, _ = QFileDialog.getOpenFileName(
        session.window, title, str(recent_folder()), f"Judgments and maps ({patterns});;All files (*)",
        options=QFileDialog.Option.HideNameFilterDetails,
    )  # fmt: skip
    return Path(name) if name else None


def _read_clipboard(session: Session, done: Callable[[Case], object]) -> None:
    text = QGuiApplication.clipboard().text()

    def work(progress: Progress) -> Case:
        from argdesk.ingest.plain_text import read_text

        return new_case(read_text(text, progress))

    if text.strip():
        session.opener.start(
            work,
            done,
            lambda error: show_error(session.window, "The text could not be pasted.", as_sentence(error)),
        )
    else:
        show_error(
            session.window, "There is no text to paste.", "Copy the text of a judgment, and try again."
        )


def _load(
    current: Session,
    case: Case,
    path: Path | None,
    file_format: str | None,
    *,
    unsaved: bool,
    stamp: FileStamp | None = None,
) -> Session:
    """Put a case in an unused window, and return its session. A text with no map gets suggestions."""
    session = current.unused_or_new()
    session.load(case)
    session.file.track(path, file_format, None if unsaved else case, stamp)
    if file_format or case.statements:
        _resume(session)
    else:
        session.suggester.suggest(first=True)
    return session


def _resume(session: Session) -> None:
    """Show the map as it was last shown, or else from its top."""
    if not restore_view(session, session.file.path if session.file.format else None):
        review.start_review(session)
    session.suggester.analyse()


def _add_sources(session: Session, other: Case) -> None:
    case = session.case
    for document in other.documents:
        if all(document.text != known.text for known in case.documents):
            case = add_document(case, document)
    if case is session.case:
        show_error(session.window, "No source was added.", "That file has no text that this case lacks.")
        return
    added = range(len(session.case.documents), len(case.documents))
    session.edit("add source", case, select=[])
    session.show_in_reader(Anchor(len(case.documents) - 1, 0, 0))
    session.post_notice(
        "import", " ".join(notice for document in other.documents for notice in document.notices)
    )
    session.suggester.suggest_for(added)
