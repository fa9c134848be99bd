"""Writes the citation of a source in its court's style: OSCOLA, Bluebook, Strasbourg or Luxembourg."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from argdesk.domain.argument import Anchor, Statement
from argdesk.domain.case import Case
from argdesk.domain.case_names import cited_name, from_capitals
from argdesk.domain.display_names import CiteStyle, pin_cite
from argdesk.domain.document import Document, Stance
from argdesk.text.citations.bluebook import abbreviated_court, abbreviated_name, court_unless_implied
from argdesk.text.citations.citation import AuthorityKind, Citation

_CAPTION = 1200  # letters
_LONG_MONTH = re.compile(r"\b(Jan|Feb|Mar|Apr|Aug|Sept|Oct|Nov|Dec)[a-z]{2,}")
_FIRST_PAGE = re.compile(r"(?<=[ -])(\d+)[-A-Z]{0,3}(?=, \d| \((?!\d+ [A-Z])|$)")
_LONGEST_REPORT = 150  # pages


class FullCite(NamedTuple):
    """A citation in three parts, so that the name can be set in italics."""

    before: str
    name: str
    after: str

    def __str__(self) -> str:
        return "".join(self).strip(", ")


def court_name(document: Document) -> str:
    return from_capitals(document.court) if document.court.isupper() else document.court


def case_reference(document: Document) -> str:
    """What identifies the case besides its name: "[2031] UKSC 4", "No. 30-118", "Application no. 12/31"."""
    number, style = document.case_number, document.conventions
    if document.citation or not number[:1].isalnum() or re.match(r"(?i:nos?\b|case|app)", number):
        return document.citation or number
    if style.startswith("strasbourg"):
        return f"Application {_application(number)}{_formation(document)}"
    return {"us": "No. ", "luxembourg": "Case "}.get(style, "") + number


def full_citation(document: Document, pin: str = "", separate: str = "") -> FullCite:
    """The document's citation, with any pin-cite and any `separate` opinion: "Verney LJ, dissenting"."""
    name, style, date = cited_name(document), document.conventions, document.date
    aside = _in_brackets(separate)
    if style == "us":
        return FullCite("", abbreviated_name(name), _bluebook(document, pin) + aside)
    if style.startswith("strasbourg"):
        return FullCite(
            "",
            name,
            _formation(document) + _after_commas(_application(document.case_number), pin, date) + aside,
        )
    if style == "luxembourg":
        report = f" {document.citation}" if document.citation else _in_brackets(date)
        cases = "Joined Cases" if document.case_number.count("/") > 1 else "Case"
        number = f"{cases} {document.case_number} " if document.case_number else ""
        number = "" if name.startswith(number.strip()) else number
        return FullCite(number, name, report + _after_commas(pin) + aside)
    if document.citation:
        bracketed = document.citation[0] in ("(" if style == "canada" else "[(")
        report = f" {document.citation}" if bracketed else _after_commas(document.citation)
    else:
        where = ", ".join(filter(None, (court_name(document), document.case_number, date)))
        report = _in_brackets(where)
    return FullCite("", name, report + (f" {pin}" if pin.startswith("[") else _after_commas(pin)) + aside)


def cite_in_full(case: Case, statement: Statement, style: CiteStyle | None = None) -> FullCite:
    """The citation that follows a quotation in a draft. Without a source, the pin-cite alone."""
    if not (anchor := statement.anchor):
        return FullCite("", "", statement.pin_cite)
    document = case.documents[anchor.document]
    alone = Statement("", "", anchor._replace(document=0), pin_cite=statement.pin_cite)
    pin = pin_cite(Case((document,)), alone, style)
    return full_citation(document, pin, separate_opinion_at(case, anchor))


