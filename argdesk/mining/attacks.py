"""Where the author rejects a submission. No corpus that may train has attacks, so these are rules."""

from collections import Counter
from collections.abc import Collection, Sequence

import numpy as np

from argdesk.domain.argument import Speaker
from argdesk.mining.analysis import Findings
from argdesk.mining.identifier import CONCLUSION
from argdesk.mining.ngrams import Array, cue_columns
from argdesk.mining.reading import Reading
from argdesk.text.lexicons import lexicon
from argdesk.text.parties import PARTIES
from argdesk.text.reported_speech import PARTY_VOICES, SPEAKER_OF, Voice, mentioned
from argdesk.text.sections import Part

_REACH = 60
"""Sentences."""
_CONFIDENCE = 0.5
_LEAST_FIT = 0.25
_LEAST_PRESENCE = 0.02


def rebuttals(
    findings: Findings, speakers: Sequence[Speaker], wanted: Collection[int], presence: Array
) -> list[tuple[int, int, float]]:
    """Rejecting sentence, rejected sentence and confidence. The rejected one need not be `wanted` yet."""
    reading = findings.reading
    ((usual, _),) = Counter(speakers).most_common(1)  # the author of a brief
    judicial = np.array([speaker in (Speaker.COURT, Speaker.SEPARATE_OPINION) for speaker in speakers])
    named = np.isin(reading.voices, [*PARTY_VOICES, Voice.SOMEONE]) & ~judicial
    own = (judicial | np.array([speaker is usual for speaker in speakers])) & ~reading.pleads
    rejects = reading.cues[:, cue_columns("rejection")[0]] > 0
    is_wanted = np.isin(np.arange(len(reading)), list(wanted))
    # A party that itself calls something unfounded is on the court's side of the point.
    open_to_attack = (presence >= _LEAST_PRESENCE) & ~reading.quoted & ~rejects
    pleaded = reading.pleads | (is_wanted & ~own & np.array([speaker in PARTIES for speaker in speakers]))
    # "It is settled that such a plea must be rejected" states a rule, and rejects nothing.
    rejecting = rejects & own & is_wanted & ~reading.quoted & (reading.parts != Part.SUBMISSIONS)
    rejecting &= reading.cues[:, cue_columns("recalls")[0]] < 2
    found = []
    for row in np.flatnonzero(rejecting).tolist():
        near = np.arange(max(0, row - _REACH), row)
        near = near[open_to_attack[near] & (reading.issues[near] == reading.issues[row])]
        # "We disagree." answers what has just been said; a named argument may lie further back.
        names_argument = not lexicon("reporting")["arguments"].isdisjoint(reading.words[row])
        near = near[np.where(near >= row - 2, pleaded[near] | named[near], pleaded[near] & names_argument)]
        if side := _side_rejected(reading, row):
            near = near[np.array([speakers[k] is side or speakers[k] not in PARTIES for k in near], bool)]
        if len(near):
            fit = reading.wording[near] @ reading.wording[row] + 0.5 / (row - near)
            fit += 0.15 * reading.pleads[near] + 0.15 * findings.profile.chances[near, CONCLUSION]
            if fit.max() >= _LEAST_FIT:
                found.append((row, int(near[fit.argmax()]), _CONFIDENCE))
    return found


def _side_rejected(reading: Reading, row: int) -> Speaker | None:
    words, reporting = reading.words[row], lexicon("reporting")
    owner = SPEAKER_OF.get(
        mentioned([word for word in words if word.endswith("'s")], reading.court, reading.sides)
    )
    if owner in PARTIES:
        return owner
    if not reporting["of_respondent"].isdisjoint(words):
        return Speaker.RESPONDENT
    return None if reporting["of_applicant"].isdisjoint(words) else Speaker.APPLICANT
