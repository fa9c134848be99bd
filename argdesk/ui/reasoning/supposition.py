"""The line above the canvas that says what the analyst is supposing, and what follows from it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from argdesk.domain.filters import has_suggestions
from argdesk.reasoning.what_if import consequences
from argdesk.ui.inspector.section import paragraph
from argdesk.ui.session import Session
from argdesk.ui.widgets import button, row

_TESTING = "Testing the reasoning: every attack counts alike, whoever makes it."


class Supposition(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.reasoner, self.words = session, session.reasoner, paragraph()
        self.stop = button("", self._stop)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setProperty("role", "notice")
        line = row(self.words, self.stop, spacing=12)
        line.setContentsMargins(18, 8, 10, 8)
        line.setStretch(0, 1)
        self.setLayout(line)
        self.hide()
        session.changed.connect(self._refresh)

    def _stop(self) -> None:
        if self.reasoner.standing.fallen:
            self.reasoner.suppose(frozenset())
        else:
            self.reasoner.toggle_all_attacks()

    def _refresh(self) -> None:
        standing, testing = self.reasoner.standing, self.reasoner.all_attacks
        lines = [_TESTING] * testing + (
            [consequences(standing, self.reasoner.actual)] if standing.fallen else []
        )
        if standing.fallen and not self.reasoner.counts_suggestions and has_suggestions(self.session.shown):
            lines[-1] += " Suggestions that you have not accepted are left out of account."
        self.words.setText("\n".join(lines))
        self.stop.setText("Stop supposing" if standing.fallen else "Back to as decided")
        self.setVisible(bool(lines))
