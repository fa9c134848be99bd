"""A table of authorities: what a case's sources cite, grouped and sorted, and where."""

import re
from typing import NamedTuple

from argdesk.domain.argument import Anchor, Statement
from argdesk.domain.case import Case
from argdesk.domain.naming import CiteStyle, pin_cite
from argdesk.text.citations.citation import Citation, Kind
from argdesk.text.citations.finding import find_citations
from argdesk.text.citations.identity import own_keys
from argdesk.text.citations.names import name_key, name_words

HEADINGS = {
    Kind.STRASBOURG: "European Court and Commission of Human Rights",
    Kind.LUXEMBOURG: "Court of Justice of the European Union",
    Kind.UK: "United Kingdom cases",
    Kind.US: "United States cases",
    Kind.OTHER_CASE: "Other cases",
    Kind.PROVISION: "Treaties, legislation and rules",
}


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
            if citation.is_identified and own.isdisjoint(keys):
                key = next((key for key in keys if key in cited), citation.key)
                cited.setdefault(key, (citation, []))[1].append(Anchor(index, *citation.span))
    entries: dict[Kind, list[Entry]] = {kind: [] for kind in Kind}
    for citation, anchors in sorted(cited.values(), key=lambda pair: _alphabetical(pair[0].name)):
        places = dict.fromkeys(pin_cite(case, Statement("", "", anchor), style) for anchor in anchors)
        entries[citation.kind].append(Entry(citation.name, tuple(filter(None, places)), tuple(anchors)))
    return [Group(HEADINGS[kind], tuple(listed)) for kind, listed in entries.items() if listed]


def _alphabetical(name: str) -> str:
    """Article 6 comes before Article 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(8), " ".join(name_words(name)))
