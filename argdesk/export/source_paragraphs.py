"""The paragraphs of a source, divided wherever a statement begins or ends."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from argdesk.domain.case import Case
from argdesk.domain.document import Block


class TextSegment(NamedTuple):
    """A run of text that the same statements quote throughout."""

    text: str
    statements: tuple[str, ...]
    """The ids of those statements, outermost first."""


class SourceParagraph(NamedTuple):
    block: Block
    number: str
    """The paragraph's number as the court printed it."""
    segments: list[TextSegment]


def quoted_sources(case: Case) -> list[int]:
    """The indexes of the documents that some statement quotes."""
    return sorted({statement.anchor.document for statement in case.statements.values() if statement.anchor})


def source_paragraphs(case: Case, source: int) -> Iterator[SourceParagraph]:
    """Every paragraph of the document with this index, in order."""
    text = case.documents[source].text
    anchors = ((statement.anchor, key) for key, statement in case.statements.items())
    spans = [
        (anchor.start, anchor.end, key) for anchor, key in anchors if anchor and anchor.document == source
    ]
    waiting = sorted(spans, key=lambda span: (-span[0], span[1]))
    open_until: dict[str, int] = {}
    for block in case.documents[source].blocks or (Block(0, 0, len(text)),):
        starting: dict[int, list[tuple[str, int]]] = {}
        while waiting and waiting[-1][0] < block.end:
            start, end, key = waiting.pop()
            # A statement of nothing but a paragraph's number is marked on the first letter after it.
            starting.setdefault(max(start, block.body), []).append((key, max(end, block.body + 1)))
        ends = [*open_until.values(), *(end for begun in starting.values() for _, end in begun)]
        cuts = {block.body, block.end, *starting, *(end for end in ends if block.body < end < block.end)}
        segments = []
        for start, end in pairwise(sorted(cuts)):
            open_until = {key: until for key, until in open_until.items() if until > start}
            open_until.update(starting.get(start, ()))
            segments.append(TextSegment(text[start:end], tuple(open_until)))
        yield SourceParagraph(block, text[block.start : block.body] or _number(block), segments)


def _number(block: Block) -> str:
    """A printed number for a passage that was cut out of its paragraph, and so has lost its own."""
    return f"{block.number}. " if block.number else ""
