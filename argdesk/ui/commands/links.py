"""Commands that make, change and remove the links between statements, without dragging."""

from collections.abc import Sequence

from argdesk.domain.argument import Anchor, LinkRef, Relation, Role, State
from argdesk.domain.case import Case
from argdesk.domain.edits import links
from argdesk.domain.edits.review import reject
from argdesk.domain.edits.statements import update_statements
from argdesk.domain.filters import without_rejected
from argdesk.text.spans import sentence_parts
from argdesk.ui.commands.key_map import is_reported
from argdesk.ui.state.editor import Pane
from argdesk.ui.state.session import Session
from argdesk.workspace.drag_and_drop import links_left, plan_drop, topmost


def argument_parts(session: Session) -> list[str | Anchor]:
    """The ids of the selected statements, and an anchor for each sentence of the selected passages."""
    parts: list[str | Anchor] = [statement.id for statement in session.selected_statements]
    for document, start, end in session.selected_passages:
        parts += (
            Anchor(document, *span) for span in sentence_parts(session.case.documents[document], start, end)
        )
    return parts


def make_argument(session: Session) -> None:
    """Make one argument of the selection, with its likeliest member as the conclusion."""
    suggester = session.suggester
    case, ids = suggester.mark_passages(session.case, argument_parts(session))
    conclusion = suggester.conclusion_among(case, _conclusion_candidates(case, ids))
    premises = sorted(set(ids) - {conclusion}, key=case.reading_order.__getitem__)
    # The new argument replaces the model's guesses about these premises, and any link among them.
    guesses = [
        LinkRef(use.id, key)
        for key in premises
        for use in session.live.uses.get(key, ())
        if any(link.premise == key and link.state is State.SUGGESTED for link in use.links)
    ]
    case = links.adopt_arguments(reject(case, guesses), [(premises, conclusion)])
    case = update_statements(
        case, (key for key in ids if case.statements[key].role is Role.DETAIL), role=Role.REASON
    )
    session.edit(
        "make an argument", case, select=[_inference_between(case, premises, conclusion)], keep_shown=ids
    )
    session.reveal_selection(Pane.READER)


def _conclusion_candidates(case: Case, ids: Sequence[str]) -> list[str]:
    """Those that could be the conclusion: a holding before a reason, and the court before a party."""

    def weight(key: str) -> tuple[bool, bool, bool]:
        statement = case.statements[key]
        reported = is_reported(case, statement)
        return statement.role is Role.OUTCOME, statement.role is Role.HOLDING, not reported

    most = max(map(weight, ids))
    return [key for key in ids if weight(key) == most]


def attach_to_likely(session: Session, rank: int) -> None:
    """Make the selection support its likeliest conclusion (`rank` 0), or a less likely one."""
    case, ids = session.suggester.mark_passages(session.case, session.selected_premises)
    likely = session.suggester.likely_conclusions(case, ids[0])
    if rank < len(likely):
        _attach(session, case, ids, likely[rank][0], attack=False, keep=False)


def attach(session: Session) -> None:
    """Ask for a statement or an inference, and make the selection support or attack it."""
    from argdesk.ui.dialogs.attach import AttachDialog

    case, ids = session.suggester.mark_passages(session.case, session.selected_premises)
    dialog = AttachDialog(
        session.window,
        session.live,
        ids,
        [key for key, _ in session.suggester.likely_conclusions(case, ids[0])],
    )
    if dialog.exec() and (target := dialog.target()) and session.live.contains(target):
        case, ids = session.suggester.mark_passages(session.case, session.selected_premises)
        _attach(session, case, ids, target, attack=dialog.attack.isChecked(), keep=dialog.keep.isChecked())
    dialog.deleteLater()


def links_of_selection(session: Session) -> list[LinkRef]:
    """Selected links, those of selected inferences, and the one that each selected premise is drawn at."""
    whole = (
        LinkRef(key, premise)
        for key in session.selected_inference_ids
        for premise in session.live.inferences[key].premises
    )
    drawn = links_left(session.rows.hierarchy, [statement.id for statement in session.selected_statements])
    return list(dict.fromkeys([*session.selected_links, *whole, *drawn]))


def _selected_inferences(session: Session) -> list[str]:
    return list(dict.fromkeys(link.inference for link in links_of_selection(session)))


def can_link(session: Session) -> bool:
    inferences = [session.live.inferences[key] for key in _selected_inferences(session)]
    return len(inferences) > 1 and len({(one.target, one.relation) for one in inferences}) == 1


def link(session: Session) -> None:
    """Join the selected premises in one inference, as linked premises."""
    ids = _selected_inferences(session)
    session.edit("link premises", links.link_together(session.case, ids), select=ids[:1])


def can_unlink(session: Session) -> bool:
    return any(len(session.live.inferences[key].links) > 1 for key in _selected_inferences(session))


def unlink(session: Session) -> None:
    """Give each selected premise an inference of its own."""
    session.edit("unlink premises", links.unlink(session.case, links_of_selection(session)))


def can_reverse(session: Session) -> bool:
    chosen = links_of_selection(session)
    return len(chosen) == 1 and session.live.inferences[chosen[0].inference].target in session.live.statements


def reverse(session: Session) -> None:
    chosen = links_of_selection(session)[0]
    session.edit(
        "reverse link",
        links.reverse(session.case, chosen),
        select=[chosen.premise],
        keep_still=chosen.premise,
    )


def switch_relation(session: Session) -> None:
    case = session.case
    for key in _selected_inferences(session):
        supports = case.inferences[key].relation is Relation.SUPPORT
        case = links.set_relation(case, key, Relation.ATTACK if supports else Relation.SUPPORT)
    session.edit("switch support and attack", case)


def detach(session: Session) -> None:
    session.edit("reject link", reject(session.case, links_of_selection(session)))


def regroup(session: Session) -> None:
    """Propose another grouping of the selected statements into arguments, and apply it if agreed."""
    from argdesk.ui.dialogs.regroup import RegroupDialog

    ids = [statement.id for statement in session.selected_statements]
    dialog = RegroupDialog(session.window, session.case, session.suggester.analyses, ids)
    if dialog.exec() and all(map(session.live.contains, ids)):
        session.edit("regroup", links.adopt_arguments(session.case, dialog.arguments))
    dialog.deleteLater()


def _attach(
    session: Session, case: Case, ids: Sequence[str], target: str, *, attack: bool, keep: bool
) -> None:
    drop = plan_drop(
        case,
        topmost(session.view.hierarchy, ids),
        [] if keep else links_left(session.view.hierarchy, ids),
        target,
        attack=attack,
        newcomers=not any(key in session.rows.by_ref for key in ids),
    )
    if drop.refusal:
        session.show_status(drop.refusal)
        return
    session.edit(drop.verb, drop.apply(case), select=ids, keep_shown=[*ids, *drop.far_end(case)])
    session.reveal_selection(Pane.READER)


def _inference_between(case: Case, premises: Sequence[str], conclusion: str) -> str:
    return next(
        one.id for one in without_rejected(case).reasons[conclusion] if set(one.premises) == set(premises)
    )
