"""From paragraphs to a document: headings, numbers, quotations and sentences."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from argdesk.domain.document import Block, BlockKind, Document, Span
from argdesk.domain.progress import Progress, unwatched
from argdesk.text.headings import find_headings, heading_levels, looks_like_heading
from argdesk.text.numbering import Number, paragraph_numbers
from argdesk.text.quotations import introduced_quotations, marked_quotations
from argdesk.text.sentences import sentence_spans
from argdesk.text.unwrapping import paragraph_spans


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
    paragraphs = [re.sub(r"[^\S ]", " ", text[extent.start : extent.end]) for extent in extents]
    blocks = _blocks(paragraphs, extents)
    sentences: list[Span] = []
    for block, paragraph in zip(blocks, paragraphs, strict=True):
        progress(block.start / len(text))
        if block.kind is not BlockKind.HEADING:
            spans = sentence_spans(paragraph[block.body - block.start :])
            sentences += (Span(block.body + start, block.body + end) for start, end in spans)
    return Document(text, tuple(blocks), tuple(sentences))


def _blocks(paragraphs: list[str], extents: Sequence[Extent]) -> list[Block]:
    tidy = [" ".join(paragraph.split()) for paragraph in paragraphs]
    quoted = marked_quotations(tidy)
    titles = list(map(looks_like_heading, tidy))
    numbers = paragraph_numbers(paragraphs, [a or b for a, b in zip(quoted, titles, strict=True)])
    introduced = introduced_quotations(tidy, [index in numbers for index in range(len(tidy))])
    likely = [title and index not in numbers and not quoted[index] for index, title in enumerate(titles)]
    levels = heading_levels({index: tidy[index] for index in find_headings(tidy, likely, numbers)})
    blocks = []
    for index, (start, end, *_) in enumerate(extents):
        number = numbers.get(index, Number("", 0))
        if index in levels:
            kind = BlockKind.HEADING
        elif (quoted[index] or introduced[index]) and not number.label:
            kind = BlockKind.QUOTATION
        else:
            kind = BlockKind.PARAGRAPH
        blocks.append(Block(start, start + number.length, end, kind, number.label, levels.get(index, 0)))
    return blocks
