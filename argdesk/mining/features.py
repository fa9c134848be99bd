"""What the network is told about each sentence, and each pair of sentences, besides the encoder's view."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from argdesk.domain.argument import Speaker
from argdesk.domain.document import Stance
from argdesk.mining import context
from argdesk.mining.ngrams import Array, grams_of, unit_rows, wording_of
from argdesk.mining.reading import Reading
from argdesk.text.reported_speech import Voice, mentioned
from argdesk.text.sections import Part

_NUMBER = re.compile(r"\d+")
_TRADITIONS = ("strasbourg", "luxembourg", "common-law")
_ENDS = 12
"""Sentences taken as a judgment's opening, and as its close."""
_NAMED = (
    Voice.AUTHOR,
    Voice.APPLICANT,
    Voice.RESPONDENT,
    Voice.THIRD_PARTY,
    Voice.EARLIER_BODY,
    Voice.SOME_PARTY,
)
_APPEALS = frozenset({"appeals", "appealed", "petitions", "petitioned"})
_ALIKE, _SAME_SUBJECT, _COMPARED = 5, 3, 400
RELATED, RELATED_FEATURES = _ALIKE + _SAME_SUBJECT, 10


def sentence_features(reading: Reading, meaning: Array, word_scores: Array) -> dict[str, Array]:
    """Tables with a row for each sentence, by the part of a text that they depend on.

    Training hides each of the later tables at times, because real texts lose those parts.
    """
    return {
        "scores": word_scores + 0.5,
        "wording": _wording(reading),
        "paragraphs": _paragraphs(reading),
        "headings": _headings(reading),
        "opinions": _opinions(reading),
        "whole": _whole(reading, meaning),
    }


def _wording(reading: Reading) -> Array:
    texts = reading.texts
    counts = np.array(
        [[len(t), sum(map(str.isdigit, t)), sum(map(str.isupper, t))] for t in texts], np.float32
    )
    persons = [
        [not names.isdisjoint(words) for names in ({"i", "my"}, {"we", "our"})] for words in reading.words
    ]
    first_named = [mentioned(words[:8], reading.court, reading.sides) for words in reading.words]
    return context.table(
        reading.lengths - 3,
        4 * counts[:, 1:] / counts[:, :1],
        np.array([text[-1] for text in texts])[:, None] == np.array([*".:;,?"]),
        np.array([[t[0].islower(), t[0] in "\"“‘'", t[-1] in "\"”’'"] for t in texts]),
        np.array(persons),
        reading.prose,
        reading.cues / 2,
        context.one_hot(reading.voices, len(Voice)),
        context.one_hot(np.array(first_named), len(Voice)),
        reading.pleads,
        *(_last_voice(reading, voices, reach) for voices, reach in ((_NAMED, 6), (_NAMED[1:4], 25))),
        *(2 * (reading.wording * context.shifted(reading.wording, step)).sum(axis=1) for step in (-1, 1)),
    )


def _last_voice(reading: Reading, voices: Sequence[Voice], reach: float, runs: Array | None = None) -> Array:
    """Which of the voices was named last, within any run. It fades over `reach` sentences."""
    last = context.latest(np.isin(reading.voices, voices))
    strength = np.exp((last - np.arange(len(reading))) / reach) * (last >= 0)
    if runs is not None:
        strength *= runs[last] == runs
    return np.asarray(2 * (reading.voices[last, None] == np.array(voices)) * strength[:, None])


def _paragraphs(reading: Reading) -> Array:
    numbered = np.array([bool(block.number) for block in reading.document.blocks])[reading.blocks]
    places = context.table(context.place_in_run(reading.paragraphs), context.place_in_run(reading.blocks))
    # Some sources put each sentence on a line of its own, which says nothing of paragraphs.
    known = len(np.unique(reading.blocks)) < 0.9 * len(reading)
    speaking = _last_voice(reading, _NAMED, 100, reading.paragraphs)
    return (
        context.table(places / 2, places == 0, reading.quoted, numbered, speaking, np.ones(len(reading)))
        * known
    )


def _headings(reading: Reading) -> Array:
    places = context.place_in_run(reading.ranks)
    return context.table(
        context.one_hot(reading.parts, len(Part))[:, 1:],
        context.one_hot(reading.headed, len(Voice))[:, 1:],
        _last_voice(reading, _NAMED, 100, reading.ranks),
        places / 3,
        places == 0,
        context.place_in_run(reading.issues) == 0,
        reading.ranks > 0,
    )


def _opinions(reading: Reading) -> Array:
    opinions = reading.document.opinions
    stances = np.array([*(list(Stance).index(opinion.stance) for opinion in opinions), len(Stance)])
    places = context.place_in_run(context.runs_of(reading.opinions))
    return context.table(
        context.one_hot(stances[reading.opinions], len(Stance) + 1), places / 4, np.exp(-places), places == 0
    ) * bool(opinions)


