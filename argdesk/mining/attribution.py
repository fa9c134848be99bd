"""Gives each sentence its speaker. Where that is in doubt, it is never the court."""

from collections.abc import Sequence

import numpy as np

from argdesk.domain.argument import Speaker
from argdesk.mining.authorship import authors_of
from argdesk.mining.model import Model
from argdesk.mining.ngrams import Array, cue_columns
from argdesk.mining.predictors import sigmoid
from argdesk.mining.reading import Reading
from argdesk.mining.roles import submission_features
from argdesk.mining.speakers import SPEAKERS, Rhetoric
from argdesk.text.lexicons import lexicon
from argdesk.text.reported_speech import PARTY_VOICES, SPEAKER_OF, Voice, mentioned
from argdesk.text.sections import BACKGROUND, Part

_SURE_OF_COURT, _SURE_OF_OTHER = 0.7, 0.2
_STILL_SUBMITTING = 0.5
_DONE_SUBMITTING = 0.0, 0.1, 0.25
"""The chance of a submission under which the author is speaking again: in the same paragraph as the
party's last words, in the next, and later."""


def speakers_of(reading: Reading, rhetoric: Rhetoric, roles: Array, model: Model) -> list[Speaker]:
    voices = _followed(
        reading, sigmoid(model.roles.submission(submission_features(reading, roles, rhetoric)))
    )
    reported = [SPEAKER_OF.get(voice, Speaker.UNATTRIBUTED) for voice in voices]
    if reading.court.tradition == model.speakers.tradition:
        # The model has seen only the argued part of a judgment.
        for row in np.flatnonzero(~np.isin(reading.parts, (*BACKGROUND, Part.ORDER))):
            reported[row] = _learned(rhetoric.speakers[row], reported[row] if reading.pleads[row] else None)
    return [
        author if speaker is Speaker.COURT or author is Speaker.SEPARATE_OPINION else speaker
        for speaker, author in zip(reported, authors_of(reading), strict=True)
    ]


def as_chances(speakers: Sequence[Speaker]) -> Array:
    """In the columns of `Rhetoric.speakers`, where an author of any kind counts as the court."""
    rows: dict[Speaker, Array] = dict(zip(SPEAKERS, np.eye(len(SPEAKERS), dtype=np.float32), strict=True))
    rows[Speaker.SEPARATE_OPINION] = rows[Speaker.COURT]
    rows[Speaker.UNATTRIBUTED] = (
        2 * rows[Speaker.COURT] + rows[Speaker.APPLICANT] + rows[Speaker.RESPONDENT]
    ) / 4
    return np.array([rows[speaker] for speaker in speakers])


def _learned(chances: Array, pleader: Speaker | None) -> Speaker:
    if chances[0] >= _SURE_OF_COURT and pleader is None:
        return Speaker.COURT
    other = 1 + int(chances[1:].argmax())
    return SPEAKERS[other] if chances[other] >= _SURE_OF_OTHER else pleader or Speaker.UNATTRIBUTED


def _followed(reading: Reading, submitting: Array) -> list[Voice]:
    """Carries each named voice on through the sentences that name none. `Voice.NONE` is doubt."""
    cues = reading.cues[:, cue_columns("rejection", "contrast")]
    # Some sources put every sentence on a line of its own.
    lines_to_a_paragraph = (
        4 if len(np.unique(reading.blocks)) > 0.9 * len(reading) and not reading.court.firm else 1
    )
    voices = []
    last = last_other = Voice.NONE
    last_paragraph = rank = -1
    for row, (part, paragraph) in enumerate(
        zip(reading.parts.tolist(), reading.paragraphs.tolist(), strict=True)
    ):
        if reading.ranks[row] != rank:
            rank, last = reading.ranks[row], Voice(reading.headed[row])
            last_other = last
        gap = (paragraph - last_paragraph) // lines_to_a_paragraph
        voice = _named(reading, row, last, last_other if gap <= 1 or part == Part.SUBMISSIONS else Voice.NONE)
        if (
            not voice
            and (cues[row, 0] or (last_other is not Voice.RESPONDENT and _upholds(reading, row)))
            and part != Part.SUBMISSIONS
            and not reading.quoted[row]
            and submitting[row] < _STILL_SUBMITTING
        ):
            voice = Voice.AUTHOR
        if voice:
            last, last_paragraph = voice, paragraph
            last_other = last_other if voice is Voice.AUTHOR else voice
        elif part == Part.SUBMISSIONS:
            voice = Voice.NONE if last is Voice.AUTHOR else last
        elif reading.quoted[row]:
            voice = last if gap == 0 and last is not Voice.AUTHOR else Voice.NONE
        elif last in (Voice.NONE, Voice.AUTHOR) or (part == Part.FACTS and gap > 0):
            assessing = part == Part.REASONING and reading.court.firm
            voice = Voice.AUTHOR if assessing or submitting[row] < _STILL_SUBMITTING else Voice.NONE
        elif last in PARTY_VOICES and submitting[row] >= _STILL_SUBMITTING and gap <= 1:
            voice = last
        elif _author_resumes(reading, row, last, gap, submitting[row], replies=cues[row, 1] > 1):
            voice = last = Voice.AUTHOR
        voices.append(voice)
    return voices


def _upholds(reading: Reading, row: int) -> bool:
    """ "The judge rightly held" is not how an appellant speaks."""
    words = reading.words[row]
    praise = next((k for k, word in enumerate(words) if word in lexicon("reporting")["praise"]), 0)
    return (
        praise > 0 and mentioned(words[max(0, praise - 4) : praise], reading.court, {}) is Voice.EARLIER_BODY
    )


def _named(reading: Reading, row: int, last: Voice, last_other: Voice) -> Voice:
    """The voice that the sentence names, with its pronouns resolved."""
    voice, part, pleads = Voice(reading.voices[row]), reading.parts[row], reading.pleads[row]
    if reading.quoted[row] or (part == Part.SUBMISSIONS and voice is Voice.EARLIER_BODY):
        return Voice.NONE  # the latter is a party's account of the judgment that it attacks
    if voice is Voice.EARLIER_BODY and "not" in reading.words[row][:6]:
        return Voice.NONE  # "the High Court did not consider" is somebody's criticism of it
    if part == Part.ORDER:
        return Voice.AUTHOR
    if voice is Voice.SAME:
        return Voice.NONE if part == Part.SUBMISSIONS else last
    if part == Part.REASONING and reading.court.firm and voice and not pleads and voice != last:
        return Voice.AUTHOR  # the court's own account of what others did
    is_pronoun = voice is Voice.SOMEONE and (
        pleads or reading.words[row][0] in lexicon("reporting")["pronouns"]
    )
    if is_pronoun and (last_other in PARTY_VOICES or (last_other and not pleads)):
        return last_other
    return Voice.SOME_PARTY if voice is Voice.SOMEONE and pleads else voice


def _author_resumes(
    reading: Reading, row: int, last: Voice, gap: int, submitting: float, *, replies: bool
) -> bool:
    if last is Voice.EARLIER_BODY or (reading.parts[row] == Part.REASONING and reading.court.firm):
        return gap > 0 or replies
    return submitting < _DONE_SUBMITTING[min(gap + replies, len(_DONE_SUBMITTING) - 1)]
