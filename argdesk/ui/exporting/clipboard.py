"""One figure, with its source, caption and legend, as a picture to paste."""

from typing import NamedTuple

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication, QImage

from argdesk.domain.case import Case
from argdesk.domain.progress import Progress
from argdesk.export.atlas import Atlas
from argdesk.export.figure_pages import lone_figure
from argdesk.export.one_page import OnePage
from argdesk.export.options import Options
from argdesk.export.png import image_of
from argdesk.export.svg import SvgPainter
from argdesk.export.writers import extract_for

_DPI = 300


class Picture(NamedTuple):
    image: QImage
    svg: bytes


def picture_of(case: Case, format_name: str, options: Options, number: int, progress: Progress) -> Picture:
    """For a worker thread."""
    if options.one_page:
        figure = OnePage(extract_for(case, format_name, options), progress)
        sheet, frame = figure.pages(trimmed=True).sheets[0], figure.frame
    else:
        atlas = Atlas(extract_for(case, format_name, options), progress)
        sheet, frame = lone_figure(atlas, atlas.figures[number - options.first_figure]), atlas.frame
    image = image_of(sheet, frame.typesetter, frame.palette, _DPI)
    return Picture(image, SvgPainter(frame.typesetter, frame.palette).document(sheet))


def put_on_clipboard(picture: Picture) -> None:
    data = QMimeData()
    data.setImageData(picture.image)
    data.setData("image/svg+xml", picture.svg)
    QGuiApplication.clipboard().setMimeData(data)
