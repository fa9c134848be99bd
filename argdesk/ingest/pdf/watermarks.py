"""Large words printed level across the text, such as "UNOFFICIAL COPY". Slanted ones are never read."""

from statistics import median

from argdesk.ingest.pdf.lines import Sheet, Word

_LEAST_RATIO = 1.8  # to the size of the body's type
_MOST_WORDS = 30


def without_watermarks(sheets: list[Sheet]) -> list[Sheet]:
    """A watermark that lies over the text of any page goes from every page."""
    marks = {(word.size, round(word.baseline)) for sheet in sheets for word in _overprinted(sheet)}
    if not marks:
        return sheets
    return [
        sheet._replace(words=[word for word in sheet.words if (word.size, round(word.baseline)) not in marks])
        for sheet in sheets
    ]


def _overprinted(sheet: Sheet) -> list[Word]:
    if sheet.recognised or not sheet.words:
        return []
    least = _LEAST_RATIO * median(word.size for word in sheet.words)
    large = [word for word in sheet.words if word.size >= least and len(word.text) > 1][:_MOST_WORDS]
    return [
        word for word in large if any(other.size < least and _covers(word, other) for other in sheet.words)
    ]


def _covers(large: Word, small: Word) -> bool:
    middle = small.baseline - 0.3 * small.size
    return (
        large.baseline - 0.7 * large.size < middle < large.baseline
        and large.left < (small.left + small.right) / 2 < large.right
    )
