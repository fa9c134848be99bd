"""A case being edited: its undo history, the selection, and the filter that picks what is shown."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import TypedDict, Unpack

from PySide6.QtCore import QObject, Signal

from argdesk.diagram.visible_rows import Folds, Previews, VisibleRows
from argdesk.domain.argument import Anchor, Depth, Inference, LinkRef, Ref, Speaker, Statement
from argdesk.domain.case import Case, Issue
from argdesk.workspace.history import History, Selected, Snapshot, Step
from argdesk.workspace.map_filter import MapFilter, ReviewFilter
from argdesk.workspace.statement_draft import StatementDraft
from argdesk.workspace.visible_map import VisibleMap


class Pane(Enum):
    CONTENTS = auto()
    READER = auto()
    CANVAS = auto()
    DETAILS = auto()


class FilterChanges(TypedDict, total=False):
    """The fields of a `MapFilter` that `Editor.set_filter` can change."""

    issue: Issue | None
    conclusion: str | None
    hidden_speakers: frozenset[Speaker]
    showing: ReviewFilter
    depth: Depth
    folds: Folds
    previews: Previews
    brief_lines: int


class Editor(QObject):
    """Holds a case, and signals each change to it. Only its own methods emit its signals.

    Every pane draws from here and every edit goes through here, so panes never talk to each other.
    """

    loaded = Signal()
    changed = Signal()
    """The case or the filter has changed."""
    map_focus_changed = Signal()
    """The map is now limited to another issue or conclusion, or to none."""
    selection_changed = Signal()
    reveal_requested = Signal(object)
    """Every pane but the `Pane` given, if any, is to scroll to the selection."""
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
        """The case without what was rejected."""
        return self.view.live

    @property
    def marked(self) -> Case:
        """The part of the case that the reader highlights."""
        return self.view.marked

    @property
    def shown(self) -> Case:
        """The part of the case that is on the canvas, and not folded away."""
        return self.view.shown

    @property
    def rows(self) -> VisibleRows:
        """The cards on the canvas, each with its parent and children."""
        return self.view.rows

    def load(self, case: Case, map_filter: MapFilter | None = None) -> None:
        """Start afresh on another case, with no history and no selection."""
        self.history, self.map_filter = History(), map_filter or MapFilter()
        self.draft: StatementDraft | None = None
        self.selection: tuple[Selected, ...] = ()
        self.caret: Anchor | None = None
        self.keep_still: str | None = None
        self.source = 0
        """The index of the document that the reader shows."""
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
        """Replace the case, as one undo step named `label`, and `select` these things if any are given.

        Edits in a row with the same `gesture` undo as one. The `keep_shown` statements stay on the canvas
        whatever the filter, and the `keep_still` card keeps its place on screen. `prepared` is a view of the
        new case that a worker has already made.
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
        """Take the first suggestions for a text as the starting point, with no step to undo."""
        self.view, self.map_filter = view, replace(self.map_filter, folds=view.map_filter.folds)
        self._rebuild_view(view.case)

    def begin_draft(self, draft: StatementDraft) -> None:
        """Show a card for a statement that is about to be typed. The case changes only when it ends."""
        self.draft = draft
        self._rebuild_view(self.case)
        self.draft_toggled.emit()

    def type_in_draft(self, words: str, *, redraw: bool) -> None:
        """Keep the draft's text so far. `redraw` lays the map out again."""
        if self.draft:
            self.draft = replace(self.draft, words=words)
            if redraw:
                self._rebuild_view(self.case)

    def end_draft(self, *, keep: bool = True) -> str:
        """Make the draft an edit, unless it is empty or not kept. Returns its statement's id, or ""."""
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
        """Unfold whatever hides the statements with these ids."""
        if (folds := self.rows.folds_revealing(keys)) != self.map_filter.folds:
            self.set_filter(folds=folds)

    def undo(self) -> None:
        self._restore(self.history.undo())
        self.status_message.emit(f"Undone: {self.history.undone[-1].label}")

    def redo(self) -> None:
        self._restore(self.history.redo())
        self.status_message.emit(f"Redone: {self.history.done[-1].label}")

    def select(self, picks: Iterable[Selected], origin: Pane | None = None) -> None:
        """Select these things, and scroll to them in every pane but `origin`."""
        self.selection = tuple(dict.fromkeys(picks))
        self.selection_changed.emit()
        self.reveal_requested.emit(origin)

    def reveal_selection(self, origin: Pane | None = None) -> None:
        """Scroll to the selection in every pane but `origin`."""
        self.reveal_requested.emit(origin)

    def show_status(self, text: str) -> None:
        """Show a passing message in the status bar."""
        self.status_message.emit(text)

    def redraw(self, *, from_top: bool = False) -> None:
        """Redraw the same case, after a change of settings. `from_top` scrolls back to its start."""
        self._rebuild_view(self.case)
        if from_top:
            self.map_focus_changed.emit()
            self.reveal_selection()

    def toggle_selected(self, pick: Selected, origin: Pane) -> None:
        """Add something to the selection, or take it out if it is there."""
        others = [other for other in self.selection if other != pick]
        self.select(others if pick in self.selection else [*others, pick], origin)

    def set_filter(self, *, keep_still: str | None = None, **changes: Unpack[FilterChanges]) -> None:
        """Change fields of the filter. The `keep_still` card keeps its place on screen.

        Giving an `issue` or a `conclusion` also clears the selection and scrolls to the start.
        """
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
        return [
            self.live.statements[p]
            for p in self.selection
            if isinstance(p, str) and p in self.live.statements
        ]

    @property
    def selected_statement(self) -> Statement | None:
        """The selected statement, if nothing else is selected."""
        return next(iter(self.selected_statements), None) if len(self.selection) == 1 else None

    @property
    def selected_inference_ids(self) -> list[str]:
        return [pick for pick in self.selection if isinstance(pick, str) and pick in self.live.inferences]

    @property
    def selected_inference(self) -> Inference | None:
        """The selected inference, or that of the selected link, if nothing else is selected."""
        keys = [*self.selected_inference_ids, *(link.inference for link in self.selected_links)]
        return self.live.inferences[keys[0]] if keys and len(self.selection) == 1 else None

    @property
    def selected_links(self) -> list[LinkRef]:
        return [pick for pick in self.selection if isinstance(pick, LinkRef)]

    @property
    def selected_passages(self) -> list[Anchor]:
        """The selected ranges of text that are not statements."""
        return [pick for pick in self.selection if isinstance(pick, Anchor)]

    @property
    def selected_premises(self) -> list[str | Anchor]:
        """The selected things that could be premises: statements and passages."""
        return [*(statement.id for statement in self.selected_statements), *self.selected_passages]

    def as_statement(self, passage: Anchor) -> Statement:
        """A statement that quotes the passage and is no part of the case, for citing or copying it."""
        return Statement("", self.case.documents[passage.document].quote(passage.start, passage.end), passage)

    def involved_ids(self) -> list[str]:
        """The ids of the selected statements and of those that selected links join, conclusions first."""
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
        """Make `case` the current one, unfold to these statements, and deselect what has gone."""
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
    """The statements that share a character with the range, with their anchors, longest first."""
    found = [
        (anchor, statement)
        for statement in case.statements.values()
        if (anchor := statement.anchor)
        and anchor.start < part.end
        and part.start < anchor.end
        and anchor.document == part.document
    ]
    return sorted(found, key=lambda pair: pair[0].start - pair[0].end)
