"""Who speaks in each sentence, and what kind of reason it gives."""

from dataclasses import dataclass

import numpy as np

from argdesk.domain.argument import Speaker
from argdesk.mining import context
from argdesk.mining.authorship import authors_of
from argdesk.mining.ngrams import Array, cue_columns
from argdesk.mining.predictors import Linear, Network, softmax
from argdesk.mining.reading import Reading
from argdesk.text.reported_speech import PARTY_VOICES, VOICES, Voice
from argdesk.text.sections import Part

SPEAKERS = tuple(VOICES)
_SPEAKER_OF = {voice: speaker for speaker, voice in VOICES.items()}
_SURE_OF_COURT = 0.7
_SURE_OF_OTHER = 0.35
_PARAGRAPHS_IN_DOUBT = 2
"""How long after a submission an unmarked paragraph may still be reporting it."""


@dataclass(frozen=True)
class Rhetoric:
    """The learned view of each sentence."""

    scores: Array
    """From its words alone: each speaker, each kind, and last whether it is argued at all."""
    speakers: Array
    kinds: Array
    """Like the speakers, chances in the light of its context."""


@dataclass(frozen=True)
class SpeakerModel:
    tradition: str
    """Where its speakers can be trusted; elsewhere the rules of reported speech decide."""
    kind_names: tuple[str, ...]
    words: Linear
    headings: Linear
    speakers: Network
    kinds: Network

    def __call__(self, reading: Reading) -> Rhetoric:
        scores = self.words(reading.grams)
        rows = rhetoric_features(reading, scores, self.headings(reading.heading_grams)[reading.ranks])
        return Rhetoric(scores, softmax(self.speakers(rows)), softmax(self.kinds(rows)))


def rhetoric_features(reading: Reading, scores: Array, heading_scores: Array) -> Array:
    starts, _ = context.run_bounds(reading.paragraphs)
    section_starts, _ = context.run_bounds(reading.ranks)
    here = np.arange(len(reading))
    named = context.latest(~np.isin(reading.voices, (Voice.NONE, Voice.SAME, Voice.SOMEONE)))
    voices = context.one_hot(reading.voices, len(Voice))
    last_voice = voices[named]
    return context.table(
        scores,
        context.shifted(scores, -1),
        context.shifted(scores, 1),
        scores[starts],
        context.run_mean(scores, reading.paragraphs),
        context.mean_between(scores, starts, here + 1),
        context.adjacent_run_means(scores, reading.paragraphs),
        context.run_mean(scores, reading.ranks),
        heading_scores,
        voices,
        voices[starts],
        last_voice * (named >= starts)[:, None],
        last_voice * ((named < starts) & (named >= section_starts))[:, None],
        context.mean_between(voices, section_starts, here),
        context.run_mean(voices, reading.paragraphs),
        context.one_hot(reading.headed, len(Voice)),
        context.one_hot(reading.parts, len(Part)),
        context.place_in_run(reading.paragraphs),
        context.place_in_run(reading.ranks),
        reading.pleads,
        reading.quoted,
        reading.lengths,
    )


def speakers_of(reading: Reading, learned: Array | None) -> list[Speaker]:
    """`learned` holds the model's chances for each of `SPEAKERS`, where they can be trusted."""
    reported = _by_reported_speech(reading) if learned is None else _by_model(reading, learned)
    return [
        author if speaker is Speaker.COURT or author is Speaker.SEPARATE_OPINION else speaker
        for speaker, author in zip(reported, authors_of(reading), strict=True)
    ]


def _by_model(reading: Reading, chances: Array) -> list[Speaker]:
    speakers = []
    for row, voice, pleads in zip(chances, reading.voices, reading.pleads, strict=True):
        other = 1 + int(row[1:].argmax())
        if row[0] >= _SURE_OF_COURT and not pleads:
            speakers.append(Speaker.COURT)
        elif row[other] >= _SURE_OF_OTHER:
            speakers.append(SPEAKERS[other])
        else:
            speakers.append(_SPEAKER_OF.get(voice, Speaker.UNATTRIBUTED) if pleads else Speaker.UNATTRIBUTED)
    return speakers


def _by_reported_speech(reading: Reading) -> list[Speaker]:
    """The court stands here for the author, whoever that is."""
    rejects = reading.cues[:, cue_columns("rejection")[0]] > 0
    speakers = []
    last, last_other, last_paragraph, rank = Voice.NONE, Voice.NONE, -1, -1
    for index, part in enumerate(reading.parts):
        voice, paragraph = Voice(reading.voices[index]), reading.paragraphs[index]
        if reading.ranks[index] != rank:
            last = last_other = Voice(reading.headed[index])
            rank = reading.ranks[index]
        if reading.quoted[index]:
            voice = Voice.NONE
        elif voice is Voice.SOMEONE:
            voice = last_other or (Voice.SOME_PARTY if reading.pleads[index] else voice)
        elif voice is Voice.SAME:
            voice = last
        elif voice is Voice.NONE and rejects[index] and part != Part.SUBMISSIONS:
            voice = Voice.AUTHOR
        if part == Part.SUBMISSIONS and voice is Voice.EARLIER_BODY:
            voice = Voice.NONE  # the party's account of the judgment that it attacks
        elif (
            part == Part.REASONING
            and reading.court.firm
            and not reading.pleads[index]
            and voice not in (Voice.NONE, last)
        ):
            voice = Voice.AUTHOR  # the court's own account
        if voice:
            last, last_paragraph = voice, paragraph
            last_other = last_other if voice is Voice.AUTHOR else voice
        elif part == Part.SUBMISSIONS:
            voice = Voice.NONE if last is Voice.AUTHOR else last
        elif reading.quoted[index]:
            voice = last if paragraph == last_paragraph and last is not Voice.AUTHOR else Voice.NONE
        elif last in (Voice.NONE, Voice.AUTHOR):
            voice = Voice.AUTHOR
        else:
            lasts = (
                _PARAGRAPHS_IN_DOUBT
                if last in PARTY_VOICES and not (part == Part.REASONING and reading.court.firm)
                else 0
            )
            voice = Voice.NONE if paragraph - last_paragraph <= lasts else Voice.AUTHOR
        speakers.append(_SPEAKER_OF.get(voice, Speaker.UNATTRIBUTED))
    return speakers
