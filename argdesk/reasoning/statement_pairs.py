"""Which statements and inferences of a second map are those of the first."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from argdesk.domain.alignment import Alignment, letters_of
from argdesk.domain.argument import Anchor, Statement
from argdesk.domain.case import Case
from argdesk.domain.document import Document
from argdesk.domain.errors import InputError


def on_text_of(mine: Case, theirs: Case) -> Case:
    """Their map, anchored in my sources. Spacing and punctuation may differ between the two copies."""
    moves = {
        index: (place, _offsets(document, own))
        for index, document in enumerate(theirs.documents)
        for place, own in enumerate(mine.documents)
        if document.text == own.text or letters_of(document.text) == letters_of(own.text)
    }
    if mine.documents and theirs.documents and not moves:
        raise InputError("it is a map of a different text")

    def moved(anchor: Anchor | None) -> Anchor | None:
        if not anchor or anchor.document not in moves:
            return None
        place, move = moves[anchor.document]
        start, end = move(anchor.start, anchor.end)
        return Anchor(place, start, end) if start < end else None

    statements = (replace(s, anchor=moved(s.anchor)) for s in theirs.statements.values())
    inferences = (
        replace(i, answers=tuple(replace(a, passage=moved(a.passage)) for a in i.answers))
        for i in theirs.inferences.values()
    )
    return replace(theirs.with_nodes([*statements, *inferences]), documents=mine.documents, issues=())


def _offsets(source: Document, target: Document) -> Callable[[int, int], tuple[int, int]]:
    if source.text == target.text:
        return lambda start, end: (start, end)
    return Alignment(source.text, target.text).span


def same_words(one: Statement, other: Statement) -> bool:
    return letters_of(one.text) == letters_of(other.text)


def pair_up(mine: Case, theirs: Case) -> dict[str, str]:
    """My id for each of their statements and inferences that I have too. Their map must be on my text."""
    pairs: dict[str, str] = {}
    taken: set[str] = set()
    for _, _, own, other in sorted(_overlaps(mine, theirs)):
        if own not in taken and other not in pairs:
            pairs[other] = own
            taken.add(own)
    pairs |= _pairs_by_words(
        [s for s in mine.statements.values() if s.id not in taken],
        [s for s in theirs.statements.values() if s.id not in pairs],
    )
    drawn: dict[object, list[str]] = {}
    for one in mine.inferences.values():
        drawn.setdefault((frozenset(one.premises), one.target, one.relation), []).append(one.id)
    targets = list(pairs)
    while targets:
        for one in theirs.reasons.get(targets.pop(), ()):
            if same := drawn.get((frozenset(map(pairs.get, one.premises)), pairs[one.target], one.relation)):
                pairs[one.id] = same.pop(0)
                targets.append(one.id)
    return pairs


def _overlaps(mine: Case, theirs: Case) -> Iterator[tuple[float, bool, str, str]]:
    """Statements that share at least half of the shorter one, with a key that sorts the closest first."""
    marked = sorted(
        (s.anchor, side, s.id)
        for side, case in enumerate((mine, theirs))
        for s in case.statements.values()
        if s.anchor
    )
    running: list[tuple[Anchor, int, str]] = []
    for anchor, side, key in marked:
        running = [one for one in running if (one[0].document, one[0].end) > (anchor.document, anchor.start)]
        for earlier, its_side, its_key in running:
            shared = min(earlier.end, anchor.end) - anchor.start
            if its_side != side and 2 * shared >= min(earlier.end - earlier.start, anchor.end - anchor.start):
                own, other = (its_key, key) if side else (key, its_key)
                yield -shared / (max(earlier.end, anchor.end) - earlier.start), own != other, own, other
        running.append((anchor, side, key))


def _pairs_by_words(mine: list[Statement], theirs: list[Statement]) -> dict[str, str]:
    """My id for each of theirs with the same words, where one or both have no place in the text."""
    waiting: dict[tuple[str, bool], list[str]] = {}
    for own in reversed(mine):
        waiting.setdefault((letters_of(own.text), bool(own.anchor)), []).append(own.id)
    pairs = {}
    for other in theirs:
        words = letters_of(other.text)
        if same := (not other.anchor and waiting.get((words, True))) or waiting.get((words, False)):
            pairs[other.id] = same.pop()
    return pairs
