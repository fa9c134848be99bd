"""Joining lines into paragraphs, down each column and from one page to the next."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from argdesk.domain.document import BlockKind
from argdesk.ingest.pdf.lines import Line, commonest
from argdesk.text.conventions import LIST_MARKER, ends_sentence, pattern
from argdesk.text.unwrapping import leading_number, runs_on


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


def measured(pieces: list[tuple[int, list[Line]]], widths: list[float]) -> list[Column]:
    """A page may hold only a quotation or a few short lines, so pages of one kind share their margins."""
    own = [(_left_margin(lines), _right_margin(lines)) for _, lines in pieces]
    kinds = [
        (
            page % 2,
            round(widths[page] / 20),
            left > 0.45 * widths[page],
            right < 0.55 * widths[page] and len(lines) > 20,
        )
        for (page, lines), (left, right) in zip(pieces, own, strict=True)
    ]
    alike = defaultdict(list)
    for kind, margins in zip(kinds, own, strict=True):
        alike[kind].append(margins)
    usual = {
        kind: (commonest(left for left, _ in each), commonest(right for _, right in each))
        for kind, each in alike.items()
    }
    return [
        Column(
            lines,
            page,
            min(left, usual[kind][0]),
            right if _is_filled(lines, right) else max(right, usual[kind][1]),
        )
        for (page, lines), (left, right), kind in zip(pieces, own, kinds, strict=True)
    ]


def _left_margin(lines: list[Line]) -> float:
    return sorted(line.left for line in lines)[len(lines) // 15]


def _right_margin(lines: list[Line]) -> float:
    return sorted(line.right for line in lines)[-1 - len(lines) // 15]


def _is_filled(lines: list[Line], right: float) -> bool:
    return sum(line.right > right - 2 * line.size for line in lines) >= 5


def paragraphs_of(columns: list[Column]) -> Iterator[tuple[list[Placed], BlockKind]]:
    lines = [placed for column in columns for placed in _placed(column)]
    leadings = _leadings(lines)
    hang = commonest(
        b.indent for a, b in pairwise(lines) if b.line.text[0].islower() and a.inset < 2 * a.line.size
    )
    paragraph: list[Placed] = []
    next_number = 1
    for index, below in enumerate(lines):
        number = leading_number(below.line.text)
        if paragraph:
            after = lines[index + 1] if index + 1 < len(lines) else None
            leading = leadings.get(round(below.line.size), 1.25 * below.line.size)
            if not _continues(paragraph, below, after, leading, is_next_number=number == next_number):
                yield paragraph, _kind(paragraph, hang)
                paragraph = []
        if not paragraph and number is not None and next_number <= number <= next_number + 2:
            next_number = number + 1
        paragraph.append(below)
    if paragraph:
        yield paragraph, _kind(paragraph, hang)


def _placed(column: Column) -> Iterator[Placed]:
    for above, line in pairwise([None, *column.lines]):
        if line:
            drop = line.baseline - above.baseline if above else None
            yield Placed(line, column.page, line.left - column.left, column.right - line.right, drop)


def _leadings(lines: list[Placed]) -> dict[int, float]:
    """For each size of type, the usual distance between two lines of one sentence."""
    drops = defaultdict(list)
    for above, below in pairwise(lines):
        if below.drop and below.line.text[0].islower() and above.line.text[-1] not in ".:;":
            drops[round(below.line.size)].append(below.drop)
    return {size: commonest(each) for size, each in drops.items()}


def _reaches_margin(paragraph: list[Placed], below: Placed) -> bool:
    """Whether the last line was broken because the next word would not fit."""
    above = paragraph[-1]
    size, word = above.line.size, below.line.words[0]
    # A quotation has a margin of its own, which its other lines show.
    indent = min(above.indent, below.indent)
    neighbours = min(each.inset for each in (*paragraph[-4:], below))
    margin = min(neighbours, indent + 4 * size) if indent > 0.7 * size else 0.0
    # Words tied by a non-breaking space move down together.
    tied = 3 * size if above.line.text[-1] not in '.:;”"' else 0.0
    return above.inset - max(0.0, margin) < word.right - word.left + 0.6 * size + tied


def _continues(
    paragraph: list[Placed], below: Placed, after: Placed | None, leading: float, *, is_next_number: bool
) -> bool:
    above = paragraph[-1]
    upper, lower, size = above.line.text, below.line.text, above.line.size
    if len(paragraph) > 1 and above.drop:
        leading = above.drop
    spaced = below.drop is not None and not 0 < below.drop < 1.2 * leading + 0.05 * size
    resized = (
        abs(below.line.size - size) > 0.08 * size and min(len(above.line.words), len(below.line.words)) > 0
    )
    full = _reaches_margin(paragraph, below)
    running = runs_on(upper, lower, full=full, is_next_number=is_next_number)
    shift = below.indent - above.indent
    hangs = abs(below.indent - above.text_indent) < 0.5 * size
    aligned = hangs or abs(shift) < 0.5 * size or (len(paragraph) == 1 and not _starts_item(below))
    if running and full and aligned and lower[0].islower() and not LIST_MARKER.match(lower):
        return (
            below.drop is None
            or not spaced
            or (len(paragraph) == 1 and below.drop < 2.6 * size and not resized)
        )
    if spaced or (resized and not (full and running and aligned and below.drop is not None)):
        return False
    if below.drop is not None and _is_one_title(above, below):
        return True
    if not full:
        return running and aligned
    if _starts_item(below) or is_next_number:
        flush = len(paragraph) > 1 or hangs or shift < 0
        return running and flush and (hangs or abs(shift) < 0.5 * size or len(paragraph) == 1)
    if not aligned:
        return False
    if running:
        return below.drop is not None or len(upper) > 40
    return _follows_full_stop(paragraph, below, after)


def _starts_item(placed: Placed) -> bool:
    """An initial, or a number that ends the sentence before, has no more than a space after it."""
    return bool(LIST_MARKER.match(placed.line.text))


def _is_one_title(above: Placed, below: Placed) -> bool:
    upper, lower = above.line.text, below.line.text
    capitals = upper.isupper() and lower.isupper() and not _starts_item(below) and len(upper) > 15
    unfinished = (
        upper.endswith(",")
        or above.inset < 6 * above.line.size
        or bool(pattern("opinion_heading").fullmatch(upper))
    )
    return capitals and above.centred and below.centred and unfinished


def _follows_full_stop(paragraph: list[Placed], below: Placed, after: Placed | None) -> bool:
    """A full line ends a sentence, and nothing but the next line's own shape can end the paragraph."""
    above, size = paragraph[-1], below.line.size
    if len(paragraph) == 1:
        if below.indent > above.text_indent + 0.5 * size:
            return bool(above.line.text_left > above.line.left)
        # Two first lines, indented alike.
        if (
            after
            and after.indent < below.indent - 0.5 * size
            and abs(below.indent - above.indent) < 0.5 * size
        ):
            return False
    is_heading = (
        below.inset > 8 * size and below.line.text[-1].isalnum() and not ends_sentence(below.line.text)
    )
    return not is_heading and not (
        above.line.text.endswith(":") and below.drop is None and below.line.text[0] in '“"‘'
    )


def _kind(paragraph: list[Placed], hang: float) -> BlockKind:
    size = paragraph[0].line.size
    set_in = all(each.indent > hang + size and each.inset > size for each in paragraph)
    block = len(paragraph) > 2 and not all(each.centred for each in paragraph)
    return BlockKind.QUOTATION if set_in and block else BlockKind.PARAGRAPH
