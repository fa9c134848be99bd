"""The bundled typefaces."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase

from argdesk.bundled import RESOURCES

SANS = "Inter"
SERIF = "Noto Serif"


@cache
def _register() -> None:
    for path in sorted((RESOURCES / "fonts").glob("*.?tf")):
        QFontDatabase.addApplicationFont(str(path))


def font(pixels: int, *, family: str = SANS, strong: bool = False, italic: bool = False) -> QFont:
    """Sized in pixels and unhinted, so that a line is equally long at any zoom and on any device."""
    _register()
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
