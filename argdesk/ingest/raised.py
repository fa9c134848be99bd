"""Superscripts, which must not run into the word or number before them."""

import re

from argdesk.text.footnotes import printed_mark

_MARKS = re.compile(r"\d{1,3}(?:, ?\d{1,3})*|[*†‡]{1,3}")
_UNIT = re.compile(r"(?:\b|\d)(?:[kcm]?m|ft)$")
_POWERS = {"2": "²", "3": "³"}


def raised_text(before: str, raised: str) -> str:
    """Raised figures are a footnote's mark, but for square and cubic measures. Letters stay, as in "4th"."""
    figures = raised.strip()
    if not _MARKS.fullmatch(figures):
        return raised
    if figures in _POWERS and _UNIT.search(before[-4:]):
        return raised.replace(figures, _POWERS[figures])
    return raised.replace(figures, "".join(printed_mark(mark.strip()) for mark in figures.split(",")))
