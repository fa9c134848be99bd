"""Loads the word lists in `resources/library/vocabulary.toml`."""

import tomllib
from functools import cache
from typing import NamedTuple

from argdesk.bundled import RESOURCES


class WordLists(NamedTuple):
    function_words: frozenset[str]
    joiners: frozenset[str]
    legal_terms: tuple[str, ...]


@cache
def word_lists() -> WordLists:
    lists = tomllib.loads((RESOURCES / "library" / "vocabulary.toml").read_text(encoding="utf-8"))
    return WordLists(
        frozenset(lists["function_words"].split()),
        frozenset(lists["joiners"].split()),
        tuple(" ".join(term.split()) for term in lists["legal_terms"].split(",")),
    )
