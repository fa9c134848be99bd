"""Everything that the model makes of one document, whatever the analyst goes on to decide."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

import numpy as np

from argdesk.domain.argument import Speaker
from argdesk.domain.document import Document, Span
from argdesk.domain.progress import Progress, unwatched
from argdesk.mining import classes
from argdesk.mining.cue_words import cue_words
from argdesk.mining.features import PairFeatures, sentence_features
from argdesk.mining.model import Model
from argdesk.mining.network import Chances, Relations
from argdesk.mining.ngrams import Array
from argdesk.mining.predictors import WordVectors
from argdesk.mining.reading import Reading, read
from argdesk.mining.voices import Voices, front_matter, voices_of
from argdesk.text.clauses import Cut
from argdesk.text.language import foreign_language

STATEMENT_FROM = 0.45
"""The chance from which a sentence is suggested, at the usual eagerness."""
_WORTH_DIVIDING = 0.03
_FEWEST_LETTERS = 10
_SURE_OF_OUTCOME = 0.3


class Passage(NamedTuple):
    """One sentence, argumentative or not."""

    start: int
    end: int
    speaker: Speaker = Speaker.UNATTRIBUTED
    speaker_name: str = ""
    kind: str = ""

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)


@dataclass(frozen=True)
class Findings:
    """Arrays have an entry for each sentence of the reading, and allow for any personal model."""

    reading: Reading
    roles: Array
    """Chances, with a column for each of `classes.ROLES`."""
    relations: Relations
    voices: Voices
    vectors: WordVectors
    cuts: dict[int, tuple[Cut, float]]
    """The sentences that divide, and how likely that is."""
    cues: Sequence[tuple[str, ...]]

    @property
    def sentences(self) -> Sequence[Span]:
        return self.reading.document.sentences[: len(self.reading)]


@dataclass(frozen=True)
class Analysis:
    passages: tuple[Passage, ...]
    notice: str = ""
    """Why nothing is suggested; empty when something is."""
    findings: Findings | None = None
    """None for a text that the model cannot read."""


def analyse(document: Document, model: Model, progress: Progress = unwatched) -> Analysis:
    reading = read(document, lambda share: progress(0.05 * share))
    bare = tuple(Passage(*span) for span in document.sentences)
    if not len(reading):
        return Analysis(bare, "There are no sentences to find arguments in.")
    if language := foreign_language(chain.from_iterable(reading.words)):
        notice = (
            f"This text seems to be in {language}. Arguments are suggested for English only; "
            "you can still map it by hand."
        )
        return Analysis(bare, notice)
    return analysis_of(reading, *predict(reading, model, lambda share: progress(0.05 + 0.95 * share)), model)


def predict(reading: Reading, model: Model, progress: Progress = unwatched) -> tuple[Chances, Relations]:
    encoded = model.encoder([*reading.words, *reading.headings], lambda share: progress(0.8 * share))
    meaning = model.vectors(reading.grams)
    return model.network(
        encoded[: len(reading)],
        encoded[len(reading) + reading.ranks],
        np.hstack([*sentence_features(reading, meaning, model.words(reading.grams)).values()]),
        PairFeatures.of(reading, meaning),
        lambda share: progress(0.8 + 0.2 * share),
    )


def analysis_of(reading: Reading, chances: Chances, relations: Relations, model: Model) -> Analysis:
    """From the network's outputs."""
    document, voices, roles = reading.document, voices_of(reading, chances), chances.roles
    if model.adaptation:
        relations = model.adaptation.corrected_relations(relations, roles, reading.paragraphs)
        roles = model.adaptation.corrected_roles(roles, np.array(voices.speakers), reading.grams)
    roles = np.where(_barred(reading, chances)[:, None], np.eye(len(classes.ROLES))[classes.UNMARKED], roles)
    marked = 1 - roles[:, classes.UNMARKED]
    passages = [Passage(*span) for span in document.sentences]
    for row, speaker in enumerate(voices.speakers):
        start, end = document.sentences[row]
        opinion = document.opinion_at(start)
        # Where the model finds an opinion that no line announces, the judge above did not write it.
        named = opinion and speaker is Speaker.SEPARATE_OPINION and _opens_alike(reading, voices, row)
        has_kind = reading.court.tradition in model.kind_traditions and speaker is not Speaker.UNATTRIBUTED
        kind = classes.KINDS[chances.kinds[row].argmax()] if has_kind else ""
        passages[row] = Passage(start, end, speaker, opinion.judge if opinion and named else "", kind)
    findings = Findings(
        reading,
        roles,
        relations,
        voices,
        model.vectors,
        model.partition(reading, np.flatnonzero(marked > _WORTH_DIVIDING).tolist()),
        cue_words(reading, model.words),
    )
    analysis = Analysis(tuple(passages), "", findings)
    if marked.max() >= STATEMENT_FROM:
        return analysis
    return replace(
        analysis,
        notice="No argument was found: the text reads as facts, procedure or quoted law. "
        "Ask for more suggestions, or mark statements by hand.",
    )


def _opens_alike(reading: Reading, voices: Voices, row: int) -> bool:
    opinion = reading.document.opinions[reading.opinions[row]]
    return bool(
        voices.opinions[reading.spans[:, 1].searchsorted(opinion.start, side="right")] == voices.opinions[row]
    )


def _barred(reading: Reading, chances: Chances) -> Array:
    """The sentences that are never a card: a headnote, a bare citation, or a scrap. "Affirmed." is none."""
    letters = np.array([sum(map(str.isalnum, text[:60])) for text in reading.texts])
    scrap = ~reading.prose | (letters < _FEWEST_LETTERS)
    return np.asarray(
        front_matter(reading, chances) | (scrap & (chances.roles[:, classes.OUTCOME] < _SURE_OF_OUTCOME))
    )
