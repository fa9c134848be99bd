"""Asks for words from the text, while an edit of an inference waits for them."""

from argdesk.domain.argument import Anchor
from argdesk.domain.edits.links import why_not_linkable
from argdesk.ui.inspector.section import Section, paragraph
from argdesk.ui.session import Session
from argdesk.ui.widgets import button, column, label, row


class RequestSection(Section):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.reasoner, self.prompt = session.reasoner, paragraph()
        self.use, self.cancel = button("Use selection", self._use, "primary"), button("Cancel", self._leave)
        self.setLayout(
            column(label("FROM THE TEXT", "caption"), self.prompt, row(self.use, self.cancel), spacing=8)
        )

    def refresh(self) -> bool:
        if request := self.reasoner.request:
            self.prompt.setText(request.prompt)
            self.use.setEnabled(self._anchor() is not None)
        return request is not None

    def _anchor(self) -> Anchor | None:
        statement = self.session.statement
        return next(iter(self.session.passages), None) or (statement.anchor if statement else None)

    def _use(self) -> None:
        session, request, anchor = self.session, self.reasoner.request, self._anchor()
        if request and anchor:
            case = request.edit(session.case, anchor)
            premises = case.inferences[request.inference].premises
            added = [
                key for key in premises if key not in session.live.inferences[request.inference].premises
            ]
            if refusal := why_not_linkable(case, added, request.inference):
                session.say(refusal)
                return
            self.reasoner.ask_for_words(None)
            session.edit(request.label, case, select=[request.inference], touched=added)

    def _leave(self) -> None:
        if request := self.reasoner.request:
            self.reasoner.ask_for_words(None)
            self.session.select([request.inference])
