"""Commands that save a case for other people and tools. Nothing private goes unless the user says so."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtWidgets import QFileDialog

from argdesk.domain.argument import Depth
from argdesk.domain.case import Case
from argdesk.domain.display_names import source_name
from argdesk.domain.errors import InputError
from argdesk.domain.filters import restrict
from argdesk.domain.progress import Progress
from argdesk.domain.shared_sources import plan_sources, shareable_copy, with_sources
from argdesk.formats import NATIVE
from argdesk.ui.dialogs.save_file import choose_save_path, report_failed_save, safe_file_name, write_file
from argdesk.ui.messages import ask, show_error
from argdesk.ui.state.case_file import FileState
from argdesk.ui.state.preferences import recent_folder
from argdesk.ui.state.session import Session
from argdesk.workspace.save_to_original import (
    NOTHING_SAVED,
    AlreadySaved,
    already_saved_in,
    part_to_save,
    same_work,
)

if TYPE_CHECKING:
    from argdesk.formats.losses import WrittenFile

_SUGGESTIONS, _NOTES, _WHOLE = "Include suggestions", "Include my notes", "The whole text"
_KEY_MAP = "The key map only"


class _SharedPart(NamedTuple):
    """What the user has agreed to share of a case."""

    case: Case
    part: Case
    """The statements and links to share, still with all the sources."""
    held: AlreadySaved
    whole_sources: bool

    def cut(self, part: Case) -> Case:
        """`part`, which is this one's or a piece of it, with only as much of the sources as may be shared."""
        sources = plan_sources(self.case, part, self.held.sources_of(self.case))
        return with_sources(part, sources, whole_sources=self.whole_sources)

    def withheld(self) -> list[str]:
        """A sentence for each thing that is left out."""
        case, kept = self.case, self.part.statements
        noted = any(s.note != kept[key].note for key, s in case.statements.items() if key in kept)
        unquoted = plan_sources(case, self.part, self.held.sources_of(case)).unquoted
        notes = [f"{'Your new' if self.held.notes else 'Private'} notes are left out."] if noted else []
        return [
            *notes,
            *(f"{source_name(case, index)} is left out: nothing saved quotes it." for index in unquoted),
        ]


def save_copy(session: Session) -> None:
    """Save an argdesk case without notes, rejections or unquoted sources. The window keeps its own file."""
    from argdesk.formats.case_file import encode

    session.file.finish_saving()
    chosen = choose_save_path(session, "Save a copy to share", [NATIVE], ending=" (shared)")
    if not chosen:
        return
    path = chosen[0]
    if path == session.file.path:
        advice = "The copy would take the place of your own case, with its notes. Give it another name."
        show_error(session.window, "No copy was saved.", advice)
    elif (choice := _choose_part(session, NATIVE)) and write_file(
        session, path, encode(shareable_copy(choice.cut(choice.part), choice.case))
    ):
        session.show_status(f"Saved {path.name}, without your notes, rejections or unquoted sources")


def save_in_format(session: Session, path: Path, format_name: str) -> None:
    """Ask what to share, and write it in another tool's format, in the background.

    If `path` is the window's own file, whatever that file held stays in it.
    """
    from argdesk.export.file_formats import MAP_FORMATS, write_map
    from argdesk.files.opening import reread

    file = session.file
    is_own = path == file.path and format_name == file.format
    state = file.disk_state
    choice = _choose_part(session, format_name, already_saved_in(file.written) if is_own else None)
    if choice and format_name == "aml" and not is_own:
        choice = _choose_depth(session, choice)
    if not choice:
        return

    def work(_: Progress) -> "tuple[Case, WrittenFile, bool]":
        shared = choice.cut(choice.part)
        written = write_map(shared, format_name)
        return shared, written, is_own and same_work(choice.case, reread(written.data, path))

    def finish(result: "tuple[Case, WrittenFile, bool]") -> None:
        shared, written, holds_all = result
        losses = [*written.losses, *choice.withheld()]
        news = [loss for loss in losses if not (is_own and loss in file.agreed_losses)]
        headline = (
            f"{MAP_FORMATS[format_name].title} cannot hold all of this map."
            if written.losses
            else f"{path.name} will not hold all of this case."
        )
        if news and not ask(session.window, headline, _bullets(news), ["Save anyway"]):
            return
        if is_own and file.check_disk() is FileState.CHANGED and state is not FileState.CHANGED:
            report_failed_save(session, path, InputError("somebody else has just saved it"))
        elif write_file(session, path, written.data):
            if is_own:
                file.track(path, format_name, choice.case if holds_all else None)
                file.written, file.saved_from = shared, choice.case
                file.agreed_losses.update(losses)
            file.check_disk()
            rest = " Save as an argdesk case too, to keep everything." if file.modified else ""
            session.show_status(f"Saved {path.name}.{rest}")

    file.saver.start(work, finish, lambda error: report_failed_save(session, path, error))


