"""The words on cards and junctions."""

from dataclasses import dataclass

from argdesk.diagram.argument_trees import Node
from argdesk.diagram.drawing import CardContent, CardForm
from argdesk.domain.argument import Inference, Relation, Speaker, State
from argdesk.domain.case import Case
from argdesk.domain.display_names import CiteStyle, pin_cite, quotation, speaker_label
from argdesk.domain.edits.schemes import ARGUMENT_HERE
from argdesk.reasoning.scheme_slots import MissingPremise


@dataclass(frozen=True)
class Phrasing:
    cite_style: CiteStyle | None = None
    """None for each court's own."""
    use_wording: bool = True
    """Show the analyst's wording, where there is one, in place of the quotation."""


def missing_premise_content(missing: MissingPremise) -> CardContent:
    return CardContent("Missing premise", "", missing.words, form=CardForm.MISSING)


def card_content(case: Case, node: Node, phrasing: Phrasing) -> CardContent:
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
    heading += [", ".join(statement.owners)] * bool(statement.owners)
    heading += ["unstated" if heading else "Unstated"] * statement.unstated
    heading += ["suggested"] * suggested + ["reworded"] * reworded + ["repeated"] * repeat
    footer = ["An argument, not yet analysed"] * (statement.kind == ARGUMENT_HERE)
    footer += [f"Evaluation: {statement.belief}"] * bool(statement.belief)
    footer += [f"{node.hidden} folded away"] * bool(node.hidden)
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


def junction_label(case: Case, inference: Inference) -> str:
    """Empty for plain support, which is drawn as a dot."""
    if inference.relation is Relation.SUPPORT and not (inference.scheme or inference.qualifier):
        return ""
    attack = "undercuts" if inference.target in case.inferences else "attacks"
    words = (attack * (inference.relation is Relation.ATTACK), inference.scheme, inference.qualifier)
    return " · ".join(filter(None, words))
