"""Commands that save a case, and the check that it is saved before its window closes."""

import os
from pathlib import Path

from argdesk.domain.statement_numbers import with_numbers
from argdesk.formats import NATIVE
from argdesk.ui.commands import save_for_others
from argdesk.ui.dialogs.save_file import choose_save_path, write_file
from argdesk.ui.messages import ask
from argdesk.ui.state.case_file import FileState
from argdesk.ui.state.preferences import add_recent_file
from argdesk.ui.state.session import Session

_SAVE, _DISCARD, _REPLACE = "Save", "Don’t save", "Replace it"


def save(session: Session) -> None:
    """Save to the case's own file, or ask where if it has none."""
    file = session.file
    file.finish_saving()
    if not file.path or not file.format or not os.path.isdir(file.path.parent):  # noqa: PTH112
        save_as(session)
    elif _may_replace(session):
        _write(session, file.path, file.format)


def save_as(session: Session, formats: list[str] | None = None) -> None:
    """Ask for a path and one of `formats`, by default any, and save there."""
    from argdesk.export.file_formats import MAP_FORMATS

    session.file.finish_saving()
    notes = sum(bool(statement.note) for statement in session.case.statements.values())
    if chosen := choose_save_path(session, "Save as", formats or list(MAP_FORMATS), notes=notes):
        session.file.check_disk()
        _write(session, *chosen)


def confirm_close(session: Session) -> bool:
    """Offer to save any unsaved work. Returns whether the window may close."""
    file = session.file
    if not file.finish_saving():
        return False
    state = file.check_disk()
    if not file.modified:
        return True
    choice = ask(session.window, *_closing_question(session), [_SAVE, _DISCARD])
    if choice != _SAVE:
        return choice == _DISCARD
    needs_own_format = not file.format or (file.format != NATIVE and session.case is file.saved_from)
    if needs_own_format or (state is FileState.CHANGED and not file.edited):
        save_as(session, [NATIVE])
        return not file.modified
    saved_from = file.saved_from
    save(session)
    # A file in another tool's format may have taken only part of the work.
    return file.finish_saving() and (
        not file.modified or (file.saved_from is not saved_from and confirm_close(session))
    )


def _closing_question(session: Session) -> tuple[str, str]:
    """The question to ask before closing with unsaved work, and its explanation."""
    file, name = session.file, session.case_name()
    if file.disk_state is FileState.GONE:
        return f"{name} has been moved or deleted. Save this case?", "This window may hold the only copy."
    if not file.edited:
        return (
            f"{name} has changed since you opened it. Save the earlier version?",
            "This window holds the earlier version, and no changes of yours.",
        )
    if file.format != NATIVE and session.case is file.saved_from:
        return (
            f"{name} does not hold all of your work. Save it as an argdesk case too?",
            "What it left out, such as notes, rejections or statement numbers, will be lost if you do not.",
        )
    return f"Save your changes to {name}?", "They will be lost if you do not."


def _may_replace(session: Session) -> bool:
    """Whether to write over the file, asking first if somebody else has changed it."""
    if session.file.check_disk() is not FileState.CHANGED:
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
        save_for_others.save_in_format(session, path, format_name)
    elif write_file(session, path, encode(session.case)):  # it takes milliseconds
        session.file.keep_numbers(with_numbers(session.case).numbers)
        session.file.track(path, NATIVE, session.case)
        add_recent_file(path)
        session.show_status(f"Saved {path.name}")
