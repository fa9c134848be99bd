"""Joins wrapped lines, deciding whether a hyphen at the end of one belongs to the word."""

import re
from collections.abc import Container
from functools import cache, cached_property

from argdesk.text.patterns import layout_words

_BROKEN = re.compile(r"\b(\w++)-[ \t]*\n\s*(\w+)")
_WORD = re.compile(r"\w+(?:-\w+)*")
_DASHES = ("—", "-", "–", "/")
_LONGEST_WORD = 60


@cache
def _dictionary() -> Container[str]:
    # Most texts never need it. Only the words are read: a SpellChecker takes three times as long to build.
    import gzip
    import json
    from importlib.resources import files

    import spellchecker

    counts: dict[str, int] = json.loads(
        gzip.decompress((files(spellchecker) / "resources/en.json.gz").read_bytes())
    )
    return counts


class LineJoiner:
    """Joins lines of one text, by how the rest of that text spells each word, and then by the dictionary."""

    def __init__(self, whole_text: str) -> None:
        self._whole_text = whole_text

    def join(self, text: str) -> str:
        if text.isprintable() and "  " not in text:
            return text.strip()
        lines = [line for line in (" ".join(line.split()) for line in text.split("\n")) if line]
        return "".join(self.with_line_endings(lines))

    def with_line_endings(self, lines: list[str]) -> list[str]:
        """The lines, each ready for the next to be appended: a space added, or a hyphen kept or dropped."""
        return [*map(self._ending, lines, lines[1:]), *lines[-1:]]

    def _ending(self, above: str, below: str) -> str:
        if not above.endswith(_DASHES) or above[-2:-1] in ("", " "):
            return above + " "
        if above[-1] != "-":
            return above
        before = _WORD.findall(above[-_LONGEST_WORD:])
        after = _WORD.match(below)
        if not before or not after or not above[-2].isalpha():
            return above
        if after[0] in ("and", "or") and re.match(r"\w+ \w+-", below):
            return above + " "  # "pre- and post-trial"
        return above if self._is_compound(before[-1], after[0]) else above[:-1]

    def _is_compound(self, before: str, after: str) -> bool:
        head, tail = before.rpartition("-")[2], after.partition("-")[0]
        if not tail.isalpha() or (tail[0].isupper() and not (head.isupper() and tail.isupper())):
            return head != "Mc" and head != "Mac"
        head, tail, whole = head.lower(), tail.lower(), f"{before}-{after}".lower()
        if whole in self._spellings or whole in layout_words("hyphened_words"):
            return True
        if head + tail in self._spellings and "-" not in before + after:
            return False
        if self._is_word(head + tail):
            clash = head[-1] == tail[0] and head[-1] in "eio"  # "re-examine", "co-operate"
            keeps = (
                clash
                or head in layout_words("hyphened_prefixes")
                or (self._is_part(head) and not self._hyphenates)
            )
            return keeps and len(tail) > 3 and self._is_word(tail) and tail not in layout_words("suffixes")
        halves = (head in layout_words("hyphened_prefixes") or self._is_word(head)) and self._is_word(tail)
        return halves and tail not in layout_words("suffixes")

    def _is_part(self, head: str) -> bool:
        return head in layout_words("loose_prefixes") or (len(head) > 4 and self._is_word(head))

    @cached_property
    def _hyphenates(self) -> bool:
        """Whether the text breaks any ordinary word across lines, or only words that have a hyphen anyway."""
        breaks = [(head.lower(), tail.lower()) for head, tail in _BROKEN.findall(self._whole_text)]
        return len(breaks) < 3 or any(
            self._is_word(head + tail) and not self._is_word(tail) for head, tail in breaks
        )

    def _is_word(self, word: str) -> bool:
        american = re.sub("our", "or", re.sub("is(?=e|ing|ation)", "iz", word))
        return word in self._spellings or word in _dictionary() or american in _dictionary()

    @cached_property
    def _spellings(self) -> frozenset[str]:
        unbroken = _BROKEN.sub(" ", self._whole_text)
        return frozenset(_WORD.findall(unbroken.lower()))
