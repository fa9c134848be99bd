"""The shapes of a Wigmore chart."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from argdesk.diagram.geometry import Rect, straight
from argdesk.domain.argument import Point
from argdesk.reasoning.wigmore import Evidence, WigmoreRole

_CORNERS = {
    Evidence.TESTIMONY: ((0, 1), (0, 0), (1, 0), (1, 1)),
    Evidence.TESTIMONY_DENYING: ((0, 1), (0, 0), (1, 0), (1, 1)),
    Evidence.EXPLANATORY: ((0, 0), (1, 0.5), (0, 1)),
    Evidence.CORROBORATIVE: ((1, 0), (0, 0.5), (1, 1)),
}
"""As shares of the symbol's box. The other kinds are round."""
_CLOSED = {Evidence.TESTIMONY, Evidence.CORROBORATIVE}
_DEFENCE_BARS = {
    Evidence.EXPLANATORY: ((0.06, -0.14), (1, 0.33)),
    Evidence.CORROBORATIVE: ((0.94, -0.14), (0, 0.33)),
    Evidence.CIRCUMSTANCE: ((0.08, 0.23), (0.92, 0.23)),
    Evidence.CIRCUMSTANCE_DENYING: ((0.08, 0.23), (0.92, 0.23)),
}
_BELIEF_DOTS = {
    "Belief": (True,),
    "Strong belief": (True, True),
    "Disbelief": (False,),
    "Strong disbelief": (False, False),
}
_DOT = 5


def symbol_outline(role: WigmoreRole, rect: Rect) -> tuple[list[Point], list[list[Point]]]:
    """The polygon to fill for a symbol in `rect`, and the curves to stroke.

    Evidence that denies is open at the bottom, and the defence's has a second line at the top.
    """
    path, box = QPainterPath(), QRectF(*rect)

    def trace(corners: tuple[tuple[float, float], ...]) -> None:
        first, *others = (QPointF(rect.x + x * rect.width, rect.y + y * rect.height) for x, y in corners)
        path.moveTo(first)
        for corner in others:
            path.lineTo(corner)

    if role.evidence is Evidence.CIRCUMSTANCE:
        path.addEllipse(box)
    elif role.evidence is Evidence.CIRCUMSTANCE_DENYING:
        path.arcMoveTo(box, -45)
        path.arcTo(box, -45, 270)
    else:
        trace(_CORNERS[role.evidence])
        if role.evidence in _CLOSED:
            path.closeSubpath()
    inside = [Point(corner.x(), corner.y()) for corner in path.toFillPolygon().toList()]
    if role.defence:
        trace(_DEFENCE_BARS.get(role.evidence, ((0, 0.18), (1, 0.18))))
    curves: list[list[Point]] = []
    for element in map(path.elementAt, range(path.elementCount())):
        point = Point(element.x, element.y)
        if element.isMoveTo():
            curves.append([point])
        else:
            curves[-1] += straight(curves[-1][-1], point)[1:] if element.isLineTo() else [point]
    return inside, curves


def belief_marks(belief: str, role: WigmoreRole, rect: Rect) -> list[tuple[Rect, bool]]:
    """The dots that show belief or disbelief in a symbol: each one's box, and whether it is solid."""
    dots, (x, y) = _BELIEF_DOTS.get(belief, ()), rect.centre
    x += {Evidence.EXPLANATORY: -5, Evidence.CORROBORATIVE: 4}.get(role.evidence, 0)
    left = x - (len(dots) * (_DOT + 3) - 3) / 2
    return [(Rect(left + n * (_DOT + 3), y - _DOT / 2, _DOT, _DOT), solid) for n, solid in enumerate(dots)]
