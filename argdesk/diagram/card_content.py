"""The words on the cards and junctions of box-and-arrow diagrams, charts and figures."""

from dataclasses import dataclass

from argdesk.diagram.argument_trees import Node
from argdesk.diagram.drawing import CardContent, CardForm
from argdesk.domain.argument import Inference, Relation, Speaker, State, Statement
from argdesk.domain.case import Case
from argdesk.domain.display_names import CiteStyle, pin_cite, quotation, speaker_label
from argdesk.reasoning.scheme_slots import MissingPremise


@dataclass(frozen=True)
class Phrasing:
    """How cards quote and cite their statements."""

    cite_style: CiteStyle | None = None
    """None cites each source as its court does."""
    use_wording: bool = True
    """Show the analyst's wording, where there is one, in place of the quotation."""


def missing_premise_content(missing: MissingPremise) -> CardContent:
    return CardContent("Missing premise", "", missing.words, form=CardForm.MISSING)


def card_content(case: Case, node: Node, phrasing: Phrasing) -> CardContent:
    """The heading, pin-cite, words and footer of a node's card."""
    if node.missing:
        return missing_premise_content(node.missing)
    statement = case.statements[node.statement]
    repeat = node.ref != node.statement
    suggested = statement.state is State.SUGGESTED
    reworded = phrasing.use_wording and bool(statement.wording)
    named = statement.speaker is not Speaker.UNATTRIBUTED or statement.speaker_name
    heading = (
        [speaker_label(case, statement)] if named or not (statement.unstated or statement.owners) else []
    )
    if statement.owners:
        heading.append(", ".join(statement.owners))
    if statement.unstated:
        heading.append("unstated" if heading else "Unstated")
    marks = {"suggested": suggested, "reworded": reworded, "repeated": repeat}
    heading += (mark for mark, applies in marks.items() if applies)
    footer = footer_notes(statement)
    if node.hidden:
        footer.append(f"{node.hidden} folded away")
    return CardContent(
        heading=" · ".join(heading),
        cite=pin_cite(case, statement, phrasing.cite_style),
        body=statement.wording if reworded else quotation(case, statement),
        speaker=statement.speaker,
        form=CardForm.REPEAT if repeat else CardForm.UNSTATED if statement.unstated else CardForm.QUOTED,
        conclusion=bool(node.hidden) or any(b.inference.relation is Relation.SUPPORT for b in node.branches),
        suggested=suggested,
        footer=" · ".join(footer),
    )


def footer_notes(statement: Statement) -> list[str]:
    """The notes at the foot of a statement's card, in any view."""
    notes = []
    if statement.unanalysed:
        notes.append("An argument, not yet analysed")
    if statement.belief:
        notes.append(f"Evaluation: {statement.belief}")
    return notes


def junction_label(case: Case, inference: Inference) -> str:
    """The words on an inference's junction, such as "attacks"; empty for plain support."""
    if inference.relation is Relation.SUPPORT and not (inference.scheme or inference.qualifier):
        return ""
    attack = "undercuts" if inference.target in case.inferences else "attacks"
    words = (attack if inference.relation is Relation.ATTACK else "", inference.scheme, inference.qualifier)
    return " · ".join(filter(None, words))
