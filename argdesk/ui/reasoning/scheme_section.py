"""The scheme of the selected inference."""

from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QSizePolicy

from argdesk.domain.argument import Inference, Scheme
from argdesk.domain.edits.schemes import set_scheme
from argdesk.domain.errors import InputError
from argdesk.reasoning.scheme_catalogue import bundled_schemes, likely_schemes
from argdesk.ui.inspector.section import Section, paragraph
from argdesk.ui.reasoning.choice import Choice, Option
from argdesk.ui.reasoning.scheme_form import SchemeForm
from argdesk.ui.session import Session
from argdesk.ui.widgets import as_tooltip, button, column, label


def selected_inference(session: Session) -> Inference | None:
    """When it, or one of its links, is all that is selected."""
    keys = [*session.inference_ids, *(link.inference for link in session.links)]
    return session.live.inferences[keys[0]] if keys and len(session.selection) == 1 else None


class SchemeSection(Section):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.choice = Choice("Scheme")
        self.choice.setToolTip("The pattern of reasoning. It brings the questions that test it.")
        self.likely = [button("", partial(self._take_likely, index), "quiet") for index in range(3)]
        for one in self.likely:
            one.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.undefined = paragraph("The map names this scheme, but does not define it.", "muted")
        self.form: SchemeForm | None = None
        self._schemes: dict[str, Scheme] = {}
        self._likely: list[str] = []
        offers = column(*self.likely, spacing=0)
        self._column = column(label("SCHEME", "caption"), self.choice, offers, self.undefined)
        self.setLayout(self._column)

    def refresh(self) -> bool:
        if not (inference := selected_inference(self.session)):
            return False
        self._list(inference)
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

    def _list(self, inference: Inference) -> None:
        from argdesk.ui.reasoning import own_schemes

        known = dict(bundled_schemes())
        with suppress(InputError):  # the catalogue's dialog says what is wrong with the file
            known = own_schemes.catalogue()
        self._schemes = self.session.case.schemes | known
        names = sorted({*self._schemes, inference.scheme}, key=str.casefold)
        self.choice.offer(
            [Option(name or "None", partial(self._set, name), name == inference.scheme) for name in names]
        )

    def _take_likely(self, index: int) -> None:
        self._set(self._likely[index])

    def _set(self, name: str) -> None:
        if (inference := selected_inference(self.session)) and (not name or name in self._schemes):
            self.session.edit(
                "change scheme", set_scheme(self.session.case, inference.id, self._schemes.get(name))
            )
