"""The words on the cards of the indented tree, as a lawyer would put them."""

from collections.abc import Iterator
from typing import NamedTuple

from argdesk.diagram.card_content import footer_notes
from argdesk.diagram.drawing import CardContent, CardForm, Chip, ChipAction, TreeCardParts
from argdesk.diagram.visible_rows import HiddenCounts, Row, VisibleRows
from argdesk.domain.argument import PARTIES, Relation, Role, Speaker, State, Statement
from argdesk.domain.case import Case
from argdesk.domain.display_names import counted, party_name, pin_cite, quotation, stance_of
from argdesk.domain.document import Stance
from argdesk.reasoning.cross_references import cross_references

_NOUNS = {
    Role.OUTCOME: "result",
    Role.HOLDING: "holding",
    Role.REASON: "reason",
    Role.CONTENTION: "rejected argument",
    Role.DETAIL: "more step",
}
_SEPARATE = {Stance.DISSENTING: "Dissent", Stance.CONCURRING: "Concurring"}
FULL_LINES, _DRAFT_LINES = 8, 30
REJECTED = "Rejected"


def describe_hidden(hidden: HiddenCounts) -> str:
    """What is folded away, in words: "2 reasons · 1 rejected argument"."""
    return " · ".join(counted(count, _NOUNS[role]) for role, count in hidden)


class TreeCardState(NamedTuple):
    """All that a card's content depends on but the source texts, for use as a cache key."""

    statement: Statement
    above: Statement | None
    label: str
    is_repeat: bool
    hidden: HiddenCounts
    shows_reasons: bool
    can_fold: bool
    answer: Statement | None
    """The sentence that answers a contention, when that is not the holding above it."""


def tree_card_state(rows: VisibleRows, row: Row) -> TreeCardState:
    statements, parent = rows.case.statements, row.parent
    statement = statements[row.statement]
    shows_reasons = bool(row.children) and any(
        not statements[c.statement].role.is_ruling for c in row.children
    )
    can_fold = shows_reasons and (
        statement.role.is_ruling or not parent or row.level > max(rows.base, parent.level)
    )
    elsewhere = (
        row.link if row.answered and parent and row.link and row.link.premise != parent.statement else None
    )
    return TreeCardState(
        statement,
        statements[parent.statement] if parent else None,
        role_label(rows.case, row),
        row.ref != row.statement,
        row.hidden,
        shows_reasons,
        can_fold,
        statements[elsewhere.premise] if elsewhere else None,
    )


def tree_card_content(case: Case, state: TreeCardState, brief_lines: int) -> CardContent:
    """The label, words, pin-cite and chips of a card in the indented tree.

    A holding whose reasons are folded away is limited to `brief_lines` lines.
    """
    statement = state.statement
    suggested, ruling = statement.state is State.SUGGESTED, statement.role.is_ruling
    marks = [_speaker_to_show(case, statement, state.above), ", ".join(statement.owners)]
    if statement.unstated:
        marks.append("unstated")
    if statement.wording:
        marks.append("reworded")
    if state.is_repeat:
        marks.append("repeated")
    elif suggested and (ruling or not state.above):
        marks.append("suggested")
    most_lines = 1 if state.is_repeat else brief_lines if ruling and not state.shows_reasons else FULL_LINES
    return CardContent(
        heading="\n".join(filter(None, marks)),
        cite=_short_cite(case, statement),
        body=statement.wording or quotation(case, statement),
        speaker=statement.speaker,
        form=CardForm.REPEAT
        if state.is_repeat
        else CardForm.UNSTATED
        if statement.unstated
        else CardForm.QUOTED,
        conclusion=ruling or state.label == "Conclusion",
        suggested=suggested,
        footer=" · ".join(footer_notes(statement)),
        tree_parts=TreeCardParts(state.label, statement.role, most_lines, tuple(_chips(case, state))),
    )


def as_draft(content: CardContent, words: str) -> CardContent:
    """The card of a statement that is being typed, with room for all of `words`."""
    tree_parts = (
        content.tree_parts._replace(most_lines=_DRAFT_LINES, chips=()) if content.tree_parts else None
    )
    return content._replace(body=f"{words} —", tree_parts=tree_parts)


