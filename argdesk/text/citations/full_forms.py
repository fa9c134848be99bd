"""Finds citations that name a case or give its numbers, by joining names to the identifiers beside them."""

import re

from argdesk.text.citations.case_history import with_history
from argdesk.text.citations.case_names import CaseNameSpan, find_names, name_words
from argdesk.text.citations.citation import AuthorityKind, Mention
from argdesk.text.citations.identifiers import CaseIdentifier, find_identifiers, other_report
from argdesk.text.citations.name_boundaries import longer_names
from argdesk.text.citations.names_without_versus import take_name_before
from argdesk.text.citations.parsed_citation import ParsedCitation, authority_of
from argdesk.text.citations.pins_and_dates import (
    DATE,
    DOCKET,
    LONGEST_CITATION,
    UNREPORTED,
    closes_own_bracket,
    take_detail,
)

_OLD_COMMISSION = re.compile(r"[Nn]os?\. ?[\d/, and]{6,40}(?:Commission|Comm\.|Dec\.|cited above)")
_AFTER_DATE = re.compile(
    rf"\b[Oo]f ({DATE})(?:,| in(?: Case)?)? ((?:[^\W\d_]|\d\w* ?[A-Z])(?:(?!\bof \d|EU:)[^;\n]){{0,220}}?)"
    rf"(?: ?,| ?\() ?\Z"
)
_NUMBERED = re.compile(r",? \(?(?:[CT]-\d+/\d\d(?: P)?(?: and|,) [CT]-|\[\d{4}\] ECR)")
_GAP = re.compile(
    r"(?: ?\.|'| \"| case)?(?: ?[\])]){0,2}(?: ?,,| ?[,;:=]| -)?(?: (?:\(?as |\(|since )?reported "
    r"(?:in|at|as):?)?"
    r"(?: ?[\[(] ?[\[(]?=?| |(?<=,)\n)?|\n\(?"
)
_DECIDED_IN = re.compile(r" (?:in|at|in the (?:Court of Appeal|House of Lords),?) ")
_EU_NAME = re.compile(r"[:,]? ((?:[^\W\d]|\d\w* ?[A-Z])[^\[\];§\n]{0,160}?),? ?\(?")
_EU_NAME_ALONE = re.compile(r" ([A-Z][^\d\[\];,.§\n]{1,80}?)(?=, paragraph| \(not|\)[.,])")
_PROSE = re.compile(r"\b(?:paragraph|that|which|was|is|in(?! (?:the )?[A-Z])|Cases?)\b")
_DATE_FIRST = re.compile(rf"(?:judgment of|decision of|ECtHR,) ({DATE})(?:,| in(?: the)?(?: case of)?) \Z")
_NO_CASE = re.compile(
    r"\n(?:Citation|CITATION):\s\Z"
    r"|(?:(?:reprinted|available|appearing) (?:in|at)|as amended,|U\.S\.T\. \d+,|[”\"],?) \Z"
    r"(?<![.?][”\"] )|\d{4}-\Z"
    r"|\d [A-Z][a-z]{2,8} \Z(?<=[ylhetr] )"
)
_JOINTLY = re.compile(r"judgments of|respectively")
_CLOSING_YEAR = re.compile(r" ?\((?:[A-Z\d][^()\n]{0,30})?(?:1[89]|20)\d\d\)")
_ANOTHER_CASE = re.compile(r"[a-z]{4}|[\n);]| v\.? ")
_NO_MISPRINT = re.compile(r"[a-z]{3}|[\n)]| v\.? |[.;] [A-Z]|; \d+ [A-Z]")
_FILE_NUMBERS = re.compile(r"(?=.{0,100}\d)(?:(?!\b(?!and|unreported)[a-z]{3}|\. See|\bId\.)[^;\n]){2,100}, ")
_CASE_NOTE = re.compile(r"Annotation to |Comment(?:ary)? on (?=R\. v)")
_MATTER = re.compile(
    r"In (?:[Rr]e|the [Mm]atter of) (?:[Tt]he )?(?:App|Search|Order|Subpoena|Warrant|Info|Pet|U\.S|United"
    r"|Amend|Cert)"
)
# What follows is the same page in a parallel report.
_PIN_BEFORE = re.compile(r"(?:\bat [\d-]+(?: (?:& )?n\. ?\d+)?|\b[Ii]d\.), \Z")
_BETWEEN_SPOUSES = re.compile(r"(\w+) v \1")
_FREQUENT_RESPONDENT = re.compile(r" v (?:R\b|The|Minister|Secretary|State|Union|Comm|United)")
_SAME_CASE = re.compile(r"(?:Re|In [Rr]e|Ex [Pp]arte) ")


