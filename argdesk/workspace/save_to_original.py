"""Saving a map back to the AIF or AML file that it came from: what the file held stays in it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from argdesk.domain.argument import LinkRef, Ref, State
from argdesk.domain.case import Case
from argdesk.domain.filters import for_sharing, restrict, without_rejected
from argdesk.domain.statement_numbers import numbers_of


class AlreadySaved(NamedTuple):
    """What a file holds that would not go into a new one unasked: notes, suggestions, source texts."""

    notes: dict[str, str]
    suggestions: frozenset[Ref]
    texts: frozenset[str]

    def sources_of(self, case: Case) -> list[int]:
        return [index for index, document in enumerate(case.documents) if document.text in self.texts]

    def lacks_suggestions(self, case: Case) -> bool:
        return not self.suggestions.issuperset(_suggested(without_rejected(case)))

    def new_notes(self, case: Case) -> int:
        return sum(s.note not in ("", self.notes.get(key)) for key, s in case.statements.items())


def already_saved_in(case: Case) -> AlreadySaved:
    return AlreadySaved(
        {key: statement.note for key, statement in case.statements.items() if statement.note},
        frozenset(_suggested(case)),
        frozenset(document.text for document in case.documents),
    )


NOTHING_SAVED = AlreadySaved({}, frozenset(), frozenset())


def part_to_save(case: Case, saved: AlreadySaved, *, suggestions: bool = False, notes: bool = False) -> Case:
    """The accepted work, and what the file already holds; other suggestions and notes only if asked for."""
    part = for_sharing(case, suggestions=True, notes=True)
    if not suggestions and (new := set(_suggested(part)) - saved.suggestions):
        unlinked = (
            replace(inference, links=tuple(k for k in inference.links if LinkRef(key, k.premise) not in new))
            for key, inference in part.inferences.items()
            if inference.awaits_review
        )
        part = restrict(part.with_nodes(unlinked), part.statements.keys() - new)
    if notes:
        return part
    return part.with_nodes(
        replace(s, note=saved.notes.get(key, "")) for key, s in part.statements.items() if s.note
    )


def same_work(one: Case, other: Case) -> bool:
    """Whether two cases differ only in ids, in order, and in what other tools keep with them.

    Statement numbers count once `one` has fixed any, for a brief may cite them.
    """
    bare, other_bare = (replace(case, statements={}, inferences={}, foreign={}) for case in (one, other))
    kinds: dict[bytes, int] = {}
    nodes = (_count_equal_nodes(case, kinds, numbered=bool(one.numbers)) for case in (one, other))
    return bare == other_bare and next(nodes) == next(nodes)


def _count_equal_nodes(case: Case, kinds: dict[bytes, int], *, numbered: bool) -> Counter[int]:
    """How many nodes it has of each kind. Nodes are of one kind if all but their ids is the same."""
    import msgspec  # the window starts without it

    def kind(value: object) -> int:
        return kinds.setdefault(msgspec.json.encode(value, order="deterministic"), len(kinds))

    numbers = numbers_of(without_rejected(case)) if numbered else {}
    found = {key: kind(replace(s, id=numbers.get(key, ""), foreign={})) for key, s in case.statements.items()}
    targets = list(found)
    while targets:
        for one in case.reasons.get(targets.pop(), ()):
            links = sorted(kind((replace(link, premise=""), found[link.premise])) for link in one.links)
            answers = [(replace(a, attacker=""), a.attacker in case.statements) for a in one.answers]
            details = replace(one, id="", links=(), target="", answers=(), foreign={})
            found[one.id] = kind((details, links, answers, found[one.target]))
            targets.append(one.id)
    return Counter(found.values())


def _suggested(case: Case) -> Iterator[Ref]:
    yield from (key for key, statement in case.statements.items() if statement.state is State.SUGGESTED)
    for key, inference in case.inferences.items():
        yield from (LinkRef(key, link.premise) for link in inference.links if link.state is State.SUGGESTED)
