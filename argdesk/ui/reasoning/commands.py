"""What the Reasoning menu does. Each dialog is imported when it is first wanted."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog

from argdesk.domain.edits.schemes import mark_argument
from argdesk.domain.errors import InputError
from argdesk.ui import recent
from argdesk.ui.commands import opening
from argdesk.ui.commands.showing import show
from argdesk.ui.desk import Desk
from argdesk.ui.messages import sentence, tell
from argdesk.ui.reasoning.reasoner import Reasoner
from argdesk.ui.reasoning.scheme_section import selected_inference

if TYPE_CHECKING:
    from argdesk.ui.window import Window
    from argdesk.workspace.opening import Opened


def argument_here(window: "Window") -> None:
    case, ids = window.suggester.take(window.desk.case, window.desk.passages)
    window.desk.edit("mark an argument", mark_argument(case, ids), select=ids, touched=ids)
    window.desk.sought.emit(window.reader)


def scheme_subject(desk: Desk) -> str | None:
    """The selected inference; for a statement, its first reason, or else the first that it serves."""
    if statement := desk.statement:
        inferences = desk.live.reasons.get(statement.id) or desk.live.uses.get(statement.id)
        return inferences[0].id if inferences else None
    return inference.id if (inference := selected_inference(desk)) else None


def choose_scheme(window: "Window") -> None:
    window.desk.select(filter(None, [scheme_subject(window.desk)]))
    window.inspector.show()
    choice = window.inspector.scheme.choice
    window.inspector.ensureWidgetVisible(choice)
    choice.setFocus()
    choice.showPopup()


def supposable(desk: Desk) -> frozenset[str]:
    return frozenset(s.id for s in desk.statements if s.id in Reasoner.of(desk).actual.verdicts)


def what_if(desk: Desk) -> None:
    """Suppose that the selected statements fall too; with those already supposed, or none, stop."""
    reasoner, chosen = Reasoner.of(desk), supposable(desk)
    fallen = reasoner.standing.fallen
    reasoner.suppose(frozenset() if chosen <= fallen else fallen | chosen)


def weak_points(window: "Window") -> None:
    from argdesk.ui.reasoning.weak_points_dialog import WeakPointsDialog

    show(window.findChild(WeakPointsDialog) or WeakPointsDialog(window, window.desk))


def positions(window: "Window") -> None:
    from argdesk.ui.reasoning.positions_dialog import PositionsDialog

    show(window.findChild(PositionsDialog) or PositionsDialog(window, window.desk))


def catalogue(window: "Window") -> None:
    from argdesk.ui.reasoning import own_schemes
    from argdesk.ui.reasoning.catalogue_dialog import CatalogueDialog

    try:
        dialog = CatalogueDialog(window, window.desk)
    except InputError as error:
        where = f"The file is {own_schemes.location()}, and it has been left as it is."
        tell(window, "Your own schemes could not be read.", f"{sentence(error)} {where}")
        return
    dialog.finished.connect(window.inspector.refresh)
    dialog.setModal(True)
    show(dialog)


def compare(window: "Window") -> None:
    from argdesk.ui.reasoning.compare_dialog import CompareDialog
    from argdesk.workspace.opening import MAP_SUFFIXES

    maps = f"Maps ({' '.join(f'*{suffix}' for suffix in MAP_SUFFIXES)});;All files (*)"
    chosen, _ = QFileDialog.getOpenFileName(window, "Compare with", str(recent.folder()), maps)
    path = Path(chosen)

    def opened(other: "Opened") -> None:
        try:
            show(CompareDialog(window, window.desk, other.case, path.name))
        except InputError as error:
            tell(window, f"{path.name} cannot be compared with this map.", sentence(error))

    if chosen:
        opening.read(window, path, opened)
