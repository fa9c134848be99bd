"""How courts lay out their text, read from `resources/text/layout.toml`."""

import re
import tomllib
from functools import cache

from argdesk.bundled import RESOURCES

OPENING_QUOTES = "\"“‘'`«„"
CLOSING_QUOTES = "\"”’'»"

LIST_MARKER = re.compile(
    r"""(?: \( (?:\d{1,3}[A-Za-z]?|[a-zA-Zα-ω]|[ivxl]{1,6}|[IVX]{1,5}|(?P<twice>[a-z])(?P=twice)) \)
          | (?:\d{1,4}|[a-zA-Zα-ω]|[ivxl]{1,6}|[IVXL]{1,6}) [.)]
          | \d{1,3}(?:\.\d{1,3}){1,4}\.? | \[\d{1,4}\] | ¶\d{1,4}\.? | [-–—•·▪*]
        ) (?=\s|$)""",
    re.VERBOSE,
)
CAPTION_RULE = re.compile(r"(?:^| )(?:\)|[§:](?= [A-Z]|$))(?: |$)")
"""The column of brackets that parts an American caption's parties from its docket number."""
_SENTENCE_END = re.compile(rf"[.?!…][{CLOSING_QUOTES})\] ]{{0,4}}(?:\[\d{{1,4}}\]){{0,3}}$")


def ends_sentence(line: str) -> bool:
    return bool(_SENTENCE_END.search(line[-24:]))


@cache
def _layout() -> dict[str, list[str]]:
    return tomllib.loads((RESOURCES / "text" / "layout.toml").read_text(encoding="utf-8"))


@cache
def pattern(name: str) -> re.Pattern[str]:
    """Any of the named expressions, in any letter case."""
    return re.compile("|".join(f"(?:{each})" for each in _layout()[name]), re.IGNORECASE)


@cache
def words(name: str) -> frozenset[str]:
    return frozenset(word for line in _layout()[name] for word in line.split())
