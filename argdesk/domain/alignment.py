"""Matching places in two copies of a text, whatever was done to their case, spacing and punctuation.

Both copies are reduced to their letters and digits, and a place is known by how many of those precede it.
"""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from functools import cache
from itertools import accumulate

from argdesk.domain.document import Span

WORD = re.compile(r"[^\W_]+")


def letters_of(text: str) -> str:
    """The text's letters and digits, run together, in one case and with ligatures spelled out."""
    return "".join(map(_folded, WORD.findall(text)))


class LetterIndex:
    """Converts between offsets in a text and positions in its `letters`, which are `letters_of` it."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._words = [match.span() for match in WORD.finditer(text)]
        folded = [_folded(text[start:end]) for start, end in self._words]
        self.letters = "".join(folded)
        self._letters_before_word = list(accumulate(map(len, folded), initial=0))

    def letters_before(self, offset: int) -> int:
        """How many of the letters come before an offset in the text."""
        word = bisect_left(self._words, (offset,)) - 1
        if word < 0:
            return 0
        start, end = self._words[word]
        return self._letters_before_word[word] + len(_folded(self._text[start : min(offset, end)]))

    def letter_range(self, start: int, end: int) -> Span:
        """The positions of the letters in a range of the text."""
        return Span(self.letters_before(start), self.letters_before(end))

    def span(self, first: int, end: int) -> Span:
        """The range of the text that holds `letters[first:end]`. With no letters, it is empty."""
        start, end = self._offset_of(first), min(end, len(self.letters))
        return Span(start, self._offset_of(end - 1) + 1 if first < end else start)

    def is_word_boundary(self, position: int) -> bool:
        """Whether a word begins or ends at this position in the letters."""
        word = bisect_right(self._letters_before_word, position) - 1
        return self._letters_before_word[word] == position

    def _offset_of(self, position: int) -> int:
        if position >= len(self.letters):
            return len(self._text)
        word = bisect_right(self._letters_before_word, position) - 1
        (start, end), within = self._words[word], position - self._letters_before_word[word]
        if self._text[start:end].isascii():
            return start + within
        return start + bisect_right(list(accumulate(map(len, map(_folded, self._text[start:end])))), within)


class Alignment:
    """Moves ranges from one copy of a text to another that has the same letters."""

    def __init__(self, source: str, target: str) -> None:
        self._source, self._target = LetterIndex(source), LetterIndex(target)

    def span(self, start: int, end: int) -> Span:
        """The range of the target from the first letter to the last of this range of the source."""
        return self._target.span(*self._source.letter_range(start, end))


def _folded(word: str) -> str:
    return word.lower() if word.isascii() else "".join(map(_folded_character, word))


@cache
def _folded_character(character: str) -> str:
    # Ligatures and Hangul syllables are taken apart, but an accent stays on its letter.
    parts = unicodedata.normalize("NFKD", character)
    return (parts if parts.isalnum() else unicodedata.normalize("NFKC", character)).casefold()
