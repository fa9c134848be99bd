"""The table of authorities for an extract."""

from collections.abc import Iterator

from argdesk.domain.argument import Anchor, Statement
from argdesk.domain.naming import pin_cite
from argdesk.export.extract import Extract, one_line
from argdesk.text.citations import table_of_authorities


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
                cites = dict.fromkeys(pin_cite(case, Statement("", "", anchor), style) for anchor in anchors)
                rows.append((one_line(entry.name), one_line("; ".join(filter(None, cites)))))
        if rows:
            yield heading, rows
