"""What there is to review, from the top down, and how far the review has come.

A ruling (a holding or an outcome) is one item with the reasons on show beneath it, down to the next ruling.
Any of its reasons that are listed after that next ruling are its "further reasons", and make a second item.
In a tree without rulings, each argument is an item.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import dropwhile, takewhile
from typing import NamedTuple

from argdesk.diagram.visible_rows import Row, VisibleRows
from argdesk.domain.argument import Anchor, LinkRef, Ref, Role, Speaker, State, Statement
from argdesk.domain.case import Case

_NOWHERE = Anchor(1 << 30, 0, 0)


class ReviewItem(NamedTuple):
    """What the analyst accepts or rejects in one step."""

    refs: tuple[Ref, ...]
    """A holding or an outcome, its further reasons, an inference, or a statement that is in no argument."""
    rows: list[Row]
    pending: bool


def is_ruling(case: Case, row: Row) -> bool:
    return case.statements[row.statement].role.is_ruling


def ruling_row(case: Case, row: Row | None) -> Row | None:
    """The holding or outcome that a row is reviewed with."""
    while row and (row.is_repeat or not is_ruling(case, row)):
        row = row.parent
    return row


def with_reasons(case: Case, row: Row) -> Iterator[Row]:
    """The row and those on show directly beneath it, as far as the next holding."""
    waiting = [row]
    while waiting:
        yield (row := waiting.pop())
        waiting += list(takewhile(lambda child: not is_ruling(case, child), row.children))[::-1]


def further_reasons(case: Case, row: Row) -> list[Row]:
    """Those of a row's reasons that come after a holding beneath it."""
    later = dropwhile(lambda child: not is_ruling(case, child), row.children)
    return [child for child in later if child.is_repeat or not is_ruling(case, child)]


def reviewed_with(case: Case, row: Row) -> list[Row]:
    """The rows that are selected to review this one: its holding, or all the further reasons."""
    while row.is_repeat or not is_ruling(case, row):
        if not row.parent:
            return []
        if row in (further := further_reasons(case, row.parent)):
            return further
        row = row.parent
    return [row]


def undecided(rows: VisibleRows, top: Row) -> list[Ref]:
    """The suggested statements and links in a row and its reasons, as far as they are shown."""
    case, refs = rows.case, list[Ref]()
    for row in with_reasons(case, top):
        if case.statements[row.statement].state is State.SUGGESTED:
            refs.append(row.statement)
        # A link would take its premise with it, and a contention's answer may be folded away.
        link = row.link
        if link and (not row.answered or link.premise in rows.by_ref) and _is_suggested(case, link):
            refs.append(link)
    return refs


def item_at(rows: VisibleRows, row: Row) -> ReviewItem | None:
    """What is reviewed at this row. An argument is reviewed at its first premise."""
    case = rows.case
    if ruling_row(case, row):
        heads = reviewed_with(case, row)
        return item_of(rows, heads) if heads[:1] == [row] else None
    if not row.parent and not row.children:
        return item_of(rows, [row])
    if not row.link or not row.parent or row.follows:
        return None
    key = row.link.inference
    links = (one.link for one in row.parent.children if one.link and one.link.inference == key)
    return ReviewItem((key,), [row], any(_is_suggested(case, link) for link in links))


def item_of(rows: VisibleRows, heads: list[Row]) -> ReviewItem:
    return ReviewItem(tuple(row.ref for row in heads), heads, any(undecided(rows, row) for row in heads))


def pending(rows: VisibleRows, among: Iterable[Row]) -> Iterator[ReviewItem]:
    return (item for row in among if (item := item_at(rows, row)) and item.pending)


class ReviewCounts:
    """Counts the court's holdings, or else its results, or else the arguments, and those reviewed.

    The case must hold nothing rejected.
    """

    def __init__(self, live: Case) -> None:
        key_map = [s for s in live.statements.values() if s.role is not Role.DETAIL]
        rulings = [s for s in key_map if s.role.is_ruling and s.speaker is not Speaker.SEPARATE_OPINION]
        holdings = [s for s in rulings if s.role is Role.HOLDING]
        self.noun = "holding" if holdings else "result" if rulings else "argument"
        counted = [(s, s.state is State.ACCEPTED) for s in holdings or rulings] or _arguments(live, key_map)
        self._counted = sorted((statement.anchor or _NOWHERE, done) for statement, done in counted)

    def count(self, part: Anchor | None = None) -> tuple[int, int]:
        """How many are reviewed, and how many there are, in all or in a range."""
        counted = self._counted
        if part:
            first, last = (bisect_left(counted, (Anchor(part.document, at, 0),)) for at in part[1:])
            counted = counted[first:last]
        return sum(done for _, done in counted), len(counted)


def _arguments(live: Case, key_map: list[Statement]) -> Iterator[tuple[Statement, bool]]:
    """The conclusion of each suggested argument, and each suggestion in none; and if it is reviewed."""
    for statement in key_map:
        for inference in live.reasons.get(statement.id, ()):
            suggested = inference.awaits_review or any(link.confidence for link in inference.links)
            if suggested and live.statements[inference.links[0].premise].role is not Role.DETAIL:
                yield statement, not inference.awaits_review
        lone = statement.id not in live.uses and statement.id not in live.reasons
        if lone and statement.confidence is not None:
            yield statement, statement.state is State.ACCEPTED


def _is_suggested(case: Case, ref: LinkRef) -> bool:
    return (link := case.link(ref)) is not None and link.state is State.SUGGESTED
