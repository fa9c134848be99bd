"""The dialog that proposes a grouping of the selected statements into arguments."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QDialog, QSpinBox, QTreeWidget, QTreeWidgetItem, QWidget

from argdesk.domain.case import Case
from argdesk.domain.progress import Progress
from argdesk.ui.jobs import JobRunner
from argdesk.ui.messages import as_sentence, dialog_buttons
from argdesk.ui.widgets import column, label, row
from argdesk.workspace.short_descriptions import cite_and_excerpt

if TYPE_CHECKING:
    from argdesk.mining.analysis import Analysis
    from argdesk.mining.regroup import ProposedGroups


class RegroupDialog(QDialog):
    """Once accepted, `arguments` holds the premises and the conclusion of each argument, by id."""

    def __init__(
        self, parent: QWidget, case: Case, analyses: "Sequence[Analysis]", statement_ids: Sequence[str]
    ) -> None:
        super().__init__(parent)
        self.case, self.analyses, self.statement_ids = case, analyses, statement_ids
        self.arguments: list[tuple[Sequence[str], str]] = []
        self.runner = JobRunner(self)
        self.finished.connect(self.runner.stop)
        self.setWindowTitle("Regroup")
        self.resize(760, 500)
        self.count = QSpinBox(minimum=1, maximum=max(1, len(statement_ids) // 2))
        self.count.setAccessibleName("Number of arguments")
        self.count.valueChanged.connect(self._propose)
        self.tree = QTreeWidget()
        self.tree.setHeaderHidden(True)
        self.tree.setAccessibleName("Proposed arguments: each conclusion with its premises")
        self.note = label("", "muted", wrap=True)
        buttons = dialog_buttons(self, "Use this grouping")
        self.confirm = buttons.buttons()[0]
        top = row(label("Number of arguments"), self.count, None, spacing=10)
        self.setLayout(column(top, self.tree, self.note, buttons, margin=16, spacing=10))
        self._propose(None)

    def _propose(self, count: int | None) -> None:
        def work(_: Progress) -> "ProposedGroups":
            from argdesk.mining.regroup import regroup

            return regroup(self.case, self.analyses, self.statement_ids, count)

        self.confirm.setEnabled(False)
        self.note.setText("Grouping…")
        self.runner.start(
            work,
            lambda grouping: self._show(grouping, count),
            lambda error: self.note.setText(as_sentence(error)),
        )

    def _show(self, grouping: "ProposedGroups", asked: int | None) -> None:
        self.arguments = [(group.premises, group.conclusion) for group in grouping.groups]
        self.tree.clear()
        bold = self.font()
        bold.setBold(True)
        for premises, conclusion in self.arguments:
            top = QTreeWidgetItem(
                self.tree, [cite_and_excerpt(self.case, self.case.statements[conclusion], 300)]
            )
            top.setFont(0, bold)
            for key in premises:
                QTreeWidgetItem(top, [cite_and_excerpt(self.case, self.case.statements[key], 300)])
        self.tree.expandAll()
        if asked is None:
            self.count.blockSignals(True)
            self.count.setValue(len(self.arguments))
            self.count.blockSignals(False)
        self.note.setText(grouping.notice or "This replaces the support links among these statements.")
        self.confirm.setEnabled(bool(self.arguments))
