"""Which side each role, named party or advocate is on, as far as the text says.

The applicant is the side that brought the case to this court, whatever its role was below.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from argdesk.domain.argument import Speaker
from argdesk.domain.document import Document
from argdesk.text.courts import CourtProfile
from argdesk.text.party_roles import (
    ROLE,
    TRIAL_ROLES,
    caption_roles,
    other_side,
    side_of_roles,
    trial_sides,
)
from argdesk.text.patterns import LazyPattern
from argdesk.text.words import lexicon, words_of

PARTIES = (Speaker.APPLICANT, Speaker.RESPONDENT, Speaker.THIRD_PARTY)

_OPENING = 6000
"""Characters in which a judgment introduces its parties."""
_WORD = r"(?:St\. )?[A-Z][\w'’&-]+"
_NAME = rf"(?:[A-Z]\. ?)*{_WORD}(?: (?:[A-Z]\. ?|of |for |de |& )*{_WORD}){{0,4}}"
_PERSON = rf"(?:[A-Z]\.? ?(?![a-z'’]))*{_WORD}(?: (?:[A-Z]\. ?|de |van )*{_WORD}){{0,3}}"
_COURTESY = r"(?:M(?:rs?|s|iss)|S(?:ir|h?ri|mt|h)|Lord|Dr)\.? "
_ORDINAL = r"(?:(?i:first|second|third|fourth|and|both|present) )*"
_CLIENT = rf"(?:the )?{_ORDINAL}(?P<side>{ROLE}(?:[-–—/]{ROLE})?|(?:{_COURTESY})?{_NAME}|[a-z]+)"
_ACTING = (
    r"(?:[ ,(]+(?:who|the|learned|[Ss]enior|leading|junior|[Cc]ounsel|[Aa]dvocate|appear\w+|act\w+|of|also"
    r"|has|had|is"
    r"|[Ss]olicitor|[Aa]dditional|General|[QKS]\.?C\.?|here|below|before us|now|Sr\."
    r"|with [^,.]{3,40}))*[ ,(]+"
)
_FOR = r"(?:(?:\w+ appear\w+ )?for|(?:[a-z]+ ){0,2}on behalf of|represent(?:s|ed|ing))"
# Each is tried where a word that it needs stands, since a search through a whole judgment is slow.
_ADVOCATE_FIRST = LazyPattern(rf"(?:{_COURTESY})?(?P<name>{_PERSON}){_ACTING}{_FOR} {_CLIENT}")
_CLIENT_FIRST = LazyPattern(
    rf"(?:(?:[Cc]ounsel|[Aa]dvocate|[Aa]ppearing) for|\bFor|[Oo]n behalf of) {_CLIENT}[ ,(]+"
    rf"(?:however, )?{_COURTESY}(?P<name>{_PERSON})"
)
_ROLE_WORD = LazyPattern(
    r"ppell(?:ant|ee)|espondent|etitioner|laintiff|efendant|laimant|pplicant|nterven[eo]r"
)
_ROLE_FIRST = LazyPattern(
    rf"(?P<side>{ROLE}(?:[-–—/]{ROLE})?)(?: herein| in this (?:case|appeal))?"
    rf"(?:(?: \([“\"‘]?(?:the )?|, (?:the )?| is | are |[- ])(?:{_COURTESY})?(?P<name>{_NAME})"
    r"|(?:-| (?=mother|father|wife|husband|company|bank|council|employe|tenant|landlord))(?P<noun>[a-z]{4,}))"
)
_ROLE_LAST = LazyPattern(
    rf"(?P<name>{_NAME})(?:,? (?:Inc|Ltd|Co)\.)?(?:, (?:who is )?| \([“\"‘]?| (?:is|are) )the [“\"‘]?"
    rf"(?P<side>{ROLE})[”\"’]?(?:[),.]| in th| here)"
)
_APPEAL_WORD = LazyPattern(r" (?:appeals|petitions for|seeks (?:judicial )?review|appeal from)")
_APPEALS = LazyPattern(
    rf"(?P<name>{_NAME})(?:,? (?:Inc|Ltd|Co|Jr)\.)?(?: \([^()]{{2,60}}\))?,? "
    r"(?:now |timely |then |has |have )?"
    r"(?:appeals?(?: (?:from|against|the|a|an|his|her|its|their|to this|to the Supreme)\b|[.,])"
    r"|petitions? (?:for|this)|seeks? (?:judicial )?review)"
)
_DEFINED = LazyPattern(
    rf" \((?:the |hereinafter |collectively,? )*[“\"‘]?(?:the )?(?P<term>{_NAME})[”\"’]?\)"
)
_VERSUS = LazyPattern(r" vs?\.? ", re.IGNORECASE)
_PROSECUTORS = {
    r"United States(?: of America)?": ("government",),
    r"(?:The )?(?:State|People|Commonwealth)(?: of .*)?": ("state", "people", "commonwealth", "prosecution"),
    r"R\.?|Regina|Rex|(?:H\w+ Majesty )?The (?:Queen|King)": ("crown", "prosecution"),
    r"Canada(?: \(.*)?|M\.N\.R\.": ("crown", "minister"),
}
_COUNTRIES = {"canada", "india", "australia", "america", "england"}
_BODY = LazyPattern(rf"(?!The ){_WORD}(?: (?:of |for )?(?:the )?{_WORD}){{1,4}}")
_NO_INTERVENER = LazyPattern(r"Court$|Chamber|Convention|President|Registrar|Rule|Section|Article")


def with_interveners(court: CourtProfile, document: Document) -> CourtProfile:
    """The conventions with this case's third parties, as "the Government of Cyprus" is not the Government."""
    opening = (document.quote(*sentence) for sentence in document.sentences_in(0, _OPENING))
    names = [
        re.escape(" ".join(words_of(name[0])))
        for sentence in opening
        if court.intervention and court.intervention.search(sentence)
        for name in _BODY.finditer(sentence)
        if not _NO_INTERVENER.search(name[0])
    ]
    if not names:
        return court
    pattern = rf"\b(?:{'|'.join(names)})\b|{court.mentions[Speaker.THIRD_PARTY].pattern}"
    return replace(court, mentions=court.mentions | {Speaker.THIRD_PARTY: LazyPattern(pattern)})


