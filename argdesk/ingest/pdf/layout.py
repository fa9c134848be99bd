"""Turns the words on every page into paragraphs and footnotes, by running this package's steps in order."""

from itertools import accumulate, pairwise

from argdesk.domain.document import BlockKind, Page
from argdesk.domain.progress import Progress, part_of
from argdesk.ingest.pdf.columns import columns_of
from argdesk.ingest.pdf.footnotes import FootnoteCollector, body_size
from argdesk.ingest.pdf.headers_and_footers import without_headers_and_footers
from argdesk.ingest.pdf.line_numbers import with_paragraph_numbers_on_left, without_line_numbers
from argdesk.ingest.pdf.lines import Line, PageContent, lines_of
from argdesk.ingest.pdf.paragraphs import paragraphs_of, with_margins
from argdesk.ingest.pdf.watermarks import without_watermarks
from argdesk.ingest.raw_paragraphs import STRUCK_OPENING, RawParagraph
from argdesk.text.footnotes import printed_mark
from argdesk.text.hyphenation import LineJoiner


def paragraphs_from_pages(contents: list[PageContent], progress: Progress) -> list[RawParagraph]:
    pages = []
    cleared = with_paragraph_numbers_on_left(without_line_numbers(without_watermarks(contents)))
    for index, content in enumerate(cleared):
        part_of(progress, 0, 0.6)(index / len(contents))
        pages.append(lines_of(content.words))
    bodies = without_headers_and_footers(contents, pages)
    footnotes = FootnoteCollector(body_size([body.lines for body in bodies]))
    page_columns = []
    for index, (content, body) in enumerate(zip(contents, bodies, strict=True)):
        part_of(progress, 0.6, 0.9)(index / len(contents))
        columns = (
            footnotes.body_of(column, content, index) for column in columns_of(body.lines, content.width)
        )
        page_columns += [(index, lines) for lines in columns if lines]
    text_columns = with_margins(page_columns, [content.width for content in contents])
    groups = [
        ([(each.page, each.line) for each in lines], kind) for lines, kind in paragraphs_of(text_columns)
    ]
    for mark, ((page, first), *rest) in footnotes.notes:
        marked = first._replace(text=f"{printed_mark(mark)} {first.text}".strip())
        groups.append(([(page, marked), *rest], BlockKind.FOOTNOTE))
    labels = [Page(0, body.label, content.recognised) for content, body in zip(contents, bodies, strict=True)]
    return _joined(groups, labels)


def _joined(groups: list[tuple[list[tuple[int, Line]], BlockKind]], pages: list[Page]) -> list[RawParagraph]:
    """Join each group of lines, which come with their pages' indexes, into one paragraph."""
    joiner = LineJoiner("\n".join(line.text for lines, _ in groups for _, line in lines))
    paragraphs, current_page = [], -1
    for lines, kind in groups:
        parts = joiner.with_line_endings([line.text for _, line in lines])
        if any(line.struck for _, line in lines):
            parts = _with_struck_words([line for _, line in lines], parts)
        starts, length = [], 0
        for (page, _), part in zip(lines, parts, strict=True):
            if page != current_page:
                starts.append(pages[page]._replace(start=length))
            current_page, length = page, length + len(part)
        paragraphs.append(RawParagraph("".join(parts), kind, pages=tuple(starts)))
    return paragraphs


def _with_struck_words(lines: list[Line], parts: list[str]) -> list[str]:
    """Mark each run of struck words once, even over several lines. `parts` are the lines' texts as joined."""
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
