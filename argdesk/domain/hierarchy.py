"""A map arranged as trees: the one statement that each other stands beneath, and the order of siblings."""

import math
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from argdesk.domain.argument import Inference, LinkRef, Relation, Role, Speaker
from argdesk.domain.case import Case

_ROLE_ORDER = {role: place for place, role in enumerate(Role)}


class Placement(NamedTuple):
    """Where a statement stands in the hierarchy: beneath which parent, and by which link."""

    parent: str
    link: LinkRef
    answered: bool = False
    """It is a losing argument, so the link runs to it from the court's answer, and not from it."""


def main_use(uses: list[Inference]) -> Inference:
    """Of the inferences that a premise serves, the first that it supports, or else the first."""
    return next((use for use in uses if use.relation is Relation.SUPPORT), uses[0]) if uses[1:] else uses[0]


class Hierarchy:
    """The parent and children of each statement, in a case that holds nothing rejected."""

    def __init__(self, case: Case) -> None:
        self.case = case
        self.placements = _placements(case)

    @cached_property
    def children(self) -> dict[str, list[str]]:
        """The children of each statement that has any, unsorted; `beneath` sorts them."""
        children: dict[str, list[str]] = {}
        for key, placement in self.placements.items():
            children.setdefault(placement.parent, []).append(key)
        return children

    @cached_property
    def roots(self) -> list[str]:
        """The statements with no parent.

        Source by source: the court's outcomes, its other trees, separate opinions, and then details.
        """

        def place(key: str) -> tuple[object, ...]:
            statement = self.case.statements[key]
            aside, apart = statement.role is Role.DETAIL, statement.speaker is Speaker.SEPARATE_OPINION
            order, role, rank = self.place(key)
            source = statement.anchor.document if statement.anchor else 0
            return order, source, aside, apart, 0 if apart else role, rank

        return sorted(self.case.statements.keys() - self.placements.keys(), key=place)

    def place(self, key: str) -> tuple[float, int, int]:
        """The sort key among siblings: the analyst's order, then the role, then the order of the text."""
        statement = self.case.statements[key]
        order = math.inf if statement.order is None else statement.order
        role = _ROLE_ORDER[statement.role]
        # A holding's own reasons come before the narrower holdings beneath it.
        if statement.role is Role.HOLDING and (parent := self.parent(key)):
            role = len(Role) if self.case.statements[parent].role is Role.HOLDING else role
        return order, role, self.case.reading_order[key]

    def parent(self, key: str) -> str | None:
        return placement.parent if (placement := self.placements.get(key)) else None

    def beneath(self, parent: str | None) -> list[str]:
        """A statement's children in order; for None, the roots."""
        return sorted(self.children.get(parent, ()), key=self.place) if parent else self.roots

    def above(self, key: str) -> Iterator[str]:
        """A statement's ancestors, from its parent to its root."""
        while placement := self.placements.get(key):
            key = placement.parent
            yield key

    def branch(self, key: str) -> Iterator[str]:
        """The statement and all beneath it."""
        waiting = [key]
        while waiting:
            yield (key := waiting.pop())
            waiting += self.children.get(key, ())

    def ruling_over(self, key: str) -> str | None:
        """The nearest holding or outcome, which may be the statement itself."""
        if self.case.statements[key].role.is_ruling:
            return key
        return next((one for one in self.above(key) if self.case.statements[one].role.is_ruling), None)


def _placements(case: Case) -> dict[str, Placement]:
    answers = _answers(case)
    answering = {inference.id for inference in answers.values()}
    placements: dict[str, Placement] = {}
    for key, uses in case.uses.items():
        if case.statements[key].role is Role.OUTCOME:
            # An outcome heads its own tree, even when it contradicts another.
            uses = [use for use in uses if use.relation is Relation.SUPPORT]
        if others := [use for use in uses if use.id not in answering] if answering else uses:
            use = main_use(others)
            placements[key] = Placement(case.conclusion_of(use).id, LinkRef(use.id, key))
    for key, inference in answers.items():
        answer = inference.links[0].premise
        placements[key] = Placement(answer, LinkRef(inference.id, answer), answered=True)
    _break_cycles(case, placements)
    for key in answers.keys() & placements.keys():
        if case.statements[key].role is Role.CONTENTION:
            parent = placements[key].parent
            while not case.statements[parent].role.is_ruling and parent in placements:
                parent = placements[parent].parent
            placements[key] = placements[key]._replace(parent=parent)
    return placements


def _answers(case: Case) -> dict[str, Inference]:
    """For each losing argument that supports nothing, the attack that it is drawn at."""
    answers: dict[str, Inference] = {}
    for inference in case.inferences.values():
        if inference.relation is Relation.SUPPORT or inference.target in case.uses:
            continue
        target, answer = case.statements.get(inference.target), case.statements[inference.links[0].premise]
        if not target or target.role not in (Role.CONTENTION, Role.DETAIL):
            continue
        stands_elsewhere = (
            answer.role.is_ruling or main_use(case.uses[answer.id]).relation is Relation.SUPPORT
        )
        if stands_elsewhere and len(inference.links) == 1 and inference.id not in case.reasons:
            rival = answers.get(target.id)
            if not rival or _ROLE_ORDER[answer.role] < _ROLE_ORDER[case.statements[rival.premises[0]].role]:
                answers[target.id] = inference
    return answers


def _break_cycles(case: Case, placements: dict[str, Placement]) -> None:
    """Break each cycle of parents by making a root of its most important statement, or else its last."""
    settled: set[str] = set()
    for key in list(placements):
        path: dict[str, int] = {}
        while key in placements and key not in settled and key not in path:
            path[key] = len(path)
            key = placements[key].parent
        if key in path:
            cycle = list(path)[path[key] :]
            del placements[
                min(cycle, key=lambda k: (_ROLE_ORDER[case.statements[k].role], -case.reading_order[k]))
            ]
        settled.update(path)
