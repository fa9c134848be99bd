"""The dialog of keyboard shortcuts, which it reads off the menus so that it cannot go out of date."""

from html import escape

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QMenu, QMenuBar, QTextBrowser, QWidget

from argdesk.ui.widgets import CONTROL_KEY, column

_GESTURES = {
    "In the text": {
        "Select a sentence": "Click, or ↑ ↓",
        "Add a sentence": f"{CONTROL_KEY}+click, or Shift+↑ ↓",
        "Select words": "Drag, or Shift+← →",
        "Select words in a selected statement": "Double-click and drag",
    },
    "On the map": {
        "Support a statement": "Drag onto it",
        "Attack or undercut": "Shift+drag",
        "Serve two conclusions": f"{CONTROL_KEY}+drag",
        "Join linked premises": "Drag onto their dot",
        "Replace a card’s sentence": "Drag onto its right end",
        "Reorder": "Drag between cards",
        "Go from card to card": "↑ ↓",
        "Unfold and fold": "→ ←",
        "Move a card, side by side": f"{CONTROL_KEY}+arrows",
        "Pan": "Space+drag",
        "Zoom": f"{CONTROL_KEY}+wheel",
    },
    "While writing": {
        "Next statement": "Enter",
        "A reason for it": "Tab",
        "An objection": "Shift+Enter",
        "One level out": "Shift+Tab",
        "Done": "Esc",
    },
}


class ShortcutSheet(QDialog):
    def __init__(self, parent: QWidget, menu_bar: QMenuBar) -> None:
        super().__init__(parent)
        self.setWindowTitle("Keyboard shortcuts")
        self.resize(1040, 680)
        groups = {
            menu.title().replace("&", ""): {
                action.iconText(): action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
                for action in menu.actions()
                if not action.shortcut().isEmpty()
            }
            # Not through QAction.menu(), after which PySide 6.9 takes the menu to be deleted.
            for menu in menu_bar.findChildren(QMenu)
            if menu.menuAction() in menu_bar.actions()
        } | _GESTURES
        tables = [_table(title, keys) for title, keys in groups.items() if keys]
        cells = "".join(f"<td width='33%'>{''.join(tables[start::3])}</td>" for start in range(3))
        self.sheet = QTextBrowser()
        self.sheet.setFrameShape(QTextBrowser.Shape.NoFrame)
        self.sheet.setAccessibleName("Keyboard shortcuts")
        self.sheet.setHtml(f"<table width='100%' cellspacing='10'><tr>{cells}</tr></table>")
        self.setLayout(column(self.sheet, margin=6))


def _table(title: str, keys: dict[str, str]) -> str:
    rows = "".join(
        f"<tr><td>{escape(what)}</td><td align='right'><b>{escape(key)}</b></td></tr>"
        for what, key in keys.items()
    )
    return f"<h3>{escape(title)}</h3><table width='100%' cellpadding='2'>{rows}</table><br>"
