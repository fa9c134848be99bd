"""Turn a map, which is a graph, into trees that can be drawn.

A statement stands in full beside the first inference that it serves and is repeated in short beside any
other. So shared premises and cycles need no long lines, and no link crosses a card or another link.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from argdesk.domain.argument import Inference, LinkRef, Ref
from argdesk.domain.case import Case
from argdesk.domain.hierarchy import main_use
from argdesk.reasoning.scheme_slots import MissingPremise, missing_premises


@dataclass(slots=True, eq=False)
class Node:
    """One card of a tree: a statement, a repeat of one, or a missing premise."""

    ref: Ref
    """The statement's id; for a repeat, the link; for a missing premise, the inference's id."""
    statement: str
    branches: list["Branch"] = field(default_factory=list)
    """The inferences aimed at it, each followed by those that undercut it."""
    hidden: str = ""
    """What is folded away behind it, in words."""
    missing: MissingPremise | None = None
    """Set only for a premise that the inference's scheme calls for and the map lacks."""

    @property
    def children(self) -> list["Node"]:
        return [node for branch in self.branches for node in branch.premises]

    def walk(self) -> Iterator["Node"]:
        """This node and all behind it, each before its premises."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            for branch in reversed(node.branches):
                waiting += reversed(branch.premises)


@dataclass(slots=True, eq=False)
class Branch:
    """An inference, with the nodes of its premises."""

    inference: Inference
    premises: list[Node]


def trees_of(case: Case) -> list[Node]:
    """A tree for each final conclusion. Trees and premises are in the analyst's order, or else the text's."""
    rank = case.reading_order
    if arranged := {key: s.order for key, s in case.statements.items() if s.order is not None}:
        rank = {key: n for n, key in enumerate(sorted(rank, key=lambda key: arranged.get(key, math.inf)))}
    nodes = {key: Node(key, key) for key in rank}
    homes = _homes(case)

    def premise_node(key: str, inference: Inference) -> Node:
        return nodes[key] if homes.get(key) is inference else Node(LinkRef(inference.id, key), key)

    def latest_first(target: str) -> list[Inference]:
        aimed = case.reasons.get(target, [])
        if len(aimed) < 2:
            return aimed[:]
        return sorted(aimed, key=lambda i: min(rank[link.premise] for link in i.links))[::-1]

    for key in case.reasons.keys() & nodes.keys():
        waiting = latest_first(key)
        while waiting:
            inference = waiting.pop()
            premises = sorted(inference.premises, key=rank.__getitem__)
            nodes[key].branches.append(Branch(inference, [premise_node(p, inference) for p in premises]))
            waiting += latest_first(inference.id)

    return [node for key, node in nodes.items() if key not in homes]


def add_missing_premises(whole: Case, trees: list[Node]) -> None:
    """Add a node to the trees for each premise that a scheme calls for and the map lacks.

    `whole` is the unfiltered case, so that a premise which is merely hidden does not count as missing.
    """
    if whole.schemes:
        for branch in [branch for tree in trees for node in tree.walk() for branch in node.branches]:
            key = branch.inference.id
            lacking = missing_premises(whole, whole.inferences.get(key, branch.inference))
            branch.premises += (Node(key, "", missing=missing) for missing in lacking)


def _homes(case: Case) -> dict[str, Inference]:
    """The inference that each premise is drawn beside. A cycle is opened at its last statement."""
    homes = {key: main_use(uses) for key, uses in case.uses.items()}
    settled: set[str] = set()
    for key in list(homes):
        path: dict[str, int] = {}
        while key in homes and key not in settled and key not in path:
            path[key] = len(path)
            key = case.conclusion_of(homes[key]).id
        if key in path:
            del homes[max(list(path)[path[key] :], key=case.reading_order.__getitem__)]
        settled.update(path)
    return homes
