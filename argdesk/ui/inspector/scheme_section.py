"""The inspector's sections for choosing an inference's scheme, and filling it in from the text."""

from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from argdesk.domain.argument import Anchor, Inference, Scheme
from argdesk.domain.edits.links import why_not_linkable
from argdesk.domain.edits.schemes import set_scheme
from argdesk.domain.errors import InputError
from argdesk.reasoning.scheme_catalogue import bundled_schemes, likely_schemes
from argdesk.ui.drop_downs import CommandDropDown, DropDownEntry
from argdesk.ui.inspector.scheme_form import SchemeForm
from argdesk.ui.state.session import Session
from argdesk.ui.widgets import as_tooltip, button, column, label, row, wrapped_label


class SchemeSection(QWidget):
    """The scheme of the selected inference, with likely ones if it has none, and the scheme's form."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.choice = CommandDropDown("Scheme")
        self.choice.setToolTip("The pattern of reasoning. It brings the questions that test it.")
        self.likely = [button("", partial(self._take_likely, index), "quiet") for index in range(3)]
        for one in self.likely:
            one.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.undefined = wrapped_label("The map names this scheme, but does not define it.", "muted")
        self.form: SchemeForm | None = None
        self._schemes: dict[str, Scheme] = {}
        self._likely: list[str] = []
        offers = column(*self.likely, spacing=0)
        self._column = column(label("SCHEME", "caption"), self.choice, offers, self.undefined)
        self.setLayout(self._column)

    def refresh(self) -> bool:
        if not (inference := self.session.selected_inference):
            return False
        self._list_schemes(inference)
        likely = {} if inference.scheme else likely_schemes(self.session.live, inference)
        self._likely = list(likely)
        for index, one in enumerate(self.likely):
            one.setVisible(index < len(likely))
        for one, (name, cues) in zip(self.likely, likely.items(), strict=False):
            one.setText(f"{name}?")
            words = ", ".join(f"“{cue}”" for cue in cues)
            one.setToolTip(
                as_tooltip(f"Suggested for {f'the words {words}' if cues else 'its kind of reason'}.")
            )
        scheme = self.session.case.schemes.get(inference.scheme)
        self.undefined.setVisible(bool(inference.scheme and not scheme))
        # The form is kept while it is being typed in.
        if self.form and (self.form.key, self.form.scheme) != (inference.id, scheme):
            self.form.hide()
            self.form.deleteLater()
            self.form = None
        if scheme:
            if not self.form:
                self.form = SchemeForm(self.session, inference.id, scheme)
                self._column.addWidget(self.form)
            self.form.refresh()
        return True

    def _list_schemes(self, inference: Inference) -> None:
        from argdesk.workspace import own_schemes

        known = dict(bundled_schemes())
        with suppress(InputError):  # the catalogue's dialog says what is wrong with the file
            known = own_schemes.catalogue()
        self._schemes = self.session.case.schemes | known
        names = sorted({*self._schemes, inference.scheme}, key=str.casefold)
        self.choice.offer(
            [
                DropDownEntry(name or "None", partial(self._set, name), name == inference.scheme)
                for name in names
            ]
        )

    def _take_likely(self, index: int) -> None:
        self._set(self._likely[index])

    def _set(self, name: str) -> None:
        if (inference := self.session.selected_inference) and (not name or name in self._schemes):
            self.session.edit(
                "change scheme", set_scheme(self.session.case, inference.id, self._schemes.get(name))
            )


class PassageRequestSection(QWidget):
    """Asks the user to select a passage, while an edit from the scheme's form waits for one."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.reasoning, self.prompt = session.reasoning, wrapped_label()
        self.use, self.cancel = button("Use selection", self._use, "primary"), button("Cancel", self._leave)
        self.setLayout(
            column(label("FROM THE TEXT", "caption"), self.prompt, row(self.use, self.cancel), spacing=8)
        )

    def refresh(self) -> bool:
        if request := self.reasoning.request:
            self.prompt.setText(request.prompt)
            self.use.setEnabled(self._anchor() is not None)
        return request is not None

    def _anchor(self) -> Anchor | None:
        statement = self.session.selected_statement
        return next(iter(self.session.selected_passages), None) or (statement.anchor if statement else None)

    def _use(self) -> None:
        session, request, anchor = self.session, self.reasoning.request, self._anchor()
        if request and anchor:
            case = request.edit(session.case, anchor)
            premises = case.inferences[request.inference].premises
            added = [
                key for key in premises if key not in session.live.inferences[request.inference].premises
            ]
            if refusal := why_not_linkable(case, added, request.inference):
                session.show_status(refusal)
                return
            self.reasoning.request_passage(None)
            session.edit(request.label, case, select=[request.inference], keep_shown=added)

    def _leave(self) -> None:
        if request := self.reasoning.request:
            self.reasoning.request_passage(None)
            self.session.select([request.inference])
