"""How near a prediction is to a labelled record. docs/development/accuracy.md defines the figures."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Hashable, Sequence, Set
from dataclasses import replace

import numpy as np

from argdesk.domain.alignment import LetterIndex
from argdesk.domain.argument import Anchor, Role, Speaker
from argdesk.domain.case import Case
from argdesk.domain.document import Span
from argdesk.domain.filters import restrict
from argdesk.formats.standoff import Record
from argdesk.mining.analysis import LabelledSentence
from argdesk.mining.arrays import Array
from argdesk.reasoning.map_similarity import (
    Projection,
    edits_between,
    edits_from_blank,
    group_f1,
    matched_groups,
    project,
    sentences_covered,
    sentences_of,
)
from argdesk.text.party_sides import PARTIES

_KEY = [role for role in Role if role is not Role.DETAIL]


class FigureTotals:
    """Adds up each figure over many records, as one sum over another."""

    def __init__(self) -> None:
        self._sums: dict[str, Array] = defaultdict(lambda: np.zeros(2))

    def add(self, figure: str, part: float, whole: float = 1) -> None:
        self._sums[figure] += part, whole

    def add_f1(self, figure: str, labelled: Set[Hashable], predicted: Set[Hashable]) -> None:
        self.add(f"{figure}_f1", 2 * len(labelled & predicted), len(labelled) + len(predicted))

    def figures(self) -> dict[str, float]:
        return {
            figure: round(float(part / whole), 3) for figure, (part, whole) in self._sums.items() if whole
        }


def tally_record(
    tally: FigureTotals, record: Record, labelled: Case, predicted: Case, passages: Sequence[LabelledSentence]
) -> None:
    """Adds one record's figures. The two cases are anchored in the imported text, not the record's."""
    ours, theirs = LetterIndex(predicted.documents[0].text), LetterIndex(record["text"])
    if "sentences" in record or "arguments" in record:
        if speaker := record.get("only_speaker"):
            scored = (speaker, Speaker.UNATTRIBUTED)
            predicted = restrict(
                predicted, {key for key, s in predicted.statements.items() if s.speaker in scored}
            )
        if record.get("sentences"):
            sentences = [theirs.letter_range(*span) for span in record["sentences"]]
        else:
            sentences = [ours.letter_range(*span) for span in predicted.documents[0].sentences]
        labelled_letters = _in_letters(labelled, ours)
        predicted_letters = _without_restatements(_in_letters(predicted, ours), record, theirs, sentences)
        goal, guess = project(labelled_letters, sentences), project(predicted_letters, sentences)
        if any(statement.role is Role.OUTCOME for statement in labelled.statements.values()):
            _tally_key_map(tally, record, labelled_letters, predicted_letters, sentences, theirs)
        everything = set(range(len(sentences)))
        tally.add_f1("detection", goal.marked, guess.marked)
        tally.add_f1("background", everything - goal.marked, everything - guess.marked)
        if "arguments" in record:
            tally_structure(tally, goal, guess)
    if any(statement.get("speaker") for statement in record["statements"]):
        _tally_speakers(tally, record, theirs, passages, ours)


def _without_restatements(
    case: Case, record: Record, letters: LetterIndex, sentences: Sequence[Span]
) -> Case:
    """The case with each restatement moved to the labelled sentence, so that it counts as that one."""
    originals = {
        row: Anchor(0, *letters.letter_range(label["start"], label["end"]))
        for label in record["statements"]
        for span in label.get("same", ())
        for row in sentences_covered(sentences, *letters.letter_range(*span))
    }
    rows = sentences_of(case.statements.values(), sentences)
    return case.with_nodes(
        replace(case.statements[key], anchor=originals[found[0]])
        for key, found in rows.items()
        if found[0] in originals
    )


def _tally_key_map(
    tally: FigureTotals,
    record: Record,
    labelled: Case,
    predicted: Case,
    sentences: Sequence[Span],
    letters: LetterIndex,
) -> None:
    def rows(case: Case, *roles: Role) -> set[int]:
        chosen = (statement for statement in case.statements.values() if statement.role in roles)
        return {row for found in sentences_of(chosen, sentences).values() for row in found}

    def key_links(case: Case) -> set[tuple[int, int, bool]]:
        key, links = rows(case, *_KEY), project(case, sentences)
        return {
            (*pair, pair in links.attacks) for pair in links.links | links.attacks if key.issuperset(pair)
        }

    def speaker(row: int) -> str | None:
        return runs[bisect_right(starts, sentences[row].start) - 1].get("speaker") if runs else "court"

    runs = record.get("passages", [])
    starts = [letters.letters_before(run["start"]) for run in runs]
    key = rows(predicted, *_KEY)
    tally.add_f1("ruling", *(rows(case, Role.OUTCOME, Role.HOLDING) for case in (labelled, predicted)))
    tally.add_f1("key", rows(labelled, *_KEY), key)
    tally.add_f1("key_link", key_links(labelled), key_links(predicted))
    tally.add("key_on_map", len(key & rows(labelled, *Role)), len(key))
    tally.add("key_cards", len(key))
    court = restrict(predicted, {k for k, s in predicted.statements.items() if s.speaker is Speaker.COURT})
    as_court, outcomes = rows(court, *_KEY), rows(court, Role.OUTCOME)
    tally.add(
        "key_falsely_court", sum(speaker(row) not in ("court", None) for row in as_court), len(as_court)
    )
    right = sum(speaker(row) == "court" for row in outcomes & rows(labelled, Role.OUTCOME))
    tally.add("outcome_right", right > 0 and 2 * right >= len(outcomes))


def tally_structure(tally: FigureTotals, goal: Projection, guess: Projection) -> None:
    """Adds the figures for premises, conclusions, links, groups and edits saved."""
    for end, role in enumerate(("premise", "conclusion")):
        tally.add_f1(role, {pair[end] for pair in goal.supports}, {pair[end] for pair in guess.supports})
    tally.add_f1("link", goal.links, guess.links)
    tally.add_f1("split", goal.supports - goal.links, guess.supports - guess.links)
    if goal.attacks:
        tally.add_f1("attack", goal.attacks, guess.attacks)
    tally.add("group_f1", group_f1(goal.groups, guess.groups))
    tally.add("edits_saved", edits_from_blank(goal) - edits_between(guess, goal), edits_from_blank(goal))
    tally_thesis_measures(tally, goal.groups, guess.groups)


def tally_thesis_measures(
    tally: FigureTotals, labelled: Sequence[Set[int]], predicted: Sequence[Set[int]]
) -> None:
    """ACIA's precision and recall, weighted by the size of the predicted group, and purity."""
    size = sum(map(len, predicted))
    pairs = matched_groups(labelled, predicted)
    precision = sum(len(goal & guess) for goal, guess in pairs) / max(size, 1)
    recall = sum(len(guess) * len(goal & guess) / len(goal) for goal, guess in pairs) / max(size, 1)
    tally.add("acia_precision", precision)
    tally.add("acia_recall", recall)
    tally.add("acia_f1", 2 * precision * recall / (precision + recall) if precision else 0)
    purest = (max((len(goal & guess) for goal in labelled), default=0) for guess in predicted)
    tally.add("purity", sum(purest) / max(size, 1))


