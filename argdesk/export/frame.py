"""The size of a page, and the head and foot that every page carries."""

import math
from collections.abc import Sequence

from argdesk.diagram.geometry import Rect, Size
from argdesk.export.extract import SUGGESTIONS_WARNING, Extract
from argdesk.export.options import Options, Paper
from argdesk.export.sheets import BLEED, PER_INCH, PER_MM, Block, Booklet, Fill, Placed, Sheet, Text
from argdesk.paint.printing import COLOUR, MONOCHROME, PLAIN, STRONG, PrintTypesetter, Style

MARGIN = PER_INCH
SPACE = 14
"""Between the head or foot and what they frame."""
_PAPERS = {Paper.A4: Size(210 * PER_MM, 297 * PER_MM), Paper.LETTER: Size(8.5 * PER_INCH, 11 * PER_INCH)}
_TRIM = 6
_FOLIO = 22  # the line of the page number


def paper_size(options: Options) -> Size:
    upright = _PAPERS[options.paper or Paper.A4]
    return Size(upright.height, upright.width) if options.landscape else upright


class Frame:
    def __init__(self, extract: Extract) -> None:
        self.extract, self.options = extract, extract.options
        self.palette = MONOCHROME if self.options.monochrome else COLOUR
        self.typesetter = PrintTypesetter()
        self.paper = paper_size(self.options)
        column = self.options.column_width
        self.width = math.floor(
            column * PER_MM - 2 * _TRIM if column else self.paper.width - 2 * (MARGIN + BLEED)
        )
        self.head = self._head()
        self.room = self.paper.height - 2 * MARGIN - self.head.height - SPACE - _FOLIO
        """The height between head and page number."""

    def text(self, words: str, style: Style = PLAIN, colour: str = "", most: int | None = None) -> Block:
        """A paragraph across the page."""
        block, lines = Block(), self.typesetter.type(style).wrap(words, self.width, most)
        block.write(self.typesetter, Text(lines, 0, 0, style, colour or self.palette.ink))
        return block

    def rule(self, space_above: float = 0) -> Block:
        return Block(1, [Fill(Rect(0, 0, self.width, 0.75), self.palette.rule)], space_above)

    def bind(self, pages: Sequence[tuple[Block, Block]], *, trimmed: bool) -> Booklet:
        """Pages from bodies and their feet. Trimmed pages are no larger than what is on them."""
        sheets = []
        trimmed = trimmed or bool(self.options.column_width)
        for number, (body, foot) in enumerate(pages, 1):
            margin = _TRIM if trimmed else MARGIN
            left = margin if trimmed else margin + BLEED
            top = margin + self.head.height + SPACE
            bottom = top + (body.height + foot.height if trimmed else self.room)
            page = Block(items=[Placed(self.head, left, margin), Placed(body, left, top)])
            page.items.append(Placed(foot, left, bottom - foot.height))
            if not trimmed:
                folio = f"Page {number} of {len(pages)}"
                x = left + self.width - self.typesetter.small[folio]
                page.items.append(Text([folio], x, bottom + 5, PLAIN, self.palette.muted))
            size = Size(self.width + 2 * margin, math.ceil(bottom + margin)) if trimmed else self.paper
            sheets.append(Sheet(size, page, f"{self.extract.title}, page {number} of {len(pages)}"))
        return Booklet(self.extract.title, sheets, self.palette, trimmed, self.typesetter.metrics.most_lines)

    def _head(self) -> Block:
        head = Block()
        head.add(self.text(self.extract.title, Style(13, strong=True), most=3))
        if self.extract.details:
            head.add(self.text(self.extract.details, colour=self.palette.muted, most=2))
        if self.extract.has_suggestions:
            head.add(self.text(SUGGESTIONS_WARNING, STRONG, self.palette.attack))
        head.add(self.rule(4))
        return head
