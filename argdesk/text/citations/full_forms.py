"""Citations that name a case or give its numbers: a name, its locators and what is written between them."""

import re
from dataclasses import dataclass, field

from argdesk.text.citations.citation import Authority, Kind, Mention
from argdesk.text.citations.locators import Locator, find_locators, surest_first
from argdesk.text.citations.names import Name, find_names, is_more_name, name_key, name_start

_LONGEST_REST = 90
_RANGE = r"\[?\d{1,5}\]?(?:(?: ?- ?| to )\[?\d{1,5}\]?)?+(?![\d/]| [A-Z][a-z]+ \d{4})"
_RANGES = rf"{_RANGE}(?:(?:, | and ){_RANGE}(?! [A-Z])){{0,8}}+"
PIN = (
    rf"(?:(?:at )?(?:§§?|¶¶?|[Pp]ara(?:graph)?s?\.?|pp?\.|pages?|points?) ?{_RANGES}|at \*?{_RANGES}"
    r"|at _{2,5}|\[\d{1,3}\](?:-\[\d{1,3}\])?)"
)
_DATE = r"(?P<date>\d\d?(?:st|nd|rd|th)? [A-Z][a-z]{2,8} (?P<year>\d{4})|\d\d?\.\d\d?\.\d{2,4})"
_DETAIL = re.compile(
    rf"(?: ?[,;])? ?(?:\(|\[(?=cited|[^\[\]]{{0,30}}\d{{4}}\](?! ?[A-Z\d])))?(?:(?P<pin>{PIN})"
    rf"|(?P<page>(?<=\d, ){_RANGE}[A-H]?(?! [A-Z]\w*\.| [A-Z]{{2}}))|(?<=\d )n\. ?\d\d?\b"
    r"|(?:(?:Commission|Comm\.|Chamber)(?:'s)? )?"
    rf"(?:(?:[Jj]udgments?|[Dd]ecision|[Rr]eport|Dec\.) (?:of )?|of )?{_DATE}"
    r"|(?:also )?cited above|previously cited|supra(?: note \d+)?|(?:op|loc)\. cit\.?|ante\b"
    r"|(?P<formation>\[(?:GC|Committee)\])|judgment\b|not (?:yet )?published|unreported|decision(?=, no)"
    r"|No\. [\w:-]{3,25}(?=, \d{4} (?:WL|U\.S\.))"
    r"|(?<=\()(?:(?P<stage>dec\.?|merits|just satisfaction|preliminary objections?|striking out|Article 50)"
    r"|above)\)"
    r"|(?<=[(\[])(?P<court>[A-Z\d][^()\[\]\n]{0,30}?[ .])?(?P<decided>(?:1[6-9]|20)\d\d)[)\]])"
)
_OLD_COMMISSION = re.compile(r"[Nn]os?\. ?[\d/, and]{6,40}(?:Commission|Comm\.|Dec\.|cited above)")
_AFTER_DATE = re.compile(r"\bof \d\d? [A-Z][a-z]+ \d{4},? ([^\W\d_][^;\n]{0,150}?)(?: ?,| \() ?\Z")
_NO_PARTY = re.compile(
    r"\b(?:Court|Appeal|Lords?|L?J\.?|Chamber|Commission|Convention)$"
    r"|\bCourt\b.*\)$|\bCourt of\b|^(?:\w\.)+(?: \d+)?$"
)
_NUMBERED = re.compile(r",? \(?(?:[CT]-\d+/\d\d(?: P)?(?: and|,) [CT]-|\[\d{4}\] ECR)")
_GAP = re.compile(r"(?: \.)?[\])]?(?: ?[,;:]| -)? ?[\[(]{0,2}|\n\(")
_EU_NAME = re.compile(r"[:,]? ((?:[^\W\d]|\d\w* ?[A-Z])[^\[\];§\n]{0,160}?),? ?\(?")
_PROSE = re.compile(r"\b(?:paragraph|that|which|was|is|in|Cases?)\b")
_BEFORE_LOCATOR = re.compile(r"(?:(?: ?,)? ?[\[(]{1,2}|(?: ?,)? )\Z")


