"""Citations that name a case or give its numbers: a name, its locators and what is written between them."""

import re

from argdesk.text.citations.citation import Kind, Mention
from argdesk.text.citations.details import (
    DATE,
    DOCKET,
    LONGEST_CITATION,
    UNREPORTED,
    is_open,
    take_detail,
)
from argdesk.text.citations.history import with_history
from argdesk.text.citations.locators import Locator, find_locators, other_report
from argdesk.text.citations.name_bounds import longer_names
from argdesk.text.citations.nameless import take_name_before
from argdesk.text.citations.names import Name, find_names, name_words
from argdesk.text.citations.wording import Reading, authority_of

_OLD_COMMISSION = re.compile(r"[Nn]os?\. ?[\d/, and]{6,40}(?:Commission|Comm\.|Dec\.|cited above)")
_AFTER_DATE = re.compile(
    rf"\b[Oo]f ({DATE})(?:,| in(?: Case)?)? ((?:[^\W\d_]|\d\w* ?[A-Z])(?:(?!\bof \d|EU:)[^;\n]){{0,220}}?)"
    rf"(?: ?,| ?\() ?\Z"
)
_NUMBERED = re.compile(r",? \(?(?:[CT]-\d+/\d\d(?: P)?(?: and|,) [CT]-|\[\d{4}\] ECR)")
_GAP = re.compile(
    r"(?: ?\.|'| case)?(?: ?[\])]){0,2}(?: ?,,| ?[,;:=]| -)?(?: (?:\(?as |\(|since )?reported "
    r"(?:in|at|as):?)?"
    r"(?: ?[\[(] ?[\[(]?=?| |(?<=,)\n)?|\n\(?"
)
_EU_NAME = re.compile(r"[:,]? ((?:[^\W\d]|\d\w* ?[A-Z])[^\[\];§\n]{0,160}?),? ?\(?")
_EU_NAME_ALONE = re.compile(r" ([A-Z][^\d\[\];,.§\n]{1,80}?)(?=, paragraph| \(not|\)[.,])")
_PROSE = re.compile(r"\b(?:paragraph|that|which|was|is|in(?! (?:the )?[A-Z])|Cases?)\b")
_DATE_FIRST = re.compile(rf"(?:judgment of|decision of|ECtHR,) ({DATE})(?:,| in(?: the)?(?: case of)?) \Z")
_NO_CASE = re.compile(
    r"(?:(?:reprinted|available|appearing) (?:in|at)|as amended,|U\.S\.T\. \d+,|[”\"],?) \Z"
    r"(?<![.?][”\"] )|\d{4}-\Z"
    r"|\d [A-Z][a-z]{2,8} \Z(?<=[ylhetr] )"
)
_JOINTLY = re.compile(r"judgments of|respectively")
_CLOSING_YEAR = re.compile(r" ?\((?:[A-Z\d][^()\n]{0,30})?(?:1[89]|20)\d\d\)")
_NO_MISPRINT = re.compile(r"[a-z]{3}|[\n)]| v\.? |[.;] [A-Z]|; \d+ [A-Z]")
_MATTER = re.compile(
    r"In (?:[Rr]e|the [Mm]atter of) (?:[Tt]he )?(?:App|Search|Order|Subpoena|Warrant|Info|Pet|U\.S|United"
    r"|Amend|Cert)"
)
# What follows is the same page in a parallel report.
_PIN_BEFORE = re.compile(r"(?:\bat [\d-]+(?: (?:& )?n\. ?\d+)?|\b[Ii]d\.), \Z")
_SAME_CASE = re.compile(r"(?:Re|In [Rr]e|Ex [Pp]arte) ")


def full_forms(text: str) -> list[Mention]:
    """A mention with a name alone is marked short: a fuller one may stand elsewhere."""
    parts = _parts(text)
    mentions: list[Mention] = []
    at = 0
    while at < len(parts):
        floor = mentions[-1].end if mentions else 0
        if parts[at].end <= floor:
            at += 1
            continue
        start = max(floor, parts[at].start)
        reading = Reading(start, start)
        _take(reading, parts[at], text)
        while reading.end - reading.start < LONGEST_CITATION:
            while at < len(parts) and parts[at].end <= reading.end:
                at += 1
            if not _take_next(reading, parts[at : at + 3], text):
                break
        if not reading.name and _NO_CASE.search(text, max(0, start - 20), start):
            continue
        if not reading.name and (later := with_history(text, mentions, _mention(reading, text))):
            mentions.append(later)
            continue
        if not reading.name:
            take_name_before(reading, text, floor)
        if _OLD_COMMISSION.match(text, reading.start, reading.end):
            reading.kind = Kind.STRASBOURG
        if dated := not reading.year and _DATE_FIRST.search(
            text, max(floor, reading.start - 50), reading.start
        ):
            reading.date, reading.year = dated[1], dated[1][-4:]
        # The title of an article about a case.
        if reading.name.endswith("”") and ("“" not in reading.name or not reading.locators):
            continue
        mention = _mention(reading, text)
        if mentions and mentions[-1].short and reading.kind is Kind.STRASBOURG and reading.date:
            mentions[-1] = _dated_jointly(mentions[-1], mention, reading, text)
        # A report in a series that is not known may open the history.
        if not reading.name and reading.start < start and (later := with_history(text, mentions, mention)):
            mentions.append(later)
        elif reading.name or reading.kind is Kind.STRASBOURG or any(one.alone for one in reading.locators):
            mentions.append(mention)
    return mentions