def full_forms(text: str) -> list[Mention]:
    """The citations of cases in a normalised text, in order.

    One with a name alone is marked short, since a fuller one may stand elsewhere.
    """
    parts = _names_and_identifiers(text)
    mentions: list[Mention] = []
    at = 0
    while at < len(parts):
        earliest = mentions[-1].end if mentions else 0
        if parts[at].end <= earliest:
            at += 1
            continue
        start = max(earliest, parts[at].start)
        parsed = ParsedCitation(start, start)
        _take_part(parsed, parts[at], text)
        while parsed.end - parsed.start < LONGEST_CITATION:
            while at < len(parts) and parts[at].end <= parsed.end:
                at += 1
            if not _take_next(parsed, parts[at : at + 3], text):
                break
        if not parsed.name and _NO_CASE.search(text, max(0, start - 20), start):
            continue
        if not parsed.name and (later := with_history(text, mentions, _mention(parsed, text))):
            mentions.append(later)
            continue
        if not parsed.name:
            take_name_before(parsed, text, earliest)
        if _OLD_COMMISSION.match(text, parsed.start, parsed.end):
            parsed.kind = AuthorityKind.STRASBOURG
        if dated := not parsed.year and _DATE_FIRST.search(
            text, max(earliest, parsed.start - 50), parsed.start
        ):
            parsed.date, parsed.year = dated[1], dated[1][-4:]
        # The title of an article about a case.
        if parsed.name.endswith("”") and ("“" not in parsed.name or not parsed.identifiers):
            continue
        if _CASE_NOTE.search(text, max(0, start - 15), start + len(parsed.name)):
            continue
        mention = _mention(parsed, text)
        if mentions and mentions[-1].short and parsed.kind is AuthorityKind.STRASBOURG and parsed.date:
            mentions[-1] = _dated_jointly(mentions[-1], mention, parsed, text)
        # A report in a series that is not known may open the history.
        if not parsed.name and parsed.start < start and (later := with_history(text, mentions, mention)):
            mentions.append(later)
        elif (
            parsed.name
            or parsed.kind is AuthorityKind.STRASBOURG
            or any(one.stands_alone for one in parsed.identifiers)
        ):
            mentions.append(mention)
    return mentions


def _names_and_identifiers(text: str) -> list[CaseNameSpan | CaseIdentifier]:
    """The text's case names and identifiers, in order."""
    parts: list[CaseNameSpan | CaseIdentifier] = []
    found: list[CaseNameSpan | CaseIdentifier] = [*find_names(text), *find_identifiers(text)]
    for part in sorted(found, key=lambda part: part.start):
        # Luxembourg's names are in any language, but stand between the date and the number.
        if isinstance(part, CaseIdentifier) and part.series == "case number":
            earliest = next((one.end for one in reversed(parts[-4:]) if isinstance(one, CaseIdentifier)), 0)
            dated = _AFTER_DATE.search(text, max(earliest, part.start - 260), part.start)
            if dated and not _PROSE.search(dated[2].partition("(")[0]):
                while parts and parts[-1].end > dated.start(2):
                    parts.pop()
                parts.append(CaseNameSpan(*dated.span(2), AuthorityKind.LUXEMBOURG, dated[1]))
        parts.append(part)
    return parts


