"""Edits that give an inference a scheme and fill it in. What the analyst works on counts as accepted."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict, Unpack

from argdesk.domain.argument import Answer, Link, LinkRef, Relation, Scheme, ToulminRole
from argdesk.domain.case import Case
from argdesk.domain.edits.links import connect, join
from argdesk.domain.edits.review import accept, reject
from argdesk.domain.edits.statements import add_unstated, update_statements


class InferenceChanges(TypedDict, total=False):
    links: tuple[Link, ...]
    scheme: str
    variables: dict[str, str]
    answers: tuple[Answer, ...]
    qualifier: str


class LinkChanges(TypedDict, total=False):
    slot: int | None
    role: ToulminRole | None


def mark_argument(case: Case, statement_ids: Sequence[str]) -> Case:
    """Mark statements as passages that hold an argument which is not yet taken apart."""
    return update_statements(
        accept(case, statement_ids), statement_ids, kind="", imported_label="", unanalysed=True
    )


def update_inference(case: Case, inference_id: str, **changes: Unpack[InferenceChanges]) -> Case:
    """Set fields of an inference, and accept it."""
    return accept(case.with_nodes([replace(case.inferences[inference_id], **changes)]), [inference_id])


def update_link(case: Case, ref: LinkRef, **changes: Unpack[LinkChanges]) -> Case:
    """Set fields of a link, and accept it."""
    inference = case.inferences[ref.inference]
    links = tuple(replace(k, **changes) if k.premise == ref.premise else k for k in inference.links)
    return accept(case.with_nodes([replace(inference, links=links)]), [ref])


def set_scheme(case: Case, inference_id: str, scheme: Scheme | None) -> Case:
    """Give an inference a scheme, or none, and clear the slots and answers of its old one.

    If the case already uses a scheme of that name, its own copy stays.
    """
    inference, name = case.inferences[inference_id], scheme.name if scheme else ""
    if name == inference.scheme and (not scheme or name in case.schemes):
        return case
    if scheme and not (name in case.schemes and any(i.scheme == name for i in case.inferences.values())):
        case = replace(case, schemes=case.schemes | {name: scheme})
    variables = case.schemes[name].variables if scheme else ()
    return update_inference(
        case,
        inference_id,
        scheme=name,
        links=tuple(replace(link, slot=None) for link in inference.links),
        variables={key: value for key, value in inference.variables.items() if key in variables},
        answers=(),
    )


def redefine_scheme(case: Case, name: str, scheme: Scheme) -> Case:
    """Replace the case's copy of a scheme. Slots and answers follow their forms and questions."""
    if not (old := case.schemes.get(name)):
        return case
    slots, questions = _moves(old.premises, scheme.premises), _moves(old.questions, scheme.questions)
    schemes = {key: other for key, other in case.schemes.items() if key != name} | {scheme.name: scheme}
    return replace(case, schemes=schemes).with_nodes(
        replace(
            inference,
            scheme=scheme.name,
            links=tuple(replace(link, slot=slots.get(link.slot)) for link in inference.links),
            answers=tuple(
                replace(a, question=questions[a.question])
                for a in inference.answers
                if a.question in questions
            ),
        )
        for inference in case.inferences.values()
        if inference.scheme == name
    )


def fill_slot(case: Case, inference_id: str, slot: int, premise: str) -> Case:
    """Put a statement in one of the scheme's premise slots, adding it to the inference if need be."""
    return update_link(join(case, [premise], inference_id), LinkRef(inference_id, premise), slot=slot)


def set_variable(case: Case, inference_id: str, name: str, value: str) -> Case:
    variables = case.inferences[inference_id].variables | {name: value}
    return update_inference(case, inference_id, variables={k: v for k, v in variables.items() if v})


def set_answer(case: Case, inference_id: str, question: int, answer: Answer | None) -> Case:
    """Set or clear the answer to a critical question, and reject any attack that was made of it."""
    answers = {a.question: a for a in case.inferences[inference_id].answers}
    old = answers.pop(question, None)
    if old and (attacker := case.statements.get(old.attacker)):
        uses = case.uses.get(attacker.id, [])
        case = reject(case, (LinkRef(use.id, attacker.id) for use in uses if use.target == inference_id))
        if attacker.unstated and all(use.target == inference_id for use in uses):
            case = reject(case, [attacker.id])
    answers |= {question: answer} if answer else {}
    return update_inference(case, inference_id, answers=tuple(answers[key] for key in sorted(answers)))


def attack_with_question(case: Case, inference_id: str, question: int, words: str) -> tuple[Case, str]:
    """Undercut the inference with a new unstated statement, whose id is returned."""
    case, key = add_unstated(case, f"The argument fails this test: {words}")
    case = set_answer(case, inference_id, question, Answer(question, attacker=key))
    return connect(case, [key], inference_id, Relation.ATTACK), key


def _moves(old: Sequence[str], new: Sequence[str]) -> dict[int | None, int]:
    """The new index of each old line. If as many lines came as went, they are taken to be rewordings."""
    moves: dict[int | None, int] = {index: new.index(line) for index, line in enumerate(old) if line in new}
    gone = [index for index in range(len(old)) if index not in moves]
    come = [index for index in range(len(new)) if index not in moves.values()]
    return moves | dict(zip(gone, come, strict=True)) if len(gone) == len(come) else moves
