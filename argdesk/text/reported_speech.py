"""Finds whose words a sentence reports: "the Government argued", "in our view", "according to counsel"."""

import re
from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

from argdesk.domain.argument import Speaker
from argdesk.text.courts import CourtProfile
from argdesk.text.words import lexicon

_OPENING_WORDS = 45
_SUBJECT_WORDS = 12
_NOUNS = frozenset({"view", "opinion", "judgment", "submission", "submissions", "contention", "contentions"})
_PREPOSITIONS = frozenset({"in", "on", "to", "of", "for", "at", ","})
_BEFORE_NOUNS = frozenset({"the", "a", "an", "to", "of", "member", "his", "her", "their", "its"})
_PASSIVE = frozenset({"is", "was", "be", "been", "were", "are"})
_STATES_OF_MIND = frozenset({"satisfied", "persuaded", "convinced"})
_FORUM = re.compile(r"\b(?:before|to|in|at) (?:the|this) (?:\w+ )?(?:court|chamber)(?: of \w+)?\b(?!'s)")
"""Where something was said, which is not who said it."""
_PARTY_CASE = re.compile(
    r"(?:\b(?:submission|contention|argument|plea)s?"
    r"|(?:'s|nts|\b(?:his|her|their|its)) (?:\w+ )?(?:case|position))"
    r"(?: (?!that\b)\S+){0,12} (?:is|was|are|were) (?:\w+ )?that\b"
    r"|\b(?:is|was) (?:\S+ ){1,2}contention that\b"
)
_CONCESSION = re.compile(r"(?:although|though|while|whilst|even|in ?so ?far as|to the extent)\b")
_CONTESTS = frozenset({"dispute", "contest", "deny", "agree", "accept", "consider", "disputed", "contested"})
_MODALS = frozenset({"must", "could", "should", "cannot", "never", "might"})
_TITLES = frozenset({"mr", "mrs", "ms", "miss", "shri", "dr"})


class Voice(IntEnum):
    """The speaker as one sentence names it, which may be vaguer than a `Speaker`."""

    NONE = 0
    AUTHOR = 1
    """The court, or the judge whose opinion it is."""
    APPLICANT = 2
    RESPONDENT = 3
    THIRD_PARTY = 4
    EARLIER_BODY = 5
    SOME_PARTY = 6
    """A party, but the text does not say which."""
    SAME = 7
    """The pronoun "it", for whoever spoke last."""
    SOMEONE = 8
    """Not the author: "he", "they", or a person whose side is not known."""


VOICES = {
    Speaker.COURT: Voice.AUTHOR,
    Speaker.APPLICANT: Voice.APPLICANT,
    Speaker.RESPONDENT: Voice.RESPONDENT,
    Speaker.THIRD_PARTY: Voice.THIRD_PARTY,
    Speaker.EARLIER_BODY: Voice.EARLIER_BODY,
}
SPEAKER_OF = {voice: speaker for speaker, voice in VOICES.items()}
PARTY_VOICES = frozenset({Voice.APPLICANT, Voice.RESPONDENT, Voice.THIRD_PARTY, Voice.SOME_PARTY})


class ReportedVoice(NamedTuple):
    """Whose words a sentence reports."""

    voice: Voice
    pleads: bool = False
    """The verb is one of advocacy, so that these cannot be the court's own words."""


def attribution_in(words: Sequence[str], court: CourtProfile, sides: Mapping[str, Speaker]) -> ReportedVoice:
    """The subject of a sentence's first verb of saying.

    `words` are from `words_of`, `sides` from `sides_of`.
    """
    reporting = lexicon("reporting")
    opening = words[:_OPENING_WORDS]
    for index, word in enumerate(opening):
        if word == "according" and index < _SUBJECT_WORDS:
            source = opening[index + 2 : index + 5]
            if (voice := first_voice_named(source, court, sides)) or not reporting["persons"].isdisjoint(
                source
            ):
                return ReportedVoice(voice or Voice.SOMEONE, voice in PARTY_VOICES)
        elif word in reporting["pleads"] or word in reporting["says"]:
            if (attribution := _attribution_at(opening, index, court, sides)).voice:
                return _main_clause(words, index, court, sides) or attribution
        elif (word == "see" and index and opening[index - 1] == "(") or (
            word == "that" and index > 2 and opening[index - 1] not in _PREPOSITIONS
        ):
            break
    if reporting["advocacy"].isdisjoint(opening):
        return ReportedVoice(Voice.NONE)
    phrase = " ".join(opening)
    if found := _PARTY_CASE.search(phrase):
        voice = first_voice_named(phrase[: found.end()].split(), court, sides)
        return ReportedVoice(voice if voice in PARTY_VOICES else Voice.SOME_PARTY, voice is not Voice.AUTHOR)
    doubtful = not reporting["advocates"].isdisjoint(phrase.replace("submitted by", "").split())
    return ReportedVoice(Voice.SOMEONE if doubtful else Voice.NONE)


