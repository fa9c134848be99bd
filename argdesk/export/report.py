"""The Word report: its sections, in order."""

from collections.abc import Callable
from itertools import chain, groupby
from textwrap import shorten

from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress
from argdesk.export import table
from argdesk.export.atlas import Atlas
from argdesk.export.authorities import authorities
from argdesk.export.extract import numbers_of, one_line
from argdesk.export.frame import MARGIN, SPACE, Frame
from argdesk.export.legend import legend, signs_in
from argdesk.export.options import Section
from argdesk.export.png import image_of, png_of
from argdesk.export.sheets import PER_MM, Block, Sheet, cut_out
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
    # Nearly all the time goes on the pictures, which come first.
    for index, write in enumerate(writers):
        write(word, atlas, progress if index == 0 else lambda _share: progress(1))
    return word.data()


def figure_alone(frame: Frame, figure: Block, description: str) -> bytes:
    """A Word file of one picture, which holds the head of the page too, so that it can be moved whole."""
    word, page = _word_file(frame), Block()
    page.add(frame.head)
    page.height += SPACE
    page.add(figure)
    _picture(word, frame, cut_out(page, frame.width, description))
    return word.data()


def _word_file(frame: Frame) -> WordFile:
    room = frame.paper.width - 2 * MARGIN
    if frame.width > room:
        raise InputError(f"the column is wider than the {room / PER_MM:.0f} mm between the report's margins")
    return WordFile(frame.extract.title, frame.paper)


def _picture(word: WordFile, frame: Frame, sheet: Sheet) -> None:
    fallback = png_of(image_of(sheet, frame.typesetter, frame.palette, frame.options.dpi))
    svg = SvgPainter(frame.typesetter, frame.palette).document(sheet)
    word.picture(svg, fallback, sheet.size, sheet.description)


def _figures(word: WordFile, atlas: Atlas, progress: Progress) -> None:
    frame = atlas.frame
    word.heading("Figures", 1)
    key = legend(signs_in((figure.group for figure in atlas.figures), frame), frame)
    _picture(word, frame, cut_out(key, frame.width, "Key to the signs in the figures."))
    for done, figure in enumerate(atlas.figures):
        progress(done / len(atlas.figures))
        word.caption(figure.number, atlas.caption(figure))
        _picture(word, frame, cut_out(atlas.drawing(figure), frame.width, atlas.description(figure)))


def _standard_form(word: WordFile, atlas: Atlas, progress: Progress) -> None:
    if atlas.extract.case.inferences:
        word.heading("Arguments in standard form", 1)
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
        progress(1)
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
        progress(1)
        if not index:
            word.heading("Table of authorities", 1)
        word.heading(heading, 2)
        word.table(([[name], [places]] for name, places in [("Authority", "Cited at"), *rows]), (0.7, 0.3))


SECTIONS: dict[Section | None, Callable[[WordFile, Atlas, Progress], None]] = {
    Section.FIGURES: _figures,
    Section.ARGUMENTS: _standard_form,
    None: _weak_points,  # only when asked for
    Section.STATEMENTS: _statements,
    Section.AUTHORITIES: _authorities,
}
