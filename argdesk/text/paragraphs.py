"""Decides which lines of a plain text make up one paragraph."""

import re
from itertools import pairwise
from typing import NamedTuple

from argdesk.domain.document import Span
from argdesk.text.patterns import (
    CLOSING_QUOTES,
    LIST_MARKER,
    OPENING_QUOTES,
    ends_sentence,
    layout_pattern,
    layout_words,
)

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n|$)")
_NUMBERED = re.compile(r"(?:\[|¶ ?)?(\d{1,5})([.\]]?)(?:\s+[A-Z‘“\"(]|$)")
_IN_CAPTION_BOX = re.compile(r"(?:^|  )[)§:](?:  |$)")
_LEAD_INS = (" and", " or", " that")
LONE_MARKER = re.compile(r"\d{1,4}\.?|\[\d{1,4}\]|\(\w{1,4}\)|[-–—•]")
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
    """How a text's lines were wrapped."""

    width: int
    """The margin that lines were broken at; 0 if they were not."""
    spacing: int
    """Blank lines between the lines of one paragraph."""
    blank_after_short: float
    """The share of short lines that a blank line follows."""

    def reached_by(self, line: _Line) -> bool:
        return line.width > 0.7 * self.width


class ParagraphCounter:
    """Tracks paragraph numbers as lines are read, to tell whether a line begins with the next."""

    def __init__(self) -> None:
        self._next: dict[str, int] = {}

    def is_next(self, line: str) -> bool:
        found = _NUMBERED.match(line)
        return found is not None and int(found[1]) == self._next.get(found[2], 1)

    def begin_paragraph(self, line: str) -> None:
        if (found := _NUMBERED.match(line)) and 0 <= int(found[1]) - self._next.get(found[2], 1) <= 2:
            self._next[found[2]] = int(found[1]) + 1


def paragraph_spans(text: str) -> list[Span]:
    """The span of each paragraph of the text, whether or not its lines were wrapped."""
    lines = _lines(text)
    wrapping = _wrapping(lines)
    spans: list[Span] = []
    counter = ParagraphCounter()
    for index, line in enumerate(lines):
        end = line.start + len(line.words)
        if not spans:
            joins = False
        elif LONE_MARKER.fullmatch(text, *spans[-1]):
            # A table, copied as text, leaves each number on a line above its paragraph.
            joins = not LONE_MARKER.fullmatch(line.words)
        else:
            joins = _continues(lines[index - 1], line, wrapping, is_next_number=counter.is_next(line.words))
        if joins:
            spans[-1] = Span(spans[-1].start, end)
        else:
            spans.append(Span(line.start, end))
            counter.begin_paragraph(line.words)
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
    across_blank = sum(below.blanks_before == 1 for _, below in broken)
    spacing = int(across_blank > max(0.8 * len(broken), len(lines) / 5, 2))
    widths = sorted(a.width for a, b in broken if b.blanks_before == spacing and 25 < a.width <= _WIDEST_WRAP)
    width = widths[len(widths) * 9 // 10] if widths else 0
    near_margin = sum(each > 0.75 * width for each in widths)
    if near_margin < max(len(widths) / 2, len(lines) / 25):
        return _Wrapping(0, 0, 0.0)
    after_short = [below for above, below in pairwise(lines) if above.width < 0.6 * width]
    blank_after_short = sum(below.blanks_before > spacing for below in after_short) / max(1, len(after_short))
    return _Wrapping(width, spacing, blank_after_short)


def _continues(above: _Line, below: _Line, wrapping: _Wrapping, *, is_next_number: bool) -> bool:
    if below.blanks_before > wrapping.spacing and not wrapping.width:
        return False
    if any(
        ("  " in each or each[0] == ")") and _IN_CAPTION_BOX.search(each)
        for each in (above.words, below.words)
    ):
        return False
    needed = above.width + 1 + len(below.words.split(None, 1)[0])
    # Text copied from a page set in a proportional font has a ragged count of characters.
    full = 0.85 * wrapping.width < needed and above.width <= 1.25 * wrapping.width
    overfull = full and needed > wrapping.width
    if below.blanks_before > wrapping.spacing:
        # Where a page once ended.
        return overfull and _broken_mid_sentence(above, below) and not above.words.endswith(_LEAD_INS)
    if full and wrapping.blank_after_short > 0.95:
        return True
    if sentence_continues(above.words, below.words, full=full, is_next_number=is_next_number):
        return True
    if _starts_item(below) or below.indent > above.indent or below.words.isupper() or above.words.isupper():
        return False
    if wrapping.blank_after_short > 0.6:
        return full and not above.words.endswith(":")
    is_heading = not wrapping.reached_by(below) and below.words[-1].isalnum()
    opens_quotation = above.words.endswith(":") and below.words[0] in OPENING_QUOTES
    return overfull and not is_heading and not opens_quotation


def _starts_item(line: _Line) -> bool:
    return bool(LIST_MARKER.match(line.words) or _NUMBERED.match(line.words))


def sentence_continues(above: str, below: str, *, full: bool, is_next_number: bool = False) -> bool:
    """Whether a sentence goes on from one line to the next. A `full` line reaches the margin."""
    last = above.rsplit(None, 1)[-1]
    stem = last[:-1].lstrip("(").lower() if last.endswith(".") else ""
    leads_on = (
        last in layout_words("dangling")
        or stem in layout_words("before_number")
        or stem in layout_words("before_name")
    )
    if above[-1] == "-" and above[-2:-1].isalnum() and below[0].isdigit() and not is_next_number:
        return full or above[-2].isdigit()
    if is_next_number:
        return full and (leads_on or last.lower() in layout_words("numbered_things"))
    if full and below.startswith("v. ") and last[0].isupper() and last[-1] not in ";:":
        return True
    if LIST_MARKER.match(below):
        listed = above.endswith(_LEAD_INS) or last.rstrip(CLOSING_QUOTES).endswith(tuple(":;-–—"))
        return full and not listed and not above.isupper() and (leads_on or not ends_sentence(above))
    if leads_on and (full or last not in ("and", "or")):
        return True
    if above.isupper() and below.isupper() and above.endswith((",", " AND")):
        return bool(layout_pattern("opinion_heading").fullmatch(above)) or full
    if above[-1] == "," and re.match(r"\d{4},? [a-z]", below):  # the year of an American date
        return True
    if below[0].islower():
        return full or above[-1].isalnum() or above[-1] == "-"
    return full and not ends_sentence(above) and above[-1] != ":" and above.isupper() <= below.isupper()