@dataclass
class _Reading:
    start: int
    end: int
    name: str = ""
    kind: Kind = Kind.OTHER_CASE
    locators: list[Locator] = field(default_factory=list)
    pin: str = ""
    year: str = ""
    when: str = ""
    """The date, or the court and the year, as the text gives them."""
    marks: str = ""
    """Such as " (dec.) [GC]"."""


def full_forms(text: str) -> list[Mention]:
    """A mention with a name alone is marked short: a fuller one may stand elsewhere."""
    parts: list[Name | Locator] = sorted(
        [*find_names(text), *find_locators(text)], key=lambda part: part.start
    )
    mentions: list[Mention] = []
    at = 0
    while at < len(parts):
        floor = mentions[-1].end if mentions else 0
        if parts[at].end <= floor:
            at += 1
            continue
        start = max(floor, parts[at].start)
        reading = _Reading(start, start)
        _take(reading, parts[at], text)
        at += 1
        while True:
            while at < len(parts) and parts[at].end <= reading.end:
                at += 1
            if at < len(parts) and _joins(reading, parts[at], text):
                _take(reading, parts[at], text)
            elif not _take_detail(reading, text):
                break
        if not reading.name:
            _take_name_before(reading, text, floor)
        if _OLD_COMMISSION.match(text, reading.start, reading.end):
            reading.kind = Kind.STRASBOURG
        if reading.name or reading.kind is Kind.STRASBOURG or any(one.alone for one in reading.locators):
            mentions.append(_mention(reading, text))
    return mentions


def pin_after(text: str, end: int) -> tuple[int, str]:
    """The end of the pin and other details that follow a short form, and the pin."""
    reading = _Reading(end, end)
    while _take_detail(reading, text):
        pass
    return reading.end, reading.pin


def _take(reading: _Reading, part: Name | Locator, text: str) -> None:
    if isinstance(part, Name):
        reading.name = f"{reading.name} {text[reading.end : part.end].strip(' ,;')}".strip()
        reading.kind = part.kind
    else:
        reading.name += _name_between(reading, part, text)
        reading.locators.append(part)
    reading.end = part.end


def _joins(reading: _Reading, part: Name | Locator, text: str) -> bool:
    adjacent = part.start < reading.end or bool(_GAP.fullmatch(text, reading.end, part.start))
    parted = ";" in text[reading.end : reading.end + 2]
    if isinstance(part, Name):
        # Luxembourg and the old Commission put the number first.
        numbered = [one.series for one in reading.locators] in (["case number"], ["application"])
        if numbered and not (reading.name or parted or reading.pin):
            return adjacent or bool(_name_between(reading, part, text))
        # Joined appeals: "A v Commission and Commission v France, C-399/10 P and C-401/10 P".
        bare = reading.kind is Kind.LUXEMBOURG and not (reading.pin or reading.year or reading.locators[1:])
        return bare and text[reading.end : part.start] == " and " and bool(_NUMBERED.match(text, part.end))
    if any(part.series == other.series for other in reading.locators):
        return False
    if parted and part.series in ("case number", "application"):
        return False
    return adjacent or bool(_name_between(reading, part, text))


def _name_between(reading: _Reading, part: Name | Locator, text: str) -> str:
    """The name in "Case C-200/97 Ecotrade [1998] ECR I-7907", or the rest of one that has a comma in it."""
    if reading.name:
        rest = (
            text[reading.end : part.start].rstrip(" ,([") if part.start - reading.end < _LONGEST_REST else ""
        )
        reported = any(one.series != "case number" for one in reading.locators)
        bare = not (reported or reading.pin or reading.year or reading.kind is Kind.STRASBOURG)
        return rest if bare and is_more_name(rest) else ""
    series = [one.series for one in (*reading.locators[-1:], part) if isinstance(one, Locator)]
    if not reading.locators or series[0] != "case number" or "case number" in series[1:]:
        return ""
    between = _EU_NAME.fullmatch(text, reading.end, part.start)
    return between[1] if between and not _PROSE.search(between[1]) else ""


