"""The Reasoning menu."""

from typing import TYPE_CHECKING

from argdesk.diagram.notation import Notation
from argdesk.ui.action import Action, always, on_desk
from argdesk.ui.reasoning import commands
from argdesk.ui.reasoning.reasoner import Reasoner

if TYPE_CHECKING:
    from argdesk.ui.window import Window


def _reasoner(w: "Window") -> Reasoner:
    return w.canvas.scene.reasoner


def _view(notation: Notation, title: str, key: str) -> Action:
    return Action(
        f"view-{notation}",
        title,
        lambda w: _reasoner(w).draw_as(notation),
        [key],
        checked=lambda w: _reasoner(w).notation is notation,
    )


MENU: list[Action | str | None] = [
    _view(Notation.STANDARD, "Stan&dard view", "Ctrl+1"),
    _view(Notation.TOULMIN, "&Toulmin view", "Ctrl+2"),
    _view(Notation.WIGMORE, "Wi&gmore view", "Ctrl+3"),
    None,
    Action("argument-here", "An argument is &here", commands.argument_here, ["H"], lambda w: w.desk.passages),
    Action("scheme", "Choose a &scheme", commands.choose_scheme, ["Y"], on_desk(commands.scheme_subject)),
    Action("catalogue", "&Edit schemes…", commands.catalogue, (), always),
    None,
    Action(
        "verdicts",
        "Sh&ow what stands",
        lambda w: _reasoner(w).toggle_verdicts(),
        checked=lambda w: _reasoner(w).shows_verdicts,
    ),
    Action(
        "count-suggestions",
        "Count &unreviewed suggestions",
        lambda w: _reasoner(w).toggle_suggestions(),
        checked=lambda w: _reasoner(w).counts_suggestions,
    ),
    Action(
        "what-if",
        "What &if this falls?",
        on_desk(commands.what_if),
        ["W"],
        lambda w: commands.supposable(w.desk) or _reasoner(w).standing.fallen,
    ),
    Action("positions", "Ways to settle dis&putes…", commands.positions),
    Action("weak-points", "&Weak points…", commands.weak_points, ["Shift+W"]),
    None,
    Action("compare", "&Compare with another map…", commands.compare),
]