def _parts(text: str) -> list[Name | Locator]:
    """The names and locators, in order."""
    parts: list[Name | Locator] = []
    found: list[Name | Locator] = [*find_names(text), *find_locators(text)]
    for part in sorted(found, key=lambda part: part.start):
        # Luxembourg's names are in any language, but stand between the date and the number.
        if isinstance(part, Locator) and part.series == "case number":
            floor = next((one.end for one in reversed(parts[-4:]) if isinstance(one, Locator)), 0)
            dated = _AFTER_DATE.search(text, max(floor, part.start - 260), part.start)
            if dated and not _PROSE.search(dated[2].partition("(")[0]):
                while parts and parts[-1].end > dated.start(2):
                    parts.pop()
                parts.append(Name(*dated.span(2), Kind.LUXEMBOURG, dated[1]))
        parts.append(part)
    return parts


def _take_next(reading: Reading, coming: list[Name | Locator], text: str) -> bool:
    """Whatever carries the citation on; false where it ends."""
    if coming and _joins(reading, coming[0], text):
        _take(reading, coming[0], text)
        return True
    known = next((one for one in coming if isinstance(one, Locator)), None)
    bare = reading.name and not (reading.locators or reading.pin or reading.year or reading.marks)
    if _take_numbers(reading, known, text) or take_detail(reading, text):
        return True
    if bare:
        return _take_more_name(reading, coming, known, text)
    if reading.locators and not reading.year and _pass_misprint(reading, known, text):
        return True
    numbered = [one.series for one in reading.locators] == ["case number"] and not (
        reading.name or reading.pin
    )
    if numbered and (named := _EU_NAME_ALONE.match(text, reading.end)):
        reading.name, reading.end = named[1], named.end()
        return True
    return False


def _pass_misprint(reading: Reading, known: Locator | None, text: str) -> bool:
    """An American citation ends with its year, so what stands before that is a pin, however it is printed."""
    if not any(one.kind is Kind.US for one in reading.locators):
        return False
    stop = min(known.start if known else len(text), reading.end + 40)
    year = _CLOSING_YEAR.search(text, reading.end, reading.end + 80)
    end = year.start() if year and year.start() < stop else stop - 2
    parallel = known and known.kind is Kind.US and text[end : known.start] == ", "
    if end <= reading.end or not (parallel or (year and end == year.start())):
        return False
    if _NO_MISPRINT.search(text, reading.end, end):
        return False
    reading.end = end
    return True


def _take(reading: Reading, part: Name | Locator, text: str) -> None:
    if isinstance(part, Name):
        words = text[reading.end : part.end]
        reading.name = reading.name + words if reading.name else words.strip(" ,;:").removeprefix(") ")
        reading.kind = part.kind
        if part.date:
            reading.date, reading.year = part.date, part.date[-4:]
    else:
        reading.name += _name_between(reading, part, text)
        if not reading.locators:
            reading.comma = (
                " v. " in reading.name and "." in part.shown and "," in text[reading.end : part.start]
            )
        reading.locators.append(part)
    reading.end = part.end


def _joins(reading: Reading, part: Name | Locator, text: str) -> bool:
    adjacent = part.start < reading.end or bool(_GAP.fullmatch(text, reading.end, part.start))
    gap = text[reading.end : min(part.start, reading.end + 20)]
    if isinstance(part, Name):
        # Luxembourg and the old Commission put the number first.
        numbered = [one.series for one in reading.locators] in (["case number"], ["application"])
        if numbered and not (reading.name or ";" in gap[:2] or reading.pin):
            return adjacent or bool(_name_between(reading, part, text))
        if reading.pin or reading.year or reading.locators[1:]:
            return False
        # Joined appeals: "A v Commission and Commission v France, C-399/10 P and C-401/10 P".
        if reading.kind is Kind.LUXEMBOURG and gap == " and ":
            return bool(_NUMBERED.match(text, part.end))
        return not reading.locators and (part.start < reading.end or _is_same_case(reading, part, gap, text))
    if not adjacent:
        return bool(_name_between(reading, part, text))
    if gap.startswith(". ") and not (reading.locators or text.endswith(reading.name[-5:], 0, reading.end)):
        return False
    if "\n" in gap and reading.locators and gap[0] != ",":
        return False
    if ";" in gap and (
        part.series in ("case number", "application") or (reading.decided and reading.locators)
    ):
        return False
    # An American opinion that was amended has two places in one reporter.
    repeated = any(part.series == other.series for other in reading.locators)
    return not repeated or (part.kind is Kind.US and gap == ", " and not reading.year)


