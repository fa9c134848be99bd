"""The line above the canvas that says what the analyst is supposing, and what follows from it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from argdesk.reasoning.acceptability import Standing, Verdict
from argdesk.reasoning.wording import cite_and_opening, listed
from argdesk.ui.inspector.section import paragraph
from argdesk.ui.session import Session
from argdesk.ui.widgets import button, row

_OUTCOMES = {
    Verdict.DEFEATED: "Would fall",
    Verdict.UNDECIDED: "Would be undecided",
    Verdict.STANDS: "Would stand",
}


def consequences(supposed: Standing, actual: Standing) -> str:
    case = supposed.case
    name = partial(cite_and_opening, case)
    statements = [key for key in case.reading_order if key in supposed.fallen]
    opening = (
        f"What if {listed(map(name, statements))} fell?" if statements else "Taking one side of a dispute."
    )
    # Conclusions matter most, and they come last.
    changed = supposed.changes_from(actual)[::-1]
    groups = {
        words: [k for k in changed if supposed.verdicts[k] is verdict] for verdict, words in _OUTCOMES.items()
    }
    lines = [
        f"{words} ({len(keys)}): {listed(map(name, keys), most=2)}." for words, keys in groups.items() if keys
    ]
    return "\n".join([opening, *(lines or ["Nothing else would change."])])


class Supposition(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.reasoner, self.words = session.reasoner, paragraph()
        self.stop = button("Stop supposing", lambda: self.reasoner.suppose(frozenset()))
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setProperty("role", "notice")
        line = row(self.words, self.stop, spacing=12)
        line.setContentsMargins(18, 8, 10, 8)
        line.setStretch(0, 1)
        self.setLayout(line)
        self.hide()
        session.changed.connect(self._refresh)

    def _refresh(self) -> None:
        standing = self.reasoner.standing
        self.words.setText(consequences(standing, self.reasoner.actual) if standing.fallen else "")
        self.setVisible(bool(standing.fallen))
