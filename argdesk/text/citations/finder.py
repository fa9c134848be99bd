"""Finds every citation in a document, by running the other rules of this package in order."""

import re
from bisect import bisect_right

from argdesk.domain.document import Document, Span
from argdesk.domain.progress import Progress, no_progress
from argdesk.text.citations.citation import Citation, Mention
from argdesk.text.citations.full_forms import full_forms
from argdesk.text.citations.provisions import provisions
from argdesk.text.citations.short_forms import with_ibids, with_short_forms

_VARIANTS = re.compile("[‐‑‒–−’‘`]")
_ODD_SPACE = re.compile(r"\s(?:\s+|(?<! ))")


def find_citations(document: Document, progress: Progress = no_progress) -> list[Citation]:
    """The citations in reading order, without overlaps. A case's own caption counts as citing itself."""
    flat = _NormalisedText(document)
    progress(0.1)
    cases = full_forms(flat.text)
    progress(0.4)
    cases = with_short_forms(flat.text, cases)
    progress(0.7)
    mentions = with_ibids(flat.text, sorted([*cases, *provisions(flat.text, cases)]))
    progress(0.9)
    return [_citation_from_mention(document, flat.original(one.start, one.end), one) for one in mentions]


def _citation_from_mention(document: Document, span: Span, mention: Mention) -> Citation:
    block = document.block_index(span.start)
    around = document.sentences_in(*span) or document.blocks[block : block + 1]
    sentence = Span(min(span.start, around[0].start), max(span.end, around[-1].end)) if around else span
    return Citation(span, sentence, mention.authority, mention.pin, mention.short, mention.history)


class _NormalisedText:
    """A document's text with one kind of dash, quote and space, so that patterns stay simple.

    One line end separates blocks, and one space words.
    """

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
        """The span in the document for a range of the normalised text."""
        first, last = (at + self._shifts[bisect_right(self._starts, at) - 1] for at in (start, end - 1))
        return Span(first, last + 1)
