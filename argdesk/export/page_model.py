"""Pages as plain data, in pixels at 96 to the inch, so that any thread can paint them on any device."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from argdesk.diagram.drawing import CardGroup
from argdesk.diagram.geometry import Rect, Size
from argdesk.diagram.pagination import Figure
from argdesk.paint.palette import Palette
from argdesk.paint.print_painter import PrintPainter, PrintTypesetter, TextStyle
from argdesk.paint.surface import Pen

PER_INCH = 96
PER_MM = PER_INCH / 25.4
BLEED = 2
"""Room for the half of an outline that lies outside its card."""
_MOST_WASTED = 0.25  # of a page


class Text(NamedTuple):
    lines: list[str]
    x: float
    y: float
    style: TextStyle
    colour: str


class Fill(NamedTuple):
    """A coloured rectangle, outlined if `outline` is a colour."""

    rect: Rect
    colour: str
    outline: str = ""


class PlacedBlock(NamedTuple):
    """A block at an offset inside another."""

    block: "PageBlock"
    x: float
    y: float


@dataclass
class PageBlock:
    """Text, fills, drawings and other blocks that stay together on a page, unless it has `pieces`."""

    height: float = 0.0
    items: list[Text | Fill | CardGroup | PlacedBlock] = field(default_factory=list)
    space_above: float = 0.0
    """The gap to the block before it; dropped at the top of a page."""
    bookmark: tuple[str, ...] = ()
    """The path of its PDF bookmark: the titles of those above it, and then its own."""
    figure: Figure | None = None
    """The figure whose drawing it is."""
    pieces: Sequence["PageBlock"] = ()
    """The same content in smaller blocks, used where keeping it whole would waste much of a page."""

    def add(self, block: "PageBlock", x: float = 0) -> None:
        """Put another block beneath what is there."""
        top = self.height + block.space_above if self.items else self.height
        self.items.append(PlacedBlock(block, x, top))
        self.height = top + block.height

    def write(self, typesetter: PrintTypesetter, text: Text) -> None:
        """Add text, and grow to hold it."""
        self.items.append(text)
        self.height = max(self.height, text.y + len(text.lines) * typesetter.font_for(text.style).line_height)

    def parts(self, x: float = 0, y: float = 0) -> Iterable[PlacedBlock]:
        """This block and all inside it, with their places on the page."""
        yield PlacedBlock(self, x, y)
        for item in self.items:
            if isinstance(item, PlacedBlock):
                yield from item.block.parts(x + item.x, y + item.y)


class PrintPage(NamedTuple):
    """One finished page. `description` is its alternative text."""

    size: Size
    content: PageBlock
    description: str


class PageSet(NamedTuple):
    """The finished pages of an export, with what is needed to paint them."""

    title: str
    pages: list[PrintPage]
    palette: Palette
    trimmed: bool
    most_lines: int | None
    """The limit on a card's lines with which the pages were measured, for `PrintTypesetter`."""


def single_block_page(block: PageBlock, width: float, description: str) -> PrintPage:
    """A page that holds one block, with no head or margins."""
    size = Size(width + 2 * BLEED, math.ceil(block.height) + 2 * BLEED)
    return PrintPage(size, PageBlock(items=[PlacedBlock(block, BLEED, BLEED)]), description)


def fill_pages(
    blocks: Iterable[PageBlock], room: float, heading: PageBlock | None = None, taken: float = 0
) -> list[PageBlock]:
    """The blocks in order, as page bodies at most `room` high, each under `heading`.

    `taken` is the height on the first page that something else already uses.
    """
    pages: list[PageBlock] = []

    def left() -> float:
        return room - (taken if len(pages) == 1 else 0) - pages[-1].height if pages else 0

    def divided() -> Iterator[PageBlock]:
        for block in blocks:
            wasteful = block.height > left() > _MOST_WASTED * room or block.height > room / 2
            yield from block.pieces if block.pieces and wasteful else [block]

    for block in divided():
        if not pages or block.space_above + block.height > left():
            pages.append(PageBlock())
            if heading:
                pages[-1].add(heading)
        pages[-1].add(block)
    return pages


def paint(block: PageBlock, painter: PrintPainter) -> None:
    for item in block.items:
        if isinstance(item, Text):
            painter.styled_lines(item.lines, item.x, item.y, item.style, item.colour)
        elif isinstance(item, Fill) and item.outline:
            painter.surface.box(item.rect, 0, item.colour, Pen(item.outline, 0.75))
        elif isinstance(item, Fill):
            painter.surface.fill(item.rect, item.colour)
        elif isinstance(item, CardGroup):
            painter.group(item)
        else:
            painter.surface.move(item.x, item.y)
            paint(item.block, painter)
            painter.surface.move(-item.x, -item.y)