def save_issues_as_aml(session: Session) -> None:
    """Ask for a folder, and write an AML file there for each issue."""
    from argdesk.export.file_formats import write_map
    from argdesk.formats.by_issue import by_issue

    session.file.finish_saving()
    choice = _choose_part(session, "aml")
    folder = choice and QFileDialog.getExistingDirectory(
        session.window, "Folder for the AML files", str(recent_folder())
    )
    if not choice or not folder:
        return

    def work(_: Progress) -> "dict[Path, WrittenFile]":
        return {
            Path(folder, f"{number:02} {safe_file_name(title)}.aml"): write_map(choice.cut(part), "aml")
            for number, (title, part) in enumerate(by_issue(choice.part), 1)
        }

    def finish(files: "dict[Path, WrittenFile]") -> None:
        warnings = [*dict.fromkeys(loss for one in files.values() for loss in one.losses), *choice.withheld()]
        warnings += [f"{path.name} will be replaced." for path in files if path.exists()]
        if warnings and not ask(session.window, "Save these AML files?", _bullets(warnings), ["Save"]):
            return
        if all(write_file(session, path, written.data) for path, written in files.items()):
            session.show_status(f"Saved {len(files)} AML files")

    session.file.saver.start(work, finish, lambda error: report_failed_save(session, Path(folder), error))


def _choose_part(
    session: Session, format_name: str, own_file: AlreadySaved | None = None
) -> _SharedPart | None:
    """Ask whether to share suggestions, notes and whole sources. Returns None if the user cancels.

    `own_file` is what the window's own file holds, when saving back to it. Only then are notes offered.
    """
    from argdesk.export.file_formats import MAP_FORMATS

    case, held, agreed = session.case, own_file or NOTHING_SAVED, set()

    def answered(question: str, explanation: str, choices: list[str]) -> bool:
        agreed.add(answer := ask(session.window, question, explanation, choices))
        return bool(answer)

    is_text = format_name == "txt"
    if is_text and case.documents:
        held = held._replace(texts=frozenset({case.documents[0].text}))
    if held.lacks_suggestions(case) and not is_text:
        safe = "Leave out the new ones" if held.suggestions else "Accepted work only"
        if not answered(
            "Some suggestions have not been reviewed.",
            "Suggestions that you include are marked as machine-suggested where the format has room.",
            [safe, _SUGGESTIONS] if part_to_save(case, held).statements else [_SUGGESTIONS],
        ):
            return None
    if own_file and held.new_notes(session.live) and not answered(
        f"Put your new notes in {session.case_name()}?",
        "Anybody who has the file could read them. The notes that it already holds stay in it.",
        ["Keep them private", _NOTES],
    ):  # fmt: skip
        return None
    part = part_to_save(case, held, suggestions=_SUGGESTIONS in agreed, notes=_NOTES in agreed)
    second = plan_sources(case, part, held.sources_of(case)).second
    if second and MAP_FORMATS[format_name].holds_text and not answered(
        f"How much of {'these sources' if len(second) > 1 else 'this source'} should the file hold?",
        f"{_bullets(source_name(case, index) for index in second)}\n\n"
        "With the whole text, anybody who has the file can read all of it. Pin-cites are kept either way.",
        ["Quoted passages only", _WHOLE],
    ):  # fmt: skip
        return None
    return _SharedPart(case, part, held, _WHOLE in agreed)


def _choose_depth(session: Session, choice: _SharedPart) -> _SharedPart | None:
    """Offer to cut a map that Araucaria would be slow to open down to its key map. None if they cancel."""
    from argdesk.formats.aml.writer import MOST_QUICKLY_OPENED

    statements = choice.part.statements
    key_map = {key for key, statement in statements.items() if Depth.REASONS.shows(statement.role)}
    if len(statements) <= MOST_QUICKLY_OPENED or len(key_map) in (0, len(statements)):
        return choice
    answer = ask(
        session.window,
        f"Araucaria may take minutes to open {len(statements)} statements.",
        f"The key map has {len(key_map)}: the result, holdings, reasons and rejected arguments.",
        [_KEY_MAP, "The whole map"],
    )
    if answer == _KEY_MAP:
        return choice._replace(part=restrict(choice.part, key_map))
    return choice if answer else None


def _bullets(sentences: Iterable[str]) -> str:
    return "\n".join(f"•  {sentence}" for sentence in sentences)
