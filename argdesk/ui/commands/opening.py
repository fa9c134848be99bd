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
from argdesk.files.saving import FileStamp
from argdesk.formats import NATIVE
from argdesk.ui import recent
from argdesk.ui.autosave import Claimed, abandoned, release
from argdesk.ui.commands import review, saving, writing
from argdesk.ui.filing import FileState
from argdesk.ui.messages import ask, ask_fields, sentence, tell
from argdesk.ui.remembered import restore_view
from argdesk.ui.session import Session

if TYPE_CHECKING:
    from argdesk.files.opening import OpenedFile


def choose_and_open(session: Session) -> None:
    if path := _choose(session, "Open a judgment or a map"):
        open_file(session, path)


def open_file(session: Session, path: Path) -> None:
    path = path.resolve()
    for other in Session.all_open:
        if other.filing.path == path and other.filing.format:
            other.bring_forward()
            return

    def show(opened: "OpenedFile") -> None:
        recent.remember(path)
        target = _show(session, opened.case, path, opened.format_to_save, unsaved=False, stamp=opened.stamp)
        target.notify("import", " ".join(opened.notices))

    read(session, path, show)


def open_one_of_several(session: Session, path: Path) -> None:
    """A window reads one file at a time, so a file that finds it reading gets another."""
    open_file(Session.new() if session.files.busy else session, path)


def new_map(asker: Session) -> None:
    session = asker.vacant()
    session.begin_blank()
    writing.add_alone(session)


def open_example(session: Session, name: str = "appeal") -> None:
    path = RESOURCES / "example" / f"{name}.txt"
    read(session, path, lambda opened: _show(session, opened.case, None, None, unsaved=False))


def show_case(session: Session, case: Case, at: Anchor | None = None, path: Path | None = None) -> None:
    """Show a case that was read elsewhere, at a passage; in the window that has its text, if one has.

    `path` only names it: saving asks where.
    """
    texts = [document.text for document in case.documents]
    showing = (one for one in Session.all_open if texts and [d.text for d in one.case.documents] == texts)
    if not (target := next(showing, None)):
        target = _show(session, case, path, None, unsaved=False)
    if at:
        target.select([next((key for key, s in target.live.statements.items() if s.anchor == at), at)])
    target.bring_forward()


def paste_as_case(session: Session) -> None:
    _read_clipboard(session, lambda case: _show(session, case, None, None, unsaved=True))


def choose_source(session: Session) -> None:
    if path := _choose(session, "Add a source to this case"):
        read(session, path, lambda opened: _add_sources(session, opened.case))


def paste_as_source(session: Session) -> None:
    _read_clipboard(session, lambda case: _add_sources(session, case))


def reload(session: Session) -> None:
    """As an edit, so that Undo brings back whatever it replaces."""
    path = session.filing.path

    def replace(opened: "OpenedFile") -> None:
        session.edit("load the newer version", opened.case, select=[])
        session.filing.belong_to(path, opened.format_to_save, session.case, opened.stamp)
        session.suggester.read()

    if path:
        read(session, path, replace)


def describe_file(session: Session) -> None:
    """Post, or withdraw, the notices about what has happened to the file."""
    filing = session.filing
    shared = "This file is also open elsewhere. You will be asked before anybody’s changes are replaced."
    session.notify("lock", shared * filing.open_elsewhere)
    newer = "This file has been changed by somebody else, or in another window."
    offer = ("Load their version", lambda: reload(session)) if filing.format else None
    session.notify("newer", newer * (filing.file_state is FileState.CHANGED), offer)
    gone = "This file has been moved or deleted. This window may hold the only copy."
    session.notify(
        "gone", gone * (filing.file_state is FileState.GONE), ("Save", lambda: saving.save(session))
    )