def _take_next(parsed: ParsedCitation, coming: list[CaseNameSpan | CaseIdentifier], text: str) -> bool:
    """Extend `parsed` by whatever continues the citation. Return False where it ends."""
    if coming and _continues_citation(parsed, coming[0], text):
        _take_part(parsed, coming[0], text)
        return True
    known = next((one for one in coming if isinstance(one, CaseIdentifier)), None)
    bare = parsed.name and not (parsed.identifiers or parsed.pin or parsed.year or parsed.marks)
    if _take_numbers(parsed, known, text) or take_detail(parsed, text):
        return True
    if (bare and _take_more_name(parsed, coming, known, text)) or _skip_docket(parsed, coming, text):
        return True
    if parsed.identifiers and not parsed.year and _skip_misprinted_pin(parsed, known, text):
        return True
    numbered = [one.series for one in parsed.identifiers] == ["case number"] and not (
        parsed.name or parsed.pin
    )
    if numbered and (named := _EU_NAME_ALONE.match(text, parsed.end)):
        parsed.name, parsed.end = named[1], named.end()
        return True
    return False


def _skip_docket(parsed: ParsedCitation, coming: list[CaseNameSpan | CaseIdentifier], text: str) -> bool:
    """Extend a name over file numbers of an unknown form, to an American report. Return whether it did."""
    report = coming[0] if coming else None
    if not (parsed.name and isinstance(report, CaseIdentifier) and report.kind is AuthorityKind.US):
        return False
    unreported = not parsed.pin and all(one.series == "docket" for one in parsed.identifiers)
    if not (unreported and _FILE_NUMBERS.fullmatch(text, parsed.end, report.start)):
        return False
    parsed.end = report.start - len(", ")
    return True


def _skip_misprinted_pin(parsed: ParsedCitation, known: CaseIdentifier | None, text: str) -> bool:
    """Extend an American citation over a garbled pin, to its year or a parallel report.

    Return whether it did.
    """
    if not any(one.kind is AuthorityKind.US for one in parsed.identifiers):
        return False
    stop = min(known.start if known else len(text), parsed.end + 40)
    year = _CLOSING_YEAR.search(text, parsed.end, parsed.end + 80)
    end = year.start() if year and year.start() < stop else stop - 2
    parallel = known and known.kind is AuthorityKind.US and text[end : known.start] == ", "
    if end <= parsed.end or not (parallel or (year and end == year.start())):
        return False
    # Only the Supreme Court's own reporters follow its reports, whatever a scanner made of the one between.
    supreme = (
        parallel and known and known.series.startswith("L. Ed.") and parsed.identifiers[0].series == "U.S."
    )
    if (_ANOTHER_CASE if supreme else _NO_MISPRINT).search(text, parsed.end, end):
        return False
    parsed.end = end
    return True


def _take_part(parsed: ParsedCitation, part: CaseNameSpan | CaseIdentifier, text: str) -> None:
    if isinstance(part, CaseNameSpan):
        words = text[parsed.end : part.end]
        parsed.name = parsed.name + words if parsed.name else words.strip(" ,;:").removeprefix(") ")
        parsed.kind = part.kind
        if part.date:
            parsed.date, parsed.year = part.date, part.date[-4:]
    else:
        parsed.name += _name_between(parsed, part, text)
        if not parsed.identifiers:
            parsed.comma = (
                " v. " in parsed.name and "." in part.shown and "," in text[parsed.end : part.start]
            )
        parsed.identifiers.append(part)
    parsed.end = part.end


