"""The inspector's sections that say what is selected, how sure the model was, and whether it stands."""

import re
from collections.abc import Mapping
from functools import partial
from statistics import fmean
from typing import NamedTuple

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from argdesk.domain.argument import Inference, Link, Relation, State, Statement
from argdesk.domain.case import Case
from argdesk.domain.display_names import ROLE_NAMES, pin_cite, speaker_label
from argdesk.reasoning.acceptability import Verdict
from argdesk.reasoning.explanations import CAUTION, cite_and_opening, explain_verdict
from argdesk.ui.state.session import Session
from argdesk.ui.widgets import button, column, label, wrapped_label
from argdesk.workspace.short_descriptions import cite_and_excerpt, confidence_words, excerpt, relation_verb

_GUIDE = """J and K step through the suggestions. Enter accepts one, and Delete rejects it.

Drag a card, or selected text, onto a statement to support it. Hold Shift to attack it."""
_MOST_LISTED = 12


class SelectionDescription(NamedTuple):
    """The selection in words: what it is, its pin-cite and confidence, its text, and a hint."""

    heading: str
    facts: str = ""
    words: str = ""
    why: str = ""


class SelectionSummary(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.heading, self.facts = label("", "caption"), wrapped_label("", "muted")
        self.words, self.why = wrapped_label(), wrapped_label("", "muted")
        self.setLayout(column(self.heading, self.facts, self.words, self.why, spacing=8))

    def refresh(self) -> bool:
        account = self.describe()
        self.heading.setText(account.heading.upper())
        for widget, text in (
            (self.facts, account.facts),
            (self.words, account.words),
            (self.why, account.why),
        ):
            widget.setText(text)
            widget.setVisible(bool(text))
        return True

    def describe(self) -> SelectionDescription:
        session = self.session
        if not session.selection:
            return SelectionDescription("Nothing selected", why=_GUIDE)
        if len(session.selection) > 1:
            lines = _listed(session.live, [statement.id for statement in session.selected_statements])
            return SelectionDescription(f"{len(session.selection)} selected", words="\n\n".join(lines))
        if statement := session.selected_statement:
            return self._of_statement(statement)
        if session.selected_passages:
            passage = Statement("", "", anchor := session.selected_passages[0])
            words = session.case.documents[anchor.document].text[anchor.start : anchor.end]
            why = "Drag it onto the map to use it as a premise."
            return SelectionDescription(
                "Selected text",
                pin_cite(session.case, passage),
                excerpt(words, 500),
                why,
            )
        if session.selected_links:
            link = session.live.link(session.selected_links[0])
            return self._of_links(
                "link", session.live.inferences[session.selected_links[0].inference], [link] if link else []
            )
        inference = session.live.inferences[session.selected_inference_ids[0]]
        noun = "argument" if inference.relation is Relation.SUPPORT else "attack"
        return self._of_links(noun, inference, list(inference.links))

    def _of_statement(self, statement: Statement) -> SelectionDescription:
        live, suggested = self.session.live, statement.state is State.SUGGESTED
        role = ROLE_NAMES[statement.role].lower()
        state = "suggested" if suggested else "unstated" if statement.unstated else "accepted"
        # The model's doubts and reasons are of no use once the analyst has decided.
        sure = (
            confidence_words(statement.confidence) if suggested and statement.confidence is not None else ""
        )
        anchor = statement.anchor
        page = live.documents[anchor.document].page_at(anchor.start) if anchor else None
        scan = "read from a scan: check the words" if page and page.recognised else ""
        cues = ", ".join(f"“{_as_written(cue, statement.text)}”" for cue in statement.cues if suggested)
        return SelectionDescription(
            f"{state} {role}",
            "  ·  ".join(filter(None, (pin_cite(live, statement), sure, scan))),
            excerpt(statement.text, 700),
            f"Suggested for the words {cues}." if cues else "",
        )

    def _of_links(self, noun: str, inference: Inference, links: list[Link]) -> SelectionDescription:
        live = self.session.live
        suggested = any(link.state is State.SUGGESTED for link in links)
        confidences = [link.confidence for link in links if link.confidence is not None]
        conclusion = live.conclusion_of(inference)
        lines = _listed(live, [link.premise for link in links])
        step = (
            "Therefore"
            if inference.relation is Relation.SUPPORT
            else f"This {relation_verb(live, inference)}"
        )
        facts = (speaker_label(live, conclusion), confidence_words(fmean(confidences)) if confidences else "")
        return SelectionDescription(
            f"{'suggested' if suggested else 'accepted'} {noun}",
            "  ·  ".join(filter(None, facts)),
            "\n\n".join([*lines, f"{step}:\n{cite_and_excerpt(live, conclusion, 260)}"]),
        )


def _listed(case: Case, keys: list[str]) -> list[str]:
    """A line for each of the first statements in reading order, and one that counts the rest."""
    keys = sorted(keys, key=case.reading_order.__getitem__)
    lines = [cite_and_excerpt(case, case.statements[key], 130) for key in keys[:_MOST_LISTED]]
    return [*lines, f"and {len(keys) - _MOST_LISTED} more"] if len(keys) > _MOST_LISTED else lines


def _as_written(cue: str, text: str) -> str:
    """A cue, which the model has in lower case, with the capitals that it has in the text."""
    found = re.search(rf"\b{re.escape(cue)}\b", text, re.IGNORECASE)
    return found[0] if found else cue


class VerdictSection(QWidget):
    """Whether the selected statement or inference stands, and why."""

    def __init__(self, session: Session, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.session = session
        self.reasoning, self.why = session.reasoning, wrapped_label()
        self.what_if = button("What if this falls?", actions["what-if"].trigger)
        self.positions = button("Ways to settle it…", actions["positions"].trigger)
        self.setToolTip(CAUTION)
        self.setLayout(column(label("ON THIS MAP", "caption"), self.why, self.what_if, self.positions))

    def refresh(self) -> bool:
        session, standing = self.session, self.reasoning.standing
        key = session.selection[0] if len(session.selection) == 1 else None
        if not isinstance(key, str) or key not in standing.verdicts or not self.reasoning.shows_verdicts:
            return False
        case, verdict = standing.case, standing.verdicts[key]
        self.why.setText(f"{explain_verdict(standing, key, partial(cite_and_opening, case))}.")
        self.what_if.setVisible(key in case.uses and verdict is not Verdict.DEFEATED)
        self.positions.setVisible(verdict is Verdict.UNDECIDED)
        if key in case.inferences:
            return verdict is not Verdict.STANDS
        return key in case.uses or key in case.reasons
