"""The table of statements, as rows for any format and as pages."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from argdesk.domain.progress import Progress
from argdesk.export.figure_set import FigureSet
from argdesk.export.page_frame import PageFrame
from argdesk.export.page_model import PageBlock, Text, fill_pages
from argdesk.paint.print_painter import PLAIN, STRONG, TextStyle

TITLE = "Table of statements"


class StatementRow(NamedTuple):
    """A row of the table. Each cell is a list of paragraphs."""

    number: list[str]
    statement: list[str]
    source: list[str]
    figures: list[str]


HEADINGS = StatementRow(["No."], ["Statement"], ["Speaker and place"], ["Figure"])
SHARES = (0.09, 0.58, 0.22, 0.11)
_NARROWEST_WITH_COLUMNS = 560
_PADDING, _GUTTER = 4, 12
_LINES_KEPT_TOGETHER = 6


def rows(figure_set: FigureSet, keys: list[str], progress: Progress) -> Iterator[StatementRow]:
    """A row for each of the statements with these ids."""
    for done, key in enumerate(keys):
        progress(done / len(keys))
        entry = figure_set.extract.entries[key]
        source = [entry.attribution, *(mark.capitalize() for mark in entry.marks)]
        yield StatementRow(
            [entry.number], [entry.quotation, *entry.asides], source, [figure_set.appearances[key]]
        )


def table_pages(
    figure_set: FigureSet, keys: list[str], progress: Progress, taken: float = 0
) -> list[PageBlock]:
    """The table of these statements as page bodies. `taken` is the height already used on the first."""
    frame = figure_set.frame
    heading = frame.text(TITLE, TextStyle(13, strong=True))
    heading.height += _PADDING
    if frame.width >= _NARROWEST_WITH_COLUMNS:
        heading.add(_block(HEADINGS, frame, STRONG))
    blocks = (_block(row, frame, PLAIN) for row in rows(figure_set, keys, progress))
    pages = fill_pages(blocks, frame.room, heading, taken)
    if pages:
        pages[0].bookmark = (TITLE,)
    return pages


def _block(row: StatementRow, frame: PageFrame, style: TextStyle) -> PageBlock:
    cells: Iterable[tuple[list[str], float]] = zip(row, SHARES, strict=True)
    if frame.width < _NARROWEST_WITH_COLUMNS:
        cells = [([" · ".join([*row.number, *row.source, f"Figure {row.figures[0]}"]), *row.statement], 1)]
    text_font, columns, x = frame.typesetter.font_for(style), [], 0.0
    for paragraphs, share in cells:
        width = share * frame.width
        columns.append((x, [line for words in paragraphs for line in text_font.wrap(words, width - _GUTTER)]))
        x += width
    length = max(len(lines) for _, lines in columns)

    def lines_block(first: int, last: int) -> PageBlock:
        block, top = PageBlock(), 0 if first else _PADDING
        for x, lines in columns:
            block.write(frame.typesetter, Text(lines[first:last], x, top, style, frame.palette.ink))
        if last == length:
            block.add(frame.rule(_PADDING))
        return block

    whole = lines_block(0, length)
    if cuts := range(_LINES_KEPT_TOGETHER, length - 1, _LINES_KEPT_TOGETHER):
        whole.pieces = [lines_block(first, last) for first, last in pairwise([0, *cuts, length])]
    return whole
