"""Finds a table of contents and a headnote, which look like the court's own paragraphs but are not."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from argdesk.text.bylines import byline_in
from argdesk.text.patterns import layout_pattern

_PAGE_NUMBER = re.compile(r"(?<=[ .…])\d{1,4}(?=(?:[-–]\d{1,4})?$)")
_LONGEST_ENTRY = 400
_FEWEST_ENTRIES = 4

_LONGEST_CAPTION = 80  # paragraphs


def contents_entries(paragraphs: Sequence[str]) -> set[int]:
    """The indexes of the paragraphs in a table of contents: runs that end in rising page numbers."""
    pages = [_PAGE_NUMBER.search(each[-10:]) if len(each) < _LONGEST_ENTRY else None for each in paragraphs]
    entries: set[int] = set()
    for paged, group in groupby(enumerate(pages), key=lambda pair: pair[1] is not None):
        numbers = {index: int(page[0]) for index, page in group if page}
        rising = sum(a <= b for a, b in pairwise(numbers.values())) >= 0.8 * (len(numbers) - 1)
        # Headings can end "Article 6" several times running.
        if paged and len(numbers) >= _FEWEST_ENTRIES and rising and len(set(numbers.values())) > 2:
            entries.update(numbers)
    return entries


def headnote_range(paragraphs: Sequence[str]) -> range:
    """The indexes of the paragraphs in a publisher's or reporter's summary.

    It runs from a title such as "Syllabus" to where the opinion plainly begins, and is empty without both.
    """
    titles = (
        k
        for k, each in enumerate(paragraphs[:_LONGEST_CAPTION])
        if layout_pattern("headnote_title").fullmatch(each)
    )
    if (first := next(titles, None)) is None:
        return range(0)
    for index in range(first + 1, len(paragraphs)):
        byline = byline_in(paragraphs[index])
        if layout_pattern("reasons_title").fullmatch(paragraphs[index]) or (
            byline and byline.emphatic and not byline.separate
        ):
            return range(first, index)
    return range(0)
