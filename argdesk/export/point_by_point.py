"""The point-by-point table: a row for each holding, with columns for parties, court, dissent and reply."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from argdesk.domain.argument import Role, Speaker
from argdesk.domain.progress import Progress
from argdesk.export.extract import Extract
from argdesk.export.line_breaking import break_lines, stacked
from argdesk.export.note_sections import NoteSection, SectionKind, note_sections
from argdesk.export.outline import Outline
from argdesk.export.page_frame import PageFrame, paper_size
from argdesk.export.page_model import PageBlock, PageSet, PlacedBlock, fill_pages
from argdesk.export.text_formatting import Run
from argdesk.paint.print_painter import PROSE, SMALLEST_FONT_SIZE
from argdesk.reasoning.cross_references import cross_references

Cell = list[list[Run]]
"""A table cell: its paragraphs, each a list of runs."""

_COLUMNS = {
    Speaker.APPLICANT: "",
    Speaker.RESPONDENT: "",
    Speaker.THIRD_PARTY: "Third parties",
    Speaker.EARLIER_BODY: "Earlier decisions",
    Speaker.UNATTRIBUTED: "Unattributed",
    Speaker.COURT: "The court",
    Speaker.SEPARATE_OPINION: "Separate opinions",
    Speaker.ANALYST: "Our reply",
}
_ISSUE_SHARE, _NUMBER_SHARE = 0.14, 0.08
_TYPE = PROSE._replace(pixels=SMALLEST_FONT_SIZE)
_PADDING, _GUTTER, _LINES_KEPT_TOGETHER = 5, 12, 8


class PointsTable(NamedTuple):
    rows: list[list[Cell]]
    """The first row has the headings."""
    shares: list[float]
    """Each column's share of the width."""


def points_of(extract: Extract, progress: Progress) -> PointsTable:
    outline = Outline(extract)
    rows, statements = _rows(outline), extract.case.statements
    names: dict[Speaker, set[str]] = {}
    for key, entry in extract.entries.items():
        names.setdefault(statements[key].speaker, set()).add(entry.speaker)
    # The reply is there to be written, so its column stays even when it is empty.
    columns = [side for side in _COLUMNS if side in names or side is Speaker.ANALYST]
    titles = {side: _title(side, names.get(side, set())) for side in columns}
    body, done = [], 0
    for title, keys in rows:
        cells: dict[Speaker, Cell] = {side: [] for side in columns}
        named: dict[Speaker, str] = {}
        for key in keys:
            progress((done := done + 1) / len(statements))
            side, name = statements[key].speaker, extract.entries[key].speaker
            understood = name if len(names[side]) == 1 else named.get(side, "")
            named[side] = name
            cells[side].append(outline.runs(key, understood, strong=statements[key].role.is_ruling))
            cells[Speaker.ANALYST] += ([Run(f"{a}: ", italic=True), Run(b)] for a, b in outline.asides(key))
        body.append([[[Run(title, strong=True)]], *cells.values()])
    heading: list[Cell] = [[[Run(title, strong=True)]] for title in ("Issue", *titles.values())]
    return PointsTable([heading, *body], _shares(body))


def _title(side: Speaker, names: set[str]) -> str:
    if len(names) == 1 and side not in (Speaker.COURT, Speaker.ANALYST, Speaker.EARLIER_BODY):
        (name,) = names
        return name[:1].upper() + name[1:]
    return _COLUMNS[side] or f"{side.capitalize()}s"


def _rows(outline: Outline) -> list[tuple[str, list[str]]]:
    """Each row's title and statement ids. A separate opinion's points join the issue that they address."""
    sections = [part for section in note_sections(outline) for part in _by_holding(section)]
    result = next(
        (section for section in sections if section.kind is SectionKind.RESULT),
        NoteSection(SectionKind.RESULT, ""),
    )
    other = next(
        (section for section in sections if section.kind is SectionKind.OTHER),
        NoteSection(SectionKind.OTHER, "Other points"),
    )
    rows = {
        section: [key for key, _ in section.lines]
        for section in (*sections, other, result)
        if section.kind != SectionKind.OPINION
    }
    section_of = {key: section for section, keys in rows.items() for key in keys}
    titles = {
        outline.issue_title(section.lines[0].key): section
        for section in reversed(rows)
        if section.kind is SectionKind.ISSUE
    }
    for branch in (
        branch
        for section in sections
        if section.kind is SectionKind.OPINION
        for branch in _branches(outline, section)
    ):
        if outline.statements[branch[0]].role is Role.OUTCOME:
            row = result
        else:
            met = Counter(
                section_of[key] for one in branch for key in _addressed(outline, one) if key in section_of
            )
            title = outline.issue_title(branch[0])
            row = met.most_common(1)[0][0] if met else titles.get(title, other) if title else other
        rows[row] += branch
    ordered = sorted(rows, key=lambda section: (section is result, section.kind))
    unnamed = {SectionKind.RESULT: "Result", SectionKind.ISSUE: "Decided"}
    return [
        ("" if section.continues else section.heading or unnamed.get(section.kind, "Points"), rows[section])
        for section in ordered
        if rows[section]
    ]


