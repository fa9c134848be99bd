"""Commands for typing statements on the map, as in an outliner. Each begins or ends a draft."""

from dataclasses import replace

from argdesk.domain.argument import Point, Relation, Speaker
from argdesk.domain.display_names import quotation
from argdesk.ui.state.session import Session
from argdesk.workspace.statement_draft import StatementDraft, draft_beneath, draft_beside


def is_own_statement(session: Session) -> bool:
    """Whether the one thing selected is a statement that the user typed."""
    statement = session.selected_statement
    return statement is not None and statement.speaker is Speaker.ANALYST and not statement.anchor


def selected_target(session: Session) -> str:
    """The id of the one statement or inference that is selected, or ""."""
    return pick if len(session.selection) == 1 and isinstance(pick := session.selection[0], str) else ""


def reword(session: Session) -> None:
    if statement := session.selected_statement:
        words = statement.wording or quotation(session.case, statement)
        session.begin_draft(StatementDraft(words, rewords=statement.id))


def add_unlinked(session: Session, position: Point | None = None) -> None:
    """Begin a statement that is linked to nothing."""
    session.begin_draft(StatementDraft(position=position))


def add_reason(session: Session) -> None:
    session.begin_draft(draft_beneath(selected_target(session)))


def add_objection(session: Session) -> None:
    session.begin_draft(draft_beneath(selected_target(session), Relation.ATTACK))


def add_sibling(session: Session, words: str = "") -> None:
    """Begin a statement beside the selected one, starting with `words`."""
    draft = (
        draft_beside(session.view.hierarchy, session.selected_statement.id)
        if session.selected_statement
        else StatementDraft()
    )
    session.begin_draft(replace(draft, words=words))


def add_unstated(session: Session) -> None:
    """Begin an unstated premise of the selected inference or statement, or of nothing."""
    session.begin_draft(StatementDraft(target=selected_target(session), unstated=True))


def continue_beside(session: Session) -> None:
    """End the draft and begin the next beside it, unless it was empty, a rewording or an unstated premise."""
    goes_on = session.draft and not session.draft.rewords and not session.draft.unstated
    if (key := session.end_draft()) and goes_on:
        session.begin_draft(draft_beside(session.view.hierarchy, key))


def continue_beneath(session: Session, relation: Relation) -> None:
    """End the draft, and begin a reason or objection for it; if it was empty, for the one before it."""
    draft = session.draft
    if draft and (key := session.end_draft() or draft.after or draft.target):
        session.begin_draft(draft_beneath(key, relation))


def continue_one_level_out(session: Session) -> None:
    """End the draft, and begin one beside the statement that it bears on."""
    draft = session.draft
    key = session.end_draft()
    hierarchy, inference = session.view.hierarchy, session.live.inferences.get(draft.target if draft else "")
    parent = hierarchy.parent(key) if key else session.live.conclusion_of(inference).id if inference else None
    parent = parent or (draft.target if draft and not key else "")
    session.begin_draft(
        draft_beside(hierarchy, parent) if parent in session.live.statements else StatementDraft()
    )
