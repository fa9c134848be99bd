"""Help → Manual: the pages of docs/, without those for developers in docs/development/."""

import re
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QImage, QTextDocument
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from argdesk.bundled import MANUAL
from argdesk.ui.widgets import list_widget, row

_CHAPTERS = (
    "guide",
    "importing",
    "suggestions",
    "case-note",
    "exporting",
    "sharing",
    "reasoning",
    "what-stands",
    "library",
    "command-line",
    "installing",
)
_STYLE = """h2, h3 { margin-top: 20px; }
table { border-collapse: collapse; margin: 8px 0; } th, td { border: 1px solid #8c94a6; padding: 4px 8px; }"""


def _as_html(markdown: str) -> str:
    """The page as HTML. Each heading gets the anchor that GitHub gives it, so links work in both places."""
    from markdown_it import MarkdownIt

    parser = MarkdownIt().enable("table")
    tokens = parser.parse(markdown)
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            token.attrSet("id", re.sub(r"[^\w -]", "", following.content.lower()).replace(" ", "-"))
    return str(parser.renderer.render(tokens, parser.options, {}))


class _PageBrowser(QTextBrowser):
    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        """Only what ships with the app is loaded, with pictures shrunk to the page."""
        path = MANUAL / QUrl(name).path()
        if kind != QTextDocument.ResourceType.ImageResource.value or not path.is_file():
            return None
        image, ratio = QImage(str(path)), self.devicePixelRatio()
        width = min(image.width(), self.viewport().width() - 70)
        image = image.scaledToWidth(round(width * ratio), Qt.TransformationMode.SmoothTransformation)
        image.setDevicePixelRatio(ratio)
        return image


class ManualDialog(QDialog):
    """The list of chapters beside the chosen one."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("argdesk manual")
        self.resize(1080, 660)
        self._paths = [MANUAL / f"{name}.md" for name in _CHAPTERS]
        self.contents = list_widget("Pages")
        self.page = _PageBrowser(openLinks=False)
        self.contents.setFixedWidth(230)
        self.contents.addItems(
            [path.read_text(encoding="utf-8").split("\n")[0].lstrip("# ") for path in self._paths]
        )
        self.page.setFrameShape(QTextBrowser.Shape.NoFrame)
        self.page.setAccessibleName("Manual")
        self.page.document().setDocumentMargin(24)
        self.page.document().setDefaultStyleSheet(_STYLE)
        self.page.anchorClicked.connect(self._follow)
        self.contents.currentRowChanged.connect(self._show)
        self.setLayout(row(self.contents, self.page, margin=8))
        self.show()  # pictures are sized to the page
        self.contents.setCurrentRow(0)

    def _show(self, index: int) -> None:
        self.page.setHtml(_as_html(self._paths[index].read_text(encoding="utf-8")))

    def _follow(self, url: QUrl) -> None:
        if (path := MANUAL / url.path()) in self._paths:
            self.contents.setCurrentRow(self._paths.index(path))
        self.page.scrollToAnchor(url.fragment())
