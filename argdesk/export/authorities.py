"""The table of authorities for an extract."""

from collections.abc import Iterator

from argdesk.domain.argument import Anchor, Statement
from argdesk.export.extract import Extract, one_line
from argdesk.text.citations import table_of_authorities
from argdesk.text.citations.styles import full_citation, place_with_judge

_MOST_LISTED = 8


def authorities(extract: Extract) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    """Each heading, with the name of each authority and where it is cited.

    Only the paragraphs of the exported statements count: the rest of a source may be privileged.
    """
    case, style = extract.passages, extract.options.cite_style

    def paragraphs(anchor: Anchor) -> set[tuple[int, int]]:
        block_index = case.documents[anchor.document].block_index
        return {
            (anchor.document, n) for n in range(block_index(anchor.start), block_index(anchor.end - 1) + 1)
        }

    quoted = {place for s in case.statements.values() if s.anchor for place in paragraphs(s.anchor)}
    for heading, entries in table_of_authorities(case, style) if quoted else ():
        rows = []
        for entry in entries:
            if anchors := [anchor for anchor in entry.anchors if paragraphs(anchor) <= quoted]:
                cites = dict.fromkeys(
                    place_with_judge(case, Statement("", "", anchor), style) for anchor in anchors
                )
                rows.append((one_line(entry.name), one_line("; ".join(filter(None, cites)))))
        if rows:
            yield heading, rows
    sources: dict[int, list[str]] = {}
    for key in extract.entries:
        if anchor := case.statements[key].anchor:
            sources.setdefault(anchor.document, []).append(extract.entries[key].number)
    named = [(one_line(str(full_citation(case.documents[i]))), numbers) for i, numbers in sources.items()]
    if rows := [(name, _in_short(numbers)) for name, numbers in named if name]:
        yield "Sources quoted", rows


def _in_short(numbers: list[str]) -> str:
    return ", ".join(numbers) if len(numbers) <= _MOST_LISTED else f"{len(numbers)} statements"
