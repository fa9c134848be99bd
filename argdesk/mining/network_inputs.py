"""The features of each sentence, and of each pair of sentences, that the network reads."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from argdesk.domain.argument import Speaker
from argdesk.domain.document import Stance
from argdesk.mining import arrays
from argdesk.mining.arrays import Array, unit_rows
from argdesk.mining.ngrams import grams_of, hashed_tfidf
from argdesk.mining.parsed_text import ParsedText
from argdesk.text.reported_speech import Voice, first_voice_named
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
WHOLE_JUDGMENT = 40
"""Sentences. A shorter text in which no opinion was found is taken for an excerpt."""
UNKNOWN_IN_EXCERPTS = frozenset({"whole", "headings", "opinions"})
RELATED, RELATED_FEATURES = _ALIKE + _SAME_SUBJECT, 10


def feature_tables(parsed: ParsedText, meaning: Array, word_scores: Array) -> dict[str, Array]:
    """Tables with a row for each sentence, named for the part of a text that they depend on.

    `meaning` is each sentence's mean word vector, and `word_scores` the linear model's scores. Training hides
    some tables at times, because real texts lose those parts.
    """
    tables = {
        "scores": word_scores + 0.5,
        "wording": _wording(parsed),
        "paragraphs": _paragraphs(parsed),
        "headings": _headings(parsed),
        "opinions": _opinions(parsed),
        "whole": _document_features(parsed, meaning),
    }
    # The last sentence of a pasted passage is not the end of a judgment, where the result stands.
    if len(parsed) < WHOLE_JUDGMENT and not parsed.document.opinions:
        tables |= {name: np.zeros_like(tables[name]) for name in UNKNOWN_IN_EXCERPTS}
    return tables


def _wording(parsed: ParsedText) -> Array:
    texts = parsed.texts
    counts = np.array(
        [[len(t), sum(map(str.isdigit, t)), sum(map(str.isupper, t))] for t in texts], np.float32
    )
    persons = [
        [not names.isdisjoint(words) for names in ({"i", "my"}, {"we", "our"})] for words in parsed.words
    ]
    first_named = [first_voice_named(words[:8], parsed.court, parsed.sides) for words in parsed.words]
    return arrays.table(
        parsed.lengths - 3,
        4 * counts[:, 1:] / counts[:, :1],
        np.array([text[-1] for text in texts])[:, None] == np.array([*".:;,?"]),
        np.array([[t[0].islower(), t[0] in "\"“‘'", t[-1] in "\"”’'"] for t in texts]),
        np.array(persons),
        parsed.prose,
        parsed.cues / 2,
        arrays.one_hot(parsed.voices, len(Voice)),
        arrays.one_hot(np.array(first_named), len(Voice)),
        parsed.pleads,
        *(_last_voice(parsed, voices, reach) for voices, reach in ((_NAMED, 6), (_NAMED[1:4], 25))),
        *(2 * (parsed.wording * arrays.shifted(parsed.wording, step)).sum(axis=1) for step in (-1, 1)),
    )


def _last_voice(
    parsed: ParsedText, voices: Sequence[Voice], reach: float, runs: Array | None = None
) -> Array:
    """For each sentence, which of the voices was named last in its run, fading over `reach` sentences."""
    last = arrays.latest(np.isin(parsed.voices, voices))
    strength = np.exp((last - np.arange(len(parsed))) / reach) * (last >= 0)
    if runs is not None:
        strength *= runs[last] == runs
    return np.asarray(2 * (parsed.voices[last, None] == np.array(voices)) * strength[:, None])


def _paragraphs(parsed: ParsedText) -> Array:
    numbered = np.array([bool(block.number) for block in parsed.document.blocks])[parsed.blocks]
    places = arrays.table(arrays.place_in_run(parsed.paragraphs), arrays.place_in_run(parsed.blocks))
    # Some sources put each sentence on a line of its own, which says nothing of paragraphs.
    known = len(np.unique(parsed.blocks)) < 0.9 * len(parsed)
    speaking = _last_voice(parsed, _NAMED, 100, parsed.paragraphs)
    return (
        arrays.table(places / 2, places == 0, parsed.quoted, numbered, speaking, np.ones(len(parsed))) * known
    )


def _headings(parsed: ParsedText) -> Array:
    places = arrays.place_in_run(parsed.ranks)
    return arrays.table(
        arrays.one_hot(parsed.parts, len(Part))[:, 1:],
        arrays.one_hot(parsed.headed, len(Voice))[:, 1:],
        _last_voice(parsed, _NAMED, 100, parsed.ranks),
        places / 3,
        places == 0,
        arrays.place_in_run(parsed.issues) == 0,
        parsed.ranks > 0,
    )


def _opinions(parsed: ParsedText) -> Array:
    opinions = parsed.document.opinions
    stances = np.array([*(list(Stance).index(opinion.stance) for opinion in opinions), len(Stance)])
    places = arrays.place_in_run(arrays.runs_of(parsed.opinions))
    return arrays.table(
        arrays.one_hot(stances[parsed.opinions], len(Stance) + 1), places / 4, np.exp(-places), places == 0
    ) * bool(opinions)


def _document_features(parsed: ParsedText, meaning: Array) -> Array:
    count, here = len(parsed), np.arange(len(parsed))
    likeness = []
    for view in (parsed.wording, meaning):
        parts = (view[:_ENDS], view[-_ENDS:], view)
        likeness.append(2 * view @ unit_rows(np.array([part.mean(axis=0) for part in parts])).T)
    named = [Speaker.APPLICANT in parsed.sides.values(), Speaker.RESPONDENT in parsed.sides.values()]
    about = [parsed.court.tradition == name for name in _TRADITIONS] + [bool(parsed.court.aliases), *named]
    ends = arrays.table(here, count - 1 - here)
    return arrays.table(
        *likeness,
        _subject_features(parsed),
        2 * here / count - 1,
        np.log1p(ends) / 3 - 1,
        np.exp(-ends / 5),
        np.tile([*about, np.log(min(count, 800)) - 5, 1], (count, 1)),
    )


def _subject_features(parsed: ParsedText) -> Array:
    """How often each sentence's subject pleads or appeals in the text, which tells the parties apart."""
    subjects, pleads = parsed.subjects, parsed.pleads & (parsed.subjects > 0)
    appeals = np.array([not _APPEALS.isdisjoint(words[:12]) for words in parsed.words]) & (subjects > 0)
    pleas, appealed = (np.bincount(subjects, among)[subjects] for among in (pleads, appeals))
    return arrays.table(
        subjects > 0,
        np.log1p(pleas) / 2,
        pleas / max(pleads.sum(), 1),
        appealed / max(appeals.sum(), 1),
        *(np.isin(subjects, subjects[among][:1]) for among in (pleads, appeals)),
    )


