"""The commands of the Reasoning menu. Each dialog is imported when it is first wanted."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from argdesk.domain.edits.schemes import mark_argument
from argdesk.domain.errors import InputError
from argdesk.ui.commands import open_files
from argdesk.ui.messages import as_sentence, show_error
from argdesk.ui.state.editor import Pane
from argdesk.ui.state.preferences import recent_folder
from argdesk.ui.state.session import Session

if TYPE_CHECKING:
    from argdesk.files.opening import OpenedFile


def mark_argument_here(session: Session) -> None:
    case, ids = session.suggester.mark_passages(session.case, session.selected_passages)
    session.edit("mark an argument", mark_argument(case, ids), select=ids, keep_shown=ids)
    session.reveal_selection(Pane.READER)


def inference_for_scheme(session: Session) -> str | None:
    """The id of the selected inference; for a statement, of its first reason, or else its first use."""
    if statement := session.selected_statement:
        inferences = session.live.reasons.get(statement.id) or session.live.uses.get(statement.id)
        return inferences[0].id if inferences else None
    return inference.id if (inference := session.selected_inference) else None


def what_if_candidates(session: Session) -> frozenset[str]:
    """The ids of the selected statements that have a verdict, and so can be supposed to fall."""
    return frozenset(s.id for s in session.selected_statements if s.id in session.reasoning.actual.verdicts)


def toggle_what_if(session: Session) -> None:
    """Suppose that the selected statements fall too. If that adds none, stop supposing."""
    reasoning, chosen = session.reasoning, what_if_candidates(session)
    fallen = reasoning.standing.fallen
    reasoning.suppose(frozenset() if chosen <= fallen else fallen | chosen)


def edit_schemes(session: Session) -> None:
    from argdesk.ui.dialogs.scheme_catalogue import SchemeCatalogueDialog
    from argdesk.workspace import own_schemes

    try:
        dialog = SchemeCatalogueDialog(session.window, session)
    except InputError as error:
        where = f"The file is {own_schemes.location()}, and it has been left as it is."
        show_error(session.window, "Your own schemes could not be read.", f"{as_sentence(error)} {where}")
        return
    dialog.finished.connect(lambda: session.redraw())
    dialog.setModal(True)
    session.show_dialog(SchemeCatalogueDialog, lambda: dialog)


def compare_with_file(session: Session) -> None:
    """Ask for another map of the same text, and list its differences from this one."""
    from argdesk.files.opening import MAP_SUFFIXES
    from argdesk.ui.dialogs.compare_maps import CompareDialog

    maps = f"Maps ({' '.join(f'*{suffix}' for suffix in MAP_SUFFIXES)});;All files (*)"
    chosen, _ = QFileDialog.getOpenFileName(session.window, "Compare with", str(recent_folder()), maps)
    path = Path(chosen)

    def opened(other: "OpenedFile") -> None:
        try:
            dialog = CompareDialog(session.window, session, other.case, path.name)
            dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            dialog.show()
        except InputError as error:
            show_error(session.window, f"{path.name} cannot be compared with this map.", as_sentence(error))

    if chosen:
        open_files.read_in_background(session, path, opened)
