"""What an entry in the table of actions is."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtGui import QKeySequence

from argdesk.ui.desk import Desk

if TYPE_CHECKING:
    from argdesk.ui.window import Window

Rule = Callable[["Window"], object]
Key = QKeySequence.StandardKey


def on_desk(function: Callable[[Desk], object]) -> Rule:
    return lambda w: function(w.desk)


def always(_: "Window") -> bool:
    return True


def has_case(w: "Window") -> bool:
    return w.has_case


class Action(NamedTuple):
    id: str
    title: str
    run: Rule
    keys: Sequence[str | Key] = ()
    enabled: Rule = has_case
    checked: Rule | None = None
