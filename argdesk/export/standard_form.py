"""Each argument as a list of premises and then its conclusion."""

from collections.abc import Iterator
from typing import NamedTuple

from argdesk.diagram.forest import Node
from argdesk.domain.argument import Inference, Relation, State
from argdesk.export.atlas import Atlas
from argdesk.export.extract import PARTLY_SHOWN, Entry, Extract


class Argument(NamedTuple):
    title: str
    lines: list[str]
    """The premises, and last the conclusion."""


def arguments(atlas: Atlas) -> Iterator[Argument]:
    """Each comes before those that rest on it."""
    extract = atlas.extract
    figures: dict[str, list[str]] = {}
    for figure in atlas.figures:
        for junction in figure.group.junctions:
            figures.setdefault(junction.ref, []).append(str(figure.number))
    for number, inference in enumerate(_premises_first(atlas.trees), 1):
        shown_in = figures[inference.id]
        states = {link.premise: link.state for link in inference.links}
        lines = [
            _cited(extract.entries[premise], ["suggested link"] * (states[premise] is State.SUGGESTED))
            for premise in sorted(states, key=extract.case.reading_order.__getitem__)
        ]
        where = f"Figure{'s' * (len(shown_in) > 1)} {', '.join(shown_in)}"
        title = "; ".join(filter(None, (_aim(extract, inference), inference.scheme, where)))
        yield Argument(f"Argument {number}: {title}", [*lines, _conclusion(extract, inference)])


def _premises_first(trees: list[Node]) -> Iterator[Inference]:
    backward, waiting = [], list(trees)
    while waiting:
        backward.append(node := waiting.pop())
        waiting += node.children
    return (branch.inference for node in reversed(backward) for branch in node.branches)


def _aim(extract: Extract, inference: Inference) -> str:
    side = "for" if inference.relation is Relation.SUPPORT else "against"
    number = extract.entries[extract.case.conclusion_of(inference).id].number
    return f"{side} {'' if inference.target in extract.entries else 'a step bearing on '}{number}"


def _conclusion(extract: Extract, inference: Inference) -> str:
    supports = inference.relation is Relation.SUPPORT
    therefore = ", ".join(filter(None, ("Therefore", inference.qualifier)))
    if step := extract.case.inferences.get(inference.target):
        return f"{therefore}, the {extract.step(step)} is {'supported' if supports else 'undercut'}."
    partly = f" {PARTLY_SHOWN}" * (inference.target in extract.partial)
    lead = f"{therefore}:" if supports else f"{therefore}, this is contested:"
    return f"{lead} {_cited(extract.entries[inference.target], [])}{partly}"


def _cited(entry: Entry, remarks: list[str]) -> str:
    remarks = [entry.number, entry.attribution, *entry.marks, *["edited"] * entry.edited, *remarks]
    words = f"{entry.wording} [Reworded from: {entry.quotation}]" if entry.wording else entry.quotation
    return f"{words} ({'; '.join(remarks)})"
