"""The figures of a case on pages, each page with its legend, and then the table."""

from argdesk.diagram.pagination import Figure
from argdesk.domain.progress import Progress
from argdesk.export.figure_set import FigureSet
from argdesk.export.legend import legend, signs_in
from argdesk.export.page_frame import MARGIN
from argdesk.export.page_model import BLEED, PageBlock, PageSet, PlacedBlock, PrintPage, fill_pages
from argdesk.export.statement_table import table_pages

_ABOVE_TABLE = 28
_WORTH_BEGINNING = 0.2  # of a page


def figure_pages(figure_set: FigureSet, progress: Progress, *, as_pictures: bool = False) -> PageSet:
    """The pages of figures, followed by the table of statements.

    With `as_pictures` the pages are for pasting into another document: they are trimmed, and the table lists
    only what the cards leave out.
    """
    frame, options = figure_set.frame, figure_set.extract.options
    blocks = [figure_set.captioned(figure) for figure in figure_set.figures]
    room = 0 if options.column_width else figure_set.room
    bodies = fill_pages(blocks, room)
    listed = (
        list(figure_set.extract.entries) if options.table and not as_pictures else figure_set.not_in_full()
    )
    # The table begins beneath the last figure, if a fair part of it can.
    left = room - bodies[-1].height - _ABOVE_TABLE
    table = table_pages(figure_set, listed, progress, frame.room - left)
    if table and table[0].height <= left and (len(table) == 1 or left > _WORTH_BEGINNING * room):
        table[0].space_above = _ABOVE_TABLE
        bodies[-1].add(table.pop(0))
    elif table:
        table = table_pages(figure_set, listed, lambda _share: progress(1))
    pages = [*(_with_legend(figure_set, body) for body in bodies), *((body, PageBlock()) for body in table)]
    return frame.assemble(pages, trimmed=as_pictures)


def word_pages(figure_set: FigureSet) -> PageSet:
    """A preview of the Word report's figures, on pages as Word should fill them."""
    frame = figure_set.frame
    key = figure_set.whole_legend()
    bodies = fill_pages(
        [figure_set.opening(key), *map(figure_set.captioned, figure_set.figures)], figure_set.room
    )
    pages = [
        PrintPage(frame.paper, PageBlock(items=[PlacedBlock(body, MARGIN + BLEED, MARGIN)]), "")
        for body in bodies
    ]
    return PageSet(figure_set.extract.title, pages, frame.palette, False, frame.typesetter.metrics.most_lines)


def single_figure_page(figure_set: FigureSet, figure: Figure) -> PrintPage:
    """One figure with its head, caption and legend, on a page trimmed to fit."""
    return figure_set.frame.assemble(
        [_with_legend(figure_set, figure_set.captioned(figure))], trimmed=True
    ).pages[0]


def _with_legend(figure_set: FigureSet, body: PageBlock) -> tuple[PageBlock, PageBlock]:
    groups = (part.block.figure.group for part in body.parts() if part.block.figure)
    return body, legend(signs_in(groups, figure_set.frame), figure_set.frame)
