"""A citation as it was read, and as it is written in a table of authorities."""

import re
from dataclasses import dataclass, field

from argdesk.text.citations.bluebook import spaced_court
from argdesk.text.citations.citation import Authority, Kind
from argdesk.text.citations.locators import Locator, surest_first
from argdesk.text.citations.names import name_key, tidy_name

_OPENING_YEAR = re.compile(r"(?:[A-Z.]{2,6} ?)?[\[(]?(?:1[5-9]|20)\d\d(?![\d/])")
# Reporters that print the decisions of many courts.
_MANY_COURTS = re.compile(
    r"F\.(?!R\.C|C|E)|B\.R\.|WL|(?:[AP]|[NS]\.[EW]|So)\.(?: ?\dd)?$|U\.S\. (?:Dist|App)"
)


@dataclass
class Reading:
    start: int
    end: int
    name: str = ""
    kind: Kind = Kind.OTHER_CASE
    locators: list[Locator] = field(default_factory=list)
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
    """The text parts the name from a bracketed year with a comma, as Canadian courts do."""


def authority_of(reading: Reading) -> Authority:
    kinds: list[Kind] = [one.kind for one in reading.locators if one.kind is not Kind.OTHER_CASE]
    # Domestic courts number their cases as Strasbourg does.
    if reading.kind is not Kind.STRASBOURG and not any(one.alone for one in reading.locators):
        kinds = [one.kind for one in reading.locators if one.series == "volume" or one.kind is Kind.US]
    kind = next(iter(kinds), reading.kind)
    locators = reading.locators
    keys = [
        key for one in locators if one.series != "application" or kind is Kind.STRASBOURG for key in one.keys
    ]
    year = reading.year or next(
        (y for one in locators if one.series == "volume" for y in re.findall(r"\d{4}", one.shown)), ""
    )
    name = tidy_name(reading.name, kind)
    dated = kind is Kind.STRASBOURG and year and not any(key.startswith("echr:") for key in keys)
    if name and (dated or not keys):
        keys.append(name_key(name, year))
    return Authority(surest_first(keys), name, kind, _numbers(reading, kind), _lacks(reading, kind))


def _numbers(reading: Reading, kind: Kind) -> str:
    parts = [re.sub(r"(?<=[(\[]) | (?=[)\]])|^ ", "", one.shown) for one in reading.locators]
    series = [one.series for one in reading.locators]
    written = reading.marks
    if "case number" in series and "ECLI" not in series:
        number = parts.pop(series.index("case number"))
        written += f" ({'Joined Cases' if number.count('/') > 1 else 'Case'} {number})"
    if reading.date and kind is Kind.STRASBOURG:
        # The date comes before the report, but for the Court's own since 1999.
        before = [
            at for at, one in enumerate(parts) if one.startswith(("Series", "Reports", "DR", "D.R", "Dec"))
        ]
        parts.insert(next(iter(before), len(parts)), reading.date)
    elif reading.date:
        parts.append(reading.date)
    for at, part in enumerate(parts):
        joined = at == 0 and (part[0] == "(" or (part[0] == "[" and not reading.comma))
        written += (" " if joined else ", ") + part
    court = spaced_court(reading.court) if kind is Kind.US else reading.court
    if closing := f"{court} {reading.decided}".strip():
        written += f" ({closing})"
    return written + reading.weight


def _lacks(reading: Reading, kind: Kind) -> tuple[str, ...]:
    """What a reader needs besides the name, and the text does not give here."""
    locators = reading.locators
    series = {one.series for one in locators}
    dated = bool(reading.year) or any(map(_gives_year, locators))
    court = re.sub(
        r"\b(?:Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)[a-z]*\b\.? ?\d+,?", "", reading.court
    )
    if not locators:
        if kind is Kind.STRASBOURG and dated:
            return ("application number",)
        return () if court and reading.year and kind is not Kind.STRASBOURG else ("report",)
    if kind is Kind.LUXEMBOURG:
        return ("date",) * (series == {"case number"} and not dated)
    if kind is Kind.STRASBOURG:
        return ("date",) * (not dated)
    unplaced = (kind is Kind.US or series == {"docket"}) and all(
        one == "docket" or _MANY_COURTS.match(one) for one in series
    )
    unplaced &= not any(re.search(r"T\.C\.|UKEAT|(?:App|Dist|C\.P)\. .*No", one.shown) for one in locators)
    return ("court",) * (unplaced and not court) + ("year",) * (not dated)


def _gives_year(locator: Locator) -> bool:
    if locator.series in ("volume", "ECLI"):
        return bool(re.search(r"\d{4}", locator.shown))
    if locator.series in ("application", "case number", "docket"):
        return locator.shown.startswith(("T.C. Memo", "UKEAT", "J.E."))
    # Some tax reports number each volume by its year.
    return locator.series in ("DTC", "ATC", "GTC") or bool(_OPENING_YEAR.match(locator.shown))
