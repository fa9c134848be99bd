"""Step through suggestions, and accept or reject them."""

from argdesk.domain.argument import Anchor, Ref
from argdesk.domain.case import Case
from argdesk.domain.edits import review
from argdesk.domain.scope import issue_at, issue_range, statements_within
from argdesk.ui.session import Session
from argdesk.workspace.agenda import Item, item_for


def step(session: Session, forward: bool, start: Item | None = None) -> None:
    """Select the next or the previous suggestion; past the end of an issue, go on to the next issue."""
    pending = [item for item in session.agenda if item.pending and session.marked.holds(item.ref)]
    if not pending:
        session.say("No suggestion is left to review")
        return
    start = start or _here(session)
    ordered = pending if forward else pending[::-1]
    ahead = [item for item in ordered if start and item.ref != start.ref and (item > start) == forward]
    around = ahead + [
        item for item in ordered if not start or item.ref == start.ref or (item > start) != forward
    ]
    # What is on show is finished first, including anything that was skipped.
    on_show = [item for item in around if _on_show(session, item)]
    item = (on_show if on_show and (not start or on_show[0].ref != start.ref) else around)[0]
    if not _on_show(session, item):
        session.look(
            issue=issue_at(session.case, item.place) if session.lens.issue else None, conclusion=None
        )
    if session.lens.collapsed:
        session.look(collapsed=frozenset())
    session.select([item.ref])


def accept(session: Session) -> None:
    case, marked = session.suggester.take(session.case, session.passages)
    refs: list[Ref] = [pick for pick in session.selection if not isinstance(pick, Anchor)]
    _decide(session, "accept", review.accept(case, refs), [*refs, *marked], marked)


def reject(session: Session) -> None:
    case = review.reject_arguments(session.case, session.inference_ids)
    case = review.reject(case, [*(statement.id for statement in session.statements), *session.links])
    _decide(session, "reject", case, [], [])


def decide_issue(session: Session, accepting: bool) -> None:
    """Every suggestion of the chosen issue, or of the whole case, that the filters let through."""
    inside = set(session.shown.statements)
    if session.lens.issue and not session.lens.conclusion:
        inside &= statements_within(session.case, issue_range(session.case, session.lens.issue))
    refs = review.suggestions_among(session.shown, inside)
    case = review.accept(session.case, refs) if accepting else review.reject(session.case, refs)
    session.edit("accept all" if accepting else "reject all", case)


def _decide(session: Session, label: str, case: Case, selection: list[Ref], touched: list[str]) -> None:
    """Deciding one whole suggestion moves on to the next."""
    current = next((item for item in session.agenda if (item.ref,) == session.selection), None)
    session.edit(label, case, select=selection, touched=touched)
    if current and (current.pending or label == "accept"):
        step(session, True, current)


def _on_show(session: Session, item: Item) -> bool:
    lens = session.lens
    if lens.issue and not lens.conclusion:
        part = issue_range(session.case, lens.issue)
        if not (item.place.document == part.document and part.start <= item.place.start < part.end):
            return False
    return session.shown.holds(item.ref)


def _here(session: Session) -> Item | None:
    for ref in (*session.inference_ids, *(link.inference for link in session.links), *session.involved()):
        return item_for(session.live, ref)
    return next((Item(passage, passage, "", False) for passage in session.passages), None)
