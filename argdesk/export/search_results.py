"""Passages found in the library, as a Word table of authorities with what each case held."""

from collections.abc import Iterator, Sequence

from argdesk.domain.argument import Role, Speaker, Statement
from argdesk.domain.case import Case
from argdesk.domain.display_names import speaker_label
from argdesk.domain.filters import for_sharing
from argdesk.domain.progress import Progress
from argdesk.export.options import ExportOptions, usual_paper
from argdesk.export.page_frame import paper_size
from argdesk.export.quoting import quoted
from argdesk.export.text_formatting import Run, one_line
from argdesk.export.word_file import WordFile
from argdesk.library.catalogue import load_with_title
from argdesk.library.search import Hit
from argdesk.library.store import Library
from argdesk.text.citations.styles import full_citation, pin_cite_with_judge

_TITLE = "Table of authorities"
_OWN_VOICE = (Speaker.COURT, Speaker.UNATTRIBUTED, Speaker.SEPARATE_OPINION)


def table_of_hits(library: Library, hits: Sequence[Hit], progress: Progress) -> bytes:
    """A Word file with a row for each source, sorted by name. Unaccepted holdings are left out."""
    by_source: dict[tuple[int, int], list[Hit]] = {}
    for hit in hits:
        by_source.setdefault((hit.case_id, hit.anchor.document if hit.anchor else 0), []).append(hit)
    rows, papers = [], []
    for done, ((case_id, source), chosen) in enumerate(by_source.items()):
        progress(done / len(by_source))
        case = load_with_title(library, case_id)
        papers.append(usual_paper(case))
        before, name, after = full_citation(case.documents[source]) if case.documents else ("", "", "")
        cite = [Run(before), Run(one_line(name or chosen[0].title), italic=True), Run(after)]
        passages = (
            case.statements.get(hit.statement) or Statement("", hit.text, hit.anchor) for hit in chosen
        )
        rows.append([[cite], [_cited(case, one) for one in passages], list(_holdings(case, source))])
    rows.sort(key=lambda row: row[0][0][1].text.casefold())
    word = WordFile(_TITLE, paper_size(ExportOptions(paper=next(iter(papers), None), landscape=True)))
    word.paragraph(_TITLE, "Title")
    headings = [[[Run(title, strong=True)]] for title in ("Authority", "Passage", "Held")]
    shares = (0.22, 0.39, 0.39) if any(held for *_, held in rows) else (0.3, 0.7)
    word.table_of_runs((row[: len(shares)] for row in (headings, *rows)), shares)
    return word.data()


def _holdings(case: Case, source: int) -> Iterator[list[Run]]:
    accepted = for_sharing(case)
    for statement in map(accepted.statements.__getitem__, accepted.reading_order):
        of_court = (
            statement.speaker in (Speaker.COURT, Speaker.UNATTRIBUTED) and statement.role is Role.HOLDING
        )
        if of_court and statement.anchor and statement.anchor.document == source:
            yield _cited(case, statement)


def _cited(case: Case, statement: Statement) -> list[Run]:
    speaker = "" if statement.speaker in _OWN_VOICE else f"{speaker_label(case, statement)}: "
    place = pin_cite_with_judge(case, statement)
    place = place if place.startswith("[") or not place else f"({place})"
    return [Run(one_line(f"{speaker}{quoted(case, statement, opens_sentence=not speaker)} {place}"))]