def related_sentences(parsed: ParsedText, meaning: Array) -> Array:
    """For each sentence, the indexes of those most like it, then of the first ones with its subject.

    Where there are too few, its own index fills the row.
    """
    count, here = len(parsed), np.arange(len(parsed))
    related = np.tile(here[:, None], _ALIKE + _SAME_SUBJECT)
    view = np.hstack([parsed.wording, meaning * 0.7])
    for start in range(0, count, _COMPARED):
        rows = here[start : start + _COMPARED]
        near = (here >= start - _COMPARED) & (here < start + 2 * _COMPARED)
        columns = np.flatnonzero(near | (np.minimum(here, count - here) < _COMPARED // 4))
        likeness = np.where(rows[:, None] == columns, -1, view[rows] @ view[columns].T)
        best = columns[np.argsort(-likeness, axis=1, kind="stable")[:, :_ALIKE]]
        related[rows, : best.shape[1]] = best
    order = np.argsort(parsed.subjects, kind="stable")
    for rows in np.split(order, np.flatnonzero(np.diff(parsed.subjects[order])) + 1):
        if parsed.subjects[rows[0]]:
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
    def of(cls, parsed: ParsedText, meaning: Array) -> "PairFeatures":
        runs = parsed.paragraphs, parsed.ranks, parsed.issues, arrays.runs_of(parsed.opinions)
        numbers = grams_of([_NUMBER.findall(text) for text in parsed.texts])
        return cls(
            np.column_stack([np.arange(len(parsed)), *runs]),
            (parsed.wording, hashed_tfidf(parsed.grams, 2), hashed_tfidf(numbers), meaning),
            related_sentences(parsed, meaning),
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
        """The features of every pair of these sentences, as sources by targets by features."""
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
