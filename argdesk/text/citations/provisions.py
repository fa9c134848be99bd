"""References to articles, sections and rules, each with the instrument that it belongs to."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from argdesk.text.citations.citation import Authority, AuthorityKind, Mention
from argdesk.text.citations.instruments import CONVENTION, InstrumentReader, known_name, known_pattern
from argdesk.text.citations.word_lists import series_key

_UNITS = {
    "a": "Article",
    "s": "section",
    "u": "section",
    "§": "section",
    "ru": "Rule",
    "re": "regulation",
    "c": "Rule",
}
_UNIT_WORD = re.compile(
    r"(?=[AaSsRruC§\d])(?:(?<![\w.'/-])(?P<unit>[Aa]rticles?|ARTICLES?|[Aa]rts?\.?|[Ss]ections?|SECTIONS?"
    r"|[Ss]ubsections?(?= \d{2})|[Ss]ecs?\.|ss?\.?|S\.(?<![A-Z]\. S\.)(?<!\[S\.)|u/ss?\.?"
    r"|[Rr]ules?|CPR(?: r\.?)?|regulations?|Regulations?(?= \d{1,3}\b(?!/))|regs?\.?) ?(?=[\dIVX])"
    r"|\b(?P<title>\d{1,3}) (?P<code>U\. ?S\. ?C\.?(?: ?[AS]\.)?|USCA?|C\. ?F\. ?R\.?|CFR|ILCS \d{1,4}/),? ?"
    r"(?:§+ ?|[Ss]ec(?:tion|\.) )?(?=\d)|(?P<sign>§§?) ?(?=\d))"
)
_NUMBER = (
    r"(?:\d{1,5}(?:[.:]\d{1,4}){0,2}(?:-?[A-Z]{1,3}|[a-z]{1,3}(?<!st|nd|rd|th))?|[IVX]{1,5}(?!\.\w))\b"
    r"(?!/\d\d\b|,\d{3}|%)"
)
_SUBDIVISION = r"(?: ?\((?:\d{1,3}[A-Za-z]?|[a-z]{1,4}|[A-Z])\))"
_PIN = (
    rf"(?P<pin>(?:{_SUBDIVISION}|,? ?§§ ?\d\d?(?:(?:, | and |-)\d\d?\b|{_SUBDIVISION}){{0,6}}|,? ?§ ?\d\d?\b"
    r"|,? para(?:graph|\.)? ?\d\d?\b|,? paras\.? \d\d?(?:(?:, | and )\d\d?\b){1,4}|\.\d\d?\b"
    rf"|(?:,| and| or| to){_SUBDIVISION}){{0,10}}+)(?: \((?:art\. |P\d)[^()\n]{{1,60}}\))?"
)
_HYPHENATED = r"\d{{1,3}}[A-Z]?(?:-\d{{1,4}}[A-Za-z]?(?:\.\d)?){{{0},3}}"
# After "sections", 4-6 is a range; after "section", it is one number. Article 31.2 is part of Article 31.
_ONE_OF_SEVERAL = re.compile(rf"(?P<number>{_HYPHENATED.format(2)}|{_NUMBER}){_PIN}")
_SECTION = re.compile(rf"(?P<number>{_HYPHENATED.format(1)}|{_NUMBER}){_PIN}")
_ARTICLE = re.compile(rf"(?P<number>\d{{1,3}}(?=\.\d\d?\b)|{_NUMBER}){_PIN}")
_NEXT = re.compile(
    r"(?:(?: (?:TFEU|TEU|EC|EEC))?(?:,? (?:and|or|to|&|and/or|read with|through) |, )|/|-)(?=\d)"
)
_SHORTHAND = re.compile(r"A(?<!\wA)(\d)P(\d)\b")
_TREATISE = re.compile(r"[a-z)] [A-Z][a-z]{3,},? \Z")
_AMERICAN = re.compile(r"\d U\. ?S\.|\d F\. ?[23]d|\d C\. ?F\. ?R")
_NOT_A_NUMBER = re.compile(
    r" (?:[A-Z][a-z]{2,8} \d{4}|U\. ?S|C\. ?F|years?|months?|days?|per\b|[A-Z][a-z]*\.)"
)
_CODE_BEFORE = re.compile(
    r"((?:[A-Z][\w.]{0,12},? (?:& )?){0,4}(?:Code|Stat\.|Laws?|Act|Const\.)(?: [A-Z][a-z]{1,4}\.){0,3}),? \Z"
)
_CHAIN = re.compile(r",? (?:and|or|(?:taken |read )?(?:in conjunction|together) with|read with) |, ")


class _Reference(NamedTuple):
    start: int
    end: int
    unit: str
    number: str
    pin: str
    instrument: str
    type: str = ""


def provisions(text: str, cases: list[Mention]) -> list[Mention]:
    """The references to provisions in a normalised text, outside the citations in `cases`.

    One that names no instrument takes that of the nearest reference with the same number.
    """
    instruments = InstrumentReader(text)
    references = _with_shared_instruments(text, list(_references(text, cases, instruments)))
    named: dict[tuple[str, str], list[_Reference]] = {}
    for reference in references:
        if reference.instrument:
            named.setdefault((reference.unit, reference.number), []).append(reference)
    mentions = []
    for reference in references:
        instrument = reference.instrument or _implied_instrument(reference, named, instruments)
        authority = provision(instrument, reference.unit, reference.number)
        mentions.append(Mention(*reference[:2], authority, reference.pin, short=not reference.instrument))
    for shorthand in _SHORTHAND.finditer(text):
        mentions.append(
            Mention(*shorthand.span(), provision(f"Protocol No. {shorthand[2]}", "Article", shorthand[1]))
        )
    return mentions


def provision(instrument: str, unit: str, number: str) -> Authority:
    """The authority for one provision. `unit` is "Article", "section", "Rule" or "regulation"."""
    if re.fullmatch(r"\d+ (?:U\.S\.C\.|C\.F\.R\.)", instrument):
        name = f"{instrument} § {number}"
    else:
        name = ", ".join(filter(None, (instrument, f"{unit} {number}")))
    return Authority((f"{instrument}|{unit} {number}",), name, AuthorityKind.PROVISION)


def _references(text: str, cases: list[Mention], instruments: InstrumentReader) -> Iterator[_Reference]:
    reached = 0
    american = len(_AMERICAN.findall(text)) > text.count("the Convention")
    ends = [case.end for case in cases]
    for unit_word in _UNIT_WORD.finditer(text):
        inside = bisect_left(ends, unit_word.start() + 1)
        if unit_word.start() < reached or (inside < len(cases) and cases[inside].start <= unit_word.start()):
            continue
        # Older Strasbourg judgments repeat each article in brackets, for the index.
        if unit_word["unit"] in ("art.", "Art.") and re.search(
            r"[\d)] \((?:[Aa]rt\. [\d+, a-z.-]*)?\Z", text[max(0, unit_word.start() - 40) : unit_word.start()]
        ):
            continue
        items = _numbers_after(text, unit_word)
        start, instrument = _instrument_before(text, unit_word, reached)
        after = instruments.after(items[-1].end()) if items and not instrument else None
        # Outside America, a bare section sign is a paragraph of a judgment or a report.
        statutory = american and not _TREATISE.search(text, max(0, unit_word.start() - 30), unit_word.start())
        if not items or (unit_word["sign"] and not (instrument or after or statutory)):
            continue
        word = (unit_word["unit"] or "§").lower()
        unit = _UNITS.get(word[:2]) or _UNITS[word[0]]
        name, kind = (after.name, after.type) if after else (instrument, "")
        reached = after.end if after else items[-1].end()
        for item in items:
            span = (start if item is items[0] else item.start(), reached if item is items[-1] else item.end())
            yield _Reference(*span, unit, item["number"], item["pin"].strip(", "), name, kind)


def _numbers_after(text: str, unit_word: re.Match[str]) -> list[re.Match[str]]:
    """The number, or list of numbers, that follows a word such as "Articles"."""
    word = unit_word["unit"] or ""
    several = word.rstrip(".").lower().endswith(("es", "ns", "ts", "ss", "cs", "gs")) or "§§" in unit_word[0]
    shape = _ARTICLE if word[:1] in ("a", "A") else _ONE_OF_SEVERAL if several else _SECTION
    first = shape.match(text, unit_word.end())
    if not first or (
        first["number"][0] in "IVX" and not (word[:3].lower() == "art" and unit_word[0][-1] == " ")
    ):
        return []
    if word.lower().startswith(("rule", "reg")) and re.fullmatch(r"(?:1[89]|20)\d\d", first["number"]):
        return []
    items = [first]
    while (separator := _NEXT.match(text, items[-1].end())) and (item := shape.match(text, separator.end())):
        if _NOT_A_NUMBER.match(text, item.end()) or not (several or separator[0] in ("/", " read with ")):
            break
        items.append(item)
    return items


def _instrument_before(text: str, unit_word: re.Match[str], earliest: int) -> tuple[int, str]:
    """The start and name of an instrument that is named before the number, as in "42 U.S.C. § 1983"."""
    if unit_word[0].startswith("CPR"):
        return unit_word.start(), "Civil Procedure Rules"
    if unit_word["code"] and unit_word["code"].startswith("ILCS"):
        return unit_word.start(), unit_word[0].rstrip("/ ")
    if unit_word["code"]:
        return (
            unit_word.start(),
            f"{unit_word['title']} {'C.F.R.' if series_key(unit_word['code']) == 'CFR' else 'U.S.C.'}",
        )
    earliest = max(earliest, unit_word.start() - 60)
    if known := _known_before().search(text, earliest, unit_word.start()):
        return known.start(), known_name(known)
    code = _CODE_BEFORE.search(text, earliest, unit_word.start()) if unit_word["sign"] else None
    name = re.sub(r"^(?:See|In|Under|The|Cf\.) ", "", code[1]) if code else ""
    return (code.end(1) - len(name), name) if code else (unit_word.start(), "")


def _with_shared_instruments(text: str, references: list[_Reference]) -> list[_Reference]:
    """Give both references the instrument, in "Article 8 and Article 14 of the Convention"."""
    for at in range(len(references) - 2, -1, -1):
        one, following = references[at : at + 2]
        joined = one.unit == following.unit and _CHAIN.fullmatch(text, one.end, following.start)
        if joined and not (one.instrument or one.type or following.instrument.startswith("Protocol")):
            references[at] = one._replace(instrument=following.instrument, type=following.type)
    return references


def _implied_instrument(
    reference: _Reference, named: dict[tuple[str, str], list[_Reference]], instruments: InstrumentReader
) -> str:
    namesakes = named.get((reference.unit, reference.number), [])
    cut = bisect_left(namesakes, reference)
    near = [*reversed(namesakes[max(0, cut - 5) : cut]), *namesakes[cut : cut + 5]]
    names = [one.instrument for one in near if reference.type in one.instrument]
    if reference.type:
        return next(iter(names), "") or instruments.last_of_type(reference.type, reference.start)
    # A judgment under the Convention names domestic law each time, and the Convention only now and then.
    return CONVENTION if CONVENTION in names and names[0][:8] != "Protocol" else next(iter(names), "")


@cache
def _known_before() -> re.Pattern[str]:
    return re.compile(rf"(?=[A-Z])\b(?:{known_pattern()}) \Z")
