"""Regular expressions and word lists that several rules share, most from `resources/text/layout.toml`."""

import re
import sys
import tomllib
from collections.abc import Iterator
from functools import cache, cached_property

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
"""The column of brackets that separates an American caption's parties from its docket number."""
_SENTENCE_END = re.compile(rf"[.?!…][{CLOSING_QUOTES})\] ]{{0,4}}(?:\[\d{{1,4}}\]){{0,3}}$")


class LazyPattern:
    """A regular expression that is compiled at its first use, since any one judgment needs few of them."""

    def __init__(self, pattern: str, flags: int = 0) -> None:
        self.pattern, self._flags = pattern, flags

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(self.pattern, self._flags)

    def match(self, text: str, start: int = 0, end: int = sys.maxsize) -> re.Match[str] | None:
        return self._compiled.match(text, start, end)

    def fullmatch(self, text: str, start: int = 0, end: int = sys.maxsize) -> re.Match[str] | None:
        return self._compiled.fullmatch(text, start, end)

    def search(self, text: str, start: int = 0, end: int = sys.maxsize) -> re.Match[str] | None:
        return self._compiled.search(text, start, end)

    def finditer(self, text: str, start: int = 0, end: int = sys.maxsize) -> Iterator[re.Match[str]]:
        return self._compiled.finditer(text, start, end)

    def findall(self, text: str) -> list[str]:
        return self._compiled.findall(text)

    def sub(self, replacement: str, text: str, count: int = 0) -> str:
        return self._compiled.sub(replacement, text, count)

    def split(self, text: str, maxsplit: int = 0) -> list[str]:
        return self._compiled.split(text, maxsplit)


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