def sides_of(document: Document, court: CourtProfile) -> dict[str, Speaker]:
    """The side that each name or role in the text stands for, by lower-case word.

    A role that may be on either side is unattributed.
    """
    sides = _SideTally(document, court)
    if not court.house_style:
        sides.read_introductions()
        sides.read_title()
        sides.read_defined_terms()
        sides.read_advocates()
    return sides.by_word()


class _SideTally:
    """Counts the evidence for each word's side. A word goes to a side that has a clear majority."""

    def __init__(self, document: Document, court: CourtProfile) -> None:
        self._text, self._title, self._court = document.text, document.title, court
        self._votes: dict[str, Counter[Speaker]] = defaultdict(Counter)
        self._nouns: set[str] = set()
        """Words that stand for a party though they are ordinary ones."""
        entries = caption_roles(document)
        self._roles = trial_sides(document, entries)
        for entry in entries:
            for name in entry.names:
                self._vote(name, entry.side or self._side(entry.role), weight=3)
            if entry.counsel:
                self._vote(entry.counsel, entry.side or self._side(entry.role), weight=3)

    def by_word(self) -> dict[str, Speaker]:
        found = {word: side for word in self._votes if (side := self._side_of_word(word))}
        roles = {form: side for role, side in self._roles.items() for form in (role, f"{role}s")}
        return {w: side for w, side in found.items() if w in self._nouns or self._is_name(w)} | roles

    def _is_name(self, word: str) -> bool:
        """Whether the text uses the word mainly as a name, as a case about water does not use "Water"."""
        small = self._text.count(f" {word} ")
        return word not in _COUNTRIES and (small <= 2 or self._text.count(f" {word.title()} ") > 2 * small)

    def _side_of_word(self, word: str) -> Speaker | None:
        ranked = self._votes[word].most_common(2) if word in self._votes else []
        return ranked[0][0] if ranked and (len(ranked) == 1 or ranked[0][1] > 2 * ranked[1][1]) else None

    def _side(self, name: str) -> Speaker | None:
        if re.match(ROLE, name):
            return side_of_roles(name, self._roles)
        words = [word.removesuffix("'s") for word in words_of(name)]
        sides = {side for word in words if (side := self._side_of_word(word))}
        by_profile = (side for side in PARTIES if self._court.mentions[side].search(" ".join(words)))
        return sides.pop() if len(sides) == 1 else None if sides else next(by_profile, None)

    def _vote(self, name: str, side: Speaker | None, weight: int = 1) -> None:
        if side not in PARTIES:
            return
        capitalised = " ".join(word for word in name.split() if word.lstrip('(‘“"')[:1].isupper())
        for word in {word.removesuffix("'s") for word in words_of(capitalised)} - lexicon("reporting")[
            "not_names"
        ]:
            if len(word) > 1 and not re.fullmatch(ROLE, word):
                self._votes[word][side] += weight

    def _vote_for_nouns(self, nouns: Sequence[str], side: Speaker | None) -> None:
        self._nouns.update(nouns)
        self._vote(" ".join(nouns).title(), side)

    def read_introductions(self) -> None:
        """Count phrases such as "the appellant, Mrs Grant", "Grant (the respondent)" and "Grant appeals"."""
        text = self._text
        for sign in _ROLE_WORD.finditer(text):
            at = sign.start() - 1
            if at < 0 or text[at - 1 : at] in ("-", "/", "–", "—"):
                continue
            if found := _ROLE_FIRST.match(text, at):
                if found["noun"] and not re.fullmatch(ROLE, found["noun"]):
                    self._vote_for_nouns([found["noun"]], self._side(found["side"]))
                elif found["name"] and (at < _OPENING or not text.endswith(", ", 0, found.start("name"))):
                    self._vote(found["name"], self._side(found["side"]))
            if at < _OPENING and (found := _ROLE_LAST.search(text, max(0, at - 80), at + 25)):
                self._vote(found["name"], self._side(found["side"]))
        for sign in _APPEAL_WORD.finditer(text):
            found = _APPEALS.search(text, max(0, sign.start() - 120), sign.end() + 25)
            if (
                found
                and found.end() > sign.start()
                and not found["name"].startswith(("Court", "On", "Board of"))
            ):
                self._vote(found["name"], Speaker.APPLICANT, weight=5)

    def read_title(self) -> None:
        """Put the title's two parties on opposite sides. In most courts the first is the applicant."""
        names = _VERSUS.split(self._title, maxsplit=1)
        if len(names) < 2:
            return
        first, second = (self._side(name) for name in names)
        prosecutor = [
            next(
                (nouns for form, nouns in _PROSECUTORS.items() if re.fullmatch(form, name.strip(), re.I)), ()
            )
            for name in names
        ]
        if first and first is second:
            return
        if not first and not second:
            reviews = "for review" in self._text[:_OPENING]
            prosecutes = bool(prosecutor[0]) and "minister" not in prosecutor[0]
            keeps_order = prosecutes or (self._court.keeps_trial_title and not reviews)
            first = self._roles.get("plaintiff", Speaker.APPLICANT) if keeps_order else Speaker.APPLICANT
            if first is Speaker.UNATTRIBUTED and prosecutes:
                first = Speaker.RESPONDENT
        for name, nouns, side in zip(
            names, prosecutor, (first or other_side(second), second or other_side(first)), strict=True
        ):
            self._vote(name, side)
            self._vote_for_nouns(nouns, side)
            if (initials := "".join(re.findall(r"\b[A-Z](?=[a-z])", name)))[2:] and initials in self._text:
                self._vote(initials, side)
        if self._court.keeps_trial_title and self._roles.get("plaintiff") is Speaker.UNATTRIBUTED:
            self._settle_roles_by_name()

    def _settle_roles_by_name(self) -> None:
        """Give trial roles their sides: where "Plaintiff Grant" is known to appeal, the plaintiff does."""
        for found in re.finditer(rf"([Pp]laintiff|[Dd]efendant)s?,? ({_NAME})", self._text[:_OPENING]):
            if (side := self._side(found[2])) and (opposite := other_side(side)):
                sues = found[1].lower() == "plaintiff"
                self._roles = {
                    role: side if (usual is Speaker.APPLICANT) == sues else opposite
                    for role, usual in TRIAL_ROLES.items()
                }
                return

    def read_defined_terms(self) -> None:
        """Put a short name in brackets on the side of the name that it follows."""
        for found in _DEFINED.finditer(self._text, 0, 2 * _OPENING):
            before = self._text[max(0, found.start() - 70) : found.start()]
            name = re.search(rf"(?:{ROLE},? )?{_NAME}(?:,? (?:Inc|Ltd|Co|Corp|plc|LLC)\.?)?$", before)
            if name and not self._side(found["term"]) and (side := self._side_of_all(name[0])):
                self._vote(found["term"], side)

    def _side_of_all(self, name: str) -> Speaker | None:
        """The side of a name most of whose words are known: "the Grant Act" is not Mrs Grant."""
        words = [word for word in words_of(name) if word not in lexicon("reporting")["not_names"]]
        known = sum(word in self._votes for word in words)
        return self._side(name) if re.match(ROLE, name) or 2 * known > len(words) else None

    def read_advocates(self) -> None:
        """Count phrases such as "Mr Drew QC, for the appellant".

        An unknown client opposes the only known side.
        """
        clients = {found["name"]: found["side"] for found in self._advocates()}
        known = {self._side_of_word(word) for word in self._votes} | {*map(self._side, clients.values())}
        sides = known & {Speaker.APPLICANT, Speaker.RESPONDENT}
        strangers = {client for client in clients.values() if client[0].isupper() and not self._side(client)}
        if len(sides) == len(strangers) == 1:
            self._vote(strangers.pop(), other_side(sides.pop()))
        for name, client in clients.items():
            self._vote(name, self._side(client), weight=3)

    def _advocates(self) -> Iterator[re.Match[str]]:
        text, seen = self._text, -1
        for sign in re.finditer(r"M(?:rs?|s|iss)\b|S(?:ir|h?ri|mt)\b|Lord |Dr\b|[QK]C\b", text):
            at = sign.start()
            if at < seen:
                continue
            if sign[0] in ("QC", "KC"):
                at = text.rfind(" ", 0, at - 1) + 1
            if found := _ADVOCATE_FIRST.match(text, at):
                seen = found.end()
                yield found
            elif text.endswith((", ", " (", "ant ", "ent ", "nts "), 0, at):
                yield from _CLIENT_FIRST.finditer(text, max(0, at - 90), at + 60)
