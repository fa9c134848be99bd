"""Finds the name of a case that is cited without a "v": "Percy [2006] 2 AC 28", "the Lingens judgment".

The name stands before a report or a number. A later mention by name alone is left to `short_forms`.
"""

import re

from argdesk.text.citations.citation import AuthorityKind
from argdesk.text.citations.identifiers import other_report_before
from argdesk.text.citations.name_boundaries import name_start, word_ends_sentence
from argdesk.text.citations.parsed_citation import ParsedCitation
from argdesk.text.citations.pins_and_dates import DATE

_NO_PARTY = re.compile(
    r"\b(?:Court|Appeals?|Lords?|(?<!\.)(?:[ACLST]\.?){0,3}J[A-Z.]{0,8}|ICJ|Rolls|Judge|Panel|Chamber"
    r"|Commission"
    r"|Convention"
    r"|Division|Tribunal|Act"
    r"|Circuit|Bench|Citation|Session|Art\.|Rul\.|Rep\.|Reports?|Annual|^Cases?|\d)$|^"
    r"(?:Lord(?! Advocate)|Lady|Docket|Nos?\.) |[\"”-]$"
    r"|\bCourt\b.*\)$|^M(?:rs?|s)\.? |Citation No|^Secretary of State$|Law Times$"
    r"|\bCourt of\b|^(?:\w\.)+(?: \d+)?$|^\("
)
_BEFORE_LOCATOR = re.compile(r"(?: \((?P<year>\d{4})\)| case)?(?:(?: ?,)? ?[\[(]{1,2}|(?: ?,)? )\Z")
# As Strasbourg cited until 1998: "the Lingens judgment of 8 July 1986, Series A no. 103".
_OLD_JUDGMENT = re.compile(
    rf"(?: case)?,?(?: \((?P<stage>[a-zA][\w ]+)\))? (?:judgment|decision)(?: \([\w ]+\))?"
    rf"(?: of (?P<date>{DATE}))?,? \(?\Z"
    rf"|, (?P<day>{DATE}),(?: §+ ?[\d-]+,)? \Z"
)


def take_name_before(parsed: ParsedCitation, text: str, earliest: int) -> None:
    """Give a nameless citation the name, and any parallel reports, that stand just before it.

    A bare number is too weak a sign that the words before it are a name.
    """
    if not any(one.stands_alone or one.series == "volume" for one in parsed.identifiers) and not parsed.year:
        return
    while report := other_report_before(text, earliest, parsed.start):
        parsed.identifiers.insert(0, report)
        parsed.start = report.start
    if [one.series for one in parsed.identifiers] == ["application"] and not parsed.year:
        return
    strasbourg = parsed.identifiers[0].kind is AuthorityKind.STRASBOURG
    old = _OLD_JUDGMENT.search(text, max(earliest, parsed.start - 80), parsed.start) if strasbourg else None
    gap = old or _BEFORE_LOCATOR.search(text, max(earliest, parsed.start - 12), parsed.start)
    if not gap or not (old or any(one.stands_alone or one.series == "volume" for one in parsed.identifiers)):
        return
    start = name_start(text, gap.start(), earliest)
    name = text[start : gap.start()]
    if date := old and (old["date"] or old["day"]):
        parsed.date, parsed.year = date, date[-4:]
    # "Its reference to the Club [2014] EWHC 1" names no case, but "the Club [2014] EWHC 1 case" does.
    common = (
        not strasbourg
        and " " not in name
        and text.endswith("the ", 0, start)
        and "case" not in gap[0] + text[parsed.end : parsed.end + 8]
    )
    if name and not (common or _NO_PARTY.search(name) or word_ends_sentence(name.split()[-1], text, start)):
        # As a ship's case is named.
        if text.endswith("The ", earliest, start) and not strasbourg:
            start -= len("The ")
        parsed.start, parsed.name = start, text[start : gap.start()]
        parsed.marks = f" ({old['stage']})" if old and old["stage"] else parsed.marks
    if not old and gap["year"] and not parsed.year:
        parsed.year = parsed.decided = gap["year"]
