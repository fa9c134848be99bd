"""The word lists in resources/lexicons."""

import tomllib
from functools import cache

from argdesk.bundled import RESOURCES


@cache
def lexicon(name: str) -> dict[str, frozenset[str]]:
    """The classes of one list, in the file's order. A class is phrases, or one string of single words."""
    classes = tomllib.loads((RESOURCES / "lexicons" / f"{name}.toml").read_text(encoding="utf-8"))
    return {
        key: frozenset(entry.split() if isinstance(entry, str) else entry) for key, entry in classes.items()
    }
