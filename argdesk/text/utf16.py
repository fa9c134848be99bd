"""Spans count code points, where Qt and Araucaria count UTF-16 units."""

import re
from bisect import bisect_left

_TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")


class Offsets:
    def __init__(self, text: str) -> None:
        self._as_points = [match.start() for match in _TWO_UNITS.finditer(text)]
        self._as_units = [start + earlier for earlier, start in enumerate(self._as_points)]

    def units(self, points: int) -> int:
        return points + bisect_left(self._as_points, points)

    def points(self, units: int) -> int:
        return units - bisect_left(self._as_units, units)
