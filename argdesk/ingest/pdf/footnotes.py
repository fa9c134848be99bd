"""Separates the footnotes at the foot of a column from the text above them."""

import re
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from argdesk.ingest.pdf.lines import Line, PageContent, Rule, commonest
from argdesk.text.patterns import ends_sentence

_OPENING = re.compile(
    r"\[(?P<raised>\d{1,4}|[*†‡]{1,3})\] ?\.? ?|(?P<mark>\d{1,4}|[*†‡]{1,3})(?P<stop>[.)] | ?)(?=\D)"
)
_MISREAD_MARK = re.compile(r"(?:(?P<figures>\d{1,3})|[*‘'’°®!?§]{1,2}) ?(?=[A-Z][a-z ])")
_TYPED_RULE = re.compile(r"[-—–_─ ]{5,}")


class PdfFootnote(NamedTuple):
    mark: str
    lines: list[tuple[int, Line]]
    """Its lines, each with the index of its page."""


class FootnoteCollector:
    """Gathers footnotes in `notes`, from columns that are given in reading order."""

    def __init__(self, body_size: float) -> None:
        self.notes: list[PdfFootnote] = []
        self._body_size = body_size
        self._unmatched_marks: list[str] = []
        self._last_size = 0.0
        self._last_page = -2

    def body_of(self, column: list[Line], content: PageContent, page: int) -> list[Line]:
        """Move a column's footnotes to `notes`, and return its other lines."""
        if page > self._last_page + 1:
            self._unmatched_marks = self._unmatched_marks[-3:]
        if content.recognised:
            column = self._with_marks_restored(column)
        first = self._first_note(column, content)
        start = (
            self._carried_over(column, first, content)
            if self.notes and page <= self._last_page + 1
            else first
        )
        body = column[:start]
        self._unmatched_marks += [mark for line in body for mark in line.marks]
        for index, line in enumerate(column[start:], start):
            opening = _OPENING.match(line.text)
            if (
                opening
                and index >= first
                and (index == first or self._opens_next(opening, column[index - 1]))
            ):
                mark = _mark(opening)
                self._unmatched_marks = (
                    self._unmatched_marks[self._unmatched_marks.index(mark) + 1 :]
                    if mark in self._unmatched_marks
                    else self._unmatched_marks
                )
                self.notes.append(PdfFootnote(mark, [(page, line._replace(text=line.text[opening.end() :]))]))
            else:
                self.notes[-1].lines.append((page, line))
            self._last_size, self._last_page = line.size, page
        return body[:-1] if body and start < len(column) and _TYPED_RULE.fullmatch(body[-1].text) else body

    def _with_marks_restored(self, column: list[Line]) -> list[Line]:
        """Mend the notes of a scanned column, where OCR misreads raised figures and wavers over sizes."""
        for first in range(2, len(column)):
            above, line = column[first - 1], column[first]
            set_apart = line.baseline - above.baseline > 2.2 * line.size and not above.text.endswith(":")
            size = median(each.size for each in column[first:])
            if (
                set_apart
                and _MISREAD_MARK.match(line.text)
                and size < 0.93 * median(each.size for each in column[:first])
            ):
                return column[:first] + self._renumbered(column[first:], size)
        return column

    def _renumbered(self, notes: list[Line], size: float) -> list[Line]:
        lines, number = [], int(self._next_mark())
        for above, line in pairwise([None, *notes]):
            misread = line and _MISREAD_MARK.match(line.text)
            if (
                line
                and misread
                and (above is None or (ends_sentence(above.text) and above.right < line.right))
            ):
                number = int(misread["figures"] or number)
                line = line._replace(text=f"[{number}] {line.text[misread.end() :]}", marks=(str(number),))
                number += 1
            if line:
                lines.append(line._replace(size=min(size, 0.9 * self._body_size)))
        return lines

    def _first_note(self, column: list[Line], content: PageContent) -> int:
        """The row of the first note that begins in this column; the count of rows if none does."""
        marks_above = list(self._unmatched_marks)
        candidates: dict[str, int] = {}
        for index, line in enumerate(column):
            opening = _OPENING.match(line.text)
            if index and opening and self._may_open(opening, column, index, marks_above, content):
                # A quotation in small type can begin "2." above the real note 2.
                if _under_rule(column, index, content.rules):
                    return index
                if opening["raised"] or not candidates or _mark(opening) == next(iter(candidates)):
                    candidates[_mark(opening)] = (
                        index if opening["stop"] else candidates.get(_mark(opening), index)
                    )
            marks_above += line.marks[1:] if opening and opening["raised"] else line.marks
        return min(candidates.values(), default=len(column))

    def _may_open(
        self,
        opening: re.Match[str],
        column: list[Line],
        index: int,
        marks_above: list[str],
        content: PageContent,
    ) -> bool:
        line, mark = column[index], _mark(opening)
        small = line.size < 0.94 * self._body_size
        if any(below.size > 1.08 * line.size and len(below.words) > 3 for below in column[index:]):
            return False
        if line.marks and opening["raised"]:
            return (
                small
                or (mark in marks_above and _is_apart(column, index))
                or _under_rule(column, index, content.rules)
            )
        ruled = _under_rule(column, index, content.rules)
        if mark in marks_above or (
            not mark.isdecimal() and any(mark in above.text for above in column[:index])
        ):
            return ruled or (
                small and (_is_apart(column, index) or column[index - 1].size > 1.06 * line.size)
            )
        # Marks that are not raised, as in a scan.
        follows = mark in ("1", self._next_mark()) and small
        set_off = (
            column[index - 1].size > 1.06 * line.size
            and _is_apart(column, index)
            and not (opening["stop"] or "").strip()
        )
        return follows and (ruled or set_off)

    def _next_mark(self) -> str:
        last = next((note.mark for note in reversed(self.notes[-3:]) if note.mark.isdecimal()), "0")
        return str(int(last) + 1)

    def _opens_next(self, opening: re.Match[str], above: Line) -> bool:
        mark = _mark(opening)
        if opening["raised"]:
            return mark in self._unmatched_marks or mark == self._next_mark() or ends_sentence(above.text)
        return (
            mark in (*self._unmatched_marks[:1], self._next_mark())
            and above.text[-1] not in ",§"
            and (ends_sentence(above.text) or not opening.string[opening.end()].islower())
        )

    def _carried_over(self, column: list[Line], first: int, content: PageContent) -> int:
        """The row where the rest of the last column's note begins; `first` if there is none."""
        unfinished = not ends_sentence(self.notes[-1].lines[-1][1].text)
        small = self._last_size < 0.94 * self._body_size
        if first < len(column) and _under_rule(column, first, content.rules):
            return first
        for index in reversed(range(1, first)):
            line = column[index]
            if abs(line.size - self._last_size) > 0.06 * line.size and len(line.words) > 3:
                break
            if _under_rule(column, index, content.rules) and (small or unfinished):
                return index
            if (
                small
                and unfinished
                and column[index - 1].size > 1.06 * line.size
                and _is_apart(column, index)
            ):
                return index if line.text[0] not in '“"' else first
        return first


def body_size(pages: list[list[Line]]) -> float:
    """The size of the body's type: the largest in wide use, as notes and quotations may fill more lines."""
    sizes = sorted(line.size for lines in pages for line in lines if len(line.words) > 4)
    return commonest(sizes[len(sizes) * 3 // 5 :], 12.0)


def _mark(opening: re.Match[str]) -> str:
    return opening["raised"] or opening["mark"]


def _is_apart(column: list[Line], index: int) -> bool:
    return column[index].baseline - column[index - 1].baseline > 1.5 * column[index].size


def _under_rule(column: list[Line], index: int, rules: tuple[Rule, ...]) -> bool:
    above, line = column[index - 1], column[index]
    if _TYPED_RULE.fullmatch(above.text):
        return above.left < line.left + line.size
    # Not the underlining of the line above.
    return any(
        above.baseline + 0.35 * above.size < rule.y < line.baseline - 0.5 * line.size
        and line.left - 8 * line.size < rule.left < line.left + line.size
        for rule in rules
    )
