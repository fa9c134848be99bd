"""Runs the model on one document. The result depends on the text alone, not on the map."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

import numpy as np

from argdesk.domain.argument import Speaker
from argdesk.domain.document import Document, Span
from argdesk.domain.progress import Progress, no_progress, part_of
from argdesk.mining import categories
from argdesk.mining.arrays import Array
from argdesk.mining.cue_words import cue_words
from argdesk.mining.linear_models import WordVectors
from argdesk.mining.model import Model
from argdesk.mining.network_inputs import PairFeatures, feature_tables
from argdesk.mining.neural_network import RelationChances, SentenceChances
from argdesk.mining.parsed_text import ParsedText, parse_text
from argdesk.mining.speakers import Attribution, attribution_of, front_matter
from argdesk.text.clauses import ClauseSplit
from argdesk.text.words import foreign_language

STATEMENT_FROM = 0.45
"""The chance from which a sentence is suggested, at the usual eagerness."""
_WORTH_DIVIDING = 0.03
_FEWEST_LETTERS = 10
_SURE_OF_OUTCOME = 0.3
_COURTESY = re.compile(r"(?:I|We) (?:\w+ ){0,4}(?:pay tribute|grateful to|indebted to)\b")


class LabelledSentence(NamedTuple):
    """A sentence's offsets, with the speaker and the kind of reason that the model gives it."""

    start: int
    end: int
    speaker: Speaker = Speaker.UNATTRIBUTED
    speaker_name: str = ""
    kind: str = ""

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)


@dataclass(frozen=True)
class Predictions:
    """What the model predicts for each sentence of `parsed`, with any personal model's corrections."""

    parsed: ParsedText
    roles: Array
    """Chances, with a column for each of `categories.ROLES`."""
    relations: RelationChances
    attribution: Attribution
    vectors: WordVectors
    cuts: dict[int, tuple[ClauseSplit, float]]
    """The sentences that divide, and how likely that is."""
    cues: Sequence[tuple[str, ...]]

    @property
    def sentences(self) -> Sequence[Span]:
        return self.parsed.document.sentences[: len(self.parsed)]


@dataclass(frozen=True)
class Analysis:
    """The model's result for one document. `suggest` turns it into statements and links."""

    passages: tuple[LabelledSentence, ...]
    notice: str = ""
    """Why nothing is suggested; empty when something is."""
    predictions: Predictions | None = None
    """None for a text that the model cannot read."""


def analyse(document: Document, model: Model, progress: Progress = no_progress) -> Analysis:
    """Parses the document and runs the model on it. This is the slow part of mining."""
    parsed = parse_text(document, part_of(progress, 0, 0.05))
    bare = tuple(LabelledSentence(*span) for span in document.sentences)
    if not len(parsed):
        return Analysis(bare, "There are no sentences to find arguments in.")
    if language := foreign_language(chain.from_iterable(parsed.words)):
        notice = (
            f"This text seems to be in {language}. Arguments are suggested for English only; "
            "you can still map it by hand."
        )
        return Analysis(bare, notice)
    return analysis_of(parsed, *predict(parsed, model, part_of(progress, 0.05, 1)), model)


def predict(
    parsed: ParsedText, model: Model, progress: Progress = no_progress
) -> tuple[SentenceChances, RelationChances]:
    """The network's chances for each sentence, and for each pair of sentences."""
    encoded = model.encoder([*parsed.words, *parsed.headings], part_of(progress, 0, 0.8))
    meaning = model.vectors(parsed.grams)
    return model.network(
        encoded[: len(parsed)],
        encoded[len(parsed) + parsed.ranks],
        np.hstack([*feature_tables(parsed, meaning, model.words(parsed.grams)).values()]),
        PairFeatures.of(parsed, meaning),
        part_of(progress, 0.8, 1),
    )


def analysis_of(
    parsed: ParsedText, chances: SentenceChances, relations: RelationChances, model: Model
) -> Analysis:
    """Adds speakers, personal corrections, cuts and cue words to what `predict` gave."""
    document, attribution, roles = parsed.document, attribution_of(parsed, chances), chances.roles
    if model.personal:
        relations = model.personal.corrected_relations(relations, roles, parsed.paragraphs)
        roles = model.personal.corrected_roles(roles, np.array(attribution.speakers), parsed.grams)
    roles = np.where(
        _never_suggested(parsed, chances)[:, None], np.eye(len(categories.ROLES))[categories.UNMARKED], roles
    )
    marked = 1 - roles[:, categories.UNMARKED]
    passages = [LabelledSentence(*span) for span in document.sentences]
    for row, speaker in enumerate(attribution.speakers):
        start, end = document.sentences[row]
        opinion = document.opinion_at(start)
        # Where the model finds an opinion that no line announces, the judge above did not write it.
        named = (
            opinion and speaker is Speaker.SEPARATE_OPINION and _in_named_opinion(parsed, attribution, row)
        )
        has_kind = parsed.court.tradition in model.kind_traditions and speaker is not Speaker.UNATTRIBUTED
        kind = categories.KINDS[chances.kinds[row].argmax()] if has_kind else ""
        passages[row] = LabelledSentence(
            start, end, speaker, opinion.judge if opinion and named else "", kind
        )
    predictions = Predictions(
        parsed,
        roles,
        relations,
        attribution,
        model.vectors,
        model.partition(parsed, np.flatnonzero(marked > _WORTH_DIVIDING).tolist()),
        cue_words(parsed, model.words),
    )
    analysis = Analysis(tuple(passages), "", predictions)
    if marked.max() >= STATEMENT_FROM:
        return analysis
    return replace(
        analysis,
        notice="No argument was found: the text reads as facts, procedure or quoted law. "
        "Ask for more suggestions, or mark statements by hand.",
    )


def _in_named_opinion(parsed: ParsedText, attribution: Attribution, row: int) -> bool:
    """Whether the sentence is still in the opinion whose byline stands above it."""
    opinion = parsed.document.opinions[parsed.opinions[row]]
    return bool(
        attribution.opinions[parsed.spans[:, 1].searchsorted(opinion.start, side="right")]
        == attribution.opinions[row]
    )


def _never_suggested(parsed: ParsedText, chances: SentenceChances) -> Array:
    """The sentences that are a headnote, a bare citation, a courtesy or a scrap, and not the result."""
    letters = np.array([sum(map(str.isalnum, text[:60])) for text in parsed.texts])
    scrap = ~parsed.prose | (letters < _FEWEST_LETTERS)
    scrap |= np.array([bool(_COURTESY.match(text)) for text in parsed.texts])
    return np.asarray(
        front_matter(parsed, chances) | (scrap & (chances.roles[:, categories.OUTCOME] < _SURE_OF_OUTCOME))
    )
