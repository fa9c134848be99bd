"""Regular expressions and word lists that several rules share, most from `resources/text/layout.toml`."""

import re
import tomllib
from functools import cache
from typing import Any, cast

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


class _Uncompiled:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        setattr(self, name, found := getattr(re.compile(self.pattern, self._flags), name))
        return found


def LazyPattern(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """Like `re.compile`, for use through its methods."""
    return cast("re.Pattern[str]", _Uncompiled(pattern, flags))


def ends_sentence(line: str) -> bool:
    return bool(_SENTENCE_END.search(line[-24:]))


@cache
def _layout() -> dict[str, list[str]]:
    return tomllib.loads((RESOURCES / "text" / "layout.toml").read_text(encoding="utf-8"))


@cache
def layout_pattern(name: str) -> re.Pattern[str]:
    """A pattern for any of the expressions that layout.toml lists under this name, in any letter case."""
    return re.compile("|".join(f"(?:{each})" for each in _layout()[name]), re.IGNORECASE)


@cache
def layout_words(name: str) -> frozenset[str]:
    """The words that layout.toml lists under this name."""
    return frozenset(word for line in _layout()[name] for word in line.split())
