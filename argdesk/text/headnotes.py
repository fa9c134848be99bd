"""A publisher's or reporter's summary, which stands between the caption and the court's own words."""

from collections.abc import Sequence

from argdesk.text.bylines import byline_in
from argdesk.text.conventions import pattern

_LONGEST_CAPTION = 80  # paragraphs


def headnote_of(paragraphs: Sequence[str]) -> range:
    """From a title such as "Syllabus" to where the opinion plainly begins; empty without both."""
    titles = (
        k for k, each in enumerate(paragraphs[:_LONGEST_CAPTION]) if pattern("headnote_title").fullmatch(each)
    )
    if (first := next(titles, None)) is None:
        return range(0)
    for index in range(first + 1, len(paragraphs)):
        byline = byline_in(paragraphs[index])
        if pattern("reasons_title").fullmatch(paragraphs[index]) or (
            byline and byline.emphatic and not byline.separate
        ):
            return range(first, index)
    return range(0)
