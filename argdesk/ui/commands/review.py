"""Step through suggestions from the top down, and accept or reject them."""

from argdesk.diagram.folding import Row, Rows
from argdesk.domain.argument import Anchor, Ref, Role
from argdesk.domain.case import DecidedIssue, Issue
from argdesk.domain.edits import review, roles
from argdesk.domain.scope import issue_at, issue_range, statements_within
from argdesk.domain.shape import Shape
from argdesk.ui.commands import writing
from argdesk.ui.session import Session
from argdesk.workspace.agenda import Item, item_at, pending, ruling_row, undecided, with_reasons


def begin(session: Session) -> None:
    """Fit the top of the map on the screen, and select the first holding that awaits review."""
    rows = list(session.rows.by_ref.values())
    holdings = [row for row in rows if session.live.statements[row.statement].role is Role.HOLDING]
    if first := next(pending(session.rows, (*holdings, *rows)), None):
        session.select([first.ref])
    elif holdings:
        session.select([holdings[0].ref])
    elif anchor := min((s.anchor for s in session.live.statements.values() if s.anchor), default=None):
        session.turn_to(anchor)
    session.fit_first_screen()


def step(session: Session, forward: bool) -> None:
    """Select the next or the previous suggestion; past the end of an issue, go on to the next issue."""
    rows = _unfolded(session)
    here = selected_row(session, rows)
    ruling = ruling_row(rows.case, here)
    order = list(rows.by_ref)
    at = order.index(start.ref) if (start := ruling or here) else -1 if forward else len(order)
    _go_on(session, rows, at, forward)


def selected_row(session: Session, rows: Rows | None = None) -> Row | None:
    """That of the first thing selected: for an inference, its first premise; if folded, its holder."""
    rows = rows or session.rows
    for pick in session.selection:
        if isinstance(pick, Anchor) or not rows.case.holds(pick):
            continue
        if pick in rows.case.statements:
            return rows.holder_of(str(pick))
        links = (r for r in rows.by_ref.values() if r.link and pick in (r.link, r.link.inference))
        return next(links, None)
    return None


def card_to_accept(session: Session) -> Row | None:
    """The selected card, when it is one that is accepted together with its reasons."""
    row = session.rows.by_ref.get(session.statement.id) if session.statement else None
    return row if ruling_row(session.rows.case, row) else None


def accept(session: Session) -> None:
    row = card_to_accept(session)
    if writing.is_own(session) and not (row and undecided(session.rows, row)):
        writing.add_sibling(session)
    elif row:
        _accept_card(session, row)
    else:
        case, marked = session.suggester.take(session.case, session.passages)
        refs: list[Ref] = [pick for pick in session.selection if not isinstance(pick, Anchor)]
        at = _place_of_item(session)
        touched = marked + [statement.id for statement in session.statements]
        session.edit("accept", review.accept(case, refs), select=[*refs, *marked], touched=touched)
        _go_on_from(session, at)


def reject(session: Session) -> None:
    row, at = card_to_accept(session), _place_of_item(session, if_pending=True)
    holding = ruling_row(session.rows.case, row.parent) if row else None
    case = review.reject_arguments(session.case, session.inference_ids)
    case = roles.remove(review.reject(case, session.links), [s.id for s in session.statements])
    # Striking out a reason leaves its holding selected, so that Enter accepts the rest.
    stays = row and holding and not session.live.statements[row.statement].role.is_ruling
    session.edit("reject", case, select=[holding.statement] if stays and holding else [])
    if not stays:
        _go_on_from(session, at)


def decide_shown(session: Session, accepting: bool) -> None:
    """Every suggestion on show. Under a heading, premises from elsewhere are left alone."""
    inside, lens = set(session.shown.statements), session.lens
    if lens.issue and not lens.conclusion and not isinstance(lens.issue, DecidedIssue):
        inside &= statements_within(session.case, issue_range(session.case, lens.issue))
    refs = review.suggestions_among(session.shown, inside)
    case = review.accept(session.case, refs) if accepting else review.reject(session.case, refs)
    session.edit("accept all" if accepting else "reject all", case)


