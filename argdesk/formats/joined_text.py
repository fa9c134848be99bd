"""The sources of a case as one text, for the formats that hold only one."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from argdesk.domain.argument import Anchor
from argdesk.domain.document import Document, Span

_BETWEEN = "\n\n"


class JoinedText:
    def __init__(self, documents: Sequence[Document]) -> None:
        self._lengths = [len(document.text) for document in documents]
        self.text = _BETWEEN.join(document.text for document in documents)
        self.starts = starts_of(self._lengths)

    def span(self, anchor: Anchor) -> Span:
        origin = self.starts[anchor.document]
        return Span(origin + anchor.start, origin + anchor.end)

    def anchor(self, start: int, end: int) -> Anchor | None:
        """None unless the range holds something and lies within one source."""
        if not 0 <= start < end or not self._lengths:
            return None
        index = bisect_right(self.starts, start) - 1
        origin = self.starts[index]
        return Anchor(index, start - origin, end - origin) if end - origin <= self._lengths[index] else None


def starts_of(lengths: Sequence[int]) -> list[int]:
    """Where sources of these lengths begin in the joined text."""
    return [0, *accumulate(length + len(_BETWEEN) for length in lengths)][:-1]
