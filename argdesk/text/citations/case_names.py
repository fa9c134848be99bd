"""Finds, tidies and compares the names of cases."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from argdesk.text.citations.citation import AuthorityKind
from argdesk.text.citations.identifiers import BLANK_REPORT
from argdesk.text.citations.name_boundaries import (
    VERSUS,
    earlier_start,
    loose_name_start,
    name_end,
    name_start,
)
from argdesk.text.citations.word_lists import citation_rules

_MATTER = re.compile(
    r"(?:In [Rr]e[:\]]?|Re[.:]?|re(?<=[.;] re)|Ex [Pp](?:arte:?|\.?)|Matter of(?! Law| Fact)"
    r"|[Ii]n the [Mm]atter of(?= [A-Z]\w+ [A-Z])|In the [Mm]atter of"
    r"|In (?:the )?(?:Interest|Estate|Marriage) of|Reference (?:[Rr]e|as to the)|Advisory Opinion re) "
    r"(?=[A-Z]|i[A-Z]|\d{1,4} [A-Z][a-z]|(?:an?|the) [A-Z])"
)
_NUMBER_SUFFIX = re.compile(r"\s[(\[] ?[Nn]os?\.? ?\d\d?(?: and \d)? ?[)\]]| \(\d\)(?=, \d)")
_EX_PARTE = re.compile(r" ?[,;:]? (?:ex p(?:arte?|\.)?|Ex p\.?) (?=[A-Z])")
_NICKNAME = re.compile(r" ?\( ?(?P<mark>hereinafter|(?:the )?[\"“'])?(?P<words>[^()]+?)[\"”' ]*\)$")
_ODD_PARTY = re.compile(r"[a-z\d][\w-]+\.(?:com|net|org)\b|[A-Z]\d+/\d+[A-Z]?")
_REPORT_FOLLOWS = re.compile(r",? (?:[\[(]\d{4}[\])]|\d{1,4} [A-Z]|AIR )")
_JUDGE_BEFORE = re.compile(r"(?:Lord|Lady) [\w-]+ and ")
_EU_PARTY = re.compile(
    r"^(?:Commission|Council|Parliament) v|v\.? (?:Commission|Council|High Authority)\b(?! [of]\w+ )"
)


class CaseNameSpan(NamedTuple):
    """Where a case's name is in the text, with the kind of case and any date that its form shows."""

    start: int
    end: int
    kind: AuthorityKind = AuthorityKind.OTHER_CASE
    date: str = ""


def find_names(text: str) -> list[CaseNameSpan]:
    """The names with two parties, and those such as "In re Browning", in order."""
    names: list[CaseNameSpan] = []
    for versus in VERSUS.finditer(text):
        start = name_start(
            text, versus.start() - text.endswith(",", 0, versus.start()), names[-1].end if names else 0
        )
        start = earlier_start(text, start, versus.start(), names[-1].end if names else 0)
        if text.startswith("CASE OF ", start, versus.start()):
            start += len("CASE OF ")
        if text.endswith("per ", 0, start) and (judge := _JUDGE_BEFORE.match(text, start, versus.start())):
            start = judge.end()
        state = _states().match(text, versus.end())
        end = state.end() if state else name_end(text, versus.end())
        if start == versus.start() and _REPORT_FOLLOWS.match(text, end):
            start = loose_name_start(text, versus.start(), names[-1].end if names else 0)
        # A bracket was left open, or "(" misprinted as "v".
        if names and text[names[-1].end : versus.start()] == ")":
            start = names.pop().start
        if end == versus.end() and (address := _ODD_PARTY.match(text, end)):
            end = address.end()
        if (
            (start >= versus.start() - 1 and not text[start].isupper())
            or start == versus.start()
            or end == versus.end()
        ):
            continue
        # "Versus" is also a word of prose.
        if "ersus" in versus[0] and not re.match(r".{0,12}\d", text[end : end + 14]):
            continue
        # An initial, as in "Peter V. Smith", unless a report follows.
        if (
            versus[0] in (" V. ", " c. ")
            and not state
            and not re.match(r",? [\[(]?(?:\d|AIR)", text[end : end + 6])
        ):
            continue
        end = _end_after_suffix(text, end)
        kind = AuthorityKind.STRASBOURG if state else AuthorityKind.OTHER_CASE
        names.append(
            CaseNameSpan(start, end, AuthorityKind.LUXEMBOURG if _EU_PARTY.search(text[start:end]) else kind)
        )
    for matter in _MATTER.finditer(text):
        if not text[matter.start() - 1 : matter.start()].isalpha():
            article = "a " if text.startswith("a ", matter.end()) else ""
            end = name_end(text, matter.end() + len(article))
            if end > matter.end():
                names.append(CaseNameSpan(matter.start(), _end_after_suffix(text, end)))
    return sorted(names, key=lambda name: (name.start, -name.end))