def _accept_card(session: Session, row: Row) -> None:
    refs = undecided(session.rows, row)
    session.edit("accept", review.accept(session.case, refs))
    rows = _unfolded(session)
    ruling = ruling_row(rows.case, rows.by_ref.get(row.ref))
    if ruling is None:
        return
    if not (left := undecided(rows, ruling)):
        _go_on(session, rows, list(rows.by_ref).index(ruling.ref), True)
    elif ruling.ref == row.ref:
        _select(session, Item(ruling.statement, ruling, True))  # its reasons were folded away
    else:
        waiting = (one.statement for one in with_reasons(rows.case, ruling) if one.statement in left)
        session.unfold_to([key := next(waiting, ruling.statement)])
        session.select([key])


def _unfolded(session: Session) -> Rows:
    """The whole case at the chosen depth, whatever is folded or in focus."""
    shape = session.view.shape if session.marked is session.live else Shape(session.marked)
    if shape is session.rows.shape and not session.lens.folds:
        return session.rows
    return Rows(shape, session.lens.depth, {})


def _place_of_item(session: Session, *, if_pending: bool = False) -> list[Ref] | None:
    """When one whole suggestion is selected, the rows from it to the end."""
    rows = _unfolded(session)
    row = selected_row(session, rows)
    item = item_at(rows, row) if row else None
    if not item or (item.ref,) != session.selection or (if_pending and not item.pending):
        return None
    order = list(rows.by_ref)
    return order[order.index(item.row.ref) :]


def _go_on_from(session: Session, later: list[Ref] | None) -> None:
    if later is not None:
        rows = _unfolded(session)
        order = list(rows.by_ref)
        first = next((order.index(ref) for ref in later[1:] if ref in rows.by_ref), len(order))
        _go_on(session, rows, first - 1, True)


def _go_on(session: Session, rows: Rows, at: int, forward: bool) -> None:
    """To the first suggestion past a place in the rows, going round at the end."""
    order = list(rows.by_ref.values())
    around = order[at + 1 :] + order[: at + 1] if forward else (order[at:] + order[:at])[::-1]
    if not (first := next(pending(rows, around), None)):
        session.say(f"Everything on show is reviewed. {_what_next(session)}")
        return
    # What is in focus is finished first, including anything that was skipped.
    others = (item for item in pending(rows, around) if (item.ref,) != session.selection)
    _select(session, next((item for item in others if _in_focus(session, item)), first))


def _what_next(session: Session) -> str:
    return "Export it for a brief with Ctrl+E." if session.live.statements else ""


def _select(session: Session, item: Item) -> None:
    """Bring it into focus, and unfold it as far as the depth goes."""
    if not _in_focus(session, item):
        session.look(issue=_issue_of(session, item) if session.lens.issue else None, conclusion=None)
    rows = session.rows
    own = {row.statement for row in with_reasons(session.live, item.row)}
    folds = {key: level for key, level in session.lens.folds.items() if key not in own or level > rows.base}
    if folds != session.lens.folds:
        session.look(folds=folds)
    session.unfold_to([item.row.statement])
    session.select([item.ref])


def _issue_of(session: Session, item: Item) -> Issue | None:
    if session.view.issues:
        return next((issue for issue in session.view.issues if item.ref in issue.holdings), None)
    anchor = _anchor_of(session, item)
    return issue_at(session.case, anchor) if anchor else None


def _anchor_of(session: Session, item: Item) -> Anchor | None:
    inference = session.live.inferences.get(item.ref)
    conclusion = session.live.conclusion_of(inference).anchor if inference else None
    return conclusion or session.live.statements[item.row.statement].anchor


def _in_focus(session: Session, item: Item) -> bool:
    lens = session.lens
    if lens.issue and not lens.conclusion and not isinstance(lens.issue, DecidedIssue):
        part, anchor = issue_range(session.case, lens.issue), _anchor_of(session, item)
        if not (anchor and anchor.document == part.document and part.start <= anchor.start < part.end):
            return False
    return session.rows.case.holds(item.ref)
