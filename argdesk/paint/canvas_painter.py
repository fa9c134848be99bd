"""Paint cards on the canvas: wide ones, and any that are too small to read in full."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from argdesk.diagram.drawing import Caption, Card, Chip, Does, Form
from argdesk.diagram.geometry import Rect
from argdesk.domain.argument import Role, Speaker
from argdesk.paint.fonts import font
from argdesk.paint.painter import CORNER, MapPainter, verdict_colour
from argdesk.paint.palette import Palette, blend
from argdesk.paint.surface import QtSurface, stroke
from argdesk.paint.typesetting import Type
from argdesk.paint.wide_cards import ARROW, PADDING, TOP, TreeTypesetter
from argdesk.reasoning.acceptability import Verdict

LEAST_FULL_ZOOM = 0.62
_GLANCE_PIXELS = 10
_ATTACKS = frozenset({"Objection", "Undercuts"})
_ON_RESULT = "#ffffff"


@cache
def _glance_type(strong: bool) -> Type:
    return Type(font(_GLANCE_PIXELS, strong=strong))


class CanvasPainter(MapPainter):
    typesetter: TreeTypesetter

    def __init__(self, painter: QPainter, typesetter: TreeTypesetter, palette: Palette, zoom: float) -> None:
        super().__init__(QtSurface(painter), typesetter, palette)
        self.painter, self.zoom = painter, zoom

    def card(self, card: Card) -> None:
        if self.zoom < LEAST_FULL_ZOOM:
            self._first_words(card, self._frame(card))
        elif card.face.wide:
            self._wide(card, self._frame(card))
        else:
            super().card(card)

    def caption(self, caption: Caption) -> None:
        chosen, (x, y, width, _) = self.typesetter.caption, caption.rect
        self.lines([chosen.shortened(caption.title, width)], x, y + 1, chosen, self.palette.muted)

    def _frame(self, card: Card) -> bool:
        """Returns whether the card is filled with a dark colour."""
        face, palette = card.face, self.palette
        role, voice = face.wide.role if face.wide else None, palette.speakers[face.speaker]
        faint = face.form in (Form.REPEAT, Form.MISSING)
        dark = role is Role.OUTCOME and face.speaker in (Speaker.COURT, Speaker.ANALYST) and not faint
        border = voice if face.conclusion or role is Role.CONTENTION else palette.outline
        dashed = face.suggested or face.form is Form.MISSING
        self.painter.setPen(stroke(palette.result if dark and not dashed else border, 1.1, dashed))
        quiet = blend(palette.paper, palette.desk, 0.45) if role is Role.DETAIL else palette.paper
        self.painter.setBrush(QColor(palette.result if dark else palette.desk if faint else quiet))
        self.painter.drawRoundedRect(QRectF(*card.rect.grown(-0.5)), CORNER, CORNER)
        return dark

    def _wide(self, card: Card, dark: bool) -> None:
        face, (x, y, width, _), palette, types = card.face, card.rect, self.palette, self.typesetter
        assert face.wide is not None
        lines, label = types.set_wide(face), face.wide.label
        pale = blend(_ON_RESULT, palette.result, 0.78)
        muted, voice = (pale, pale) if dark else (palette.muted, palette.speakers[face.speaker])
        tone = palette.attack if label in _ATTACKS else muted if face.wide.role is Role.DETAIL else voice
        self.lines([label.upper()], x + PADDING, y + TOP + 2, types.tag, tone)
        for index, mark in enumerate(lines.marks):
            top = y + TOP + 16 + index * (types.small.line_height - 1)
            self.lines([mark], x + PADDING, top, types.small, muted if mark.islower() else voice)
        self.lines([lines.cite], x + width - PADDING - types.cite[lines.cite], y + TOP + 1, types.cite, muted)
        faint = face.form in (Form.REPEAT, Form.MISSING) or face.verdict is Verdict.DEFEATED
        ink = muted if faint else _ON_RESULT if dark else palette.ink
        left = x + lines.words.x
        self.lines(lines.body, left, y + TOP, types.body_type(face), ink)
        below = self.lines(lines.notes, left, y + lines.words.bottom + 1, types.label, muted)
        self.lines(
            lines.why, left, below, types.label, pale if dark else verdict_colour(palette, face.verdict)
        )
        for chip, box in lines.chips:
            self._chip(chip, box.moved(x, y), dark)

    def _chip(self, chip: Chip, box: Rect, dark: bool) -> None:
        palette, painter = self.palette, self.painter
        ink = _ON_RESULT if dark else palette.accent
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(blend(ink, palette.result if dark else palette.paper, 0.14)))
        painter.drawRoundedRect(QRectF(*box), box.height / 2, box.height / 2)
        left, (middle_x, middle) = box.x + 7, box.centre
        painter.setBrush(QColor(ink))
        if chip.does is Does.UNFOLD:
            corners = ((left, middle - 3), (left + 5, middle), (left, middle + 3))
            left += ARROW
        elif chip.does is Does.FOLD:
            corners = ((middle_x - 3.5, middle + 2), (middle_x, middle - 3), (middle_x + 3.5, middle + 2))
        else:
            corners = ((0, 0),) * 3
        painter.drawPolygon([QPointF(*corner) for corner in corners])
        self.lines([chip.words], left, box.y + 0.5, self.typesetter.small, ink)

    def _first_words(self, card: Card, dark: bool) -> None:
        """In type that keeps its size on the screen."""
        face, chosen = card.face, _glance_type(card.face.conclusion)
        width, height = card.rect.width * self.zoom - 8, card.rect.height * self.zoom
        count = max(1, int(height // chosen.line_height))
        *lines, last = chosen.wrap(face.body[:600], width)[: count + 1]
        lines = (
            [*lines[:-1], chosen.shortened(f"{lines[-1]} {last}", width)]
            if len(lines) == count
            else [*lines, last]
        )
        self.painter.save()
        self.painter.translate(card.rect.x, card.rect.y)
        self.painter.scale(1 / self.zoom, 1 / self.zoom)
        top = (height - len(lines) * chosen.line_height) / 2
        # There is no room for a label, so another voice than the court's shows in its colour.
        ink = self.palette.ink if face.speaker is Speaker.COURT else self.palette.speakers[face.speaker]
        self.lines(lines, 4, top, chosen, _ON_RESULT if dark else ink)
        self.painter.restore()
