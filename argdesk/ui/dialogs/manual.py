"""The pages of docs/, read offline."""

from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QImage, QTextDocument
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from argdesk.bundled import MANUAL
from argdesk.ui.widgets import list_widget, row

# Any other page, being for developers, follows these.
_CHAPTERS = (
    "guide",
    "importing",
    "case-note",
    "exporting",
    "formats",
    "reasoning",
    "what-stands",
    "library",
    "accuracy",
    "training",
)
_STYLE = """h2, h3 { margin-top: 20px; }
table { border-collapse: collapse; margin: 8px 0; } th, td { border: 1px solid #8c94a6; padding: 4px 8px; }"""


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
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("argdesk manual")
        self.resize(1080, 660)
        self._paths = sorted(
            MANUAL.glob("*.md"), key=lambda path: ((*_CHAPTERS, path.stem).index(path.stem), path)
        )
        self.contents, self.page = (
            list_widget("Pages"),
            _PageBrowser(openLinks=False),
        )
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
        from markdown_it import MarkdownIt

        self.page.setHtml(MarkdownIt().enable("table").render(self._paths[index].read_text(encoding="utf-8")))

    def _follow(self, url: QUrl) -> None:
        if (path := MANUAL / url.path()) in self._paths:
            self.contents.setCurrentRow(self._paths.index(path))
