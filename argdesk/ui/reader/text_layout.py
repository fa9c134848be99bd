"""A document set in type, block by block as each comes into sight, so that any length opens at once.

A very long paragraph is cut into blocks at the ends of sentences, so that only what is in sight costs time.
"""

import math
import re
from bisect import bisect_right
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
"""The citations in a range."""


class _Set(NamedTuple):
    layout: QTextLayout
    offsets: Utf16Offsets
    start: int
    line_tops: list[float]


class TextLayout:
    def __init__(self, document: Document, width: float, pixels: int, links: Links, link_colour: str) -> None:
        self.document, self.pixels, self.links, self.link_colour = document, pixels, links, link_colour
        self.blocks = [piece for block in document.blocks for piece in _pieces(document, block)]
        self.leading = round(pixels * 1.62)
        margin = 2.9 * pixels
        self.measure = max(80.0, min(width - margin - 14, _LONGEST_LINE_EM * pixels))
        self.left = margin + max(0.0, width - margin - 14 - self.measure) / 2
        self._body = font(pixels, family=SERIF)
        self._fonts = {
            BlockKind.HEADING: font(pixels, family=SERIF, strong=True),
            BlockKind.QUOTATION: font(pixels - 1, family=SERIF),
            BlockKind.FOOTNOTE: font(pixels - 2, family=SERIF),
        }
        self._set: dict[int, _Set] = {}
        per_line = self.measure / (0.5 * pixels)
        self._heights = [
            self._space_above(block) + math.ceil((block.end - block.body + 1) / per_line) * self.leading
            for block in self.blocks
        ]
        self._tops: list[float] | None = None

    @property
    def tops(self) -> list[float]:
        """Of each block, then the foot of the last. Blocks not yet set count with an estimate."""
        if self._tops is None:
            self._tops = list(accumulate(self._heights, initial=8.0))
        return self._tops

    def block_index(self, offset: int) -> int:
        return max(0, bisect_right(self.blocks, offset, key=attrgetter("start")) - 1)

    def index_at(self, y: float) -> int:
        return min(max(0, bisect_right(self.tops, y) - 1), len(self._heights) - 1)

    def set_from(self, first: int, height: float) -> range:
        """Set blocks until they fill the height. Returns their indices."""
        index = first
        while index < len(self._heights) and height > 0:
            self.block(index)
            height -= self._heights[index]
            index += 1
        return range(first, index)

    def block(self, index: int) -> _Set:
        if index not in self._set:
            if len(self._set) > _MOST_KEPT:
                del self._set[next(iter(self._set))]
            self._set[index] = self._set_block(index)
        return self._set[index]

    def offset_at(self, x: float, y: float) -> int:
        """The gap between characters that is nearest to the point."""
        index = self.index_at(y)
        block = self.block(index)
        line = block.layout.lineAt(max(0, bisect_right(block.line_tops, y - self.tops[index]) - 1))
        return block.start + block.offsets.points(line.xToCursor(x))

    def rects(self, start: int, end: int, within: range | None = None) -> Iterator[QRectF]:
        """One for each line of a range, in blocks `within` if that is given."""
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
                    left, self.tops[index] + block.line_tops[number], max(0, right - left), self.leading
                )

    def rough_y(self, offset: int) -> float:
        """Where an offset lies, without setting its block."""
        index = self.block_index(offset)
        block = self.blocks[index]
        return self.tops[index] + self._heights[index] * (offset - block.start) / max(
            1, block.end - block.start
        )

    def _space_above(self, block: Block) -> int:
        if block.level == _CONTINUED:
            return 0
        return round(self.pixels * (1.3 if block.kind is BlockKind.HEADING else 0.7))

    def _set_block(self, index: int) -> _Set:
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
        layout.setFormats([*links, *(_raised(*map(offsets.units, mark.span(1))) for mark in marks)])
        indent = 1.2 * self.pixels if block.kind is BlockKind.QUOTATION else 0
        y, line_tops = float(self._space_above(block)), []
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self.measure - indent)
            line.setPosition(QPointF(self.left + indent, y + round(0.72 * self.leading) - line.ascent()))
            line_tops.append(y)
            y += self.leading
        layout.endLayout()
        if y != self._heights[index]:
            self._heights[index], self._tops = round(y), None
        return _Set(layout, offsets, start, line_tops)


def _pieces(document: Document, block: Block) -> Iterator[Block]:
    """The block, or its parts. All but the first have no number, and the level `_CONTINUED`."""
    while block.end - block.body > _LONGEST_BLOCK:
        low, high = block.body + _LONGEST_BLOCK // 4, block.body + _LONGEST_BLOCK // 2
        starts = [span.start for span in document.sentences_in(low, high) if span.start > low]
        cut = starts[-1] if starts else document.text.rfind(" ", low, high) + 1 or high
        yield replace(block, end=cut)
        block = replace(block, start=cut, body=cut, number="", level=_CONTINUED)
    yield block


def _raised(start: int, end: int) -> QTextLayout.FormatRange:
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
