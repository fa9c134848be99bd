"""The Word report: its sections, in order."""

from collections.abc import Callable
from itertools import chain, groupby
from textwrap import shorten

from argdesk.domain.errors import InputError
from argdesk.domain.numbering import numbers_of
from argdesk.domain.progress import Progress, part_of
from argdesk.export import table
from argdesk.export.atlas import Atlas
from argdesk.export.authorities import authorities
from argdesk.export.emf import EmfPainter
from argdesk.export.extract import one_line
from argdesk.export.frame import MARGIN, SPACE, Frame
from argdesk.export.legend import legend, signs_in
from argdesk.export.options import Section
from argdesk.export.runs import Run
from argdesk.export.sheets import PER_MM, Block, cut_out
from argdesk.export.standard_form import arguments
from argdesk.export.svg import SvgPainter
from argdesk.export.word import WordFile
from argdesk.reasoning.weak_points import weak_points
from argdesk.reasoning.wording import CAUTION

_MOST_LETTERS = 240


def report_of(atlas: Atlas, progress: Progress) -> bytes:
    word = _word_file(atlas.frame)
    word.open_with(atlas.extract)
    options = atlas.extract.options
    writers = [write for section, write in SECTIONS.items() if section not in options.without]
    if writers == [_weak_points] and not options.weak_points:
        raise InputError("every section of the report is left out")
    for done, write in enumerate(writers):
        write(word, atlas, part_of(progress, done / len(writers), (done + 1) / len(writers)))
    return word.data()


def figure_alone(frame: Frame, figure: Block, description: str) -> bytes:
    """A Word file of one picture, which holds the head of the page too, so that it can be moved whole."""
    word, page = _word_file(frame), Block()
    page.add(frame.head)
    page.height += SPACE
    page.add(figure)
    _picture_writer(word, frame)(page, description)
    return word.data()


def _word_file(frame: Frame) -> WordFile:
    room = frame.paper.width - 2 * MARGIN
    if frame.width > room:
        raise InputError(f"the column is wider than the {room / PER_MM:.0f} mm between the report's margins")
    return WordFile(frame.extract.title, frame.paper)


def _picture_writer(word: WordFile, frame: Frame) -> Callable[[Block, str], None]:
    """A function that adds a drawing to the file, with its alternative text."""
    svg, emf = SvgPainter(frame.typesetter, frame.palette), EmfPainter(frame.typesetter, frame.palette)

    def write(drawing: Block, description: str) -> None:
        sheet = cut_out(drawing, frame.width, description)
        word.picture(svg.document(sheet), emf.document(sheet), sheet.size, description)

    return write


def _figures(word: WordFile, atlas: Atlas, progress: Progress) -> None:
    frame, picture = atlas.frame, _picture_writer(word, atlas.frame)
    word.heading("Figures", 1)
    key = legend(signs_in((figure.group for figure in atlas.figures), frame), frame)
    picture(key, "Key to the signs in the figures.")
    for done, figure in enumerate(atlas.figures):
        progress(done / len(atlas.figures))
        word.caption(figure.number, figure.caption)
        picture(atlas.drawing(figure), atlas.description(figure))


def _standard_form(word: WordFile, atlas: Atlas, progress: Progress) -> None:
    if atlas.extract.case.inferences:
        word.heading("Arguments in standard form", 1)
        if atlas.extract.omissions:
            word.paragraph(atlas.extract.omissions)
    for done, argument in enumerate(arguments(atlas)):
        progress(done / len(atlas.extract.case.inferences))
        word.heading(argument.title, 2)
        word.numbered(argument.lines)


def _weak_points(word: WordFile, atlas: Atlas, progress: Progress) -> None:
    """They are found on the whole map, or every cut that the scope makes would look like one."""
    extract = atlas.extract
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


def _statements(word: WordFile, atlas: Atlas, progress: Progress) -> None:
    word.heading(table.TITLE, 1)
    rows = chain([table.HEADINGS], table.rows(atlas, list(atlas.extract.entries), progress))
    if Section.FIGURES in atlas.extract.options.without:
        word.table(
            (row[:-1] for row in rows), [share / sum(table.SHARES[:-1]) for share in table.SHARES[:-1]]
        )
    else:
        word.table(rows, table.SHARES)


def _authorities(word: WordFile, atlas: Atlas, progress: Progress) -> None:
    for index, (heading, rows) in enumerate(authorities(atlas.extract)):
        progress(0)
        if not index:
            word.heading("Table of authorities", 1)
        word.heading(heading, 2)
        titles = [[[Run(title, strong=True)]] for title in ("Authority", "Cited at")]
        word.table_of_runs([titles, *([[name], [[Run(places)]]] for name, places in rows)], (0.7, 0.3))


SECTIONS: dict[Section | None, Callable[[WordFile, Atlas, Progress], None]] = {
    Section.FIGURES: _figures,
    Section.ARGUMENTS: _standard_form,
    None: _weak_points,  # only when asked for
    Section.STATEMENTS: _statements,
    Section.AUTHORITIES: _authorities,
}
