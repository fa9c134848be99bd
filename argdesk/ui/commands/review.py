"""Commands that step through the suggestions from the top down, and accept or reject them."""

from collections.abc import Callable, Collection

from argdesk.diagram.visible_rows import Row, VisibleRows
from argdesk.domain.argument import Anchor, Ref, Role
from argdesk.domain.case import Case, DecidedIssue, Issue
from argdesk.domain.edits import review, roles
from argdesk.domain.filters import issue_at, issue_range, statements_within
from argdesk.domain.hierarchy import Hierarchy
from argdesk.ui.commands import write_statements
from argdesk.ui.state.editor import Pane
from argdesk.ui.state.session import Session
from argdesk.workspace.review_items import (
    ReviewItem,
    further_reasons,
    item_at,
    item_of,
    pending,
    reviewed_with,
    ruling_row,
    undecided,
    with_reasons,
)


def start_review(session: Session) -> None:
    """Fit the top of the map on the screen, and select the first holding that awaits review."""
    rows = list(session.rows.by_ref.values())
    holdings = [row for row in rows if session.live.statements[row.statement].role is Role.HOLDING]
    if first := next(pending(session.rows, (*holdings, *rows)), None):
        session.select(first.refs)
    elif holdings:
        session.select([holdings[0].ref])
    elif anchor := min((s.anchor for s in session.live.statements.values() if s.anchor), default=None):
        session.show_in_reader(anchor)
    session.fit_first_screen()


def select_next_suggestion(session: Session, forward: bool) -> None:
    """Select the next or the previous suggestion; past the end of an issue, go on to the next issue."""
    rows = _unfolded_rows(session)
    here = selected_row(session, rows)
    order = list(rows.by_ref)
    start = next(iter(reviewed_with(rows.case, here)), here) if here else None
    at = order.index(start.ref) if start else -1 if forward else len(order)
    _select_next(session, rows, at, forward)


def selected_row(session: Session, rows: VisibleRows | None = None) -> Row | None:
    """The row of the first thing selected, among `rows` or else the session's.

    For an inference it is that of its first premise, and for a folded statement, the one that hides it.
    """
    rows = rows or session.rows
    for pick in session.selection:
        if isinstance(pick, Anchor) or not rows.case.contains(pick):
            continue
        if pick in rows.case.statements:
            return rows.nearest_row(str(pick))
        links = (r for r in rows.by_ref.values() if r.link and pick in (r.link, r.link.inference))
        return next(links, None)
    return None


def cards_to_accept(session: Session) -> list[Row]:
    """The selected cards, if every one is of a kind that is accepted with its reasons; or else none."""
    rows = [session.rows.by_ref.get(pick) for pick in session.selection if not isinstance(pick, Anchor)]
    cards = [row for row in rows if row and ruling_row(session.rows.case, row)]
    return cards if len(cards) == len(session.selection) else []


def refs_to_accept(session: Session) -> list[Ref]:
    """The suggested statements and links that accepting the selected cards would accept."""
    return [ref for row in cards_to_accept(session) for ref in undecided(session.rows, row)]


def selection_without(session: Session, keys: Collection[str]) -> list[Ref]:
    """What to select once the statements `keys` have gone from view, so that Enter accepts the rest."""
    row = next(iter(cards_to_accept(session)), None)
    heads = reviewed_with(session.rows.case, row) if row else []
    return [head.ref for head in heads if head.statement not in keys]


def accept(session: Session) -> None:
    """Accept the selection and go to the next suggestion. On the user's own card, begin another."""
    if write_statements.is_own_statement(session) and not refs_to_accept(session):
        write_statements.add_sibling(session)
    elif cards := cards_to_accept(session):
        _accept_cards(session, cards)
    else:
        case, marked = session.suggester.mark_passages(session.case, session.selected_passages)
        refs: list[Ref] = [pick for pick in session.selection if not isinstance(pick, Anchor)]
        at = _refs_from_selection(session)
        keep_shown = marked + [statement.id for statement in session.selected_statements]
        session.edit("accept", review.accept(case, refs), select=[*refs, *marked], keep_shown=keep_shown)
        _select_next_among(session, at)


def reject(session: Session) -> None:
    """Reject the selection, and go to the next suggestion."""
    keys = [statement.id for statement in session.selected_statements]
    case = review.reject_arguments(session.case, session.selected_inference_ids)
    edit_and_advance(session, "reject", roles.remove(review.reject(case, session.selected_links), keys), keys)


def edit_and_advance(session: Session, label: str, case: Case, keys: Collection[str]) -> None:
    """Make an edit that takes the statements `keys` from view, and go on with the review."""
    rest, later = selection_without(session, keys), _refs_from_selection(session, if_pending=True)
    session.edit(label, case, select=rest)
    if not rest:
        _select_next_among(session, later)


def act_on_card(session: Session, key: str, command: Callable[[Session], None]) -> None:
    """Run a command on the card `key`, then select what Enter should accept next."""
    before, was_ruling = session.selection, session.live.statements[key].role.is_ruling
    session.select([key], Pane.CANVAS)
    command(session)
    if row := session.rows.by_ref.get(key):
        session.select([head.ref for head in reviewed_with(session.rows.case, row)] or [key], Pane.CANVAS)
    elif was_ruling and before and all(pick in session.rows.by_ref for pick in before):
        session.select(before, Pane.CANVAS)


