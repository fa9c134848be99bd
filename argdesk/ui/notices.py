"""Lines above the session that inform and block nothing."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from argdesk.ui.widgets import button, column, label, panel, row


class Notices(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.texts: dict[str, str] = {}
        self._rows: dict[str, QWidget] = {}
        self._column = column(spacing=0)
        self.setLayout(self._column)

    def post(self, topic: str, text: str, offer: tuple[str, Callable[[], object]] | None = None) -> None:
        """One notice a topic. A dismissed one is not shown again, and an empty text withdraws it."""
        if text == self.texts.get(topic, ""):
            return
        self.dismiss(topic)
        self.texts[topic] = text
        if text:
            line = row(label(text, wrap=True))
            line.setContentsMargins(14, 4, 8, 4)
            line.setStretch(0, 1)
            if offer:
                line.addWidget(button(*offer))
            line.addWidget(button("Dismiss", lambda: self.dismiss(topic), "quiet"))
            self._rows[topic] = panel(line, "notice")
            self._column.addWidget(self._rows[topic])

    def dismiss(self, topic: str) -> None:
        if line := self._rows.pop(topic, None):
            line.hide()
            line.deleteLater()
