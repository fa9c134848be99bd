"""The bundled typefaces."""

from functools import cache

from PySide6.QtCore import QLoggingCategory
from PySide6.QtGui import QFont, QFontDatabase, QFontMetrics

from argdesk.bundled import RESOURCES

SANS = "Inter"
SERIF = "Noto Serif"
PRINT_SANS = "Liberation Sans"
"""It has Arial's widths, so lines fit their cards in programs that draw an SVG with their own fonts."""


@cache
def _register(family: str) -> None:
    # Qt would log a line for every installed font that lacks a script. `missing_letters` says it once.
    QLoggingCategory.setFilterRules("qt.text.font.db=false")
    for path in sorted((RESOURCES / "fonts").glob(f"{family.replace(' ', '')}-*.?tf")):
        QFontDatabase.addApplicationFont(str(path))


def font(pixels: int, *, family: str = SANS, strong: bool = False, italic: bool = False) -> QFont:
    """A bundled font, sized in pixels and unhinted so that lines are equally long at any zoom."""
    _register(family)
    qt_font = QFont(family)
    qt_font.setPixelSize(pixels)
    qt_font.setItalic(italic)
    if strong:
        qt_font.setWeight(QFont.Weight.DemiBold if family == SANS else QFont.Weight.Bold)
    qt_font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # Ligatures and alternate glyphs come out of a PDF as other characters.
    for feature in ("calt", "liga"):
        qt_font.setFeature(QFont.Tag(feature), 0)
    return qt_font


def missing_letters(text: str) -> str:
    """The letters of the text that no bundled or installed font can draw, each once."""
    metrics = QFontMetrics(font(12, family=PRINT_SANS))
    unusual = (letter for letter in dict.fromkeys(text) if letter.isalpha() and not letter.isascii())
    return "".join(letter for letter in unusual if not metrics.inFontUcs4(ord(letter)))
