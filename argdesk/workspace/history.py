"""Undo and redo without limit: cases are immutable, so a step just keeps the earlier one."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from argdesk.domain.argument import Anchor, Ref
from argdesk.domain.case import Case

Selected = Ref | Anchor
"""Something selected: part of the map, or a passage that is not yet a statement."""


class Snapshot(NamedTuple):
    case: Case
    selection: tuple[Selected, ...]


class Step(NamedTuple):
    label: str
    before: Snapshot
    after: Snapshot


class History:
    def __init__(self) -> None:
        self.done: list[Step] = []
        self.undone: list[Step] = []
        self._gesture: Hashable = None

    def record(self, step: Step, gesture: Hashable = None) -> None:
        """Steps that follow each other with the same `gesture`, such as typing in one field, undo as one."""
        if gesture is not None and gesture == self._gesture:
            step = step._replace(before=self.done.pop().before)
        self.done.append(step)
        self.undone.clear()
        self._gesture = gesture

    def amend(self, change: Callable[[Case], Case]) -> None:
        """Apply a change to the case in every step, so that no undo takes it back."""
        for steps in (self.done, self.undone):
            steps[:] = [
                Step(label, *(Snapshot(change(case), selection) for case, selection in moments))
                for label, *moments in steps
            ]

    def undo(self) -> Snapshot:
        self._gesture = None
        self.undone.append(self.done.pop())
        return self.undone[-1].before

    def redo(self) -> Snapshot:
        self.done.append(self.undone.pop())
        return self.done[-1].after
