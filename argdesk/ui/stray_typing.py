"""Keep words that are typed where there is no field from running as one-letter shortcuts."""

import time
from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent

from argdesk.ui.session import Session

_WITHIN_A_WORD, _PAUSE = 0.45, 1.2  # seconds
_COMMAND = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)


def is_typed(event: QKeyEvent) -> bool:
    """Whether a field would take the key: a character, Enter or Backspace."""
    return bool(event.text()) and event.key() != Qt.Key.Key_Escape and not event.modifiers() & _COMMAND


class StrayTyping:
    """A letter that is no shortcut, or a space right after letters, shows that somebody is typing words.

    What the letters just before it did is undone, and keys do nothing until there is a pause.
    """

    def __init__(self, session: Session, actions: Iterable[QAction]) -> None:
        self.session = session
        self._keys = {key.toString() for action in actions for key in action.shortcuts()}
        self._last = self._quiet_until = 0.0
        self._letters = self._steps = 0

    def swallows(self, event: QKeyEvent) -> bool:
        """Ask once for each key, before it is tried as a shortcut."""
        now, text = time.monotonic(), event.text()
        if not is_typed(event):
            self._quiet_until = self._letters = 0
            return False
        if now >= self._quiet_until:
            if not self._letters or now - self._last > _WITHIN_A_WORD:
                self._letters, self._steps = 0, len(self.session.history.done)
            name = "Shift+" * bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier) + text.upper()
            typing = name not in self._keys if text.isalpha() else text == " " and self._letters > 0
            self._letters, self._last = (self._letters + 1) * text.isalpha(), now
            if not typing:
                return False
            while len(self.session.history.done) > self._steps:
                self.session.undo()
            self.session.say("To write, double-click a card or the map, or press Tab for a new reason")
        self._quiet_until = now + _PAUSE
        return True