def name_with_pin(citation: Citation) -> str:
    """A cited case's name and numbers, with the page or paragraph that the text cites it for."""
    authority, pin = citation.authority, citation.pin
    if not pin:
        return citation.name
    if authority.kind is not AuthorityKind.US:
        return citation.name + (f" {pin}" if pin.startswith("[") else _after_commas(pin))
    pin = re.sub(r"^pp?\.? ?", "", pin)
    reports = list(_FIRST_PAGE.finditer(authority.numbers))
    if (page := re.match(r"\d+", pin)) and citation.parallels:
        # A page goes after its own report, and is left out if it fits none.
        reports = [each for each in reports if 0 <= int(page[0]) - int(each[1]) < _LONGEST_REPORT]
    elif pin.startswith("*"):
        reports, pin = reports[-1:], f"at {pin}"
    if not reports:
        return citation.name
    at = reports[0].end()
    return authority._replace(numbers=f"{authority.numbers[:at]}, {pin}{authority.numbers[at:]}").name


def pin_cite_with_judge(case: Case, statement: Statement, style: CiteStyle | None = None) -> str:
    """A statement's pin-cite, with the judge if it is in a separate opinion, whose numbers may repeat."""
    judge = separate_opinion_at(case, statement.anchor) if statement.anchor else ""
    pin = pin_cite(case, statement, style)
    return f"{pin} ({judge})" if pin and judge else pin or judge


def places_with_judges(
    case: Case, anchors: Iterable[Anchor], style: CiteStyle | None = None
) -> tuple[str, ...]:
    """The anchors' pin-cites without repeats, and with those of one separate opinion together.

    For example: "§ 7", "§ 2, n. 4 (Judge Verney, dissenting)".
    """
    by_judge: dict[str, dict[str, None]] = {"": {}}
    for anchor in anchors:
        pin = pin_cite(case, Statement("", "", anchor), style)
        by_judge.setdefault(separate_opinion_at(case, anchor), {})[pin] = None
    places = [pin for pin in by_judge.pop("") if pin]
    for judge, pins in by_judge.items():
        listed = ", ".join(filter(None, pins))
        places.append(f"{listed} ({judge})" if listed else judge)
    return tuple(places)


def separate_opinion_at(case: Case, anchor: Anchor) -> str:
    """The judge and stance of the opinion at `anchor`, as its court cites them; empty in the court's own."""
    document = case.documents[anchor.document]
    opinion = document.opinion_at(document.marked_at(anchor.start))
    if not opinion or opinion.stance is Stance.MAJORITY:
        return ""
    judge = opinion.judge
    if document.conventions == "us":
        judge = re.sub(r"^Chief (?:Justice|Judge) (.+)", r"\1, C.J.", judge)
        judge = re.sub(r"^(?:Justice|Judge) (.+)", r"\1, J.", judge)
    if opinion.stance is Stance.UNKNOWN:
        return judge
    return f"{judge}, {opinion.stance}" if judge else f"{opinion.stance} opinion"


def _after_commas(*parts: str) -> str:
    return "".join(f", {part}" for part in parts if part)


def _in_brackets(words: str) -> str:
    return f" ({words})" if words else ""


def _formation(document: Document) -> str:
    """Strasbourg's " (dec.)" and " [GC]", where the caption calls for them."""
    caption = document.text[:_CAPTION]
    decision = " (dec.)" if re.search(r"(?m)^\s*(?:\w+ )?DECISION\s*$", caption) else ""
    return decision + (" [GC]" if re.search(r"(?m)^\s*GRAND CHAMBER\b", caption) else "")


def _application(number: str) -> str:
    if not number[:1].isdigit():
        return number
    return f"nos. {number}" if number.count("/") > 1 else f"no. {number}"


def _bluebook(document: Document, pin: str) -> str:
    court = court_unless_implied(abbreviated_court(court_name(document)), document.citation)
    if document.citation:
        when = "".join(re.findall(r"\d{4}", document.date)[:1])
        numbers = _after_commas(document.citation, pin.removeprefix("at "))
    else:
        when = _LONG_MONTH.sub(r"\1.", document.date)
        numbers = _after_commas(case_reference(document).replace("–", "-"), pin)
    closing = f"{court} {when}".strip()
    return numbers + _in_brackets(closing)
