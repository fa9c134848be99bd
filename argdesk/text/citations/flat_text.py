"""A document's text with one kind of dash, quote and space, so that patterns stay simple."""

import re
from bisect import bisect_right

from argdesk.domain.document import Document, Span

_VARIANTS = re.compile("[‐‑‒–−’‘`]")
_ODD_SPACE = re.compile(r"\s(?:\s+|(?<! ))")


class FlatText:
    """Blocks are parted by one line end, and words by one space."""

    def __init__(self, document: Document) -> None:
        self._starts, self._shifts = [0], [0]
        ends = {block.end for block in document.blocks}

        def collapse(space: re.Match[str]) -> str:
            if surplus := len(space[0]) - 1:
                self._shifts.append(self._shifts[-1] + surplus)
                self._starts.append(space.end() - self._shifts[-1])
            return "\n" if space.start() in ends else " "

        plain = _VARIANTS.sub(lambda mark: "'" if mark[0] in "’‘`" else "-", document.text)
        self.text = _ODD_SPACE.sub(collapse, plain)

    def original(self, start: int, end: int) -> Span:
        first, last = (at + self._shifts[bisect_right(self._starts, at) - 1] for at in (start, end - 1))
        return Span(first, last + 1)
