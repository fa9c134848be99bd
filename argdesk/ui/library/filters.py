"""The drop-down lists that filter the library: cases by subject, court and year, and passages by kind."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QComboBox

from argdesk.domain.argument import KIND_NAMES, Speaker
from argdesk.domain.display_names import SPEAKER_NAMES
from argdesk.library.catalogue import CaseFilter, FilterChoices
from argdesk.library.search import Query, SearchScope
from argdesk.ui.drop_downs import DropDown

_SCOPES = {
    SearchScope.EVERYTHING: "Text and arguments",
    SearchScope.ARGUMENTS: "Arguments",
    SearchScope.REVIEWED: "Reviewed arguments",
    SearchScope.HOLDINGS: "Holdings",
    SearchScope.OUTCOMES: "Outcomes",
    SearchScope.REJECTED: "Rejected arguments",
    SearchScope.TEXT: "Text",
}


def set_choices(box: QComboBox, choices: Iterable[tuple[Any, str]]) -> None:
    """Replace a box's entries with (value, title) pairs, keeping the chosen one if it is still there."""
    chosen = box.currentData()
    box.clear()
    for value, name in choices:
        box.addItem(name, value)
    box.setCurrentIndex(max(0, box.findData(chosen)))
    box.setMaxVisibleItems(20)
    box.view().setMinimumWidth(min(520, box.view().sizeHintForColumn(0) + 30))


def combo_box(name: str, choices: Iterable[tuple[Any, str]]) -> QComboBox:
    """A drop-down list of (value, title) pairs. `name` is for screen readers."""
    box = DropDown(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    set_choices(box, choices)
    return box


class SliceChooser(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.boxes = self.subject, self.court, self.since, self.until = [
            DropDown(name) for name in ("Subject", "Court", "From the year", "To the year")
        ]
        for box in self.boxes:
            box.setMinimumContentsLength(4)
            box.activated.connect(self.changed)

    @property
    def case_filter(self) -> CaseFilter:
        subject, court, since, until = (box.currentData() for box in self.boxes)
        return CaseFilter(subject or "", court or "", since or None, until or None)

    def show_facets(self, facets: FilterChoices) -> None:
        lists: list[Iterable[object]] = [facets.subjects, facets.courts, facets.years, facets.years[::-1]]
        for box, anything, values in zip(
            self.boxes, ("Any subject", "Any court", "From", "To"), lists, strict=True
        ):
            set_choices(box, [("", anything), *((value, str(value)) for value in values)])


class PassageChooser(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.boxes = self.within, self.speaker, self.kind = [
            combo_box("Search in", ((scope.value, name) for scope, name in _SCOPES.items())),
            combo_box(
                "Speaker", [("", "Any speaker"), *((one.value, name) for one, name in SPEAKER_NAMES.items())]
            ),
            combo_box("Kind of reason", [("", "Any kind of reason"), *KIND_NAMES.items()]),
        ]
        for box in self.boxes:
            box.activated.connect(self._change)

    def query(self, words: str, case_filter: CaseFilter, *, alike: bool = False) -> Query:
        within, speaker, kind = (box.currentData() if box.isEnabled() else "" for box in self.boxes)
        return Query(
            words, alike, SearchScope(within), Speaker(speaker) if speaker else None, kind, case_filter
        )

    def _change(self) -> None:
        # Only arguments have a speaker and a kind.
        for box in (self.speaker, self.kind):
            box.setEnabled(self.within.currentData() != SearchScope.TEXT)
        self.changed.emit()
