"""The words on the cards of the indented tree, as a lawyer would put them."""

from collections.abc import Iterator
from typing import NamedTuple

from argdesk.diagram.drawing import Chip, Does, Face, Form, Wide
from argdesk.diagram.folding import Hidden, Row, Rows
from argdesk.domain.argument import Relation, Role, Speaker, State, Statement
from argdesk.domain.case import Case
from argdesk.domain.document import Stance
from argdesk.domain.edits.roles import PARTIES
from argdesk.domain.edits.schemes import ARGUMENT_HERE
from argdesk.domain.naming import party_name, pin_cite, quotation, stance_of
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


def hidden_words(hidden: Hidden) -> str:
    return " · ".join(f"{count} {_NOUNS[role]}{'s' * (count != 1)}" for role, count in hidden)


class Look(NamedTuple):
    """All that a card's face depends on but the sources, so that a face can be kept while it stays equal."""

    statement: Statement
    above: Statement | None
    label: str
    is_repeat: bool
    hidden: Hidden
    shows_reasons: bool
    can_fold: bool
    answer: Statement | None
    """The sentence that answers a contention, when that is not the holding above it."""


def look_of(rows: Rows, row: Row) -> Look:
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
    return Look(
        statement,
        statements[parent.statement] if parent else None,
        role_word(rows.case, row),
        row.ref != row.statement,
        row.hidden,
        shows_reasons,
        can_fold,
        statements[elsewhere.premise] if elsewhere else None,
    )


def wide_face(case: Case, look: Look, brief_lines: int) -> Face:
    """A holding whose reasons are folded away keeps to `brief_lines`."""
    statement = look.statement
    suggested, ruling = statement.state is State.SUGGESTED, statement.role.is_ruling
    marks = [_voice(case, statement, look.above), ", ".join(statement.owners)]
    marks += ["unstated"] * statement.unstated + ["reworded"] * bool(statement.wording)
    marks += ["repeated"] if look.is_repeat else ["suggested"] * (suggested and (ruling or not look.above))
    footer = ["An argument, not yet analysed"] * (statement.kind == ARGUMENT_HERE)
    footer += [f"Evaluation: {statement.belief}"] * bool(statement.belief)
    most_lines = 1 if look.is_repeat else brief_lines if ruling and not look.shows_reasons else FULL_LINES
    return Face(
        heading="\n".join(filter(None, marks)),
        cite=_short_cite(case, statement),
        body=statement.wording or quotation(case, statement),
        speaker=statement.speaker,
        form=Form.REPEAT if look.is_repeat else Form.UNSTATED if statement.unstated else Form.QUOTED,
        conclusion=ruling or look.label == "Conclusion",
        suggested=suggested,
        footer=" · ".join(footer),
        wide=Wide(look.label, statement.role, most_lines, tuple(_chips(case, look))),
    )


def as_draft(face: Face, words: str) -> Face:
    """With room for all that is being typed."""
    wide = face.wide._replace(most_lines=_DRAFT_LINES, chips=()) if face.wide else None
    return face._replace(body=f"{words} —", wide=wide)


def as_continued(face: Face) -> Face:
    """The short form of a card whose branch goes on further down."""
    wide = face.wide._replace(most_lines=1, chips=()) if face.wide else None
    return face._replace(heading="see below", form=Form.REPEAT, footer="", why="", wide=wide)


def _short_cite(case: Case, statement: Statement) -> str:
    """On every card, "slip op." would only take room from the words."""
    return statement.pin_cite or pin_cite(case, statement).replace("slip op. ", "")


def _chips(case: Case, look: Look) -> Iterator[Chip]:
    if look.answer:
        cite = _short_cite(case, look.answer).removeprefix("at ")
        yield Chip(Does.SELECT, f"answered at {cite}" if cite else "see the answer", look.answer.id)
    if look.statement.speaker is Speaker.SEPARATE_OPINION and not look.is_repeat:
        for reference in cross_references(case, look.statement.id)[:2]:
            yield Chip(Does.FOLLOW, f"link to paragraph {reference.number}", reference.number)
    if look.hidden:
        words = hidden_words(look.hidden)
        is_partly_shown = look.shows_reasons and look.hidden[0][0] is Role.REASON
        yield Chip(Does.UNFOLD, words.replace(" ", " more ", 1) if is_partly_shown else words)
    if look.can_fold:
        yield Chip(Does.FOLD)


def role_word(case: Case, row: Row) -> str:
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
    """Only the court holds anything."""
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


def _voice(case: Case, statement: Statement, above: Statement | None) -> str:
    """The speaker's name, where it is not the one that a reader would take for granted."""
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
