"""Type statements on the map, as in an outliner."""

from dataclasses import replace

from argdesk.domain.argument import Point, Relation, Speaker
from argdesk.domain.naming import quotation
from argdesk.ui.session import Session
from argdesk.workspace.writing import Draft, beneath, beside


def is_own(session: Session) -> bool:
    """Whether the one thing selected is a statement that the analyst typed."""
    statement = session.statement
    return statement is not None and statement.speaker is Speaker.ANALYST and not statement.anchor


def target(session: Session) -> str:
    """The one statement or inference that is selected."""
    return pick if len(session.selection) == 1 and isinstance(pick := session.selection[0], str) else ""


def reword(session: Session) -> None:
    if statement := session.statement:
        words = statement.wording or quotation(session.case, statement)
        session.begin_draft(Draft(words, rewords=statement.id))


def add_alone(session: Session, position: Point | None = None) -> None:
    session.begin_draft(Draft(position=position))


def add_reason(session: Session) -> None:
    session.begin_draft(beneath(target(session)))


def add_objection(session: Session) -> None:
    session.begin_draft(beneath(target(session), Relation.ATTACK))


def add_sibling(session: Session, words: str = "") -> None:
    draft = beside(session.view.shape, session.statement.id) if session.statement else Draft()
    session.begin_draft(replace(draft, words=words))


def add_unstated(session: Session) -> None:
    """It joins the selected inference, or supports the selected statement, or stands alone."""
    session.begin_draft(Draft(target=target(session), unstated=True))


def then_sibling(session: Session) -> None:
    """Enter goes on to the next statement, but ends a rewording, an unstated premise or an empty card."""
    goes_on = session.draft and not session.draft.rewords and not session.draft.unstated
    if (key := session.end_draft()) and goes_on:
        session.begin_draft(beside(session.view.shape, key))


def then_beneath(session: Session, relation: Relation) -> None:
    """From an empty card, beneath the statement that it would have followed."""
    draft = session.draft
    if draft and (key := session.end_draft() or draft.after or draft.target):
        session.begin_draft(beneath(key, relation))


def then_further_out(session: Session) -> None:
    """Beside the statement that this one bears on."""
    draft = session.draft
    key = session.end_draft()
    shape, inference = session.view.shape, session.live.inferences.get(draft.target if draft else "")
    parent = shape.parent(key) if key else session.live.conclusion_of(inference).id if inference else None
    parent = parent or (draft.target if draft and not key else "")
    session.begin_draft(beside(shape, parent) if parent in session.live.statements else Draft())
