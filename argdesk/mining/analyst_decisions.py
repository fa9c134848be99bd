"""The part of a case that the analyst has decided, which suggesting again must leave alone."""

from dataclasses import replace

from argdesk.domain.argument import Inference, Link, State, Statement
from argdesk.domain.case import Case


def decided(case: Case) -> Case:
    """The case without the suggestions that the analyst has not touched."""
    inferences = {}
    for inference in case.inferences.values():
        whole = _has_details(inference) or inference.id in case.reasons or inference.target in case.inferences
        links = tuple(link for link in inference.links if whole or _is_fixed(case, inference, link))
        if links:
            inferences[inference.id] = (
                inference if links == inference.links else replace(inference, links=links)
            )
    # The ends of a rejected link stay too, or the rejection would be forgotten.
    needed = {
        key
        for inference in inferences.values()
        for key in (*inference.premises, inference.target, *(answer.attacker for answer in inference.answers))
    }
    statements = {
        key: s
        for key, s in case.statements.items()
        if s.state is not State.SUGGESTED
        or s.edited
        or s.position
        or s.note
        or s.wording
        or s.anchor is None
        or key in needed
    }
    return replace(case, statements=statements, inferences=inferences)


def claims(case: Case) -> list[Statement]:
    """The statements, without those that only mark a passage to come back to."""
    return [statement for statement in case.statements.values() if not statement.unanalysed]


def _has_details(inference: Inference) -> bool:
    return bool(
        inference.scheme
        or inference.variables
        or inference.answers
        or inference.qualifier
        or inference.foreign
    )


def _is_fixed(case: Case, inference: Inference, link: Link) -> bool:
    unanchored = any(case.statements[key].anchor is None for key in (link.premise, inference.target))
    return link.state is not State.SUGGESTED or link.slot is not None or link.role is not None or unanchored
