"""Finding statements in a source text, whatever was done to their case, spacing and punctuation."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from itertools import chain, islice

from argdesk.domain.document import Span

_WORD = re.compile(r"[^\W_]+")
_MOST_TRIES = 200


class PassageFinder:
    def __init__(self, text: str) -> None:
        self._text = text
        self._used: set[int] = set()
        # The letters run together; a match must begin and end where a word does.
        self._word_starts: dict[int, int] = {}
        self._word_ends: dict[int, int] = {}
        words, length = [], 0
        for match in _WORD.finditer(text):
            words.append(_folded(match[0]))
            self._word_starts[length] = match.start()
            length += len(words[-1])
            self._word_ends[length] = match.end()
        self._letters = "".join(words)
        self._starts = list(self._word_starts.items())

    def find(self, words: str, near: int = 0) -> Span | None:
        """The occurrence nearest to an offset, preferring one that no earlier call took."""
        matches = list(_WORD.finditer(words))
        if not matches or not self._starts:
            return None
        key = "".join(_folded(match[0]) for match in matches)
        origin, _ = self._starts[
            bisect_left(self._starts, near, hi=len(self._starts) - 1, key=lambda s: s[1])
        ]
        found = [
            at
            for at in chain(*(islice(self._scan(key, origin, back), _MOST_TRIES) for back in (False, True)))
            if at in self._word_starts and at + len(key) in self._word_ends
        ]
        if not found:
            return None
        best = min(found, key=lambda at: (at in self._used, abs(at - origin)))
        self._used.add(best)
        start, end = self._word_starts[best], self._word_ends[best + len(key)]
        opening, closing = words[: matches[0].start()].lstrip(), words[matches[-1].end() :].rstrip()
        start -= len(opening) if self._text.endswith(opening, 0, start) else 0
        end += len(closing) if self._text.startswith(closing, end) else 0
        return Span(start, end)

    def _scan(self, key: str, origin: int, backwards: bool) -> Iterator[int]:
        at = origin if backwards else origin - 1
        while True:
            at = (
                self._letters.rfind(key, 0, at + len(key) - 1)
                if backwards
                else self._letters.find(key, at + 1)
            )
            if at < 0:
                return
            yield at


def _folded(word: str) -> str:
    return unicodedata.normalize("NFKC", word).casefold()
