"""The Reasoning menu."""

from argdesk.diagram.notation import Notation
from argdesk.ui.action import Action, always
from argdesk.ui.reasoning import commands


def _view(notation: Notation, title: str, key: str) -> Action:
    return Action(
        f"view-{notation}",
        title,
        lambda session: session.reasoner.draw_as(notation),
        [key],
        checked=lambda session: session.reasoner.notation is notation,
    )


MENU: list[Action | str | None] = [
    _view(Notation.STANDARD, "Stan&dard view", "Ctrl+1"),
    _view(Notation.TOULMIN, "&Toulmin view", "Ctrl+2"),
    _view(Notation.WIGMORE, "Wi&gmore view", "Ctrl+3"),
    None,
    Action(
        "argument-here",
        "An argument is &here",
        commands.argument_here,
        ["H"],
        lambda session: session.passages,
    ),
    Action("scheme", "Choose a &scheme", None, ["Y"], commands.scheme_subject),
    Action("catalogue", "&Edit schemes…", commands.catalogue, (), always),
    None,
    Action(
        "verdicts",
        "Sh&ow what stands",
        lambda session: session.reasoner.toggle_verdicts(),
        checked=lambda session: session.reasoner.shows_verdicts,
    ),
    Action(
        "count-suggestions",
        "Count &unreviewed suggestions",
        lambda session: session.reasoner.toggle_suggestions(),
        checked=lambda session: session.reasoner.counts_suggestions,
    ),
    Action(
        "all-attacks",
        "Test the &reasoning",
        lambda session: session.reasoner.toggle_all_attacks(),
        checked=lambda session: session.reasoner.all_attacks,
    ),
    Action(
        "what-if",
        "What &if this falls?",
        commands.what_if,
        ["W"],
        lambda session: commands.supposable(session) or session.reasoner.standing.fallen,
    ),
    Action("positions", "Ways to settle dis&putes…", commands.positions),
    Action("weak-points", "&Weak points…", commands.weak_points, ["Shift+W"]),
    None,
    Action("compare", "&Compare with another map…", commands.compare),
]
