"""The data in resources/citations, and the United States reporters."""

import re
import tomllib
from functools import cache
from typing import Any

from argdesk.bundled import RESOURCES


@cache
def citation_rules(name: str) -> dict[str, Any]:
    return tomllib.loads((RESOURCES / "citations" / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(citation_rules("cases")[name].split())


def series_key(series: str) -> str:
    """`F. 3d` and `F.3d` are one series."""
    return re.sub(r"[\W_]", "", series).upper()


@cache
def us_reporters() -> dict[str, str]:
    """Each reporter's standard abbreviation, by any squashed spelling of it."""
    from reporters_db import EDITIONS, VARIATIONS_ONLY

    variants = {series_key(variant): editions[0] for variant, editions in VARIATIONS_ONLY.items()}
    return variants | {series_key(edition): edition for edition in sorted(EDITIONS, reverse=True)}
