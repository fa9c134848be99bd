"""What a window shows until it has a case."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction, QIcon
from PySide6.QtWidgets import QLabel, QWidget

from argdesk.bundled import RESOURCES
from argdesk.ui import recent
from argdesk.ui.widgets import as_caption, as_tooltip, button, column, label, panel, row


def icon() -> QIcon:
    return QIcon(str(RESOURCES / "icons" / "argdesk.svg"))


class Welcome(QWidget):
    def __init__(self, actions: Mapping[str, QAction], open_file: Callable[[Path], object]) -> None:
        super().__init__()
        logo = QLabel()
        logo.setPixmap(icon().pixmap(52))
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
        if paths := recent.files()[:5]:
            page.addLayout(column(22, label("RECENT", "caption")))
        for path in paths:
            line = button(as_caption(path.name), partial(open_file, path), "quiet")
            line.setToolTip(as_tooltip(str(path)))
            page.addWidget(line)
        card = panel(page)
        card.setFixedWidth(600)
        self.setLayout(column(None, row(None, card, None), 60, None))
