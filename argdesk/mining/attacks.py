"""Where the court rejects a submission."""

from collections.abc import Mapping

import numpy as np

from argdesk.domain.argument import Speaker
from argdesk.mining.analysis import Findings
from argdesk.mining.identifier import CONCLUSION
from argdesk.mining.ngrams import cue_columns
from argdesk.text.lexicons import lexicon
from argdesk.text.parties import PARTIES
from argdesk.text.reported_speech import PARTY_VOICES, VOICES, mentioned

_REACH = 60
"""Sentences."""
_CONFIDENCE = 0.5
"""No corpus that may train has attacks, so this is not calibrated."""
_LEAST_FIT = 0.25


def rebuttals(findings: Findings, speakers: Mapping[int, Speaker]) -> list[tuple[int, int, float]]:
    """Rejecting sentence, rejected sentence and confidence, among the statements whose speakers are given."""
    reading, profile = findings.reading, findings.profile
    pleaded = np.zeros(len(reading), bool)
    for row, speaker in speakers.items():
        pleaded[row] = speaker in PARTIES or (reading.pleads[row] and reading.voices[row] in PARTY_VOICES)
    found = []
    for row in np.flatnonzero(reading.cues[:, cue_columns("rejection")[0]]).tolist():
        if (
            speakers.get(row) not in (Speaker.COURT, Speaker.SEPARATE_OPINION)
            or pleaded[row]
            or reading.quoted[row]
        ):
            continue
        words = reading.words[row]
        near = np.arange(max(0, row - _REACH), row)
        near = near[pleaded[near] & (reading.issues[near] == reading.issues[row])]
        if lexicon("reporting")["arguments"].isdisjoint(words):
            near = near[near >= row - 2]  # "We disagree." answers what has just been said
        elif (
            named := mentioned([word for word in words if word.endswith("'s")], reading.court, {})
        ) in PARTY_VOICES:
            near = near[[VOICES.get(speakers[k]) == named for k in near]] if len(near) else near
        if len(near):
            fit = profile.wording[near] @ profile.wording[row] + 0.5 / (row - near)
            fit += 0.15 * reading.pleads[near] + 0.15 * profile.chances[near, CONCLUSION]
            if fit.max() >= _LEAST_FIT:
                found.append((row, int(near[fit.argmax()]), _CONFIDENCE))
    return found
