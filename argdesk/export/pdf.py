"""Pages as a PDF with embedded fonts, bookmarks and links, or on a printer."""

from io import BytesIO

from pypdf import PdfWriter
from pypdf.annotations import Link
from pypdf.generic import Fit, IndirectObject, NameObject
from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QSizeF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress
from argdesk.export.sheets import PER_INCH, Booklet, Sheet, paint
from argdesk.paint.printing import PrintPainter, PrintTypesetter

_POINT = 72 / PER_INCH


def pdf_of(booklet: Booklet, progress: Progress) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    device = QPdfWriter(buffer)
    device.setResolution(PER_INCH)
    print_on(device, booklet, progress)
    # Qt writes neither bookmarks nor links between pages.
    document = PdfWriter(clone_from=BytesIO(buffer.data().data()))
    _add_navigation(document, booklet)
    document.root_object.pop("/Metadata", None)
    document.metadata = {"/Title": booklet.title, "/Creator": "argdesk"}
    written = BytesIO()
    document.write(written)
    return written.getvalue()


def print_on(
    device: QPagedPaintDevice, booklet: Booklet, progress: Progress, *, own_paper: bool = False
) -> None:
    """With `own_paper` the device keeps the paper that it has, and each page is centred across it."""
    painter, typesetter = QPainter(), PrintTypesetter(booklet.most_lines)
    try:
        for done, sheet in enumerate(booklet.sheets):
            progress(done / len(booklet.sheets))
            if not own_paper:
                device.setPageLayout(_layout(sheet))
            if not (device.newPage() if done else painter.begin(device)):
                raise InputError("the printer did not take the pages")
            painter.resetTransform()
            if own_paper:
                _centre(painter, device, sheet)
            paint(sheet.content, PrintPainter(painter, typesetter, booklet.palette))
    finally:
        if painter.isActive():
            painter.end()


def _layout(sheet: Sheet) -> QPageLayout:
    size = QSizeF(*sheet.size) * _POINT
    exact = QPageSize(size, QPageSize.Unit.Point, matchPolicy=QPageSize.SizeMatchPolicy.ExactMatch)
    return QPageLayout(exact, QPageLayout.Orientation.Portrait, QMarginsF())


def _centre(painter: QPainter, device: QPagedPaintDevice, sheet: Sheet) -> None:
    paper = device.pageLayout().fullRect(QPageLayout.Unit.Inch).size() * PER_INCH
    painter.scale(device.logicalDpiX() / PER_INCH, device.logicalDpiY() / PER_INCH)
    spare = paper - QSizeF(*sheet.size)
    painter.translate(spare.width() / 2, min(PER_INCH, spare.height() / 2))


def _add_navigation(document: PdfWriter, booklet: Booklet) -> None:
    pages = list(document.pages)
    tops = [float(page.mediabox.top) for page in pages]
    parts = [(index, part) for index, sheet in enumerate(booklet.sheets) for part in sheet.content.parts()]
    opened: list[tuple[str, IndirectObject]] = []
    for index, (block, _, y) in parts:
        for depth, title in enumerate(block.bookmark):
            if depth == len(block.bookmark) - 1 or depth >= len(opened) or opened[depth][0] != title:
                parent = opened[depth - 1][1] if depth else None
                spot = Fit.xyz(0, tops[index] - y * _POINT)
                opened[depth:] = [(title, document.add_outline_item(title, pages[index], parent, fit=spot))]
    if opened:
        document.page_mode = "/UseOutlines"

    above_caption = 50
    places = {b.figure: (i, tops[i] - (y - above_caption) * _POINT) for i, (b, _, y) in parts if b.figure}
    for index, (block, x, y) in parts:
        for card in block.figure.group.cards if block.figure else ():
            if block.figure and (other := block.figure.leads.get(card.ref)) in places and other:
                page, top = places[other]
                rect = card.rect.moved(x, y)
                box = (
                    rect.x * _POINT,
                    tops[index] - rect.bottom * _POINT,
                    rect.right * _POINT,
                    tops[index] - rect.y * _POINT,
                )
                link = document.add_annotation(
                    pages[index], Link(rect=box, target_page_index=page, fit=Fit.xyz(0, top))
                )
                # pypdf names the page by its number, which is valid only in a link to another file.
                link[NameObject("/Dest")][0] = pages[page].indirect_reference
