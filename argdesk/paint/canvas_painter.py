"""Paint cards on the canvas, including those of the indented tree and those zoomed too small to read."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from argdesk.diagram.drawing import Caption, Card, CardForm, Chip, ChipAction
from argdesk.diagram.geometry import Rect
from argdesk.domain.argument import Role, Speaker
from argdesk.paint.fonts import font
from argdesk.paint.map_painter import CORNER, MapPainter, verdict_colour
from argdesk.paint.palette import Palette, blend
from argdesk.paint.surface import QtSurface, qt_pen
from argdesk.paint.tree_typesetting import ARROW, PADDING, TOP, TreeTypesetter
from argdesk.paint.typesetting import MeasuredFont
from argdesk.reasoning.acceptability import Verdict

LEAST_FULL_ZOOM = 0.62
_ZOOMED_OUT_FONT_SIZE = 10
_ATTACKS = frozenset({"Objection", "Undercuts"})
_ON_RESULT = "#ffffff"


@cache
def _zoomed_out_font(strong: bool) -> MeasuredFont:
    return MeasuredFont(font(_ZOOMED_OUT_FONT_SIZE, strong=strong))


class CanvasPainter(MapPainter):
    typesetter: TreeTypesetter

    def __init__(self, painter: QPainter, typesetter: TreeTypesetter, palette: Palette, zoom: float) -> None:
        super().__init__(QtSurface(painter), typesetter, palette)
        self.painter, self.zoom = painter, zoom

    def card(self, card: Card) -> None:
        if self.zoom < LEAST_FULL_ZOOM:
            self._first_words(card, self._frame(card))
        elif card.content.tree_parts:
            self._tree_card(card, self._frame(card))
        else:
            super().card(card)

    def caption(self, caption: Caption) -> None:
        text_font, (x, y, width, _) = self.typesetter.caption, caption.rect
        self.lines([text_font.shortened(caption.title, width)], x, y + 1, text_font, self.palette.muted)

    def _frame(self, card: Card) -> bool:
        """Paint a card's background and border. Returns whether the background is dark."""
        content, palette = card.content, self.palette
        role, speaker_colour = (
            content.tree_parts.role if content.tree_parts else None,
            palette.speakers[content.speaker],
        )
        faint = content.form in (CardForm.REPEAT, CardForm.MISSING)
        dark = role is Role.OUTCOME and content.speaker in (Speaker.COURT, Speaker.ANALYST) and not faint
        border = speaker_colour if content.conclusion or role is Role.CONTENTION else palette.outline
        dashed = content.suggested or content.form is CardForm.MISSING
        self.painter.setPen(qt_pen(palette.result if dark and not dashed else border, 1.1, dashed))
        quiet = blend(palette.paper, palette.background, 0.45) if role is Role.DETAIL else palette.paper
        self.painter.setBrush(QColor(palette.result if dark else palette.background if faint else quiet))
        self.painter.drawRoundedRect(QRectF(*card.rect.grown(-0.5)), CORNER, CORNER)
        return dark

    def _tree_card(self, card: Card, dark: bool) -> None:
        content, (x, y, width, _), palette, typesetter = (
            card.content,
            card.rect,
            self.palette,
            self.typesetter,
        )
        assert content.tree_parts is not None
        lines, label = typesetter.tree_card_lines(content), content.tree_parts.label
        pale = blend(_ON_RESULT, palette.result, 0.78)
        muted, speaker_colour = (pale, pale) if dark else (palette.muted, palette.speakers[content.speaker])
        tone = (
            palette.attack
            if label in _ATTACKS
            else muted
            if content.tree_parts.role is Role.DETAIL
            else speaker_colour
        )
        self.lines([label.upper()], x + PADDING, y + TOP + 2, typesetter.tag, tone)
        for index, mark in enumerate(lines.marks):
            top = y + TOP + 16 + index * (typesetter.small.line_height - 1)
            self.lines(
                [mark], x + PADDING, top, typesetter.small, muted if mark.islower() else speaker_colour
            )
        self.lines(
            [lines.cite],
            x + width - PADDING - typesetter.cite[lines.cite],
            y + TOP + 1,
            typesetter.cite,
            muted,
        )
        faint = content.form in (CardForm.REPEAT, CardForm.MISSING) or content.verdict is Verdict.DEFEATED
        ink = muted if faint else _ON_RESULT if dark else palette.ink
        left = x + lines.words.x
        self.lines(lines.body, left, y + TOP, typesetter.body_font(content), ink)
        below = self.lines(lines.notes, left, y + lines.words.bottom + 1, typesetter.label, muted)
        self.lines(
            lines.verdict_text,
            left,
            below,
            typesetter.label,
            pale if dark else verdict_colour(palette, content.verdict),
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
        if chip.action is ChipAction.UNFOLD:
            corners = ((left, middle - 3), (left + 5, middle), (left, middle + 3))
            left += ARROW
        elif chip.action is ChipAction.FOLD:
            corners = ((middle_x - 3.5, middle + 2), (middle_x, middle - 3), (middle_x + 3.5, middle + 2))
        else:
            corners = ((0, 0),) * 3
        painter.drawPolygon([QPointF(*corner) for corner in corners])
        self.lines([chip.words], left, box.y + 0.5, self.typesetter.small, ink)

    def _first_words(self, card: Card, dark: bool) -> None:
        """Paint as many of a card's words as fit, in a font that keeps its size at any zoom."""
        content, text_font = card.content, _zoomed_out_font(card.content.conclusion)
        width, height = card.rect.width * self.zoom - 8, card.rect.height * self.zoom
        count = max(1, int(height // text_font.line_height))
        *lines, last = text_font.wrap(content.body[:600], width)[: count + 1]
        lines = (
            [*lines[:-1], text_font.shortened(f"{lines[-1]} {last}", width)]
            if len(lines) == count
            else [*lines, last]
        )
        self.painter.save()
        self.painter.translate(card.rect.x, card.rect.y)
        self.painter.scale(1 / self.zoom, 1 / self.zoom)
        top = (height - len(lines) * text_font.line_height) / 2
        # There is no room for a label, so another voice than the court's shows in its colour.
        ink = self.palette.ink if content.speaker is Speaker.COURT else self.palette.speakers[content.speaker]
        self.lines(lines, 4, top, text_font, _ON_RESULT if dark else ink)
        self.painter.restore()