def _continues_citation(parsed: ParsedCitation, part: CaseNameSpan | CaseIdentifier, text: str) -> bool:
    """Whether the next name or identifier belongs to the citation so far."""
    adjacent = part.start < parsed.end or bool(_GAP.fullmatch(text, parsed.end, part.start))
    gap = text[parsed.end : min(part.start, parsed.end + 20)]
    if isinstance(part, CaseNameSpan):
        # Luxembourg and the old Commission put the number first.
        numbered = [one.series for one in parsed.identifiers] in (["case number"], ["application"])
        if numbered and not (parsed.name or ";" in gap[:2] or parsed.pin):
            return adjacent or bool(_name_between(parsed, part, text))
        if parsed.pin or parsed.year or parsed.identifiers[1:]:
            return False
        # Joined appeals: "A v Commission and Commission v France, C-399/10 P and C-401/10 P".
        if parsed.kind is AuthorityKind.LUXEMBOURG and gap == " and ":
            return bool(_NUMBERED.match(text, part.end))
        return not parsed.identifiers and (part.start < parsed.end or _is_same_case(parsed, part, gap, text))
    if (
        not parsed.identifiers
        and part.shown[0] == "["
        and _DECIDED_IN.fullmatch(text, parsed.end, part.start)
    ):
        return True
    if not adjacent:
        return bool(_name_between(parsed, part, text))
    if gap.startswith(". ") and not (parsed.identifiers or text.endswith(parsed.name[-5:], 0, parsed.end)):
        return False
    if "\n" in gap and parsed.identifiers and gap[0] != ",":
        return False
    if ";" in gap and (
        part.series in ("case number", "application") or (parsed.decided and parsed.identifiers)
    ):
        return False
    # An American opinion that was amended has two places in one reporter.
    repeated = any(part.series == other.series for other in parsed.identifiers)
    return not repeated or (part.kind is AuthorityKind.US and gap == ", " and not parsed.year)


def _is_same_case(parsed: ParsedCitation, name: CaseNameSpan, gap: str, text: str) -> bool:
    """Whether a second name is of the same case: "R v Dale; Ex parte Fox", or appeals heard together."""
    words = text[name.start : name.end]
    if words[:3] == "Ex ":
        return gap.strip() in ("", ",", ";", ":", "&")
    shared = {word for word in name_words(words) if word in name_words(parsed.name)}
    repeats = len(shared) > 1 and name_words(words)[0] in shared and parsed.kind is AuthorityKind.OTHER_CASE
    one_party = bool(_SAME_CASE.match(parsed.name)) and " v" not in parsed.name
    against_one = words.partition(" v")[2] == parsed.name.partition(" v")[2]
    # Spouses' appeals: "Dale v Dale, Fox v Fox".
    if gap in (", ", "; ") and all(_BETWEEN_SPOUSES.fullmatch(each) for each in (parsed.name, words)):
        return True
    together = parsed.kind is AuthorityKind.OTHER_CASE and text.endswith(
        ("In ", "in ") if against_one else "In ", 0, parsed.start
    )
    together |= against_one and " v " in words and not _FREQUENT_RESPONDENT.search(words)
    return gap.strip() == ";" and (
        together or one_party or (repeats and name_words(words)[0] not in ("r", "state", "united"))
    )


def _name_between(parsed: ParsedCitation, part: CaseNameSpan | CaseIdentifier, text: str) -> str:
    """A name that stands between two identifiers, as in "Case C-200/97 Ecotrade [1998] ECR I-7907"."""
    series = [one.series for one in (*parsed.identifiers[-1:], part) if isinstance(one, CaseIdentifier)]
    if parsed.name or not parsed.identifiers or series[0] != "case number" or "case number" in series[1:]:
        return ""
    between = _EU_NAME.fullmatch(text, parsed.end, part.start)
    return between[1] if between and not _PROSE.search(between[1]) else ""


