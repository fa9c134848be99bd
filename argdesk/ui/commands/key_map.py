"""Commands that change the key map: a statement's role, its sentence, its reasons and its order."""

from collections.abc import Callable

from argdesk.domain.argument import Anchor, Depth, Relation, Role, Speaker, Statement
from argdesk.domain.case import Case
from argdesk.domain.display_names import ROLE_NAMES, pin_cite, speaker_label, stance_of
from argdesk.domain.document import Stance
from argdesk.domain.edits import roles
from argdesk.domain.edits.links import connect
from argdesk.domain.edits.statements import update_statements
from argdesk.reasoning.cross_references import CrossReference
from argdesk.ui.commands import review
from argdesk.ui.state.editor import Pane
from argdesk.ui.state.session import SentenceChoices, Session
from argdesk.workspace.drag_and_drop import plan_drop


def set_role(session: Session, role: Role) -> None:
    _change_roles(session, lambda _case, _statement: role)


def promote(session: Session) -> None:
    _change_roles(session, roles.promoted)


def demote(session: Session) -> None:
    _change_roles(session, lambda _, statement: roles.demoted(statement))


def can_demote(session: Session) -> bool:
    return any(statement.role is not Role.DETAIL for statement in session.selected_statements)


def is_reported(case: Case, statement: Statement) -> bool:
    """Whether the statement gives a party's or an earlier body's view, and not the court's own."""
    return roles.is_submission(case, statement) or statement.speaker is Speaker.EARLIER_BODY


def statement_to_replace(session: Session) -> Statement | None:
    """The first thing selected, if it is a quotation and at most one other sentence is selected."""
    first = next(iter(session.selected_statements), None)
    alone = len(session.selected_premises) == len(session.selection) <= 2
    return first if first and first.anchor and alone and first.id == session.selection[0] else None


def offer_other_sentences(session: Session) -> None:
    """List sentences that could replace the selected card's. If a second is selected, use that one."""
    if not (statement := statement_to_replace(session)):
        return
    if session.selection[1:]:
        replace_sentence(session, statement.id, session.selected_premises[-1])
        return
    title = f"Another sentence for this {ROLE_NAMES[statement.role].lower()}"
    found = session.suggester.other_sentences(statement.id)
    _offer(
        session,
        SentenceChoices(statement.id, title, found, lambda at: replace_sentence(session, statement.id, at)),
    )


def replace_sentence(session: Session, key: str, sentence: str | Anchor) -> None:
    """Put `sentence` in the place of the statement `key`, with its role and links."""
    case, (other,) = session.suggester.mark_passages(session.case, [sentence])
    if other != key:
        if key in session.map_filter.folds:
            session.set_filter(folds={**session.map_filter.folds, other: session.map_filter.folds[key]})
        session.edit(
            "replace sentence", roles.substitute(case, key, other), select=[other], keep_shown=[other]
        )
        session.reveal_selection()


def holding_of_selection(session: Session) -> Statement | None:
    """The ruling that the selected statement comes under, or else that statement; if it is a quotation."""
    key = (
        session.view.hierarchy.ruling_over(session.selected_statement.id)
        if session.selected_statement
        else None
    )
    statement = session.live.statements[key] if key else session.selected_statement
    return statement if statement and statement.anchor else None


def offer_more_reasons(session: Session) -> None:
    """List sentences that could be further reasons for the selected holding."""
    if not (holding := holding_of_selection(session)):
        return

    def add(anchor: Anchor) -> None:
        case, ids = session.suggester.mark_passages(session.case, [anchor])
        home = session.view.hierarchy.placements.get(ids[0])
        case = plan_drop(case, ids, [home.link] if home else [], holding.id).apply(case)
        session.edit("add reason", roles.as_reason(case, ids[0]), select=[holding.id], keep_shown=ids)

    found = session.suggester.other_reasons(holding.id)
    _offer(session, SentenceChoices(holding.id, "Add a reason from the text", found, add))


