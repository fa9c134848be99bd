"""Sentences as bags of hashed word n-grams."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain
from zlib import crc32

import numpy as np

from argdesk.mining.arrays import Array, unit_rows
from argdesk.text.words import lexicon

START = "^"
_LONGEST = 3
_WORDING_COLUMNS = 512
_SUMMED_AT_ONCE = 500
_MIXER = np.uint32(0x9E3779B1)


@dataclass(frozen=True)
class Ngrams:
    """One entry for each distinct n-gram of each sentence, sorted by sentence."""

    sentences: int
    rows: Array
    keys: Array
    firsts: Array
    """Where in its sentence the n-gram first begins; the start mark is at -1."""
    sizes: Array

    def where(self, mask: Array) -> "Ngrams":
        return Ngrams(self.sentences, self.rows[mask], self.keys[mask], self.firsts[mask], self.sizes[mask])

    def totals(self, values: Array) -> Array:
        """Sums the entries' values by sentence."""
        sums = np.zeros((self.sentences, *values.shape[1:]), np.float32)
        starts = np.flatnonzero(np.diff(self.rows, prepend=-1))
        # In parts, since reduceat keeps the window's thread waiting until it ends.
        for first in range(0, len(starts), _SUMMED_AT_ONCE):
            part, after = starts[first : first + _SUMMED_AT_ONCE], starts[first + _SUMMED_AT_ONCE :]
            sums[self.rows[part]] = np.add.reduceat(values[: after[0] if len(after) else None], part)
        return sums


def grams_of(sentences: Sequence[Sequence[str]]) -> Ngrams:
    """The n-grams of one to three words of each sentence."""
    lengths = np.array([len(words) + 1 for words in sentences], np.intp)
    words = _word_keys(chain.from_iterable((START, *words) for words in sentences))
    rows = np.repeat(np.arange(len(sentences)), lengths)
    places = np.arange(len(words)) - np.repeat(np.cumsum(lengths) - lengths, lengths)
    keys, found = words, []
    for size in range(1, _LONGEST + 1):
        starts = np.flatnonzero(places[: len(keys)] + size <= lengths[rows[: len(keys)]])
        found.append((starts, keys[starts], np.full(len(starts), size, np.int8)))
        keys = keys[:-1] * _MIXER + words[size:]
    starts, keys, sizes = map(np.concatenate, zip(*found, strict=True))
    _, distinct = np.unique(rows[starts] << 32 | keys, return_index=True)
    starts = starts[distinct]
    return Ngrams(
        len(sentences),
        rows[starts].astype(np.int32),
        keys[distinct],
        (places[starts] - 1).astype(np.int32),
        sizes[distinct],
    )


def hashed_tfidf(grams: Ngrams, size: int = 1) -> Array:
    """A unit vector for each sentence, from its n-grams of one size, for comparing sentences by wording."""
    words = grams.where(grams.sizes == size)
    _, places, counts = np.unique(words.keys, return_inverse=True, return_counts=True)
    weights = np.log((1 + grams.sentences) / counts)[places] * np.where(words.keys >> 31, 1, -1)
    wording = np.zeros((grams.sentences, _WORDING_COLUMNS), np.float32)
    np.add.at(wording, (words.rows, words.keys % _WORDING_COLUMNS), weights.astype(np.float32))
    return unit_rows(wording)


def key_of(phrase: str) -> int:
    """The hash under which a phrase stands in `Ngrams.keys`."""
    key = 0
    for word in phrase.split():
        key = (key * int(_MIXER) + _word_key(word)) & 0xFFFFFFFF
    return key


def look_up(vocabulary: Array, keys: Array) -> tuple[Array, Array]:
    """Which keys a sorted vocabulary has, and where those are in it."""
    if not len(vocabulary):
        return np.zeros(len(keys), bool), np.zeros(0, np.intp)
    places = np.minimum(np.searchsorted(vocabulary, keys), len(vocabulary) - 1)
    known = vocabulary[places] == keys
    return known, places[known]


def cue_classes(grams: Ngrams) -> Array:
    """For each sentence and class of cue: 2 if the sentence opens with one, 1 if it has one, else 0."""
    keys, classes = _cue_table()
    known, places = look_up(keys, grams.keys)
    entries, columns = np.nonzero(classes[places])
    cues = np.zeros((grams.sentences, classes.shape[1]), np.float32)
    np.maximum.at(cues, (grams.rows[known][entries], columns), 1 + (grams.firsts[known][entries] < 5))
    return cues


def cue_columns(*names: str) -> list[int]:
    """The columns of `cue_classes` that hold these classes."""
    return [list(lexicon("cues")).index(name) for name in names]


@cache
def _cue_table() -> tuple[Array, Array]:
    classes = [np.array([key_of(p) for p in phrases], np.uint32) for phrases in lexicon("cues").values()]
    keys = np.unique(np.concatenate(classes))
    return keys, np.column_stack([np.isin(keys, members) for members in classes])


def _word_keys(words: Iterable[str]) -> Array:
    return np.fromiter(map(_word_key, words), np.uint32)


@lru_cache(maxsize=1 << 16)
def _word_key(word: str) -> int:
    # Some sources have lost their apostrophes. The last step breaks CRC's linearity before keys are mixed.
    checksum = crc32(word.replace("'", "").encode())
    return (checksum * 0x85EBCA6B ^ checksum >> 13) & 0xFFFFFFFF
