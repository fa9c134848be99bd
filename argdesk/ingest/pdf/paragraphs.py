"""Joining lines into paragraphs, down each column and from one page to the next."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, zip_longest
from typing import NamedTuple

from argdesk.domain.document import BlockKind
from argdesk.ingest.pdf.lines import Line, commonest
from argdesk.text.conventions import LIST_MARKER, ends_sentence, pattern, words
from argdesk.text.unwrapping import Count, runs_on


class Column(NamedTuple):
    lines: list[Line]
    page: int
    left: float
    right: float


class Placed(NamedTuple):
    """A line, measured from the margins of its column."""

    line: Line
    page: int
    indent: float
    inset: float
    drop: float | None
    """From the line above; None at the top of a column."""

    @property
    def text_indent(self) -> float:
        return self.indent + self.line.text_left - self.line.left

    @property
    def centred(self) -> bool:
        return self.indent > 1.5 * self.line.size and abs(self.indent - self.inset) < 1.2 * self.line.size


class _Habits(NamedTuple):
    """How this document sets its paragraphs."""

    leadings: dict[int, float]
    """For each size of type, the usual distance between two lines of one sentence."""
    hang: float
    """The usual indent of a line that is not a paragraph's first."""
    spaces_all: bool
    """Whether space follows nearly every paragraph, so that its absence says as much."""
    indents_all: bool
    """Likewise for the indent of a first line."""

    def is_spaced(self, placed: Placed, leading: float | None = None) -> bool:
        size = placed.line.size
        leading = leading or self.leadings.get(round(size), 1.25 * size)
        return placed.drop is not None and not 0 < placed.drop < 1.2 * leading + 0.05 * size


