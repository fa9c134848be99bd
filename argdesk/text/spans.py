"""Finds spans of a document: search hits, a numbered paragraph, the whole words or sentences at a place."""

import re
import unicodedata
from collections.abc import Iterator

from argdesk.domain.document import BlockKind, Document, Span

_ALIKE = {mark: f"[{marks}]" for marks in ("'‘’", '"“”', "-‐‑–—") for mark in marks}
_PARAGRAPH = re.compile(r"(?:§|¶|\[|para(?:graph|\.)?)?\s*([\w.]+?)[.\]]?", re.IGNORECASE)

_WORD = re.compile(r"\S+")
# No real word is longer, and text without spaces must stay selectable.
_REACH = 60


def occurrences(text: str, query: str) -> Iterator[Span]:
    """Each place where the query's words are.

    Letter case, spacing, and styles of quote and dash are ignored.
    """
    words = ("".join(_ALIKE.get(letter) or re.escape(letter) for letter in word) for word in query.split())
    if pattern := r"\s+".join(words):
        yield from (Span(*match.span()) for match in re.finditer(pattern, text, re.IGNORECASE))


def paragraph_by_number(document: Document, typed: str) -> Span | None:
    """The first paragraph with a number typed as 45, § 45, [45] or para. 45."""
    match = _PARAGRAPH.fullmatch(typed.strip())
    blocks = (b for b in document.blocks if match and b.kind is BlockKind.PARAGRAPH and b.number == match[1])
    return next((Span(block.body, block.end) for block in blocks), None)


def whole_words(document: Document, start: int, end: int) -> Span | None:
    """The words that the range touches, less an opening paragraph number and a closing comma."""
    text = document.text
    block = document.blocks[document.block_index(start)]
    start = max(start, block.body) if block.kind is not BlockKind.HEADING else start
    inside = text[start:end]
    if not inside.strip():
        return None
    start, end = end - len(inside.lstrip()), start + len(inside.rstrip())
    first, last = word_at(document, start), word_at(document, end - 1)
    stop = last.end - (text[last.end - 1] in ",;:" and last.end > end)
    return Span(max(first.start, min(start, block.body)), stop)


def word_at(document: Document, offset: int) -> Span:
    """The word, with its punctuation, that holds the offset or else comes next."""
    text = document.text
    start = offset
    while start > max(0, offset - _REACH) and offset < len(text) and _joins(text[start - 1], text[start]):
        start -= 1
    match = _WORD.search(text, start)
    if not match:
        return Span(offset, offset)
    end = match.start() + 1
    while end < min(match.end(), max(offset, match.start()) + _REACH) and _joins(text[end - 1], text[end]):
        end += 1
    return Span(match.start(), end)


def word_before(document: Document, offset: int) -> Span:
    while offset > 0 and document.text[offset - 1].isspace():
        offset -= 1
    return word_at(document, max(0, offset - 1))


def sentence_at(document: Document, offset: int) -> Span | None:
    return next(iter(document.sentences_in(offset - 1, offset + 1)), None)


def sentence_parts(document: Document, start: int, end: int) -> list[Span]:
    """The range, cut where its sentences end."""
    parts = [Span(max(start, s.start), min(end, s.end)) for s in document.sentences_in(start, end)]
    return parts or [Span(start, end)]


def _joins(before: str, after: str) -> bool:
    """Whether two neighbouring characters belong to one word."""
    spaced = before.isspace() or after.isspace()
    return not spaced and "—" not in (before, after) and unicodedata.east_asian_width(after) != "W"
