"""Whether the selected statement or inference stands, and why."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtGui import QAction

from argdesk.reasoning.acceptability import Verdict
from argdesk.reasoning.explanations import CAUTION, cite_and_opening, explain_verdict
from argdesk.ui.inspector.section import Section, paragraph
from argdesk.ui.session import Session
from argdesk.ui.widgets import button, column, label


class VerdictSection(Section):
    def __init__(self, session: Session, actions: Mapping[str, QAction]) -> None:
        super().__init__(session)
        self.reasoner, self.why = session.reasoner, paragraph()
        self.what_if = button("What if this falls?", actions["what-if"].trigger)
        self.positions = button("Ways to settle it…", actions["positions"].trigger)
        self.setToolTip(CAUTION)
        self.setLayout(column(label("ON THIS MAP", "caption"), self.why, self.what_if, self.positions))

    def refresh(self) -> bool:
        session, standing = self.session, self.reasoner.standing
        key = session.selection[0] if len(session.selection) == 1 else None
        if not isinstance(key, str) or key not in standing.verdicts or not self.reasoner.shows_verdicts:
            return False
        case, verdict = standing.case, standing.verdicts[key]
        self.why.setText(f"{explain_verdict(standing, key, partial(cite_and_opening, case))}.")
        self.what_if.setVisible(key in case.uses and verdict is not Verdict.DEFEATED)
        self.positions.setVisible(verdict is Verdict.UNDECIDED)
        if key in case.inferences:
            return verdict is not Verdict.STANDS
        return key in case.uses or key in case.reasons
