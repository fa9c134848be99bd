"""Find words or a paragraph in a document."""

import re
from collections.abc import Iterator

from argdesk.domain.document import BlockKind, Document, Span

_ALIKE = {mark: f"[{marks}]" for marks in ("'‘’", '"“”', "-‐‑–—") for mark in marks}
_PARAGRAPH = re.compile(r"(?:§|¶|\[|para(?:graph|\.)?)?\s*([\w.]+?)[.\]]?", re.IGNORECASE)


def occurrences(text: str, query: str) -> Iterator[Span]:
    """The query is plain words; letter case, spacing and the style of quotes and dashes do not matter."""
    words = ("".join(_ALIKE.get(letter) or re.escape(letter) for letter in word) for word in query.split())
    if pattern := r"\s+".join(words):
        yield from (Span(*match.span()) for match in re.finditer(pattern, text, re.IGNORECASE))


def paragraph(document: Document, typed: str) -> Span | None:
    """The first paragraph with a number typed as 45, § 45, [45] or para. 45."""
    match = _PARAGRAPH.fullmatch(typed.strip())
    blocks = (b for b in document.blocks if match and b.kind is BlockKind.PARAGRAPH and b.number == match[1])
    return next((Span(block.body, block.end) for block in blocks), None)
