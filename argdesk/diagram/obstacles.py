"""Rectangles that others must keep clear of, indexed by height."""

from argdesk.diagram.geometry import Rect

_BAND = 400


class Obstacles:
    def __init__(self, gap: float) -> None:
        self.gap = gap
        self._by_band: dict[int, list[Rect]] = {}

    def under(self, rect: Rect) -> list[Rect]:
        return [
            other for band in _bands(rect) for other in self._by_band.get(band, ()) if other.overlaps(rect)
        ]

    def add(self, rect: Rect) -> Rect:
        """Push the rectangle down until it covers none, and make it one of them."""
        while covered := self.under(rect):
            rect = rect._replace(y=max(other.bottom for other in covered) + self.gap)
        for band in _bands(rect):
            self._by_band.setdefault(band, []).append(rect)
        return rect


def _bands(rect: Rect) -> range:
    return range(int(rect.y // _BAND), int(rect.bottom // _BAND) + 1)
