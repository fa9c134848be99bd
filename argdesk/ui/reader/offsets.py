"""The only place where code points, which spans count, meet UTF-16 units, which Qt counts."""

import re
from bisect import bisect_left

_ASTRAL = re.compile("[\U00010000-\U0010ffff]")


class Offsets:
    def __init__(self, text: str) -> None:
        self._points = [match.start() for match in _ASTRAL.finditer(text)]
        self._units = [point + index for index, point in enumerate(self._points)]

    def to_qt(self, offset: int) -> int:
        return offset + bisect_left(self._points, offset)

    def from_qt(self, position: int) -> int:
        return position - bisect_left(self._units, position)
