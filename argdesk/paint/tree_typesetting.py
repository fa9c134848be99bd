"""Measure the cards of the indented tree: a label, the words with their chips, and a pin-cite."""

from typing import NamedTuple

from argdesk.diagram.drawing import CardContent, CardForm, Chip, ChipAction
from argdesk.diagram.geometry import Rect, Size
from argdesk.domain.argument import Role
from argdesk.paint.fonts import font
from argdesk.paint.typesetting import CUT_MARK, CardMetrics, MeasuredFont, Typesetter

PADDING, TOP = 10, 7
ARROW = 9
_LABEL_WIDTH, _CITE_WIDTH, _WIDEST_CITE = 84, 30, 130
_CHIP_HEIGHT, _FOLD_WIDTH = 16, 18
_MOST_KEPT = 20_000


class TreeCardLines(NamedTuple):
    """A tree card's text broken into lines. Rectangles are measured from the card's top left corner."""

    marks: list[str]
    body: list[str]
    words: Rect
    cite: str
    chips: list[tuple[Chip, Rect]]
    notes: list[str]
    verdict_text: list[str]
    size: Size


class TreeTypesetter(Typesetter):
    """A typesetter that also measures the cards of the indented tree."""

    def __init__(self, metrics: CardMetrics) -> None:
        super().__init__(metrics)
        self.tag, self.caption = MeasuredFont(font(10, strong=True)), MeasuredFont(font(12, strong=True))
        self.cite, self._result = MeasuredFont(font(12)), MeasuredFont(font(metrics.body + 1, strong=True))
        self.tag.font.setLetterSpacing(self.tag.font.SpacingType.AbsoluteSpacing, 0.4)
        self._tree_cards: dict[CardContent, TreeCardLines] = {}

    def body_font(self, content: CardContent) -> MeasuredFont:
        result = (
            content.tree_parts and content.tree_parts.role is Role.OUTCOME and content.form is CardForm.QUOTED
        )
        return self._result if result else super().body_font(content)

    def card_size(self, content: CardContent) -> Size:
        return self.tree_card_lines(content).size if content.tree_parts else super().card_size(content)

    def body_lines(self, content: CardContent) -> list[str]:
        return self.tree_card_lines(content).body if content.tree_parts else self.card_lines(content).body

    def tree_card_lines(self, content: CardContent) -> TreeCardLines:
        if not (card := self._tree_cards.get(content)):
            if len(self._tree_cards) > _MOST_KEPT:
                self._tree_cards.clear()
            self._tree_cards[content] = card = self._break_tree_card(content)
        return card

    def _break_tree_card(self, content: CardContent) -> TreeCardLines:
        assert content.tree_parts is not None
        text_font, small = self.body_font(content), self.small
        cite = self.cite.shortened(content.cite, min(_WIDEST_CITE, content.width / 5))
        left = PADDING + _LABEL_WIDTH
        width = max(40, content.width - left - max(_CITE_WIDTH, self.cite[cite]) - 2 * PADDING)
        body = text_font.wrap(content.body, width, content.tree_parts.most_lines)
        following, chips = list(content.tree_parts.chips), []
        # Beside the label, folding is always in one place and never costs a line.
        if (
            Chip(ChipAction.FOLD) in following
            and self.tag[content.tree_parts.label.upper()] < _LABEL_WIDTH - _FOLD_WIDTH - 8
        ):
            following.remove(Chip(ChipAction.FOLD))
            chips.append(
                (Chip(ChipAction.FOLD), Rect(left - _FOLD_WIDTH - 6, TOP + 1, _FOLD_WIDTH, _CHIP_HEIGHT - 2))
            )
        widths = [
            small[c.words] + 14 + (ARROW if c.action in (ChipAction.FOLD, ChipAction.UNFOLD) else 0)
            for c in following
        ]
        if widths and body[-1].endswith(CUT_MARK):
            # Words that are cut short anyway make room for the chips.
            room = max(width / 3, width - sum(widths) - 5 * len(widths) - 4)
            body = [*body[:-1], *text_font.wrap(body[-1], room, 1)]
        x, y = left + text_font.width(body[-1]) + 8, TOP + (len(body) - 1) * text_font.line_height
        for chip, needed in zip(following, widths, strict=True):
            # Below the first line, the pin-cite's column is free.
            if x + needed > (content.width - PADDING if y > TOP else left + width + 6):
                x, y = left, y + text_font.line_height
            chips.append(
                (chip, Rect(x, y + (text_font.line_height - _CHIP_HEIGHT) / 2, needed, _CHIP_HEIGHT))
            )
            x += needed + 5
        words = Rect(left, TOP, width, y + text_font.line_height - TOP)
        notes, verdict_text = (
            self.label.wrap(text, width, 3) if text else [] for text in (content.footer, content.verdict_text)
        )
        marks = [small.shortened(mark, _LABEL_WIDTH - 4) for mark in content.heading.splitlines()]
        height = max(
            words.bottom + (len(notes) + len(verdict_text)) * self.label.line_height,
            TOP + 16 + len(marks) * (small.line_height - 1),
        )
        return TreeCardLines(
            marks, body, words, cite, chips, notes, verdict_text, Size(content.width, height + TOP)
        )
