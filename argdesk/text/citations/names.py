"""Where the name of a case begins and ends."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from argdesk.text.citations.citation import Kind
from argdesk.text.citations.word_lists import listed, resource

_REACH = 150
_VERSUS = re.compile(r" (?:v|vs|Vs|versus|V(?=\.))\.? (?=[\w\"“'(])")
_MATTER = re.compile(r"(?:In re|In Re|Re|Ex parte|Matter of) (?=[A-Z])")
_TOKEN = re.compile(r"\([^()\n]{1,60}\),?|[^ ,]+,?|,")
_ASIDE = re.compile(
    r"\((?:on the application of |formerly |trading as |t/a |in (?:liq|admin|receiv)"
    r"|[Nn]os?\.? ?\d\d?\)|[A-Z][^\d/]*\))"
)
_SEQUEL = re.compile(r" \([Nn]os?\.? ?\d\d?\)|,? [Ee]x p(?:arte|\.)? (?:[A-Z][\w'-]{1,20} ?){1,4}(?<! )")
_INITIALS = re.compile(r"(?:\w{1,3}[.'-]{1,2})+")
_PARTICLE = re.compile(r"(?:d'|l'|al-|el-|[ei])[A-Z]|\d{1,2}[A-Z]")
_STAR_PAGE = re.compile(r"\d*\*\d+")
_OTHERS = ("others", "another", "ors", "anr")
_NO_NAME = re.compile(r"[;:)\]?]$|^(?![A-Z]\d{1,3}/\d{4}$).*\d/\d")
_FILE_NUMBER = re.compile(r"\b[A-Z]\d{1,3} of \d{4}\Z")
_JUDGE_BEFORE = re.compile(r"(?:Lord|Lady) [\w-]+ and ")
_FIRST_OF_TWO = re.compile(r"([^\d;]*\S) and (?!Others|others|Another|another)[^\d;]*")
_EU_PARTY = re.compile(
    r"^(?:Commission|Council|Parliament) v|v\.? (?:Commission|Council|High Authority)\b(?! [of]\w+ )"
)


class Name(NamedTuple):
    start: int
    end: int
    kind: Kind = Kind.OTHER_CASE


def find_names(text: str) -> list[Name]:
    """Those with two parties, and the likes of "In re Browning"; in order."""
    names: list[Name] = []
    for versus in _VERSUS.finditer(text):
        start = name_start(text, versus.start(), names[-1].end if names else 0)
        start += len("CASE OF ") * text.startswith("CASE OF ", start, versus.start())
        if text.endswith("per ", 0, start) and (judge := _JUDGE_BEFORE.match(text, start, versus.start())):
            start = judge.end()
        state = _states().match(text, versus.end())
        end = state.end() if state else _name_end(text, versus.end())
        if start == versus.start() or end == versus.end():
            continue
        # An initial, as in "Peter V. Smith", unless a report follows.
        if versus[0] == " V. " and not state and not re.match(r",? [\[(]?(?:\d|AIR)", text[end : end + 6]):
            continue
        end = sequel.end() if (sequel := _SEQUEL.match(text, end)) else end
        kind = Kind.STRASBOURG if state else Kind.OTHER_CASE
        names.append(Name(start, end, Kind.LUXEMBOURG if _EU_PARTY.search(text[start:end]) else kind))
    for matter in _MATTER.finditer(text):
        if not text[matter.start() - 1 : matter.start()].isalpha():
            names.append(Name(matter.start(), _name_end(text, matter.end())))
    return sorted(names)


def name_start(text: str, end: int, floor: int) -> int:
    """Where a name that ends here begins; `end` itself if there is none."""
    floor = max(floor, end - _REACH, text.rfind("\n", max(0, end - _REACH), end) + 1)
    start, following = end, ""
    for token in reversed(list(_TOKEN.finditer(text, floor, end))):
        word = token[0] if _ASIDE.match(token[0]) else token[0].lstrip("([\"“'")
        if mark := re.match(r"[^\[]*[a-z][.,]\[\d+\](?=[A-Z])", word):
            return token.start() + mark.end()
        if word.endswith(",") and not _continues_after_comma(word, following, text[start:end]):
            break
        abbreviated, word = word.endswith(".,"), word.removesuffix(",")
        if word == "And" and following.rstrip(".").lower() in _OTHERS:
            continue
        if (following and _ends_sentence(word) and not abbreviated) or word.rstrip(".") in listed("openers"):
            break
        # As in "Forum 187" and "Perfect 10, Inc.".
        numbered = word.isdigit() and len(word) < 4 and following.rstrip(",.") in ("", *listed("companies"))
        # As in "Harbour Hotel (1957) Ltd" and "Applicant M17 of 2002".
        numbered |= bool(re.fullmatch(r"\(\d{4}\)", token[0])) and following.rstrip(".") in listed(
            "companies"
        )
        numbered |= bool(not following and _FILE_NUMBER.search(text, floor, end))
        if _is_name_word(word):
            start = token.end() - len(token[0].lstrip("([\"“'"))
            start = token.start() if word[0] == "(" else start
        elif (
            word not in listed("connectors")
            and word not in _OTHERS
            and not _STAR_PAGE.fullmatch(word)
            and not numbered
        ):
            break
        if not token[0].startswith(word) and not numbered:
            break
        following = word
    return start


def is_more_name(words: str) -> bool:
    """Whether these words, which follow a comma or a small word, can be the rest of a party's name."""
    tokens = [token.rstrip(",") for token in _TOKEN.findall(words) if token != ","]
    return bool(tokens) and all(
        (
            _is_name_word(word)
            or re.fullmatch(r"\d{1,4}(?:-[A-Z])?", word)
            or word in listed("connectors")
            or word in ("in", "p", "parte")
        )
        and not _ends_sentence(word)
        and word not in listed("openers")
        for word in tokens
    )


