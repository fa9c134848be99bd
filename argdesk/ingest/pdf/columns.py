"""Finds the reading order of text that stands side by side: columns, a caption, a stamp, a table's cells."""

from collections import Counter
from itertools import groupby, pairwise
from operator import attrgetter, itemgetter

from argdesk.ingest.pdf.lines import Line, Word, lines_of

_FEWEST_LINES = 5
_MOST_CELLS = 200


def columns_of(lines: list[Line], width: float) -> list[list[Line]]:
    """Split a page's lines into columns and full-width stretches, in reading order."""
    gutter = _gutter(lines, width)
    pieces: list[list[Line]] = []
    across: list[Line] = []
    for clear, group in groupby(lines, key=lambda line: gutter is not None and _avoids_gutter(line, gutter)):
        band = list(group)
        if clear and gutter and len(band) >= _FEWEST_LINES:
            words = [word for line in band for word in line.words]
            left = lines_of(word for word in words if word.left < gutter)
            right = lines_of(word for word in words if word.left >= gutter)
            if left and right and _are_prose(left, right):
                pieces += [_with_cells_in_reading_order(across), left, right]
                across = []
                continue
        across += band
    return [piece for piece in (*pieces, _with_cells_in_reading_order(across)) if piece]


def _gutter(lines: list[Line], width: float) -> float | None:
    """The x of the gap between two columns: just left of where most text begins near the page's middle."""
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


def _avoids_gutter(line: Line, gutter: float) -> bool:
    return not any(word.left < gutter + 2 and word.right > gutter - 2 for word in line.words)


def _are_prose(left: list[Line], right: list[Line]) -> bool:
    """Whether both sides are lines of running text, and not the cells of a table."""
    widths = [max(line.right for line in side) - min(line.left for line in side) for side in (left, right)]
    shares = [
        sum(
            line.right - line.left > 0.8 * width and sum(word.text.islower() for word in line.words) > 1
            for line in side
        )
        / len(side)
        for side, width in zip((left, right), widths, strict=True)
    ]
    in_turn = left[-1].words[-1].order < right[0].words[0].order
    return min(widths) > 0.75 * max(widths) and (min(shares) > 0.5 or (in_turn and max(shares) > 0.5))


def _with_cells_in_reading_order(lines: list[Line]) -> list[Line]:
    """Reorder lines so a cell on the right, which the file writes later, follows the text beside it."""
    words = sorted((word for line in lines for word in line.words), key=attrgetter("order"))
    jumps = [
        at
        for at in range(1, len(words))
        if words[at].baseline < words[at - 1].baseline - 0.9 * words[at - 1].size
    ]
    cells: list[tuple[float, list[Word]]] = []
    for start, end in pairwise([*jumps, len(words)] if len(jumps) < _MOST_CELLS else []):
        first = words[start]
        beside = [word for word in words[:start] if word.baseline > first.baseline - 0.6 * first.size]
        lowest = max(word.baseline for word in beside)
        run = words[start:end]
        cell = run[
            : next(
                (
                    at
                    for at, word in enumerate(run)
                    if word.left < first.left - 8 * first.size and word.baseline > lowest
                ),
                len(run),
            )
        ]
        bottom = max(word.baseline for word in cell)
        beside = [word for word in beside if word.baseline < bottom + first.size]
        edge = min(word.left for word in cell)
        if sum(len(word.text) > 3 for word in beside) > 1 and all(word.right <= edge for word in beside):
            written_last = len(cell) == len(words) - start and lowest > bottom + 4 * first.size
            cells.append((bottom if written_last else max(bottom, words[start - 1].baseline), cell))
    if not cells:
        return lines
    moved = {word.order for _, cell in cells for word in cell}
    placed = [(line.baseline, line) for line in lines_of(word for word in words if word.order not in moved)]
    placed += [(after + 0.5, line) for after, cell in cells for line in lines_of(cell)]
    return [line for _, line in sorted(placed, key=itemgetter(0))]
