"""Reduces a text to its terms: stemmed words and pairs of them.

Libraries store the hashes of terms, so a change to what a term is needs a new version of the library file.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from argdesk.library.word_lists import word_lists

Bag = NDArray[np.void]
"""Distinct terms in the order of their hashes, each with its count."""
BAG = np.dtype([("term", "<u4"), ("count", "<u2")])

_TOKEN = re.compile(r"[^\W_]+(?:/\d+)*|[.,;:()?!\[\]\"“”]|\n\s*\n")
_OPENING = 2000
_BREAK, _JOINER = "", " "


class Terms(NamedTuple):
    """The terms of a whole text, and of its opening, where a judgment says what it is about."""

    whole: Bag
    opening: Bag


def hashed(term: str) -> int:
    return crc32(term.encode("utf-8", "replace"))


def word_runs(text: str) -> Iterator[list[tuple[str, int, int]]]:
    """Stretches of content words, unbroken but by words such as "of": each word's stem, start and end."""
    run: list[tuple[str, int, int]] = []
    for token in _TOKEN.finditer(text):
        stem = _stem(token[0])
        if stem is _BREAK and run:
            yield run
            run = []
        elif stem.strip():
            run.append((stem, *token.span()))
    if run:
        yield run


def term_counts(text: str) -> Counter[str]:
    stems = [stem for token in _TOKEN.findall(text) if (stem := _stem(token)) is not _JOINER]
    counts = Counter(filter(None, stems))
    counts.update(f"{first} {second}" for first, second in pairwise(stems) if first and second)
    return counts


def terms_of_phrase(phrase: str) -> list[str]:
    """The terms that a text must hold for the phrase to be in it."""
    stems = [stem for run in word_runs(phrase) for stem, _, _ in run]
    pairs = [f"{first[0]} {second[0]}" for run in word_runs(phrase) for first, second in pairwise(run)]
    return pairs + [stem for stem in stems if not any(stem in pair.split() for pair in pairs)]


def terms_of(text: str, references: Iterable[str] = ()) -> Terms:
    """The terms of a text. The keys of the authorities that it cites (`references`) count as terms too."""
    return Terms(_bag_of(text, references), _bag_of(text[:_OPENING], ()))


def _bag_of(text: str, references: Iterable[str]) -> Bag:
    counts = term_counts(text)
    counts.update(references)
    terms, first = np.unique(np.fromiter(map(hashed, counts), np.uint32, len(counts)), return_index=True)
    bag = np.empty(len(terms), BAG)
    bag["term"] = terms
    bag["count"] = np.fromiter(counts.values(), np.int64, len(counts))[first].clip(max=65_535)
    return bag


def written_forms(texts: Iterable[str], wanted: Iterable[int]) -> dict[int, str]:
    """How the texts usually write each of these hashed terms. It stops reading once it has met them all."""
    missing = set(wanted)
    found: dict[int, str] = {}
    for text in texts:
        if not missing:
            break
        here = {term for term in term_counts(text) if hashed(term) in missing}
        written: dict[str, Counter[str]] = {}
        for run in word_runs(text) if here else ():
            pairs = ((f"{a[0]} {b[0]}", a[1], b[2]) for a, b in pairwise(run))
            for term, start, end in (*run, *pairs):
                if term in here:
                    written.setdefault(term, Counter())[" ".join(text[start:end].split())] += 1
        found |= {hashed(term): usual_form(forms) for term, forms in written.items()}
        missing -= found.keys()
    return found


def usual_form(forms: Counter[str]) -> str:
    """The commonest of a term's spellings in small letters, or of all if it is never written so."""
    small = Counter({form: count for form, count in forms.items() if form.islower()})
    return (small or forms).most_common(1)[0][0]


@lru_cache(maxsize=200_000)
def _stem(token: str) -> str:
    word, lists = token.lower(), word_lists()
    if token in lists.joiners:
        return _JOINER
    # A number says something only as the name of an instrument, such as 91/414.
    if word in lists.function_words or len(word.strip()) < 2 or (word[0].isdigit() and "/" not in word):
        return _BREAK
    return _stemmer()(word)


@cache
def _stemmer() -> Callable[[str], str]:
    from nltk.stem.snowball import EnglishStemmer

    stem: Callable[[str], str] = EnglishStemmer().stem
    return stem