def _by_holding(section: NoteSection) -> list[NoteSection]:
    """An issue cut before each further holding, so that a party's argument stands beside its answer."""
    if section.kind is not SectionKind.ISSUE:
        return [section]
    starts = [index for index, line in enumerate(section.lines) if not line.level]
    return [
        replace(section, lines=section.lines[start:end], continues=start > 0)
        for start, end in pairwise([*starts, len(section.lines)])
    ]


def _branches(outline: Outline, opinion: NoteSection) -> list[list[str]]:
    """The opinion's result alone, and each of its holdings or main reasons with all beneath it."""
    branches: list[list[str]] = []
    under_result = False
    for key, level in opinion.lines:
        if not level:
            under_result = outline.statements[key].role is Role.OUTCOME
        if level <= under_result:
            branches.append([])
        branches[-1].append(key)
    return branches


def _addressed(outline: Outline, key: str) -> Iterator[str]:
    """The statements that this one is linked to, or whose paragraphs it names."""
    whole = outline.extract.whole
    yield from (whole.conclusion_of(use).id for use in whole.uses.get(key, ()))
    yield from (one for reference in cross_references(whole, key) for one in reference.statements[:1])


def _shares(body: list[list[Cell]]) -> list[float]:
    """Each column's share of the width: more for more words, but never too narrow to read."""
    letters = [
        sum(len(run.text) for cell in cells for runs in cell for run in runs)
        for cells in zip(*body, strict=True)
    ]
    weights = [max(count, max(letters[1:]) / 5, 1) ** 0.5 for count in letters[1:]]
    longest = max(len(run.text) for row in body for runs in row[0] for run in runs)
    first = _ISSUE_SHARE if longest > len("Other points") else _NUMBER_SHARE
    return [first, *((1 - first) * weight / sum(weights) for weight in weights)]


def points_in_word(extract: Extract, progress: Progress) -> bytes:
    from argdesk.export.word_file import WordFile

    word = WordFile(extract.title, paper_size(extract.options))
    word.open_with(extract)
    word.table_of_runs(*points_of(extract, progress))
    return word.data()


def points_pages(extract: Extract, progress: Progress) -> PageSet:
    frame = PageFrame(extract)
    (headings, *rows), shares = points_of(extract, progress)
    blocks = (block for row in rows for block in _row_blocks(frame, row, shares))
    pages = fill_pages(blocks, frame.room, stacked(_row_blocks(frame, headings, shares)))
    return frame.assemble([(page, PageBlock()) for page in pages], trimmed=False)


def _row_blocks(frame: PageFrame, row: list[Cell], shares: list[float]) -> Iterator[PageBlock]:
    """A row in slices of whole lines, between which a page may end. An empty line parts two paragraphs."""
    columns, x, step = [], 0.0, frame.typesetter.font_for(_TYPE).line_height
    for cell, share in zip(row, shares, strict=True):
        width = share * frame.width
        paragraphs = (break_lines(frame, runs, _TYPE, x, width - _GUTTER) for runs in cell)
        columns.append([line for lines in paragraphs for line in (PageBlock(), *lines)][1:])
        x += width
    length = max(map(len, columns))
    cuts = [0, *range(_LINES_KEPT_TOGETHER, length - 1, 2), length]
    for first, last in pairwise(cuts):
        top = 0 if first else _PADDING
        block = PageBlock(top + (last - first) * step)
        for lines in columns:
            block.items += (PlacedBlock(line, 0, top + n * step) for n, line in enumerate(lines[first:last]))
        if last == length:
            block.add(frame.rule(_PADDING))
        yield block
