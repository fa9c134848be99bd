"""Removes running heads and feet, filing stamps and page numbers, and reads each page's number."""

import re
from collections import defaultdict
from difflib import SequenceMatcher
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from argdesk.ingest.numerals import numeral
from argdesk.ingest.pdf.lines import Line, PageContent
from argdesk.text.patterns import ends_sentence

_EDGE_ROWS = 4  # at each edge
_NEIGHBOURS = (-1, 1, -2, 2)
_NUMBER = re.compile(r"\d{1,9}")
_PAGE_NUMBER = re.compile(
    r"[-–—\[( ]*(?:(?i:page|p\.) ?)?(\d{1,5}|[ivx]{1,5})(?: ?(?:of|/) ?\d{1,5})?[-–—\]) ]*"
)
_EDGE_NUMBER = re.compile(r"^(\d{1,5}) |(?<!of) (\d{1,5})$|\b[Pp]age:? (\d{1,5})\b")
_STAMP = re.compile(
    r"(?i:case|appeal)\b.{0,60}\b(?:Doc(?:ument)?|ECF)\b.*\b(?:Filed|Page)|Case: .*Page: \d"
    # A browser prints the time and the address, which may be a path on the user's disk.
    r"|^[\d./-]{6,10}, \d\d?:\d\d\b|^(?:https?|file)://.* \d+/\d+$"
)


class PageBody(NamedTuple):
    lines: list[Line]
    label: str
    """The number printed on the page; failing that, its place in the file."""


def without_headers_and_footers(contents: list[PageContent], pages: list[list[Line]]) -> list[PageBody]:
    """Each page's remaining lines and its number. `pages` has the lines of each of the `contents`."""
    heads: list[set[int]] = [set() for _ in pages]
    scanned = 2 * sum(content.recognised for content in contents) > len(contents)
    for top in (True, False):
        edges = [_edge_rows(content, lines, top) for content, lines in zip(contents, pages, strict=True)]
        running = _running_head_rows(
            pages, edges, [0.0 if top else content.height for content in contents], scanned
        )
        for index, (lines, edge) in enumerate(zip(pages, edges, strict=True)):
            found = [row for row in edge if row in running[index] or _STAMP.search(lines[row].text)]
            numbered = next((row for row in edge if row not in found), None)
            if numbered is not None and _is_page_number(lines, numbered, top):
                found.append(numbered)
            heads[index].update(found)
    bodies = [
        [line for row, line in enumerate(lines) if row not in rows]
        for lines, rows in zip(pages, heads, strict=True)
    ]
    for above, below in pairwise(bodies):
        if _interrupts(above, below):
            del below[0]
    labels = _page_labels(
        [[lines[row].text for row in sorted(rows)] for lines, rows in zip(pages, heads, strict=True)]
    )
    return [PageBody(*each) for each in zip(bodies, labels, strict=True)]


