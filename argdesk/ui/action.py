"""What an entry in the table of actions is."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtGui import QKeySequence

from argdesk.ui.state.session import Session

Rule = Callable[[Session], object]
Key = QKeySequence.StandardKey


def always(_: Session) -> bool:
    return True


def has_case(session: Session) -> bool:
    return session.has_case


class Action(NamedTuple):
    id: str
    title: str
    run: Rule | None
    """None for what only moves a view or the keyboard: that view listens to the action itself."""
    keys: Sequence[str | Key] = ()
    enabled: Rule = has_case
    checked: Rule | None = None
    on_map: bool = False
    """Its keys work only while the map has the keyboard."""
