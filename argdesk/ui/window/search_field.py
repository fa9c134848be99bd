"""The "Find in case" field. Enter goes to the next match, and Shift+Enter to the one before."""

from bisect import bisect_left
from collections.abc import Mapping
from itertools import islice

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QLineEdit

from argdesk.domain.argument import Anchor
from argdesk.text.spans import occurrences
from argdesk.ui.state.session import SearchMatches, Session
from argdesk.ui.widgets import as_search_field

_MOST_MATCHES = 5000


class SearchField(QLineEdit):
    def __init__(self, session: Session, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.session = session
        as_search_field(self, "Find in case")
        self.setMinimumWidth(70)
        self.setMaximumWidth(220)
        self._typing_timer = QTimer(self, singleShot=True, interval=120)
        self._typing_timer.timeout.connect(self._search)
        self.textChanged.connect(lambda: self._typing_timer.start())
        actions["find"].triggered.connect(self._take_keyboard)
        actions["find-next"].triggered.connect(lambda: self.step(1))

    def step(self, by: int) -> None:
        """Go to the next match for 1, or the previous for -1. A search that is pending runs first."""
        matches, current = self.session.search
        if self._typing_timer.isActive():
            self._search()
        elif current:
            self._go_to(matches, matches.index(current) + by)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.step(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        else:
            super().keyPressEvent(event)

    def _take_keyboard(self) -> None:
        self.setFocus()
        self.selectAll()

    def _search(self) -> None:
        self._typing_timer.stop()
        found = (
            Anchor(index, *span)
            for index, document in enumerate(self.session.case.documents)
            for span in occurrences(document.text, self.text())
        )
        if matches := list(islice(found, _MOST_MATCHES)):
            self._go_to(matches, bisect_left(matches, (self.session.source, self.session.reading_offset)))
        else:
            self.session.show_matches(SearchMatches([]))
            self.session.show_status("No match" if self.text().strip() else "")

    def _go_to(self, matches: list[Anchor], index: int) -> None:
        count = len(matches)
        self.session.show_matches(SearchMatches(matches, matches[index % count]))
        total = f"{count} or more" if count == _MOST_MATCHES else count
        self.session.show_status(f"Match {index % count + 1} of {total}")
