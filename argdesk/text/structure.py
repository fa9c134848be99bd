"""Builds a `Document` from text in paragraphs, by running the other rules of this package in order."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from argdesk.domain.document import Block, BlockKind, Document, Span
from argdesk.domain.progress import Progress, no_progress
from argdesk.text.bylines import opens_opinion
from argdesk.text.caption_details import caption_length, read_metadata
from argdesk.text.courts import court_profile, detect_court
from argdesk.text.footnotes import first_footnote, footnote_mark
from argdesk.text.front_matter import contents_entries, headnote_range
from argdesk.text.headings import (
    find_headings,
    heading_levels,
    is_punctuated_heading,
    looks_like_heading,
    may_be_heading,
    sub_paragraphs,
)
from argdesk.text.opinions import with_opinions
from argdesk.text.outline_headings import outline_headings
from argdesk.text.paragraph_numbers import (
    PrintedNumber,
    numbering_notices,
    paragraph_numbers,
    with_doubtful_numbers,
)
from argdesk.text.paragraphs import paragraph_spans
from argdesk.text.party_roles import party_terms
from argdesk.text.quotations import introduced_quotations, marked_quotations
from argdesk.text.sentences import sentence_spans

_OTHER_SPACE = re.compile(r"[^\S ]")
_SIGNATURE_LINES = 10


class ParagraphExtent(NamedTuple):
    """A paragraph's place in the text, and what its file says that it is."""

    start: int
    end: int
    kind: BlockKind = BlockKind.PARAGRAPH
    level: int = 0
    bold: bool = False


def document_as_is(text: str) -> Document:
    """A document whose text is exactly this one, for when offsets into it are held elsewhere."""
    return structured_document(text, [ParagraphExtent(*span) for span in paragraph_spans(text)])


def structured_document(
    text: str, extents: Sequence[ParagraphExtent], progress: Progress = no_progress
) -> Document:
    """The document for a text and its paragraphs, of which any footnotes must come last."""
    progress(0.0)
    raw = (text[extent.start : extent.end] for extent in extents)
    lines = [line if line.isprintable() else _OTHER_SPACE.sub(" ", line) for line in raw]
    tidy = [" ".join(line.split()) if "  " in line else line.strip() for line in lines]
    notes = sum(extent.kind is not BlockKind.FOOTNOTE for extent in extents)
    if notes == len(extents):
        notes = first_footnote(tidy)
    headnote = headnote_range(tidy[:notes])
    blocks = (
        *with_doubtful_numbers(list(_body_blocks(lines[:notes], tidy[:notes], extents[:notes], headnote))),
        *_footnote_blocks(lines[notes:], extents[notes:]),
    )
    sentences: list[Span] = []
    for block, line in zip(blocks, lines, strict=True):
        progress(block.start / len(text))
        if block.kind is not BlockKind.HEADING:
            spans = sentence_spans(line[block.body - block.start :])
            sentences += (Span(block.body + start, block.body + end) for start, end in spans)
    document = Document(text, blocks, tuple(sentences), notices=numbering_notices(blocks))
    return _with_caption_details(document, tidy[:notes]) if blocks else document


def _with_caption_details(document: Document, lines: list[str]) -> Document:
    """The document with its title, court, date, citation, bench, opinions and terms for the parties."""
    caption = takewhile(lambda pair: not pair[0].number, zip(document.blocks, lines, strict=False))
    metadata = read_metadata([line for _, line in caption], lines[-_SIGNATURE_LINES:])
    document = _with_court_and_opinions(replace(document, **metadata._asdict()), lines)
    return replace(document, parties=party_terms(document, court_profile(document)))


def with_bench_and_opinions(document: Document) -> Document:
    """Add the court's conventions, the bench and the opinions to a document that was stored without them."""
    body = takewhile(lambda block: block.kind is not BlockKind.FOOTNOTE, document.blocks)
    lines = [document.quote(block.start, block.end) for block in body]
    return _with_court_and_opinions(document, lines) if lines else document


def _with_court_and_opinions(document: Document, lines: list[str]) -> Document:
    first_numbered = next((k for k in range(len(lines)) if document.blocks[k].number), len(lines))
    document = replace(document, conventions=detect_court(document))
    body = headnote_range(lines).stop or caption_length(lines, first_numbered)
    return with_opinions(document, lines, body, court_profile(document))


def _body_blocks(
    lines: list[str], tidy: list[str], extents: Sequence[ParagraphExtent], headnote: range
) -> Iterator[Block]:
    """A block, with its kind and number, for each paragraph before the footnotes.

    `lines` keep the text's offsets; `tidy` are the same with single spaces.
    """
    indexes = range(len(extents))
    entries = contents_entries(tidy) | {*headnote[1:]}
    marked = marked_quotations(tidy)
    quoted = [marked[index] or extents[index].kind is BlockKind.QUOTATION for index in indexes]
    # Authors also use heading styles for their automatic numbering, so a style alone is not enough.
    styled = {index: extents[index].level for index in indexes if extents[index].kind is BlockKind.HEADING}
    styled = {index: level for index, level in styled.items() if may_be_heading(tidy[index])}
    titles = [index in styled or looks_like_heading(tidy[index]) for index in indexes]
    opinions = {index for index in indexes if titles[index] and opens_opinion(tidy[index])}
    numberable = ["" if index in entries else lines[index] for index in indexes]
    numbers = paragraph_numbers(numberable, [quoted[index] or titles[index] for index in indexes], opinions)
    introduced = introduced_quotations(tidy, numbers, marked)
    taken = entries | numbers.keys() | sub_paragraphs(tidy, numbers)
    for index in (after - 1 for after in numbers if after > 1):
        if is_punctuated_heading(tidy[index], tidy[index - 1], bold=extents[index].bold):
            titles[index] = True
            # A term in quotation marks may be a heading, if no longer quotation leads up to it.
            quoted[index] &= quoted[index - 1] or not marked[index]
    likely = [titles[index] and index not in taken and not quoted[index] for index in indexes]
    # The title of a quoted provision belongs to the paragraph that quotes it, whatever its style.
    vouched = {index for index in styled if not any(quoted[index + 1 : index + 2])}
    outline = outline_headings(tidy, taken | {index for index in indexes if quoted[index]})
    headings = sorted({*find_headings(tidy, likely, numbers, vouched), *outline})
    levels = heading_levels({index: tidy[index] for index in headings}, styled)
    for index, (start, end, *_) in enumerate(extents):
        number = numbers.get(index, PrintedNumber("", 0))
        if index in levels:
            kind = BlockKind.HEADING
        elif (quoted[index] or introduced[index]) and not number.label:
            kind = BlockKind.QUOTATION
        else:
            kind = BlockKind.PARAGRAPH
        yield Block(
            start,
            start + number.length,
            end,
            kind,
            number.label,
            levels.get(index, 0),
            number.annex,
            number.repeated,
        )


def _footnote_blocks(lines: list[str], extents: Sequence[ParagraphExtent]) -> Iterator[Block]:
    mark = PrintedNumber("", 0)
    for line, (start, end, *_) in zip(lines, extents, strict=True):
        mark = footnote_mark(line) or PrintedNumber(mark.label, 0)
        yield Block(start, start + mark.length, end, BlockKind.FOOTNOTE, mark.label)
