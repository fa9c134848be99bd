"""The bundled typefaces."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase

from argdesk.bundled import RESOURCES

SANS = "Inter"
SERIF = "Noto Serif"
PRINT_SANS = "Liberation Sans"
"""It has Arial's widths, so lines fit their cards in programs that draw an SVG with their own fonts."""


@cache
def _register(family: str) -> None:
    for path in sorted((RESOURCES / "fonts").glob(f"{family.replace(' ', '')}-*.?tf")):
        QFontDatabase.addApplicationFont(str(path))


def font(pixels: int, *, family: str = SANS, strong: bool = False, italic: bool = False) -> QFont:
    """Sized in pixels and unhinted, so that a line is equally long at any zoom and on any device."""
    _register(family)
    chosen = QFont(family)
    chosen.setPixelSize(pixels)
    chosen.setItalic(italic)
    if strong:
        chosen.setWeight(QFont.Weight.DemiBold if family == SANS else QFont.Weight.Bold)
    chosen.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # Ligatures and alternate glyphs come out of a PDF as other characters.
    for feature in ("calt", "liga"):
        chosen.setFeature(QFont.Tag(feature), 0)
    return chosen
