"""One window's notation and what-if settings, and what stands under them. The case is not changed."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, QSettings

from argdesk.diagram.notation import Notation
from argdesk.domain.argument import Anchor, Scheme, State
from argdesk.domain.case import Case
from argdesk.domain.filters import restrict
from argdesk.reasoning.acceptability import Standing
from argdesk.ui.state.editor import Editor


class PassageRequest(NamedTuple):
    """An edit of an inference that waits for the user to select words in the text."""

    inference: str
    scheme: Scheme
    prompt: str
    label: str
    edit: Callable[[Case, Anchor], Case]


class ReasoningState(QObject):
    """Holds the settings of the Reasoning menu, and works out the verdicts when they are asked for."""

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.editor, self.notation = editor, Notation.STANDARD
        self.shows_verdicts = QSettings().value("verdicts-hidden") != "yes"
        self.counts_suggestions = False
        self.all_attacks = False
        """Weigh every attack alike, and not as the court decided."""
        self._request: PassageRequest | None = None
        self._fallen: frozenset[str] = frozenset()
        self._live: Case | None = None
        self._actual = self._supposed = Standing(Case())
        editor.loaded.connect(self._reset)

    @property
    def actual(self) -> Standing:
        """What stands and what is defeated, leaving any supposition aside."""
        self._recompute()
        return self._actual

    @property
    def standing(self) -> Standing:
        """What stands and what is defeated, given what the user supposes to have fallen."""
        self._recompute()
        return self._supposed

    @property
    def request(self) -> PassageRequest | None:
        """The edit that waits for a passage. It lapses if its inference goes or changes scheme."""
        live, request = self.editor.live, self._request
        inference = live.inferences.get(request.inference) if request else None
        if not (request and inference and live.schemes.get(inference.scheme) == request.scheme):
            self._request = None
        return self._request

    def suppose(self, fallen: frozenset[str]) -> None:
        """Take these statements or attacks, by id, to have failed. An empty set stops supposing."""
        self._fallen, self._live = fallen, None
        self.editor.redraw()

    def draw_as(self, notation: Notation) -> None:
        self.notation = notation
        self.editor.redraw(from_top=True)

    def toggle_verdicts(self) -> None:
        self.shows_verdicts = not self.shows_verdicts
        QSettings().setValue("verdicts-hidden", "no" if self.shows_verdicts else "yes")
        self.editor.redraw()

    def toggle_suggestions(self) -> None:
        self.counts_suggestions = not self.counts_suggestions
        self._live = None
        self.editor.redraw()

    def toggle_all_attacks(self) -> None:
        self.all_attacks, self._live = not self.all_attacks, None
        self.editor.redraw()

    def request_passage(self, request: PassageRequest | None) -> None:
        """Have the inspector ask for a passage of the text. None withdraws the request."""
        self._request = request
        self.editor.redraw()

    def _recompute(self) -> None:
        if (live := self.editor.live) is not self._live:
            self._live = live
            weighed = live if self.counts_suggestions else restrict(live, states={State.ACCEPTED})
            self._actual = Standing(weighed, all_attacks=self.all_attacks)
            self._fallen = frozenset(filter(weighed.contains, self._fallen))
            self._supposed = (
                Standing(weighed, self._fallen, all_attacks=self.all_attacks)
                if self._fallen
                else self._actual
            )

    def _reset(self) -> None:
        if self._fallen or self._request:
            self._request = None
            self.suppose(frozenset())
