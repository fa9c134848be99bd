"""A pane of headings, text and links. Whatever it is given stays text."""

from collections.abc import Callable, Iterable
from html import escape

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QTextBrowser, QWidget

from argdesk.paint.fonts import SERIF
from argdesk.ui import theme

Link = tuple[str, Callable[[], object]]
_STYLE = """
p {{ margin: 0 0 6px 0; }}
a {{ color: {0.accent}; text-decoration: none; }}
.title {{ font-size: 15px; font-weight: 600; margin-bottom: 3px; }}
.caption {{ color: {0.muted}; font-size: 11px; font-weight: 600; margin: 16px 0 5px 0; }}
.muted {{ color: {0.muted}; }}
.tight {{ margin-bottom: 1px; }}
.quotation {{ font-family: '{1}'; font-size: 14px; line-height: 112%; margin: 3px 0 8px 0; }}
"""


class DetailPane(QTextBrowser):
    """Call `begin`, then `write` and `caption` for each paragraph, and `finish` to show them."""

    def __init__(self, name: str) -> None:
        super().__init__(openLinks=False)
        self.setFrameShape(self.Shape.NoFrame)
        self.setAccessibleName(name)
        self.document().setDocumentMargin(18)
        self._lines: list[str] = []
        self._links: list[Callable[[], object]] = []
        self.anchorClicked.connect(self._follow)

    def begin(self, title: str = "", facts: Iterable[object] = ()) -> None:
        self._lines, self._links = [], []
        self.write(title, role="title")
        self.write("  ·  ".join(map(str, filter(None, facts))), role="muted")

    def write(self, *parts: str | Link, role: str = "", separator: str = "") -> None:
        """Add a paragraph of texts and links, in the style class `role`. An empty one is skipped."""
        if words := escape(separator).join(filter(None, map(self._marked_up, parts))):
            self._lines.append(f'<p class="{role}">{words}</p>')

    def caption(self, text: str) -> None:
        self.write(text.upper(), role="caption")

    def finish(self) -> None:
        self.document().setDefaultStyleSheet(_STYLE.format(theme.colours(), SERIF))
        self.setHtml("".join(self._lines))

    def say(self, text: str) -> None:
        """Show only this message."""
        self.begin(facts=[text])
        self.finish()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.PaletteChange and hasattr(self, "_lines"):
            self.finish()
        super().changeEvent(event)

    def _marked_up(self, part: str | Link) -> str:
        if isinstance(part, str):
            return escape(part)
        self._links.append(part[1])
        return f'<a href="{len(self._links) - 1}">{escape(part[0])}</a>'

    def _follow(self, link: QUrl) -> None:
        self._links[int(link.toString())]()


def paint_placeholder(widget: QWidget, text: str) -> None:
    """Paint a message in the middle of an empty list or chart."""
    with QPainter(widget) as painter:
        painter.setPen(QColor(theme.colours().muted))
        side = max(24, (widget.width() - 440) // 2)
        room = widget.rect().adjusted(side, 0, -side, -widget.height() // 5)
        painter.drawText(room, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)
