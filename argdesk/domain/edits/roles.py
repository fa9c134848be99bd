"""Edits that change a statement's role or its place in the tree: set a role, remove, substitute, reorder."""

from collections.abc import Iterable
from dataclasses import replace

from argdesk.domain.argument import (
    PARTIES,
    Inference,
    Link,
    LinkRef,
    Relation,
    Role,
    Speaker,
    State,
    Statement,
)
from argdesk.domain.case import Case, Issue
from argdesk.domain.document import Stance
from argdesk.domain.edits.review import accept, reject
from argdesk.domain.edits.statements import update_statements, with_ids_replaced
from argdesk.domain.filters import issue_at, restrict, without_rejected
from argdesk.domain.hierarchy import Hierarchy

_ROLES_ASCENDING = (Role.DETAIL, Role.REASON, Role.HOLDING, Role.OUTCOME)
_RANKS = {role: rank for rank, role in enumerate(_ROLES_ASCENDING)} | {Role.CONTENTION: 1}


def promoted(case: Case, statement: Statement) -> Role:
    """The role one step up. What a party argued in a judgment enters the key map as a contention."""
    if statement.role is Role.DETAIL and is_submission(case, statement):
        return Role.CONTENTION
    if statement.role is Role.CONTENTION:
        return Role.REASON
    return _ROLES_ASCENDING[min(_RANKS[statement.role] + 1, len(_ROLES_ASCENDING) - 1)]


def demoted(statement: Statement) -> Role:
    return _ROLES_ASCENDING[max(_RANKS[statement.role] - 1, 0)]


def is_submission(case: Case, statement: Statement) -> bool:
    """Whether it is a party's argument as a judgment reports it, and not from the party's own document."""
    anchor = statement.anchor
    return statement.speaker in PARTIES and anchor is not None and not case.documents[anchor.document].author


def set_role(case: Case, key: str, role: Role, likely: Iterable[str] = ()) -> Case:
    """Give a statement a role, and move it to where that role belongs.

    `likely` are the statements that it most likely supports, best first, for one that has no place yet.
    """
    case = _attribute_to_writer(case, key, role)
    hierarchy, before = Hierarchy(without_rejected(case)), case.statements[key].role
    if role is before and key in hierarchy.placements:
        return case
    case = update_statements(case, [key], role=role)
    if _RANKS[role] > _RANKS[before]:
        case = accept(case, [key])
    if role is Role.DETAIL:
        return _move_up(case, hierarchy, key, _key_children(hierarchy, key))
    if role is Role.OUTCOME:
        return _make_root(case, hierarchy, key)
    placement, parent = hierarchy.placements.get(key), _parent_for(hierarchy, key, role, likely)
    answered = role is Role.CONTENTION
    if before is Role.OUTCOME or (before is Role.HOLDING and not role.is_ruling):
        holdings = [k for k in hierarchy.beneath(key) if case.statements[k].role is Role.HOLDING]
        case = case if role is Role.HOLDING else _move_up(case, hierarchy, key, holdings)
    if role is Role.HOLDING and parent:
        case = _adopt_suggestions(case, hierarchy, key, parent)
    if parent is None or (
        placement and placement.answered == answered and (answered or placement.parent == parent)
    ):
        return case
    # A contention supports nothing.
    uses = hierarchy.case.uses.get(key, ()) if answered else ()
    leaving = [LinkRef(use.id, key) for use in uses] + ([placement.link] if placement else [])
    return _link_beneath(reject(case, leaving), key, parent, answered)


def as_reason(case: Case, key: str) -> Case:
    """Make a statement a main reason where it stands."""
    return update_statements(_attribute_to_writer(case, key, Role.REASON), [key], role=Role.REASON)


def _is_writers_own(case: Case, key: str, role: Role, source: int) -> bool:
    """Whether a statement with this role in the place of `key` is the view of its source's writer."""
    if role is not Role.REASON:
        return role.is_ruling
    # A statute or a contract beside the judgment rules on nothing, and its words are not the court's.
    if not any(
        s.role.is_ruling and s.anchor and s.anchor.document == source for s in case.statements.values()
    ):
        return False
    over = (case.statements[one] for one in (key, *Hierarchy(without_rejected(case)).above(key)))
    return not any(
        one.role is Role.CONTENTION or one.speaker is Speaker.EARLIER_BODY or is_submission(case, one)
        for one in over
    )


def _attribute_to_writer(case: Case, key: str, role: Role, place: str = "") -> Case:
    """Give an unattributed quotation to whoever wrote that part of its source.

    By choosing it for a ruling or its reason, the analyst has said that it is the writer's own view.
    `place` is the statement that it replaces, if any.
    """
    statement = case.statements[key]
    if statement.speaker is not Speaker.UNATTRIBUTED or statement.speaker_name or not statement.anchor:
        return case
    if not _is_writers_own(case, place or key, role, statement.anchor.document):
        return case
    document = case.documents[statement.anchor.document]
    opinion = document.opinion_at(statement.anchor.start)
    leading = {Stance.MAJORITY} & {one.stance for one in document.opinions} or {Stance.UNKNOWN}
    if opinion and (document.is_seriatim or opinion.stance not in leading) and not document.author:
        return update_statements(case, [key], speaker=Speaker.SEPARATE_OPINION, speaker_name=opinion.judge)
    return update_statements(case, [key], speaker=document.author or Speaker.COURT)