def offer_recovery(session: Session) -> None:
    if not (found := abandoned()):
        return
    names = ", ".join(
        origin.path.name if (origin := copy.origin()) else "a case not yet saved" for copy, _ in found
    )
    explanation = f"argdesk did not close normally. It kept your unsaved work on: {names}."
    choice = ask(session.window, "Recover unsaved work?", explanation, ["Recover", "Discard it"], "Not now")
    for claimed in found:
        if choice == "Recover":
            _recover(session.vacant(), claimed)
        else:
            release(claimed, remove=choice is not None)


def read(session: Session, path: Path, done: Callable[["OpenedFile"], object], password: str = "") -> None:
    def work(progress: Progress) -> "OpenedFile":
        from argdesk.files.opening import open_case

        return open_case(path, password=password, progress=progress)

    def failed(error: InputError) -> None:
        if not isinstance(error, PasswordNeeded):
            tell(session.window, f"{path.name} could not be opened.", sentence(error))
        elif typed := ask_fields(
            session.window, path.name, {"Password": ""}, explanation=sentence(error), secret=True
        ):
            read(session, path, done, typed[0])

    session.files.start(work, done, failed)


def _recover(session: Session, claimed: Claimed) -> None:
    copy, origin = claimed[0], claimed[0].origin()

    def show(opened: "OpenedFile") -> None:
        session.load(opened.case)
        session.filing.autosave.claimed = claimed
        if origin:
            # With no stamp to go by, take the file to have changed.
            session.filing.belong_to(origin.path, NATIVE, None, origin.stamp or (0, 0))
        else:
            session.filing.belong_to(None, None, None)
        session.say("Recovered. Save to keep this work.")
        _resume(session)

    read(session, copy.path, show)


def _choose(session: Session, title: str) -> Path | None:
    from argdesk.files.opening import MAP_SUFFIXES
    from argdesk.ingest.file_reader import SUFFIXES

    patterns = " ".join(f"*{suffix}" for suffix in (*SUFFIXES, *MAP_SUFFIXES))
    name, _ = QFileDialog.getOpenFileName(
        session.window, title, str(recent.folder()), f"Judgments and maps ({patterns});;All files (*)",
        options=QFileDialog.Option.HideNameFilterDetails,
    )  # fmt: skip
    return Path(name) if name else None


def _read_clipboard(session: Session, done: Callable[[Case], object]) -> None:
    text = QGuiApplication.clipboard().text()

    def work(progress: Progress) -> Case:
        from argdesk.ingest.plain_text import read_text

        return new_case(read_text(text, progress))

    if text.strip():
        session.files.start(
            work, done, lambda error: tell(session.window, "The text could not be pasted.", sentence(error))
        )
    else:
        tell(session.window, "There is no text to paste.", "Copy the text of a judgment, and try again.")


def _show(
    asker: Session,
    case: Case,
    path: Path | None,
    file_format: str | None,
    *,
    unsaved: bool,
    stamp: FileStamp | None = None,
) -> Session:
    session = asker.vacant()
    session.load(case)
    session.filing.belong_to(path, file_format, None if unsaved else case, stamp)
    if file_format or case.statements:
        _resume(session)
    else:
        session.suggester.suggest(first=True)
    return session


def _resume(session: Session) -> None:
    """Go back to how the map was last looked at, or else to its top."""
    if not restore_view(session, session.filing.path if session.filing.format else None):
        review.begin(session)
    session.suggester.read()


def _add_sources(session: Session, other: Case) -> None:
    case = session.case
    for document in other.documents:
        if all(document.text != known.text for known in case.documents):
            case = add_document(case, document)
    if case is session.case:
        tell(session.window, "No source was added.", "That file has no text that this case lacks.")
        return
    added = range(len(session.case.documents), len(case.documents))
    session.edit("add source", case, select=[])
    session.turn_to(Anchor(len(case.documents) - 1, 0, 0))
    session.notify("import", " ".join(notice for document in other.documents for notice in document.notices))
    session.suggester.suggest_for(added)
