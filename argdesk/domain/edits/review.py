"""Accepting, rejecting and restoring. Nothing is deleted, so a rejection is remembered."""

from collections.abc import Iterable
from dataclasses import replace

from argdesk.domain.argument import Inference, LinkRef, Ref, State
from argdesk.domain.case import Case
from argdesk.domain.filters import without_rejected


def accept(case: Case, refs: Iterable[Ref]) -> Case:
    """Accept statements, links and whole inferences. A link takes the statements at its ends with it."""
    statement_ids, links = _statements_and_links(case, refs)
    for link in list(links):
        statement_ids.add(link.premise)
        target = case.inferences[link.inference].target
        while target in case.inferences:
            # An undercut means nothing without the inference that it attacks.
            undercut = case.inferences[target]
            premises = _unrejected_premises(case, undercut)
            if not any(k.state is State.ACCEPTED and k.premise in premises for k in undercut.links):
                links.update(LinkRef(target, premise) for premise in premises or undercut.premises)
                statement_ids.update(premises or undercut.premises)
            target = undercut.target
        statement_ids.add(target)
    return _set_state(case, statement_ids, links, State.ACCEPTED)


def reject(case: Case, refs: Iterable[Ref]) -> Case:
    """Reject statements, links and whole inferences. A statement keeps its links for when it is restored."""
    return _set_state(case, *_statements_and_links(case, refs), State.REJECTED)


def reject_arguments(case: Case, inference_ids: Iterable[str]) -> Case:
    """Reject what is only suggested in these arguments, and the suggested statements left with no link.

    An argument with nothing suggested in it loses all its links.
    """
    live = without_rejected(case)
    inferences = [live.inferences[key] for key in inference_ids if key in live.inferences]
    case = reject(
        case,
        (
            LinkRef(inference.id, link.premise)
            for inference in inferences
            for link in inference.links
            if link.state is State.SUGGESTED or not inference.awaits_review
        ),
    )
    live = without_rejected(case)
    return reject(
        case,
        (
            key
            for inference in inferences
            for key in (*inference.premises, inference.target)
            if key in live.statements
            and live.statements[key].state is State.SUGGESTED
            and key not in live.uses
            and key not in live.reasons
        ),
    )


def suggestions_among(case: Case, statement_ids: set[str]) -> list[Ref]:
    """Those of these statements, and of the links to them, that await review."""
    live = without_rejected(case)
    refs: list[Ref] = [
        key for key, s in live.statements.items() if key in statement_ids and s.state is State.SUGGESTED
    ]
    return refs + [
        LinkRef(inference.id, link.premise)
        for inference in live.inferences.values()
        if live.conclusion_of(inference).id in statement_ids
        for link in inference.links
        if link.state is State.SUGGESTED
    ]


def _unrejected_premises(case: Case, inference: Inference) -> list[str]:
    return [
        link.premise
        for link in inference.links
        if State.REJECTED not in (link.state, case.statements[link.premise].state)
    ]


def _statements_and_links(case: Case, refs: Iterable[Ref]) -> tuple[set[str], set[LinkRef]]:
    """The statement ids and the links that the refs name. An inference stands for its links."""
    statement_ids, links = set(), set()
    for ref in refs:
        if isinstance(ref, LinkRef):
            links.add(ref)
        elif ref in case.inferences:
            links.update(LinkRef(ref, key) for key in _unrejected_premises(case, case.inferences[ref]))
        else:
            statement_ids.add(ref)
    return statement_ids, links


def _set_state(case: Case, statement_ids: set[str], links: set[LinkRef], state: State) -> Case:
    case = case.with_nodes(replace(case.statements[key], state=state) for key in statement_ids)
    return case.with_nodes(
        replace(
            case.inferences[key],
            links=tuple(
                replace(link, state=state) if (key, link.premise) in links else link
                for link in case.inferences[key].links
            ),
        )
        for key in {link.inference for link in links}
    )
