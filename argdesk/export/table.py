"""The table of statements, as rows for any format and as pages."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from argdesk.domain.progress import Progress
from argdesk.export.atlas import Atlas
from argdesk.export.frame import Frame
from argdesk.export.sheets import Block, Text, fill_pages
from argdesk.paint.printing import PLAIN, STRONG, Style

TITLE = "Table of statements"


class Row(NamedTuple):
    """Each cell is a list of paragraphs."""

    number: list[str]
    statement: list[str]
    source: list[str]
    figures: list[str]


HEADINGS = Row(["No."], ["Statement"], ["Speaker and place"], ["Figure"])
SHARES = (0.09, 0.58, 0.22, 0.11)
_NARROWEST_WITH_COLUMNS = 560
_PADDING, _GUTTER = 4, 12
_LINES_KEPT_TOGETHER = 6


def rows(atlas: Atlas, keys: list[str], progress: Progress) -> Iterator[Row]:
    for done, key in enumerate(keys):
        progress(done / len(keys))
        entry = atlas.extract.entries[key]
        source = [entry.attribution, *(mark.capitalize() for mark in entry.marks)]
        yield Row([entry.number], [entry.quotation, *entry.asides], source, [atlas.appearances[key]])


def table_pages(atlas: Atlas, keys: list[str], progress: Progress, taken: float = 0) -> list[Block]:
    """`taken` is the height on the first page that is not the table's."""
    frame = atlas.frame
    heading = frame.text(TITLE, Style(13, strong=True))
    heading.height += _PADDING
    if frame.width >= _NARROWEST_WITH_COLUMNS:
        heading.add(_block(HEADINGS, frame, STRONG))
    blocks = (_block(row, frame, PLAIN) for row in rows(atlas, keys, progress))
    pages = fill_pages(blocks, frame.room, heading, taken)
    if pages:
        pages[0].bookmark = (TITLE,)
    return pages


def _block(row: Row, frame: Frame, style: Style) -> Block:
    cells: Iterable[tuple[list[str], float]] = zip(row, SHARES, strict=True)
    if frame.width < _NARROWEST_WITH_COLUMNS:
        cells = [([" · ".join([*row.number, *row.source, f"Figure {row.figures[0]}"]), *row.statement], 1)]
    chosen, columns, x = frame.typesetter.type(style), [], 0.0
    for paragraphs, share in cells:
        width = share * frame.width
        columns.append((x, [line for words in paragraphs for line in chosen.wrap(words, width - _GUTTER)]))
        x += width
    length = max(len(lines) for _, lines in columns)

    def stretch(first: int, last: int) -> Block:
        block, top = Block(), 0 if first else _PADDING
        for x, lines in columns:
            block.write(frame.typesetter, Text(lines[first:last], x, top, style, frame.palette.ink))
        if last == length:
            block.add(frame.rule(_PADDING))
        return block

    whole = stretch(0, length)
    if cuts := range(_LINES_KEPT_TOGETHER, length - 1, _LINES_KEPT_TOGETHER):
        whole.pieces = [stretch(first, last) for first, last in pairwise([0, *cuts, length])]
    return whole
