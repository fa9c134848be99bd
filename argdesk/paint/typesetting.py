"""Break the words of cards into lines, and measure them."""

from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtGui import QFont, QFontMetricsF

from argdesk.diagram.drawing import CardContent, CardForm
from argdesk.diagram.geometry import Size
from argdesk.paint.fonts import SANS, font

CUT_MARK = "[…]"
_SHORT_TEXT = 60  # letters; headings and footers nearly always fit on one line
_LONGEST_NUMBER = 12


def _words(text: str) -> list[str]:
    """Split text at spaces, but keep a section sign with its number."""
    words = text.split()
    if "§" not in text:
        return words
    joined: list[str] = []
    for word in words:
        if joined and joined[-1][-1] == "§" and len(word) <= _LONGEST_NUMBER:
            joined[-1] += f" {word}"
        else:
            joined.append(word)
    return joined


class MeasuredFont(dict[str, float]):
    """A font that wraps text. `font[word]` is the word's width, cached because Qt measures slowly."""

    def __init__(self, qt_font: QFont) -> None:
        self.font = qt_font
        self._metrics = QFontMetricsF(qt_font)
        self._short: dict[str, tuple[str, float]] = {}
        self.line_height = round(qt_font.pixelSize() * 1.36)
        self.baseline = (self.line_height + self._metrics.capHeight()) / 2

    def __missing__(self, word: str) -> float:
        self[word] = self._metrics.horizontalAdvance(word)
        return self[word]

    def wrap(self, text: str, width: float, most: int | None = None) -> list[str]:
        """The text as lines no wider than `width`. Past `most` lines, it is cut with `CUT_MARK`."""
        if len(text) <= _SHORT_TEXT:
            if text not in self._short:
                self._short[text] = (line := " ".join(text.split())), self.width(line)
            if self._short[text][1] <= width:
                return [self._short[text][0]]
        words = _words(text[: int(most * width)] if most else text)
        widths = list(map(self.__getitem__, words))
        if max(widths, default=0) > width:
            words = [
                piece
                for word in words
                for piece in (self._pieces(word, width) if self[word] > width else [word])
            ]
            widths = [self[word] for word in words]
        lines: list[str] = []
        space = self[" "]
        first, room = 0, width
        for index, needed in enumerate(widths):
            if needed > room and index > first:
                if len(lines) + 1 == most:
                    return [*lines, self._cut(words[first:index], width - self[CUT_MARK] - space)]
                lines.append(" ".join(words[first:index]))
                first, room = index, width
            room -= needed + space
        return [*lines, " ".join(words[first:])]

    def width(self, line: str) -> float:
        words = line.split(" ")
        return sum(map(self.__getitem__, words)) + self[" "] * (len(words) - 1)

    def shortened(self, text: str, width: float) -> str:
        """The text on one line, cut with an ellipsis if it is wider than `width`."""
        text = " ".join(text.split())
        return text if self[text] <= width else self._pieces(text, width - self["…"])[0].rstrip() + "…"

    def _cut(self, words: list[str], width: float) -> str:
        while len(words) > 1 and sum(self[word] + self[" "] for word in words) > width:
            words.pop()
        return f"{self._pieces(' '.join(words), width)[0]} {CUT_MARK}"

    def _pieces(self, word: str, width: float) -> list[str]:
        pieces, room = [""], width
        for letter in word:
            if self[letter] > room and pieces[-1]:
                pieces.append("")
                room = width
            pieces[-1] += letter
            room -= self[letter]
        return pieces


@dataclass(frozen=True)
class CardMetrics:
    """The sizes of a card and its fonts, in pixels, and its limits in lines."""

    card_width: float = 272
    padding: float = 11
    body: int = 13
    small: int = 11
    most_lines: int | None = 8
    repeat_lines: int | None = 2
    widest_label: float = 112
    family: str = SANS


class CardLines(NamedTuple):
    """A card's text broken into lines, and the size that the card then has."""

    heading: list[str]
    cite: str
    body: list[str]
    footer: list[str]
    size: Size
    role: list[str]
    verdict_text: list[str]


class Typesetter:
    """Breaks cards and labels into lines. Layouts measure with it, and painters draw the same lines."""

    def __init__(self, metrics: CardMetrics) -> None:
        self.metrics = metrics
        self.small = MeasuredFont(font(metrics.small, family=metrics.family))
        self.label = MeasuredFont(font(metrics.small, family=metrics.family, strong=True))
        self._plain = MeasuredFont(font(metrics.body, family=metrics.family))
        self._strong = MeasuredFont(font(metrics.body, family=metrics.family, strong=True))
        self._italic = MeasuredFont(font(metrics.body, family=metrics.family, italic=True))
        self._cards: dict[CardContent, CardLines] = {}
        self._bodies: dict[tuple[str, float, int, int | None], list[str]] = {}

    def body_font(self, content: CardContent) -> MeasuredFont:
        if content.form in (CardForm.UNSTATED, CardForm.MISSING):
            return self._italic
        return self._strong if content.conclusion else self._plain

    def card_lines(self, content: CardContent) -> CardLines:
        if card := self._cards.get(content):
            return card
        metrics, body_font = self.metrics, self.body_font(content)
        card_width = content.width or metrics.card_width
        width = card_width - 2 * metrics.padding
        cite = self.small.shortened(content.cite, width * 0.6)
        heading = self.label.wrap(content.heading, width - self.small[cite] - 8, 3)
        most = metrics.repeat_lines if content.form is CardForm.REPEAT else metrics.most_lines
        # A card is set again for each figure reference that a page break might add.
        if not (body := self._bodies.get(key := (content.body, width, id(body_font), most))):
            body = self._bodies[key] = body_font.wrap(content.body, width, most)
        footer = self.label.wrap(content.footer, width) if content.footer else []
        role = self.label.wrap(content.role, width) if content.role else []
        verdict_text = self.label.wrap(content.verdict_text, width, 3) if content.verdict_text else []
        height: float = sum(map(len, (role, heading, footer, verdict_text))) * self.label.line_height
        height += len(body) * body_font.line_height + 1.6 * metrics.padding
        height += (8 if footer or verdict_text else 3) + (2 if role else 0)
        self._cards[content] = card = CardLines(
            heading, cite, body, footer, Size(card_width, round(height)), role, verdict_text
        )
        return card

    def card_size(self, content: CardContent) -> Size:
        return self.card_lines(content).size

    def label_lines(self, label: str) -> list[str]:
        return self.label.wrap(label, self.metrics.widest_label, 3)

    def junction_size(self, label: str) -> Size:
        if not label:
            return Size(16, 16)
        lines = self.label_lines(label)
        return Size(max(self.label[line] for line in lines) + 16, len(lines) * self.label.line_height + 6)
