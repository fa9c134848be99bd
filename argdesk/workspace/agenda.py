"""What there is to review, from the top down, and how far the review has come.

A holding or an outcome is reviewed together with the reasons on show beneath it. A tree that has neither is
reviewed argument by argument.
"""

from collections.abc import Iterator
from typing import NamedTuple

from argdesk.diagram.folding import Row, Rows
from argdesk.domain.argument import LinkRef, Ref, Role, Speaker, State
from argdesk.domain.case import Case


class Item(NamedTuple):
    ref: str
    """A holding, an outcome, an inference, or a statement that is in no argument."""
    row: Row
    pending: bool


class Progress(NamedTuple):
    done: int
    total: int
    noun: str = "holding"


def is_ruling(case: Case, row: Row) -> bool:
    return case.statements[row.statement].role.is_ruling


def ruling_row(case: Case, row: Row | None) -> Row | None:
    """The holding or outcome that a row is reviewed with."""
    while row and (row.is_repeat or not is_ruling(case, row)):
        row = row.parent
    return row


def with_reasons(case: Case, row: Row) -> Iterator[Row]:
    """The row and those on show beneath it, short of any other holding."""
    waiting = [row]
    while waiting:
        yield (row := waiting.pop())
        waiting += (child for child in reversed(row.children) if not is_ruling(case, child))


def undecided(rows: Rows, top: Row) -> list[Ref]:
    """The suggestions in a card and its reasons, as far as they are on show."""
    case, refs = rows.case, list[Ref]()
    for row in with_reasons(case, top):
        if case.statements[row.statement].state is State.SUGGESTED:
            refs.append(row.statement)
        # A link would take its premise with it, and a contention's answer may be folded away.
        if row.link and (not row.answered or row.link.premise in rows.by_ref):
            refs += [row.link] * _is_suggested(case, row.link)
    repeats = (LinkRef(use.id, top.statement) for use in case.uses.get(top.statement, ()))
    return refs + [link for link in repeats if link in rows.by_ref and _is_suggested(case, link)]


def agenda(rows: Rows) -> list[Item]:
    case, items = rows.case, dict[str, Item]()
    for row in rows.by_ref.values():
        ruling = ruling_row(case, row)
        if ruling is row:
            items[row.statement] = Item(row.statement, row, bool(undecided(rows, row)))
        elif ruling:
            continue
        elif row.link:
            key, waits = row.link.inference, _is_suggested(case, row.link)
            first = items.get(key, Item(key, row, False))
            items[key] = first._replace(pending=first.pending or waits)
        elif not row.children:
            items[row.statement] = Item(row.statement, row, bool(undecided(rows, row)))
    return list(items.values())


def progress(live: Case, among: set[str] | None = None) -> Progress:
    """The court's holdings, or else its results, or else the arguments. What was rejected does not count."""
    statements = [s for s in live.statements.values() if s.role is not Role.DETAIL]
    inside = statements if among is None else [s for s in statements if s.id in among]
    for role, noun in ((Role.HOLDING, "holding"), (Role.OUTCOME, "result")):
        if any(s.role is role and s.speaker is not Speaker.SEPARATE_OPINION for s in statements):
            counted = [s for s in inside if s.role is role and s.speaker is not Speaker.SEPARATE_OPINION]
            return Progress(sum(s.state is State.ACCEPTED for s in counted), len(counted), noun)
    waiting = [
        inference.awaits_review
        for statement in inside
        for inference in live.reasons.get(statement.id, ())
        if any(live.statements[link.premise].role is not Role.DETAIL for link in inference.links)
    ]
    waiting += (
        s.state is State.SUGGESTED
        for s in inside
        if s.confidence is not None and s.id not in live.uses and s.id not in live.reasons
    )
    return Progress(waiting.count(False), len(waiting), "argument")


def _is_suggested(case: Case, ref: LinkRef) -> bool:
    return (link := case.link(ref)) is not None and link.state is State.SUGGESTED
