"""Fits word vectors with gensim's word2vec."""

from collections.abc import Sequence

import numpy as np

from argdesk.mining.ngrams import key_of
from argdesk.mining.predictors import Vocabulary, WordVectors, unit_rows
from argdesk.mining.reading import Reading

_DIMENSIONS = 48


def fit_vectors(readings: Sequence[Reading]) -> WordVectors:
    from gensim.models import Word2Vec  # slow to import, and most training keeps the bundled vectors

    sentences = [
        [word for word in words if word[0].isalpha()] for reading in readings for words in reading.words
    ]
    fewest = min(20, 1 + len(sentences) // 1000)
    # One worker, so that the result is the same on every run.
    fitted = Word2Vec(
        sentences, vector_size=_DIMENSIONS, sg=1, window=5, min_count=fewest, sample=1e-4, epochs=3, workers=1
    ).wv
    keys, rows = np.unique(
        np.array([key_of(word) for word in fitted.index_to_key], np.uint32), return_index=True
    )
    counts = np.array([fitted.get_vecattr(word, "count") for word in fitted.index_to_key])[rows]
    vectors = fitted.vectors[rows]
    return WordVectors(
        Vocabulary(keys, (1 / (1 + 1000 * counts / counts.sum())).astype(np.float16)),
        unit_rows(vectors - np.average(vectors, axis=0, weights=np.sqrt(counts))).astype(np.float16),
    )
