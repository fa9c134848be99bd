"""Joins lines into paragraphs, down each column and from one page to the next."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, zip_longest
from typing import NamedTuple

from argdesk.domain.document import BlockKind
from argdesk.ingest.pdf.lines import Line, commonest
from argdesk.text.paragraphs import ParagraphCounter, sentence_continues
from argdesk.text.patterns import LIST_MARKER, ends_sentence, layout_pattern, layout_words


class TextColumn(NamedTuple):
    """The lines of one column, with its page's index and its margins."""

    lines: list[Line]
    page: int
    left: float
    right: float


class PlacedLine(NamedTuple):
    """A line, measured from the margins of its column."""

    line: Line
    page: int
    indent: float
    right_indent: float
    gap_above: float | None
    """From the baseline above; None at the top of a column."""

    @property
    def text_indent(self) -> float:
        return self.indent + self.line.text_left - self.line.left

    @property
    def centred(self) -> bool:
        return (
            self.indent > 1.5 * self.line.size and abs(self.indent - self.right_indent) < 1.2 * self.line.size
        )


class _ParagraphSpacing(NamedTuple):
    """How this document usually spaces and indents its paragraphs."""

    leadings: dict[int, float]
    """For each size of type, the usual distance between two lines of one sentence."""
    usual_indent: float
    """The usual indent of a line that is not a paragraph's first."""
    spaces_all: bool
    """Whether space follows nearly every paragraph, so that its absence says as much."""
    indents_all: bool
    """Whether nearly every paragraph's first line is indented."""

    def is_spaced(self, placed: PlacedLine, leading: float | None = None) -> bool:
        size = placed.line.size
        leading = leading or self.leadings.get(round(size), 1.25 * size)
        return placed.gap_above is not None and not 0 < placed.gap_above < 1.2 * leading + 0.05 * size


def with_margins(pieces: list[tuple[int, list[Line]]], widths: list[float]) -> list[TextColumn]:
    """Find the margins of each column, given as its page's index and its lines. `widths` are the pages'.

    A page may hold only a quotation or a few short lines, so pages of one kind share their margins.
    """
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
        columns.append(TextColumn(lines, page, left, right))
    return columns


