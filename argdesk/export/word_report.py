"""The Word report: its sections, in order."""

from collections.abc import Callable
from itertools import chain, groupby
from textwrap import shorten

from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress, part_of
from argdesk.domain.statement_numbers import numbers_of
from argdesk.export import statement_table
from argdesk.export.authorities import authorities
from argdesk.export.emf import EmfPainter
from argdesk.export.figure_set import FigureSet
from argdesk.export.options import ReportSection
from argdesk.export.page_frame import MARGIN, SPACE, PageFrame
from argdesk.export.page_model import PER_MM, PageBlock, single_block_page
from argdesk.export.standard_form import arguments
from argdesk.export.svg import SvgPainter
from argdesk.export.text_formatting import Run, one_line
from argdesk.export.word_file import WordFile
from argdesk.reasoning.explanations import CAUTION
from argdesk.reasoning.weak_points import weak_points

_MOST_LETTERS = 240


def report_of(figure_set: FigureSet, progress: Progress) -> bytes:
    """The report as a Word file, less the sections that the options leave out."""
    word = _word_file(figure_set.frame)
    word.open_with(figure_set.extract)
    options = figure_set.extract.options
    writers = [write for section, write in SECTIONS.items() if section not in options.without]
    if writers == [_weak_points] and not options.weak_points:
        raise InputError("every section of the report is left out")
    for done, write in enumerate(writers):
        write(word, figure_set, part_of(progress, done / len(writers), (done + 1) / len(writers)))
    return word.data()


def single_figure_report(frame: PageFrame, figure: PageBlock, description: str) -> bytes:
    """A Word file of one picture, which includes the page's head so that it can be moved whole."""
    word, page = _word_file(frame), PageBlock()
    page.add(frame.head)
    page.height += SPACE
    page.add(figure)
    _picture_writer(word, frame)(page, description)
    return word.data()


def _word_file(frame: PageFrame) -> WordFile:
    room = frame.paper.width - 2 * MARGIN
    if frame.width > room:
        raise InputError(f"the column is wider than the {room / PER_MM:.0f} mm between the report's margins")
    return WordFile(frame.extract.title, frame.paper)


def _picture_writer(word: WordFile, frame: PageFrame) -> Callable[[PageBlock, str], None]:
    """A function that adds a drawing to the file, with its alternative text."""
    svg, emf = SvgPainter(frame.typesetter, frame.palette), EmfPainter(frame.typesetter, frame.palette)

    def write(drawing: PageBlock, description: str) -> None:
        page = single_block_page(drawing, frame.width, description)
        word.picture(svg.document(page), emf.document(page), page.size, description)

    return write


def _figures(word: WordFile, figure_set: FigureSet, progress: Progress) -> None:
    picture = _picture_writer(word, figure_set.frame)
    word.heading("Figures", 1)
    picture(figure_set.whole_legend(), "Key to the signs in the figures.")
    for done, figure in enumerate(figure_set.figures):
        progress(done / len(figure_set.figures))
        word.caption(figure.number, figure.caption)
        picture(figure_set.drawing(figure), figure_set.description(figure))


def _standard_form(word: WordFile, figure_set: FigureSet, progress: Progress) -> None:
    if figure_set.extract.case.inferences:
        word.heading("Arguments in standard form", 1)
        if figure_set.extract.omissions:
            word.paragraph(figure_set.extract.omissions)
    for done, argument in enumerate(arguments(figure_set)):
        progress(done / len(figure_set.extract.case.inferences))
        word.heading(argument.title, 2)
        word.numbered(argument.lines)


def _weak_points(word: WordFile, figure_set: FigureSet, progress: Progress) -> None:
    """Add the weak points. They are found on the whole map, or each cut by the scope would look like one."""
    extract = figure_set.extract
    if not extract.options.weak_points:
        return
    points = weak_points(extract.whole, numbers_of(extract.whole).__getitem__, among=extract.entries)
    word.heading("Weak points", 1)
    word.paragraph(CAUTION if points else f"None were found. {CAUTION}")
    for kind, group in groupby(points, key=lambda point: point.kind):
        progress(0)
        word.heading(kind.value, 2)
        rows = [[["Statement"], ["Why"]]]
        for point in group:
            entry = extract.entries[point.statement]
            words = shorten(entry.wording or entry.text, _MOST_LETTERS, placeholder=" […]")
            rows.append([[f"{entry.number} ({entry.attribution})", words], [one_line(point.explanation)]])
        word.table(rows, (0.55, 0.45))


def _statements(word: WordFile, figure_set: FigureSet, progress: Progress) -> None:
    word.heading(statement_table.TITLE, 1)
    rows = chain(
        [statement_table.HEADINGS],
        statement_table.rows(figure_set, list(figure_set.extract.entries), progress),
    )
    if ReportSection.FIGURES in figure_set.extract.options.without:
        word.table(
            (row[:-1] for row in rows),
            [share / sum(statement_table.SHARES[:-1]) for share in statement_table.SHARES[:-1]],
        )
    else:
        word.table(rows, statement_table.SHARES)


def _authorities(word: WordFile, figure_set: FigureSet, progress: Progress) -> None:
    for index, (heading, rows) in enumerate(authorities(figure_set.extract)):
        progress(0)
        if not index:
            word.heading("Table of authorities", 1)
        word.heading(heading, 2)
        titles = [[[Run(title, strong=True)]] for title in ("Authority", "Cited at")]
        word.table_of_runs([titles, *([[name], [[Run(places)]]] for name, places in rows)], (0.7, 0.3))


SECTIONS: dict[ReportSection | None, Callable[[WordFile, FigureSet, Progress], None]] = {
    ReportSection.FIGURES: _figures,
    ReportSection.ARGUMENTS: _standard_form,
    None: _weak_points,  # only when asked for
    ReportSection.STATEMENTS: _statements,
    ReportSection.AUTHORITIES: _authorities,
}
