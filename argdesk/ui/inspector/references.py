"""The paragraphs of its own judgment that the selected statement refers to."""

from functools import partial

from argdesk.reasoning.cross_references import CrossReference, cross_references
from argdesk.ui.commands.shaping import follow_reference
from argdesk.ui.inspector.section import Section
from argdesk.ui.session import Session
from argdesk.ui.widgets import button, column, label

_MOST = 4


class References(Section):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._found: list[CrossReference] = []
        self.buttons = [button("", partial(self._follow, index), "link") for index in range(_MOST)]
        self.setLayout(column(label("REFERS TO", "caption"), *self.buttons, spacing=0))

    def refresh(self) -> bool:
        statement = self.session.statement
        self._found = cross_references(self.session.live, statement.id) if statement else []
        for index, one in enumerate(self.buttons):
            one.setVisible(index < len(self._found))
        for one, reference in zip(self.buttons, self._found, strict=False):
            one.setText(f"Link to paragraph {reference.number}…")
        return bool(self._found)

    def _follow(self, index: int) -> None:
        if statement := self.session.statement:
            follow_reference(self.session, statement.id, self._found[index])
