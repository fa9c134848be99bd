"""The inspector's form for one inference's scheme: premise slots, variables and critical questions."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from argdesk.domain.argument import Anchor, Answer, Inference, LinkRef, Scheme, Statement
from argdesk.domain.case import Case
from argdesk.domain.display_names import pin_cite
from argdesk.domain.edits import schemes as edits
from argdesk.domain.edits.statements import add_unstated, mark
from argdesk.reasoning.scheme_slots import CriticalQuestion, QuestionState, filled_in, questions_of
from argdesk.ui.drop_downs import CommandDropDown, DropDownEntry
from argdesk.ui.messages import ask_fields
from argdesk.ui.state.reasoning import PassageRequest
from argdesk.ui.state.session import Session
from argdesk.ui.widgets import LayoutItem, button, column, label, row, wrapped_label
from argdesk.workspace.short_descriptions import cite_and_excerpt, excerpt


class SchemeForm(QWidget):
    def __init__(self, session: Session, key: str, scheme: Scheme) -> None:
        super().__init__()
        self.session, self.key, self.scheme = session, key, scheme
        self.slots = [
            (wrapped_label(), CommandDropDown(f"Premise {n + 1}", flat=True))
            for n in range(len(scheme.premises))
        ]
        self.questions = [
            (wrapped_label(), CommandDropDown(f"Question {n + 1}", flat=True), wrapped_label("", "muted"))
            for n in range(len(scheme.questions))
        ]
        self.variables = {name: QLineEdit() for name in scheme.variables}
        self.pickers = {
            name: button("From text", partial(self._pick_variable, name), "quiet")
            for name in scheme.variables
        }
        for name, line in self.variables.items():
            line.setAccessibleName(name)
            line.textEdited.connect(partial(self._type_variable, name))
        parts: dict[str, list[LayoutItem]] = {
            "PREMISES IT NEEDS": [column(*widgets, spacing=0) for widgets in self.slots],
            "FILL IN": [self._variable(name) for name in self.variables],
            "CRITICAL QUESTIONS": [column(*widgets, spacing=0) for widgets in self.questions],
        }
        filled = ((8, label(caption, "caption"), *rows) for caption, rows in parts.items() if rows)
        self.setLayout(column(*(item for part in filled for item in part), spacing=7))

    def _variable(self, name: str) -> LayoutItem:
        line = row(self.variables[name], self.pickers[name], spacing=2)
        return column(wrapped_label(name[:1].upper() + name[1:]), line, spacing=3)

    def refresh(self) -> None:
        inference = self.session.live.inferences[self.key]
        for slot, (form, choice) in enumerate(self.slots):
            form.setText(filled_in(self.scheme.premises[slot], inference))
            choice.offer(self._slot_options(inference, slot))
        for name, line in self.variables.items():
            if line.text() != (value := inference.variables.get(name, "")):
                line.setText(value)
                line.setCursorPosition(0)
        for index, question in enumerate(questions_of(self.session.live, inference)):
            words, choice, quotation = self.questions[index]
            words.setText(question.words)
            choice.offer(self._answer_options(index, question))
            passage = question.answer.passage if question.answer else None
            quotation.setText(f"“{excerpt(_quote(self.session.case, passage), 140)}”" if passage else "")
            quotation.setVisible(bool(passage))

    def _slot_options(self, inference: Inference, slot: int) -> list[DropDownEntry]:
        live = self.session.live
        holders = [link.premise for link in inference.links if link.slot == slot]
        unplaced = any(link.slot is None for link in inference.links)

        def put(premise: str | None) -> None:
            case = self.session.case
            for key in holders:
                case = edits.update_link(case, LinkRef(self.key, key), slot=None)
            self.session.edit(
                "fill a premise slot", edits.fill_slot(case, self.key, slot, premise) if premise else case
            )

        return [
            DropDownEntry("Choose a premise" if unplaced else "Missing", partial(put, None), not holders),
            *(
                DropDownEntry(cite_and_excerpt(live, live.statements[k], 120), partial(put, k), k in holders)
                for k in inference.premises
            ),
            DropDownEntry("Select it in the text…", partial(self._pick_premise, slot)),
            DropDownEntry("It is left unstated…", partial(self._supply_premise, slot)),
        ]

    def _answer_options(self, index: int, question: CriticalQuestion) -> list[DropDownEntry]:
        def answer(new: Answer | None) -> None:
            self.session.edit("answer a question", edits.set_answer(self.session.case, self.key, index, new))

        def attack() -> None:
            if question.state is not QuestionState.ATTACK:
                case, key = edits.attack_with_question(self.session.case, self.key, index, question.words)
                self.session.edit("attack with a question", case, keep_shown=[key])

        def with_passage(case: Case, anchor: Anchor) -> Case:
            return edits.set_answer(case, self.key, index, Answer(index, anchor))

        passage = question.answer.passage if question.answer else None
        cite = pin_cite(self.session.case, Statement("", "", passage))
        answered = f"Answered at {cite}" if cite else "Answered"
        prompt = f"Select the passage that answers: {question.words}"
        entries: dict[QuestionState, tuple[str, Callable[[], object]]] = {
            QuestionState.NOT_YET: (QuestionState.NOT_YET, partial(answer, None)),
            QuestionState.ANSWERED: (
                answered if passage else "Answer with a passage…",
                partial(self._ask, prompt, "answer a question", with_passage),
            ),
            QuestionState.OPEN: ("Open: not answered", partial(answer, Answer(index))),
            QuestionState.ATTACK: (
                QuestionState.ATTACK if question.state is QuestionState.ATTACK else "Turn it into an attack",
                attack,
            ),
        }
        return [
            DropDownEntry(str(words), act, state is question.state) for state, (words, act) in entries.items()
        ]

    def _type_variable(self, name: str, value: str) -> None:
        case = edits.set_variable(self.session.case, self.key, name, value)
        self.session.edit(f"fill in {name}", case, gesture=(self.key, name))

    def _pick_variable(self, name: str) -> None:
        def fill(case: Case, anchor: Anchor) -> Case:
            return edits.set_variable(case, self.key, name, _quote(case, anchor))

        self._ask(f"Select the words for “{name}”.", f"fill in {name}", fill)

    def _pick_premise(self, slot: int) -> None:
        key = self.key

        def fill(case: Case, anchor: Anchor) -> Case:
            conclusion = case.conclusion_of(case.inferences[key])
            case, premise = mark(
                case, anchor, speaker=conclusion.speaker, speaker_name=conclusion.speaker_name
            )
            return edits.fill_slot(case, key, slot, premise)

        self._ask(f"Select the passage that says: {self.slots[slot][0].text()}", "fill a premise slot", fill)

    def _supply_premise(self, slot: int) -> None:
        explanation = "The premise that the text leaves implicit, in your own words."
        typed = ask_fields(
            self.window(),
            "Unstated premise",
            {"Statement": self.slots[slot][0].text()},
            explanation=explanation,
        )
        if typed and typed[0]:
            case, key = add_unstated(self.session.case, typed[0])
            self.session.edit(
                "add unstated premise", edits.fill_slot(case, self.key, slot, key), keep_shown=[key]
            )

    def _ask(self, prompt: str, undo_label: str, edit: Callable[[Case, Anchor], Case]) -> None:
        if self.session.case.documents:
            self.session.reasoning.request_passage(
                PassageRequest(self.key, self.scheme, prompt, undo_label, edit)
            )
        else:
            self.session.show_status("This map has no source text to select from")


def _quote(case: Case, anchor: Anchor) -> str:
    return case.documents[anchor.document].quote(anchor.start, anchor.end)
