"""The library's charts: a case's citation neighbours, the spread of citation counts, and cluster tendency."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from argdesk.library.citation_network import CitationNetwork
from argdesk.paint.fonts import font
from argdesk.paint.palette import blend
from argdesk.text.citations.case_names import short_name
from argdesk.ui import theme
from argdesk.ui.library.detail_pane import paint_placeholder
from argdesk.ui.widgets import as_tooltip

Align = Qt.AlignmentFlag
_ROW, _EDGE, _TOP = 30, 16, 34


class NeighbourhoodChart(QWidget):
    """Citing cases on the left and cited ones on the right. A click moves a case to the middle."""

    picked = Signal(int)
    opened = Signal(int)

    def __init__(self) -> None:
        super().__init__(mouseTracking=True)
        self.setMinimumHeight(180)
        self.show_node(CitationNetwork([], []), None)

    def show_node(self, network: CitationNetwork, centre: int | None, placeholder: str = "") -> None:
        self.network, self.centre, self.placeholder = network, centre, placeholder
        self.sides = ([], []) if centre is None else network.neighbours(centre)
        names = ("; ".join(network.nodes[node].name for node in side[:20]) or "none" for side in self.sides)
        self.setAccessibleName("Cited by: {}. Cites: {}.".format(*names))
        self.update()

    def boxes(self) -> list[tuple[int, QRectF]]:
        """Each drawn node with its rectangle, the middle one first."""
        if self.centre is None:
            return []
        width, middle = (self.width() - 2 * _EDGE) * 0.31, (self.height() + _TOP - _EDGE) / 2
        boxes = [(self.centre, QRectF((self.width() - width * 0.7) / 2, middle - 32, width * 0.7, 64))]
        for side, left in zip(self.sides, (_EDGE, self.width() - _EDGE - width), strict=True):
            shown = side[: self._room]
            top = middle - len(shown) * _ROW / 2
            boxes += (
                (node, QRectF(left, top + at * _ROW + 3, width, _ROW - 6)) for at, node in enumerate(shown)
            )
        return boxes

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.centre is None:
            paint_placeholder(self, self.placeholder)
            return
        (_, hub), *others = boxes = self.boxes()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_captions(painter)
            for _, box in others:
                source, target = (box, hub) if box.left() < hub.left() else (hub, box)
                _arrow(
                    painter,
                    QPointF(source.right(), source.center().y()),
                    QPointF(target.left(), target.center().y()),
                )
            for node, box in boxes:
                self._paint_node(painter, node, box)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        node = self._node_at(event)
        self.setToolTip("" if node is None else as_tooltip(self.network.nodes[node].name))
        self.setCursor(Qt.CursorShape.ArrowCursor if node is None else Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (node := self._node_at(event)) is not None:
            (self.opened if node == self.centre else self.picked).emit(node)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignored, because the first click has already moved the cases about."""

    @property
    def _room(self) -> int:
        return max(1, (self.height() - _TOP - _EDGE) // _ROW)

    def _node_at(self, event: QMouseEvent) -> int | None:
        return next((node for node, box in self.boxes() if box.contains(event.position())), None)

    def _paint_captions(self, painter: QPainter) -> None:
        painter.setFont(font(11, strong=True))
        painter.setPen(QColor(theme.colours().muted))
        line = QRectF(_EDGE, 10, self.width() - 2 * _EDGE, 18)
        for caption, side, align in zip(
            ("CITED BY", "CITES"), self.sides, (Align.AlignLeft, Align.AlignRight), strict=True
        ):
            if side:
                shown = f"  ·  {self._room} SHOWN" if len(side) > self._room else ""
                painter.drawText(line, align, f"{caption} {len(side):,}{shown}")

    def _paint_node(self, painter: QPainter, at: int, box: QRectF) -> None:
        """Paint one case's box, paler if the library lacks its text."""
        node, palette, middle = self.network.nodes[at], theme.colours(), at == self.centre
        painter.setPen(
            QPen(
                QColor(palette.accent if middle else palette.outline if node.case_id else palette.rule),
                1.5 if middle else 1,
            )
        )
        painter.setBrush(QColor(palette.paper if node.case_id else palette.background))
        painter.drawRoundedRect(box, 6, 6)
        painter.setFont(font(12, strong=middle))
        painter.setPen(QColor(palette.ink if node.case_id or middle else palette.muted))
        inner = box.adjusted(8, 0, -8, 0)
        name = painter.fontMetrics().elidedText(
            short_name(node.name), Qt.TextElideMode.ElideRight, int(inner.width() * (2.3 if middle else 1))
        )
        painter.drawText(
            inner, Align.AlignCenter | Qt.TextFlag.TextWordWrap if middle else Align.AlignVCenter, name
        )


class DistributionChart(QWidget):
    """How many cases are cited how often, as dots on logarithmic axes."""

    def __init__(self) -> None:
        super().__init__()
        self.show_counts([])

    def show_counts(self, counts: list[tuple[int, int]]) -> None:
        self.counts = [(times, cases) for times, cases in counts if times]
        self.setAccessibleName(
            "; ".join(f"{cases} cases cited {times} times" for times, cases in counts[:12])
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.counts:
            paint_placeholder(self, "No case is cited.")
            return
        palette, plot = theme.colours(), QRectF(self.rect()).adjusted(70, 50, -36, -64)
        across, up = (max(1, math.ceil(math.log10(max(values)))) for values in zip(*self.counts, strict=True))

        def place(times: float, cases: float) -> QPointF:
            right, rise = math.log10(times) / across, math.log10(cases) / up
            return QPointF(plot.left() + right * plot.width(), plot.bottom() - rise * plot.height())

        with QPainter(self) as painter:
            painter.setFont(font(12))
            for step in (10**power for power in range(max(across, up) + 1)):
                for inside, start, end, shift, align in (
                    (
                        step <= 10**across,
                        place(step, 1),
                        place(step, 10**up),
                        QPointF(-30, 8),
                        Align.AlignHCenter,
                    ),
                    (
                        step <= 10**up,
                        place(1, step),
                        place(10**across, step),
                        QPointF(-68, -8),
                        Align.AlignRight,
                    ),
                ):
                    if inside:
                        painter.setPen(QColor(palette.rule))
                        painter.drawLine(start, end)
                        painter.setPen(QColor(palette.muted))
                        painter.drawText(QRectF(0, 0, 60, 18).translated(start + shift), align, f"{step:,}")
            painter.drawText(
                plot.adjusted(0, 0, 0, 46), Align.AlignBottom | Align.AlignHCenter, "Times cited"
            )
            painter.drawText(plot.adjusted(-40, -34, 0, 0), Align.AlignTop, "Number of cases")
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(palette.accent))
            for times, cases in self.counts:
                painter.drawEllipse(place(times, cases), 3.5, 3.5)


class TendencyChart(QWidget):
    """A square picture of the distances between statements, in which real groups show as blocks."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(168, 168)
        self.setAccessibleName("Cluster tendency")
        self._image = QImage()

    def show_distances(self, distances: bytes, side: int) -> None:
        self._image = QImage(distances, side, side, side, QImage.Format.Format_Indexed8).copy()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = theme.colours()
        with QPainter(self) as painter:
            if not self._image.isNull():
                self._image.setColorTable(
                    [
                        QColor(blend(palette.background, palette.accent, grey / 255)).rgb()
                        for grey in range(256)
                    ]
                )
                painter.setRenderHint(
                    QPainter.RenderHint.SmoothPixmapTransform, self._image.width() > self.width()
                )
                painter.drawImage(self.rect(), self._image)


def _arrow(painter: QPainter, start: QPointF, end: QPointF) -> None:
    colour, tail = QColor(theme.colours().outline), end - QPointF(6, 0)
    path, bend = QPainterPath(start), QPointF((tail.x() - start.x()) / 2, 0)
    path.cubicTo(start + bend, tail - bend, tail)
    painter.strokePath(path, QPen(colour, 1))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawPolygon(QPolygonF([end, tail + QPointF(0, 3.5), tail - QPointF(0, 3.5)]))
