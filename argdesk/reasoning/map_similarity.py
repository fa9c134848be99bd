"""Scores for how alike two maps of one text are, sentence by sentence."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence, Set
from dataclasses import dataclass
from operator import itemgetter

from argdesk.domain.argument import Relation, Statement
from argdesk.domain.case import Case
from argdesk.domain.document import Span

Pair = tuple[int, int]
_MOST_GROUPS_PER_SENTENCE = 50
_START, _END = itemgetter(0), itemgetter(1)


@dataclass(frozen=True)
class Projection:
    """A map in terms of sentence numbers."""

    marked: frozenset[int]
    supports: frozenset[Pair]
    """From premise to conclusion. A pair of equals is a sentence that holds both."""
    attacks: frozenset[Pair]
    groups: tuple[frozenset[int], ...]
    """Each conclusion with all that supports it."""

    @property
    def links(self) -> frozenset[Pair]:
        return frozenset(pair for pair in self.supports if pair[0] != pair[1])


def sentences_covered(sentences: Sequence[Span], start: int, end: int) -> list[int]:
    """The indexes of the sentences that lie mostly in a range, else of the one that shares most."""
    near = range(bisect_right(sentences, start, key=_END), bisect_left(sentences, end, key=_START))
    if len(near) < 2:
        return list(near)
    shared = {k: min(sentences[k].end, end) - max(sentences[k].start, start) for k in near}
    most = [k for k in near if 0 < sentences[k].end - sentences[k].start <= 2 * shared[k]]
    return most or [max(near, key=shared.__getitem__)]


def sentences_of(
    statements: Iterable[Statement], sentences: Sequence[Span], document: int = 0
) -> dict[str, list[int]]:
    """The indexes of the sentences that each statement covers, by id, for those in this document."""
    return {
        statement.id: rows
        for statement in statements
        if (anchor := statement.anchor) and anchor.document == document
        if (rows := sentences_covered(sentences, anchor.start, anchor.end))
    }


def project(case: Case, sentences: Sequence[Span], document: int = 0) -> Projection:
    """A map in terms of the sentences of one document. Rejected parts count too: filter the case first."""
    rows = sentences_of(case.statements.values(), sentences, document)
    pairs: dict[Relation, set[Pair]] = {relation: set() for relation in Relation}
    groups: dict[int, set[int]] = defaultdict(set)
    for inference in case.inferences.values():
        sources = {row for premise in inference.premises for row in rows.get(premise, ())}
        targets = rows.get(inference.target, [])
        pairs[inference.relation].update((source, target) for source in sources for target in targets)
        if inference.relation is Relation.SUPPORT and sources and targets:
            groups[targets[-1]].update(sources, targets)
    return Projection(
        frozenset(row for found in rows.values() for row in found),
        frozenset(pairs[Relation.SUPPORT]),
        frozenset(pair for pair in pairs[Relation.ATTACK] if pair[0] != pair[1]),
        tuple(map(frozenset, groups.values())),
    )


def f1(one: Set[Hashable], other: Set[Hashable]) -> float:
    """The F1 score of two sets; 1 if both are empty."""
    return 2 * len(one & other) / (len(one) + len(other)) if one or other else 1.0


def matched_groups(ones: Sequence[Set[int]], others: Sequence[Set[int]]) -> list[tuple[Set[int], Set[int]]]:
    """The one-to-one pairing with the highest total F1, which is the result that ACIA seeks.

    Only groups that share a sentence are weighed against each other; those left over are paired in order.
    """
    from scipy.sparse import csr_matrix  # slow to import
    from scipy.sparse.csgraph import min_weight_full_bipartite_matching

    if not ones or not others:
        return []
    costs = {(row, column): 2 - f1(ones[row], others[column]) for row, column in _overlapping(ones, others)}
    # The solver gives every row a column, so each has one of its own that stands for no partner.
    costs |= {(row, len(others) + row): 2 for row in range(len(ones))}
    matrix = csr_matrix((list(costs.values()), tuple(zip(*costs, strict=True))), dtype=float)
    found = zip(*min_weight_full_bipartite_matching(matrix), strict=True)
    partners = {int(row): int(column) for row, column in found if column < len(others)}
    spare = sorted(set(range(len(others))).difference(partners.values()))
    partners |= zip([row for row in range(len(ones)) if row not in partners], spare, strict=False)
    return [(ones[row], others[partners[row]]) for row in sorted(partners)]


def _overlapping(ones: Sequence[Set[int]], others: Sequence[Set[int]]) -> set[Pair]:
    """The indexes of the pairs of groups that share a sentence.

    A sentence that is in very many groups tells none apart, and pairing them all would be quadratic.
    """
    holders: dict[int, list[int]] = defaultdict(list)
    for column, group in enumerate(others):
        for sentence in group:
            holders[sentence].append(column)
    return {
        (row, column)
        for row, group in enumerate(ones)
        for sentence in group
        if len(columns := holders.get(sentence, ())) <= _MOST_GROUPS_PER_SENTENCE
        for column in columns
    }


def group_f1(ones: Sequence[Set[int]], others: Sequence[Set[int]]) -> float:
    """The mean F1 of two lists of groups, once they are paired. A group with no partner scores 0."""
    if not ones and not others:
        return 1.0
    return 2 * sum(f1(*pair) for pair in matched_groups(ones, others)) / (len(ones) + len(others))


def edits_between(start: Projection, goal: Projection) -> int:
    """How many edits turn one map into another.

    An edit marks or deletes a statement, or draws, moves or deletes a link.
    """
    # Deleting a statement takes its links with it.
    left = {link for link in start.links if goal.marked.issuperset(link)}
    to_draw = Counter(source for source, _ in goal.links - left)
    to_delete = Counter(source for source, _ in left - goal.links)
    return len(start.marked ^ goal.marked) + (to_draw | to_delete).total()


def edits_from_blank(goal: Projection) -> int:
    return len(goal.marked) + len(goal.links)
