"""Edits that draw and redraw links. What the analyst draws counts as accepted."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from argdesk.domain.argument import Inference, Link, LinkRef, Relation, State
from argdesk.domain.case import Case
from argdesk.domain.edits.review import accept, reject
from argdesk.domain.filters import without_rejected


def why_not_linkable(case: Case, premises: Sequence[str], target: str) -> str:
    """Why these premises cannot be linked to the target, as a sentence; empty when they can."""
    inference = case.inferences.get(target)
    if (case.conclusion_of(inference).id if inference else target) in premises:
        return "A statement cannot be its own reason"
    return ""


def connect(
    case: Case,
    premises: Sequence[str],
    target: str,
    relation: Relation = Relation.SUPPORT,
    leaving: Iterable[LinkRef] = (),
) -> Case:
    """Make the premises together one reason for or against the target, and reject the `leaving` links."""
    wanted = set(premises)
    for inference in case.reasons.get(target, ()):
        standing = {link.premise for link in inference.links if link.state is not State.REJECTED}
        # Reuse an inference that says just this, so that it keeps its scheme and its undercuts.
        if inference.relation is relation and (standing or set(inference.premises)) == wanted:
            return join(case, premises, inference.id, leaving)
    inference = Inference(
        next(case.fresh_ids("i")), tuple(map(Link, dict.fromkeys(premises))), target, relation
    )
    return join(case.with_nodes([inference]), premises, inference.id, leaving)


def join(case: Case, premises: Sequence[str], inference_id: str, leaving: Iterable[LinkRef] = ()) -> Case:
    """Add the premises to an inference, and reject the `leaving` links."""
    case = reject(case, leaving)
    inference = case.inferences[inference_id]
    added = (Link(key) for key in dict.fromkeys(premises) if key not in inference.premises)
    case = case.with_nodes([replace(inference, links=(*inference.links, *added))])
    return accept(case, (LinkRef(inference_id, key) for key in premises))


def link_together(case: Case, inference_ids: Sequence[str]) -> Case:
    """Turn independent reasons for one target into linked premises of the first."""
    live = without_rejected(case)
    first, *others = inference_ids
    premises = [key for inference_id in inference_ids for key in live.inferences[inference_id].premises]
    undercuts = [replace(u, target=first) for key in others for u in case.reasons.get(key, ())]
    case = join(case, premises, first).with_nodes(undercuts)
    return _delete_links(case, (LinkRef(key, p) for key in others for p in live.inferences[key].premises))


def unlink(case: Case, links: Iterable[LinkRef]) -> Case:
    """Make each premise an independent reason for the same target."""
    for ref in links:
        inference = case.inferences[ref.inference]
        if len(without_rejected(case).inferences[ref.inference].links) == 1:
            case = accept(case, [ref])
        else:
            case = connect(_delete_links(case, [ref]), [ref.premise], inference.target, inference.relation)
    return case


def reverse(case: Case, ref: LinkRef) -> Case:
    """Swap a premise with its conclusion. Premises linked to it go on to support the new conclusion."""
    inference = without_rejected(case).inferences[ref.inference]
    premises = [inference.target if key == ref.premise else key for key in inference.premises]
    return connect(reject(case, [inference.id]), premises, ref.premise, inference.relation)


def set_relation(case: Case, inference_id: str, relation: Relation) -> Case:
    case = case.with_nodes([replace(case.inferences[inference_id], relation=relation)])
    return accept(case, [inference_id])


def adopt_arguments(case: Case, arguments: Sequence[tuple[Sequence[str], str]]) -> Case:
    """Replace the support links among some statements with these arguments: (premises, conclusion)."""
    members = {key for premises, conclusion in arguments for key in (*premises, conclusion)}
    old = (
        LinkRef(inference.id, key)
        for inference in without_rejected(case).inferences.values()
        if inference.target in members and inference.relation is Relation.SUPPORT
        for key in inference.premises
        if key in members
    )
    case = reject(case, old)
    for premises, conclusion in arguments:
        case = connect(case, premises, conclusion) if premises else accept(case, [conclusion])
    return case


def _delete_links(case: Case, links: Iterable[LinkRef]) -> Case:
    """Delete links outright. They have moved elsewhere, so they must not be listed as rejected."""
    inferences = dict(case.inferences)
    for ref in links:
        inference = inferences.pop(ref.inference)
        if remaining := tuple(link for link in inference.links if link.premise != ref.premise):
            inferences[inference.id] = replace(inference, links=remaining)
    return replace(case, inferences={key: inferences[key] for key in case.inferences if key in inferences})
