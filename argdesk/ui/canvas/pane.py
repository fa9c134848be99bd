"""The canvas with its header, which names the case and offers the views, and the what-if banner."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QWidget

from argdesk.diagram.layout import Direction
from argdesk.diagram.notation import Notation
from argdesk.domain.case_names import case_name
from argdesk.domain.display_names import bench_line, date_in_words
from argdesk.domain.document import Document
from argdesk.domain.filters import has_suggestions
from argdesk.reasoning.what_if import consequences
from argdesk.text.letter_case import readable_title
from argdesk.ui.canvas.camera import MARGIN
from argdesk.ui.canvas.view import Canvas
from argdesk.ui.drop_downs import CommandDropDown, DropDownEntry
from argdesk.ui.state.session import Session
from argdesk.ui.widgets import ElidedLabel, as_tooltip, button, column, row, wrapped_label
from argdesk.workspace.short_descriptions import cite_and_excerpt

_VIEWS = {
    "Indented tree": (Notation.STANDARD, None),
    "Side by side": (Notation.STANDARD, Direction.LEFT_TO_RIGHT),
    "Top down": (Notation.STANDARD, Direction.TOP_DOWN),
    "Toulmin": (Notation.TOULMIN, None),
    "Wigmore": (Notation.WIGMORE, None),
}
_TESTING = "Testing the reasoning: every attack counts alike, whoever makes it."


def _case_details(document: Document) -> tuple[str, ...]:
    """The citation, judges, court and date, with what matters least last, since that may be cut off."""
    court, date = readable_title(document.court), date_in_words(document)
    if document.citation:
        return document.citation, bench_line(document), court, date
    return court, date, bench_line(document), document.case_number


class CanvasPane(QWidget):
    def __init__(self, canvas: Canvas, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.session = session = canvas.session
        self._listed: object = None
        self.title = ElidedLabel("title")
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.title.setFixedHeight(21)
        self.details = ElidedLabel("muted")
        self.details.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.widen = button(
            "Show the whole case", lambda: session.set_filter(issue=None, conclusion=None), "link"
        )
        self.view, self.supposition = CommandDropDown("View"), WhatIfBanner(session)
        self.view.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.view.setMinimumContentsLength(10)
        self.header = row(column(self.title, self.details, spacing=0), self.widen, self.view, spacing=10)
        self.header.setStretch(0, 1)
        self.header.setContentsMargins(MARGIN, 6, 20, 5)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setProperty("role", "side")
        self.setLayout(column(self.header, self.supposition, canvas, spacing=0))
        session.changed.connect(self._refresh_header)
        actions["zoom-in"].triggered.connect(lambda: canvas.zoom_to(canvas.zoom * 1.2))
        actions["zoom-out"].triggered.connect(lambda: canvas.zoom_to(canvas.zoom / 1.2))
        actions["actual-size"].triggered.connect(lambda: canvas.zoom_to(1))
        actions["fit"].triggered.connect(canvas.fit)

    def _refresh_header(self) -> None:
        case, map_filter = self.session.case, self.session.map_filter
        if map_filter.conclusion:
            self.title.setText(
                f"Reasons for {cite_and_excerpt(case, case.statements[map_filter.conclusion], 60)}"
            )
        else:
            named = case_name(case.documents[0]) if case.title else ""
            title = readable_title(map_filter.issue.title) if map_filter.issue else named
            self.title.setText(title or ("Whole case" if case.documents else "Your argument"))
        self.widen.setVisible(bool(map_filter.issue or map_filter.conclusion))
        parts = [part for document in case.documents[:1] for part in _case_details(document)]
        self.details.setText(details := " · ".join(filter(None, parts)))
        self.details.setToolTip(as_tooltip(details))
        self.details.setVisible(bool(details))
        notation = self.session.reasoning.notation
        now = (notation, self.session.preferences.direction if notation is Notation.STANDARD else None)
        if now != self._listed:
            self._listed = now
            self.view.offer(
                [
                    DropDownEntry(name, partial(self._draw_as, *way), way == now)
                    for name, way in _VIEWS.items()
                ]
            )

    def _draw_as(self, notation: Notation, direction: Direction | None) -> None:
        if notation is Notation.STANDARD:
            self.session.preferences.set_direction(direction)
        self.session.reasoning.draw_as(notation)


class WhatIfBanner(QWidget):
    """The line above the canvas that says what the user is supposing, and what follows from it."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.reasoning, self.words = session, session.reasoning, wrapped_label()
        self.stop = button("", self._stop)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setProperty("role", "notice")
        line = row(self.words, self.stop, spacing=12)
        line.setContentsMargins(18, 8, 10, 8)
        line.setStretch(0, 1)
        self.setLayout(line)
        self.hide()
        session.changed.connect(self._refresh)

    def _stop(self) -> None:
        if self.reasoning.standing.fallen:
            self.reasoning.suppose(frozenset())
        else:
            self.reasoning.toggle_all_attacks()

    def _refresh(self) -> None:
        standing, testing = self.reasoning.standing, self.reasoning.all_attacks
        lines = [_TESTING] if testing else []
        if standing.fallen:
            lines.append(consequences(standing, self.reasoning.actual))
        if standing.fallen and not self.reasoning.counts_suggestions and has_suggestions(self.session.shown):
            lines[-1] += " Suggestions that you have not accepted are left out of account."
        self.words.setText("\n".join(lines))
        self.stop.setText("Stop supposing" if standing.fallen else "Back to as decided")
        self.setVisible(bool(lines))
