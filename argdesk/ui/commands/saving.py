"""Save a case, and see that it is saved before its window closes."""

import os
from dataclasses import replace
from pathlib import Path

from argdesk.domain.statement_numbers import with_numbers
from argdesk.formats import NATIVE
from argdesk.ui import recent
from argdesk.ui.commands import sharing
from argdesk.ui.filing import FileState
from argdesk.ui.messages import ask
from argdesk.ui.session import Session
from argdesk.ui.storing import choose_file, store, suggested_path

_SAVE, _DISCARD, _REPLACE = "Save", "Don’t save", "Replace it"


def save(session: Session) -> None:
    filing = session.filing
    filing.finish_saving()
    if not filing.path or not filing.format or not os.path.isdir(filing.path.parent):  # noqa: PTH112
        save_as(session)
    elif _may_replace(session):
        _write(session, filing.path, filing.format)


def save_as(session: Session, formats: list[str] | None = None) -> None:
    from argdesk.export.file_formats import MAP_FORMATS

    session.filing.finish_saving()
    notes = sum(bool(statement.note) for statement in session.case.statements.values())
    if chosen := choose_file(session, "Save as", formats or list(MAP_FORMATS), notes=notes):
        session.filing.check_file()
        _write(session, *chosen)


def settle(session: Session) -> bool:
    """Before a window closes: whether its work is saved, or knowingly given up."""
    filing = session.filing
    if not filing.finish_saving():
        return False
    state = filing.check_file()
    if not filing.modified:
        return True
    choice = ask(session.window, *_closing_question(session), [_SAVE, _DISCARD])
    if choice != _SAVE:
        return choice == _DISCARD
    needs_own_format = not filing.format or (filing.format != NATIVE and session.case is filing.saved_from)
    if needs_own_format or (state is FileState.CHANGED and not filing.edited):
        save_as(session, [NATIVE])
        return not filing.modified
    saved_from = filing.saved_from
    save(session)
    # A file in another tool's format may have taken only part of the work.
    return filing.finish_saving() and (
        not filing.modified or (filing.saved_from is not saved_from and settle(session))
    )


def _closing_question(session: Session) -> tuple[str, str]:
    filing, name = session.filing, session.case_name()
    if filing.file_state is FileState.GONE:
        return f"{name} has been moved or deleted. Save this case?", "This window may hold the only copy."
    if not filing.edited:
        return (
            f"{name} has changed since you opened it. Save the earlier version?",
            "This window holds the earlier version, and no changes of yours.",
        )
    if filing.format != NATIVE and session.case is filing.saved_from:
        return (
            f"{name} does not hold all of your work. Save it as an argdesk case too?",
            "What it left out, such as private notes or what you rejected, will be lost if you do not.",
        )
    return f"Save your changes to {name}?", "They will be lost if you do not."


def _may_replace(session: Session) -> bool:
    if session.filing.check_file() is not FileState.CHANGED:
        return True
    choice = ask(
        session.window,
        "The file has changed since you opened it.",
        "Somebody else, or another window, has saved it. Replacing it would lose their changes.",
        ["Save mine under another name…", _REPLACE],
    )
    if choice and choice != _REPLACE:
        save_as(session)
    return choice == _REPLACE


def _write(session: Session, path: Path, format_name: str) -> None:
    from argdesk.formats.case_file import encode

    if format_name != NATIVE:
        sharing.save_in_format(session, path, format_name)
    elif store(session, path, encode(session.case)):  # it takes milliseconds
        session.filing.keep_numbers(with_numbers(session.case).numbers)
        session.filing.belong_to(path, NATIVE, session.case)
        recent.remember(path)
        session.say(f"Saved {path.name}")


def export(session: Session) -> None:
    from argdesk.ui.exporting.dialog import ExportDialog

    selection = session.involved() or (
        [session.map_filter.conclusion] if session.map_filter.conclusion else []
    )
    dialog = ExportDialog(
        session.window,
        session.case,
        selection,
        session.map_filter.issue,
        suggested_path(session),
        session.reasoner.notation,
    )
    dialog.exported.connect(session.say)
    dialog.numbered.connect(session.filing.keep_numbers)
    dialog.captioned.connect(
        lambda captions: session.edit("edit captions", replace(session.case, captions=captions))
    )
    dialog.open()
