"""The page that a window shows until it has a case: ways to begin, and the recent files."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel, QWidget

from argdesk.ui.state.preferences import recent_files
from argdesk.ui.theme import app_icon
from argdesk.ui.widgets import as_tooltip, button, column, escape_ampersands, label, panel, row


class WelcomePage(QWidget):
    def __init__(self, actions: Mapping[str, QAction], open_file: Callable[[Path], object]) -> None:
        super().__init__()
        logo = QLabel()
        logo.setPixmap(app_icon().pixmap(52))
        self.open = button("Open a judgment…", actions["open"].trigger, "primary")
        self.paste = button("Paste text", actions["paste-text"].trigger)
        self.blank = button("New blank map", actions["new-map"].trigger)
        self.example = button("Try a fictional example", actions["example"].trigger)
        page = column(
            row(logo, label("argdesk", "display"), None, spacing=14),
            8,
            label(
                "Open a judgment to see what was decided and why, or write an argument of your own.",
                wrap=True,
            ),
            label("Everything stays on this computer.", "muted"),
            16,
            row(self.open, self.paste, self.blank, self.example, spacing=8),
            2,
            label("Or drop a Word, PDF or text file, or a saved map, on this window.", "muted"),
        )
        if paths := recent_files()[:5]:
            page.addLayout(column(22, label("RECENT", "caption")))
        for path in paths:
            line = button(escape_ampersands(path.name), partial(open_file, path), "quiet")
            line.setToolTip(as_tooltip(str(path)))
            page.addWidget(line)
        card = panel(page)
        card.setFixedWidth(600)
        self.setLayout(column(None, row(None, card, None), 60, None))
