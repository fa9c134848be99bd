"""Everything that the models make of one document, whatever the analyst goes on to decide."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import NamedTuple

import numpy as np

from argdesk.domain.argument import Speaker
from argdesk.domain.document import Document, Span
from argdesk.domain.progress import Progress, unwatched
from argdesk.mining import builder
from argdesk.mining.attribution import as_chances, speakers_of
from argdesk.mining.builder import Profile, profile_of
from argdesk.mining.cue_words import cue_words
from argdesk.mining.detection import detect
from argdesk.mining.identifier import ARGUES, Evidence
from argdesk.mining.model import Model
from argdesk.mining.ngrams import Array
from argdesk.mining.partition import cut_features, possible_cuts
from argdesk.mining.predictors import logit, sigmoid
from argdesk.mining.reading import Reading, read
from argdesk.text.clauses import Cut
from argdesk.text.language import foreign_language

_SOURCES_AT_ONCE = 400
_WORTH_DIVIDING = 0.03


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
    """Arrays have an entry for each sentence."""

    model: Model
    profile: Profile
    logits: Array
    threshold: float
    ends: Array
    familiar: bool
    """These four are as in `Detection`, after any personal model."""
    cuts: dict[int, tuple[Cut, float]]
    """The sentences that divide, and how likely that is."""
    cues: Sequence[tuple[str, ...]]
    _last_links: dict[bytes, tuple[Array, Array]] = field(default_factory=dict, init=False, repr=False)

    @property
    def reading(self) -> Reading:
        return self.profile.evidence.reading

    def spans(self, row: int) -> tuple[Span, ...]:
        """The statements that a sentence makes."""
        if row in self.cuts:
            return self.cuts[row][0].conclusion, *self.cuts[row][0].reasons
        return (Span(self.reading.document.sentences[row].start, int(self.ends[row])),)

    def link_logits(
        self, presence: Array, pool: Array, sources: Array, progress: Progress = unwatched
    ) -> tuple[Array, Array]:
        """The nearby sentences of the pool that each source may support (-1 for none), and the logits.

        `presence` is each sentence's chance of being a statement. Sources index the pool.
        """
        targets = builder.candidates(self.profile, pool, sources)
        features = builder.PairFeatures(self.profile, presence)
        logits = np.full(targets.shape, -np.inf, np.float32)
        for start in range(0, len(sources), _SOURCES_AT_ONCE):
            progress(start / len(sources))
            batch = slice(start, start + _SOURCES_AT_ONCE)
            logits[batch][targets[batch] >= 0] = self.model.maps.links(
                features(pool[sources[batch]], targets[batch])
            )
        if self.model.adaptation:
            placing = builder.placing(self.reading, pool[sources], targets)
            logits[targets >= 0] = self.model.adaptation.links(logits[targets >= 0], *placing)
        return targets, logits

    def all_link_logits(self, presence: Array, pool: Array, progress: Progress) -> tuple[Array, Array]:
        """For the whole pool. The last answer is kept, since asking for more or fewer seldom changes it."""
        key = presence.tobytes() + pool.tobytes()
        if (known := self._last_links.get(key)) is None:
            known = self.link_logits(presence, pool, np.arange(len(pool)), progress)
            self._last_links.clear()
            self._last_links[key] = known
        return known


@dataclass(frozen=True)
class Analysis:
    passages: tuple[Passage, ...]
    notice: str = ""
    """Why nothing is suggested; empty when something is."""
    findings: Findings | None = None
    """None for a text that the models cannot read."""


def analyse(document: Document, model: Model, progress: Progress = unwatched) -> Analysis:
    if not document.sentences:
        return Analysis((), "There are no sentences to find arguments in.")
    reading = read(document, lambda share: progress(0.3 * share))
    if language := foreign_language(chain.from_iterable(reading.words)):
        notice = (
            f"This text seems to be in {language}. Arguments are suggested for English only; "
            "you can still map it by hand."
        )
        return Analysis(tuple(Passage(*span) for span in document.sentences), notice)
    progress(0.4)
    rhetoric, roles = model.speakers(reading), model.roles.words(reading.grams)
    speakers = speakers_of(reading, rhetoric, roles, model)
    if reading.court.tradition != model.speakers.tradition:
        rhetoric = replace(rhetoric, speakers=as_chances(speakers))
    progress(0.55)
    identifier = model.maps.identifier
    evidence = Evidence(reading, rhetoric, roles, identifier.words(reading.grams))
    progress(0.7)
    chances = identifier(evidence)
    logits, threshold, ends, familiar = detect(evidence, chances[:, ARGUES], model)
    if model.adaptation:
        logits = model.adaptation.argues(logits, np.array(speakers), reading.grams)
    progress(0.8)
    profile = profile_of(evidence, chances, model.vectors)
    cuts = _cuts(profile, model, np.flatnonzero(sigmoid(logits) > _WORTH_DIVIDING))
    progress(0.9)
    passages = tuple(
        Passage(
            *span,
            speaker,
            section.judge if speaker is Speaker.SEPARATE_OPINION else "",
            model.speakers.kind_names[kind],
        )
        for span, speaker, section, kind in zip(
            document.sentences, speakers, reading.sections, rhetoric.kinds.argmax(axis=1), strict=True
        )
    )
    findings = Findings(model, profile, logits, threshold, ends, familiar, cuts, cue_words(reading, model))
    found = (logits >= logit(threshold)).any()
    notice = (
        ""
        if found
        else (
            "No argument was found: the text reads as facts, procedure or quoted law. "
            "Ask for more suggestions, or mark statements by hand."
        )
    )
    return Analysis(passages, notice, findings)


def _cuts(profile: Profile, model: Model, sentences: Array) -> dict[int, tuple[Cut, float]]:
    """The likeliest cut of each sentence, where that is likely enough."""
    cuts = possible_cuts(profile.evidence.reading, sentences)
    if not cuts:
        return {}
    chances = sigmoid(model.maps.cuts(cut_features(profile, cuts)))
    likeliest_last = (k for k in np.argsort(chances, kind="stable") if chances[k] >= model.maps.cut_threshold)
    return {cuts[k][0]: (cuts[k][1], float(chances[k])) for k in likeliest_last}
