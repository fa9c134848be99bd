"""What stands in a margin: a pleading's line numbers, a law report's letters, and paragraph numbers."""

import re
from collections import Counter, defaultdict
from itertools import pairwise
from statistics import median

from argdesk.ingest.pdf.lines import PageContent, Word, lines_of

_FEWEST_NUMBERS = 8
_FEWEST_PARAGRAPHS = 4
_NUMBER = re.compile(r"[¶\[]?\d{1,4}[.\]]?")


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


def _text_edges(content: PageContent) -> tuple[float, float]:
    """Where a page's prose begins and ends, from the left."""
    # A filing stamp at the top may begin further left than the numbers.
    below_stamp = (word for word in content.words if word.baseline > 0.06 * content.height)
    prose = [word for word in below_stamp if len(word.text) > 3 and word.text.isalpha()]
    lefts, rights = sorted(word.left for word in prose), sorted(word.right for word in prose)
    stray = len(prose) // 50
    return (lefts[stray], rights[-1 - stray]) if prose else (content.width / 2, content.width / 2)


def with_paragraph_numbers_on_left(contents: list[PageContent]) -> list[PageContent]:
    """Move paragraph numbers from the right margin, where they would be read into the sentence."""
    found = [_numbers_on_right(content) for content in contents]
    values = [int(word.text.strip("¶[].")) for words in found for word in words]
    if len(values) < _FEWEST_PARAGRAPHS or sum(b - a == 1 for a, b in pairwise(values)) < 0.8 * (
        len(values) - 1
    ):
        return contents
    return [_with_numbers_moved(content, numbers) for content, numbers in zip(contents, found, strict=True)]


def _with_numbers_moved(content: PageContent, numbers: list[Word]) -> PageContent:
    rows = {word.baseline for word in numbers}
    edge = min((word.left - word.size for word in content.words if word.baseline in rows), default=0.0)
    last = _text_edges(content)[1]
    words = [
        word._replace(left=edge - (word.right - word.left), right=edge) if word in numbers else word
        for word in content.words
        if not (word.text == "¶" and word.left > last)
    ]
    return content._replace(words=words)


def _numbers_on_right(content: PageContent) -> list[Word]:
    """The numbers well to the right of a page's prose, each beside a full line of it."""
    outer = [
        word for word in content.words if word.left > 0.8 * content.width and _NUMBER.fullmatch(word.text)
    ]
    if not outer:
        return []
    first, last = _text_edges(content)
    # A table's figures and a page's own number stand beside a short line, or none.
    full = {
        round(word.baseline)
        for word in content.words
        if last - 0.25 * (last - first) < word.right <= last + word.size and word.text[0].isalpha()
    }
    beside = (word for word in outer if word.left > last + word.size and round(word.baseline) in full)
    return sorted(beside, key=lambda word: word.baseline)


def _number_column(content: PageContent) -> tuple[float, float] | None:
    """The left and right edges of a page's line numbers; None if it has none."""
    first, last = _text_edges(content)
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
