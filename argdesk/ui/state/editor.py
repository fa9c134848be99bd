"""A case being edited: its history, the selection and the part on show."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from PySide6.QtCore import QObject, Signal

from argdesk.diagram.visible_rows import VisibleRows
from argdesk.domain.argument import Anchor, LinkRef, Ref, Statement
from argdesk.domain.case import Case
from argdesk.workspace.history import History, Selected, Snapshot, Step
from argdesk.workspace.map_filter import MapFilter
from argdesk.workspace.statement_draft import StatementDraft
from argdesk.workspace.visible_map import VisibleMap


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
    map_focus_changed = Signal()
    """The lens turned to another issue or conclusion."""
    selection_changed = Signal()
    reveal_requested = Signal(object)
    """Views bring the selection into sight, but for the pane given, where it was made."""
    status_message = Signal(str)

    draft_toggled = Signal()
    """A draft was begun or ended."""

    view: VisibleMap

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.view = VisibleMap(Case(), MapFilter())
        self.load(Case())

    @property
    def case(self) -> Case:
        return self.view.case

    @property
    def live(self) -> Case:
        return self.view.live

    @property
    def marked(self) -> Case:
        return self.view.marked

    @property
    def shown(self) -> Case:
        return self.view.shown

    @property
    def rows(self) -> VisibleRows:
        return self.view.rows

    def load(self, case: Case, map_filter: MapFilter | None = None) -> None:
        self.history, self.map_filter = History(), map_filter or MapFilter()
        self.draft: StatementDraft | None = None
        self.selection: tuple[Selected, ...] = ()
        self.caret: Anchor | None = None
        self.keep_still: str | None = None
        self.source = 0
        """The document that the reader shows."""
        self._rebuild_view(case)
        self.loaded.emit()

    def edit(
        self,
        label: str,
        case: Case,
        *,
        select: Iterable[Selected] | None = None,
        gesture: Hashable = None,
        keep_shown: Iterable[str] = (),
        keep_still: str | None = None,
        prepared: VisibleMap | None = None,
    ) -> None:
        """One undo step. `touched` statements stay on show; the `steady` card keeps its place on screen.

        A worker may have `prepared` a view of the case.
        """
        selection = self.selection if select is None else tuple(select)
        if case is not self.case and case != self.case:
            self.history.record(
                Step(label, Snapshot(self.case, self.selection), Snapshot(case, selection)), gesture
            )
        else:
            case = self.case
        keep_shown = list(keep_shown)
        self.map_filter = replace(self.map_filter, added=self.map_filter.added.union(keep_shown))
        self.selection, self.keep_still = selection, keep_still
        self.view = prepared if prepared and prepared.case is case else self.view
        self._rebuild_view(case, keep_shown)
        self.keep_still = None

    def amend(self, change: Callable[[Case], Case]) -> None:
        """Change the case and all its history, with no step to undo."""
        self.history.amend(change)
        self._rebuild_view(change(self.case))

    def start_from(self, view: VisibleMap) -> None:
        """Take the first suggestions as the starting point, which there is no reason to undo."""
        self.view, self.map_filter = view, replace(self.map_filter, folds=view.map_filter.folds)
        self._rebuild_view(view.case)

    def begin_draft(self, draft: StatementDraft) -> None:
        self.draft = draft
        self._rebuild_view(self.case)
        self.draft_toggled.emit()

    def type_in_draft(self, words: str, *, redraw: bool) -> None:
        if self.draft:
            self.draft = replace(self.draft, words=words)
            if redraw:
                self._rebuild_view(self.case)

    def end_draft(self, *, keep: bool = True) -> str:
        """Make the draft an edit, unless it is empty. Returns its statement's id, if it has one."""
        draft, self.draft = self.draft, None
        if not draft:
            return ""
        key = draft.rewords
        if keep and (draft.words.strip() or key in self.case.statements):
            case, key = draft.apply(self.case)
            self.edit("reword" if draft.rewords else "add statement", case, select=[key], keep_shown=[key])
        else:
            self._rebuild_view(self.case)
        self.draft_toggled.emit()
        return key

    def unfold_to(self, keys: list[str]) -> None:
        """Put these statements on show, where they are only folded away."""
        if (folds := self.rows.folds_revealing(keys)) != self.map_filter.folds:
            self.set_filter(folds=folds)

    def undo(self) -> None:
        self._restore(self.history.undo())
        self.status_message.emit(f"Undone: {self.history.undone[-1].label}")

    def redo(self) -> None:
        self._restore(self.history.redo())
        self.status_message.emit(f"Redone: {self.history.done[-1].label}")

    def select(self, picks: Iterable[Selected], origin: Pane | None = None) -> None:
        self.selection = tuple(dict.fromkeys(picks))
        self.selection_changed.emit()
        self.reveal_requested.emit(origin)

    def reveal_selection(self, origin: Pane | None = None) -> None:
        """Bring the selection into sight in every pane but `origin`."""
        self.reveal_requested.emit(origin)

    def show_status(self, text: str) -> None:
        """In the status bar."""
        self.status_message.emit(text)

    def redraw(self, *, from_top: bool = False) -> None:
        """After a change in how the case is drawn or weighed."""
        self._rebuild_view(self.case)
        if from_top:
            self.map_focus_changed.emit()
            self.reveal_selection()

    def toggle_selected(self, pick: Selected, origin: Pane) -> None:
        others = [other for other in self.selection if other != pick]
        self.select(others if pick in self.selection else [*others, pick], origin)

    def set_filter(self, *, keep_still: str | None = None, **changes: Any) -> None:
        """Change fields of the lens. The `steady` card keeps its place on screen."""
        refocused = bool(changes.keys() & {"issue", "conclusion"})
        self.map_filter = replace(self.map_filter, **changes)
        if refocused:
            self.map_filter, self.selection = replace(self.map_filter, added=frozenset()), ()
        self.keep_still = keep_still
        self._rebuild_view(self.case)
        self.keep_still = None
        if refocused:
            self.map_focus_changed.emit()

    @property
    def selected_statements(self) -> list[Statement]:
        """The selected ones."""
        return [
            self.live.statements[p]
            for p in self.selection
            if isinstance(p, str) and p in self.live.statements
        ]

    @property
    def selected_statement(self) -> Statement | None:
        """The selected one, when nothing else is."""
        return next(iter(self.selected_statements), None) if len(self.selection) == 1 else None

    @property
    def selected_inference_ids(self) -> list[str]:
        return [pick for pick in self.selection if isinstance(pick, str) and pick in self.live.inferences]

    @property
    def selected_links(self) -> list[LinkRef]:
        return [pick for pick in self.selection if isinstance(pick, LinkRef)]

    @property
    def selected_passages(self) -> list[Anchor]:
        return [pick for pick in self.selection if isinstance(pick, Anchor)]

    @property
    def selected_premises(self) -> list[str | Anchor]:
        """The selected things that could be premises: statements and passages."""
        return [*(statement.id for statement in self.selected_statements), *self.selected_passages]

    def involved_ids(self) -> list[str]:
        """The statements that the selection is or connects, conclusions first."""
        conclusions, premises = [], [statement.id for statement in self.selected_statements]
        refs: list[Ref] = [*self.selected_inference_ids, *self.selected_links]
        for ref in refs:
            inference = self.live.inferences[ref if isinstance(ref, str) else ref.inference]
            conclusions.append(self.live.conclusion_of(inference).id)
            premises += inference.premises if isinstance(ref, str) else [ref.premise]
        return list(dict.fromkeys(conclusions + premises))

    def _restore(self, moment: Snapshot) -> None:
        self.selection = moment.selection
        self._rebuild_view(moment.case, [p for p in moment.selection if isinstance(p, str)])
        self.reveal_requested.emit(None)

    def _rebuild_view(self, case: Case, unfolded: Sequence[str] = ()) -> None:
        view = VisibleMap(case, self.map_filter, self.draft, self.view)
        if unfolded and (folds := view.rows.folds_revealing(list(unfolded))) != view.map_filter.folds:
            view = VisibleMap(case, replace(view.map_filter, folds=folds), self.draft, view)
        self.view, self.map_filter = view, view.map_filter
        self.source = self.source if self.source < len(case.documents) else 0
        self.selection = tuple(
            pick
            for pick in self.selection
            if (pick.document < len(case.documents) if isinstance(pick, Anchor) else self.live.contains(pick))
        )
        self.changed.emit()
        self.selection_changed.emit()


def overlapping_statements(case: Case, part: Anchor) -> list[tuple[Anchor, Statement]]:
    """The statements that share a character with the range, the longest first."""
    found = [
        (anchor, statement)
        for statement in case.statements.values()
        if (anchor := statement.anchor)
        and anchor.start < part.end
        and part.start < anchor.end
        and anchor.document == part.document
    ]
    return sorted(found, key=lambda pair: pair[0].start - pair[0].end)
