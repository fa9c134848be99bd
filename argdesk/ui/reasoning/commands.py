"""What the Reasoning menu does. Each dialog is imported when it is first wanted."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from argdesk.domain.edits.schemes import mark_argument
from argdesk.domain.errors import InputError
from argdesk.ui import recent
from argdesk.ui.commands import opening
from argdesk.ui.editor import Pane
from argdesk.ui.messages import sentence, tell
from argdesk.ui.reasoning.scheme_section import selected_inference
from argdesk.ui.session import Session

if TYPE_CHECKING:
    from argdesk.files.opening import OpenedFile


def argument_here(session: Session) -> None:
    case, ids = session.suggester.take(session.case, session.passages)
    session.edit("mark an argument", mark_argument(case, ids), select=ids, touched=ids)
    session.reveal(Pane.READER)


def scheme_subject(session: Session) -> str | None:
    """The selected inference; for a statement, its first reason, or else the first that it serves."""
    if statement := session.statement:
        inferences = session.live.reasons.get(statement.id) or session.live.uses.get(statement.id)
        return inferences[0].id if inferences else None
    return inference.id if (inference := selected_inference(session)) else None


def supposable(session: Session) -> frozenset[str]:
    return frozenset(s.id for s in session.statements if s.id in session.reasoner.actual.verdicts)


def what_if(session: Session) -> None:
    """Suppose that the selected statements fall too; with those already supposed, or none, stop."""
    reasoner, chosen = session.reasoner, supposable(session)
    fallen = reasoner.standing.fallen
    reasoner.suppose(frozenset() if chosen <= fallen else fallen | chosen)


def weak_points(session: Session) -> None:
    from argdesk.ui.reasoning.weak_points_dialog import WeakPointsDialog

    session.show_dialog(WeakPointsDialog, lambda: WeakPointsDialog(session.window, session))


def positions(session: Session) -> None:
    from argdesk.ui.reasoning.positions_dialog import PositionsDialog

    session.show_dialog(PositionsDialog, lambda: PositionsDialog(session.window, session))


def catalogue(session: Session) -> None:
    from argdesk.ui.reasoning import own_schemes
    from argdesk.ui.reasoning.catalogue_dialog import CatalogueDialog

    try:
        dialog = CatalogueDialog(session.window, session)
    except InputError as error:
        where = f"The file is {own_schemes.location()}, and it has been left as it is."
        tell(session.window, "Your own schemes could not be read.", f"{sentence(error)} {where}")
        return
    dialog.finished.connect(lambda: session.redraw())
    dialog.setModal(True)
    session.show_dialog(CatalogueDialog, lambda: dialog)


def compare(session: Session) -> None:
    from argdesk.files.opening import MAP_SUFFIXES
    from argdesk.ui.reasoning.compare_dialog import CompareDialog

    maps = f"Maps ({' '.join(f'*{suffix}' for suffix in MAP_SUFFIXES)});;All files (*)"
    chosen, _ = QFileDialog.getOpenFileName(session.window, "Compare with", str(recent.folder()), maps)
    path = Path(chosen)

    def opened(other: "OpenedFile") -> None:
        try:
            dialog = CompareDialog(session.window, session, other.case, path.name)
            dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            dialog.show()
        except InputError as error:
            tell(session.window, f"{path.name} cannot be compared with this map.", sentence(error))

    if chosen:
        opening.read(session, path, opened)
