"""The figures of a case on pages, each page with its legend, and then the table."""

from argdesk.domain.progress import Progress
from argdesk.export.atlas import Atlas
from argdesk.export.legend import legend, signs_in
from argdesk.export.sheets import Block, Booklet, fill_pages
from argdesk.export.table import table_pages


def figure_pages(atlas: Atlas, progress: Progress, *, as_pictures: bool = False) -> Booklet:
    """Pictures go into another document, so they are trimmed and list only what the cards leave out."""
    frame, options = atlas.frame, atlas.extract.options
    blocks = [atlas.captioned(figure) for figure in atlas.figures]
    pages = []
    for body in fill_pages(blocks, 0 if options.column_width else atlas.room):
        groups = (part.block.figure.group for part in body.parts() if part.block.figure)
        pages.append((body, legend(signs_in(groups, frame), frame)))
    listed = list(atlas.extract.entries) if options.table and not as_pictures else atlas.not_in_full()
    pages += ((body, Block()) for body in table_pages(atlas, listed, progress))
    return frame.bind(pages, trimmed=as_pictures)