def remove(case: Case, keys: Iterable[str]) -> Case:
    """Reject statements, and move the key statements beneath them up to their parents.

    The suggested reasons of a rejected holding become detail instead.
    """
    going, first = set(keys), Hierarchy(without_rejected(case))
    staying = (
        key for key, s in first.case.statements.items() if key not in going and s.role is not Role.DETAIL
    )
    over = {
        one
        for key in staying
        if key in first.placements
        for one in (*first.above(key), first.placements[key].link.premise)
    }
    holders = (
        key for key in first.case.reading_order if key in going and key in over and first.ruling_over(key)
    )
    # The lowest first, so that what moves up can move on.
    for key in sorted(holders, key=lambda key: -len(list(first.above(key)))):
        hierarchy, role = Hierarchy(without_rejected(case)), case.statements[key].role
        kept = [child for child in _key_children(hierarchy, key) if child not in going]
        for child in list(kept) if role is Role.HOLDING else ():
            branch = [case.statements[one] for one in hierarchy.branch(child)]
            if all(one.state is State.SUGGESTED and not one.role.is_ruling for one in branch):
                case = update_statements(case, (one.id for one in branch), role=Role.DETAIL)
                kept.remove(child)
        case = _move_up(case, hierarchy, key, kept)
    return reject(case, going)


def substitute(case: Case, key: str, other: str) -> Case:
    """Put the statement `other` in the place of `key`, with its role and links, and reject `key`."""
    case = _attribute_to_writer(case, other, case.statements[key].role, place=key)
    old, hierarchy = case.statements[key], Hierarchy(without_rejected(case))
    new = replace(
        case.statements[other], role=old.role, order=old.order, issue=old.issue, position=old.position
    )
    new = replace(new, note=new.note or old.note, edited=True)
    # It gives up its own place, and brings its own reasons along.
    case = reject(case, [placement.link] if (placement := hierarchy.placements.get(other)) else [])
    if other in hierarchy.above(key):
        above = next(one for one in (key, *hierarchy.above(key)) if hierarchy.parent(one) == other)
        case = reject(case, [hierarchy.placements[above].link]) if above != key else case
    touched = {one.id: one for one in (*case.uses.get(key, ()), *case.reasons.get(key, ()))}
    case = case.with_nodes(
        [new, *(with_ids_replaced(inference, {key: other}) for inference in touched.values())]
    )
    return reject(accept(restrict(case), [other]), [key])


def reorder(case: Case, keys: list[str], siblings: list[str], before: str | None) -> Case:
    """Put statements before one of their siblings, or after them all."""
    others = [key for key in siblings if key not in keys]
    at = others.index(before) if before in others else len(others)
    wanted = others[:at] + keys + others[at:]
    if wanted == siblings or not keys:
        return case
    # Details that end the list would come last anyway, and are left for the model to revise.
    while wanted[-1] not in keys and (last := case.statements[wanted[-1]]).role is Role.DETAIL:
        if last.order is not None:
            break
        wanted.pop()
    return case.with_nodes(
        replace(case.statements[key], order=n, edited=True) for n, key in enumerate(wanted)
    )


def _key_children(hierarchy: Hierarchy, key: str) -> list[str]:
    """A statement's children that are not detail, and the contentions that it answers."""
    answered = (use.target for use in hierarchy.case.uses.get(key, ()))
    keys = [
        *hierarchy.beneath(key),
        *(k for k in answered if (h := hierarchy.placements.get(k)) and h.answered),
    ]
    return [one for one in dict.fromkeys(keys) if hierarchy.case.statements[one].role is not Role.DETAIL]


def _move_up(case: Case, hierarchy: Hierarchy, key: str, children: list[str]) -> Case:
    """Move these children of a statement up to its parent. Objections stay with their target."""
    placement = hierarchy.placements.get(key)
    if (
        not placement
        or placement.answered
        or case.inferences[placement.link.inference].relation is Relation.ATTACK
    ):
        return case
    for child in children:
        old = hierarchy.placements[child]
        if old.answered or case.inferences[old.link.inference].relation is Relation.SUPPORT:
            ends = (
                (placement.parent, child, Relation.ATTACK)
                if old.answered
                else (child, placement.parent, Relation.SUPPORT)
            )
            case = _suggest_link(reject(case, [old.link]), *ends)
    return case


def _suggest_link(case: Case, premise: str, target: str, relation: Relation) -> Case:
    """Add a link that is our guess: it is accepted only if both its ends already are."""
    uses = without_rejected(case).uses.get(premise, ())
    if any(use.target == target and use.relation is relation for use in uses):
        return case
    decided = all(case.statements[key].state is State.ACCEPTED for key in (premise, target))
    link = Link(premise, State.ACCEPTED if decided else State.SUGGESTED)
    return case.with_nodes([Inference(next(case.fresh_ids("i")), (link,), target, relation)])


