"""Step through suggestions, and accept or reject them."""

from typing import TYPE_CHECKING

from argdesk.domain.argument import Anchor, Ref
from argdesk.domain.case import Case
from argdesk.domain.edits import review
from argdesk.domain.scope import issue_at, issue_range, statements_within
from argdesk.ui.desk import Desk
from argdesk.workspace.agenda import Item, item_for

if TYPE_CHECKING:
    from argdesk.ui.window import Window


def step(desk: Desk, forward: bool, start: Item | None = None) -> None:
    """Select the next or the previous suggestion; past the end of an issue, go on to the next issue."""
    pending = [item for item in desk.agenda if item.pending and desk.marked.holds(item.ref)]
    if not pending:
        desk.said.emit("No suggestion is left to review")
        return
    start = start or _here(desk)
    ordered = pending if forward else pending[::-1]
    ahead = [item for item in ordered if start and item.ref != start.ref and (item > start) == forward]
    around = ahead + [
        item for item in ordered if not start or item.ref == start.ref or (item > start) != forward
    ]
    # What is on show is finished first, including anything that was skipped.
    on_show = [item for item in around if _on_show(desk, item)]
    item = (on_show if on_show and (not start or on_show[0].ref != start.ref) else around)[0]
    if not _on_show(desk, item):
        desk.look(issue=issue_at(desk.case, item.place) if desk.lens.issue else None, conclusion=None)
    if desk.lens.collapsed:
        desk.look(collapsed=frozenset())
    desk.select([item.ref])


def accept(window: "Window") -> None:
    desk = window.desk
    case, marked = window.suggester.take(desk.case, desk.passages)
    refs: list[Ref] = [pick for pick in desk.selection if not isinstance(pick, Anchor)]
    _decide(desk, "accept", review.accept(case, refs), [*refs, *marked], marked)


def reject(window: "Window") -> None:
    desk = window.desk
    case = review.reject_arguments(desk.case, desk.inference_ids)
    case = review.reject(case, [*(statement.id for statement in desk.statements), *desk.links])
    _decide(desk, "reject", case, [], [])


def decide_issue(desk: Desk, accepting: bool) -> None:
    """Every suggestion of the chosen issue, or of the whole case, that the filters let through."""
    inside = set(desk.shown.statements)
    if desk.lens.issue and not desk.lens.conclusion:
        inside &= statements_within(desk.case, issue_range(desk.case, desk.lens.issue))
    refs = review.suggestions_among(desk.shown, inside)
    case = review.accept(desk.case, refs) if accepting else review.reject(desk.case, refs)
    desk.edit("accept all" if accepting else "reject all", case)


def _decide(desk: Desk, label: str, case: Case, selection: list[Ref], touched: list[str]) -> None:
    """Deciding one whole suggestion moves on to the next."""
    current = next((item for item in desk.agenda if (item.ref,) == desk.selection), None)
    desk.edit(label, case, select=selection, touched=touched)
    if current and (current.pending or label == "accept"):
        step(desk, True, current)


def _on_show(desk: Desk, item: Item) -> bool:
    lens = desk.lens
    if lens.issue and not lens.conclusion:
        part = issue_range(desk.case, lens.issue)
        if not (item.place.document == part.document and part.start <= item.place.start < part.end):
            return False
    return desk.shown.holds(item.ref)


def _here(desk: Desk) -> Item | None:
    for ref in (*desk.inference_ids, *(link.inference for link in desk.links), *desk.involved()):
        return item_for(desk.live, ref)
    return next((Item(passage, passage, "", False) for passage in desk.passages), None)
