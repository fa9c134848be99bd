"""Legal sentences."""

from collections.abc import Iterator

import nupunkt

from argdesk.domain.document import BlockKind, Document, Span


def sentence_spans(paragraph: str) -> Iterator[Span]:
    for start, end in nupunkt.sentence_spans(paragraph):
        yield Span(start, end)


def segments(document: Document) -> list[Span]:
    """The whole text in pieces: its sentences, and the headings and printed numbers between them."""
    labels = [
        Span(block.start, block.end)
        if block.kind is BlockKind.HEADING
        else Span(block.start, block.start + len(document.text[block.start : block.body].rstrip()))
        for block in document.blocks
    ]
    return sorted([*document.sentences, *(label for label in labels if label.end > label.start)])
