"""Keep words that are typed outside any field from running as one-letter shortcuts."""

import time
from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent

from argdesk.ui.state.session import Session
from argdesk.ui.widgets import is_text_key

_WITHIN_A_WORD, _PAUSE = 0.45, 1.2  # seconds


class TypingGuard:
    """Notices typing, undoes what its first letters did, and blocks keys until there is a pause.

    The sign of typing is a letter that is no shortcut, or a space right after letters.
    """

    def __init__(self, session: Session, actions: Iterable[QAction]) -> None:
        self.session = session
        self._keys = {key.toString() for action in actions for key in action.shortcuts()}
        self._last = self._blocked_until = 0.0
        self._letters = self._undo_steps = 0

    def blocks(self, event: QKeyEvent) -> bool:
        """Whether to ignore this key. Call it once for each key, before it is tried as a shortcut."""
        now, text = time.monotonic(), event.text()
        if not is_text_key(event):
            self._blocked_until = self._letters = 0
            return False
        if now >= self._blocked_until:
            if not self._letters or now - self._last > _WITHIN_A_WORD:
                self._letters, self._undo_steps = 0, len(self.session.history.done)
            shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            name = f"Shift+{text.upper()}" if shifted else text.upper()
            typing = name not in self._keys if text.isalpha() else text == " " and self._letters > 0
            self._letters, self._last = self._letters + 1 if text.isalpha() else 0, now
            if not typing:
                return False
            while len(self.session.history.done) > self._undo_steps:
                self.session.undo()
            self.session.show_status(
                "To write, double-click a card or the map, or press Tab for a new reason"
            )
        self._blocked_until = now + _PAUSE
        return True
