"""Which lines of a plain text make up one paragraph."""

import re
from itertools import pairwise
from typing import NamedTuple

from argdesk.domain.document import Span
from argdesk.text.conventions import LIST_MARKER, ends_sentence, words

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n|$)")
_BARE_NUMBER = re.compile(r"\d{1,4}\s+[A-Z‘“\"]")
_LONE_NUMBER = re.compile(r"\d{1,4}\.|\[\d{1,4}\]|\(\w{1,4}\)")
_WIDEST_WRAP = 200


class _Line(NamedTuple):
    start: int
    words: str
    indent: int
    blanks_before: int

    @property
    def width(self) -> int:
        return self.indent + len(self.words)


class _Wrapping(NamedTuple):
    width: int
    """The margin that lines were broken at; 0 if they were not."""
    spacing: int
    """Blank lines between the lines of one paragraph."""
    parted: bool
    """Whether blank lines are what parts paragraphs."""


def paragraph_spans(text: str) -> list[Span]:
    lines = _lines(text)
    wrapping = _wrapping(lines)
    spans: list[Span] = []
    for index, line in enumerate(lines):
        end = line.start + len(line.words)
        if index and _continues(lines[index - 1], line, wrapping):
            spans[-1] = Span(spans[-1].start, end)
        else:
            spans.append(Span(line.start, end))
    return spans


def _lines(text: str) -> list[_Line]:
    lines, blanks = [], 0
    for found in _LINE.finditer(text):
        if content := found[0].strip():
            indent = len(found[0]) - len(found[0].lstrip())
            lines.append(_Line(found.start() + indent, content, indent, blanks))
            blanks = 0
        else:
            blanks += 1
    return lines


def _broken_mid_sentence(above: _Line, below: _Line) -> bool:
    return above.words[-1].isalnum() and below.words[0].islower() and not LIST_MARKER.match(below.words)


def _wrapping(lines: list[_Line]) -> _Wrapping:
    broken = [(above, below) for above, below in pairwise(lines) if _broken_mid_sentence(above, below)]
    double_spaced = sum(below.blanks_before == 1 for _, below in broken) > max(
        0.8 * len(broken), len(lines) / 5
    )
    spacing = int(double_spaced)
    widths = sorted(a.width for a, b in broken if b.blanks_before == spacing and 25 < a.width <= _WIDEST_WRAP)
    width = widths[len(widths) * 9 // 10] if widths else 0
    near_margin = sum(each > 0.75 * width for each in widths)
    if near_margin < max(len(widths) / 2, len(lines) / 25):
        width = 0
    ends = [
        below for above, below in pairwise(lines) if ends_sentence(above.words) and above.width < 0.7 * width
    ]
    parted = sum(below.blanks_before > spacing for below in ends) >= 0.7 * len(ends)
    return _Wrapping(width, spacing, parted)


def _continues(above: _Line, below: _Line, wrapping: _Wrapping) -> bool:
    if _LONE_NUMBER.fullmatch(above.words) and (above.blanks_before or above.words[0] in "[("):
        return not LIST_MARKER.match(below.words)
    needed = above.width + 1 + len(below.words.split(None, 1)[0])
    # Text copied from a page set in a proportional font has a ragged count of characters.
    full = 0.85 * wrapping.width < needed and above.width <= 1.25 * wrapping.width
    if below.blanks_before > wrapping.spacing:
        return full and _broken_mid_sentence(above, below)
    if full and wrapping.parted and not _starts_item(below) and not above.words.endswith(":"):
        return True
    return runs_on(above.words, below.words, full=full) or (
        full
        and needed > wrapping.width
        and below.indent <= above.indent
        and ends_sentence(above.words)
        and not _starts_item(below)
        and not below.words.isupper()
    )


def _starts_item(line: _Line) -> bool:
    return bool(LIST_MARKER.match(line.words) or _BARE_NUMBER.match(line.words))


def runs_on(above: str, below: str, *, full: bool) -> bool:
    """Whether a sentence goes on from one line to the next. A `full` line reaches the margin."""
    last = above.rsplit(None, 1)[-1]
    leads_on = last in words("dangling") or (
        last[-1] == "." and last[:-1].lstrip("(").lower() in words("before_number") | words("before_name")
    )
    if LIST_MARKER.match(below):
        listed = last in ("and", "or", "that") or last[-1] in ":;-–—" or above.isupper()
        return full and not listed and (leads_on or not ends_sentence(above))
    if leads_on and (full or last not in ("and", "or")):
        return True
    if below[0].islower():
        return full or above[-1].isalnum() or above[-1] == "-"
    return full and not ends_sentence(above) and above[-1] not in ":;" and above.isupper() <= below.isupper()
