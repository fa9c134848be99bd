"""The figures of a case on pages, each page with its legend, and then the table."""

from argdesk.diagram.cutting import Figure
from argdesk.domain.progress import Progress
from argdesk.export.atlas import Atlas
from argdesk.export.frame import MARGIN
from argdesk.export.legend import legend, signs_in
from argdesk.export.sheets import BLEED, Block, Booklet, Placed, Sheet, fill_pages
from argdesk.export.table import table_pages

_ABOVE_TABLE = 28
_WORTH_BEGINNING = 0.2  # of a page


def figure_pages(atlas: Atlas, progress: Progress, *, as_pictures: bool = False) -> Booklet:
    """Pictures go into another document, so they are trimmed and list only what the cards leave out."""
    frame, options = atlas.frame, atlas.extract.options
    blocks = [atlas.captioned(figure) for figure in atlas.figures]
    room = 0 if options.column_width else atlas.room
    bodies = fill_pages(blocks, room)
    listed = list(atlas.extract.entries) if options.table and not as_pictures else atlas.not_in_full()
    # The table begins beneath the last figure, if a fair part of it can.
    left = room - bodies[-1].height - _ABOVE_TABLE
    table = table_pages(atlas, listed, progress, frame.room - left)
    if table and table[0].height <= left and (len(table) == 1 or left > _WORTH_BEGINNING * room):
        table[0].space_above = _ABOVE_TABLE
        bodies[-1].add(table.pop(0))
    elif table:
        table = table_pages(atlas, listed, lambda _share: progress(1))
    pages = [*(_with_legend(atlas, body) for body in bodies), *((body, Block()) for body in table)]
    return frame.bind(pages, trimmed=as_pictures)


def word_pages(atlas: Atlas) -> Booklet:
    """The report's pages of figures, as Word should fill them."""
    frame = atlas.frame
    key = legend(signs_in((figure.group for figure in atlas.figures), frame), frame)
    bodies = fill_pages([atlas.opening(key), *map(atlas.captioned, atlas.figures)], atlas.room)
    sheets = [Sheet(frame.paper, Block(items=[Placed(body, MARGIN + BLEED, MARGIN)]), "") for body in bodies]
    return Booklet(atlas.extract.title, sheets, frame.palette, False, frame.typesetter.metrics.most_lines)


def lone_figure(atlas: Atlas, figure: Figure) -> Sheet:
    return atlas.frame.bind([_with_legend(atlas, atlas.captioned(figure))], trimmed=True).sheets[0]


def _with_legend(atlas: Atlas, body: Block) -> tuple[Block, Block]:
    groups = (part.block.figure.group for part in body.parts() if part.block.figure)
    return body, legend(signs_in(groups, atlas.frame), atlas.frame)
