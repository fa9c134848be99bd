"""One figure, with its source, caption and legend, as a picture to paste."""

from typing import NamedTuple

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication, QImage

from argdesk.domain.case import Case
from argdesk.domain.progress import Progress
from argdesk.export.export_case import extract_for
from argdesk.export.figure_pages import single_figure_page
from argdesk.export.figure_set import FigureSet
from argdesk.export.one_page_figure import OnePageFigure
from argdesk.export.options import ExportOptions
from argdesk.export.png import image_of
from argdesk.export.svg import SvgPainter

_DPI = 300


class Picture(NamedTuple):
    image: QImage
    svg: bytes


def picture_of(
    case: Case, format_name: str, options: ExportOptions, number: int, progress: Progress
) -> Picture:
    """The figure with this number as a bitmap and as SVG. Slow: call it on a worker thread."""
    if options.one_page:
        figure = OnePageFigure(extract_for(case, format_name, options), progress)
        page, frame = figure.pages(trimmed=True).pages[0], figure.frame
    else:
        figure_set = FigureSet(extract_for(case, format_name, options), progress)
        page, frame = (
            single_figure_page(figure_set, figure_set.figures[number - options.first_figure]),
            figure_set.frame,
        )
    image = image_of(page, frame.typesetter, frame.palette, _DPI)
    return Picture(image, SvgPainter(frame.typesetter, frame.palette).document(page))


def put_on_clipboard(picture: Picture) -> None:
    data = QMimeData()
    data.setImageData(picture.image)
    data.setData("image/svg+xml", picture.svg)
    QGuiApplication.clipboard().setMimeData(data)
