"""Finds the court's own paragraph numbers, and the places where they may be wrong.

Quoted provisions, lists, headings and the order are numbered too. The court's numbers are told from theirs by
being the best single run through the whole text. An annex has a run of its own.
"""

import re
from bisect import bisect_left
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import NamedTuple

from argdesk.domain.document import Block, BlockKind
from argdesk.text.letter_case import in_ordinary_case
from argdesk.text.patterns import layout_pattern

_NUMBER = re.compile(
    r"""(?:\*\d{1,5}\s+)?  # a law report's page
        (?: (?P<decimal>\d{1,2}\.\d{1,3})\.?\s+(?=[^\sa-z])
          | (?P<dotted>\d{1,5})\ ?\.(?:-?\s+|(?=[A-Z“"‘(]))
          | \[(?:\*P|\ )?(?P<bracketed>\d{1,5})[.\ ]?\]\s*  # "[*P12]" is Lexis's
          | [{\[]?¶\s?(?P<pilcrow>\d{1,5})[}\].]?\s*
          | \(?(?P<parenthesised>\d{1,5})\)\s+
          | (?P<bare>\d{1,5})\s+(?=[^\sa-z\d])
        )(?=\S)""",
    re.VERBOSE,
)
_INTERCHANGEABLE = ("dotted", "bracketed", "pilcrow", "bare")
"""The styles between which a court may change anywhere. The others are mostly those of sub-paragraphs."""
_INSERTED = re.compile(r"\[?(\d{1,4}[A-C])[.\]]\s+(?=[A-Z])")
_LONGEST_ROW = 80
_LEADS_IN = re.compile(r"(?::[-–— ]{0,2}|\b(?:terms|follows|provides|reads)\.)$")
_WIDEST_GAP = 6
_GAP_COST = 0.6
_LATE_START_COST = 0.5
_CHANGE_OF_STYLE_COST = 0.9
_CHANGE_TO_SUB_STYLE_COST = 2.5
_RESTART_COST = 8.0
_LEAP_COST = 10.0
_DOUBTFUL_GAIN = -0.1  # worth taking only to close a gap
_SECTION = 1000  # "2.14" counts as 2014

_MOST_NAMED = 5


class PrintedNumber(NamedTuple):
    """The number or mark that a paragraph or footnote begins with. `label` has no punctuation."""

    label: str
    length: int
    """The characters that it takes up, with its punctuation and the space after it."""
    annex: str = ""
    repeated: bool = False
    """The court gave the same number to another paragraph nearby."""


class _Candidate(NamedTuple):
    """A paragraph that begins with a number. `gain` is what it adds to the score of a run that takes it."""

    paragraph: int
    style: str
    value: int
    gain: float
    opinion: int
    number: PrintedNumber
    introduced: bool
    """The paragraph above leads into it, as into a list or a quotation."""


class _Run(NamedTuple):
    """A scored series of candidates, as a linked list from its last."""

    score: float
    last: _Candidate | None = None
    before: "_Run | None" = None


_EMPTY_RUN = _Run(0.0)


def paragraph_numbers(
    paragraphs: Sequence[str], doubtful: Sequence[bool], opinions: Container[int]
) -> dict[int, PrintedNumber]:
    """The court's numbers, by the index of their paragraph.

    A `doubtful` paragraph looks like a heading or a quotation. The count may start again at each index in
    `opinions`.
    """
    candidates = _without_quoted_runs(list(_candidates(paragraphs, doubtful, opinions)))
    numbers: dict[int, PrintedNumber] = {}
    places, annexed = [each.paragraph for each in candidates], set[int]()
    for name, first, after in _annexes(paragraphs, candidates, opinions):
        inside = candidates[bisect_left(places, first) : bisect_left(places, after)]
        run = max(_best_runs(inside), key=_gain, default=[])
        numbers |= {each.paragraph: each.number._replace(annex=name) for each in run if len(run) > 1}
        annexed.update(range(first, after))
    candidates = [each for each in candidates if each.paragraph not in annexed]
    passed_over = annexed | {each.paragraph for each in candidates if each.gain < 0}
    doubtful = [doubt or index in passed_over for index, doubt in enumerate(doubtful)]
    runs = [run for run in _best_runs(candidates) if _numbers_the_text(run, paragraphs, doubtful)]
    best = max(runs, key=_gain, default=[])
    by_paragraph = {each.paragraph: each for each in candidates if each.gain > 0}
    found = (
        *best,
        *_mistyped_numbers(best, by_paragraph),
        *_repeated_numbers(best, by_paragraph),
        *_sparse_last_numbers(best, candidates),
    )
    numbers |= {each.paragraph: each.number for each in found}
    numbers |= _inserted_numbers(best, paragraphs, doubtful)
    return {index: number for index, number in numbers.items() if number.label}


