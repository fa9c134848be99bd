"""Words on a page, and the lines that they stand in. Lengths are in points, from the top left."""

from collections import Counter
from collections.abc import Iterable
from operator import attrgetter
from statistics import median
from typing import NamedTuple

from argdesk.domain.document import Span
from argdesk.ingest.raw_paragraphs import superscript_text
from argdesk.text.patterns import LIST_MARKER


class Word(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    size: float
    order: int
    """Its place in the file, which is most often the order of reading."""
    attached: bool = False
    """Whether it is the rest of the word before, in another size or raised."""
    struck: bool = False


class Rule(NamedTuple):
    """A horizontal line."""

    left: float
    right: float
    y: float


class PageContent(NamedTuple):
    """The words and rules on one page. `recognised` says that the words come from OCR."""

    width: float
    height: float
    words: list[Word]
    rules: tuple[Rule, ...] = ()
    recognised: bool = False


class Line(NamedTuple):
    text: str
    words: list[Word]
    baseline: float
    size: float
    marks: tuple[str, ...] = ()
    """Its raised footnote marks, which `text` has in brackets."""
    struck: tuple[Span, ...] = ()
    """What is struck through, counted back from the end of `text`, whose start may be cut off."""

    @property
    def left(self) -> float:
        return self.words[0].left

    @property
    def right(self) -> float:
        return self.words[-1].right

    @property
    def text_left(self) -> float:
        """Where its words begin, after any number that hangs before them."""
        first = self.words[0]
        hangs = len(self.words) > 1 and (first.text.isdigit() or LIST_MARKER.fullmatch(first.text))
        return self.words[1].left if hangs else first.left


def lines_of(words: Iterable[Word]) -> list[Line]:
    """Group words into lines by their baselines, from the top down."""
    rows: list[list[Word]] = []
    baseline = size = 0.0
    for word in sorted(words, key=attrgetter("baseline")):
        if rows and word.baseline - baseline <= 0.55 * max(size, word.size):
            rows[-1].append(word)
            if word.size > size:
                baseline, size = word.baseline, word.size
        else:
            rows.append([word])
            baseline, size = word.baseline, word.size
    return [_line(sorted(row, key=attrgetter("left"))) for row in rows]


def _line(words: list[Word]) -> Line:
    if words[0].text == "¶" and len(words) > 2 and words[2].left - words[1].right > words[1].size:
        # A paragraph's number in the margin is one word, however it is spaced.
        words = [words[0]._replace(text=f"¶{words[1].text}", right=words[1].right), *words[2:]]
    sizes = sorted(word.size for word in words)
    # Small capitals and footnote marks are smaller than the type that they are set in.
    size = sizes[len(sizes) * 4 // 5]
    baseline = median(word.baseline for word in words if word.size >= 0.95 * size)
    parts: list[str] = []
    marks: list[str] = []
    struck: list[int] = []
    for index, word in enumerate(words):
        gap = word.left - words[index - 1].right if index else 0.0
        text = word.text
        raised = baseline - word.baseline > 0.15 * size
        if raised:
            text = superscript_text("".join(parts[-2:]), text)
        if is_mark := text != word.text and text.startswith("["):
            marks += text[1:].rpartition("]")[0].split("][")
        touches = gap < 0.1 * size and (word.attached or raised or words[index - 1].size != word.size)
        if index and not touches and not (is_mark and gap < size):
            parts.append(" ")
        if word.struck:
            struck.append(len(parts))
        parts.append(text)
        if is_mark and not index:
            parts.append(" ")
    text = " ".join("".join(parts).split())
    tails = [(len(" ".join("".join(parts[at:]).split())), len(parts[at])) for at in struck]
    return Line(text, words, baseline, size, tuple(marks), tuple(Span(-n, own - n) for n, own in tails))


def commonest(values: Iterable[float], default: float = 0.0) -> float:
    """The commonest of the values, each rounded to the nearest half point."""
    counts = Counter(round(value * 2) / 2 for value in values)
    return max(counts, key=lambda value: (counts[value], -value), default=default)
