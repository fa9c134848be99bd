"""The numbers beside the text: those of its paragraphs and footnotes, and where it has none, its pages."""

from bisect import bisect_left
from operator import attrgetter

from argdesk.domain.document import BlockKind, Document
from argdesk.ui.reader.text_layout import TextLayout, in_margin

_START = attrgetter("start")


def margin_numbers(layout: TextLayout, in_sight: range, scrolled: float) -> list[tuple[float, str]]:
    """Each with its height in the view. That of a paragraph or page that began above stays at the top."""
    document, numbers = layout.document, dict[float, str]()
    ends = layout.blocks[in_sight[0]].start, layout.blocks[in_sight[-1]].end
    first, last = (bisect_left(document.pages, at, key=_START) for at in ends)
    for page in document.pages[first:last]:
        if not document.numbered_block(page.start):
            for rect in layout.rects(page.start, page.start + 1, in_sight):
                numbers[rect.top() - scrolled] = _place_at(document, page.start)
    for index in in_sight:
        if in_margin(block := layout.blocks[index]):
            top = layout.tops[index] + layout.block(index).line_tops[0] - scrolled
            numbers[top] = f"n. {block.number}" if block.kind is BlockKind.FOOTNOTE else block.number
    numbers = {top: number for top, number in numbers.items() if top >= 0}
    if min(numbers, default=layout.leading) >= layout.leading:
        numbers[0] = _place_at(document, layout.offset_at(0, scrolled + layout.leading / 2))
    return [(top, number) for top, number in sorted(numbers.items()) if number]


def _place_at(document: Document, offset: int) -> str:
    block, page = document.blocks[document.block_index(offset)], document.page_at(offset)
    if block.kind is BlockKind.FOOTNOTE:
        return ""
    if (number := document.paragraph_number(offset)) or not page:
        return number
    return f"p. {page.label}" if len(page.label) < 3 else page.label  # a report's page fills the margin