def _gain(run: list[_Candidate]) -> float:
    return sum(each.gain for each in run)


def _candidates(
    paragraphs: Sequence[str], doubtful: Sequence[bool], opinions: Container[int]
) -> Iterator[_Candidate]:
    opinion, in_order, item, annexed = 0, False, 0, False
    for index, paragraph in enumerate(paragraphs):
        found = _NUMBER.match(paragraph)
        if not found or not found.lastgroup:
            if index in opinions:
                opinion, in_order, annexed = opinion + 1, False, False
            elif layout_pattern("annex").match(paragraph):
                in_order, annexed = False, True
            elif not annexed and layout_pattern("order_opening").match(paragraph):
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
        is_table_row = len(paragraph) < _LONGEST_ROW and paragraph[-1].isdigit()
        gain = _DOUBTFUL_GAIN if doubtful[index] or is_table_row else 1.0
        number = PrintedNumber(label, found.end())
        yield _Candidate(index, style, value, gain, opinion, number, _is_introduced(index, paragraphs))


def _is_date(after_number: str) -> bool:
    month = layout_pattern("month").match(after_number)
    return bool(month and re.match(r"\.?,? \d{4}|$", after_number[month.end() :]))


def _is_introduced(paragraph: int, paragraphs: Sequence[str]) -> bool:
    return paragraph > 0 and bool(_LEADS_IN.search(paragraphs[paragraph - 1][-20:]))


def _consecutive_runs(candidates: list[_Candidate]) -> list[list[_Candidate]]:
    """For each style in turn, the stretches that count up by one."""
    chains: list[list[_Candidate]] = []
    for each in sorted((each for each in candidates if each.gain > 0), key=lambda each: each.style):
        if chains and (chains[-1][-1].style, chains[-1][-1].value + 1) == (each.style, each.value):
            chains[-1].append(each)
        else:
            chains.append([each])
    return chains


def _without_quoted_runs(candidates: list[_Candidate]) -> list[_Candidate]:
    """Lower the gain of quoted runs: those that are introduced, and after which the earlier count goes on.

    Rules that the last paragraph itself introduces have nothing after them.
    """
    chains = _consecutive_runs(candidates)
    quoted = {
        each.paragraph
        for outer, inner, resumed in zip(chains, chains[1:], chains[2:], strict=False)
        if (outer[-1].style, outer[-1].value + 1) == (resumed[0].style, resumed[0].value)
        and inner[0].introduced
        and not resumed[0].introduced
        for each in inner
    }
    quoted |= {
        each.paragraph
        for outer, inner in pairwise(chains)
        if inner[-1] is candidates[-1]
        and inner[0].introduced
        and inner[0].paragraph == outer[-1].paragraph + 1
        and inner[0].style == outer[-1].style
        and inner[0].value < outer[-1].value
        and len(outer) > 2
        for each in inner
    }
    return [each._replace(gain=_DOUBTFUL_GAIN) if each.paragraph in quoted else each for each in candidates]


