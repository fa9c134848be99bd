"""The Word report: its sections, in order."""

from collections.abc import Callable
from itertools import chain, groupby
from textwrap import shorten

from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress
from argdesk.export import table
from argdesk.export.atlas import Atlas
from argdesk.export.authorities import authorities
from argdesk.export.extract import SUGGESTIONS_WARNING, numbers_of, one_line
from argdesk.export.frame import MARGIN
from argdesk.export.legend import legend, signs_in
from argdesk.export.png import image_of, png_of
from argdesk.export.sheets import PER_MM, Sheet, cut_out
from argdesk.export.standard_form import arguments
from argdesk.export.svg import SvgPainter
from argdesk.export.word import WordFile
from argdesk.reasoning.weak_points import weak_points
from argdesk.reasoning.wording import CAUTION

_MOST_LETTERS = 240

Section = Callable[[WordFile, Atlas, Progress], None]


def report_of(atlas: Atlas, progress: Progress) -> bytes:
    extract, room = atlas.extract, atlas.frame.paper.width - 2 * MARGIN
    if atlas.frame.width > room:
        raise InputError(f"the column is wider than the {room / PER_MM:.0f} mm between the report's margins")
    word = WordFile(extract.title, atlas.frame.paper)
    word.paragraph(extract.title, "Title")
    if extract.details:
        word.paragraph(extract.details, "Subtitle")
    if extract.has_suggestions:
        word.paragraph(SUGGESTIONS_WARNING)
    # Nearly all the time goes on the pictures, which come first.
    for index, section in enumerate(SECTIONS):
        section(word, atlas, progress if index == 0 else lambda _share: progress(1))
    return word.data()


def _figures(word: WordFile, atlas: Atlas, progress: Progress) -> None:
    frame = atlas.frame
    painter = SvgPainter(frame.typesetter, frame.palette)

    def add(sheet: Sheet) -> None:
        fallback = png_of(image_of(sheet, frame.typesetter, frame.palette, frame.options.dpi))
        word.picture(painter.document(sheet), fallback, sheet.size, sheet.description)

    word.heading("Figures", 1)
    key = legend(signs_in((figure.group for figure in atlas.figures), frame), frame)
    add(cut_out(key, frame.width, "Key to the signs in the figures."))
    for done, figure in enumerate(atlas.figures):
        progress(done / len(atlas.figures))
        word.caption(figure.number, atlas.caption(figure))
        add(cut_out(atlas.drawing(figure), frame.width, atlas.description(figure)))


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
    word.table(
        chain([table.HEADINGS], table.rows(atlas, list(atlas.extract.entries), progress)), table.SHARES
    )


def _authorities(word: WordFile, atlas: Atlas, progress: Progress) -> None:
    for index, (heading, rows) in enumerate(authorities(atlas.extract)):
        progress(1)
        if not index:
            word.heading("Table of authorities", 1)
        word.heading(heading, 2)
        word.table(([[name], [places]] for name, places in [("Authority", "Cited at"), *rows]), (0.7, 0.3))


SECTIONS: tuple[Section, ...] = (_figures, _standard_form, _weak_points, _statements, _authorities)