def _link_beneath(case: Case, key: str, parent: str, answered: bool) -> Case:
    """Link a statement beneath a parent: as its reason, or as a losing argument that it `answered`."""
    case = case.with_nodes([replace(case.statements[key], order=None, position=None)])
    ends = (parent, key, Relation.ATTACK) if answered else (key, parent, Relation.SUPPORT)
    return _suggest_link(case, *ends)


def _adopt_suggestions(case: Case, hierarchy: Hierarchy, key: str, outcome: str) -> Case:
    """Move beneath a new holding the suggestions under its heading, unless a ruling is there already.

    They come from the outcome, and from holdings elsewhere that keep reasons under their own headings.
    """
    statements, heading = hierarchy.case.statements, _heading_of(case, key)

    def beneath(parent: str, under: Issue | None) -> list[str]:
        return [one for one in hierarchy.beneath(parent) if one != key and _heading_of(case, one) == under]

    others = beneath(outcome, heading)
    for holding in hierarchy.branch(outcome):
        is_other = holding != key and statements[holding].role is Role.HOLDING
        if is_other and (own := _heading_of(case, holding)) != heading and beneath(holding, own):
            others += beneath(holding, heading)
    if heading is None or any(statements[one].role.is_ruling for one in others):
        return case
    for one in others:
        placement = hierarchy.placements[one]
        supports = (
            placement.answered or case.inferences[placement.link.inference].relation is Relation.SUPPORT
        )
        if statements[one].state is State.SUGGESTED and supports:
            case = _link_beneath(reject(case, [placement.link]), one, key, placement.answered)
    return case


def _heading_of(case: Case, key: str) -> Issue | None:
    anchor = case.statements[key].anchor
    return issue_at(case, anchor) if anchor else None


def _make_root(case: Case, hierarchy: Hierarchy, key: str) -> Case:
    """Make a statement a root, and link to it the holdings of its opinion that have no parent."""
    case = accept(
        reject(case, [placement.link] if (placement := hierarchy.placements.get(key)) else []), [key]
    )
    for root in hierarchy.roots:
        if case.statements[root].role is Role.HOLDING and _same_opinion(case, root, key):
            case = _suggest_link(case, root, key, Relation.SUPPORT)
    return case


def _parent_for(hierarchy: Hierarchy, key: str, role: Role, likely: Iterable[str]) -> str | None:
    """The statement that `key` belongs beneath once it has this role; None if there is none."""
    case, own = hierarchy.case, set(hierarchy.branch(key))
    wanted = {Role.OUTCOME, Role.HOLDING} | ({Role.REASON} if role is Role.REASON else set())
    fit = [
        one
        for one, statement in case.statements.items()
        if statement.role in wanted and one not in own and _same_opinion(case, one, key)
    ]
    above = next((one for one in hierarchy.above(key) if one in fit), None)
    if role is Role.HOLDING:
        outcomes = [one for one in fit if case.statements[one].role is Role.OUTCOME]
        return next((one for one in (*hierarchy.above(key), *likely) if one in outcomes), None) or _nearest(
            case, key, outcomes
        )
    holdings = [one for one in fit if case.statements[one].role is Role.HOLDING]
    if case.statements[key].role is Role.HOLDING:
        # It was most often a step on the way to the holding beside it.
        wider = above if above in holdings else None
        return wider or _nearest(case, key, holdings) or above
    placement = hierarchy.placements.get(key) if role is Role.REASON else None
    if placement and not placement.answered and case.statements[placement.parent].role is not Role.DETAIL:
        return placement.parent
    rulings = (hierarchy.ruling_over(one) for one in likely if one in case.statements)
    return (
        above
        or next((one for one in rulings if one in fit), None)
        or _nearest(case, key, holdings or [one for one in fit if case.statements[one].role is Role.OUTCOME])
    )


def _nearest(case: Case, key: str, others: list[str]) -> str | None:
    """The one of `others` that is nearest to `key`: in its paragraph, else under its heading.

    A later one is preferred to an earlier, as courts reason forward.
    """
    rank, heading = case.reading_order, _heading_of(case, key)

    def paragraph(one: str) -> int | None:
        anchor = case.statements[one].anchor
        return case.documents[anchor.document].block_index(anchor.start) if anchor else None

    def distance(one: str) -> tuple[bool, bool, bool, int]:
        elsewhere = paragraph(one) != paragraph(key), _heading_of(case, one) != heading
        return *elsewhere, rank[one] < rank[key], abs(rank[one] - rank[key])

    return min(others, key=distance, default=None)


def _same_opinion(case: Case, one: str, other: str) -> bool:
    def voice(key: str) -> tuple[int, str | None]:
        statement = case.statements[key]
        apart = statement.speaker is Speaker.SEPARATE_OPINION
        return statement.anchor.document if statement.anchor else 0, statement.speaker_name if apart else None

    return one != other and voice(one) == voice(other)
