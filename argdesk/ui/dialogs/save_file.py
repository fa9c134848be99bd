"""Ask where to save, write the file, and report a failure."""

import os
import re
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QGridLayout

from argdesk.domain.errors import InputError
from argdesk.formats import NATIVE
from argdesk.text.letter_case import readable_title
from argdesk.ui.messages import as_sentence, ask, show_error
from argdesk.ui.state.preferences import recent_folder
from argdesk.ui.state.session import Session
from argdesk.ui.widgets import label

_OTHER_NAME = "Choose another name…"


def suggested_path(session: Session) -> Path:
    """The folder and name to offer for a file made from the case, without a suffix."""
    path = session.file.path
    if path and os.path.isdir(path.parent):  # noqa: PTH112 (never raises)
        return path.with_name(path.stem.removesuffix(".xaif"))
    return recent_folder() / safe_file_name(path.stem if path else session.case_name())


def safe_file_name(title: str) -> str:
    """A title, shortened and without the characters that a file's name cannot have."""
    return re.sub(r'[\\/:*?"<>|\s]+', " ", readable_title(title))[:80].strip(". ") or "Case"


def choose_save_path(
    session: Session, title: str, formats: list[str], *, ending: str = "", notes: int = 0
) -> tuple[Path, str] | None:
    """Ask for a path and one of `formats`, and for leave to replace any file. None if the user cancels.

    `ending` is added to the name that is offered. `notes` is how many private notes an argdesk case would
    hold, which the dialog points out.
    """
    suggested = suggested_path(session)
    path = suggested.with_name(suggested.name + ending)
    while chosen := _file_dialog(session, title, formats, path, notes):
        path = chosen[0]
        if not os.path.exists(path):  # noqa: PTH110 (never raises)
            return chosen
        choices, cause = [_OTHER_NAME, "Replace"], "A file of that name is there already."
        if path == session.file.path and not session.file.format:
            cause = "It is the file that this case was opened from, and may hold more than the case does."
        choice = ask(session.window, f"Replace {path.name}?", cause, choices)
        if choice != _OTHER_NAME:
            return chosen if choice else None
    return None


def _file_dialog(
    session: Session, title: str, formats: list[str], offer: Path, notes: int
) -> tuple[Path, str] | None:
    from argdesk.domain.display_names import counted
    from argdesk.export.file_formats import MAP_FORMATS, format_for

    private = counted(notes, "private note")
    # The system's own dialog takes no line of ours, but it does show the types.
    remarks = {NATIVE: f", with your {private}"} if notes else {}
    offered = {f"{MAP_FORMATS[n].title}{remarks.get(n, '')} (*{MAP_FORMATS[n].suffix})": n for n in formats}
    dialog = QFileDialog(session.window, title, str(offer.parent), ";;".join(offered))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.selectFile(offer.name)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
    if notes and isinstance(grid := dialog.layout(), QGridLayout):
        line = f"An argdesk case holds your {private}. For somebody else, use “Save a copy to share”."
        grid.addWidget(label(line, wrap=True), grid.rowCount(), 0, 1, -1)
    accepted = dialog.exec()
    dialog.deleteLater()
    if not accepted:
        return None
    path, name = Path(dialog.selectedFiles()[0]), offered[dialog.selectedNameFilter()]
    # A suffix that was typed outranks the list of types. "Smith v. Jones" has none.
    if (typed := format_for(path)) and typed.name in formats:
        name = typed.name
    else:
        path = path.with_name(path.name + MAP_FORMATS[name].suffix)
    return path.resolve(), name


def write_file(session: Session, path: Path, data: bytes) -> bool:
    """Write the data, and return True; or tell the user why that failed, and return False."""
    from argdesk.files.saving import write_atomically

    try:
        write_atomically(path, data)
    except InputError as error:
        report_failed_save(session, path, error)
        return False
    return True


def report_failed_save(session: Session, path: Path, error: InputError) -> None:
    session.file.failures += 1
    show_error(
        session.window, f"{path.name} was not saved.", f"{as_sentence(error)} Your work is still open."
    )
