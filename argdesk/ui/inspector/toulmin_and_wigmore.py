"""The inspector's fields for the Toulmin and Wigmore views: role, kind of evidence, belief and force."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from argdesk.diagram.notation import Notation
from argdesk.domain.argument import LinkRef, Statement, ToulminRole
from argdesk.domain.edits.schemes import update_inference
from argdesk.domain.edits.statements import update_statements
from argdesk.reasoning import toulmin, wigmore
from argdesk.ui.drop_downs import CommandDropDown, DropDownEntry
from argdesk.ui.state.session import Session
from argdesk.ui.widgets import column, label, panel
from argdesk.workspace.drag_and_drop import links_left

_ROLES = {
    ToulminRole.DATA: "Data: the facts relied on",
    ToulminRole.WARRANT: "Warrant: the rule applied",
    ToulminRole.BACKING: "Backing: the rule’s authority",
    ToulminRole.REBUTTAL: "Rebuttal: an exception",
}


class ToulminWigmoreSection(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.reasoning = session.reasoning
        self.role, self.evidence = CommandDropDown("Toulmin role"), CommandDropDown("Kind of evidence")
        self.belief, self.force = CommandDropDown("Belief"), CommandDropDown("Force")
        self.defence = QCheckBox("Offered by the defence")
        self.defence.clicked.connect(lambda checked: self._set_evidence(defence=checked))
        self._toulmin = panel(column(label("ROLE", "caption"), self.role))
        self._wigmore = panel(
            column(
                *(label("KIND OF EVIDENCE", "caption"), self.evidence, self.defence, 6),
                *(label("HOW FAR IT IS BELIEVED", "caption"), self.belief),
            )
        )
        self._force = panel(column(label("FORCE OF THIS STEP", "caption"), self.force))
        self.setLayout(column(self._toulmin, self._wigmore, self._force, spacing=12))

    def refresh(self) -> bool:
        session, notation = self.session, self.reasoning.notation
        # A repeat is selected as the link that it stands at.
        link = session.selected_links[0] if session.selected_links and len(session.selection) == 1 else None
        statement = session.live.statements[link.premise] if link else session.selected_statement
        if statement and not link:
            link = next(iter(links_left(session.rows.hierarchy, [statement.id])), None)
        inference = session.selected_inference
        shown = {
            self._toulmin: notation is Notation.TOULMIN and link,
            self._wigmore: notation is Notation.WIGMORE and statement,
            self._force: notation is Notation.WIGMORE and inference,
        }
        if link and shown[self._toulmin]:
            now = toulmin.role_of(session.live, link)
            self.role.offer(
                [
                    DropDownEntry(words, partial(self._set_toulmin_role, link, r), r is now)
                    for r, words in _ROLES.items()
                ]
            )
        if statement and shown[self._wigmore]:
            self._show_evidence(statement)
        if inference and shown[self._force]:
            degrees = _degrees(wigmore.FORCES, inference.qualifier)
            set_force = partial(self._set_force, inference.id)
            self.force.offer(
                [
                    DropDownEntry(d or "Not set", partial(set_force, d), d == inference.qualifier)
                    for d in degrees
                ]
            )
        for part, wanted in shown.items():
            part.setVisible(bool(wanted))
        return any(shown.values())

    def _show_evidence(self, statement: Statement) -> None:
        self._statement = statement
        role = wigmore.WigmoreRole.named(statement.wigmore_role)
        self.defence.setChecked(role.defence)
        self.evidence.offer(
            [
                DropDownEntry(words, partial(self._set_evidence, evidence=kind), kind is role.evidence)
                for kind, words in wigmore.EVIDENCE_NAMES.items()
            ]
        )
        degrees = _degrees(wigmore.BELIEFS, statement.belief)
        self.belief.offer(
            [
                DropDownEntry(d or "Not set", partial(self._set_belief, d), d == statement.belief)
                for d in degrees
            ]
        )

    def _set_toulmin_role(self, link: LinkRef, role: ToulminRole) -> None:
        if refusal := toulmin.why_not_role(self.session.live, link, role):
            self.session.show_status(refusal)
        else:
            self.session.edit(
                "change role", toulmin.give_role(self.session.case, link, role), select=[link.premise]
            )

    def _set_evidence(self, evidence: wigmore.Evidence | None = None, defence: bool | None = None) -> None:
        old = wigmore.WigmoreRole.named(self._statement.wigmore_role)
        role = wigmore.WigmoreRole(evidence or old.evidence, old.defence if defence is None else defence)
        self.session.edit(
            "change kind of evidence",
            update_statements(self.session.case, [self._statement.id], wigmore_role=role.name),
        )

    def _set_belief(self, belief: str) -> None:
        self.session.edit(
            "change evaluation", update_statements(self.session.case, [self._statement.id], belief=belief)
        )

    def _set_force(self, inference_id: str, force: str) -> None:
        self.session.edit("change force", update_inference(self.session.case, inference_id, qualifier=force))


def _degrees(usual: Sequence[str], present: str) -> list[str]:
    return list(dict.fromkeys(("", *usual, present)))
