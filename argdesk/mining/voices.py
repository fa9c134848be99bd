"""Gives each sentence its speaker and its opinion. Where that is in doubt, it is never the court."""

from typing import NamedTuple

import numpy as np

from argdesk.domain.argument import Speaker
from argdesk.domain.document import Stance
from argdesk.mining import classes, context
from argdesk.mining.network import Chances
from argdesk.mining.ngrams import Array
from argdesk.mining.reading import Reading
from argdesk.text.reported_speech import SPEAKER_OF, Voice
from argdesk.text.sections import Part

_OTHERS = tuple(Speaker(voice) for voice in classes.VOICES[classes.APPLICANT :])
_LIKELY_PARTY, _LIKELY_EARLIER_BODY = 0.25, 0.45
"""From these chances a sentence is given to another than its author."""
_DOUBTFUL_PARTY, _DOUBTFUL_SUBMISSION = 0.18, 0.005
"""From these it is unattributed. The second holds under a house style's heading for submissions."""
_RULES_ON_A_PLEA = 0.3
"""A sentence that reports a plea is its author's only with this chance of being a ruling."""
_NARRATIVE = 0.9
_CHANGE_OF_OPINION = 10.0
"""What it costs, in log chance, to pass from one opinion to another where no line announces it."""
_DOUBTFUL_OPINION, _SEPARATE_OPINION = 0.15, 0.6
_WHOLE_JUDGMENT = 40
"""Sentences."""


class Voices(NamedTuple):
    """An entry for each sentence."""

    speakers: list[Speaker]
    authors: list[Speaker]
    """Who wrote it down, whoever's position it states."""
    opinions: Array
    """0 in the court's judgment, and a number of its own in each other opinion."""
    ruled: bool
    """The text is a court's ruling, and so has an outcome."""


def voices_of(reading: Reading, chances: Chances) -> Voices:
    if not is_ruling(reading, chances):
        # The network expects a judgment, so elsewhere only a sentence's own words can name another speaker.
        author = reading.document.author or Speaker.UNATTRIBUTED
        named = [SPEAKER_OF.get(voice, Speaker.UNATTRIBUTED) for voice in reading.voices.tolist()]
        own = ~reading.pleads & (reading.voices != Voice.EARLIER_BODY)
        speakers = [author if is_own else other for other, is_own in zip(named, own, strict=True)]
        return Voices(speakers, [author] * len(reading), np.zeros(len(reading), np.intp), ruled=False)
    authors, opinions = _authors(reading, chances)
    others = chances.voices[:, classes.APPLICANT :]
    party, earlier = others[:, :-1].sum(axis=1), others[:, -1]
    reported = (party >= _LIKELY_PARTY) | (earlier >= _LIKELY_EARLIER_BODY) | (party + earlier > 0.5)
    likeliest = np.where(party > earlier, others[:, :-1].argmax(axis=1), len(_OTHERS) - 1)
    # The labels hold few third parties, so that the network takes them for the respondent.
    likeliest[reading.headed == Voice.THIRD_PARTY] = _OTHERS.index(Speaker.THIRD_PARTY)
    # Where the heading of the court's assessment is lost, the court names itself.
    last_named = context.latest((reading.voices == Voice.AUTHOR) | reading.pleads)
    resumed = (reading.voices[last_named] == Voice.AUTHOR) & (reading.ranks[last_named] == reading.ranks)
    under_submissions = (reading.parts == Part.SUBMISSIONS) & reading.court.firm & ~resumed
    unsure = party >= np.where(under_submissions, _DOUBTFUL_SUBMISSION, _DOUBTFUL_PARTY)
    unsure |= reading.pleads & (chances.roles[:, classes.HOLDING :].sum(axis=1) < _RULES_ON_A_PLEA)
    speakers = [
        _OTHERS[likeliest[row]] if reported[row] else Speaker.UNATTRIBUTED if unsure[row] else author
        for row, author in enumerate(authors)
    ]
    for row in np.flatnonzero(
        front_matter(reading, chances) | (chances.matters[:, classes.FACTS] >= _NARRATIVE)
    ):
        speakers[row] = Speaker.UNATTRIBUTED
    return Voices(speakers, authors, opinions, ruled=True)


def is_ruling(reading: Reading, chances: Chances) -> bool:
    """False for a brief, an essay or a pasted passage that nothing shows to be a court's."""
    if reading.document.author or reading.document.opinions:
        return reading.document.author is None
    return len(reading) >= _WHOLE_JUDGMENT and bool(chances.roles[:, classes.OUTCOME].max() >= 0.5)


def front_matter(reading: Reading, chances: Chances) -> Array:
    """The caption, a publisher's headnote or syllabus, and whatever follows the last opinion."""
    outside = (reading.opinions < 0) & bool(reading.document.opinions)
    return np.asarray(outside | (chances.matters[:, classes.FRONT_MATTER] > 0.5))


def _authors(reading: Reading, chances: Chances) -> tuple[list[Speaker], Array]:
    own = chances.voices[:, : classes.APPLICANT].sum(axis=1) * chances.matters[:, classes.ARGUMENT] + 1e-6
    separate = 1 - chances.voices[:, classes.COURT] / (
        chances.voices[:, : classes.APPLICANT].sum(axis=1) + 1e-9
    )
    stances = np.array([*(opinion.stance for opinion in reading.document.opinions), ""])[reading.opinions]
    separate[np.isin(stances, (Stance.CONCURRING, Stance.DISSENTING))] = 1
    announced = context.runs_of(reading.opinions)
    states = _likeliest_states(own * np.log(np.clip([1 - separate, separate], 0.02, 1)), announced)
    runs = announced + context.runs_of(states)
    share = (np.bincount(runs, own * separate) / np.maximum(np.bincount(runs, own), 1e-9))[runs]
    names = Speaker.COURT, Speaker.UNATTRIBUTED, Speaker.SEPARATE_OPINION
    kinds = np.digitize(share, (_DOUBTFUL_OPINION, _SEPARATE_OPINION))
    # A doubt withholds the court's name, but does not unseat the opinion that the votes made its own.
    leads = (kinds == 0) | ((kinds == 1) & (stances == Stance.MAJORITY))
    return [names[kind] for kind in kinds], np.where(leads, 0, runs + 1)


def _likeliest_states(scores: Array, announced: Array) -> Array:
    """Viterbi's path through two states, whose rows are their log chances at each sentence."""
    costs = np.where(np.diff(announced, prepend=0), 0, _CHANGE_OF_OPINION).tolist()
    lead, leads = 0.0, []
    for gain, cost in zip((scores[1] - scores[0]).tolist(), costs, strict=True):
        lead = min(max(lead, -cost), cost) + gain
        leads.append(lead)
    states = [leads[-1] > 0]
    for lead, cost in zip(leads[-2::-1], costs[:0:-1], strict=True):
        states.append(states[-1] if abs(lead) < cost else lead > 0)
    return np.array(states[::-1], np.intp)
