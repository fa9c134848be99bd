"""A table of contents, whose entries look like headings and numbered paragraphs but are neither."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

_PAGE = re.compile(r"(?<=[ .…])\d{1,4}(?=(?:[-–]\d{1,4})?$)")
_LONGEST_ENTRY = 400
_FEWEST_ENTRIES = 4


def contents_entries(paragraphs: Sequence[str]) -> set[int]:
    """Runs of lines that end in rising page numbers."""
    pages = [_PAGE.search(each[-10:]) if len(each) < _LONGEST_ENTRY else None for each in paragraphs]
    entries: set[int] = set()
    for paged, group in groupby(enumerate(pages), key=lambda pair: pair[1] is not None):
        numbers = {index: int(page[0]) for index, page in group if page}
        rising = sum(a <= b for a, b in pairwise(numbers.values())) >= 0.8 * (len(numbers) - 1)
        # Headings can end "Article 6" several times running.
        if paged and len(numbers) >= _FEWEST_ENTRIES and rising and len(set(numbers.values())) > 2:
            entries.update(numbers)
    return entries
