"""Splits text into the words that the models read, loads word lists, and tells whether words are English."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable
from functools import cache

from argdesk.bundled import RESOURCES

NUMBER, MONTH = "0", "month"
"""What `words_of` puts in place of any number, and of a month's name."""
_NUMBERS = re.compile(r"\d+(?:[-–/.,]\d+)*")
_WORD = re.compile(r"[^\W\d_]+(?:'s\b)?|[0§(:;?,\"]")
_MONTHS = dict.fromkeys(
    (
        "january",
        "february",
        "march",
        "april",
        "june",
        "july",
        "august",
        "september",
        "october",
        "november",
        "december",
    ),
    MONTH,
)

_FEWEST_WORDS = 25
_USUAL_SHARE = 0.08  # a quarter of what English prose has, so that lists of citations pass


def words_of(text: str) -> list[str]:
    """The text's words and meaningful punctuation, in lower case, with numbers and months masked.

    Full stops are dropped, since some sources lack them.
    """
    plain = text.lower().replace("’", "'").replace("“", '"').replace("”", '"')
    return [_MONTHS.get(word, word) for word in _WORD.findall(_NUMBERS.sub(NUMBER, plain))]


@cache
def lexicon(name: str) -> dict[str, frozenset[str]]:
    """The classes of words or phrases in `resources/lexicons/NAME.toml`, in the file's order."""
    classes = tomllib.loads((RESOURCES / "lexicons" / f"{name}.toml").read_text(encoding="utf-8"))
    return {
        key: frozenset(entry.split() if isinstance(entry, str) else entry) for key, entry in classes.items()
    }


def foreign_language(words: Iterable[str]) -> str:
    """The language of these words: empty for English, else its name or "another language"."""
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
