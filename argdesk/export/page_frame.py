"""The size of a page, and the head and foot that every page carries."""

import math
from collections.abc import Sequence

from argdesk.diagram.geometry import Rect, Size
from argdesk.export.extract import SUGGESTIONS_WARNING, Extract
from argdesk.export.options import ExportOptions, Paper
from argdesk.export.page_model import (
    BLEED,
    PER_INCH,
    PER_MM,
    Fill,
    PageBlock,
    PageSet,
    PlacedBlock,
    PrintPage,
    Text,
)
from argdesk.paint.print_painter import COLOUR, MONOCHROME, PLAIN, STRONG, PrintTypesetter, TextStyle

MARGIN = PER_INCH
SPACE = 14
"""Between the head or foot and what they frame."""
_PAPERS = {Paper.A4: Size(210 * PER_MM, 297 * PER_MM), Paper.LETTER: Size(8.5 * PER_INCH, 11 * PER_INCH)}
_TRIM = 6
_PAGE_NUMBER_LINE = 22  # the line of the page number


def paper_size(options: ExportOptions) -> Size:
    upright = _PAPERS[options.paper or Paper.A4]
    return Size(upright.height, upright.width) if options.landscape else upright


class PageFrame:
    """The page of one export: its size, palette, typesetter and head, and the room left for content."""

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
        self.room = self.paper.height - 2 * MARGIN - self.head.height - SPACE - _PAGE_NUMBER_LINE
        """The height between head and page number."""

    def text(
        self, words: str, style: TextStyle = PLAIN, colour: str = "", most: int | None = None
    ) -> PageBlock:
        """A paragraph across the page, of at most `most` lines."""
        block, lines = PageBlock(), self.typesetter.font_for(style).wrap(words, self.width, most)
        block.write(self.typesetter, Text(lines, 0, 0, style, colour or self.palette.ink))
        return block

    def rule(self, space_above: float = 0) -> PageBlock:
        """A thin line across the page."""
        return PageBlock(1, [Fill(Rect(0, 0, self.width, 0.75), self.palette.rule)], space_above)

    def assemble(self, bodies: Sequence[tuple[PageBlock, PageBlock]], *, trimmed: bool) -> PageSet:
        """Finished pages, with head and page number, from pairs of a body and a foot.

        Trimmed pages have no number and are no larger than their content.
        """
        pages = []
        trimmed = trimmed or bool(self.options.column_width)
        for number, (body, foot) in enumerate(bodies, 1):
            margin = _TRIM if trimmed else MARGIN
            left = margin if trimmed else margin + BLEED
            top = margin + self.head.height + SPACE
            bottom = top + (body.height + foot.height if trimmed else self.room)
            content = PageBlock(items=[PlacedBlock(self.head, left, margin), PlacedBlock(body, left, top)])
            content.items.append(PlacedBlock(foot, left, bottom - foot.height))
            if not trimmed:
                page_number = f"Page {number} of {len(bodies)}"
                x = left + self.width - self.typesetter.small[page_number]
                content.items.append(Text([page_number], x, bottom + 5, PLAIN, self.palette.muted))
            size = Size(self.width + 2 * margin, math.ceil(bottom + margin)) if trimmed else self.paper
            pages.append(PrintPage(size, content, f"{self.extract.title}, page {number} of {len(bodies)}"))
        return PageSet(self.extract.title, pages, self.palette, trimmed, self.typesetter.metrics.most_lines)

    def _head(self) -> PageBlock:
        head = PageBlock()
        head.add(self.text(self.extract.title, TextStyle(13, strong=True), most=3))
        if self.extract.details:
            head.add(self.text(self.extract.details, colour=self.palette.muted, most=2))
        if self.extract.has_suggestions:
            head.add(self.text(SUGGESTIONS_WARNING, STRONG, self.palette.attack))
        head.add(self.rule(4))
        return head
