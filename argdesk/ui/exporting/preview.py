"""The pages of an export, one at a time, set and painted off the UI thread."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress
from argdesk.export.png import image_of
from argdesk.export.sheets import PER_INCH, Booklet
from argdesk.paint.printing import PrintTypesetter
from argdesk.ui import theme
from argdesk.ui.jobs import Runner
from argdesk.ui.messages import sentence

_SURROUND = 16
_MOST_ZOOM = 1.25
_PAUSE_MS = 80  # so that typing a number or resizing starts one job


class Preview(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(420, 420)
        self.setAccessibleName("Page preview")
        self.runner = Runner(self)
        self.booklet: Booklet | None = None
        """None while the pages are being set, and when there are none."""
        self.page = 0
        self.problem = ""
        self.image = QImage()
        self._compose: Callable[[Progress], Booklet] | None = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._refresh)

    def show_pages(self, compose: Callable[[Progress], Booklet]) -> None:
        self.runner.cancel()
        self._compose, self.booklet, self.problem = compose, None, ""
        self._pause.start()
        self.changed.emit()

    def turn(self, pages: int) -> None:
        if self.booklet:
            self.page = max(0, min(self.page + pages, len(self.booklet.sheets) - 1))
            self._refresh()
            self.changed.emit()

    def stop(self) -> None:
        self._compose = None
        self._pause.stop()
        self.runner.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._pause.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, area = theme.colours(), QRectF(self.rect())
        with QPainter(self) as painter:
            painter.fillRect(area, QColor(palette.rule))
            if self.problem:
                painter.setPen(QColor(palette.ink))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(area.adjusted(48, 0, -48, 0), flags, self.problem)
            else:
                size = self.image.deviceIndependentSize().toSize()
                painter.drawImage(
                    (self.width() - size.width()) // 2, (self.height() - size.height()) // 2, self.image
                )

    def _refresh(self) -> None:
        compose, booklet, page, density = self._compose, self.booklet, self.page, self.devicePixelRatioF()
        room = QSizeF(self.width() - 2 * _SURROUND, self.height() - 2 * _SURROUND)
        if not compose:
            return

        def work(progress: Progress) -> tuple[Booklet, int, QImage]:
            pages = booklet or compose(progress)
            index = min(page, len(pages.sheets) - 1)
            sheet = pages.sheets[index]
            zoom = min(room.width() / sheet.size.width, room.height() / sheet.size.height, _MOST_ZOOM)
            image = image_of(
                sheet, PrintTypesetter(pages.most_lines), pages.palette, PER_INCH * zoom * density
            )
            image.setDevicePixelRatio(density)
            return pages, index, image

        self.runner.start(work, self._show, self._explain)

    def _show(self, result: tuple[Booklet, int, QImage]) -> None:
        self.booklet, self.page, self.image = result
        self.update()
        self.changed.emit()

    def _explain(self, error: InputError) -> None:
        self.problem, self.image = sentence(error), QImage()
        self.setAccessibleDescription(self.problem)
        self.update()
        self.changed.emit()
