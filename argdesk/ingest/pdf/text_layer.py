"""The words that a PDF page holds as text. Callers hold the lock on PDFium."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from ctypes import c_double
from itertools import groupby, islice
from operator import itemgetter

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from argdesk.ingest.pdf.lines import PageContent, Rule, Word
from argdesk.ingest.pdf.rules_and_strikes import Stroke, strikes_by_word, strokes_on
from argdesk.text.cleaning import clean

# PDFium puts one of two codes for a hyphen at the end of a line, and no line end after it.
_WORD = re.compile(r"[^\s\x00\x02\ufffe]+[\x02\ufffe]?|[\x02\ufffe]")
_HYPHENS = str.maketrans("\x02\ufffe\xad", "---")
_MOST_OBJECTS = 20_000
_SHORTEST_RULE, _MOST_RULES = 40, 200
_MAY_HOLD_MARK = re.compile(r"[^\d§(\[$£€¶–-]\d{1,3}[)\].,;:—”]")


class _Characters:
    """The size and position of each character on a page, by its index."""

    def __init__(self, text_page: pdfium.PdfTextPage) -> None:
        self._page = text_page.raw
        self._box, self._matrix, self._x, self._y = raw.FS_RECTF(), raw.FS_MATRIX(), c_double(), c_double()

    def size_and_turns(self, index: int) -> tuple[float, int | None]:
        """The size of the type, and the quarter turns that it is written at; None if slanted."""
        matrix = self._matrix
        raw.FPDFText_GetMatrix(self._page, index, matrix)
        size = raw.FPDFText_GetFontSize(self._page, index)
        turns = math.atan2(matrix.b * size, matrix.a * size) / (math.pi / 2)
        scale = abs(matrix.a * matrix.d - matrix.b * matrix.c) / (math.hypot(matrix.a, matrix.b) or 1)
        return round(abs(size) * scale, 1), round(turns) % 4 if abs(turns - round(turns)) < 0.08 else None

    def place(self, index: int, turns: int) -> tuple[float, float, float, float]:
        """Left, right, baseline and height, with the page turned so that the text reads across."""
        box, x, y = self._box, self._x, self._y
        raw.FPDFText_GetLooseCharBox(self._page, index, box)
        raw.FPDFText_GetCharOrigin(self._page, index, x, y)
        if turns == 0:
            return x.value, box.right, -y.value, box.top - box.bottom
        if turns == 1:
            return y.value, box.top, x.value, box.right - box.left
        if turns == 2:
            return -x.value, -box.left, y.value, box.top - box.bottom
        return -y.value, -box.bottom, -x.value, box.right - box.left

    def end(self, index: int, turns: int, baseline: float, height: float) -> tuple[float, float, float]:
        """Right, baseline and height of the last letter of a word whose first was placed just before."""
        box = self._box
        top = box.top
        raw.FPDFText_GetLooseCharBox(self._page, index, box)
        if not turns and box.top == top and top - box.bottom == height:
            return box.right, baseline, height
        return self.place(index, turns)[1:]


def read_page(page: pdfium.PdfPage) -> PageContent:
    """The page's words and rules. Text that runs another way than most, such as a watermark, is left out."""
    text_page = page.get_textpage()
    text, characters = _text(text_page), _Characters(text_page)
    by_turns = _words(text, characters)
    turns = max(by_turns, key=lambda each: len(by_turns[each]), default=0)
    strokes = strokes_on(page, turns)
    found = by_turns[turns]
    if strikes := strikes_by_word(found, strokes):
        found = [
            piece
            for index, word in enumerate(found)
            for piece in (
                _split_at_strikes(word, strikes[index], text, characters, turns)
                if index in strikes
                else [word]
            )
        ]
    text_page.close()
    left, bottom, right, top = page.get_bbox()
    x, y = ((left, -top), (bottom, left), (-right, bottom), (-top, -right))[turns]
    width, height = (top - bottom, right - left) if turns % 2 else (right - left, top - bottom)
    words = [
        Word(text, start - x, end - x, baseline - y, size, order, attached, struck)
        for text, start, end, baseline, size, order, attached, struck in found
        if size > 0 and 0 <= baseline - y <= height + size and end >= x and start - x <= width
    ]
    striking = {stroke for each in strikes.values() for stroke in each}
    rules = (each for each in strokes if each.right - each.left > _SHORTEST_RULE and each not in striking)
    return PageContent(
        width,
        height,
        _without_overprinting(words),
        tuple(Rule(each.left - x, each.right - x, each.y - y) for each in islice(rules, _MOST_RULES)),
    )


def _text(text_page: pdfium.PdfTextPage) -> str:
    """The page's text, with exactly one character for each of PDFium's indexes."""
    count = text_page.count_chars()
    text: str = text_page.get_text_range(errors="replace") if count > 0 else ""
    if len(text) == count:
        return text
    return "".join(chr(min(raw.FPDFText_GetUnicode(text_page, index), 0xFFFD)) for index in range(count))


