"""Sending the previewed pages to a printer."""

from PySide6.QtGui import QPageLayout, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from argdesk.domain.errors import InputError
from argdesk.domain.progress import Cancelled, Progress
from argdesk.export.options import Paper
from argdesk.export.page_frame import MARGIN
from argdesk.export.page_model import PER_INCH, PageSet
from argdesk.export.pdf import print_on


def choose_printer(parent: QWidget, page_set: PageSet, paper: Paper) -> QPrinter | None:
    """Show the print dialog. Returns the printer, or None if the user cancels."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(page_set.title)
    printer.setPageSize(
        QPageSize(QPageSize.PageSizeId.A4 if paper is Paper.A4 else QPageSize.PageSizeId.Letter)
    )
    width, height = page_set.pages[0].size
    printer.setPageOrientation(
        QPageLayout.Orientation.Landscape if width > height else QPageLayout.Orientation.Portrait
    )
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, len(page_set.pages))
    chosen = dialog.exec()
    dialog.deleteLater()
    return printer if chosen else None


def print_pages(printer: QPrinter, page_set: PageSet, progress: Progress) -> int:
    """Print the pages chosen in the print dialog, and return how many. Call it on a worker thread."""
    ranges = printer.pageRanges()
    pages = [
        page for number, page in enumerate(page_set.pages, 1) if ranges.isEmpty() or ranges.contains(number)
    ]
    paper = printer.pageLayout().fullRect(QPageLayout.Unit.Inch).size() * PER_INCH
    # A4 pages fit Letter paper, and the reverse, within their margins; trimmed pages have none to spare.
    spare = 0 if page_set.trimmed else MARGIN
    if any(
        width - spare > paper.width() or height - spare > paper.height() for (width, height), _, _ in pages
    ):
        raise InputError("the pages do not fit that paper, and shrinking them would make the type too small")

    def watched(share: float) -> None:
        try:
            progress(share)
        except Cancelled:
            printer.abort()
            raise

    printer.setFullPage(True)
    print_on(printer, page_set._replace(pages=pages), watched, own_paper=True)
    return len(pages)
