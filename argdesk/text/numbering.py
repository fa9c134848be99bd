"""The court's own paragraph numbers.

Quoted provisions, lists, headings and the order are numbered too. The court's numbers are told from
theirs by being the best single run through the whole text.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from argdesk.text.conventions import pattern

_NUMBER = re.compile(
    r"""(?:\*\d{1,5}\s+)?  # a law report's page
        (?: (?P<decimal>\d{1,2}\.\d{1,3})\.?\s+(?=[^\sa-z])
          | (?P<dotted>\d{1,5})\ ?\.(?:\s+|(?=[A-Z“"‘(]))
          | \[(?P<bracketed>\d{1,5})\]\s*
          | [{\[]?¶\s?(?P<pilcrow>\d{1,5})[}\].]?\s*
          | \(?(?P<parenthesised>\d{1,5})\)\s+
          | (?P<bare>\d{1,5})\s+(?=[^\sa-z\d])
        )(?=\S)""",
    re.VERBOSE,
)
_WIDEST_GAP = 6
_GAP_COST = 0.6
_LATE_START_COST = 0.5
_RESTART_COST = 8.0
_LEAP_COST = 10.0
_DOUBTFUL_GAIN = -0.1  # worth taking only to close a gap
_SECTION = 1000  # "2.14" counts as 2014


class Number(NamedTuple):
    label: str
    length: int
    """Of the printed number with its punctuation and the space after it."""


class _Candidate(NamedTuple):
    paragraph: int
    value: int
    gain: float
    opinion: int
    number: Number


class _Run(NamedTuple):
    score: float
    last: _Candidate | None = None
    before: "_Run | None" = None


def paragraph_numbers(paragraphs: Sequence[str], doubtful: Sequence[bool]) -> dict[int, Number]:
    """The numbers, by the index of their paragraph. A `doubtful` one looks like a heading or a quotation."""
    by_style = _candidates(paragraphs, doubtful)
    runs = [_best_run(candidates) for candidates in by_style.values()]
    runs = [run for run in runs if _numbers_the_text(run, paragraphs, doubtful)]
    best = max(runs, key=lambda run: sum(each.gain for each in run), default=[])
    slips = _slips(best, [each for candidates in by_style.values() for each in candidates])
    return {each.paragraph: each.number for each in (*best, *slips)}


def _slips(run: list[_Candidate], candidates: list[_Candidate]) -> Iterator[_Candidate]:
    """The numbers missing from a run that were typed another way, such as without their full stop."""
    by_paragraph = {each.paragraph: each for each in candidates if each.gain > 0}
    for above, below in pairwise(run):
        wanted = above.value + 1
        for index in range(above.paragraph + 1, below.paragraph):
            if wanted < below.value and index in by_paragraph and by_paragraph[index].value == wanted:
                yield by_paragraph[index]
                wanted += 1


def _candidates(paragraphs: Sequence[str], doubtful: Sequence[bool]) -> dict[str, list[_Candidate]]:
    by_style = defaultdict(list)
    opinion, in_order, item = 0, False, 0
    for index, paragraph in enumerate(paragraphs):
        found = _NUMBER.match(paragraph)
        if not found or not found.lastgroup:
            if pattern("opinion_heading").fullmatch(paragraph) or pattern("judge_heading").fullmatch(
                paragraph
            ):
                opinion, in_order = opinion + 1, False
            elif pattern("order_opening").match(paragraph):
                in_order, item = True, 0
            continue
        style, label = found.lastgroup, found[found.lastgroup]
        if style == "bare" and _is_date(paragraph[found.end() :]):
            continue
        section, _, last = label.rpartition(".")
        value = int(section or 0) * _SECTION + int(last)
        if in_order and value == item + 1:
            item = value
            continue
        in_order = False
        gain = _DOUBTFUL_GAIN if doubtful[index] else 1.0
        by_style[style].append(_Candidate(index, value, gain, opinion, Number(label, found.end())))
    return by_style


def _is_date(after_number: str) -> bool:
    month = pattern("month").match(after_number)
    return bool(month and re.match(r"\.?,? \d{4}|$", after_number[month.end() :]))


def _best_run(candidates: list[_Candidate]) -> list[_Candidate]:
    ending_at: dict[int, _Run] = {}
    best = before_opinion = nothing = _Run(0.0)
    opinion = 0
    for candidate in candidates:
        if candidate.opinion != opinion:
            opinion, before_opinion = candidate.opinion, best
        value = candidate.value
        options = [(_LATE_START_COST * (value > 1), nothing), (_LEAP_COST, best)]
        if value <= 2:
            options += [(_RESTART_COST, best), (_GAP_COST * (value - 1), before_opinion)]
        options += [
            (_GAP_COST * abs(step - 1) + (step == 0), ending_at[value - step])
            for step in range(_WIDEST_GAP + 1)
            if value - step in ending_at
        ]
        if "." in candidate.number.label and value % _SECTION == 1:
            options.append((0.0, best if best.last and best.last.value < value else nothing))
        cost, before = max(options, key=lambda option: option[1].score - option[0])
        run = _Run(before.score - cost + candidate.gain, candidate, before)
        # Of two equal claims the later wins: a list inside paragraph 1 comes before paragraph 2.
        if value not in ending_at or run.score >= ending_at[value].score:
            ending_at[value] = run
        if run.score >= best.score:
            best = run
    chosen = []
    while best.last and best.before:
        chosen.append(best.last)
        best = best.before
    return chosen[::-1]


def _numbers_the_text(run: list[_Candidate], paragraphs: Sequence[str], doubtful: Sequence[bool]) -> bool:
    """A list in a text without numbers is a run too, but takes up little of it."""
    if not run:
        return False
    first, last = run[0].paragraph, run[-1].paragraph
    if len(run) == 1:
        return all(doubtful[:first]) and not paragraphs[first][: run[0].number.length].strip().isdigit()
    lead = paragraphs[first - 1] if first else ""
    if len(run) < 12 and lead.endswith(":") and not doubtful[first - 1] and "judgment" not in lead.lower():
        return False
    own = [0 if doubt else len(paragraph) for paragraph, doubt in zip(paragraphs, doubtful, strict=True)]
    numbered = sum(own[each.paragraph] for each in run)
    return numbered > 0.3 * sum(own) or (len(run) >= 12 and sum(own[first : last + 1]) > 0.4 * sum(own))