def _words(text: str, characters: _Characters) -> dict[int, list[Word]]:
    """The page's words, by the quarter turns that they are written at."""
    by_turns: dict[int, list[Word]] = defaultdict(list)
    size, turns, row = 0.0, None, (0.0, 0.0)
    for found in _WORD.finditer(text):
        word, first, last = found[0], found.start(), found.end() - 1
        left, right, baseline, height = characters.place(first, turns or 0)
        # Calls to PDFium take most of the time, and a word on the row of the last is set as that was.
        if (baseline, height) != row:
            size, turns = characters.size_and_turns(first)
            left, right, baseline, height = characters.place(first, turns or 0)
            row = baseline, height
        if turns is None:
            continue
        if last > first:
            right, last_baseline, last_height = characters.end(last, turns, baseline, height)
            uniform = abs(last_baseline - baseline) < 0.1 * size and abs(last_height - height) < 0.15 * height
            # A mark may also lie inside a word, as before a closing bracket.
            if not uniform or (not word.isalpha() and _MAY_HOLD_MARK.search(word)):
                by_turns[turns] += _split_at_baseline_shifts(found, characters, turns)
                continue
        if spelling := _cleaned(word):
            by_turns[turns].append(Word(spelling, left, max(left, right), baseline, size, first))
    return by_turns


def _split_at_strikes(
    word: Word, strikes: list[Stroke], text: str, characters: _Characters, turns: int
) -> Iterator[Word]:
    """A word that lines run through, cut where they begin and end: an insertion may touch a deletion."""
    found = _WORD.match(text, word.order)
    places = [(k, *characters.place(k, turns)[:2]) for k in (range(*found.span()) if found else ())]
    letters = [
        (index, left, right, any(each.left <= (left + right) / 2 <= each.right for each in strikes))
        for index, left, right in places
        if left < word.right - 0.1  # a raised mark after it is a word of its own
    ]
    if not letters:
        yield word
    for position, (struck, group) in enumerate(groupby(letters, key=itemgetter(3))):
        run = list(group)
        if spelling := _cleaned(text[run[0][0] : run[-1][0] + 1]):
            attached = word.attached or position > 0
            yield Word(spelling, run[0][1], run[-1][2], word.baseline, word.size, run[0][0], attached, struck)


def _split_at_baseline_shifts(found: re.Match[str], characters: _Characters, turns: int) -> Iterator[Word]:
    """A word, cut wherever its letters rise or drop."""
    places = {index: characters.place(index, turns) for index in range(*found.span())}
    piece, numbers = 0, {}
    for index, (_, _, baseline, height) in places.items():
        piece += abs(baseline - places.get(index - 1, places[index])[2]) > 0.1 * height
        numbers[index] = piece
    for piece, group in groupby(places, key=numbers.__getitem__):
        indexes = list(group)
        left, _, baseline, _ = places[indexes[0]]
        size = characters.size_and_turns(indexes[0])[0]
        if spelling := _cleaned(found.string[indexes[0] : indexes[-1] + 1]):
            yield Word(
                spelling, left, max(left, places[indexes[-1]][1]), baseline, size, indexes[0], piece > 0
            )


def _cleaned(word: str) -> str:
    if word.isascii() and word.isprintable():
        return word
    return clean(word[:-1] + word[-1].translate(_HYPHENS))


def _without_overprinting(words: list[Word]) -> list[Word]:
    """The words without duplicates in one place, since bold type is sometimes made by printing twice."""
    return list(
        {(word.text, round(word.left / 3), round(word.baseline / 3)): word for word in words}.values()
    )


def picture_share(page: pdfium.PdfPage) -> float:
    """How much of the page is covered by images, or by shapes that could be letters."""
    left, bottom, right, top = page.get_bbox()
    covered = shapes = 0.0
    for each in islice(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_PATH]), _MOST_OBJECTS):
        if each.type == raw.FPDF_PAGEOBJ_PATH:
            shapes += raw.FPDFPath_CountSegments(each) > 10
            continue
        box = each.get_bounds()
        while each := each.container:  # bounds inside a form are in the form's own space
            box = each.get_matrix().on_rect(*box)
        covered += (box[2] - box[0]) * (box[3] - box[1])
    return 1.0 if shapes > 100 else covered / max(1.0, float((right - left) * (top - bottom)))


def is_invisible(page: pdfium.PdfPage) -> bool:
    """Whether the page's text is the unseen layer that other software recognised from a scan."""
    texts = list(islice(page.get_objects([raw.FPDF_PAGEOBJ_TEXT]), 30))
    unseen = sum(
        raw.FPDFTextObj_GetTextRenderMode(each) == raw.FPDF_TEXTRENDERMODE_INVISIBLE for each in texts
    )
    return 2 * unseen > len(texts)
