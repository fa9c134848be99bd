"""Decides which paragraphs are quoted from somewhere else."""

import re
from collections.abc import Container, Sequence

from argdesk.text.patterns import CLOSING_QUOTES, LIST_MARKER, OPENING_QUOTES, layout_pattern

_LONGEST_QUOTATION = 120  # paragraphs; past this, the closing mark was left out
_OPENING = re.compile(rf"[{OPENING_QUOTES}]|\d{{1,3}}\. [“\"]")
_DOUBLE = re.compile(r"(?P<opens>[“«„]|(?<![^\s(\[])\"(?=\S|\s\.)|^\")|[”»\"]")
_SINGLE = re.compile(r"(?P<opens>[‘`]|(?<![^\s(\[])'(?=\S))|(?<!s)[’'](?!\w)|[’'](?=[.;,]?$)")
_ENDS_QUOTED = re.compile(
    rf"[{CLOSING_QUOTES}][\s.,;…]{{0,6}}(?:\([^()]{{0,200}}\)\.?|\[[^\[\]]{{0,60}}\])?$"
)


def marked_quotations(paragraphs: Sequence[str]) -> list[bool]:
    """For each paragraph, whether quotation marks enclose it, alone or with its neighbours."""
    quoted = [False] * len(paragraphs)
    index = 0
    while index < len(paragraphs):
        opening = _OPENING.match(paragraphs[index])
        last = _last_enclosed(paragraphs, index, opening.end() - 1) if opening else None
        if last is not None:
            quoted[index : last + 1] = [True] * (last + 1 - index)
            index = last
        index += 1
    return quoted


def _last_enclosed(paragraphs: Sequence[str], first: int, opening: int) -> int | None:
    """The index of the paragraph that closes the quotation opened at offset `opening` of paragraph `first`.

    None unless the quotation fills whole paragraphs.
    """
    mark_used = paragraphs[first][opening]
    marks = _SINGLE if mark_used in "‘'`" else _DOUBLE
    introduced = first > 0 and paragraphs[first - 1].rstrip("-–— ").endswith(":")
    depth = 0
    for index in range(first, min(len(paragraphs), first + _LONGEST_QUOTATION)):
        paragraph = paragraphs[index]
        if index > first and paragraph[0] == mark_used and paragraphs[index - 1].endswith(":"):
            break
        for mark in marks.finditer(paragraph):
            # A long quotation may repeat its opening mark at each paragraph.
            if not (mark["opens"] and mark.start() == 0 and depth):
                depth += 1 if mark["opens"] else -1
            if depth <= 0:
                ends = _ENDS_QUOTED.match(paragraph, mark.start())
                whole = (
                    ends and (introduced or index > first) if opening else introduced or index > first or ends
                )
                return index if whole else None
        if depth == 1 and paragraph[-1] in '”"' and marks is _DOUBLE and paragraph[-2:-1] == ".":
            return index
    return first if introduced and not opening else None


def introduced_quotations(
    paragraphs: Sequence[str], numbered: Container[int], marked: Sequence[bool]
) -> list[bool]:
    """For each paragraph, whether it follows words such as "provides:", with no marks of its own."""
    quoted = [False] * len(paragraphs)
    for index in range(1, len(paragraphs)):
        above, paragraph = paragraphs[index - 1], paragraphs[index]
        if index in numbered or paragraph[0] in OPENING_QUOTES:
            continue
        if quoted[index - 1]:
            quoted[index] = bool(LIST_MARKER.match(paragraph)) or not paragraph[0].isupper()
        elif ":" in above[-3:] and not marked[index - 1]:
            # A dash opens the writer's own summary, such as the forms of order sought.
            quoted[index] = paragraph[0] not in "-–—•" and bool(
                layout_pattern("quotation_lead").search(above[-100:])
            )
    return quoted