def _left_margin(lines: list[Line]) -> float:
    return sorted(line.left for line in lines)[len(lines) // 15]


def _right_margin(lines: list[Line]) -> float:
    return sorted(line.right for line in lines)[-1 - len(lines) // 15]


def paragraphs_of(columns: list[TextColumn]) -> Iterator[tuple[list[PlacedLine], BlockKind]]:
    """The lines of each paragraph in turn, and whether it is a quotation, a heading or neither."""
    lines = [placed for column in columns for placed in _placed_lines(column)]
    spacing, counter = _usual_spacing(lines), ParagraphCounter()
    paragraph: list[PlacedLine] = []
    for below, after in zip_longest(lines, lines[1:]):
        is_next_number = counter.is_next(below.line.text)
        if paragraph and not _continues(paragraph, below, after, spacing, is_next_number=is_next_number):
            yield paragraph, _kind(paragraph, spacing.usual_indent)
            paragraph = []
        if not paragraph:
            counter.begin_paragraph(below.line.text)
        paragraph.append(below)
    if paragraph:
        yield paragraph, _kind(paragraph, spacing.usual_indent)


def _placed_lines(column: TextColumn) -> Iterator[PlacedLine]:
    for above, line in pairwise([None, *column.lines]):
        if line:
            gap_above = line.baseline - above.baseline if above else None
            yield PlacedLine(line, column.page, line.left - column.left, column.right - line.right, gap_above)


def _usual_spacing(lines: list[PlacedLine]) -> _ParagraphSpacing:
    gaps, indents, firsts = defaultdict(list), [], []
    for above, below in pairwise(lines):
        if below.gap_above and below.line.text[0].islower() and above.line.text[-1] not in ".:;":
            gaps[round(below.line.size)].append(below.gap_above)
            indents.append(below.indent)
        elif below.gap_above and above.right_indent > 8 * above.line.size and ends_sentence(above.line.text):
            firsts.append(below)
    usual_indent = commonest(indents)
    indents_all = sum(each.indent > usual_indent + 0.7 * each.line.size for each in firsts) > 0.9 * len(
        firsts
    )
    spacing = _ParagraphSpacing(
        {size: commonest(each) for size, each in gaps.items()}, usual_indent, False, indents_all
    )
    return spacing._replace(spaces_all=sum(map(spacing.is_spaced, firsts)) > 0.95 * len(firsts))


def _reaches_margin(paragraph: list[PlacedLine], below: PlacedLine) -> bool:
    """Whether the last line was broken because the next word would not fit."""
    above = paragraph[-1]
    size, word = above.line.size, below.line.words[0]
    if above.line.right - above.line.left < 0.7 * (above.indent + above.right_indent):
        return False
    # A quotation has a margin of its own, which its other lines show.
    indent = min(above.indent, below.indent)
    neighbours = min(each.right_indent for each in (*paragraph[-4:], below) if each.page >= above.page)
    margin = (
        min(neighbours, indent + 4 * size) if indent > 0.7 * size and not _both_centred(above, below) else 0.0
    )
    # Words tied by a non-breaking space move down together.
    tied = 3 * size if above.line.text[-1] not in '.,:;”"' else 0.0
    return above.right_indent - max(0.0, margin) < word.right - word.left + 0.6 * size + tied


def _both_centred(above: PlacedLine, below: PlacedLine) -> bool:
    return above.centred and below.centred and abs(above.indent - below.indent) > 0.3 * above.line.size


def _continues(
    paragraph: list[PlacedLine],
    below: PlacedLine,
    after: PlacedLine | None,
    spacing: _ParagraphSpacing,
    *,
    is_next_number: bool,
) -> bool:
    above = paragraph[-1]
    upper, lower, size = above.line.text, below.line.text, above.line.size
    if _is_row(below.line) or (_is_row(above.line) and not lower[0].islower()):
        return False
    spaced = spacing.is_spaced(below, above.gap_above if len(paragraph) > 1 else None)
    resized = abs(below.line.size - size) > 0.08 * size
    full = _reaches_margin(paragraph, below)
    running = sentence_continues(upper, lower, full=full, is_next_number=is_next_number)
    if running and lower[0].islower() and not LIST_MARKER.match(lower):
        if below.gap_above is None or (upper.endswith("-") and not spaced):
            return True
        if full:
            return not spaced or (len(paragraph) == 1 and 0 < below.gap_above < 2.6 * size and not resized)
    if spaced or (resized and not (full and running and below.gap_above)):
        return False
    if below.gap_above and _is_one_title(above, below):
        return True
    if below.gap_above and spacing.spaces_all and _is_aligned(paragraph, below) and _is_long(above):
        # The items of a list may still be set close.
        return full or running or not LIST_MARKER.match(lower) or upper.endswith(",")
    if not full:
        return running and _is_aligned(paragraph, below)
    flush = abs(below.indent - spacing.usual_indent) < 0.5 * size and _is_aligned(paragraph, below)
    if spacing.indents_all and flush and not is_next_number and (below.gap_above or _is_long(below)):
        return True
    if LIST_MARKER.match(lower) or is_next_number:
        return running and _holds_false_marker(paragraph, below, spacing)
    if _are_first_lines(paragraph, below, after, spacing):
        return False
    if running:
        return _is_aligned(paragraph, below) or not (below.gap_above or below.centred or lower.isupper())
    return _is_aligned(paragraph, below) and _follows_full_stop(paragraph, below)


def _is_long(placed: PlacedLine) -> bool:
    return placed.line.right - placed.line.left > 1.5 * placed.right_indent and not placed.centred


def _is_aligned(paragraph: list[PlacedLine], below: PlacedLine) -> bool:
    """Whether the line begins where the paragraph's next would. Only a first line may differ from it."""
    above, slack = paragraph[-1], 0.5 * below.line.size
    if len(paragraph) > 1:
        return abs(below.indent - above.indent) < slack
    hangs = abs(below.indent - above.text_indent) < slack
    return hangs or below.indent < above.indent + slack or not LIST_MARKER.match(below.line.text)


def _holds_false_marker(paragraph: list[PlacedLine], below: PlacedLine, spacing: _ParagraphSpacing) -> bool:
    """Whether what looks like a marker is only a number or an initial that fell at the start of a line."""
    above = paragraph[-1]
    if above.line.text.rsplit(None, 1)[-1].lower() in layout_words("numbered_things"):
        return True
    both_first = len(paragraph) == 1 and abs(below.indent - above.indent) < 0.5 * above.line.size
    return _is_aligned(paragraph, below) and not (
        both_first and abs(below.indent - spacing.usual_indent) > above.line.size
    )


def _are_first_lines(
    paragraph: list[PlacedLine], below: PlacedLine, after: PlacedLine | None, spacing: _ParagraphSpacing
) -> bool:
    """Whether two lines each begin a paragraph: they are indented alike, and the next is at the margin."""
    above, slack = paragraph[-1], 0.5 * below.line.size
    alike = (
        len(paragraph) == 1 and abs(below.indent - above.indent) < slack < below.indent - spacing.usual_indent
    )
    return (
        alike and after is not None and after.indent < below.indent - slack and not spacing.is_spaced(after)
    )


def _is_row(line: Line) -> bool:
    """Whether a line is a table's row: one gap in it is far wider than justification would make it."""
    after_number = line.words[1:] if line.text_left > line.left else line.words
    gaps = [b.left - a.right for a, b in pairwise(after_number)]
    return (
        len(gaps) > 1
        and max(gaps) > max(2 * line.size, 5 * sorted(gaps)[len(gaps) // 3])
        and not line.text[0].islower()
    )


def _is_one_title(above: PlacedLine, below: PlacedLine) -> bool:
    upper, lower = above.line.text, below.line.text
    capitals = upper.isupper() and lower.isupper() and not LIST_MARKER.match(lower) and len(upper) > 15
    unfinished = (
        upper.endswith(",")
        or above.right_indent < 6 * above.line.size
        or bool(layout_pattern("opinion_heading").fullmatch(upper))
    )
    return capitals and above.centred and below.centred and unfinished


def _follows_full_stop(paragraph: list[PlacedLine], below: PlacedLine) -> bool:
    """Whether the paragraph goes on after a full line that ends a sentence."""
    above, size = paragraph[-1], below.line.size
    # In justified text, only a paragraph's last line stops short at all.
    edges = [each.right_indent for each in paragraph[-4:-1]]
    if (
        len(edges) > 1
        and max(edges) - min(edges) < 1.2
        and above.right_indent > max(edges) + 2
        and not above.line.marks
    ):
        return False
    if len(paragraph) == 1 and below.indent > above.text_indent + 0.5 * size:
        return False
    is_heading = (
        below.right_indent > 8 * size and below.line.text[-1].isalnum() and not ends_sentence(below.line.text)
    )
    return not is_heading and not (
        above.line.text.endswith(":") and below.gap_above is None and below.line.text[0] in '“"‘'
    )


def _kind(paragraph: list[PlacedLine], usual_indent: float) -> BlockKind:
    size = paragraph[0].line.size
    if len(paragraph) == 1 and paragraph[0].centred and paragraph[0].line.text.isdecimal():
        return BlockKind.HEADING
    set_in = all(each.indent > usual_indent + size and each.right_indent > size for each in paragraph)
    block = len(paragraph) > 2 and not all(each.centred for each in paragraph)
    return BlockKind.QUOTATION if set_in and block else BlockKind.PARAGRAPH