def _in_letters(case: Case, letters: LetterIndex) -> Case:
    return case.with_nodes(
        replace(s, anchor=Anchor(0, *letters.letter_range(*s.anchor[1:])))
        for s in case.statements.values()
        if s.anchor
    )


def _tally_speakers(
    tally: FigureTotals,
    record: Record,
    theirs: LetterIndex,
    passages: Sequence[LabelledSentence],
    ours: LetterIndex,
) -> None:
    """Adds the figures for speakers and kinds, letter by letter within what was labelled."""
    wanted, given = np.full((2, 2, len(theirs.letters)), "", object)
    for label in record.get("passages") or record["statements"]:
        wanted[:, slice(*theirs.letter_range(label["start"], label["end"]))] = [
            [label.get("speaker") or ""],
            (label.get("kinds") or [""])[:1],
        ]
    for passage in passages:
        given[:, slice(*ours.letter_range(passage.start, passage.end))] = [
            [passage.speaker.value],
            [passage.kind],
        ]
    for figure, labels, guesses in zip(("speaker", "kinds"), wanted, given, strict=True):
        tally.add(f"{figure}_accuracy", (labels == guesses)[labels != ""].sum(), (labels != "").sum())
    for figure, speakers in (("party", PARTIES), ("opinion", [Speaker.SEPARATE_OPINION])):
        spoken = np.any([wanted[0] == speaker.value for speaker in speakers], axis=0)
        tally.add(f"{figure}_as_court", (given[0][spoken] == Speaker.COURT.value).sum(), spoken.sum())
