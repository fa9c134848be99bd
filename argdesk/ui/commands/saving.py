"""Save a case, and write it for other tools."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog

from argdesk.domain.case import Case
from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress
from argdesk.domain.scope import for_sharing, has_suggestions
from argdesk.formats import NATIVE
from argdesk.text.casing import readable_title
from argdesk.ui import recent
from argdesk.ui.messages import ask, sentence, tell
from argdesk.ui.session import Session

if TYPE_CHECKING:
    from argdesk.formats.written import Written


def save(session: Session) -> None:
    filing = session.filing
    if not filing.path or not filing.format or filing.format in ("argdown", "list"):
        save_as(session)
    elif _may_replace(session):
        _write(session, filing.path, filing.format)


def save_as(session: Session, formats: list[str] | None = None) -> None:
    from argdesk.formats.registry import FORMATS, format_for

    offered = {f"{FORMATS[name].title} (*{FORMATS[name].suffix})": name for name in formats or FORMATS}
    dialog = QFileDialog(session.window, "Save as", str(suggested_path(session).parent), ";;".join(offered))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.selectFile(suggested_path(session).name)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
    chosen = dialog.exec()
    dialog.deleteLater()
    if not chosen:
        return
    path, name = Path(dialog.selectedFiles()[0]), offered[dialog.selectedNameFilter()]
    # A suffix that was typed outranks the list of types. "Smith v. Jones" has none.
    if (typed := format_for(path)) and typed.name in offered.values():
        name = typed.name
    else:
        path = path.with_name(path.name + FORMATS[name].suffix)
    if not path.exists() or ask(
        session.window, f"Replace {path.name}?", "A file of that name is there already.", ["Replace"]
    ):
        _write(session, path.resolve(), name)


def settle(session: Session) -> bool:
    """Before a window closes: whether its work is saved, or knowingly given up."""
    filing = session.filing
    if not filing.modified:
        return True
    question = f"Save your changes to {session.case_name()}?"
    choice = ask(session.window, question, "They will be lost if you do not.", ["Save", "Don’t save"])
    if choice == "Save" and filing.format == NATIVE:
        save(session)
    elif choice == "Save":
        save_as(session, [NATIVE])
    return choice == "Don’t save" or not filing.modified


def suggested_path(session: Session) -> Path:
    """Without a suffix."""
    if path := session.filing.path:
        return path.with_name(path.stem.removesuffix(".xaif"))
    return recent.folder() / _file_name(session.case_name())


def _file_name(title: str) -> str:
    return re.sub(r'[\\/:*?"<>|\s]+', " ", readable_title(title))[:80].strip(". ") or "Case"


def _may_replace(session: Session) -> bool:
    if not session.filing.changed_elsewhere:
        return True
    choice = ask(
        session.window,
        "The file has changed since you opened it.",
        "Somebody else, or another window, has saved it. Replacing it would lose their changes.",
        ["Save mine under another name…", "Replace it"],
    )
    if choice and choice != "Replace it":
        save_as(session)
    return choice == "Replace it"


def _write(session: Session, path: Path, format_name: str) -> None:
    from argdesk.formats.registry import write

    case = session.case
    if format_name == NATIVE:
        # It takes milliseconds, and a closing window must know at once whether it worked.
        if _store(session, path, write(case, NATIVE).data):
            session.filing.belong_to(path, NATIVE, case)
            recent.remember(path)
            session.say(f"Saved {path.name}")
    elif (shared := _part_to_share(session, case)) is not None:
        session.files.start(
            lambda _: write(shared, format_name),
            lambda written: _write_for_others(
                session, path, format_name, written, case if shared == case else None
            ),
            lambda error: _report(session, path, error),
        )


def _write_for_others(
    session: Session, path: Path, format_name: str, written: "Written", whole: Case | None
) -> None:
    """`whole` is the case, when none of it was held back."""
    from argdesk.formats.registry import FORMATS

    filing, title = session.filing, FORMATS[format_name].title
    noted = any(statement.note for statement in session.live.statements.values())
    losses = "\n".join(f"•  {loss}" for loss in (*written.losses, *["Private notes are left out."] * noted))
    if losses and not ask(session.window, f"{title} cannot hold all of this map.", losses, ["Save anyway"]):
        return
    if not _store(session, path, written.data):
        return
    if path == filing.path and filing.format:
        filing.belong_to(path, format_name, whole if whole and not losses else filing.on_disk)
    rest = " Save as an argdesk case too, to keep everything." if filing.modified else ""
    session.say(f"Saved {path.name}.{rest}")


def save_issues_as_aml(session: Session) -> None:
    from argdesk.formats.by_issue import by_issue
    from argdesk.formats.registry import write

    shared = _part_to_share(session, session.case)
    folder = shared and QFileDialog.getExistingDirectory(
        session.window, "Folder for the AML files", str(recent.folder())
    )
    if not shared or not folder:
        return

    def work(_: Progress) -> "dict[str, Written]":
        parts = enumerate(by_issue(shared), 1)
        return {f"{number:02} {_file_name(title)}.aml": write(part, "aml") for number, (title, part) in parts}

    def store(parts: "dict[str, Written]") -> None:
        files = {Path(folder, name): written.data for name, written in parts.items()}
        warnings = list(dict.fromkeys(loss for written in parts.values() for loss in written.losses))
        warnings += [f"{path.name} will be replaced." for path in files if path.exists()]
        if warnings and not ask(
            session.window, "Save these AML files?", "\n".join(f"•  {w}" for w in warnings), ["Save"]
        ):
            return
        if all(_store(session, path, data) for path, data in files.items()):
            session.say(f"Saved {len(files)} AML files")

    session.files.start(work, store, lambda error: _report(session, Path(folder), error))


def _part_to_share(session: Session, case: Case) -> Case | None:
    if not has_suggestions(case):
        return for_sharing(case)
    choices = (
        ["Accepted work only", "Include suggestions"]
        if for_sharing(case).statements
        else ["Include suggestions"]
    )
    explanation = "Suggestions that you include are marked as machine-suggested where the format has room."
    choice = ask(session.window, "Some suggestions have not been reviewed.", explanation, choices)
    return for_sharing(case, suggestions=choice == "Include suggestions") if choice else None


def _store(session: Session, path: Path, data: bytes) -> bool:
    from argdesk.workspace.saving import write_atomically

    try:
        write_atomically(path, data)
    except InputError as error:
        _report(session, path, error)
        return False
    return True


def _report(session: Session, path: Path, error: InputError) -> None:
    tell(
        session.window,
        f"{path.name} was not saved.",
        f"{sentence(error)} Your work is still open.",
    )


def export(session: Session) -> None:
    from argdesk.ui.exporting.dialog import ExportDialog

    selection = session.involved() or ([session.lens.conclusion] if session.lens.conclusion else [])
    dialog = ExportDialog(
        session.window,
        session.case,
        selection,
        session.lens.issue,
        suggested_path(session),
        session.reasoner.notation,
    )
    dialog.exported.connect(session.say)
    dialog.open()