def short_name(cited: str) -> str:
    """A case's name without its numbers."""
    return re.split(
        r" (?=\[GC|\[Comm|\(dec\.)|, (?=nos?\. |Series A|Reports|ECHR|EU:|[CTF]-\d|\d)| [\[(]\d{4}",
        cited,
        maxsplit=1,
    )[0]


def name_words(name: str) -> list[str]:
    """In small letters and without accents, for comparing names."""
    plain = unicodedata.normalize("NFKD", name.casefold().replace("ı", "i").replace("ł", "l"))
    words = re.findall(r"[^\W_]+", re.sub(r"[\u0300-\u036f]|'s\b", "", plain))
    return ["v" if word in ("vs", "versus") else word for word in words if word != "the"]


def name_key(name: str, year: str = "") -> str:
    return " ".join(("name:" + " ".join(name_words(name)), year)).strip()


def _name_end(text: str, start: int) -> int:
    line = text[start : start + _REACH].partition("\n")[0]
    # In "A v B and C v D", the second party stops short of C.
    if (versus := _VERSUS.search(line)) and (first := _FIRST_OF_TWO.fullmatch(line, 0, versus.start())):
        line = first[1]
    end, tokens = 0, list(_TOKEN.finditer(line))
    for token, following in zip(tokens, [*(token[0] for token in tokens[1:]), ""], strict=False):
        word = token[0].removesuffix(",") if _ASIDE.match(token[0]) else token[0].rstrip(',;:)]"”')
        if word.rstrip(".") in (
            "Series",
            "Reports",
            "AIR",
            "Application",
            "No",
            "Case",
            "Indlaw",
            "ECHR",
            "See",
        ):
            break
        if word.endswith(").") or (_ends_sentence(word) and not token[0].endswith(".,")):
            word = word.rstrip('.)]"”')
        if _is_name_word(word) and "(" not in word[1:] and not re.search(r":|\[", word):
            if word[0] == "(" and re.search(r"\.|GC", word):
                break
            end = token.start() + len(word)
        elif word in ("others", "another", "plc", "al."):
            end = token.start() + len(word)
        elif _STAR_PAGE.fullmatch(word):
            continue
        elif word not in listed("connectors") or (word == "on" and not following[:1].isupper()):
            break
        if word != token[0] and not (
            token[0] == f"{word}," and following.rstrip(".,") in listed("companies")
        ):
            break
    return start + end


def _is_name_word(word: str) -> bool:
    if word.startswith("("):
        return bool(_ASIDE.match(word))
    return (word[:1].isupper() or bool(_PARTICLE.match(word))) and not _NO_NAME.search(word)


def _ends_sentence(word: str) -> bool:
    stem = word.rstrip("\"”'")
    if not stem.endswith(".") or stem in listed("connectors"):
        return False
    short = len(stem) <= 5 and stem[0].isupper()
    return not (short or _INITIALS.fullmatch(stem) or stem[:-1] in listed("abbreviations"))


def _continues_after_comma(word: str, following: str, rest: str) -> bool:
    """As in "Perfect 10, Inc." and "Abdulaziz, Cabales and Balkandali"."""
    if following.rstrip(".") in listed("companies"):
        return True
    listing = re.fullmatch(r"(?:[^ ]+, ){0,3}[^ ]+ (?:and|&) (?!Others)[^ ]+", rest)
    return bool(listing) and word[:1].isupper() and word[:-1] not in ("Court", "Convention")


@cache
def _states() -> re.Pattern[str]:
    state = "|".join(sorted(resource("cases")["states"], key=len, reverse=True))
    one = rf"[\"“]?(?:[Tt]he )?(?i:{state})\b[\"”]?"
    return re.compile(rf"{one}(?: and (?:{one}(?! v\b)|Others))?(?! (?!Series|Appl|No|ECHR|Rep|JUDG)[A-Z])")
