"""Reading order, where a page or its caption is set in two columns."""

from collections import Counter
from itertools import groupby, pairwise
from statistics import median

from argdesk.ingest.pdf.lines import Line, Word, lines_of


def columns_of(lines: list[Line], width: float) -> list[list[Line]]:
    """The page in pieces, each to be read from top to bottom."""
    gutter = _gutter(lines, width)
    if gutter is None:
        return [lines] if lines else []
    pieces: list[list[Line]] = [[]]
    for clear, group in groupby(lines, key=lambda line: _clears(line, gutter)):
        band = list(group)
        words = [word for line in band for word in line.words]
        left, right = (
            [word for word in words if word.left < gutter],
            [word for word in words if word.left >= gutter],
        )
        if clear and left and right and _are_prose(lines_of(left), lines_of(right)):
            pieces += [lines_of(left), lines_of(right), []]
        elif clear and left and right and _written_in_turn(left, right):
            pieces[-1] += lines_of(left) + lines_of(right)
        else:
            pieces[-1] += band
    return [piece for piece in pieces if piece]


def _gutter(lines: list[Line], width: float) -> float | None:
    """Just left of where the most lines begin, or begin again, near the middle of the page."""
    starts = Counter(
        round(word.left / 4)
        for line in lines
        for before, word in pairwise([None, *line.words])
        if word
        and 0.35 * width < word.left < 0.7 * width
        and (not before or word.left - before.right > 0.8 * word.size)
    )
    start = max(starts, key=lambda each: (starts[each] + starts[each + 1], -each), default=None)
    return start * 4 - 5.0 if start is not None and starts[start] + starts[start + 1] > 1 else None


def _clears(line: Line, gutter: float) -> bool:
    return not any(word.left < gutter + 2 and word.right > gutter - 2 for word in line.words)


def _are_prose(*sides: list[Line]) -> bool:
    """Both sides are lines of running text, and not the cells of a table."""
    widths = [max(line.right for line in side) - min(line.left for line in side) for side in sides]
    wordy = all(
        median(sum(word.text.islower() for word in line.words) for line in side) >= 3
        and median(line.right - line.left for line in side) > 0.8 * width
        for side, width in zip(sides, widths, strict=True)
    )
    return wordy and len(sides[0]) >= 5 and min(widths) > 0.75 * max(widths)


def _written_in_turn(left: list[Word], right: list[Word]) -> bool:
    return max(word.order for word in left) < min(word.order for word in right)
