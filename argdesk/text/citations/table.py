"""A table of authorities: what a case's sources cite, grouped and sorted, and where."""

import re
from typing import NamedTuple

from argdesk.domain.argument import Anchor
from argdesk.domain.case import Case
from argdesk.domain.display_names import CiteStyle, join_words
from argdesk.text.citations.bluebook import abbreviated_name
from argdesk.text.citations.case_keys import own_keys
from argdesk.text.citations.case_names import name_key, name_words
from argdesk.text.citations.citation import Authority, AuthorityKind, Citation
from argdesk.text.citations.finder import find_citations
from argdesk.text.citations.styles import places_with_judges

HEADINGS = {
    AuthorityKind.STRASBOURG: "European Court and Commission of Human Rights",
    AuthorityKind.LUXEMBOURG: "Court of Justice of the European Union",
    AuthorityKind.UK: "United Kingdom cases",
    AuthorityKind.US: "United States cases",
    AuthorityKind.OTHER_CASE: "Other cases",
    AuthorityKind.PROVISION: "Treaties, legislation and rules",
}
INCOMPLETE = "Cases whose name or report is to be supplied"
_CAPTION = 400  # letters
# Two parties, or a name that needs only one.
_WHOLE_NAME = re.compile(
    r" [vcV]\.? |\b(?:[Rr]e\b|Ex [Pp]|[Mm]atter of|Cases?\b|[Rr]eference|Applica|Appn|Estate|Statement|Note)"
    r"|^The |(?:Interest|Petition|Adoption|Appeal|Complaint|Marriage|ship) of |^\w+ \(\w+ [\w.]+\)$|\b"
    r"(?:Co|Corp|Inc)\."
)


class AuthorityEntry(NamedTuple):
    """One authority in the table."""

    name: str
    """Its citation, with what the source leaves out: "Dale v. Fox, 12 U.S. 34 [year to be supplied]"."""
    places: tuple[str, ...]
    """The pin-cites of the passages that cite it; none where the source has no paragraph or page numbers."""
    anchors: tuple[Anchor, ...]
    parties: str = ""
    """The start of a case's name, which is set in italics."""


class AuthorityGroup(NamedTuple):
    heading: str
    entries: tuple[AuthorityEntry, ...]


def table_of_authorities(case: Case, style: CiteStyle | None = None) -> list[AuthorityGroup]:
    """The authorities that the case's sources cite, under headings and in alphabetical order.

    It leaves out a source's mentions of itself, and provisions whose instrument is never named.
    """
    cited: dict[str, tuple[Citation, list[Anchor]]] = {}
    for index, document in enumerate(case.documents):
        own = {*own_keys(document), name_key(document.title)}
        for citation in find_citations(document):
            keys = (citation.key, *citation.parallels)
            # A caption names the case itself, in ways that no list of its keys foresees.
            cover = document.opinions[0].start if document.opinions else 0
            in_caption = citation.span.end <= (cover if citation.short else min(cover, _CAPTION))
            listed = citation.is_identified and not citation.history and not _is_bare_number(citation)
            if listed and own.isdisjoint(keys) and not in_caption:
                key = next((key for key in keys if key in cited), citation.key)
                cited.setdefault(key, (citation, []))[1].append(Anchor(index, *citation.span))
    entries: dict[str, list[AuthorityEntry]] = {heading: [] for heading in (*HEADINGS.values(), INCOMPLETE)}
    for citation, anchors in cited.values():
        authority = citation.authority
        if authority.kind is AuthorityKind.US:
            authority = authority._replace(title=abbreviated_name(authority.title))
        lacks = _lacks(authority)
        name = f"{authority.name} [{join_words(lacks)} to be supplied]" if lacks else authority.name
        parties = "" if authority.kind is AuthorityKind.PROVISION else authority.title
        heading = INCOMPLETE if {"name", "report"} & set(lacks) else HEADINGS[authority.kind]
        entries[heading].append(
            AuthorityEntry(name, places_with_judges(case, anchors, style), tuple(anchors), parties)
        )
    return [
        AuthorityGroup(heading, tuple(sorted(listed, key=lambda entry: _alphabetical(entry.name))))
        for heading, listed in entries.items()
        if listed
    ]


def _lacks(authority: Authority) -> tuple[str, ...]:
    if not authority.title:
        return ("name", *authority.lacks)
    # The immigration tribunals name a case by its appellant and its subject.
    tribunal = "(" in authority.title and re.search(r"UKUT|UKAIT|UKIAT", authority.numbers)
    whole = (
        authority.kind in (AuthorityKind.LUXEMBOURG, AuthorityKind.PROVISION)
        or _WHOLE_NAME.search(authority.title)
        or tribunal
    )
    return authority.lacks if whole else ("full name", *authority.lacks)


def _is_bare_number(citation: Citation) -> bool:
    """Whether it is only a page of a case just cited, or an application number that cites no decision."""
    undated = citation.authority.lacks == ("date",) and citation.key.startswith("echr:")
    return not citation.authority.title and (citation.short or undated)


def _alphabetical(name: str) -> str:
    """A sort key by which Article 6 comes before Article 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(8), " ".join(name_words(name)))
