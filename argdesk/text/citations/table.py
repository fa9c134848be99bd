"""A table of authorities: what a case's sources cite, grouped and sorted, and where."""

import re
from typing import NamedTuple

from argdesk.domain.argument import Anchor, Statement
from argdesk.domain.case import Case
from argdesk.domain.naming import CiteStyle
from argdesk.text.citations.citation import Citation, Kind
from argdesk.text.citations.finding import find_citations
from argdesk.text.citations.identity import own_keys
from argdesk.text.citations.names import name_key, name_words
from argdesk.text.citations.styles import place_with_judge

HEADINGS = {
    Kind.STRASBOURG: "European Court and Commission of Human Rights",
    Kind.LUXEMBOURG: "Court of Justice of the European Union",
    Kind.UK: "United Kingdom cases",
    Kind.US: "United States cases",
    Kind.OTHER_CASE: "Other cases",
    Kind.PROVISION: "Treaties, legislation and rules",
}
INCOMPLETE = "Cases whose name or report is to be supplied"
_CAPTION = 400  # letters
_REPORT = re.compile(
    r" ?,? ?((?:[\[(]?(?:1[6-9]|20)\d\d[\])]?,? )?(?:\(?\d{1,4}\)? )?(?:[A-Z&][\w.'&]{0,12} ){1,4}"
    r"(?:\(\w{1,8}\.?\) )?\d{1,5}\b(?: \([^()\n]{0,30}\d{4}\))?)"
)


class Entry(NamedTuple):
    name: str
    places: tuple[str, ...]
    """The pin-cites of the passages that cite it; none where the source has no paragraph or page numbers."""
    anchors: tuple[Anchor, ...]


class Group(NamedTuple):
    heading: str
    entries: tuple[Entry, ...]


def table_of_authorities(case: Case, style: CiteStyle | None = None) -> list[Group]:
    """Without a source's mentions of itself, and without provisions whose instrument is never named."""
    cited: dict[str, tuple[Citation, list[Anchor]]] = {}
    for index, document in enumerate(case.documents):
        own = {*own_keys(document), name_key(document.title)}
        for citation in find_citations(document):
            keys = (citation.key, *citation.parallels)
            # A caption names the case itself, in ways that no list of its keys foresees.
            cover = document.opinions[0].start if document.opinions else 0
            in_caption = citation.span.end <= (cover if citation.short else min(cover, _CAPTION))
            if citation.is_identified and own.isdisjoint(keys) and not in_caption:
                key = next((key for key in keys if key in cited), citation.key)
                cited.setdefault(key, (citation, []))[1].append(Anchor(index, *citation.span))
    entries: dict[str, list[Entry]] = {heading: [] for heading in (*HEADINGS.values(), INCOMPLETE)}
    for citation, anchors in sorted(cited.values(), key=lambda pair: _alphabetical(pair[0].name)):
        places = dict.fromkeys(place_with_judge(case, Statement("", "", at), style) for at in anchors)
        name = citation.name
        if citation.kind is not Kind.PROVISION and not re.search(r"\d\d", name):
            name += next(filter(None, (_report_after(case, anchor) for anchor in anchors)), "")
        complete = citation.kind is Kind.PROVISION or _is_complete(name)
        entry = Entry(name, tuple(filter(None, places)), tuple(anchors))
        entries[HEADINGS[citation.kind] if complete else INCOMPLETE].append(entry)
    return [Group(heading, tuple(listed)) for heading, listed in entries.items() if listed]


def _is_complete(name: str) -> bool:
    """It opens with a name and goes on to a number or a date, and not just a year."""
    numbers = re.search(r"\d", re.sub(r"\((?:No\.? \d+|\d{4})\)$", "", name))
    return bool(numbers) and not re.match(r"[\[(]|\d+ |[CTF][- ]\d|nos?\. |Series A|E(?:U|CLI):|AIR ", name)


def _report_after(case: Case, anchor: Anchor) -> str:
    """A report in a series that is not known, as the text prints it."""
    found = _REPORT.match(case.documents[anchor.document].text, anchor.end)
    return " " + " ".join(found[1].split()) if found else ""


def _alphabetical(name: str) -> str:
    """Article 6 comes before Article 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(8), " ".join(name_words(name)))