def _annexes(
    paragraphs: Sequence[str], candidates: list[_Candidate], opinions: Container[int]
) -> Iterator[tuple[str, int, int]]:
    """The name, first paragraph and end of each annex that follows the court's numbers and counts afresh."""
    titles = {
        index: in_ordinary_case(found["kind"]) + (found["mark"] or "")
        for index, paragraph in enumerate(paragraphs)
        if candidates
        and index > candidates[0].paragraph
        and (found := layout_pattern("annex").match(paragraph))
    }
    chains = [chain for chain in _consecutive_runs(candidates) if len(chain) > 1] if titles else []
    chains.sort(key=lambda chain: chain[0].paragraph)
    last_begun = {(chain[0].style, chain[0].value): chain[0].paragraph for chain in chains}
    furthest = list(accumulate((chain[-1] for chain in chains), max))
    for first, limit in pairwise([*titles, len(paragraphs)]):
        begun = bisect_left(chains, first, key=lambda chain: chain[0].paragraph)
        last = furthest[begun - 1] if begun else None
        # A statute's schedule may be quoted, or give its name to a part of the judgment.
        goes_on = last and max(last.paragraph, last_begun.get((last.style, last.value + 1), 0)) > first
        if not goes_on and not _is_introduced(first, paragraphs):
            yield titles[first], first, next((k for k in range(first, limit) if k in opinions), limit)


def _best_runs(candidates: list[_Candidate]) -> list[list[_Candidate]]:
    """The best run that ends in each style."""
    ending_at: dict[tuple[str, int], _Run] = {}
    best: dict[str, _Run] = {}
    before_opinion: dict[str, _Run] = {}
    opinion = 0
    previous = _EMPTY_RUN
    # A usual style that comes back was only interrupted, by a list or a quotation.
    last_usual = next((each for each in reversed(candidates) if each.style in _INTERCHANGEABLE), None)
    for candidate in candidates:
        if candidate.opinion != opinion:
            opinion, before_opinion = candidate.opinion, dict(best)
        style, value = candidate.style, candidate.value
        so_far = best.get(style, _EMPTY_RUN)
        options = [(_LATE_START_COST if value > 1 else 0.0, _EMPTY_RUN), (_LEAP_COST, so_far)]
        if value <= 2:
            options.append((_RESTART_COST, so_far))
            options += [
                (_GAP_COST * (value - 1), run)
                for other, run in before_opinion.items()
                if other == style or (run.score > 2 and {style, other} <= {*_INTERCHANGEABLE})
            ]
        options += [
            (_GAP_COST * abs(step - 1) + (step == 0), ending_at[style, value - step])
            for step in range(_WIDEST_GAP + 1)
            if (style, value - step) in ending_at
        ]
        if style in _INTERCHANGEABLE:
            others = (ending_at.get((other, value - 1)) for other in _INTERCHANGEABLE if other != style)
            options += [(_CHANGE_OF_STYLE_COST, run) for run in others if run]
        elif style == "decimal" and value % _SECTION == 1:
            options.append((0.0, so_far if so_far.last and so_far.last.value < value else _EMPTY_RUN))
        if previous.last is last_usual and _goes_straight_on(last_usual, candidate):
            options.append((_CHANGE_TO_SUB_STYLE_COST, previous))
        cost, before = max(options, key=lambda option: option[1].score - option[0])
        run = previous = _Run(before.score - cost + candidate.gain, candidate, before)
        # Of two equal claims the later wins: a list inside paragraph 1 comes before paragraph 2.
        if (style, value) not in ending_at or run.score >= ending_at[style, value].score:
            ending_at[style, value] = run
        if run.score >= so_far.score:
            best[style] = run
    return [_members(run) for run in best.values()]


def _goes_straight_on(last: _Candidate | None, candidate: _Candidate) -> bool:
    """Whether "7)" is the next number after "6.", with no "6)" between them and no lead into a list."""
    return last is not None and last.value + 1 == candidate.value > 3 and not candidate.introduced


def _members(run: _Run) -> list[_Candidate]:
    chosen = []
    while run.last and run.before:
        chosen.append(run.last)
        run = run.before
    return chosen[::-1]


def _between(above: _Candidate, below: _Candidate, by_paragraph: dict[int, _Candidate]) -> list[_Candidate]:
    return [by_paragraph[k] for k in range(above.paragraph + 1, below.paragraph) if k in by_paragraph]


def _mistyped_numbers(run: list[_Candidate], by_paragraph: dict[int, _Candidate]) -> Iterator[_Candidate]:
    """The numbers missing from a run that were typed another way, such as without their full stop."""
    for above, below in pairwise(run):
        wanted = above.value + 1
        for each in _between(above, below, by_paragraph):
            if each.value == wanted < below.value:
                yield each
                wanted += 1


