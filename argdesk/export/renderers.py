"""A function for each report format, from an extract of a case to the bytes of its files.

Each imports what it needs when it is called, so that the table of formats loads without Qt or python-docx.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from argdesk.domain.progress import Progress, part_of

if TYPE_CHECKING:
    from argdesk.export.extract import Extract
    from argdesk.export.figure_set import FigureSet
    from argdesk.export.page_model import PageSet, PrintPage


def pages_of(extract: "Extract", format_name: str, progress: Progress) -> "PageSet":
    """The pages that a format has; for Word and HTML, as near as a preview can come."""
    from argdesk.export.figure_pages import figure_pages, word_pages

    if format_name == "annotated":
        from argdesk.export.highlighted_judgment import highlighted_pages

        return highlighted_pages(extract, progress)
    if format_name in ("note", "note-pdf"):
        from argdesk.export.case_note import note_pages

        return note_pages(extract, progress)
    if format_name in ("points", "points-pdf"):
        from argdesk.export.point_by_point import points_pages

        return points_pages(extract, progress)
    if extract.options.one_page:
        from argdesk.export.one_page_figure import OnePageFigure

        return OnePageFigure(extract, progress).pages(trimmed=format_name in ("svg", "png"))
    figure_set = _figure_set(extract, part_of(progress, 0, 0.8))
    if extract.in_word:
        return word_pages(figure_set)
    return figure_pages(figure_set, part_of(progress, 0.8, 1), as_pictures=format_name in ("svg", "png"))


def pdf(extract: "Extract", progress: Progress, format_name: str = "pdf") -> list[bytes]:
    """The PDF of the pages that `pages_of` gives for a format."""
    from argdesk.export.pdf import pdf_of

    setting = 0.2 if format_name in ("pdf", "annotated") else 0.6  # the share of the time before painting
    pages = pages_of(extract, format_name, part_of(progress, 0, setting))
    return [pdf_of(pages, part_of(progress, setting, 1))]


def svg(extract: "Extract", progress: Progress) -> list[bytes]:
    from argdesk.export.svg import SvgPainter

    figure_set = _figure_set(extract, part_of(progress, 0, 0.6))
    painter = SvgPainter(figure_set.frame.typesetter, figure_set.frame.palette)
    return [painter.document(page) for page in _pictures(figure_set, part_of(progress, 0.6, 1))]


def png(extract: "Extract", progress: Progress) -> list[bytes]:
    from argdesk.export.png import image_of, png_of

    figure_set = _figure_set(extract, part_of(progress, 0, 0.05))
    frame, pages = figure_set.frame, _pictures(figure_set, part_of(progress, 0.05, 1))
    return [png_of(image_of(page, frame.typesetter, frame.palette, extract.options.dpi)) for page in pages]


def word_report(extract: "Extract", progress: Progress) -> list[bytes]:
    from argdesk.export.word_report import report_of

    return [report_of(_figure_set(extract, part_of(progress, 0, 0.25)), part_of(progress, 0.25, 1))]


def web_page(extract: "Extract", progress: Progress) -> list[bytes]:
    from argdesk.export.web_page import web_page_of

    return [web_page_of(_figure_set(extract, part_of(progress, 0, 0.5)), part_of(progress, 0.5, 1))]


def case_note(extract: "Extract", progress: Progress) -> list[bytes]:
    from argdesk.export.case_note import note_in_word

    return [note_in_word(extract, progress)]


def point_by_point(extract: "Extract", progress: Progress) -> list[bytes]:
    from argdesk.export.point_by_point import points_in_word

    return [points_in_word(extract, progress)]


def one_page_file(extract: "Extract", format_name: str, progress: Progress) -> bytes:
    """The one-page figure as a PDF, SVG, PNG or Word file."""
    from argdesk.export.one_page_figure import OnePageFigure
    from argdesk.export.png import image_of, png_of
    from argdesk.export.svg import SvgPainter

    if format_name == "pdf":
        return pdf(extract, progress)[0]
    figure = OnePageFigure(extract, progress)
    frame = figure.frame
    if format_name == "docx":
        from argdesk.export.word_report import single_figure_report

        return single_figure_report(frame, figure.body, f"{figure.caption} {figure.left_out}")
    page = figure.pages(trimmed=True).pages[0]
    if format_name == "svg":
        return SvgPainter(frame.typesetter, frame.palette).document(page)
    return png_of(image_of(page, frame.typesetter, frame.palette, extract.options.dpi))


def _figure_set(extract: "Extract", progress: Progress) -> "FigureSet":
    from argdesk.export.figure_set import FigureSet

    return FigureSet(extract, progress)


def _pictures(figure_set: "FigureSet", progress: Progress) -> Iterator["PrintPage"]:
    """The figures as pages trimmed to their contents, one at a time."""
    from argdesk.export.figure_pages import figure_pages

    pages = figure_pages(figure_set, part_of(progress, 0, 0.1), as_pictures=True).pages
    for done, page in enumerate(pages):
        part_of(progress, 0.1, 1)(done / len(pages))
        yield page