def _main_clause(
    words: Sequence[str], verb: int, court: CourtProfile, sides: Mapping[str, Speaker]
) -> ReportedVoice | None:
    """The court, where it speaks after a concession: "Although the Government argued this, the Court…"."""
    if _CONCESSION.match(" ".join(words[:4])):
        for comma in range(verb, len(words) - 1):
            if (
                words[comma] == ","
                and first_voice_named(words[comma + 1 : comma + 3], court, sides) is Voice.AUTHOR
            ):
                return ReportedVoice(Voice.AUTHOR)
    return None


def _attribution_at(
    words: Sequence[str], verb: int, court: CourtProfile, sides: Mapping[str, Speaker]
) -> ReportedVoice:
    """The attribution made by the verb of saying at index `verb`."""
    reporting = lexicon("reporting")
    subject = _subject(words, verb)
    after = words[verb + 1 : verb + 3]
    if (
        not subject
        or subject[-1] == "being"
        or (_PASSIVE.isdisjoint(subject) and after[:1] == ["by"])
        or after in (["of", "was"], ["of", "is"])
    ):
        return ReportedVoice(Voice.NONE)  # a participle: "the documents submitted by the Government"
    pleads = words[verb] in reporting["pleads"]
    has_clause = "that" in words[verb + 1 : verb + 13]
    if _PASSIVE & {*subject[-2:]} and words[verb] not in _STATES_OF_MIND:
        pleads |= words[verb] == "said" and subject[-1] != "be"
        if not (pleads and subject[0] == "it" and has_clause) or {"not", "cannot"} & {*subject}:
            return ReportedVoice(Voice.NONE)
        agent = (
            first_voice_named(words[verb + 1 : verb + 8], court, sides)
            if words[verb + 1] != "that"
            else Voice.NONE
        )
        return ReportedVoice(agent if agent in PARTY_VOICES else Voice.SOME_PARTY, True)
    voice = first_voice_named(subject, court, sides)
    hypothetical = not _MODALS.isdisjoint(subject[-3:]) or (
        subject[-1] == "not" and words[verb] not in _CONTESTS
    )
    if hypothetical and voice is not Voice.AUTHOR and subject[0] != "it":
        return ReportedVoice(Voice.NONE)  # "she has not alleged" is the author's remark
    if subject[0] in reporting["pronouns"]:
        return ReportedVoice(
            Voice.SAME if subject[0] in ("it", "its") and not pleads else Voice.SOMEONE, pleads
        )
    if voice is Voice.EARLIER_BODY and not reporting["verdicts"].isdisjoint(subject):
        return ReportedVoice(Voice.NONE)  # "the judge rightly held" is the author's own view
    if (
        voice is Voice.AUTHOR
        and "court" in subject
        and words[verb].endswith(("ed", "held", "said", "found"))
        and not court.house_style
        and words[verb] not in _STATES_OF_MIND
    ):
        return ReportedVoice(Voice.NONE)  # some other court, or this one on another day
    if voice:
        return ReportedVoice(
            voice, pleads and voice is not Voice.AUTHOR and (has_clause or words[verb] in _NOUNS)
        )
    if after[:1] == ["to"]:
        return ReportedVoice(Voice.NONE)  # "the material submitted to it"
    if "counsel" in subject or (pleads and has_clause) or words[verb] in reporting["only_pleads"]:
        return ReportedVoice(Voice.SOME_PARTY, pleads)
    person = not _TITLES.isdisjoint(subject[:3]) or words[verb] in reporting["takes_a_side"]
    return ReportedVoice(Voice.SOMEONE if person else Voice.NONE)


def first_voice_named(words: Sequence[str], court: CourtProfile, sides: Mapping[str, Speaker]) -> Voice:
    """The first speaker that the words name."""
    phrase = _FORUM.sub("", " ".join(words)).replace("'s", "")
    found = [
        (m.start(), -m.end(), sides.get(m[0], who))
        for who, pattern in court.mentions.items()
        if (m := pattern.search(phrase))
    ]
    named = min(found)[2] if found else next((sides[word] for word in phrase.split() if word in sides), None)
    return VOICES.get(named, Voice.SOME_PARTY) if named else Voice.NONE


def _subject(words: Sequence[str], verb: int) -> Sequence[str]:
    """The words before a verb, back to the start of its clause, skipping an aside between commas."""
    if words[verb] in _NOUNS:
        owner = words[max(0, verb - 3) : verb]
        if (
            owner
            and (owner[-1].endswith("s") or owner[-1] in ("my", "our", "her", "their"))
            and "in" in words[max(0, verb - 5) : verb]
        ):
            return owner[-1:] if owner[-1] in lexicon("reporting")["pronouns"] else owner
        return (
            words[verb + 2 : verb + 5]
            if words[verb - 2 : verb + 2] == ["in", "the", words[verb], "of"]
            else ()
        )
    if verb and (words[verb - 1] in _BEFORE_NOUNS or words[verb - 1].endswith("'s")):
        return ()
    end = verb
    commas = [k for k in range(verb) if words[k] in ",:;("]
    if (
        len(commas) > 1
        and verb - commas[-1] <= 2
        and words[verb - 1] not in ("i", "we", "he", "she", "it", "they")
    ):
        end = commas[-2]
    start = max((k + 1 for k in commas if k < end - 1), default=0)
    return words[start:end][-_SUBJECT_WORDS:]