def as_continued(content: CardContent) -> CardContent:
    """The short form of a card whose branch goes on further down."""
    tree_parts = content.tree_parts._replace(most_lines=1, chips=()) if content.tree_parts else None
    return content._replace(
        heading="see below", form=CardForm.REPEAT, footer="", verdict_text="", tree_parts=tree_parts
    )


def _short_cite(case: Case, statement: Statement) -> str:
    """The pin-cite without "slip op.", which on every card would only take room from the words."""
    return statement.pin_cite or pin_cite(case, statement).replace("slip op. ", "")


def _chips(case: Case, state: TreeCardState) -> Iterator[Chip]:
    if state.answer:
        cite = _short_cite(case, state.answer).removeprefix("at ")
        yield Chip(ChipAction.SELECT, f"answered at {cite}" if cite else "see the answer", state.answer.id)
    if state.statement.speaker is Speaker.SEPARATE_OPINION and not state.is_repeat:
        for reference in cross_references(case, state.statement.id)[:2]:
            yield Chip(ChipAction.FOLLOW, f"link to paragraph {reference.number}", reference.number)
    if state.hidden:
        words = describe_hidden(state.hidden)
        is_partly_shown = state.shows_reasons and state.hidden[0][0] is Role.REASON
        yield Chip(ChipAction.UNFOLD, words.replace(" ", " more ", 1) if is_partly_shown else words)
    if state.can_fold:
        yield Chip(ChipAction.FOLD)


def role_label(case: Case, row: Row) -> str:
    """The word that says what a row does in the argument: "Held", "Because", "Objection"…"""
    statement = case.statements[row.statement]
    if row.answered:
        return REJECTED
    if row.link and row.parent:
        inference = case.inferences[row.link.inference]
        if inference.target in case.inferences:
            return "Undercuts" if inference.relation is Relation.ATTACK else "Backing"
        if inference.relation is Relation.ATTACK:
            above = row.parent.link and case.inferences[row.parent.link.inference].relation
            answers = above is Relation.ATTACK or case.statements[inference.target].role is Role.CONTENTION
            return "Answer" if answers else "Objection"
        if not statement.role.is_ruling:
            return "And" if row.follows else "Because"
    if statement.role.is_ruling:
        return _ruling_label(case, statement)
    if statement.role is Role.CONTENTION:
        return "Argued"
    return "Conclusion" if row.children or row.hidden else "Point"


def _ruling_label(case: Case, statement: Statement) -> str:
    """The label of a result or holding, by speaker: only the court's is "Held" or "Result"."""
    outcome = statement.role is Role.OUTCOME
    if statement.speaker is Speaker.SEPARATE_OPINION:
        return _SEPARATE.get(stance_of(case, statement), "Separately") if outcome else "Would hold"
    if statement.speaker in PARTIES:
        return "Seeks" if outcome else "Submits"
    if statement.speaker is Speaker.EARLIER_BODY:
        return "Below"
    if statement.speaker is Speaker.ANALYST:
        return "Conclusion" if outcome else "Claim"
    return "Result" if outcome else "Held"


def _speaker_to_show(case: Case, statement: Statement, above: Statement | None) -> str:
    """The speaker's name, or nothing where a reader would take the speaker for granted."""
    if above and (above.speaker, above.speaker_name) == (statement.speaker, statement.speaker_name):
        return ""
    if statement.speaker is Speaker.ANALYST:
        return "your own" if case.documents else ""
    if statement.speaker is Speaker.UNATTRIBUTED and not statement.anchor:
        return statement.speaker_name
    if not above and statement.speaker is Speaker.SEPARATE_OPINION:
        return ""  # its caption names the judge
    if statement.speaker is Speaker.COURT and (not above or above.speaker is Speaker.ANALYST):
        return "" if statement.role.is_ruling else party_name(case, Speaker.COURT, statement.anchor)
    name = statement.speaker_name or party_name(case, statement.speaker, statement.anchor)
    return name.removeprefix("the ")
