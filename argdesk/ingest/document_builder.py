"""Builds a `Document` from the paragraphs that a file's reader found."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from argdesk.domain.document import BlockKind, Document
from argdesk.domain.progress import Progress
from argdesk.ingest.law_report_marks import without_report_marks
from argdesk.ingest.law_report_notes import with_report_notes
from argdesk.ingest.limits import check_length
from argdesk.ingest.raw_paragraphs import RawParagraph
from argdesk.text.bylines import split_at_bylines
from argdesk.text.cleaning import clean
from argdesk.text.hyphenation import LineJoiner
from argdesk.text.paragraphs import LONE_MARKER, paragraph_spans
from argdesk.text.structure import ParagraphExtent, structured_document


def build_document(
    paragraphs: Sequence[RawParagraph], progress: Progress, *, verbatim: bool = False
) -> Document:
    """Clean the paragraphs, join them into one text, and find its structure. Footnotes must come last.

    Unless `verbatim`, star pages and headnote marks leave the text, and a report's footnotes are found.
    """
    check_length(sum(len(paragraph.text) for paragraph in paragraphs))
    texts: list[str] = []
    extents, pages, start = [], [], 0
    tidied = list(_cleaned_and_split(paragraphs))
    unmarked = tidied if verbatim else without_report_marks(with_report_notes(tidied))
    for paragraph in _with_markers_joined(unmarked):
        texts.append(paragraph.text)
        extents.append(
            ParagraphExtent(
                start, start + len(paragraph.text), paragraph.kind, paragraph.level, paragraph.bold
            )
        )
        pages += [
            page._replace(start=start + min(page.start, len(paragraph.text))) for page in paragraph.pages
        ]
        start += len(paragraph.text) + 2
    return replace(structured_document("\n\n".join(texts), extents, progress), pages=tuple(pages))


def _with_markers_joined(paragraphs: Sequence[RawParagraph]) -> list[RawParagraph]:
    """Join a lone number to the paragraph after it, since some publishers set it in a cell of its own."""
    joined: list[RawParagraph] = []
    for paragraph in paragraphs:
        above = joined[-1] if joined else None
        lone = (
            above
            and above.kind is not BlockKind.HEADING
            and LONE_MARKER.fullmatch(above.text)
            and not LONE_MARKER.fullmatch(paragraph.text)
        )
        if above and lone and paragraph.kind is not BlockKind.FOOTNOTE and not paragraph.pages:
            joined[-1] = paragraph._replace(text=f"{above.text} {paragraph.text}", pages=above.pages)
        else:
            joined.append(paragraph)
    return joined


def _cleaned_and_split(paragraphs: Sequence[RawParagraph]) -> Iterator[RawParagraph]:
    """The paragraphs with clean text on one line, split where their line breaks begin new paragraphs."""
    texts = [clean(paragraph.text).strip("\n") for paragraph in paragraphs]
    joiner = LineJoiner("\n\n".join(texts))
    for paragraph, text in zip(paragraphs, texts, strict=True):
        divisible = "\n" in text and paragraph.kind in (BlockKind.PARAGRAPH, BlockKind.QUOTATION)
        for start, end in paragraph_spans(text) if divisible else [(0, len(text))]:
            joined = joiner.join(text[start:end])
            for part in split_at_bylines(joined) if divisible else [joined]:
                if part:
                    yield paragraph._replace(text=part)
