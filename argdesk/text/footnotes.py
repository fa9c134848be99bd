"""Footnotes as a document's text holds them: "[3]" after a word, and "[3] The note" after the body."""

import re
from collections.abc import Sequence

from argdesk.text.bylines import opens_opinion
from argdesk.text.paragraph_numbers import PrintedNumber
from argdesk.text.patterns import layout_pattern

_BRACKETED = re.compile(r"\[([^\s\[\]]{1,8})\]\s+(?=\S)")
_LISTED = re.compile(r"\[?(\d{1,4}|\*{1,3})[\].]?\s+(?=\S)")


def printed_mark(mark: str) -> str:
    return f"[{mark}]"


def footnote_mark(paragraph: str) -> PrintedNumber | None:
    """The mark that a paragraph begins with, if it has the form of a footnote's."""
    found = _BRACKETED.match(paragraph) or _LISTED.match(paragraph)
    return PrintedNumber(found[1], found.end()) if found else None


def first_footnote(paragraphs: Sequence[str]) -> int:
    """The index of the first of the notes that end a plain text; the number of paragraphs if it has none."""
    for index in range(len(paragraphs) - 1, 0, -1):
        if layout_pattern("notes_heading").fullmatch(paragraphs[index - 1]) and footnote_mark(
            paragraphs[index]
        ):
            if not any(map(opens_opinion, paragraphs[index:])):
                return index
            break
    first = len(paragraphs)
    while first and _BRACKETED.match(paragraphs[first - 1]):
        first -= 1
    # Some courts bracket their paragraph numbers, so a note counts only if a word bears its mark.
    marks_in_text = (
        set(re.findall(r"(?<=\S)\[[^\s\[\]]{1,8}\]", "\n".join(paragraphs)))
        if first < len(paragraphs)
        else set()
    )
    for index in range(len(paragraphs) - 1, max(first, 1) - 1, -1):
        opening = paragraphs[index].split(None, 1)[0]
        if opening not in marks_in_text:
            return index + 1
        if opening == printed_mark("1") and paragraphs[index - 1][1:2].isdigit() and index > first:
            return index
    return max(first, min(1, len(paragraphs)))