def measured(pieces: list[tuple[int, list[Line]]], widths: list[float]) -> list[Column]:
    """A page may hold only a quotation or a few short lines, so pages of one kind share their margins."""
    own = [(_left_margin(lines), _right_margin(lines)) for _, lines in pieces]
    kinds = [
        (
            page % 2,
            round(widths[page] / 20),
            round(commonest(line.size for line in lines)),
            left > 0.45 * widths[page],
            right < 0.55 * widths[page] and len(lines) > 20,
        )
        for (page, lines), (left, right) in zip(pieces, own, strict=True)
    ]
    alike = defaultdict(list)
    for kind, margins in zip(kinds, own, strict=True):
        alike[kind].append(margins)
    usual = {
        kind: (
            sorted(left for left, _ in each)[len(each) // 4],
            sorted(right for _, right in each)[-1 - len(each) // 4],
        )
        for kind, each in alike.items()
    }
    columns = []
    for (page, lines), (left, right), kind in zip(pieces, own, kinds, strict=True):
        usual_left, usual_right = usual[kind]
        # A scan's text is as wide on each page, but never quite in the same place.
        if right - left < usual_right - usual_left - lines[0].size:
            left, right = min(left, usual_left), max(right, usual_right)
        columns.append(Column(lines, page, left, right))
    return columns


def _left_margin(lines: list[Line]) -> float:
    return sorted(line.left for line in lines)[len(lines) // 15]


def _right_margin(lines: list[Line]) -> float:
    return sorted(line.right for line in lines)[-1 - len(lines) // 15]


def paragraphs_of(columns: list[Column]) -> Iterator[tuple[list[Placed], BlockKind]]:
    lines = [placed for column in columns for placed in _placed(column)]
    habits, count = _habits(lines), Count()
    paragraph: list[Placed] = []
    for below, after in zip_longest(lines, lines[1:]):
        is_next_number = count.is_next(below.line.text)
        if paragraph and not _continues(paragraph, below, after, habits, is_next_number=is_next_number):
            yield paragraph, _kind(paragraph, habits.hang)
            paragraph = []
        if not paragraph:
            count.begin_paragraph(below.line.text)
        paragraph.append(below)
    if paragraph:
        yield paragraph, _kind(paragraph, habits.hang)


def _placed(column: Column) -> Iterator[Placed]:
    for above, line in pairwise([None, *column.lines]):
        if line:
            drop = line.baseline - above.baseline if above else None
            yield Placed(line, column.page, line.left - column.left, column.right - line.right, drop)


def _habits(lines: list[Placed]) -> _Habits:
    drops, indents, firsts = defaultdict(list), [], []
    for above, below in pairwise(lines):
        if below.drop and below.line.text[0].islower() and above.line.text[-1] not in ".:;":
            drops[round(below.line.size)].append(below.drop)
            indents.append(below.indent)
        elif below.drop and above.inset > 8 * above.line.size and ends_sentence(above.line.text):
            firsts.append(below)
    hang = commonest(indents)
    indents_all = sum(each.indent > hang + 0.7 * each.line.size for each in firsts) > 0.9 * len(firsts)
    habits = _Habits({size: commonest(each) for size, each in drops.items()}, hang, False, indents_all)
    return habits._replace(spaces_all=sum(map(habits.is_spaced, firsts)) > 0.95 * len(firsts))


def _reaches_margin(paragraph: list[Placed], below: Placed) -> bool:
    """Whether the last line was broken because the next word would not fit."""
    above = paragraph[-1]
    size, word = above.line.size, below.line.words[0]
    if above.line.right - above.line.left < 0.7 * (above.indent + above.inset):
        return False
    # A quotation has a margin of its own, which its other lines show.
    indent = min(above.indent, below.indent)
    neighbours = min(each.inset for each in (*paragraph[-4:], below) if each.page >= above.page)
    margin = (
        min(neighbours, indent + 4 * size) if indent > 0.7 * size and not _both_centred(above, below) else 0.0
    )
    # Words tied by a non-breaking space move down together.
    tied = 3 * size if above.line.text[-1] not in '.,:;”"' else 0.0
    return above.inset - max(0.0, margin) < word.right - word.left + 0.6 * size + tied


def _both_centred(above: Placed, below: Placed) -> bool:
    return above.centred and below.centred and abs(above.indent - below.indent) > 0.3 * above.line.size


def _continues(
    paragraph: list[Placed], below: Placed, after: Placed | None, habits: _Habits, *, is_next_number: bool
) -> bool:
    above = paragraph[-1]
    upper, lower, size = above.line.text, below.line.text, above.line.size
    if _is_row(below.line) or (_is_row(above.line) and not lower[0].islower()):
        return False
    spaced = habits.is_spaced(below, above.drop if len(paragraph) > 1 else None)
    resized = abs(below.line.size - size) > 0.08 * size
    full = _reaches_margin(paragraph, below)
    running = runs_on(upper, lower, full=full, is_next_number=is_next_number)
    if running and lower[0].islower() and not LIST_MARKER.match(lower):
        if below.drop is None or (upper.endswith("-") and not spaced):
            return True
        if full:
            return not spaced or (len(paragraph) == 1 and 0 < below.drop < 2.6 * size and not resized)
    if spaced or (resized and not (full and running and below.drop)):
        return False
    if below.drop and _is_one_title(above, below):
        return True
    if below.drop and habits.spaces_all and _is_aligned(paragraph, below) and _is_long(above):
        # The items of a list may still be set close.
        return full or running or not LIST_MARKER.match(lower) or upper.endswith(",")
    if not full:
        return running and _is_aligned(paragraph, below)
    flush = abs(below.indent - habits.hang) < 0.5 * size and _is_aligned(paragraph, below)
    if habits.indents_all and flush and not is_next_number and (below.drop or _is_long(below)):
        return True
    if LIST_MARKER.match(lower) or is_next_number:
        return running and _holds_false_marker(paragraph, below, habits)
    if _are_first_lines(paragraph, below, after, habits):
        return False
    if running:
        return _is_aligned(paragraph, below) or not (below.drop or below.centred or lower.isupper())
    return _is_aligned(paragraph, below) and _follows_full_stop(paragraph, below)


def _is_long(placed: Placed) -> bool:
    return placed.line.right - placed.line.left > 1.5 * placed.inset and not placed.centred


def _is_aligned(paragraph: list[Placed], below: Placed) -> bool:
    """Whether the line begins where the paragraph's next would. Only a first line may differ from it."""
    above, slack = paragraph[-1], 0.5 * below.line.size
    if len(paragraph) > 1:
        return abs(below.indent - above.indent) < slack
    hangs = abs(below.indent - above.text_indent) < slack
    return hangs or below.indent < above.indent + slack or not LIST_MARKER.match(below.line.text)


def _holds_false_marker(paragraph: list[Placed], below: Placed, habits: _Habits) -> bool:
    """Whether what looks like a marker is only a number or an initial that fell at the start of a line."""
    above = paragraph[-1]
    if above.line.text.rsplit(None, 1)[-1].lower() in words("numbered_things"):
        return True
    both_first = len(paragraph) == 1 and abs(below.indent - above.indent) < 0.5 * above.line.size
    return _is_aligned(paragraph, below) and not (
        both_first and abs(below.indent - habits.hang) > above.line.size
    )


def _are_first_lines(paragraph: list[Placed], below: Placed, after: Placed | None, habits: _Habits) -> bool:
    """Two lines indented alike, above one that returns to the margin, begin a paragraph each."""
    above, slack = paragraph[-1], 0.5 * below.line.size
    alike = len(paragraph) == 1 and abs(below.indent - above.indent) < slack < below.indent - habits.hang
    return alike and after is not None and after.indent < below.indent - slack and not habits.is_spaced(after)


def _is_row(line: Line) -> bool:
    """Of a table: one gap between its words is far wider than justification makes them."""
    gaps = [b.left - a.right for a, b in pairwise(line.words[line.text_left > line.left :])]
    return (
        len(gaps) > 1
        and max(gaps) > max(2 * line.size, 5 * sorted(gaps)[len(gaps) // 3])
        and not line.text[0].islower()
    )


def _is_one_title(above: Placed, below: Placed) -> bool:
    upper, lower = above.line.text, below.line.text
    capitals = upper.isupper() and lower.isupper() and not LIST_MARKER.match(lower) and len(upper) > 15
    unfinished = (
        upper.endswith(",")
        or above.inset < 6 * above.line.size
        or bool(pattern("opinion_heading").fullmatch(upper))
    )
    return capitals and above.centred and below.centred and unfinished


def _follows_full_stop(paragraph: list[Placed], below: Placed) -> bool:
    """A full line ends a sentence, and nothing but the next line's own shape can end the paragraph."""
    above, size = paragraph[-1], below.line.size
    # In justified text, only a paragraph's last line stops short at all.
    edges = [each.inset for each in paragraph[-4:-1]]
    if (
        len(edges) > 1
        and max(edges) - min(edges) < 1.2
        and above.inset > max(edges) + 2
        and not above.line.marks
    ):
        return False
    if len(paragraph) == 1 and below.indent > above.text_indent + 0.5 * size:
        return False
    is_heading = (
        below.inset > 8 * size and below.line.text[-1].isalnum() and not ends_sentence(below.line.text)
    )
    return not is_heading and not (
        above.line.text.endswith(":") and below.drop is None and below.line.text[0] in '“"‘'
    )


def _kind(paragraph: list[Placed], hang: float) -> BlockKind:
    size = paragraph[0].line.size
    if len(paragraph) == 1 and paragraph[0].centred and paragraph[0].line.text.isdecimal():
        return BlockKind.HEADING
    set_in = all(each.indent > hang + size and each.inset > size for each in paragraph)
    block = len(paragraph) > 2 and not all(each.centred for each in paragraph)
    return BlockKind.QUOTATION if set_in and block else BlockKind.PARAGRAPH
