"""From the words on every page to the paragraphs and footnotes of the judgment."""

from itertools import accumulate, pairwise

from argdesk.domain.document import BlockKind, Page
from argdesk.domain.progress import Progress
from argdesk.ingest.draft import STRUCK_OPENING, Draft
from argdesk.ingest.pdf.columns import columns_of
from argdesk.ingest.pdf.footnotes import Footnotes, body_size
from argdesk.ingest.pdf.furniture import without_furniture
from argdesk.ingest.pdf.lines import Line, Sheet, lines_of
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
        ([(each.page, each.line) for each in lines], kind) for lines, kind in paragraphs_of(columns_measured)
    ]
    for mark, ((page, first), *rest) in footnotes.notes:
        marked = first._replace(text=f"{printed_mark(mark)} {first.text}".strip())
        paragraphs.append(([(page, marked), *rest], BlockKind.FOOTNOTE))
    labels = [Page(0, body.label, sheet.recognised) for sheet, body in zip(sheets, bodies, strict=True)]
    return _joined(paragraphs, labels)


def _joined(paragraphs: list[tuple[list[tuple[int, Line]], BlockKind]], pages: list[Page]) -> list[Draft]:
    joiner = LineJoiner("\n".join(line.text for lines, _ in paragraphs for _, line in lines))
    drafts, current_page = [], -1
    for lines, kind in paragraphs:
        parts = joiner.joinable([line.text for _, line in lines])
        if any(line.struck for _, line in lines):
            parts = _with_struck_words([line for _, line in lines], parts)
        starts, length = [], 0
        for (page, _), part in zip(lines, parts, strict=True):
            if page != current_page:
                starts.append(pages[page]._replace(start=length))
            current_page, length = page, length + len(part)
        drafts.append(Draft("".join(parts), kind, pages=tuple(starts)))
    return drafts


def _with_struck_words(lines: list[Line], parts: list[str]) -> list[str]:
    """The lines as they are joined, with each run of struck words marked once, even over several lines."""
    text, starts = "".join(parts), [0, *accumulate(map(len, parts))]
    runs: list[list[int]] = []
    for line, start, after in zip(lines, starts, starts[1:], strict=False):
        for span in line.struck:
            first, last = (min(after, start + max(0, len(line.text) + at)) for at in span)
            if runs and not text[runs[-1][1] : first].strip():
                runs[-1][1] = last
            elif first < last:
                runs.append([first, last])
    letters = list(text)
    for first, last in runs:
        letters[first] = STRUCK_OPENING + letters[first]
        letters[last - 1] += "]"
    return ["".join(letters[start:after]) for start, after in pairwise(starts)]
