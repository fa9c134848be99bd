"""The buttons in the status bar for what can be done with the selection, such as Accept and Reject."""

from collections.abc import Mapping

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QLayout, QWidget

from argdesk.domain.argument import Role, State
from argdesk.domain.display_names import ROLE_NAMES
from argdesk.ui.commands import review, write_statements
from argdesk.ui.state.session import Session
from argdesk.ui.widgets import button, label, row

_TYPING_HINT = (
    "Enter: next  ·  Tab: its reason  ·  Shift+Enter: an objection  ·  Shift+Tab: back out  ·  Esc: done"
)
_REWORDING_HINT = "Enter keeps your wording, and the quotation behind it  ·  Esc leaves it as it was"
_TITLES = {
    "accept": "Accept",
    "reject": "Reject",
    **{
        f"role-{role}": ROLE_NAMES[role]
        for role in (Role.OUTCOME, Role.HOLDING, Role.REASON, Role.CONTENTION)
    },
    "make-argument": "Make an argument",
    "another": "Another sentence",
    "more-reasons": "More reasons",
    "add-reason": "Add a reason",
    "add-objection": "Add an objection",
    "reword": "Reword",
    "promote": "Promote",
    "demote": "Demote",
}
_FOR_A_SENTENCE = ("role-outcome", "role-holding", "role-reason", "role-contention")
_FOR_A_QUOTATION = ("accept", "reject", "another", "more-reasons", "reword", "promote", "demote")
_FOR_OWN_WORDS = ("reject", "add-reason", "add-objection", "reword")
_FOR_SEVERAL = ("accept", "reject", "make-argument", "demote")
_RESERVED_WIDTH = 330  # for the count of holdings and for "Unsaved"


class SelectionButtons(QWidget):
    def __init__(self, session: Session, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.session, self._actions, self.hint = session, actions, label()
        self.buttons = {name: button(title, actions[name].trigger) for name, title in _TITLES.items()}
        self.buttons["accept"].setProperty("role", "primary")
        for name, one in self.buttons.items():
            key = actions[name].shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            one.setToolTip(f"{actions[name].iconText()} ({key})")
        line = row(None, self.hint, *self.buttons.values(), spacing=5)
        # The buttons do not widen the window.
        line.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(line)
        self.setMinimumWidth(200)
        session.selection_changed.connect(self.refresh)

    def refresh(self) -> None:
        hint, names = self._hint_and_actions()
        self.hint.setText(hint)
        self.hint.setVisible(bool(hint))
        title = self._accept_title() if "accept" in names else ""
        self.buttons["accept"].setText(title or "Accepted")
        self.buttons["reject"].setText("Delete" if names is _FOR_OWN_WORDS else "Reject")
        # On a narrow screen the last buttons give way; the menus have them all.
        room = self.window().width() - _RESERVED_WIDTH - (self.hint.sizeHint().width() if hint else 0)
        for name, one in self.buttons.items():
            enabled = self._actions[name].isEnabled() and (name != "accept" or bool(title))
            wanted = name in names and (enabled or names is _FOR_A_QUOTATION)
            room -= one.sizeHint().width() + 5 if wanted else 0
            one.setVisible(wanted and room >= 0)
            one.setEnabled(enabled)

    def _hint_and_actions(self) -> tuple[str, tuple[str, ...]]:
        """The hint to show for the selection, and the ids of the actions to offer."""
        session, statement = self.session, self.session.selected_statement
        if session.draft:
            quoted = session.case.statements.get(session.draft.rewords)
            return _REWORDING_HINT if quoted and quoted.anchor else _TYPING_HINT, ()
        if not session.selection:
            idle = "Select a card or a sentence, or double-click the map to write"
            return idle if session.has_case else "", ()
        if len(session.selection) == 1 and session.selected_premises:
            if not statement or (statement.role is Role.DETAIL and statement.id not in session.rows.by_ref):
                return "Put this on the map as", _FOR_A_SENTENCE
            return "", _FOR_OWN_WORDS if write_statements.is_own_statement(session) else _FOR_A_QUOTATION
        return "", _FOR_SEVERAL

    def _accept_title(self) -> str:
        """The title of the Accept button, or "" when there is nothing left to accept."""
        session = self.session
        if review.cards_to_accept(session):
            waiting = review.refs_to_accept(session)
            if not waiting:
                return ""
            if len(session.selection) > 1:
                return f"Accept these {len(session.selection)}  ↵"
            others = any(isinstance(ref, str) and ref not in session.selection for ref in waiting)
            return "Accept with its reasons  ↵" if others else "Accept  ↵"
        inferences = (session.live.inferences[key] for key in session.selected_inference_ids)
        states = [
            part.state
            for part in (*session.selected_statements, *map(session.live.link, session.selected_links))
            if part
        ]
        waits = (
            session.selected_passages
            or State.SUGGESTED in states
            or any(one.awaits_review for one in inferences)
        )
        return "Accept  ↵" if waits else ""
