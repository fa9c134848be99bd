"""How far two maps of one text agree."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from argdesk.domain.argument import Relation
from argdesk.domain.case import Case
from argdesk.reasoning.differences import Comparison


class Measure(NamedTuple):
    name: str
    meaning: str


MEASURES = {
    "statements": Measure("Statements", "Of the statements in both maps, the share that the other has too."),
    "support": Measure("Support links", "The same, for links from a premise to what it supports."),
    "attacks": Measure("Attacks", "The same, for attacks and undercuts."),
    "speakers": Measure("Speakers", "Of the shared statements, those given the same speaker."),
    "kappa": Measure("Beyond chance", "Cohen’s kappa on which sentences are marked: 0 is chance, 1 is full."),
}


def figure_text(key: str, value: float | None) -> str:
    return "–" if value is None else f"{value:.2f}" if key == "kappa" else f"{value:.0%}"


def agreement(comparison: Comparison) -> dict[str, float | None]:
    """By the keys of `MEASURES`; None where neither map has anything to measure."""
    mine, theirs = comparison.mine, comparison.theirs
    own_names: Mapping[str, object] = {key: key for key in mine.statements}
    names = {key: comparison.pairs.get(key, (key,)) for key in theirs.statements}
    figures = {"statements": _f1(set(own_names.values()), set(names.values()))}
    for key, relation in (("support", Relation.SUPPORT), ("attacks", Relation.ATTACK)):
        figures[key] = _f1(_links(mine, own_names, relation), _links(theirs, names, relation))
    same = [
        mine.statements[comparison.pairs[key]].speaker is other.speaker
        for key, other in theirs.statements.items()
        if key in comparison.pairs
    ]
    return figures | {"speakers": sum(same) / len(same) if same else None, "kappa": _kappa(mine, theirs)}


def _f1(one: set[object], other: set[object]) -> float | None:
    return 2 * len(one & other) / (len(one) + len(other)) if one or other else None


def _links(case: Case, names: Mapping[str, object], relation: Relation) -> set[object]:
    return {
        (names[key], names[case.conclusion_of(one).id], one.target in case.inferences)
        for one in case.inferences.values()
        if one.relation is relation
        for key in one.premises
    }


def _marked(case: Case) -> Collection[object]:
    anchors = filter(None, (statement.anchor for statement in case.statements.values()))
    return {(d, span) for d, start, end in anchors for span in case.documents[d].sentences_in(start, end)}


def _kappa(mine: Case, theirs: Case) -> float | None:
    total, own, other = (
        sum(len(d.sentences) for d in mine.documents),
        set(_marked(mine)),
        set(_marked(theirs)),
    )
    by_chance = len(own) * (total - len(other)) + len(other) * (total - len(own))
    return 1 - total * len(own ^ other) / by_chance if by_chance and own and other else None
