"""The name of the statute, treaty or rules that a provision belongs to."""

import re
from bisect import bisect_left
from functools import cache
from typing import NamedTuple

from argdesk.text.citations.name_boundaries import name_start
from argdesk.text.citations.word_lists import citation_rules

CONVENTION = "European Convention on Human Rights"

_TYPES = (
    "Act|Code|Convention|Treaty|Constitution|Charter|Rules|Regulations?|Directive|Order|Ordinance|Statute|Law"
    "|Agreement|Covenant|Decree|Decision|Protocol"
)
_WORD = r"(?:[A-Z][\w'-]{0,24}+,?|\([A-Z][^()\n]{1,50}\))"
_OF = re.compile(
    r"(?:,? (?:of|to|in) (?:(?P<that>that|this|those|these"
    r"|the (?:said|same|latter|aforesaid|aforementioned|above-mentioned)) |the )?|,? )"
    r"(?:former |old |new |amended |recast |\[)?"
)
_NUMBERED = (
    r"(?:(?:Council|Commission|Implementing|Framework|Legislative) ){0,2}"
    r"(?P<type>Directive|Regulation|Decision|Law|Decree|Act|Protocol) (?:\((?:EC|EEC|EU|Euratom)\) )?"
    r"(?:[Nn]o\.? ?)?(?P<number>\d{1,5}(?:/\d{1,4})?)\b(?! [A-Z][a-z]+ \d)(?:/[A-Z]{2,4})?"
)
_NAMED = re.compile(
    rf"{_NUMBERED}|(?P<name>(?:\d{{4}} )?(?:{_WORD} (?:(?:and|of|for|the|on|from|to|&) ){{0,2}}){{0,9}}?"
    rf"(?P<kind>{_TYPES})\b(?!(?: {_WORD}){{1,6}} Act\b)"
    rf"(?: (?:of|on) (?:the )?{_WORD}(?: {_WORD}){{0,4}}(?<!,))?)"
    r"(?:,? (?:of )?(?P<year>(?:1[6-9]|20)\d\d)\b)?"
    rf"|(?P<common>(?i:{_TYPES}))\b|(?P<initials>[A-Z]{{3,6}}\b(?: \d{{4}})?)"
)
_INTRODUCED = re.compile(r" (?:Act|Order|Regulations|Rules),? (?:of )?(\d{4})\b")
_PROTOCOL_OF = re.compile(r" to the Convention")
_ORDINAL_PROTOCOL = re.compile(r"(First|Fourth|Sixth|Seventh) Protocol")
_ORDINALS = {"First": 1, "Fourth": 4, "Sixth": 6, "Seventh": 7}


class NamedInstrument(NamedTuple):
    """An instrument's name, and the offset at which it ends in the text."""

    end: int
    name: str
    """Empty where the text gives only the type, as in "that Act"."""
    type: str = ""


class InstrumentReader:
    """Reads instruments' names in one text, and resolves short ones such as "the 1978 Act"."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._human_rights = bool(
            re.search(r"(?i:Human Rights)|Strasbourg|ECHR|Contracting State|[Tt]he Government", text)
        )
        self._dated: dict[tuple[str, str], str] = {}
        self._in_order: dict[str, list[tuple[int, str]]] = {}
        for match in _INTRODUCED.finditer(text):
            if (start := name_start(text, match.start(), 0)) < match.start():
                kind = match[0].split()[0].rstrip(",")
                title = re.split(r"\b(?:of|to|and|for) the (?=[A-Z])", text[start : match.start()])[-1]
                name = f"{title} {kind} {match[1]}"
                for clue in (match[1], title):
                    self._dated.setdefault((kind, clue), name)
                self._in_order.setdefault(kind, []).append((start, name))
        for match in re.finditer(rf"(?=[DR]){_NUMBERED}", text):
            self._in_order.setdefault(match["type"], []).append((match.start(), _numbered(match)))
        for mentions in self._in_order.values():
            mentions.sort()

    def after(self, at: int) -> NamedInstrument | None:
        """The instrument that is named straight after a provision's number, which ends at offset `at`."""
        link = _OF.match(self._text, at)
        if not link:
            return None
        if known := _known().match(self._text, link.end()):
            return NamedInstrument(known.end(), known_name(known))
        if ordinal := _ORDINAL_PROTOCOL.match(self._text, link.end()):
            return NamedInstrument(ordinal.end(), f"Protocol No. {_ORDINALS[ordinal[1]]}")
        match = _NAMED.match(self._text, link.end())
        if not match or (len(link[0]) <= 2 and not (match["initials"] and link[0] == " ")):
            return None
        if match["initials"]:
            # In a heading, any word is in capitals.
            in_capitals = self._text[max(0, at - 12) : at].isupper()
            return None if in_capitals else NamedInstrument(match.end(), match["initials"])
        if match["number"]:
            tail = _PROTOCOL_OF.match(self._text, match.end())
            return NamedInstrument((tail or match).end(), _numbered(match))
        kind = (match["kind"] or match["common"]).capitalize()
        title = (match["name"] or kind).removesuffix(kind).strip()
        if not title and not match["year"]:
            return NamedInstrument(match.end(), self._by_type(kind, bool(link["that"])), kind)
        name = " ".join(filter(None, (match["name"], match["year"])))
        if not (title and match["year"]):
            name = self._dated.get((kind, title or match["year"]), name)
        return NamedInstrument(match.end(), name)

    def last_of_type(self, kind: str, at: int) -> str:
        """The Act, directive or regulation that was last named in full before offset `at`."""
        mentions = self._in_order.get(kind, []) if kind in ("Act", "Directive", "Regulation") else []
        index = bisect_left(mentions, (at, ""))
        return mentions[index - 1][1] if index else ""

    def _by_type(self, kind: str, points_back: bool) -> str:
        if kind == "Convention" and self._human_rights and not points_back:
            return CONVENTION
        return kind if kind in ("Constitution", "Treaty", "Charter") else ""


def known_pattern() -> str:
    """A regular expression for any instrument in `resources/citations/instruments.toml`."""
    spellings = citation_rules("instruments").values()
    return "|".join(rf"(?P<known{n}>(?:{'|'.join(each)})(?!\w))" for n, each in enumerate(spellings))


def known_name(match: re.Match[str]) -> str:
    """The name of the instrument that `known_pattern` matched."""
    return next(name for n, name in enumerate(citation_rules("instruments")) if match[f"known{n}"])


@cache
def _known() -> re.Pattern[str]:
    return re.compile(known_pattern())


def _numbered(match: re.Match[str]) -> str:
    return f"{match['type']} {'' if '/' in match['number'] else 'No. '}{match['number']}"
