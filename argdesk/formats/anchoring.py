"""Finding statements in a source text, whatever was done to their case, spacing and punctuation."""

from collections.abc import Iterator
from itertools import chain, islice

from argdesk.domain.alignment import WORD, LetterIndex, letters_of
from argdesk.domain.document import Span

_MOST_TRIES = 200


class PassageFinder:
    def __init__(self, text: str) -> None:
        self._text, self._index = text, LetterIndex(text)
        self._used: set[int] = set()

    def find(self, words: str, near: int = 0) -> Span | None:
        """Where the words stand whole in the text, nearest to an offset; None if they do not.

        A place that no earlier call returned is preferred.
        """
        matches, index = list(WORD.finditer(words)), self._index
        if not matches:
            return None
        key, origin = letters_of(words), index.letters_before(near)
        found = [
            at
            for at in chain(*(islice(self._scan(key, origin, back), _MOST_TRIES) for back in (False, True)))
            if index.is_word_boundary(at) and index.is_word_boundary(at + len(key))
        ]
        if not found:
            return None
        best = min(found, key=lambda at: (at in self._used, abs(at - origin)))
        self._used.add(best)
        start, end = index.span(best, best + len(key))
        opening, closing = words[: matches[0].start()].lstrip(), words[matches[-1].end() :].rstrip()
        start -= len(opening) if self._text.endswith(opening, 0, start) else 0
        end += len(closing) if self._text.startswith(closing, end) else 0
        return Span(start, end)

    def _scan(self, key: str, origin: int, backwards: bool) -> Iterator[int]:
        letters, at = self._index.letters, origin if backwards else origin - 1
        while True:
            at = letters.rfind(key, 0, at + len(key) - 1) if backwards else letters.find(key, at + 1)
            if at < 0:
                return
            yield at
