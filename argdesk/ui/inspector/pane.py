"""The inspector, which stacks its sections and shows those that apply to the selection."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QFrame, QScrollArea

from argdesk.ui.commands.reasoning import inference_for_scheme
from argdesk.ui.inspector.evaluation_fields import EvaluationFields
from argdesk.ui.inspector.link_suggestions import CrossReferencesSection, LikelyConclusionsSection
from argdesk.ui.inspector.scheme_section import PassageRequestSection, SchemeSection
from argdesk.ui.inspector.selection_summary import SelectionSummary, VerdictSection
from argdesk.ui.inspector.statement_fields import StatementFields
from argdesk.ui.inspector.toulmin_and_wigmore import ToulminWigmoreSection
from argdesk.ui.state.session import Session
from argdesk.ui.widgets import column, panel


class Inspector(QScrollArea):
    """Each section has a `refresh` that fills it from the selection, and returns whether to show it."""

    def __init__(self, session: Session, actions: Mapping[str, QAction]) -> None:
        super().__init__(widgetResizable=True)
        self.session = session
        self.summary, self.likely, self.details = (
            SelectionSummary(session),
            LikelyConclusionsSection(session, actions),
            StatementFields(session),
        )
        self.request, self.verdict = PassageRequestSection(session), VerdictSection(session, actions)
        self.roles, self.scheme, self.evaluation = (
            ToulminWigmoreSection(session),
            SchemeSection(session),
            EvaluationFields(session),
        )
        self.references = CrossReferencesSection(session)
        # The fields come first, since they alone keep their height.
        self.sections = (
            self.details,
            self.request,
            self.verdict,
            self.roles,
            self.scheme,
            self.references,
            self.summary,
            self.likely,
            self.evaluation,
        )
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumWidth(210)
        self.setWidget(panel(column(*self.sections, None, margin=14, spacing=16), "page"))
        session.selection_changed.connect(self.refresh)
        session.suggester.analysed.connect(self.refresh)
        actions["scheme"].triggered.connect(self._choose_scheme)

    def _choose_scheme(self) -> None:
        self.session.select(filter(None, [inference_for_scheme(self.session)]))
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