def follow_reference(session: Session, key: str, reference: CrossReference) -> None:
    """List the sentences of a paragraph that the statement `key` refers to, and link the chosen one."""
    statement, (source, start, end) = session.live.statements[key], reference.paragraph
    mapped = [anchor for one in reference.statements if (anchor := session.live.statements[one].anchor)]
    sentences = (Anchor(source, *span) for span in session.case.documents[source].sentences_in(start, end))
    apart = statement.speaker is Speaker.SEPARATE_OPINION
    disputes = apart and stance_of(session.case, statement) is not Stance.CONCURRING

    def link(anchor: Anchor) -> None:
        case, (other,) = session.suggester.mark_passages(session.case, [anchor])
        case = connect(case, [key], other, Relation.ATTACK) if disputes else connect(case, [other], key)
        session.edit("link", case, select=[key], keep_shown=[key, other])

    place = pin_cite(session.case, Statement("", "", reference.paragraph._replace(end=start + 1)))
    title = f"Link it as an objection to a sentence of {place}" if disputes else f"Take a reason from {place}"
    _offer(session, SentenceChoices(key, title, list(dict.fromkeys([*mapped, *sentences])), link))


def move_among_siblings(session: Session, by: int) -> None:
    """Move the selected statement above the visible sibling before it (-1), or below the next (1)."""
    row = session.rows.by_ref.get(session.selected_statement.id) if session.selected_statement else None
    if not row:
        return
    hierarchy = session.view.hierarchy
    siblings = hierarchy.beneath(hierarchy.parent(row.statement))
    shown = [key for key in siblings if key in session.rows.by_ref]
    if 0 <= (to := shown.index(row.statement) + by) < len(shown):
        before = shown[to] if by < 0 else next(iter(siblings[siblings.index(shown[to]) + 1 :]), None)
        session.edit("reorder", roles.reorder(session.case, [row.statement], siblings, before))
        session.reveal_selection()


def _offer(session: Session, choices: SentenceChoices) -> None:
    if choices.sentences:
        session.unfold_to([choices.card])
        session.offer_sentences(choices)
    elif session.suggester.runner.busy:
        session.show_status("The text is still being read")
    else:
        session.show_status("No other sentence is likely. Drag one from the text.")


def _change_roles(session: Session, role_for: Callable[[Case, Statement], Role]) -> None:
    """Give each thing selected the role that `role_for` returns. A passage starts as detail."""
    case, ids = session.suggester.mark_passages(session.case, session.selected_premises)
    case = update_statements(
        case, (key for key in ids if key not in session.live.statements), role=Role.DETAIL
    )
    for key in ids:
        likely = (one for one, _ in session.suggester.likely_conclusions(case, key))
        case = roles.set_role(case, key, role_for(case, case.statements[key]), list(likely))
    role = case.statements[ids[0]].role
    keys = [key for key in ids if case.statements[key].role is not Role.DETAIL]
    label, from_text = f"make it {_with_article(role)}", any(key not in session.rows.by_ref for key in ids)
    if not keys and not from_text and session.map_filter.depth is not Depth.ALL:
        review.edit_and_advance(session, label, case, ids)
        session.show_status("Now detail, and folded away")
    else:
        if not session.map_filter.folds.keys().isdisjoint(ids):
            session.set_filter(
                folds={key: level for key, level in session.map_filter.folds.items() if key not in ids}
            )
        session.edit(label, case, select=ids, keep_shown=keys)
        session.show_status(f"Now {_with_article(role)}")
        _warn_of_speaker(session, ids[0])
        session.reveal_selection(Pane.READER if from_text else None)


def _warn_of_speaker(session: Session, key: str) -> None:
    """Point out a ruling whose speaker is a party or a lower court, since that is probably a mistake."""
    statement = session.case.statements[key]
    if statement.role.is_ruling and is_reported(session.case, statement):
        whose = speaker_label(session.case, statement)
        session.show_status(f"Its speaker is still “{whose}”. Details (F8) changes that.")


def _with_article(role: Role) -> str:
    return {Role.OUTCOME: "the result", Role.DETAIL: "detail"}.get(role, f"a {ROLE_NAMES[role].lower()}")
