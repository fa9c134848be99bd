"""The parts of a citation as they are parsed, and the `Authority` that they make."""

import re
from dataclasses import dataclass, field

from argdesk.text.citations.bluebook import spaced_court
from argdesk.text.citations.case_names import name_key, tidy_name
from argdesk.text.citations.citation import Authority, AuthorityKind
from argdesk.text.citations.identifiers import CaseIdentifier, most_reliable_first

_OPENING_YEAR = re.compile(r"(?:[A-Z.]{2,6} ?)?[\[(]?(?:1[5-9]|20)\d\d(?![\d/])")
# Reporters that print the decisions of many courts.
_MANY_COURTS = re.compile(
    r"F\.(?!R\.C|C|E)|B\.R\.|WL|(?:[AP]|[NS]\.[EW]|So)\.(?: ?\dd)?$|U\.S\. (?:Dist|App)"
)


@dataclass
class ParsedCitation:
    """The parts found so far. The parser adds to them, and moves `end` on as it does."""

    start: int
    end: int
    name: str = ""
    kind: AuthorityKind = AuthorityKind.OTHER_CASE
    identifiers: list[CaseIdentifier] = field(default_factory=list)
    pin: str = ""
    year: str = ""
    date: str = ""
    """Such as "8 July 1986", or "Commission decision of 3 March 1986"."""
    court: str = ""
    decided: str = ""
    """What follows the court in its brackets: a year or a date."""
    marks: str = ""
    """Such as " (dec.) [GC]"."""
    weight: str = ""
    """Such as " (en banc)"."""
    comma: bool = False
    """The text has a comma between the name and a bracketed year, as Canadian courts do."""


def authority_of(parsed: ParsedCitation) -> Authority:
    """The authority that a parsed citation stands for: its keys, name, numbers and what they lack."""
    kinds: list[AuthorityKind] = [
        one.kind for one in parsed.identifiers if one.kind is not AuthorityKind.OTHER_CASE
    ]
    # Domestic courts number their cases as Strasbourg does.
    if parsed.kind is not AuthorityKind.STRASBOURG and not any(
        one.stands_alone for one in parsed.identifiers
    ):
        kinds = [
            one.kind for one in parsed.identifiers if one.series == "volume" or one.kind is AuthorityKind.US
        ]
    kind = next(iter(kinds), parsed.kind)
    identifiers = parsed.identifiers
    keys = [
        key
        for one in identifiers
        if one.series != "application" or kind is AuthorityKind.STRASBOURG
        for key in one.keys
    ]
    year = parsed.year or next(
        (y for one in identifiers if one.series == "volume" for y in re.findall(r"\d{4}", one.shown)), ""
    )
    name = tidy_name(parsed.name, kind)
    dated = kind is AuthorityKind.STRASBOURG and year and not any(key.startswith("echr:") for key in keys)
    if name and (dated or not keys):
        keys.append(name_key(name, year))
    return Authority(most_reliable_first(keys), name, kind, _numbers(parsed, kind), _lacks(parsed, kind))


def _numbers(parsed: ParsedCitation, kind: AuthorityKind) -> str:
    """What a table of authorities prints after the name: reports, court and date."""
    parts = [re.sub(r"(?<=[(\[]) | (?=[)\]])|^ ", "", one.shown) for one in parsed.identifiers]
    series = [one.series for one in parsed.identifiers]
    written = parsed.marks
    if "case number" in series and "ECLI" not in series:
        number = parts.pop(series.index("case number"))
        written += f" ({'Joined Cases' if number.count('/') > 1 else 'Case'} {number})"
    if parsed.date and kind is AuthorityKind.STRASBOURG:
        # The date comes before the report, but for the Court's own since 1999.
        before = [
            at for at, one in enumerate(parts) if one.startswith(("Series", "Reports", "DR", "D.R", "Dec"))
        ]
        parts.insert(next(iter(before), len(parts)), parsed.date)
    elif parsed.date:
        parts.append(parsed.date)
    for at, part in enumerate(parts):
        joined = at == 0 and (part[0] == "(" or (part[0] == "[" and not parsed.comma))
        written += (" " if joined else ", ") + part
    court = spaced_court(parsed.court) if kind is AuthorityKind.US else parsed.court
    if closing := f"{court} {parsed.decided}".strip():
        written += f" ({closing})"
    return written + parsed.weight


def _lacks(parsed: ParsedCitation, kind: AuthorityKind) -> tuple[str, ...]:
    """Which of "report", "court", "year", "date" and "application number" the citation needs and omits."""
    identifiers = parsed.identifiers
    series = {one.series for one in identifiers}
    dated = bool(parsed.year) or any(map(_gives_year, identifiers))
    court = re.sub(
        r"\b(?:Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)[a-z]*\b\.? ?\d+,?", "", parsed.court
    )
    if not identifiers:
        if kind is AuthorityKind.STRASBOURG and dated:
            return ("application number",)
        return () if court and parsed.year and kind is not AuthorityKind.STRASBOURG else ("report",)
    if kind is AuthorityKind.LUXEMBOURG:
        return ("date",) if series == {"case number"} and not dated else ()
    if kind is AuthorityKind.STRASBOURG:
        return () if dated else ("date",)
    unplaced = (kind is AuthorityKind.US or series == {"docket"}) and all(
        one == "docket" or _MANY_COURTS.match(one) for one in series
    )
    unplaced &= not any(re.search(r"T\.C\.|UKEAT|(?:App|Dist|C\.P)\. .*No", one.shown) for one in identifiers)
    missing = {"court": unplaced and not court, "year": not dated}
    return tuple(name for name, is_missing in missing.items() if is_missing)


def _gives_year(identifier: CaseIdentifier) -> bool:
    if identifier.series in ("volume", "ECLI"):
        return bool(re.search(r"\d{4}", identifier.shown))
    if identifier.series in ("application", "case number", "docket"):
        return identifier.shown.startswith(("T.C. Memo", "UKEAT", "J.E.", "["))
    # Some tax reports number each volume by its year.
    return identifier.series in ("DTC", "ATC", "GTC") or bool(_OPENING_YEAR.match(identifier.shown))
