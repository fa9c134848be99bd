"""The weak points of the map. Choosing one selects it."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from PySide6.QtWidgets import QWidget

from argdesk.reasoning.weak_points import weak_points
from argdesk.ui.reasoning.findings import Finding, FindingsDialog, bring_into_view
from argdesk.ui.session import Session
from argdesk.workspace.short_descriptions import cite_and_excerpt


class WeakPointsDialog(FindingsDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, session, "Weak points")

    def findings(self) -> tuple[str, dict[str, Sequence[Finding]]]:
        case, groups = self.reasoner.actual.case, dict[str, Sequence[Finding]]()
        for kind, points in groupby(
            weak_points(case, all_attacks=self.reasoner.all_attacks), key=lambda point: point.kind
        ):
            findings = [
                Finding(
                    f"{cite_and_excerpt(case, case.statements[point.statement], 80)}\n{point.explanation}",
                    partial(bring_into_view, self.session, point.involved),
                )
                for point in points
            ]
            groups[f"{kind} ({len(findings)})"] = findings
        return "Choose one to see it on the map." if groups else "No weak points were found.", groups
