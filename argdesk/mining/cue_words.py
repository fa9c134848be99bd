"""The words that did most to make each sentence look like argument."""

import numpy as np

from argdesk.mining.linear_models import LinearModel
from argdesk.mining.ngrams import look_up
from argdesk.mining.parsed_text import ParsedText
from argdesk.text.words import MONTH, lexicon

_SHOWN = 3
_CONSIDERED = 12
_STATEMENT_SCORES = 3
"""The first of `classes.WORD_SCORES`: for a statement, a key one and a ruling."""


def cue_words(parsed: ParsedText, linear: LinearModel) -> list[tuple[str, ...]]:
    """For each sentence, up to three of its phrases that the linear model weighs most."""
    grams = parsed.grams
    known, columns = look_up(linear.vocabulary.keys, grams.keys)
    weight = np.zeros(len(grams.keys), np.float32)
    weight[known] = (
        linear.weights[columns, :_STATEMENT_SCORES].sum(axis=1) * linear.vocabulary.rarity[columns]
    )
    order = np.lexsort((-weight, grams.rows))
    ranks = np.arange(len(order)) - np.searchsorted(grams.rows, grams.rows)
    best = order[(ranks < _CONSIDERED) & (weight[order] > 0)]
    dull = lexicon("reporting")["dull"]
    masked = {MONTH, *parsed.court.aliases.values()}
    cues: list[list[str]] = [[] for _ in parsed.words]
    taken: list[set[int]] = [set() for _ in parsed.words]
    for row, first, size in zip(
        *(a[best].tolist() for a in (grams.rows, grams.firsts, grams.sizes)), strict=True
    ):
        places = range(max(first, 0), first + size)
        words = [parsed.words[row][place] for place in places]
        readable = all(word[0].isalpha() and word not in masked for word in words) and not dull.issuperset(
            words
        )
        if readable and len(cues[row]) < _SHOWN and taken[row].isdisjoint(places):
            cues[row].append(" ".join(words))
            taken[row].update(places)
    return [tuple(phrases) for phrases in cues]