def _edge_rows(content: PageContent, lines: list[Line], top: bool) -> list[int]:
    """The rows that could be a head or foot, from the edge inward: the top one, and those apart or small."""
    rows = list(range(len(lines)))[:: 1 if top else -1][: _EDGE_ROWS + 1]
    gaps = [below.baseline - above.baseline for above, below in pairwise(lines)]
    leading = sorted(gaps)[len(gaps) // 4] if len(gaps) > 3 else 0.0
    size = median(line.size for line in lines) if lines else 0.0
    depth = 0
    for position, row in enumerate(rows[:_EDGE_ROWS]):
        line = lines[row]
        if (line.baseline if top else content.height - line.baseline) > 0.24 * content.height:
            break
        gap = (
            abs(lines[rows[position + 1]].baseline - line.baseline)
            if position + 1 < len(rows)
            else content.height
        )
        if (
            (top and not position)
            or gap > 1.3 * leading
            or line.size < 0.93 * size
            or _PAGE_NUMBER.fullmatch(line.text)
            or _STAMP.search(line.text)
        ):
            depth = position + 1
    return rows[:depth]


def _running_head_rows(
    pages: list[list[Line]], edges: list[list[int]], origins: list[float], scanned: bool
) -> list[set[int]]:
    """For each page, the edge rows that recur on nearby pages at a height where little else stands."""
    slots: dict[int, list[tuple[int, int, bool]]] = defaultdict(list)
    for index, edge in enumerate(edges):
        for row in edge:
            line = pages[index][row]
            recurs = not _is_prose(line) and any(
                _is_same_head(
                    line, pages[index + step][other], step, origins[index + step] - origins[index], scanned
                )
                for step in _NEIGHBOURS
                if 0 <= index + step < len(pages)
                for other in edges[index + step]
            )
            slots[round((line.baseline - origins[index]) / (18 if scanned else 6))].append(
                (index, row, recurs)
            )
    running: list[set[int]] = [set() for _ in pages]
    for slot, members in slots.items():
        near = [member for each in (slot - 1, slot, slot + 1) for member in slots.get(each, ())]
        sizes = {pages[index][row].size for index, row, recurs in near if recurs}
        if 2 * sum(recurs for *_, recurs in near) < len(near):
            continue
        for index, row, recurs in members:
            line = pages[index][row]
            # The first page of a part has a head of its own, but the first of all may begin with its title.
            variant = line.size in sizes and not _is_prose(line) and (index or line.text.endswith(" 1"))
            if recurs or (variant and len(near) > 3):
                running[index].add(row)
    # A head or foot lies outside the text, never among it.
    for index, edge in enumerate(edges):
        for position, row in enumerate(edge):
            line = pages[index][row]
            if (
                row not in running[index]
                and (_is_prose(line) or len(line.words) > 14)
                and not _STAMP.search(line.text)
            ):
                running[index].difference_update(edge[position:])
    return running


def _is_prose(line: Line) -> bool:
    small = sum(word.text.islower() for word in line.words)
    marked = bool(line.marks) and line.text.startswith("[")
    return marked or (ends_sentence(line.text) and 2 * small > len(line.words)) or small > 9


def _is_same_head(line: Line, other: Line, pages_apart: int, shift: float, scanned: bool) -> bool:
    """Whether two lines have the same words and height, but for the page number. In a scan, nearly so."""
    if abs(other.baseline - shift - line.baseline) > line.size * (2.5 if scanned else 1):
        return False
    letters, other_letters = (_NUMBER.sub("", one.text).replace(" ", "")[:200] for one in (line, other))
    if scanned and len(letters) > 12:
        return SequenceMatcher(None, letters, other_letters).ratio() > 0.85
    ours, theirs = ([int(each) for each in _NUMBER.findall(one.text)] for one in (line, other))
    changed = [b - a for a, b in zip(ours, theirs, strict=False) if a != b]
    return (
        letters == other_letters and len(ours) == len(theirs) and all(each == pages_apart for each in changed)
    )


def _is_page_number(lines: list[Line], row: int, top: bool) -> bool:
    line = lines[row]
    if not _PAGE_NUMBER.fullmatch(line.text):
        return False
    # A paragraph's number can stand on a line of its own, at the left margin.
    at_left = line.left <= min(each.left for each in lines) + line.size
    return not (top and at_left and line.text.isdecimal() and len(lines) > 1)


def _interrupts(above: list[Line], below: list[Line]) -> bool:
    """Whether a page begins with a line that stands apart, in the middle of a sentence from the last."""
    if not above or len(below) < 3 or _is_prose(below[0]):
        return False
    head, first, second = below[:3]
    apart = first.baseline - head.baseline > 1.6 * (second.baseline - first.baseline)
    return (
        apart
        and first.text[0].islower()
        and first.words[0].text.isalpha()
        and not head.text.endswith((":", ",", ";", "—", "-"))
        and not head.text[0].islower()
    )


def _page_labels(heads: list[list[str]]) -> list[str]:
    """Each page's number, from the text of its heads and feet or else counted from its neighbours."""
    alone = [
        next((found[1] for text in texts if (found := _PAGE_NUMBER.fullmatch(text))), "") for texts in heads
    ]
    within = [
        [
            int(number)
            for text in texts
            if not _STAMP.search(text)
            for found in _EDGE_NUMBER.findall(text)
            for number in found
            if number
        ]
        for texts in heads
    ]
    printed = [
        alone[index]
        or next(
            (
                str(number)
                for number in numbers
                for step in (-1, 1)
                if 0 <= index + step < len(within) and number + step in within[index + step]
            ),
            "",
        )
        for index, numbers in enumerate(within)
    ]
    # The first page of a part seldom shows its number.
    for index in reversed(range(len(printed) - 1)):
        if not printed[index] and printed[index + 1].isdecimal() and int(printed[index + 1]) > 1:
            printed[index] = str(int(printed[index + 1]) - 1)
    for index in range(1, len(printed)):
        if not printed[index] and printed[index - 1].isdecimal():
            printed[index] = str(int(printed[index - 1]) + 1)
    front = "i" if any(printed) else "1"  # a cover, before page 1
    return [label or numeral(index + 1, front) for index, label in enumerate(printed)]
