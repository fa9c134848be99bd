"""The arguments to review, in reading order, and how far the review has come."""

from bisect import bisect_left
from typing import NamedTuple

from argdesk.domain.argument import Anchor, Inference, State
from argdesk.domain.case import Case

_NOWHERE = Anchor(1 << 30, 0, 0)


class Item(NamedTuple):
    """An argument, or a suggested statement that is in none."""

    place: Anchor
    """Its conclusion's."""
    opening: Anchor
    """Its first premise's, which orders the arguments for one conclusion."""
    ref: str
    pending: bool


def item_for(case: Case, ref: str) -> Item:
    if inference := case.inferences.get(ref):
        opening = min(case.statements[link.premise].anchor or _NOWHERE for link in inference.links)
        return Item(case.conclusion_of(inference).anchor or opening, opening, ref, inference.awaits_review)
    statement = case.statements[ref]
    return Item(statement.anchor or _NOWHERE, Anchor(0, 0, 0), ref, statement.state is State.SUGGESTED)


def agenda(case: Case, live: Case) -> list[Item]:
    """`live` is the part of `case` that is in force. A suggestion that was rejected counts as reviewed."""
    lone = (
        key
        for key, statement in case.statements.items()
        if (statement.state is State.SUGGESTED and key not in live.uses and key not in live.reasons)
        or (statement.confidence is not None and key not in case.uses and key not in case.reasons)
    )
    dismissed = (
        key for key, inference in case.inferences.items() if key not in live.inferences and _mined(inference)
    )
    items = [item_for(live, key) for key in live.inferences] + [item_for(case, key) for key in lone]
    return sorted(items + [item_for(case, key)._replace(pending=False) for key in dismissed])


def progress(items: list[Item], part: Anchor | None = None) -> tuple[int, int]:
    """How many are reviewed, and how many there are, in all or in a range."""
    if part:
        first, last = (bisect_left(items, (Anchor(part.document, at, 0),)) for at in (part.start, part.end))
        items = items[first:last]
    return sum(not item.pending for item in items), len(items)


def _mined(inference: Inference) -> bool:
    return any(link.confidence is not None for link in inference.links)
