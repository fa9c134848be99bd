"""The words that did most to make each sentence look like argument."""

import numpy as np

from argdesk.mining.identifier import ARGUES
from argdesk.mining.model import Model
from argdesk.mining.ngrams import Array, Grams, look_up
from argdesk.mining.predictors import Linear
from argdesk.mining.reading import Reading
from argdesk.text.lexicons import lexicon
from argdesk.text.words import MONTH

_SHOWN = 3
_CONSIDERED = 12


def cue_words(reading: Reading, model: Model) -> list[tuple[str, ...]]:
    grams = reading.grams
    pull = _pull(grams, model.maps.identifier.words, ARGUES) + _pull(grams, model.roles.words, 0)
    pull += _pull(grams, model.speakers.words, -1)
    order = np.lexsort((-pull, grams.rows))
    ranks = np.arange(len(order)) - np.searchsorted(grams.rows, grams.rows)
    best = order[(ranks < _CONSIDERED) & (pull[order] > 0)]
    dull = lexicon("reporting")["dull"]
    masked = {MONTH, *reading.court.aliases.values()}
    cues: list[list[str]] = [[] for _ in reading.words]
    taken: list[set[int]] = [set() for _ in reading.words]
    for row, first, size in zip(
        *(a[best].tolist() for a in (grams.rows, grams.firsts, grams.sizes)), strict=True
    ):
        places = range(max(first, 0), first + size)
        words = [reading.words[row][place] for place in places]
        readable = all(word[0].isalpha() and word not in masked for word in words) and not dull.issuperset(
            words
        )
        if readable and len(cues[row]) < _SHOWN and taken[row].isdisjoint(places):
            cues[row].append(" ".join(words))
            taken[row].update(places)
    return [tuple(phrases) for phrases in cues]


def _pull(grams: Grams, linear: Linear, column: int) -> Array:
    """What each n-gram adds to a score, before the sentence's length is allowed for."""
    known, places = look_up(linear.vocabulary.keys, grams.keys)
    pull = np.zeros(len(grams.keys), np.float32)
    pull[known] = linear.weights[places, column] * linear.vocabulary.rarity[places]
    return pull
