"""Whether a text is in English, which is all that the models read."""

from collections import Counter
from collections.abc import Iterable

from argdesk.text.lexicons import lexicon

_FEWEST_WORDS = 25
_USUAL_SHARE = 0.08  # a quarter of what English prose has, so that lists of citations pass


def foreign_language(words: Iterable[str]) -> str:
    """Empty for English; else the language's name, or "another language"."""
    counts = Counter(word for word in words if word.isalpha())
    hits = {name: sum(counts[word] for word in common) for name, common in lexicon("languages").items()}
    english = hits.pop("English")
    rival = max(hits, key=hits.__getitem__)
    enough = _USUAL_SHARE * counts.total()
    if hits[rival] > max(english, enough, 1):
        return rival
    unlatin = sum(count for word, count in counts.items() if word[0] > "ɏ")
    if 2 * unlatin > counts.total() or (counts.total() >= _FEWEST_WORDS and english < enough):
        return "another language"
    return ""
