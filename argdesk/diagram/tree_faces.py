"""The words on the cards of the indented tree, as a lawyer would put them."""

from argdesk.diagram.drawing import Chip, Does, Face, Form, Wide
from argdesk.diagram.folding import Level, Row
from argdesk.domain.argument import Relation, Role, Speaker, State, Statement
from argdesk.domain.case import Case
from argdesk.domain.document import Stance
from argdesk.domain.edits.roles import PARTIES
from argdesk.domain.edits.schemes import ARGUMENT_HERE
from argdesk.domain.naming import party_name, pin_cite, quotation, stance_of

_NOUNS = {
    Role.OUTCOME: "result",
    Role.HOLDING: "holding",
    Role.REASON: "reason",
    Role.CONTENTION: "rejected argument",
    Role.DETAIL: "more step",
}
_SEPARATE = {Stance.DISSENTING: "Dissent", Stance.CONCURRING: "Concurring"}
FULL_LINES = 8


def hidden_words(row: Row) -> str:
    return " · ".join(f"{count} {_NOUNS[role]}{'s' * (count != 1)}" for role, count in row.hidden)


def wide_face(case: Case, row: Row, width: float, brief_lines: int, base: Level) -> Face:
    """A holding whose reasons are folded away keeps to `brief_lines`. `base` is the level of the depth."""
    statement = case.statements[row.statement]
    suggested, ruling = statement.state is State.SUGGESTED, statement.role.is_ruling
    shows_reasons = any(not case.statements[child.statement].role.is_ruling for child in row.children)
    chips = []
    if row.answered and row.link and row.parent and row.link.premise != row.parent.statement:
        cite = pin_cite(case, case.statements[row.link.premise])
        chips.append(Chip(Does.SELECT, f"answered at {cite}" if cite else "see the answer", row.link.premise))
    if row.hidden:
        chips.append(Chip(Does.UNFOLD, hidden_words(row)))
    if shows_reasons and (ruling or not row.parent or row.level > max(base, row.parent.level)):
        chips.append(Chip(Does.FOLD))
    marks = [_voice(case, row), ", ".join(statement.owners)]
    marks += ["unstated"] * statement.unstated + ["reworded"] * bool(statement.wording)
    marks += ["repeated"] if row.is_repeat else ["suggested"] * (suggested and (ruling or not row.parent))
    footer = ["An argument, not yet analysed"] * (statement.kind == ARGUMENT_HERE)
    footer += [f"Evaluation: {statement.belief}"] * bool(statement.belief)
    most_lines = 1 if row.is_repeat else brief_lines if ruling and not shows_reasons else FULL_LINES
    return Face(
        heading="\n".join(filter(None, marks)),
        cite=pin_cite(case, statement),
        body=statement.wording or quotation(case, statement),
        speaker=statement.speaker,
        form=Form.REPEAT if row.is_repeat else Form.UNSTATED if statement.unstated else Form.QUOTED,
        conclusion=ruling or (not row.parent and bool(row.children or row.hidden)),
        suggested=suggested,
        footer=" · ".join(footer),
        width=width,
        wide=Wide(label_of_row(case, row), statement.role, most_lines, tuple(chips)),
    )


def label_of_row(case: Case, row: Row) -> str:
    statement = case.statements[row.statement]
    if row.answered:
        return "Rejected"
    if row.link and row.parent:
        inference = case.inferences[row.link.inference]
        if inference.target in case.inferences:
            return "Undercuts" if inference.relation is Relation.ATTACK else "Backing"
        if inference.relation is Relation.ATTACK:
            above = row.parent.link and case.inferences[row.parent.link.inference].relation
            answers = above is Relation.ATTACK or case.statements[inference.target].role is Role.CONTENTION
            return "Answer" if answers else "Objection"
        if not statement.role.is_ruling:
            first = next(one for one in row.parent.children if one.link and one.link.inference == inference.id) if inference.links[1:] else row
            return "Because" if first is row else "And"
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


def _voice(case: Case, row: Row) -> str:
    """The speaker's name, where it is not the one that a reader would take for granted."""
    statement = case.statements[row.statement]
    above = case.statements[row.parent.statement] if row.parent else None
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
