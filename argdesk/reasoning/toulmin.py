"""Toulmin's roles on an ordinary map.

Data and warrants are the linked premises of an inference, backing supports a warrant, and a rebuttal
undercuts the inference. So a change of role can be a change of shape, and what stands follows it.
"""

from collections.abc import Sequence

from argdesk.domain.argument import Inference, LinkRef, Relation, ToulminRole
from argdesk.domain.case import Case
from argdesk.domain.edits.links import connect, join, why_not_linkable
from argdesk.domain.edits.schemes import update_link
from argdesk.domain.filters import without_rejected

_GENERAL_KINDS = {"precedent", "legal-basis"}


def warrants_of(case: Case, inference: Inference) -> list[str]:
    """The premises that the analyst named as warrants; else the statements of law among those of fact."""
    if named := [link.premise for link in inference.links if link.role is ToulminRole.WARRANT]:
        return named
    general = [
        link.premise
        for link in inference.links
        if link.role is None and case.statements[link.premise].kind in _GENERAL_KINDS
    ]
    return general if len(general) < len(inference.links) else []


def main_inference_of(case: Case, inference: Inference) -> Inference | None:
    """The inference in whose diagram this one is only the backing or a rebuttal."""
    if inference.scheme or inference.qualifier or inference.id in case.reasons:
        return None
    if any(link.role is ToulminRole.WARRANT for link in inference.links):
        return None
    if inference.relation is Relation.ATTACK:
        return case.inferences.get(inference.target)
    if any(link.role is ToulminRole.DATA for link in inference.links):
        return None
    uses = case.uses.get(inference.target, ())
    named = (
        use
        for use in uses
        for k in use.links
        if k.premise == inference.target and k.role is ToulminRole.WARRANT
    )
    return next(named, None)


def role_of(case: Case, ref: LinkRef) -> ToulminRole:
    inference = case.inferences[ref.inference]
    if main_inference_of(case, inference):
        return ToulminRole.REBUTTAL if inference.relation is Relation.ATTACK else ToulminRole.BACKING
    return ToulminRole.WARRANT if ref.premise in warrants_of(case, inference) else ToulminRole.DATA


def why_not_role(live: Case, ref: LinkRef, role: ToulminRole) -> str:
    """Why a premise cannot take a role; empty when it can."""
    host = _argument_of(live, ref)
    if role is ToulminRole.BACKING and not set(warrants_of(live, host)) - {ref.premise}:
        return "Backing supports a warrant, and this argument has none yet"
    if role is ToulminRole.REBUTTAL and host.premises == (ref.premise,):
        return "A rebuttal needs an argument to rebut, and this is its only premise"
    return why_not_linkable(live, [ref.premise], host.id)


def give_role(case: Case, ref: LinkRef, role: ToulminRole) -> Case:
    """Move the premise to where that role belongs in its argument."""
    live = without_rejected(case)
    host, key = _argument_of(live, ref), ref.premise
    if role in (ToulminRole.DATA, ToulminRole.WARRANT):
        case = join(case, [key], host.id, [ref])
        return update_link(case, LinkRef(host.id, key), role=role)
    if role is role_of(live, ref):
        return update_link(case, ref, role=role)
    if role is ToulminRole.BACKING:
        target = next(warrant for warrant in warrants_of(live, host) if warrant != key)
        case = update_link(case, LinkRef(host.id, target), role=ToulminRole.WARRANT)
        return name_support(connect(case, [key], target, leaving=[ref]), [key], target)
    case = connect(case, [key], host.id, Relation.ATTACK, [ref])
    drawn = next(one for one in without_rejected(case).reasons[host.id] if one.premises == (key,))
    return update_link(case, LinkRef(drawn.id, key), role=role)


def name_support(case: Case, premises: Sequence[str], target: str) -> Case:
    """Where these premises support the target, name them its backing if it is a warrant, else its data."""
    live = without_rejected(case)
    host = next((use for use in live.uses.get(target, ()) if target in warrants_of(live, use)), None)
    for inference in live.reasons.get(target, ()):
        if inference.relation is Relation.SUPPORT and set(inference.premises) == set(premises):
            if host:
                case = update_link(case, LinkRef(host.id, target), role=ToulminRole.WARRANT)
            for key in premises:
                case = update_link(
                    case, LinkRef(inference.id, key), role=ToulminRole.BACKING if host else ToulminRole.DATA
                )
    return case


def _argument_of(live: Case, ref: LinkRef) -> Inference:
    inference = live.inferences[ref.inference]
    return main_inference_of(live, inference) or inference