def _take_numbers(parsed: ParsedCitation, known: CaseIdentifier | None, text: str) -> bool:
    """Add a docket number, a report in an unknown series, or an unreported case's court and date.

    Return whether one follows. `known` is the next identifier that was found by its form.
    """
    limit = known.start if known else len(text)
    # The year closes a citation, unless it stands before the reports, as in Ohio and California.
    closed = bool(parsed.decided and parsed.identifiers and parsed.identifiers[-1].series != "docket")
    closed = closed and parsed.decided[:4] in text[parsed.identifiers[0].start : parsed.end]
    gap = _GAP.match(text, parsed.end)
    if gap and not closed and (report := other_report(text, gap.end(), limit)):
        _take_part(parsed, report, text)
        return True
    if (
        not parsed.name
        or (parsed.year and parsed.identifiers)
        or (parsed.kind is AuthorityKind.STRASBOURG and parsed.identifiers)
    ):
        return False
    if (docket := DOCKET.match(text, parsed.end)) and docket.end() <= limit:
        _take_part(
            parsed,
            CaseIdentifier(
                *docket.span("docket"), (), docket["docket"], AuthorityKind.OTHER_CASE, "docket", False
            ),
            text,
        )
        return True
    if (
        parsed.identifiers
        or parsed.year
        or parsed.kind is AuthorityKind.STRASBOURG
        or not (place := UNREPORTED.match(text, parsed.end))
    ):
        return False
    if place.end() > limit or not re.search(
        r"(?i:unreported|Court|Times|Tribunal)|\b[A-Z]{0,2}J[JAR]?\b|[A-Z]\.|[A-Z]{2}", place[0]
    ):
        return False
    parsed.court, parsed.end = place["bracketed"] or place["listed"], place.end()
    parsed.year = re.findall(r"\d{4}|(?<=\.)\d\d\b", place[0])[-1]
    return True


def _take_more_name(
    parsed: ParsedCitation,
    coming: list[CaseNameSpan | CaseIdentifier],
    known: CaseIdentifier | None,
    text: str,
) -> bool:
    """Extend the name up to its numbers, over words that need not look like a name. Return whether it did."""
    for end in longer_names(text, parsed.end, matter=bool(_MATTER.match(parsed.name))):
        if known and end > known.start:
            break
        longer = ParsedCitation(parsed.start, end, parsed.name + text[parsed.end : end], parsed.kind)
        following = next((one for one in coming if one.end > end), None)
        if following and isinstance(following, CaseNameSpan) and text[following.start :].startswith("Ex "):
            carries_on = _continues_citation(longer, following, text) and not text[end - 1].isdigit()
        else:
            carries_on = bool(known and _continues_citation(longer, known, text)) or _take_numbers(
                longer, known, text
            )
            carries_on = carries_on or (take_detail(longer, text) and bool(longer.year or longer.marks))
            # A date alone is too weak a sign that small words are part of a name.
            carries_on &= not (longer.date and re.search(r" [a-z]{4}", text[parsed.end : end]))
        if carries_on:
            parsed.name, parsed.end = longer.name, end
            return True
    return False


def _dated_jointly(first: Mention, second: Mention, parsed: ParsedCitation, text: str) -> Mention:
    """Give `first` the date of `second`, in "Dale v. Malta and Fox v. Malta, judgments of 9 May 1990"."""
    joined = (
        text[first.end : second.start] in (" and ", ", and ")
        and first.authority.kind is AuthorityKind.STRASBOURG
    )
    if not (joined and not first.pin and _JOINTLY.search(text, second.start, second.end + 40)):
        return first
    dated = ParsedCitation(
        first.start, first.end, first.authority.title, parsed.kind, [], "", parsed.year, parsed.date
    )
    return _mention(dated, text)


def _mention(parsed: ParsedCitation, text: str) -> Mention:
    end = parsed.end + 1 if closes_own_bracket(parsed, text) else parsed.end
    authority = authority_of(parsed)
    short = not parsed.identifiers and bool(authority.lacks) and not parsed.date
    short |= not (parsed.name or parsed.year) and bool(
        _PIN_BEFORE.search(text, max(0, parsed.start - 30), parsed.start)
    )
    return Mention(parsed.start, end, authority, parsed.pin, short)