def _end_after_suffix(text: str, end: int) -> int:
    """Extend a name's `end` over a following "ex parte Fox" or "(No. 2)"."""
    if ex_parte := _EX_PARTE.match(text, end):
        end = name_end(text, ex_parte.end())
    return sequel.end() if (sequel := _NUMBER_SUFFIX.match(text, end)) else end


def tidy_name(name: str, kind: AuthorityKind) -> str:
    """The name without any nickname that the text gives it, and with the "v" or "v." of its reports."""
    name = re.sub(r" ?\*\d+\b|,(?=,)|(?<=\() | (?=[),;])", "", " ".join(name.split()))
    if nickname := _NICKNAME.search(name):
        rest = name[: nickname.start()]
        words = set(name_words(nickname["words"])) - {"i", "ii", "iii", "iv"}
        repeated = (
            words <= set(name_words(rest)) and not rest.endswith("R") and kind is not AuthorityKind.LUXEMBOURG
        )
        if repeated or nickname["mark"]:
            ship = not repeated and nickname["words"].startswith("The ")
            name = f"{rest} ({nickname['words']})" if ship else rest
    name = re.sub(r"(?<=[Oo]thers)\.|(?<=[Aa]nother)\.|(?<=\.)\.", "", name)
    name = name if re.search(r" [Vv]s?\b(?<! V)", name) else name.replace(" V. ", " v. ", 1)
    name = re.sub(r",? \[?(?:(?:[Vv][Ss]|[Vv]ersus|[Vv]/s)(?:\. ?| )|v,?\.,? ?)", " v. ", name).replace(
        " [v ", " v "
    )
    name = (
        re.sub(rf",? {BLANK_REPORT}.*", "", name)
        .replace("In re] ", "In re ")
        .replace("United, States", "United States")
    )
    name = name.removeprefix("and ")
    name = name[0].upper() + name[1:] if name.startswith(("re ", "in the ")) else name
    return name.replace(" v ", " v. ") if kind is AuthorityKind.US else name


def short_name(cited: str) -> str:
    """A case's name without its numbers."""
    return re.split(
        r" (?=\[GC|\[Comm|\(dec\.)|, (?=nos?\. |Series A|Reports|ECHR|EU:|[CTF]-\d|\d)| [\[(]\d{4}",
        cited,
        maxsplit=1,
    )[0]


def name_words(name: str) -> list[str]:
    """A name's words in small letters and without accents, for comparing names."""
    plain = unicodedata.normalize("NFKD", name.casefold().replace("ı", "i").replace("ł", "l"))
    words = re.findall(r"[^\W_]+", re.sub(r"[\u0300-\u036f]|'s\b", "", plain))
    words = (
        " ".join(words).replace("u s v ", "united states v ").replace(" v u s", " v united states").split()
    )
    return ["v" if word in ("vs", "versus") else word for word in words if word != "the"]


def name_key(name: str, year: str = "") -> str:
    """The key for a case that is known only by its name, and perhaps its year."""
    return " ".join(("name:" + " ".join(name_words(name)), year)).strip()


@cache
def _states() -> re.Pattern[str]:
    state = "|".join(sorted(citation_rules("cases")["states"], key=len, reverse=True))
    one = rf"[\"“]?(?:[Tt]he )?(?i:{state})(?![\w-])[\"”]?"
    return re.compile(
        rf"{one}(?:(?:, {one}){{0,3}} and (?:{one}(?! v\b)|Others))?"
        rf"(?! (?!Series|Appl|No|ECHR|Rep|JUDG)[A-Z])"
    )
