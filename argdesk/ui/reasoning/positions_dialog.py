"""The ways to settle each dispute. Choosing one shows the map as it would then be."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from argdesk.reasoning.disputes import Dispute, Position, disputes
from argdesk.reasoning.explanations import dispute_note, position_words
from argdesk.ui.reasoning.findings import Finding, FindingsDialog, bring_into_view
from argdesk.ui.session import Session

_INTRODUCTION = (
    "Where statements attack each other, the map leaves them undecided. Each position below answers "
    "every attack on what it holds. Choose one to see what would then stand."
)


class PositionsDialog(FindingsDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, session, "Ways to settle disputes")

    def findings(self) -> tuple[str, dict[str, Sequence[Finding]]]:
        standing, groups = self.reasoner.actual, dict[str, Sequence[Finding]]()
        for number, dispute in enumerate(disputes(standing), 1):
            findings = [
                Finding(position_words(standing.case, position), partial(self._take, dispute, position))
                for position in dispute.positions
            ]
            groups[f"Dispute {number}"] = findings + [
                Finding(note) for note in [dispute_note(dispute)] if note
            ]
        return (
            _INTRODUCTION if groups else "No statements are left undecided by attacks on each other.",
            groups,
        )

    def _take(self, dispute: Dispute, position: Position) -> None:
        """The positions taken in other disputes stay."""
        rivals = frozenset().union(*(other.failed for other in dispute.positions))
        self.reasoner.suppose(self.reasoner.standing.fallen - rivals | position.failed)
        bring_into_view(self.session, position.standing)
