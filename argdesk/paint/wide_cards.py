"""Measure the wide cards of the indented tree: a label, the words with their chips, and a pin-cite."""

from typing import NamedTuple

from argdesk.diagram.drawing import Chip, Does, Face, Form
from argdesk.diagram.geometry import Rect, Size
from argdesk.domain.argument import Role
from argdesk.paint.fonts import font
from argdesk.paint.typesetting import CUT_MARK, Metrics, Type, Typesetter

PADDING, TOP = 10, 7
ARROW = 9
_LABEL_WIDTH, _CITE_WIDTH, _WIDEST_CITE = 84, 30, 130
_CHIP_HEIGHT, _FOLD_WIDTH = 16, 18
_MOST_KEPT = 20_000


class WideCard(NamedTuple):
    """Rectangles are measured from the card's corner."""

    marks: list[str]
    body: list[str]
    words: Rect
    cite: str
    chips: list[tuple[Chip, Rect]]
    notes: list[str]
    why: list[str]
    size: Size


class TreeTypesetter(Typesetter):
    """Sets wide cards as well as the usual ones."""

    def __init__(self, metrics: Metrics) -> None:
        super().__init__(metrics)
        self.tag, self.caption = Type(font(10, strong=True)), Type(font(12, strong=True))
        self.cite, self._result = Type(font(12)), Type(font(metrics.body + 1, strong=True))
        self.tag.font.setLetterSpacing(self.tag.font.SpacingType.AbsoluteSpacing, 0.4)
        self._wide: dict[Face, WideCard] = {}

    def body_type(self, face: Face) -> Type:
        result = face.wide and face.wide.role is Role.OUTCOME and face.form is Form.QUOTED
        return self._result if result else super().body_type(face)

    def card_size(self, face: Face) -> Size:
        return self.set_wide(face).size if face.wide else super().card_size(face)

    def body_lines(self, face: Face) -> list[str]:
        return self.set_wide(face).body if face.wide else self.set_card(face).body

    def set_wide(self, face: Face) -> WideCard:
        if not (card := self._wide.get(face)):
            if len(self._wide) > _MOST_KEPT:
                self._wide.clear()
            self._wide[face] = card = self._set_wide(face)
        return card

    def _set_wide(self, face: Face) -> WideCard:
        assert face.wide is not None
        chosen, small = self.body_type(face), self.small
        cite = self.cite.shortened(face.cite, min(_WIDEST_CITE, face.width / 5))
        left = PADDING + _LABEL_WIDTH
        width = max(40, face.width - left - max(_CITE_WIDTH, self.cite[cite]) - 2 * PADDING)
        body = chosen.wrap(face.body, width, face.wide.most_lines)
        following, chips = list(face.wide.chips), []
        # Beside the label, folding is always in one place and never costs a line.
        if (
            Chip(Does.FOLD) in following
            and self.tag[face.wide.label.upper()] < _LABEL_WIDTH - _FOLD_WIDTH - 8
        ):
            following.remove(Chip(Does.FOLD))
            chips.append(
                (Chip(Does.FOLD), Rect(left - _FOLD_WIDTH - 6, TOP + 1, _FOLD_WIDTH, _CHIP_HEIGHT - 2))
            )
        widths = [small[c.words] + 14 + ARROW * (c.does in (Does.FOLD, Does.UNFOLD)) for c in following]
        if widths and body[-1].endswith(CUT_MARK):
            # Words that are cut short anyway make room for the chips.
            room = max(width / 3, width - sum(widths) - 5 * len(widths) - 4)
            body = [*body[:-1], *chosen.wrap(body[-1], room, 1)]
        x, y = left + chosen.width(body[-1]) + 8, TOP + (len(body) - 1) * chosen.line_height
        for chip, needed in zip(following, widths, strict=True):
            # Below the first line, the pin-cite's column is free.
            if x + needed > (face.width - PADDING if y > TOP else left + width + 6):
                x, y = left, y + chosen.line_height
            chips.append((chip, Rect(x, y + (chosen.line_height - _CHIP_HEIGHT) / 2, needed, _CHIP_HEIGHT)))
            x += needed + 5
        words = Rect(left, TOP, width, y + chosen.line_height - TOP)
        notes, why = (self.label.wrap(text, width, 3) if text else [] for text in (face.footer, face.why))
        marks = [small.shortened(mark, _LABEL_WIDTH - 4) for mark in face.heading.splitlines()]
        height = max(
            words.bottom + (len(notes) + len(why)) * self.label.line_height,
            TOP + 16 + len(marks) * (small.line_height - 1),
        )
        return WideCard(marks, body, words, cite, chips, notes, why, Size(face.width, height + TOP))
