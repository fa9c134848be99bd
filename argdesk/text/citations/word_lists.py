"""Loads the rules and word lists in `resources/citations`, and the United States reporters."""

import re
import tomllib
from functools import cache
from typing import Any

from argdesk.bundled import RESOURCES


@cache
def citation_rules(name: str) -> dict[str, Any]:
    """The contents of `resources/citations/NAME.toml`."""
    return tomllib.loads((RESOURCES / "citations" / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def word_list(name: str) -> frozenset[str]:
    """The words that cases.toml lists under this name."""
    return frozenset(citation_rules("cases")[name].split())


def series_key(series: str) -> str:
    """A report's abbreviation in capitals and unpunctuated, so that `F. 3d` and `F.3d` are equal."""
    return re.sub(r"[\W_]", "", series).upper()


@cache
def us_reporters() -> dict[str, str]:
    """Each reporter's standard abbreviation, by the `series_key` of any spelling of it."""
    from reporters_db import EDITIONS, VARIATIONS_ONLY

    variants = {series_key(variant): editions[0] for variant, editions in VARIATIONS_ONLY.items()}
    return variants | {series_key(edition): edition for edition in sorted(EDITIONS, reverse=True)}
