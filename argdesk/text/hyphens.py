"""Joining lines again, where a hyphen at the end of one may or may not belong to the word."""

import re
from functools import cached_property

from argdesk.text.conventions import words

_BROKEN = re.compile(r"-(?<=\w-)[ \t]*\n\s*(?=(\w+))")
_HEAD = re.compile(r"(?<!\w)\w+$")
_WORD = re.compile(r"\w+(?:-\w+)*")


class LineJoiner:
    """Goes by how the rest of the text spells each word."""

    def __init__(self, whole_text: str) -> None:
        self._whole_text = whole_text

    def join(self, lines: str) -> str:
        return " ".join((_BROKEN.sub(self._joint, lines) if "\n" in lines else lines).split())

    @cached_property
    def _spellings(self) -> frozenset[str]:
        return frozenset(_WORD.findall(_BROKEN.sub("", self._whole_text).lower()))

    def _joint(self, found: re.Match[str]) -> str:
        before = _HEAD.search(found.string[max(0, found.start() - 40) : found.start()])
        head, tail = before[0] if before else "", found[1]
        if not (head + tail).isalpha() or (tail[0].isupper() and not head.isupper()):
            return "-"
        return "-" if f"{head}-{tail}".lower() in self._spellings or head in words("hyphened") else ""
