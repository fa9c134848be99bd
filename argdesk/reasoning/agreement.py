"""How far two maps of one text agree."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from argdesk.domain.argument import Relation
from argdesk.domain.case import Case
from argdesk.reasoning.differences import Comparison
from argdesk.reasoning.map_similarity import f1, group_f1, project


class Measure(NamedTuple):
    name: str
    meaning: str


MEASURES = {
    "statements": Measure("Statements", "Of the statements in both maps, the share that the other has too."),
    "support": Measure("Support links", "The same, for links from a premise to what it supports."),
    "attacks": Measure("Attacks", "The same, for attacks and undercuts."),
    "speakers": Measure("Speakers", "Of the shared statements, those given the same speaker."),
    "arguments": Measure("Whole arguments", "How closely conclusions, each with its premises, pair off."),
    "kappa": Measure("Beyond chance", "Cohen’s kappa on which sentences are marked: 0 is chance, 1 is full."),
}


def figure_text(key: str, value: float | None) -> str:
    return "–" if value is None else f"{value:.2f}" if key == "kappa" else f"{value:.0%}"


def agreement(comparison: Comparison) -> dict[str, float | None]:
    """The figures for two maps, by the keys of `MEASURES`; None where there is nothing to measure."""
    mine, theirs = comparison.mine, comparison.theirs
    own_names: Mapping[str, Hashable] = {key: key for key in mine.statements}
    names = {key: comparison.pairs.get(key, (key,)) for key in theirs.statements}
    figures = {"statements": _f1(set(own_names.values()), set(names.values()))}
    for key, relation in (("support", Relation.SUPPORT), ("attacks", Relation.ATTACK)):
        figures[key] = _f1(_links(mine, own_names, relation), _links(theirs, names, relation))
    same = [
        mine.statements[comparison.pairs[key]].speaker is other.speaker
        for key, other in theirs.statements.items()
        if key in comparison.pairs
    ]
    return figures | {"speakers": sum(same) / len(same) if same else None} | _by_sentence(mine, theirs)


def _f1(one: set[Hashable], other: set[Hashable]) -> float | None:
    return f1(one, other) if one or other else None


def _links(case: Case, names: Mapping[str, Hashable], relation: Relation) -> set[Hashable]:
    return {
        (names[key], names[case.conclusion_of(one).id], one.target in case.inferences)
        for one in case.inferences.values()
        if one.relation is relation
        for key in one.premises
    }


def _by_sentence(mine: Case, theirs: Case) -> dict[str, float | None]:
    """The "arguments" and "kappa" figures, measured as `argdesk evaluate` measures a model."""
    marked: tuple[set[int], set[int]] = (set(), set())
    groups: tuple[list[set[int]], list[set[int]]] = ([], [])
    total = 0
    for index, document in enumerate(mine.documents):
        for side, case in enumerate((mine, theirs)):
            projection = project(case, document.sentences, index)
            marked[side].update(total + row for row in projection.marked)
            groups[side].extend({total + row for row in group} for group in projection.groups)
        total += len(document.sentences)
    own, other = marked
    if not own or not other:
        return {"arguments": None, "kappa": None}
    by_chance = len(own) * (total - len(other)) + len(other) * (total - len(own))
    return {
        "arguments": group_f1(*groups) if any(groups) else None,
        "kappa": 1 - total * len(own ^ other) / by_chance if by_chance else None,
    }
