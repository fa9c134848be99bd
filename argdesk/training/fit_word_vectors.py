"""Fits word vectors with gensim's word2vec."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

import numpy as np

from argdesk.mining.arrays import unit_rows
from argdesk.mining.linear_models import NgramVocabulary, WordVectors
from argdesk.mining.ngrams import key_of

_DIMENSIONS = 64
_FEWEST_USES = 15


def fit_vectors(texts: Iterable[Sequence[str]]) -> WordVectors:
    """Word vectors from sentences of words.

    A stem's vector is stored under each of its forms, so that mining needs no stemmer.
    """
    # Both are slow to import, and most training keeps the bundled vectors.
    from gensim.models import Word2Vec
    from nltk.stem.snowball import EnglishStemmer

    sentences = [[word for word in words if word[0].isalpha()] for words in texts]
    counts = Counter(chain.from_iterable(sentences))
    fewest = min(_FEWEST_USES, 1 + len(sentences) // 1000)
    stem = EnglishStemmer().stem
    stems = {word: stem(word) for word, count in counts.items() if count >= fewest}
    fitted = Word2Vec(
        [[stems[word] for word in words if word in stems] for words in sentences],
        vector_size=_DIMENSIONS,
        sg=1,
        min_count=1,
        sample=1e-4,
        epochs=3,
        workers=1,  # so that the result is the same on every run
    ).wv
    keys, firsts = np.unique(np.array([key_of(word) for word in stems], np.uint32), return_index=True)
    kept = np.array(list(stems.values()), object)[firsts].tolist()
    shares = np.array([fitted.get_vecattr(name, "count") for name in kept]) / counts.total()
    vectors = fitted[kept]
    return WordVectors(
        NgramVocabulary(keys, (1 / (1 + 1000 * shares)).astype(np.float16)),
        unit_rows(vectors - np.average(vectors, axis=0, weights=np.sqrt(shares))).astype(np.float16),
    )
