"""The Promote, Demote and Reject buttons that appear on the card under the pointer."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor

from argdesk.diagram.drawing import Card
from argdesk.diagram.geometry import Rect
from argdesk.domain.argument import Point
from argdesk.paint.canvas_painter import CanvasPainter
from argdesk.paint.palette import blend
from argdesk.paint.surface import qt_pen
from argdesk.ui.commands import key_map, review
from argdesk.ui.state.session import Session

_WIDTH, _HEIGHT, _FROM_RIGHT = 26, 18, 64


class CardButton(NamedTuple):
    title: str
    run: Callable[[Session], None]
    strokes: tuple[tuple[int, int, int, int], ...]
    """The lines of its symbol, measured from its centre."""


_BUTTONS = (
    CardButton("Promote (+)", key_map.promote, ((-4, 0, 4, 0), (0, -4, 0, 4))),
    CardButton("Demote (−)", key_map.demote, ((-4, 0, 4, 0),)),
    CardButton("Reject (Delete)", review.reject, ((-3, -3, 3, 3), (-3, 3, 3, -3))),
)


def buttons_of(card: Card) -> list[tuple[CardButton, Rect]]:
    """Each button with its rectangle, across the card's upper edge and clear of its text."""
    left = card.rect.right - _FROM_RIGHT - len(_BUTTONS) * _WIDTH
    top = max(card.rect.y - _HEIGHT / 2 - 2, -5)
    return [(button, Rect(left + n * _WIDTH, top, _WIDTH, _HEIGHT)) for n, button in enumerate(_BUTTONS)]


def button_at(card: Card | None, point: Point) -> CardButton | None:
    return next((button for button, box in buttons_of(card) if box.holds(point)), None) if card else None


def paint_buttons(canvas_painter: CanvasPainter, card: Card, under_pointer: CardButton | None) -> None:
    painter, palette = canvas_painter.painter, canvas_painter.palette
    for button, box in buttons_of(card):
        colour = palette.attack if button is _BUTTONS[-1] else palette.accent
        painter.setPen(qt_pen(palette.outline, 1))
        painter.setBrush(QColor(blend(colour, palette.paper, 0.2 if button is under_pointer else 0)))
        painter.drawRoundedRect(QRectF(*box).adjusted(1, 0, -1, 0), 5, 5)
        painter.setPen(qt_pen(colour, 1.5))
        painter.drawLines([QLineF(*line).translated(*box.centre) for line in button.strokes])