def decide_shown(session: Session, accepting: bool) -> None:
    """Accept or reject every suggestion that is shown. Under a heading, premises from elsewhere are left."""
    inside, map_filter = set(session.shown.statements), session.map_filter
    if map_filter.issue and not map_filter.conclusion and not isinstance(map_filter.issue, DecidedIssue):
        inside &= statements_within(session.case, issue_range(session.case, map_filter.issue))
    refs = review.suggestions_among(session.shown, inside)
    case = review.accept(session.case, refs) if accepting else review.reject(session.case, refs)
    session.edit("accept all" if accepting else "reject all", case)


def _accept_cards(session: Session, cards: list[Row]) -> None:
    session.edit("accept", review.accept(session.case, refs_to_accept(session)))
    rows = _unfolded_rows(session)
    row = rows.by_ref.get(cards[0].ref)
    if not row or not (heads := reviewed_with(rows.case, row)):
        return
    item = item_of(rows, heads)
    if not item.pending:
        _select_next(session, rows, list(rows.by_ref).index(heads[0].ref), True)
    elif item.refs == session.selection:
        _select(session, item)  # its reasons were folded away
    else:
        beneath = (one for head in heads for one in with_reasons(rows.case, head))
        waiting = next(one for one in beneath if undecided(rows, one))
        session.unfold_to([waiting.statement])
        session.select([waiting.ref])


def _unfolded_rows(session: Session) -> VisibleRows:
    """The rows of the whole case at the chosen depth, ignoring the folds and the focus."""
    hierarchy = session.view.hierarchy if session.marked is session.live else Hierarchy(session.marked)
    if hierarchy is session.rows.hierarchy and not session.map_filter.folds:
        return session.rows
    return VisibleRows(hierarchy, session.map_filter.depth, {})


def _refs_from_selection(session: Session, *, if_pending: bool = False) -> list[Ref] | None:
    """If exactly one suggestion is selected, the refs of the rows from it to the end."""
    rows = _unfolded_rows(session)
    row = selected_row(session, rows)
    item = item_at(rows, row) if row else None
    if not item or item.refs != session.selection or (if_pending and not item.pending):
        return None
    order = list(rows.by_ref)
    return order[order.index(item.rows[0].ref) :]


def _select_next_among(session: Session, later: list[Ref] | None) -> None:
    if later is not None:
        rows = _unfolded_rows(session)
        order = list(rows.by_ref)
        first = next((order.index(ref) for ref in later[1:] if ref in rows.by_ref), len(order))
        _select_next(session, rows, first - 1, True)


def _select_next(session: Session, rows: VisibleRows, at: int, forward: bool) -> None:
    """Select the first suggestion after or before the row at index `at`, wrapping round at the end."""
    order = list(rows.by_ref.values())
    around = order[at + 1 :] + order[: at + 1] if forward else (order[at:] + order[:at])[::-1]
    if not (first := next(pending(rows, around), None)):
        session.show_status(f"Everything on show is reviewed. {_what_next(session)}")
        return
    # What is in focus is finished first, including anything that was skipped.
    others = (item for item in pending(rows, around) if item.refs != session.selection)
    _select(session, next((item for item in others if _in_focus(session, item)), first))


def _what_next(session: Session) -> str:
    return "Export it for a brief with Ctrl+E." if session.live.statements else ""


def _select(session: Session, item: ReviewItem) -> None:
    """Select a suggestion, moving the focus to it and unfolding it as far as the depth allows."""
    if not _in_focus(session, item):
        session.set_filter(
            issue=_issue_of(session, item) if session.map_filter.issue else None, conclusion=None
        )
    rows = session.rows
    own = {row.statement for head in item.rows for row in with_reasons(session.live, head)}
    if len(item.rows) == 1 and further_reasons(session.live, item.rows[0]):
        own.clear()  # its further reasons have their own turn
    folds = {
        key: level for key, level in session.map_filter.folds.items() if key not in own or level > rows.base
    }
    if folds != session.map_filter.folds:
        session.set_filter(folds=folds)
    session.unfold_to([row.statement for row in item.rows])
    session.select(item.refs)
    if (
        (session.map_filter.issue or session.map_filter.conclusion)
        and cards_to_accept(session)
        and not refs_to_accept(session)
    ):
        session.set_filter(issue=None, conclusion=None)  # what awaits review lies outside the focus
        _select(session, item)


def _issue_of(session: Session, item: ReviewItem) -> Issue | None:
    if session.view.issues:
        return next((issue for issue in session.view.issues if item.refs[0] in issue.holdings), None)
    anchor = _anchor_of(session, item)
    return issue_at(session.case, anchor) if anchor else None


def _anchor_of(session: Session, item: ReviewItem) -> Anchor | None:
    inference = session.live.inferences.get(str(item.refs[0]))
    conclusion = session.live.conclusion_of(inference).anchor if inference else None
    return conclusion or session.live.statements[item.rows[0].statement].anchor


def _in_focus(session: Session, item: ReviewItem) -> bool:
    map_filter = session.map_filter
    if map_filter.issue and not map_filter.conclusion and not isinstance(map_filter.issue, DecidedIssue):
        part, anchor = issue_range(session.case, map_filter.issue), _anchor_of(session, item)
        if not (anchor and anchor.document == part.document and part.start <= anchor.start < part.end):
            return False
    return session.rows.case.contains(item.refs[0])
