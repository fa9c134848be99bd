"""The application's light and dark themes, its icon, and the line that marks the active pane."""

from string import Template

from PySide6.QtCore import QSettings, Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPalette
from PySide6.QtWidgets import QAbstractScrollArea, QApplication

from argdesk.bundled import RESOURCES
from argdesk.paint.fonts import font
from argdesk.paint.palette import DARK, LIGHT, Palette, blend


def chosen() -> str:
    """The theme that the user chose: `system`, `light` or `dark`."""
    return str(QSettings().value("theme", "system"))


def choose(name: str) -> None:
    """Remember the theme of this name, and apply it."""
    QSettings().setValue("theme", name)
    apply()


def colours() -> Palette:
    """The palette in force. Widgets that paint themselves ask for it at each paint."""
    return DARK if QGuiApplication.palette().base().color() == QColor(DARK.paper) else LIGHT


def apply(*, style_sheet: bool = True) -> None:
    """Give the application the chosen theme's font, colours and, unless told not to, style sheet."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    system_is_dark = app.styleHints().colorScheme() is Qt.ColorScheme.Dark
    palette = DARK if chosen() == "dark" or (chosen() == "system" and system_is_dark) else LIGHT
    shades = {
        "wash": blend(palette.accent, palette.paper, 0.13),
        "strong_wash": blend(palette.accent, palette.paper, 0.22),
        "faint": blend(palette.muted, palette.paper, 0.55),
        "handle": blend(palette.outline, palette.paper, 0.6),
    }
    if not app.styleSheet():
        app.setStyle("Fusion")
    app.setFont(font(13))
    app.setPalette(_qt_palette(palette, shades["faint"]))
    if style_sheet:
        sheet = Template((RESOURCES / "window.qss").read_text(encoding="utf-8"))
        app.setStyleSheet(sheet.substitute(vars(palette), icons=(RESOURCES / "icons").as_posix(), **shades))


def _qt_palette(palette: Palette, faint: str) -> QPalette:
    role = QPalette.ColorRole
    result = QPalette(QColor(palette.paper), QColor(palette.paper))
    inks = (role.WindowText, role.Text, role.ButtonText)
    for roles, colour in (
        ((role.Window, role.Base, role.Button), palette.paper),
        ((role.AlternateBase,), palette.background),
        (inks, palette.ink),
        ((role.PlaceholderText,), palette.muted),
        ((role.Highlight, role.Accent, role.Link), palette.accent),
        ((role.HighlightedText,), palette.on_accent),
    ):
        for one in roles:
            result.setColor(one, QColor(colour))
    for one in inks:
        result.setColor(QPalette.ColorGroup.Disabled, one, QColor(faint))
    return result


def paint_focus_line(painter: QPainter, pane: QAbstractScrollArea) -> None:
    """Draw a line along the top of the pane, if it has the keyboard."""
    if pane.hasFocus():
        palette = colours()
        painter.fillRect(0, 0, pane.viewport().width(), 2, QColor(blend(palette.accent, palette.paper, 0.55)))


def app_icon() -> QIcon:
    return QIcon(str(RESOURCES / "icons" / "argdesk.svg"))
