"""How far an inference fills its scheme: premises in slots, variables, and critical questions."""

from enum import StrEnum
from typing import NamedTuple

from argdesk.domain.argument import VARIABLE, Answer, Inference, State
from argdesk.domain.case import Case


class MissingPremise(NamedTuple):
    slot: int | None
    """None when there are too few premises, but the analyst has not said which slots they fill."""
    words: str


class QuestionState(StrEnum):
    NOT_YET = "Not considered"
    OPEN = "Open"
    ANSWERED = "Answered"
    ATTACK = "Made an attack"


class CriticalQuestion(NamedTuple):
    words: str
    state: QuestionState
    answer: Answer | None


def filled_in(form: str, inference: Inference) -> str:
    """A scheme's form with the inference's variables filled in. One with no value shows as "[name]"."""
    words = VARIABLE.sub(lambda name: inference.variables.get(name[1]) or f"[{name[1]}]", form)
    return words[:1].upper() + words[1:]


def missing_premises(case: Case, inference: Inference) -> list[MissingPremise]:
    if not (scheme := case.schemes.get(inference.scheme)):
        return []
    slots, taken = range(len(scheme.premises)), [link.slot for link in inference.links]
    empty = [slot for slot in slots if slot not in taken]
    unplaced = sum(slot not in slots for slot in taken)
    if not unplaced:
        return [MissingPremise(slot, filled_in(scheme.premises[slot], inference)) for slot in empty]
    if len(empty) <= unplaced:
        return []
    return [
        MissingPremise(None, f"The scheme has {len(slots)} premises, and this argument gives {len(taken)}.")
    ]


def questions_of(case: Case, inference: Inference) -> list[CriticalQuestion]:
    scheme = case.schemes.get(inference.scheme)
    answers = {answer.question: answer for answer in inference.answers}
    return [
        CriticalQuestion(filled_in(form, inference), _state(case, answers.get(index)), answers.get(index))
        for index, form in enumerate(scheme.questions if scheme else ())
    ]


def _state(case: Case, answer: Answer | None) -> QuestionState:
    if answer is None:
        return QuestionState.NOT_YET
    if answer.passage:
        return QuestionState.ANSWERED
    # A question whose attack was since taken off the map is open again.
    attacks = (use for use in case.uses.get(answer.attacker, ()) if use.state is not State.REJECTED)
    return QuestionState.ATTACK if any(attacks) else QuestionState.OPEN
