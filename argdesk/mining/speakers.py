"""Gives each sentence its speaker and its opinion. Where that is in doubt, it is never the court."""

import re
from typing import NamedTuple

import numpy as np

from argdesk.domain.argument import Speaker
from argdesk.domain.document import Stance
from argdesk.mining import arrays, categories
from argdesk.mining.arrays import Array
from argdesk.mining.network_inputs import WHOLE_JUDGMENT
from argdesk.mining.neural_network import SentenceChances
from argdesk.mining.parsed_text import ParsedText
from argdesk.text.reported_speech import SPEAKER_OF, Voice
from argdesk.text.sections import Part
from argdesk.text.unheaded_opinions import may_be_another_judges

_SIDES = np.array([Voice.APPLICANT, Voice.RESPONDENT, Voice.THIRD_PARTY])
_SPEAKS_NOW = re.compile(r"\b(?:Court|Grand Chamber) (?:[a-z]+ )??(?:(?!was|as)[a-z]+s|would|cannot|will)\b")
"""A court with a house style speaks of itself in the present tense, and of every other in the past."""
_LIKELY_PARTY, _LIKELY_EARLIER_BODY = 0.25, 0.45
"""From these chances a sentence is given to another than its author."""
_DOUBTFUL_PARTY, _DOUBTFUL_SUBMISSION = 0.18, 0.005
"""From these it is unattributed. The second holds under a house style's heading for submissions."""
_PARTY_AFTER_COURT = 0.4
"""Below it, a paragraph in which the court has begun to speak stays the court's."""
_RULES_ON_A_PLEA, _NO_PLEA = 0.3, 0.02
"""A seeming plea is its author's with this chance of being a ruling, or so little of being another's."""
_THIRD_PARTY_WEIGHT = 4.0
_NARRATIVE = 0.9
_CHANGE_OF_OPINION = 10.0
"""What it costs, in log chance, to pass from one opinion to another where no line announces it."""
_DOUBTFUL_OPINION, _SEPARATE_OPINION = 0.15, 0.6
_SURE_ORDER = 0.8
_WHOLE_OPINION = 20
"""Sentences of argument. Fewer before an order are a summary, and fewer after it are on costs."""


class Attribution(NamedTuple):
    """The speaker, author and opinion of each sentence."""

    speakers: list[Speaker]
    authors: list[Speaker]
    """Who wrote it down, whoever's position it states."""
    opinions: Array
    """0 in the court's judgment, and a number of its own in each other opinion."""
    ruled: bool
    """The text is a court's ruling, and so has an outcome."""


def attribution_of(parsed: ParsedText, chances: SentenceChances) -> Attribution:
    """Decides each sentence's speaker from the network's chances and the document's opinions."""
    if not is_ruling(parsed, chances):
        # The network expects a judgment, so elsewhere only a sentence's own words can name another speaker.
        author = parsed.document.author or Speaker.UNATTRIBUTED
        named = [SPEAKER_OF.get(voice, Speaker.UNATTRIBUTED) for voice in parsed.voices.tolist()]
        own = ~parsed.pleads & (parsed.voices != Voice.EARLIER_BODY)
        speakers = [author if is_own else other for other, is_own in zip(named, own, strict=True)]
        return Attribution(speakers, [author] * len(parsed), np.zeros(len(parsed), np.intp), ruled=False)
    authors, opinions = _authors(parsed, chances)
    party, earlier, likeliest = _reported(parsed, chances)
    reported = (party >= _LIKELY_PARTY) | (earlier >= _LIKELY_EARLIER_BODY) | (party + earlier > 0.5)
    # Where the heading of the court's assessment is lost, the court names itself.
    last_named = arrays.latest((parsed.voices == Voice.AUTHOR) | parsed.pleads)
    resumed = (parsed.voices[last_named] == Voice.AUTHOR) & (parsed.ranks[last_named] == parsed.ranks)
    under_submissions = (parsed.parts == Part.SUBMISSIONS) & parsed.court.house_style & ~resumed
    unsure = party >= np.where(under_submissions, _DOUBTFUL_SUBMISSION, _DOUBTFUL_PARTY)
    rules = chances.roles[:, categories.HOLDING :].sum(axis=1) >= _RULES_ON_A_PLEA
    unsure |= parsed.pleads & ~rules & (party + earlier >= _NO_PLEA)
    speakers = [
        SPEAKER_OF[likeliest[row]] if reported[row] else Speaker.UNATTRIBUTED if unsure[row] else author
        for row, author in enumerate(authors)
    ]
    for row in np.flatnonzero(
        front_matter(parsed, chances) | (chances.matters[:, categories.FACTS] >= _NARRATIVE)
    ):
        speakers[row] = Speaker.UNATTRIBUTED
    return Attribution(speakers, authors, opinions, ruled=True)