def _inserted_numbers(
    run: list[_Candidate], paragraphs: Sequence[str], doubtful: Sequence[bool]
) -> dict[int, PrintedNumber]:
    """Numbers such as "3A", which a corrected judgment gives to a paragraph that it adds after 3."""
    return {
        index: PrintedNumber(found[1], found.end())
        for above, below in pairwise(run)
        for index in range(above.paragraph + 1, below.paragraph)
        if (found := _INSERTED.match(paragraphs[index]))
        and found[1][:-1] == above.number.label
        and not (doubtful[index] or _is_introduced(above.paragraph + 1, paragraphs))
    }


def _repeated_numbers(run: list[_Candidate], by_paragraph: dict[int, _Candidate]) -> Iterator[_Candidate]:
    """Where the court counts 1, 2, 3, 2, 3, 4: both paragraphs of each number that it used twice.

    If the second lot is introduced, it is quoted, and comes back with no label.
    """
    for position, (above, below) in enumerate(pairwise(run), 1):
        passed = [each for each in _between(above, below, by_paragraph) if each.style == above.style]
        counts_on = [each.value for each in passed] == list(range(below.value, below.value + len(passed)))
        if passed and counts_on and below.value == above.value + 1 and not passed[0].introduced:
            again = run[position : position + len(passed)]
            if below.introduced:
                yield from (*passed, *(each._replace(number=PrintedNumber("", 0)) for each in again))
            else:
                yield from (
                    each._replace(number=each.number._replace(repeated=True)) for each in (*passed, *again)
                )
        elif below.value == above.value and below.opinion == above.opinion:
            yield from (each._replace(number=each.number._replace(repeated=True)) for each in (above, below))


def _sparse_last_numbers(run: list[_Candidate], candidates: list[_Candidate]) -> list[_Candidate]:
    """Where a copy has lost paragraphs near its end: the numbers that go on rising, by leaps, after a run."""
    chain = run[-1:]
    for each in candidates if chain else ():
        last = chain[-1]
        if (
            each.paragraph > last.paragraph
            and (each.style, each.opinion) == (last.style, last.opinion)
            and 0 < each.value - last.value <= _WIDEST_GAP
            and each.gain > 0
            and not each.introduced
        ):
            chain.append(each)
    # Among low numbers, or with few of them, a list may rise by chance.
    return chain[1:] if len(chain) > 3 and len(run) >= 12 else []


def _numbers_the_text(run: list[_Candidate], paragraphs: Sequence[str], doubtful: Sequence[bool]) -> bool:
    """Whether a run covers enough of the text to be its numbering, and not a list inside it."""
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


def _gaps(blocks: Sequence[Block]) -> Iterator[tuple[int, int]]:
    """The indexes of the numbered paragraphs on either side of each jump in the numbers."""
    numbered = (
        k
        for k, each in enumerate(blocks)
        if each.kind is BlockKind.PARAGRAPH and each.number.isdecimal() and not each.annex
    )
    return ((a, b) for a, b in pairwise(numbered) if int(blocks[b].number) > int(blocks[a].number) + 1)


def with_doubtful_numbers(blocks: list[Block]) -> list[Block]:
    """The blocks, with those inside a jump marked doubtful: one of them may have lost its number."""
    inside = {index for above, below in _gaps(blocks) for index in range(above + 1, below)}
    return [replace(block, doubtful=True) if index in inside else block for index, block in enumerate(blocks)]


def numbering_notices(blocks: Sequence[Block]) -> tuple[str, ...]:
    """Warnings for the user about numbers that jump or are used twice."""
    jumps = [f"from {blocks[above].number} to {blocks[below].number}" for above, below in _gaps(blocks)]
    repeated = list(dict.fromkeys(block.number for block in blocks if block.number and block.doubtful))
    notices = {"The paragraph numbers jump {}": jumps, "More than one paragraph is numbered {}": repeated}
    return tuple(
        form.format(", ".join(places[:_MOST_NAMED]) + (" and elsewhere" if len(places) > _MOST_NAMED else ""))
        + ": check the pin-cites there."
        for form, places in notices.items()
        if places
    )
