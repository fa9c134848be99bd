"""Headings that only their place in an outline gives away, such as "B. The notice was late."."""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import pairwise

from argdesk.text.patterns import layout_pattern

_ITEM = re.compile(
    r"(?P<label>[IVX]{1,5}|[A-H]|\d|[a-h])(?:\.? ?$|\. (?=[A-Z“\"§\d])|\.(?=[A-Z][a-z ]|“))(?P<title>.*)"
)
_ROMAN = "I II III IV V VI VII VIII IX X XI XII XIII XIV XV".split()  # noqa: SIM905
_MAIN, _MINOR = (_ROMAN, [*"ABCDEFGH"]), ([*"123456789"], [*"abcdefgh"])
_LONGEST_MAIN, _LONGEST_MINOR = 260, 120
_SEVERAL_SENTENCES = re.compile(r"[a-z]{4}[.?] [A-Z][a-z]* [a-z]|\.{4}|\. \. \.")
_SHORTEST_PART = 200
"""Characters between one heading and its next sibling. Items that lie closer are those of a list."""


def outline_headings(paragraphs: Sequence[str], taken: Container[int]) -> set[int]:
    """The indexes of paragraphs, not already `taken`, that are lettered in series with prose under each."""
    labels = {
        index: found["label"]
        for index, paragraph in enumerate(paragraphs[:-1])
        if len(paragraph) < _LONGEST_MAIN
        and index not in taken
        and (found := _ITEM.fullmatch(paragraph))
        and _is_title(found["title"], paragraphs[index - 1] if index else "")
    }
    headings = {index for series in _MAIN for index in _consecutive_items(paragraphs, labels, series)}
    if headings:
        first = min(headings)
        short = {k: label for k, label in labels.items() if k > first and len(paragraphs[k]) < _LONGEST_MINOR}
        headings |= {index for series in _MINOR for index in _consecutive_items(paragraphs, short, series)}
    return headings


def _is_title(title: str, above: str) -> bool:
    if above.startswith(("Q", "THE COURT:")) or above.endswith((";", "; and", "; or")):
        return False
    if _SEVERAL_SENTENCES.search(title) or (above.endswith(":") and len(title) > _LONGEST_MINOR):
        return False
    if title.endswith(":"):
        return bool(layout_pattern("punctuated_heading").fullmatch(title))
    return not re.search(r"(?:[;,]| and| or|[$£€] ?[\d,.]+)$", title)


def _consecutive_items(
    paragraphs: Sequence[str], labels: dict[int, str], series: Sequence[str]
) -> Iterator[int]:
    items = [index for index, label in labels.items() if label in series]
    pairs = [
        (above, below)
        for above, below in pairwise(items)
        if series.index(labels[below]) == series.index(labels[above]) + 1
    ]
    listed = {
        index
        for above, below in pairs
        if sum(map(len, paragraphs[above + 1 : below])) < _SHORTEST_PART
        for index in (above, below)
    }
    for pair in pairs:
        if listed.isdisjoint(pair):
            yield from pair
