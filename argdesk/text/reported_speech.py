"""Who a sentence itself says is speaking: "the Government argued", "in our view", "according to counsel"."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

from argdesk.domain.argument import Speaker
from argdesk.text.courts import Court
from argdesk.text.lexicons import lexicon

_OPENING_WORDS = 45
_SUBJECT_WORDS = 12
_NOUNS = frozenset({"view", "opinion", "judgment", "submission", "submissions", "contention", "contentions"})
_PREPOSITIONS = frozenset({"in", "on", "to", "of", "for", "at", ","})
_PASSIVE = frozenset({"is", "was", "be", "been", "were", "are"})
_STATES = frozenset({"satisfied", "persuaded", "convinced"})
_TITLES = frozenset({"mr", "mrs", "ms", "miss", "shri", "dr"})


class Voice(IntEnum):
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
    """ "It": whoever spoke last."""
    SOMEONE = 8
    """Not the author: "he", "they", or a person whose side is not known."""


VOICES = {
    Speaker.COURT: Voice.AUTHOR,
    Speaker.APPLICANT: Voice.APPLICANT,
    Speaker.RESPONDENT: Voice.RESPONDENT,
    Speaker.THIRD_PARTY: Voice.THIRD_PARTY,
    Speaker.EARLIER_BODY: Voice.EARLIER_BODY,
}
PARTY_VOICES = frozenset({Voice.APPLICANT, Voice.RESPONDENT, Voice.THIRD_PARTY, Voice.SOME_PARTY})


class Report(NamedTuple):
    voice: Voice
    pleads: bool = False
    """The verb is one of advocacy, so that these cannot be the court's own words."""


def report_in(words: Sequence[str], court: Court, sides: Mapping[str, Speaker]) -> Report:
    """The subject of the sentence's first verb of saying."""
    reporting = lexicon("reporting")
    opening = words[:_OPENING_WORDS]
    for index, word in enumerate(opening):
        if word == "according" and index < _SUBJECT_WORDS:
            source = opening[index + 2 : index + 5]
            if (voice := mentioned(source, court, sides)) or {"him", "her", "them", "counsel"} & {*source}:
                return Report(voice or Voice.SOMEONE, voice in PARTY_VOICES)
        elif word in reporting["pleads"] or word in reporting["says"]:
            if (report := _report_at(opening, index, court, sides)).voice:
                return report
        elif (word == "see" and index and opening[index - 1] == "(") or (
            word == "that" and index > 2 and opening[index - 1] not in _PREPOSITIONS
        ):
            break
    return Report(Voice.NONE)


def _report_at(words: Sequence[str], verb: int, court: Court, sides: Mapping[str, Speaker]) -> Report:
    reporting = lexicon("reporting")
    subject = _subject(words, verb)
    if not subject:
        return Report(Voice.NONE)
    pleads = words[verb] in reporting["pleads"]
    has_clause = "that" in words[verb + 1 : verb + 9]
    if _PASSIVE & {*subject[-2:]} and words[verb] not in _STATES:
        if not (pleads and subject[0] == "it" and has_clause) or {"not", "cannot"} & {*subject}:
            return Report(Voice.NONE)
        agent = (
            mentioned(words[verb + 1 : verb + 8], court, sides) if words[verb + 1] != "that" else Voice.NONE
        )
        return Report(agent if agent in PARTY_VOICES else Voice.SOME_PARTY, True)
    if subject[0] in reporting["pronouns"]:
        return Report(Voice.SAME if subject[0] in ("it", "its") and not pleads else Voice.SOMEONE, pleads)
    if voice := mentioned(subject, court, sides):
        return Report(voice, pleads and voice is not Voice.AUTHOR and (has_clause or words[verb] in _NOUNS))
    if "counsel" in subject or (pleads and has_clause):
        return Report(Voice.SOME_PARTY, pleads)
    return Report(Voice.SOMEONE if subject[0] in _TITLES else Voice.NONE)


def mentioned(words: Sequence[str], court: Court, sides: Mapping[str, Speaker]) -> Voice:
    """The first speaker that the words name."""
    phrase = " ".join(words).replace("'s", "")
    found = [
        (m.start(), -m.end(), who) for who, pattern in court.mentions.items() if (m := pattern.search(phrase))
    ]
    if found:
        return VOICES[min(found)[2]]
    return next((VOICES[sides[word]] for word in phrase.split() if word in sides), Voice.NONE)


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
    if verb and words[verb - 1] in ("the", "a", "an", "to", "of", "member"):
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
