"""Arguments in standard form: each conclusion once, with its premises before it and objections after it."""

from collections.abc import Iterator
from typing import NamedTuple

from argdesk.diagram.argument_trees import Node
from argdesk.domain.argument import Inference, Relation, State
from argdesk.export.extract import PARTLY_SHOWN, Extract, StatementEntry
from argdesk.export.figure_set import FigureSet
from argdesk.export.options import ReportSection


class StandardFormArgument(NamedTuple):
    title: str
    lines: list[str]
    """A premise that an earlier argument concluded is named by its number."""


def arguments(figure_set: FigureSet) -> Iterator[StandardFormArgument]:
    """An argument for each conclusion, each before the arguments that rest on it."""
    extract = figure_set.extract
    figures: dict[str, list[str]] = {}
    for figure in figure_set.figures:
        for junction in figure.group.junctions:
            figures.setdefault(junction.ref, []).append(str(figure.number))
    argued: dict[str, int] = {}
    for number, node in enumerate(_premises_first(figure_set.trees), 1):
        inferences = [branch.inference for branch in node.branches]
        supports = [i for i in inferences if i.relation is Relation.SUPPORT and i.target == node.statement]
        lines = [
            line
            for index, inference in enumerate(supports)
            for line in _premises(extract, inference, "Independently" if index else "", argued)
        ]
        entry = extract.entries[node.statement]
        partly = f" {PARTLY_SHOWN}" if node.statement in extract.partial else ""
        qualifiers = dict.fromkeys(inference.qualifier for inference in supports)
        lead = ", ".join(filter(None, ("Therefore", *qualifiers))) if supports else "Contested"
        lines.append(f"{lead}: {_cited(entry, [])}{partly}")
        argued[node.statement] = number
        supporting = {inference.id for inference in supports}
        for inference in (one for one in inferences if one.id not in supporting):
            lines += _premises(extract, inference, _aim(extract, inference), argued)
        shown_in = list(dict.fromkeys(figure for one in inferences for figure in figures[one.id]))
        where = f"Figure{'s' if len(shown_in) > 1 else ''} {', '.join(shown_in)}"
        if ReportSection.FIGURES in extract.options.without:
            where = ""
        side = "for" if len(supports) == len(inferences) else "for and against" if supports else "against"
        schemes = dict.fromkeys(inference.scheme for inference in inferences)
        yield StandardFormArgument(
            "; ".join(filter(None, (f"Argument {number}: {side} {entry.number}", *schemes, where))), lines
        )


def _premises_first(trees: list[Node]) -> Iterator[Node]:
    backward, waiting = [], list(trees)
    while waiting:
        backward.append(node := waiting.pop())
        waiting += node.children
    return (node for node in reversed(backward) if node.branches)


def _premises(extract: Extract, inference: Inference, lead: str, argued: dict[str, int]) -> Iterator[str]:
    """A line for each premise, the first beginning with `lead`. `argued` numbers earlier conclusions."""
    for link in sorted(inference.links, key=lambda link: extract.case.reading_order[link.premise]):
        entry = extract.entries[link.premise]
        remarks = ["suggested link"] if link.state is State.SUGGESTED else []
        if link.premise in argued:
            words = f"{entry.number} ({'; '.join((f'see Argument {argued[link.premise]}', *remarks))})."
        else:
            words = _cited(entry, remarks)
        yield f"{lead}: {words}" if lead else words
        lead = "And" if lead else ""


def _aim(extract: Extract, inference: Inference) -> str:
    side = "For" if inference.relation is Relation.SUPPORT else "Against"
    step = extract.case.inferences.get(inference.target)
    aim = f"{side} the {extract.step(step)}" if step else f"{side} this"
    return ", ".join(filter(None, (aim, inference.qualifier)))


def _cited(entry: StatementEntry, remarks: list[str]) -> str:
    marks = [*entry.marks, "edited"] if entry.edited else entry.marks
    remarks = [entry.number, entry.attribution, *marks, *remarks]
    words = f"{entry.wording} [Reworded from: {entry.quotation}]" if entry.wording else entry.quotation
    return f"{words} ({'; '.join(remarks)})"
