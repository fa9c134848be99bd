"""Draw and redraw links without dragging."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from argdesk.domain.argument import Anchor, LinkRef, Relation, State
from argdesk.domain.case import Case
from argdesk.domain.edits import links
from argdesk.domain.edits.review import reject
from argdesk.domain.edits.statements import add_unstated
from argdesk.domain.scope import in_force
from argdesk.text.snapping import sentence_parts
from argdesk.ui.desk import Desk
from argdesk.ui.messages import ask_fields
from argdesk.workspace.dropping import links_left, plan, tips

if TYPE_CHECKING:
    from argdesk.ui.window import Window


def argument_parts(desk: Desk) -> list[str | Anchor]:
    """The selected statements and sentences. A sentence that is a statement already is that statement."""
    parts: list[str | Anchor] = [statement.id for statement in desk.statements]
    for document, start, end in desk.passages:
        parts += (
            Anchor(document, *span) for span in sentence_parts(desk.case.documents[document], start, end)
        )
    return parts


def make_argument(window: "Window") -> None:
    desk, suggester = window.desk, window.suggester
    case, ids = suggester.take(desk.case, argument_parts(desk))
    conclusion = suggester.conclusion_among(case, ids)
    premises = sorted(set(ids) - {conclusion}, key=case.reading_order.__getitem__)
    # The new argument replaces the model's guesses about these premises, and any link among them.
    guesses = [
        LinkRef(use.id, key)
        for key in premises
        for use in desk.live.uses.get(key, ())
        if any(link.premise == key and link.state is State.SUGGESTED for link in use.links)
    ]
    case = links.adopt_arguments(reject(case, guesses), [(premises, conclusion)])
    desk.edit("make an argument", case, select=[_drawn(case, premises, conclusion)], touched=ids)
    desk.sought.emit(window.reader)


def attach_to_likely(window: "Window", rank: int) -> None:
    case, ids = window.suggester.take(window.desk.case, window.desk.premises)
    likely = window.suggester.likely_conclusions(case, ids[0])
    if rank < len(likely):
        _attach(window, case, ids, likely[rank][0], attack=False, keep=False)


def attach(window: "Window") -> None:
    from argdesk.ui.dialogs.attach import AttachDialog

    desk = window.desk
    case, ids = window.suggester.take(desk.case, desk.premises)
    dialog = AttachDialog(
        window, desk.live, ids, [key for key, _ in window.suggester.likely_conclusions(case, ids[0])]
    )
    if dialog.exec() and (target := dialog.target()) and desk.live.holds(target):
        case, ids = window.suggester.take(desk.case, desk.premises)
        _attach(window, case, ids, target, attack=dialog.attack.isChecked(), keep=dialog.keep.isChecked())
    dialog.deleteLater()


def selected_links(desk: Desk) -> list[LinkRef]:
    """Selected links, those of selected inferences, and the one that each selected premise is drawn at."""
    whole = (
        LinkRef(key, premise) for key in desk.inference_ids for premise in desk.live.inferences[key].premises
    )
    drawn = links_left(desk.shown, [statement.id for statement in desk.statements])
    return list(dict.fromkeys([*desk.links, *whole, *drawn]))


def _selected_inferences(desk: Desk) -> list[str]:
    return list(dict.fromkeys(link.inference for link in selected_links(desk)))


def can_link(desk: Desk) -> bool:
    inferences = [desk.live.inferences[key] for key in _selected_inferences(desk)]
    return len(inferences) > 1 and len({(one.target, one.relation) for one in inferences}) == 1


def link(desk: Desk) -> None:
    ids = _selected_inferences(desk)
    desk.edit("link premises", links.link_together(desk.case, ids), select=ids[:1])


def can_unlink(desk: Desk) -> bool:
    return any(len(desk.live.inferences[key].links) > 1 for key in _selected_inferences(desk))


def unlink(desk: Desk) -> None:
    desk.edit("unlink premises", links.unlink(desk.case, selected_links(desk)))


def can_reverse(desk: Desk) -> bool:
    chosen = selected_links(desk)
    return len(chosen) == 1 and desk.live.inferences[chosen[0].inference].target in desk.live.statements


def reverse(desk: Desk) -> None:
    chosen = selected_links(desk)[0]
    desk.edit(
        "reverse link", links.reverse(desk.case, chosen), select=[chosen.premise], steady=chosen.premise
    )


def switch_relation(desk: Desk) -> None:
    case = desk.case
    for key in _selected_inferences(desk):
        supports = case.inferences[key].relation is Relation.SUPPORT
        case = links.set_relation(case, key, Relation.ATTACK if supports else Relation.SUPPORT)
    desk.edit("switch support and attack", case)


def detach(desk: Desk) -> None:
    desk.edit("reject link", reject(desk.case, selected_links(desk)))


def add_unstated_premise(window: "Window", text: str = "") -> None:
    """It joins the selected inference, or supports the selected statement, or stands alone."""
    explanation = "A premise or conclusion that the text leaves implicit, in your own words."
    typed = (
        [text] if text else ask_fields(window, "Unstated premise", {"Statement": ""}, explanation=explanation)
    )
    if not typed or not typed[0]:
        return
    desk = window.desk
    case, key = add_unstated(desk.case, typed[0])
    if len(desk.selection) == 1 and isinstance(target := desk.selection[0], str):
        case = plan(case, [key], [], target).apply(case)
    desk.edit("add unstated premise", case, select=[key], touched=[key])
    desk.sought.emit(None)


def regroup(window: "Window") -> None:
    from argdesk.ui.dialogs.regroup import RegroupDialog

    desk = window.desk
    ids = [statement.id for statement in desk.statements]
    dialog = RegroupDialog(window, desk.case, window.suggester.analyses, ids)
    if dialog.exec() and all(map(desk.live.holds, ids)):
        desk.edit("regroup", links.adopt_arguments(desk.case, dialog.arguments))
    dialog.deleteLater()


def _attach(
    window: "Window", case: Case, ids: Sequence[str], target: str, *, attack: bool, keep: bool
) -> None:
    desk = window.desk
    drop = plan(case, tips(desk.live, ids), [] if keep else links_left(desk.live, ids), target, attack=attack)
    if drop.refusal:
        desk.said.emit(drop.refusal)
        return
    desk.edit(drop.verb, drop.apply(case), select=ids, touched=[*ids, *drop.far_end(case)])
    desk.sought.emit(window.reader)


def _drawn(case: Case, premises: Sequence[str], conclusion: str) -> str:
    return next(one.id for one in in_force(case).reasons[conclusion] if set(one.premises) == set(premises))