def _take_detail(reading: _Reading, text: str) -> bool:
    closed = text[reading.end : reading.end + 2] == ")," and _is_open(reading, text)
    detail = _DETAIL.match(text, reading.end + closed)
    if not detail or (";" in detail[0][:2] and not detail["pin"]) or detail.end() - reading.start > 600:
        return False
    pin = detail["pin"] or detail["page"] or ""
    # Strasbourg gives the report's page and then the paragraph, which is the better pin.
    if pin and (not reading.pin or reading.pin.startswith(("p.", "pp."))):
        reading.pin = pin.removeprefix("at ")
    reading.year = reading.year or detail["year"] or detail["decided"] or ""
    if detail["decided"] and not reading.when:
        reading.when = f"{detail['court'] or ''} {detail['decided']}".replace("Cir.", " Cir.")
    reading.when = " ".join((reading.when or detail["date"] or "").split())
    if mark := detail["formation"] or (detail["stage"] and f"({detail['stage'].replace('dec', 'dec.')})"):
        reading.marks += f" {mark.replace('..', '.')}"
    reading.end = detail.end()
    return True


def _is_open(reading: _Reading, text: str) -> bool:
    return text.count("(", reading.start, reading.end) > text.count(")", reading.start, reading.end)


def _take_name_before(reading: _Reading, text: str, floor: int) -> None:
    """As in "Percy [2006] 2 AC 28". A bare number is too weak a sign that the words before it are a name."""
    # Luxembourg's names are in any language, but stand between the date and the number.
    dated = _AFTER_DATE.search(text, max(floor, reading.start - 180), reading.start)
    if (
        dated
        and reading.locators[0].series == "case number"
        and not _PROSE.search(dated[1].partition("(")[0])
    ):
        reading.start, reading.name = dated.start(1), dated[1].strip()
        return
    gap = _BEFORE_LOCATOR.search(text, max(floor, reading.start - 4), reading.start)
    if gap and any(locator.alone or locator.series == "volume" for locator in reading.locators):
        start = name_start(text, gap.start(), floor)
        name = text[start : gap.start()]
        if name and not _NO_PARTY.search(name):
            reading.start, reading.name = start, name


def _mention(reading: _Reading, text: str) -> Mention:
    kinds: list[Kind] = [one.kind for one in reading.locators if one.kind is not Kind.OTHER_CASE]
    # Domestic courts number their cases as Strasbourg does.
    if reading.kind is not Kind.STRASBOURG and not any(one.alone for one in reading.locators):
        kinds = [one.kind for one in reading.locators if one.series == "volume"]
    kind = next(iter(kinds), reading.kind)
    locators = [one for one in reading.locators if one.series != "application" or kind is Kind.STRASBOURG]
    keys = [key for locator in locators for key in locator.keys]
    year = reading.year or next(
        (y for one in locators if not one.keys for y in re.findall(r"\d{4}", one.shown)), ""
    )
    dated = kind is Kind.STRASBOURG and year and not any(key.startswith("echr:") for key in keys)
    if reading.name and (dated or not keys):
        keys.append(name_key(reading.name, year))
    end = reading.end + (text[reading.end : reading.end + 1] == ")" and _is_open(reading, text))
    authority = Authority(surest_first(keys), _shown(reading, locators, kind), kind)
    return Mention(reading.start, end, authority, reading.pin, short=not (locators or year))


def _shown(reading: _Reading, locators: list[Locator], kind: Kind) -> str:
    name, when = reading.name.strip() + reading.marks, reading.when
    old = kind is Kind.STRASBOURG and not any(one.series == "application" for one in locators)
    is_date = bool(re.fullmatch(_DATE, when))
    # Strasbourg puts the date before the report of a case that it cites without a number.
    shown = f"{name}, {when}" if is_date and old else name
    for locator in locators:
        shown += (" " if shown == name and locator.shown[0] in "[(" else ", ") + locator.shown
    if when and when not in shown:
        shown += f", {when}" if is_date and kind is Kind.STRASBOURG else f" ({when})"
    return shown.lstrip(", ")
