"""The table of authorities for an extract."""

import re
from collections.abc import Iterator

from argdesk.domain.argument import Anchor
from argdesk.export.extract import Extract
from argdesk.export.text_formatting import Run, one_line
from argdesk.text.citations import table_of_authorities
from argdesk.text.citations.styles import FullCite, full_citation, places_with_judges
from argdesk.text.cleaning import clean

_MOST_LISTED = 8
_LATER_PAGE = re.compile(r"(\d); (?:slip op\. )?at (?=\d)")


def authorities(extract: Extract) -> Iterator[tuple[str, list[tuple[list[Run], str]]]]:
    """The table's headings, each with its rows of an authority's name and where it is cited.

    Only the paragraphs of the exported statements count: the rest of a source may be privileged.
    """
    case, style = extract.passages, extract.options.cite_style

    def paragraphs(anchor: Anchor) -> set[tuple[int, int]]:
        """A footnote goes with the paragraph that it is attached to."""
        document = case.documents[anchor.document]
        first, last = (document.block_index(document.marked_at(at)) for at in (anchor.start, anchor.end - 1))
        return {(anchor.document, n) for n in range(first, last + 1)}

    quoted = {place for s in case.statements.values() if s.anchor for place in paragraphs(s.anchor)}
    for heading, entries in table_of_authorities(case, style) if quoted else ():
        rows = []
        for entry in entries:
            if anchors := [anchor for anchor in entry.anchors if paragraphs(anchor) <= quoted]:
                cites = places_with_judges(case, anchors, style)
                name = FullCite("", entry.parties, entry.name.removeprefix(entry.parties))
                rows.append((in_runs(name), one_line(_LATER_PAGE.sub(r"\1, ", "; ".join(cites)))))
        if rows:
            yield heading, rows
    sources: dict[int, list[str]] = {}
    for key in extract.entries:
        if anchor := case.statements[key].anchor:
            sources.setdefault(anchor.document, []).append(extract.entries[key].number)
    named = [(full_citation(case.documents[i]), numbers) for i, numbers in sources.items()]
    if rows := [(in_runs(name), _in_short(numbers)) for name, numbers in named if str(name)]:
        yield "Sources quoted", rows


def in_runs(cite: FullCite) -> list[Run]:
    """With the case's name in italics."""
    before, name, after = (re.sub(r"\s+", " ", clean(part)) for part in cite)
    runs = [Run(before), Run(name, italic=True), Run(after if name else after.lstrip(", "))]
    return [run for run in runs if run.text]


def _in_short(numbers: list[str]) -> str:
    return ", ".join(numbers) if len(numbers) <= _MOST_LISTED else f"{len(numbers)} statements"