def _reported(parsed: ParsedText, chances: SentenceChances) -> tuple[Array, Array, Array]:
    """Each sentence's chance of being a party's and an earlier body's, and the likeliest such `Voice`.

    The speaker whom its paragraph last named corrects the network.
    """
    named = arrays.latest(~np.isin(parsed.voices, (Voice.NONE, Voice.SAME, Voice.SOMEONE)))
    speaking = np.where(
        (named >= 0) & (parsed.paragraphs[named] == parsed.paragraphs), parsed.voices[named], 0
    )
    now = np.array([parsed.court.house_style and bool(_SPEAKS_NOW.search(text)) for text in parsed.texts])
    own = (speaking == Voice.AUTHOR) & now[named] & ~parsed.pleads
    parties = chances.voices[:, categories.APPLICANT : categories.EARLIER_BODY]
    party, earlier = parties.sum(axis=1), chances.voices[:, categories.EARLIER_BODY] * ~own
    party[own & (party < _PARTY_AFTER_COURT)] = 0
    # The labels hold few third parties, so that the network takes them for the respondent.
    side = _SIDES[(parties * (1, 1, _THIRD_PARTY_WEIGHT)).argmax(axis=1)]
    side = np.where(np.isin(speaking, _SIDES) & parsed.pleads[named], speaking, side)
    likeliest = np.where(party > earlier, side, Voice.EARLIER_BODY)
    return party, earlier, np.where(parsed.headed == Voice.THIRD_PARTY, Voice.THIRD_PARTY, likeliest)


def is_ruling(parsed: ParsedText, chances: SentenceChances) -> bool:
    """Whether the text is a court's: not a brief, an essay or a passage that nothing shows to be one."""
    if parsed.document.author or parsed.document.opinions:
        return parsed.document.author is None
    return len(parsed) >= WHOLE_JUDGMENT and bool(chances.roles[:, categories.OUTCOME].max() >= 0.5)


def front_matter(parsed: ParsedText, chances: SentenceChances) -> Array:
    """Which sentences are a caption, a publisher's headnote or syllabus, or outside every opinion."""
    outside = (parsed.opinions < 0) & bool(parsed.document.opinions)
    return np.asarray(outside | (chances.matters[:, categories.FRONT_MATTER] > 0.5))


def _authors(parsed: ParsedText, chances: SentenceChances) -> tuple[list[Speaker], Array]:
    """Who wrote each sentence, and the number of its opinion, which is 0 for the court's."""
    own = (
        chances.voices[:, : categories.APPLICANT].sum(axis=1) * chances.matters[:, categories.ARGUMENT] + 1e-6
    )
    separate = 1 - chances.voices[:, categories.COURT] / (
        chances.voices[:, : categories.APPLICANT].sum(axis=1) + 1e-9
    )
    stances = np.array([*(opinion.stance for opinion in parsed.document.opinions), ""])[parsed.opinions]
    separate[np.isin(stances, (Stance.CONCURRING, Stance.DISSENTING)) | parsed.document.is_seriatim] = 1
    separate[(stances == Stance.UNKNOWN) & (parsed.opinions > 0) & parsed.court.house_style] = 1
    announced = arrays.runs_of(parsed.opinions)
    for start, end in _after_last_words(parsed, chances, announced):
        separate[start:end], stances[start:end] = np.maximum(separate[start:end], 0.5), ""
        announced[start:] += 1
    states = _likeliest_states(own * np.log(np.clip([1 - separate, separate], 0.02, 1)), announced)
    runs = announced + arrays.runs_of(states)
    share = (np.bincount(runs, own * separate) / np.maximum(np.bincount(runs, own), 1e-9))[runs]
    names = Speaker.COURT, Speaker.UNATTRIBUTED, Speaker.SEPARATE_OPINION
    kinds = np.digitize(share, (_DOUBTFUL_OPINION, _SEPARATE_OPINION))
    # A doubt withholds the court's name, but does not unseat the opinion that the votes made its own.
    leads = (kinds == 0) | ((kinds == 1) & (stances == Stance.MAJORITY))
    return [names[kind] for kind in kinds], np.where(leads, 0, runs + 1)


def _after_last_words(
    parsed: ParsedText, chances: SentenceChances, announced: Array
) -> list[tuple[int, int]]:
    """The stretches of reasons that follow an opinion's last words, where a judge's name may be lost."""
    argued, found = np.cumsum(chances.matters[:, categories.ARGUMENT]), dict[int, int]()
    for row in np.flatnonzero(chances.roles[:, categories.OUTCOME] >= _SURE_ORDER).tolist():
        start, end = announced.searchsorted([announced[row], announced[row] + 1]).tolist()
        after = int(parsed.paragraphs.searchsorted(parsed.paragraphs[row], side="right"))
        long = min(argued[row] - argued[start], argued[end - 1] - argued[row]) >= _WHOLE_OPINION
        if (
            long
            and end not in found
            and after < end
            and parsed.ranks[after] == parsed.ranks[row]
            and may_be_another_judges(parsed.texts[row], parsed.texts[after:end])
        ):
            found[end] = after
    return [(start, end) for end, start in found.items()]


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
