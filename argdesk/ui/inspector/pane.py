"""The right-hand pane."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QFrame, QScrollArea

from argdesk.ui.inspector.details import Details
from argdesk.ui.inspector.likely import Likely
from argdesk.ui.inspector.references import References
from argdesk.ui.inspector.section import Section
from argdesk.ui.inspector.summary import Summary
from argdesk.ui.reasoning.commands import scheme_subject
from argdesk.ui.reasoning.evaluation_section import EvaluationSection
from argdesk.ui.reasoning.request_section import RequestSection
from argdesk.ui.reasoning.role_section import RoleSection
from argdesk.ui.reasoning.scheme_section import SchemeSection
from argdesk.ui.reasoning.verdict_section import VerdictSection
from argdesk.ui.session import Session
from argdesk.ui.widgets import column, panel


class Inspector(QScrollArea):
    def __init__(self, session: Session, actions: Mapping[str, QAction]) -> None:
        super().__init__(widgetResizable=True)
        self.session = session
        self.summary, self.likely, self.details = (
            Summary(session),
            Likely(session, actions),
            Details(session),
        )
        self.request, self.verdict = RequestSection(session), VerdictSection(session, actions)
        self.roles, self.scheme, self.evaluation = (
            RoleSection(session),
            SchemeSection(session),
            EvaluationSection(session),
        )
        self.references = References(session)
        # The fields come first, since they alone keep their height.
        self.sections: list[Section] = [
            *(self.details, self.request, self.verdict, self.roles, self.scheme),
            *(self.references, self.summary, self.likely, self.evaluation),
        ]
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumWidth(210)
        self.setWidget(panel(column(*self.sections, None, margin=14, spacing=16), "page"))
        session.selected.connect(self.refresh)
        session.suggester.analysed.connect(self.refresh)
        actions["scheme"].triggered.connect(self._choose_scheme)

    def _choose_scheme(self) -> None:
        self.session.select(filter(None, [scheme_subject(self.session)]))
        self.session.preferences.show("inspector")
        self.ensureWidgetVisible(self.scheme.choice)
        self.scheme.choice.setFocus()
        self.scheme.choice.showPopup()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        if self.isHidden():
            return
        for section in self.sections:
            section.setVisible(section.refresh())
        if not self.request.isHidden():
            self.ensureWidgetVisible(self.request)