def _whole(reading: Reading, meaning: Array) -> Array:
    count, here = len(reading), np.arange(len(reading))
    likeness = []
    for view in (reading.wording, meaning):
        parts = (view[:_ENDS], view[-_ENDS:], view)
        likeness.append(2 * view @ unit_rows(np.array([part.mean(axis=0) for part in parts])).T)
    named = [Speaker.APPLICANT in reading.sides.values(), Speaker.RESPONDENT in reading.sides.values()]
    about = [reading.court.tradition == name for name in _TRADITIONS] + [bool(reading.court.aliases), *named]
    ends = context.table(here, count - 1 - here)
    return context.table(
        *likeness,
        _pleaders(reading),
        2 * here / count - 1,
        np.log1p(ends) / 3 - 1,
        np.exp(-ends / 5),
        np.tile([*about, np.log(min(count, 800)) - 5, 1], (count, 1)),
    )


def _pleaders(reading: Reading) -> Array:
    """What the whole text says of each sentence's subject. Whoever appeals tends to plead first, and most."""
    subjects, pleads = reading.subjects, reading.pleads & (reading.subjects > 0)
    appeals = np.array([not _APPEALS.isdisjoint(words[:12]) for words in reading.words]) & (subjects > 0)
    pleas, appealed = (np.bincount(subjects, among)[subjects] for among in (pleads, appeals))
    return context.table(
        subjects > 0,
        np.log1p(pleas) / 2,
        pleas / max(pleads.sum(), 1),
        appealed / max(appeals.sum(), 1),
        *(np.isin(subjects, subjects[among][:1]) for among in (pleads, appeals)),
    )


def related_sentences(reading: Reading, meaning: Array) -> Array:
    """For each sentence: those most like it, then the first with its subject. It fills any gaps itself."""
    count, here = len(reading), np.arange(len(reading))
    related = np.tile(here[:, None], _ALIKE + _SAME_SUBJECT)
    view = np.hstack([reading.wording, meaning * 0.7])
    for start in range(0, count, _COMPARED):
        rows = here[start : start + _COMPARED]
        near = (here >= start - _COMPARED) & (here < start + 2 * _COMPARED)
        columns = np.flatnonzero(near | (np.minimum(here, count - here) < _COMPARED // 4))
        likeness = np.where(rows[:, None] == columns, -1, view[rows] @ view[columns].T)
        best = columns[np.argsort(-likeness, axis=1, kind="stable")[:, :_ALIKE]]
        related[rows, : best.shape[1]] = best
    order = np.argsort(reading.subjects, kind="stable")
    for rows in np.split(order, np.flatnonzero(np.diff(reading.subjects[order])) + 1):
        if reading.subjects[rows[0]]:
            related[rows, _ALIKE : _ALIKE + min(len(rows), _SAME_SUBJECT)] = rows[:_SAME_SUBJECT]
    return related


@dataclass(frozen=True)
class PairFeatures:
    """Describes any pairs of one document's sentences."""

    places: Array
    """For each sentence: its number, and those of its paragraph, heading, issue and opinion."""
    views: tuple[Array, ...]
    """Unit vectors of each sentence's words, word pairs, numbers and meaning."""
    related: Array
    """From `related_sentences`."""

    @classmethod
    def of(cls, reading: Reading, meaning: Array) -> "PairFeatures":
        runs = reading.paragraphs, reading.ranks, reading.issues, context.runs_of(reading.opinions)
        numbers = grams_of([_NUMBER.findall(text) for text in reading.texts])
        return cls(
            np.column_stack([np.arange(len(reading)), *runs]),
            (reading.wording, wording_of(reading.grams, 2), wording_of(numbers), meaning),
            related_sentences(reading, meaning),
        )

    def of_related(self, rows: range) -> tuple[Array, Array]:
        """For each of these sentences: its related ones, counted from the first row, and their features."""
        here, related = np.array(rows)[:, None], self.related[rows.start : rows.stop]
        related = np.where((related >= rows.start) & (related < rows.stop), related, here)
        gaps, others = self.places[related] - self.places[here], related != here
        far = np.log1p(np.abs(gaps[:, :, 0])) / 3
        columns = [others, far, np.sign(gaps[:, :, 0]), gaps[:, :, 2] == 0, gaps[:, :, 4] == 0]
        columns.append(np.broadcast_to(np.arange(RELATED) >= _ALIKE, related.shape))
        for view in self.views:
            likeness = [(view[here[:, 0]] * view[column]).sum(axis=1) for column in related.T]
            columns.append(3 * np.column_stack(likeness) * others)
        return (related - rows.start).astype(np.int64), np.stack(columns, axis=2, dtype=np.float32)

    def __call__(self, sources: Array, targets: Array) -> Array:
        """Sources by targets by features."""
        gaps = self.places[targets] - self.places[sources, None]
        steps, others = gaps[:, :, 0], gaps[:, :, 0] != 0
        columns = [steps == step for step in (-3, -2, -1, 0, 1, 2, 3)]
        for level in range(3):
            gap = gaps[:, :, level]
            far = np.log1p(np.abs(gap), dtype=np.float32) / 2
            columns += [far * (gap > 0), far * (gap < 0), gap > 0, gap < 0]
        columns += [np.abs(gaps[:, :, 1]) == 1, gaps[:, :, 3] == 0, gaps[:, :, 4] == 0]
        for view in self.views:
            likeness = view[sources] @ view[targets].T * others
            columns += [3 * likeness, 3 * (likeness - likeness.max(axis=1, keepdims=True))]
        return np.stack(columns, axis=2, dtype=np.float32)
