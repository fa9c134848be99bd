"""The sources of a case as one text, for the formats that hold only one."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from argdesk.domain.argument import Anchor
from argdesk.domain.case import Case
from argdesk.domain.document import Document, Span
from argdesk.domain.errors import InputError
from argdesk.formats.losses import WrittenFile

_BETWEEN = "\n\n"


class JoinedText:
    """The sources' texts end to end, with conversion between anchors and ranges of the joined text."""

    def __init__(self, documents: Sequence[Document]) -> None:
        self._lengths = [len(document.text) for document in documents]
        self.text = _BETWEEN.join(document.text for document in documents)
        self.starts = starts_of(self._lengths)

    def span(self, anchor: Anchor) -> Span:
        origin = self.starts[anchor.document]
        return Span(origin + anchor.start, origin + anchor.end)

    def anchor(self, start: int, end: int) -> Anchor | None:
        """The anchor for a range of the joined text; None if it is empty or not within one source."""
        if not 0 <= start < end or not self._lengths:
            return None
        index = bisect_right(self.starts, start) - 1
        origin = self.starts[index]
        return Anchor(index, start - origin, end - origin) if end - origin <= self._lengths[index] else None


def starts_of(lengths: Sequence[int]) -> list[int]:
    """Where sources of these lengths begin in the joined text."""
    return [0, *accumulate(length + len(_BETWEEN) for length in lengths)][:-1]


def write_text(case: Case) -> WrittenFile:
    """The sources as a text file, with their paragraph numbers and footnotes."""
    if not case.documents:
        raise InputError("it has no source text")
    text = JoinedText(case.documents).text
    losses = ("A text file holds the source only, and none of the map.",) if case.statements else ()
    return WrittenFile(text.encode() + (b"" if text.endswith("\n") else b"\n"), losses)
