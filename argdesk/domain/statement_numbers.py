"""Statement numbers, which stay as they were once a brief may have cited them."""

from dataclasses import replace
from itertools import count

from argdesk.domain.argument import State
from argdesk.domain.case import Case


def numbers_given(case: Case, *, suggestions: bool = True) -> dict[str, int]:
    """Numbers by statement id: all those given so far, and the next ones for statements with none."""
    states = (State.ACCEPTED, State.SUGGESTED) if suggestions else (State.ACCEPTED,)
    new = (k for k in case.reading_order if k not in case.numbers and case.statements[k].state in states)
    return case.numbers | dict(zip(new, count(max(case.numbers.values(), default=0) + 1)))


def with_numbers(case: Case) -> Case:
    """The case with a lasting number for each accepted statement."""
    numbers = numbers_given(case, suggestions=False)
    return case if len(numbers) == len(case.numbers) else replace(case, numbers=numbers)


def numbers_of(shared: Case) -> dict[str, str]:
    """The labels S1, S2 and so on by statement id, in that order. The case must hold nothing rejected."""
    given = sorted(numbers_given(shared).items(), key=lambda pair: pair[1])
    return {key: f"S{number}" for key, number in given if key in shared.statements}
