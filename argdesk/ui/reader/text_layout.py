"""Break a document into lines for the reader, and place the numbers in its margin.

Each block is laid out only when it is first needed, so that any length opens at once. A very long paragraph
is cut into several blocks, at the ends of sentences.
"""

import math
import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import accumulate
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QTextCharFormat, QTextLayout, QTextLine, QTextOption

from argdesk.domain.document import NOTE_MARK, Block, BlockKind, Document, Span
from argdesk.paint.fonts import SERIF, font
from argdesk.text.encodings import Utf16Offsets

_SPACING = re.compile(r"\s{2,}|[^\S ]")
_MOST_KEPT = 400
_LONGEST_LINE_EM = 42
_LONGEST_BLOCK, _CONTINUED = 4000, -1

Links = Callable[[int, int], Iterable[Span]]
"""Gives the spans of the citations between two offsets."""
_START = attrgetter("start")


class _LaidOutBlock(NamedTuple):
    layout: QTextLayout
    offsets: Utf16Offsets
    start: int
    line_tops: list[float]


class TextLayout:
    """The lines of a document at one width and text size. It converts between offsets and positions."""

    def __init__(self, document: Document, width: float, pixels: int, links: Links, link_colour: str) -> None:
        self.document, self.pixels, self.links, self.link_colour = document, pixels, links, link_colour
        self.blocks = [piece for block in document.blocks for piece in _split_long_block(document, block)]
        self.line_height = round(pixels * 1.62)
        margin = 2.9 * pixels
        self.line_width = max(80.0, min(width - margin - 14, _LONGEST_LINE_EM * pixels))
        self.left = margin + max(0.0, width - margin - 14 - self.line_width) / 2
        self._body = font(pixels, family=SERIF)
        self._fonts = {
            BlockKind.HEADING: font(pixels, family=SERIF, strong=True),
            BlockKind.QUOTATION: font(pixels - 1, family=SERIF),
            BlockKind.FOOTNOTE: font(pixels - 2, family=SERIF),
        }
        self._laid_out: dict[int, _LaidOutBlock] = {}
        per_line = self.line_width / (0.5 * pixels)
        self._heights = [
            self._space_above(block) + math.ceil((block.end - block.body + 1) / per_line) * self.line_height
            for block in self.blocks
        ]
        self._tops: list[float] | None = None

    @property
    def tops(self) -> list[float]:
        """The y of each block, then of the end of the last. It is an estimate until all are laid out."""
        if self._tops is None:
            self._tops = list(accumulate(self._heights, initial=8.0))
        return self._tops

    def block_index(self, offset: int) -> int:
        return max(0, bisect_right(self.blocks, offset, key=attrgetter("start")) - 1)

    def index_at(self, y: float) -> int:
        return min(max(0, bisect_right(self.tops, y) - 1), len(self._heights) - 1)

    def lay_out_from(self, first: int, height: float) -> range:
        """Lay out blocks from `first` until they fill the height. Returns their indices."""
        index = first
        while index < len(self._heights) and height > 0:
            self.block(index)
            height -= self._heights[index]
            index += 1
        return range(first, index)

    def block(self, index: int) -> _LaidOutBlock:
        """The lines of a block, laid out now if they are not cached."""
        if index not in self._laid_out:
            if len(self._laid_out) > _MOST_KEPT:
                del self._laid_out[next(iter(self._laid_out))]
            self._laid_out[index] = self._lay_out_block(index)
        return self._laid_out[index]

    def offset_at(self, x: float, y: float) -> int:
        """The offset of the gap between characters that is nearest to the point."""
        index = self.index_at(y)
        block = self.block(index)
        line = block.layout.lineAt(max(0, bisect_right(block.line_tops, y - self.tops[index]) - 1))
        return block.start + block.offsets.points(line.xToCursor(x))

    def rects(self, start: int, end: int, within: range | None = None) -> Iterator[QRectF]:
        """A rectangle for each line of a range; only in the blocks `within`, if that is given."""
        first, last = self.block_index(start), self.block_index(max(start, end - 1))
        if within is not None:
            first, last = max(first, within.start), min(last, within.stop - 1)
        for index in range(first, last + 1):
            block = self.block(index)
            low = block.offsets.units(max(0, start - block.start))
            high = block.offsets.units(max(0, min(end, self.blocks[index].end) - block.start))
            opening = max(0, block.layout.lineForTextPosition(low).lineNumber())
            for number in range(opening, len(block.line_tops)):
                line = block.layout.lineAt(number)
                if line.textStart() >= high and number > opening:
                    break
                left = _x(line, max(low, line.textStart()))
                right = min(
                    _x(line, min(high, line.textStart() + line.textLength())), line.naturalTextRect().right()
                )
                yield QRectF(
                    left, self.tops[index] + block.line_tops[number], max(0, right - left), self.line_height
                )

    def estimated_y(self, offset: int) -> float:
        """Roughly where an offset lies, without laying out its block."""
        index = self.block_index(offset)
        block = self.blocks[index]
        return self.tops[index] + self._heights[index] * (offset - block.start) / max(
            1, block.end - block.start
        )

    def _space_above(self, block: Block) -> int:
        if block.level == _CONTINUED:
            return 0
        return round(self.pixels * (1.3 if block.kind is BlockKind.HEADING else 0.7))

    def _lay_out_block(self, index: int) -> _LaidOutBlock:
        block = self.blocks[index]
        start = block.body if in_margin(block) else block.start
        # A run of white space shows as one space, padded with invisible characters to keep the offsets.
        text = _SPACING.sub(
            lambda run: " ".ljust(len(run[0]), "\u200b"), self.document.text[start : block.end]
        )
        # So are the brackets of a footnote's mark, which is raised.
        marks = [mark for mark in NOTE_MARK.finditer(text) if mark[1] in self.document.footnote_marks]
        for mark in marks:
            text = f"{text[: mark.start()]}\u2060{mark[1]}\u2060{text[mark.end() :]}"
        layout = QTextLayout(text, self._fonts.get(block.kind, self._body))
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.setCacheEnabled(True)
        offsets, links = Utf16Offsets(text), []
        for span in self.links(block.start, block.end):
            link = QTextLayout.FormatRange()
            link.start, end = (offsets.units(min(len(text), max(0, at - start))) for at in span)
            link.length = end - link.start
            link.format.setForeground(QColor(self.link_colour))
            links.append(link)
        layout.setFormats([*links, *(_superscript(*map(offsets.units, mark.span(1))) for mark in marks)])
        indent = 1.2 * self.pixels if block.kind is BlockKind.QUOTATION else 0
        y, line_tops = float(self._space_above(block)), []
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self.line_width - indent)
            line.setPosition(QPointF(self.left + indent, y + round(0.72 * self.line_height) - line.ascent()))
            line_tops.append(y)
            y += self.line_height
        layout.endLayout()
        if y != self._heights[index]:
            self._heights[index], self._tops = round(y), None
        return _LaidOutBlock(layout, offsets, start, line_tops)


