"""Pages as a PDF with embedded fonts, bookmarks and links, or on a printer."""

import re
from io import BytesIO
from typing import Any

from pypdf import PageObject, PdfWriter
from pypdf.annotations import Link
from pypdf.generic import ArrayObject, Fit, IndirectObject, NameObject
from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QSizeF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress
from argdesk.export.page_model import PER_INCH, PageSet, PlacedBlock, PrintPage, paint
from argdesk.paint.print_painter import PrintPainter, PrintTypesetter
from argdesk.paint.surface import QtSurface

_POINT = 72 / PER_INCH
_CAPTION = 50  # a link shows so much above the drawing
_MEANINGS = re.compile(rb"(?m)(?<=^<....> <....> ).*")  # what follows a range of glyphs
_Part = tuple[PageObject, PlacedBlock]


def pdf_of(page_set: PageSet, progress: Progress) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    device = QPdfWriter(buffer)
    device.setResolution(PER_INCH)
    print_on(device, page_set, progress)
    # Qt writes neither bookmarks nor links between pages.
    document = PdfWriter(clone_from=BytesIO(buffer.data().data()))
    pairs = zip(document.pages, page_set.pages, strict=True)
    parts = [(pdf_page, part) for pdf_page, page in pairs for part in page.content.parts()]
    _add_bookmarks(document, parts)
    _add_links(document, parts)
    _restore_spaces(document)
    document.root_object.pop("/Metadata", None)
    document.metadata = {"/Title": page_set.title, "/Creator": "argdesk"}
    written = BytesIO()
    document.write(written)
    return written.getvalue()


def print_on(
    device: QPagedPaintDevice, page_set: PageSet, progress: Progress, *, own_paper: bool = False
) -> None:
    """Paint the pages on a PDF writer or a printer.

    With `own_paper` the device keeps its paper size, and each page is centred across it.
    """
    painter, typesetter = QPainter(), PrintTypesetter(page_set.most_lines)
    try:
        for done, page in enumerate(page_set.pages):
            progress(done / len(page_set.pages))
            if not own_paper:
                device.setPageLayout(_layout(page))
            if not (device.newPage() if done else painter.begin(device)):
                raise InputError("the printer did not take the pages")
            painter.resetTransform()
            if own_paper:
                _centre(painter, device, page)
            paint(page.content, PrintPainter(QtSurface(painter), typesetter, page_set.palette))
    finally:
        if painter.isActive():
            painter.end()


def _layout(page: PrintPage) -> QPageLayout:
    size = QSizeF(*page.size) * _POINT
    exact = QPageSize(size, QPageSize.Unit.Point, matchPolicy=QPageSize.SizeMatchPolicy.ExactMatch)
    return QPageLayout(exact, QPageLayout.Orientation.Portrait, QMarginsF())


def _centre(painter: QPainter, device: QPagedPaintDevice, page: PrintPage) -> None:
    paper = device.pageLayout().fullRect(QPageLayout.Unit.Inch).size() * PER_INCH
    painter.scale(device.logicalDpiX() / PER_INCH, device.logicalDpiY() / PER_INCH)
    spare = paper - QSizeF(*page.size)
    painter.translate(spare.width() / 2, min(PER_INCH, spare.height() / 2))


def _add_bookmarks(document: PdfWriter, parts: list[_Part]) -> None:
    opened: list[tuple[str, IndirectObject]] = []
    for pdf_page, (block, _, y) in parts:
        for depth, title in enumerate(block.bookmark):
            if depth == len(block.bookmark) - 1 or depth >= len(opened) or opened[depth][0] != title:
                parent, spot = opened[depth - 1][1] if depth else None, Fit.xyz(0, _pdf_y(pdf_page, y))
                mark = document.add_outline_item(title=title, page_number=pdf_page, parent=parent, fit=spot)
                opened[depth:] = [(title, mark)]
    if opened:
        document.page_mode = "/UseOutlines"


def _add_links(document: PdfWriter, parts: list[_Part]) -> None:
    """Make each card that refers to another figure a link to it."""
    places = {block.figure: (pdf_page, x, y) for pdf_page, (block, x, y) in parts if block.figure}
    for figure, (pdf_page, x, y) in places.items():
        for card in (card for card in figure.group.cards if card.ref in figure.references):
            other_pdf_page, _, top = places[figure.references[card.ref]]
            rect, spot = card.rect.moved(x, y), Fit.xyz(0, _pdf_y(other_pdf_page, top - _CAPTION))
            link = Link(
                rect=(
                    rect.x * _POINT,
                    _pdf_y(pdf_page, rect.bottom),
                    rect.right * _POINT,
                    _pdf_y(pdf_page, rect.y),
                ),
                url="",
            )
            # pypdf would name the page by its number, which is valid only in a link to another file.
            link.pop("/A")
            link[NameObject("/Dest")] = ArrayObject(
                [other_pdf_page.indirect_reference, spot.fit_type, *spot.fit_args]
            )
            document.add_annotation(pdf_page, link)


def _restore_spaces(document: PdfWriter) -> None:
    """Map Qt's spaces back from tabs, without which copied text has tabs and phrase searches fail."""
    resources: list[Any] = [pdf_page["/Resources"] for pdf_page in document.pages]
    fonts = {font.idnum: font for one in resources for font in one["/Font"].values()}
    for letters in (font["/ToUnicode"] for font in fonts.values()):
        letters.set_data(
            _MEANINGS.sub(lambda found: found[0].replace(b"<0009>", b"<0020>"), letters.get_data())
        )


def _pdf_y(pdf_page: PageObject, y: float) -> float:
    """A distance from the top in pixels as a PDF coordinate, which is in points from the bottom."""
    return float(pdf_page.mediabox.top) - y * _POINT
