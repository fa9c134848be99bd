"""A case being edited: its history, the selection and the part on show."""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from PySide6.QtCore import QObject, Signal

from argdesk.domain.argument import Anchor, LinkRef, Ref, Statement
from argdesk.domain.case import Case
from argdesk.domain.scope import in_force
from argdesk.workspace.agenda import Item, agenda
from argdesk.workspace.history import History, Moment, Pick, Step
from argdesk.workspace.lens import Lens


class Pane(Enum):
    CONTENTS = auto()
    READER = auto()
    CANVAS = auto()
    DETAILS = auto()


class Editor(QObject):
    """Every view draws from here and every edit goes through here, so views never talk to each other.

    Only its own methods emit its signals.
    """

    loaded = Signal()
    changed = Signal()
    """The case or the lens."""
    refocused = Signal()
    """The lens turned to another issue or conclusion."""
    selected = Signal()
    sought = Signal(object)
    """Views bring the selection into sight, but for the pane given, where it was made."""
    said = Signal(str)

    live: Case
    """What is in force."""
    marked: Case
    """What the reader highlights."""
    shown: Case
    """What the canvas draws."""
    agenda: list[Item]

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.load(Case())

    def load(self, case: Case) -> None:
        self.history, self.lens = History(), Lens()
        self.selection: tuple[Pick, ...] = ()
        self.caret: Anchor | None = None
        self.steady: str | None = None
        self.source = 0
        """The document that the reader shows."""
        self._show(case)
        self.loaded.emit()

    def edit(
        self,
        label: str,
        case: Case,
        *,
        select: Iterable[Pick] | None = None,
        gesture: Hashable = None,
        touched: Iterable[str] = (),
        steady: str | None = None,
    ) -> None:
        """One undo step. `touched` statements stay on show; the `steady` card keeps its place on screen."""
        selection = self.selection if select is None else tuple(select)
        if case is not self.case and case != self.case:
            self.history.record(
                Step(label, Moment(self.case, self.selection), Moment(case, selection)), gesture
            )
        else:
            case = self.case
        self.lens = replace(self.lens, added=self.lens.added.union(touched))
        self.selection, self.steady = selection, steady
        self._show(case)
        self.steady = None

    def begin_with(self, case: Case) -> None:
        """Take the first suggestions as the starting point, which there is no reason to undo."""
        self._show(case)

    def undo(self) -> None:
        self._return_to(self.history.undo())
        self.said.emit(f"Undone: {self.history.undone[-1].label}")

    def redo(self) -> None:
        self._return_to(self.history.redo())
        self.said.emit(f"Redone: {self.history.done[-1].label}")

    def select(self, picks: Iterable[Pick], origin: Pane | None = None) -> None:
        self.selection = tuple(dict.fromkeys(picks))
        self.selected.emit()
        self.sought.emit(origin)

    def reveal(self, origin: Pane | None = None) -> None:
        """Bring the selection into sight in every pane but `origin`."""
        self.sought.emit(origin)

    def say(self, text: str) -> None:
        """In the status bar."""
        self.said.emit(text)

    def redraw(self, *, from_top: bool = False) -> None:
        """After a change in how the case is drawn or weighed."""
        self._show(self.case)
        if from_top:
            self.refocused.emit()
            self.reveal()

    def toggle(self, pick: Pick, origin: Pane) -> None:
        others = [other for other in self.selection if other != pick]
        self.select(others if pick in self.selection else [*others, pick], origin)

    def look(self, **changes: Any) -> None:
        """Change fields of the lens."""
        refocused = bool(changes.keys() & {"issue", "conclusion"})
        self.lens = replace(self.lens, **changes)
        if refocused:
            self.lens, self.selection = replace(self.lens, added=frozenset()), ()
        self._show(self.case)
        if refocused:
            self.refocused.emit()

    @property
    def statements(self) -> list[Statement]:
        """The selected ones."""
        return [
            self.live.statements[p]
            for p in self.selection
            if isinstance(p, str) and p in self.live.statements
        ]

    @property
    def statement(self) -> Statement | None:
        """The selected one, when nothing else is."""
        return next(iter(self.statements), None) if len(self.selection) == 1 else None

    @property
    def inference_ids(self) -> list[str]:
        return [pick for pick in self.selection if isinstance(pick, str) and pick in self.live.inferences]

    @property
    def links(self) -> list[LinkRef]:
        return [pick for pick in self.selection if isinstance(pick, LinkRef)]

    @property
    def passages(self) -> list[Anchor]:
        return [pick for pick in self.selection if isinstance(pick, Anchor)]

    @property
    def premises(self) -> list[str | Anchor]:
        """The selected things that could be premises: statements and passages."""
        return [*(statement.id for statement in self.statements), *self.passages]

    def involved(self) -> list[str]:
        """The statements that the selection is or connects, conclusions first."""
        conclusions, premises = [], [statement.id for statement in self.statements]
        refs: list[Ref] = [*self.inference_ids, *self.links]
        for ref in refs:
            inference = self.live.inferences[ref if isinstance(ref, str) else ref.inference]
            conclusions.append(self.live.conclusion_of(inference).id)
            premises += inference.premises if isinstance(ref, str) else [ref.premise]
        return list(dict.fromkeys(conclusions + premises))

    def _return_to(self, moment: Moment) -> None:
        self.selection = moment.selection
        self._show(moment.case)
        self.sought.emit(None)

    def _show(self, case: Case) -> None:
        self.case, self.live = case, in_force(case)
        lens = self.lens
        self.lens = lens = replace(
            lens,
            issue=next((i for i in case.issues if lens.issue and i.place == lens.issue.place), None),
            conclusion=lens.conclusion if lens.conclusion in self.live.statements else None,
        )
        self.source = self.source if self.source < len(case.documents) else 0
        self.marked = lens.filtered(self.live)
        self.shown = lens.focused(self.marked)
        self.agenda = agenda(case, self.live)
        self.selection = tuple(
            pick
            for pick in self.selection
            if (pick.document < len(case.documents) if isinstance(pick, Anchor) else self.live.holds(pick))
        )
        self.changed.emit()
        self.selected.emit()
