"""Removes large words printed level across the text, such as "UNOFFICIAL COPY"."""

from statistics import median

from argdesk.ingest.pdf.lines import PageContent, Word

_LEAST_RATIO = 1.8  # to the size of the body's type
_MOST_WORDS = 30


def without_watermarks(contents: list[PageContent]) -> list[PageContent]:
    """The pages without their watermarks. One that lies over text on any page goes from every page."""
    marks = {(word.size, round(word.baseline)) for content in contents for word in _overprinted(content)}
    if not marks:
        return contents
    return [
        content._replace(
            words=[word for word in content.words if (word.size, round(word.baseline)) not in marks]
        )
        for content in contents
    ]


def _overprinted(content: PageContent) -> list[Word]:
    if content.recognised or not content.words:
        return []
    least = _LEAST_RATIO * median(word.size for word in content.words)
    large = [word for word in content.words if word.size >= least and len(word.text) > 1][:_MOST_WORDS]
    return [
        word for word in large if any(other.size < least and _covers(word, other) for other in content.words)
    ]


def _covers(large: Word, small: Word) -> bool:
    middle = small.baseline - 0.3 * small.size
    return (
        large.baseline - 0.7 * large.size < middle < large.baseline
        and large.left < (small.left + small.right) / 2 < large.right
    )
