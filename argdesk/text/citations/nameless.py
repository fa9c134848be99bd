"""The name of a case that is cited without a "v": "Percy [2006] 2 AC 28", "the Lingens judgment"."""

import re

from argdesk.text.citations.citation import Kind
from argdesk.text.citations.details import DATE
from argdesk.text.citations.locators import other_report_before
from argdesk.text.citations.name_bounds import ends_sentence, name_start
from argdesk.text.citations.wording import Reading

_NO_PARTY = re.compile(
    r"\b(?:Court|Appeals?|Lords?|(?<!\.)(?:[ACLST]\.?){0,3}J[A-Z.]{0,8}|ICJ|Rolls|Judge|Panel|Chamber"
    r"|Commission"
    r"|Convention"
    r"|Division|Tribunal|Act"
    r"|Circuit|Bench|Citation|Session|Art\.|Rul\.|Rep\.|Reports?|Annual|^Cases?|\d)$|^"
    r"(?:Lord(?! Advocate)|Lady|Docket|Nos?\.) |[\"”-]$"
    r"|\bCourt\b.*\)$"
    r"|\bCourt of\b|^(?:\w\.)+(?: \d+)?$|^\("
)
_BEFORE_LOCATOR = re.compile(r"(?: \((?P<year>\d{4})\)| case)?(?:(?: ?,)? ?[\[(]{1,2}|(?: ?,)? )\Z")
# As Strasbourg cited until 1998: "the Lingens judgment of 8 July 1986, Series A no. 103".
_OLD_JUDGMENT = re.compile(
    rf"(?: case)?,?(?: \((?P<stage>[a-zA][\w ]+)\))? (?:judgment|decision)(?: \([\w ]+\))?"
    rf"(?: of (?P<date>{DATE}))?,? \(?\Z"
    rf"|, (?P<day>{DATE}),(?: §+ ?[\d-]+,)? \Z"
)


def take_name_before(reading: Reading, text: str, floor: int) -> None:
    """As in "Percy [2006] 2 AC 28". A bare number is too weak a sign that the words before it are a name."""
    if not any(one.alone or one.series == "volume" for one in reading.locators) and not reading.year:
        return
    while report := other_report_before(text, floor, reading.start):
        reading.locators.insert(0, report)
        reading.start = report.start
    if [one.series for one in reading.locators] == ["application"] and not reading.year:
        return
    strasbourg = reading.locators[0].kind is Kind.STRASBOURG
    old = _OLD_JUDGMENT.search(text, max(floor, reading.start - 80), reading.start) if strasbourg else None
    gap = old or _BEFORE_LOCATOR.search(text, max(floor, reading.start - 12), reading.start)
    if not gap or not (old or any(one.alone or one.series == "volume" for one in reading.locators)):
        return
    start = name_start(text, gap.start(), floor)
    name = text[start : gap.start()]
    if date := old and (old["date"] or old["day"]):
        reading.date, reading.year = date, date[-4:]
    # "Its reference to the Club [2014] EWHC 1" names no case, but "the Club [2014] EWHC 1 case" does.
    common = (
        not strasbourg
        and " " not in name
        and text.endswith("the ", 0, start)
        and "case" not in gap[0] + text[reading.end : reading.end + 8]
    )
    if name and not (common or _NO_PARTY.search(name) or ends_sentence(name.split()[-1], text, start)):
        # As a ship's case is named.
        start -= 4 * (text.endswith("The ", floor, start) and not strasbourg)
        reading.start, reading.name = start, text[start : gap.start()]
        reading.marks = f" ({old['stage']})" if old and old["stage"] else reading.marks
    if not old and gap["year"] and not reading.year:
        reading.year = reading.decided = gap["year"]