def _split_long_block(document: Document, block: Block) -> Iterator[Block]:
    """The block, or its parts. All but the first have no number, and the level `_CONTINUED`."""
    while block.end - block.body > _LONGEST_BLOCK:
        low, high = block.body + _LONGEST_BLOCK // 4, block.body + _LONGEST_BLOCK // 2
        starts = [span.start for span in document.sentences_in(low, high) if span.start > low]
        cut = starts[-1] if starts else document.text.rfind(" ", low, high) + 1 or high
        yield replace(block, end=cut)
        block = replace(block, start=cut, body=cut, number="", level=_CONTINUED)
    yield block


def _superscript(start: int, end: int) -> QTextLayout.FormatRange:
    part = QTextLayout.FormatRange()
    part.start, part.length = start, end - start
    part.format.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignSuperScript)
    return part


def in_margin(block: Block) -> bool:
    """Whether the block's number is shown in the margin and left out of its lines."""
    return bool(block.number) and block.kind in (BlockKind.PARAGRAPH, BlockKind.FOOTNOTE)


def _x(line: QTextLine, position: int) -> float:
    x, _ = line.cursorToX(position)  # type: ignore[misc]
    return float(x)  # type: ignore[has-type]


def margin_numbers(layout: TextLayout, visible_blocks: range, scrolled: float) -> list[tuple[float, str]]:
    """The visible paragraph, footnote and page numbers, each with its y in the viewport.

    The number of a paragraph or page that began above the viewport stays at the top.
    """
    document, numbers = layout.document, dict[float, str]()
    ends = layout.blocks[visible_blocks[0]].start, layout.blocks[visible_blocks[-1]].end
    first, last = (bisect_left(document.pages, at, key=_START) for at in ends)
    for page in document.pages[first:last]:
        if not document.numbered_block(page.start):
            for rect in layout.rects(page.start, page.start + 1, visible_blocks):
                numbers[rect.top() - scrolled] = _number_at(document, page.start)
    for index in visible_blocks:
        if in_margin(block := layout.blocks[index]):
            top = layout.tops[index] + layout.block(index).line_tops[0] - scrolled
            numbers[top] = f"n. {block.number}" if block.kind is BlockKind.FOOTNOTE else block.number
    numbers = {top: number for top, number in numbers.items() if top >= 0}
    if min(numbers, default=layout.line_height) >= layout.line_height:
        numbers[0] = _number_at(document, layout.offset_at(0, scrolled + layout.line_height / 2))
    return [(top, number) for top, number in sorted(numbers.items()) if number]


def _number_at(document: Document, offset: int) -> str:
    block, page = document.blocks[document.block_index(offset)], document.page_at(offset)
    if block.kind is BlockKind.FOOTNOTE:
        return ""
    if (number := document.paragraph_number(offset)) or not page:
        return number
    return f"p. {page.label}" if len(page.label) < 3 else page.label  # a report's page fills the margin
