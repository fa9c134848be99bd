"""From paragraphs to a document: headings, numbers, quotations, footnotes and sentences."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from argdesk.domain.document import Block, BlockKind, Document, Span
from argdesk.domain.progress import Progress, unwatched
from argdesk.text.contents import contents_entries
from argdesk.text.courts import court_of, detect
from argdesk.text.footnotes import first_footnote, footnote_mark
from argdesk.text.headings import find_headings, heading_levels, looks_like_heading, may_be_heading
from argdesk.text.metadata import caption_length, read_metadata
from argdesk.text.numbering import Number, paragraph_numbers
from argdesk.text.opinions import with_opinions
from argdesk.text.quoting import introduced_quotations, marked_quotations
from argdesk.text.roles import party_terms
from argdesk.text.sentences import sentence_spans
from argdesk.text.unwrapping import paragraph_spans

_NAMED_GAPS = 5
_OTHER_SPACE = re.compile(r"[^\S ]")


class Extent(NamedTuple):
    """A paragraph's place in the text, and what its file says that it is."""

    start: int
    end: int
    kind: BlockKind = BlockKind.PARAGRAPH
    level: int = 0


def document_as_is(text: str) -> Document:
    """The structure of a text that must not change, because offsets into it are held elsewhere."""
    return structured(text, [Extent(*span) for span in paragraph_spans(text)])


def structured(text: str, extents: Sequence[Extent], progress: Progress = unwatched) -> Document:
    """Extents that are footnotes come last."""
    progress(0.0)
    lines = [_OTHER_SPACE.sub(" ", text[extent.start : extent.end]) for extent in extents]
    tidy = [" ".join(line.split()) for line in lines]
    notes = sum(extent.kind is not BlockKind.FOOTNOTE for extent in extents)
    if notes == len(extents):
        notes = first_footnote(tidy)
    blocks = (
        *_body(lines[:notes], tidy[:notes], extents[:notes]),
        *_footnotes(lines[notes:], extents[notes:]),
    )
    sentences: list[Span] = []
    for block, line in zip(blocks, lines, strict=True):
        progress(block.start / len(text))
        if block.kind is not BlockKind.HEADING:
            spans = sentence_spans(line[block.body - block.start :])
            sentences += (Span(block.body + start, block.body + end) for start, end in spans)
    first_numbered = next((index for index, block in enumerate(blocks) if block.number), len(blocks))
    title, court, date, case_number = read_metadata(tidy[:first_numbered])
    document = Document(
        text,
        blocks,
        tuple(sentences),
        title=title,
        court=court,
        date=date,
        case_number=case_number,
        notices=_gaps(blocks),
    )
    if not blocks:
        return document
    document = replace(document, conventions=detect(document))
    conventions, body = court_of(document), caption_length(tidy[:notes], min(first_numbered, notes))
    document = with_opinions(document, tidy[:notes], body, conventions)
    return replace(document, parties=party_terms(document, conventions))


def _gaps(blocks: Sequence[Block]) -> tuple[str, ...]:
    """A paragraph whose number was lost would be cited by the one before it."""
    numbers = [
        int(each.number) for each in blocks if each.kind is BlockKind.PARAGRAPH and each.number.isdecimal()
    ]
    gaps = [f"from {above} to {below}" for above, below in pairwise(numbers) if below > above + 1]
    named = ", ".join(gaps[:_NAMED_GAPS]) + (" and elsewhere" if len(gaps) > _NAMED_GAPS else "")
    return (f"The paragraph numbers jump {named}: check the pin-cites there.",) if gaps else ()


def _body(lines: list[str], tidy: list[str], extents: Sequence[Extent]) -> Iterator[Block]:
    indexes = range(len(extents))
    entries = contents_entries(tidy)
    marked = marked_quotations(tidy)
    quoted = [marked[index] or extents[index].kind is BlockKind.QUOTATION for index in indexes]
    # Authors also use heading styles for their automatic numbering, so a style alone is not enough.
    styled = {index: extents[index].level for index in indexes if extents[index].kind is BlockKind.HEADING}
    styled = {index: level for index, level in styled.items() if may_be_heading(tidy[index])}
    titles = [index in styled or looks_like_heading(tidy[index]) for index in indexes]
    numberable = ["" if index in entries else lines[index] for index in indexes]
    numbers = paragraph_numbers(numberable, [quoted[index] or titles[index] for index in indexes])
    introduced = introduced_quotations(tidy, numbers, marked)
    taken = entries | numbers.keys()
    likely = [titles[index] and index not in taken and not quoted[index] for index in indexes]
    # The title of a quoted provision belongs to the paragraph that quotes it, whatever its style.
    vouched = {index for index in styled if not any(quoted[index + 1 : index + 2])}
    headings = find_headings(tidy, likely, numbers, vouched)
    levels = heading_levels({index: tidy[index] for index in headings}, styled)
    for index, (start, end, *_) in enumerate(extents):
        number = numbers.get(index, Number("", 0))
        if index in levels:
            kind = BlockKind.HEADING
        elif (quoted[index] or introduced[index]) and not number.label:
            kind = BlockKind.QUOTATION
        else:
            kind = BlockKind.PARAGRAPH
        yield Block(start, start + number.length, end, kind, number.label, levels.get(index, 0))


def _footnotes(lines: list[str], extents: Sequence[Extent]) -> Iterator[Block]:
    mark = Number("", 0)
    for line, (start, end, *_) in zip(lines, extents, strict=True):
        mark = footnote_mark(line) or Number(mark.label, 0)
        yield Block(start, start + mark.length, end, BlockKind.FOOTNOTE, mark.label)
