"""From the words on every page to the paragraphs and footnotes of the judgment."""

from argdesk.domain.document import BlockKind, Page
from argdesk.domain.progress import Progress
from argdesk.ingest.draft import Draft
from argdesk.ingest.pdf.columns import columns_of
from argdesk.ingest.pdf.footnotes import Footnotes, body_size
from argdesk.ingest.pdf.furniture import without_furniture
from argdesk.ingest.pdf.lines import Sheet, lines_of
from argdesk.ingest.pdf.margins import without_line_numbers
from argdesk.ingest.pdf.paragraphs import measured, paragraphs_of
from argdesk.ingest.pdf.watermarks import without_watermarks
from argdesk.text.footnotes import printed_mark
from argdesk.text.hyphens import LineJoiner


def drafts_of(sheets: list[Sheet], progress: Progress) -> list[Draft]:
    pages = []
    for index, sheet in enumerate(without_line_numbers(without_watermarks(sheets))):
        progress(0.6 * index / len(sheets))
        pages.append(lines_of(sheet.words))
    bodies = without_furniture(sheets, pages)
    footnotes = Footnotes(body_size([body.lines for body in bodies]))
    pieces = []
    for index, (sheet, body) in enumerate(zip(sheets, bodies, strict=True)):
        progress(0.6 + 0.3 * index / len(sheets))
        columns = (footnotes.body_of(column, sheet, index) for column in columns_of(body.lines, sheet.width))
        pieces += [(index, lines) for lines in columns if lines]
    columns_measured = measured(pieces, [sheet.width for sheet in sheets])
    paragraphs = [
        ([(each.page, each.line.text) for each in lines], kind)
        for lines, kind in paragraphs_of(columns_measured)
    ]
    for mark, ((page, first), *rest) in footnotes.notes:
        paragraphs.append(([(page, f"{printed_mark(mark)} {first}".strip()), *rest], BlockKind.FOOTNOTE))
    labels = [Page(0, body.label, sheet.recognised) for sheet, body in zip(sheets, bodies, strict=True)]
    return _joined(paragraphs, labels)


def _joined(paragraphs: list[tuple[list[tuple[int, str]], BlockKind]], pages: list[Page]) -> list[Draft]:
    joiner = LineJoiner("\n".join(text for lines, _ in paragraphs for _, text in lines))
    drafts, current_page = [], -1
    for lines, kind in paragraphs:
        parts = joiner.joinable([text for _, text in lines])
        starts, length = [], 0
        for (page, _), part in zip(lines, parts, strict=True):
            if page != current_page:
                starts.append(pages[page]._replace(start=length))
            current_page, length = page, length + len(part)
        drafts.append(Draft("".join(parts), kind, pages=tuple(starts)))
    return drafts