def _is_same_case(reading: Reading, name: Name, gap: str, text: str) -> bool:
    """As in "R v Dale; Ex parte Fox", "Re Dale; Dale v Fox" and two appeals that were heard together."""
    words = text[name.start : name.end]
    if words[:3] == "Ex ":
        return gap.strip() in ("", ",", ";", ":", "&")
    shared = {word for word in name_words(words) if word in name_words(reading.name)}
    repeats = len(shared) > 1 and name_words(words)[0] in shared and reading.kind is Kind.OTHER_CASE
    one_party = bool(_SAME_CASE.match(reading.name)) and " v" not in reading.name
    against_one = words.partition(" v")[2] == reading.name.partition(" v")[2]
    together = reading.kind is Kind.OTHER_CASE and text.endswith(
        ("In ", "in ")[: 1 + against_one], 0, reading.start
    )
    return gap.strip() == ";" and (
        together or one_party or (repeats and name_words(words)[0] not in ("r", "state", "united"))
    )


def _name_between(reading: Reading, part: Name | Locator, text: str) -> str:
    """The name in "Case C-200/97 Ecotrade [1998] ECR I-7907"."""
    series = [one.series for one in (*reading.locators[-1:], part) if isinstance(one, Locator)]
    if reading.name or not reading.locators or series[0] != "case number" or "case number" in series[1:]:
        return ""
    between = _EU_NAME.fullmatch(text, reading.end, part.start)
    return between[1] if between and not _PROSE.search(between[1]) else ""


def _take_numbers(reading: Reading, known: Locator | None, text: str) -> bool:
    """A docket number, a report in a series that is not known, or what stands for one."""
    limit = known.start if known else len(text)
    closed = bool(reading.decided and reading.locators and reading.locators[-1].series != "docket")
    gap = _GAP.match(text, reading.end)
    if gap and not closed and (report := other_report(text, gap.end(), limit)):
        _take(reading, report, text)
        return True
    if (
        not reading.name
        or (reading.year and reading.locators)
        or (reading.kind is Kind.STRASBOURG and reading.locators)
    ):
        return False
    if (docket := DOCKET.match(text, reading.end)) and docket.end() <= limit:
        _take(
            reading,
            Locator(*docket.span("docket"), (), docket["docket"], Kind.OTHER_CASE, "docket", False),
            text,
        )
        return True
    if (
        reading.locators
        or reading.year
        or reading.kind is Kind.STRASBOURG
        or not (place := UNREPORTED.match(text, reading.end))
    ):
        return False
    if place.end() > limit or not re.search(
        r"(?i:unreported|Court|Times|Tribunal)|\b[A-Z]{0,2}J[JAR]?\b|[A-Z]\.|[A-Z]{2}", place[0]
    ):
        return False
    reading.court, reading.end = place["bracketed"] or place["listed"], place.end()
    reading.year = re.findall(r"\d{4}|(?<=\.)\d\d\b", place[0])[-1]
    return True


def _take_more_name(reading: Reading, coming: list[Name | Locator], known: Locator | None, text: str) -> bool:
    """The words between a name and its numbers: with both ends known, they need not look like a name."""
    for end in longer_names(text, reading.end, matter=bool(_MATTER.match(reading.name))):
        if known and end > known.start:
            break
        longer = Reading(reading.start, end, reading.name + text[reading.end : end], reading.kind)
        following = next((one for one in coming if one.end > end), None)
        if following and isinstance(following, Name) and text[following.start :].startswith("Ex "):
            carries_on = _joins(longer, following, text) and not text[end - 1].isdigit()
        else:
            carries_on = bool(known and _joins(longer, known, text)) or _take_numbers(longer, known, text)
            carries_on = carries_on or (take_detail(longer, text) and bool(longer.year or longer.marks))
            # A date alone is too weak a sign that small words are part of a name.
            carries_on &= not (longer.date and re.search(r" [a-z]{4}", text[reading.end : end]))
        if carries_on:
            reading.name, reading.end = longer.name, end
            return True
    return False


def _dated_jointly(first: Mention, second: Mention, reading: Reading, text: str) -> Mention:
    """As in "Dale v. Malta and Fox v. Malta, judgments of 9 May 1990, Series A nos. 1 and 2"."""
    joined = text[first.end : second.start] in (" and ", ", and ") and first.authority.kind is Kind.STRASBOURG
    if not (joined and not first.pin and _JOINTLY.search(text, second.start, second.end + 40)):
        return first
    dated = Reading(
        first.start, first.end, first.authority.title, reading.kind, [], "", reading.year, reading.date
    )
    return _mention(dated, text)


def _mention(reading: Reading, text: str) -> Mention:
    end = reading.end + is_open(reading, text)
    authority = authority_of(reading)
    short = not reading.locators and bool(authority.lacks) and not reading.date
    short |= not (reading.name or reading.year) and bool(
        _PIN_BEFORE.search(text, max(0, reading.start - 30), reading.start)
    )
    return Mention(reading.start, end, authority, reading.pin, short)
