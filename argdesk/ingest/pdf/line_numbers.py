"""Removes the line numbers down the margin of a pleading, and the letters down that of a law report."""

from collections import Counter, defaultdict
from itertools import pairwise
from statistics import median

from argdesk.ingest.pdf.lines import PageContent, Word, lines_of

_FEWEST_NUMBERS = 8


def without_line_numbers(contents: list[PageContent]) -> list[PageContent]:
    cleared = []
    columns = [_number_column(content) for content in contents]
    known = columns[1] if columns[1:] else None
    for content, column in zip(contents, columns, strict=True):
        # A page of a few lines has too few numbers to tell by, but has them where its neighbour does.
        if column is None and known and _only_numbers(content, known):
            column = known
        if known := column:
            content = content._replace(
                words=[word for word in content.words if not _in_margin(word, known, content)]
            )
        cleared.append(content)
    return cleared


def _ordinal(word: Word) -> int | None:
    if word.text.isdecimal() and len(word.text) < 6:
        return int(word.text)
    return ord(word.text) if len(word.text) == 1 and "A" <= word.text <= "H" else None


def _number_column(content: PageContent) -> tuple[float, float] | None:
    """The left and right edges of a page's line numbers; None if it has none."""
    # A filing stamp at the top may begin further left than the numbers.
    below_stamp = (word for word in content.words if word.baseline > 0.06 * content.height)
    prose = [word for word in below_stamp if len(word.text) > 3 and word.text.isalpha()]
    lefts, rights = sorted(word.left for word in prose), sorted(word.right for word in prose)
    stray = len(prose) // 50
    first, last = (lefts[stray], rights[-1 - stray]) if prose else (content.width / 2,) * 2
    sides = defaultdict(list)
    for word in content.words:
        if (word.left < first - 0.5 * word.size or word.left > last) and _ordinal(word) is not None:
            sides[word.left > last].append(word)
    for side in sides.values():
        middle = median(word.right for word in side)
        numbers = sorted(
            (word for word in side if abs(word.right - middle) < 1.2 * word.size),
            key=lambda word: word.baseline,
        )
        if _counts_lines(numbers, content.words):
            return min(word.left for word in numbers), max(word.right for word in numbers)
    return None


def _counts_lines(numbers: list[Word], words: list[Word]) -> bool:
    """Whether numbers in the margin count lines. Paragraph numbers come unevenly and far apart."""
    steps = [((_ordinal(b) or 0) - (_ordinal(a) or 0), b.baseline - a.baseline) for a, b in pairwise(numbers)]
    if len(steps) < 2:
        return False
    step, times = Counter(step for step, _ in steps).most_common(1)[0]
    if step in (5, 10) and times >= 0.7 * len(steps):
        return all((_ordinal(word) or 0) % 5 == 0 for word in numbers)
    letters = numbers[0].text.isalpha()
    if step != 1 or times < 0.6 * len(steps) or len(numbers) < (5 if letters else _FEWEST_NUMBERS):
        return False
    gaps = [gap for each, gap in steps if each == 1]
    pitch = median(gaps)
    even = sum(abs(gap - pitch) < 0.12 * pitch for gap in gaps) >= 0.9 * len(gaps)
    if letters or (even and pitch < 2.7 * numbers[0].size and len(numbers) >= 2 * _FEWEST_NUMBERS):
        return even
    rows = [line for line in lines_of(words) if numbers[0].baseline <= line.baseline <= numbers[-1].baseline]
    return len(numbers) >= 0.9 * len(rows) and pitch < 3.2 * numbers[0].size


def _within(word: Word, column: tuple[float, float]) -> bool:
    return column[0] - word.size < word.left and word.right < column[1] + 0.4 * word.size


def _only_numbers(content: PageContent, column: tuple[float, float]) -> bool:
    crossing = [word for word in content.words if word.left < column[1] and word.right > column[0]]
    return sum(_ordinal(word) is not None for word in crossing) >= (0.5 if content.recognised else 0.7) * len(
        crossing
    )


def _in_margin(word: Word, column: tuple[float, float], content: PageContent) -> bool:
    if not content.recognised:
        return _within(word, column) and _ordinal(word) is not None
    # Recognition misreads some of the numbers, and takes the rule beside them for letters.
    on_left = column[0] < content.width / 2
    outside = (
        word.right < column[1] + word.size and len(word.text) < 5 if on_left else word.left > column[0] - 2
    )
    return outside or (on_left and word.right < column[1])
