"""The pages of an export, one at a time, set and painted off the UI thread."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress
from argdesk.export.page_model import PER_INCH, PageSet
from argdesk.export.png import image_of
from argdesk.paint.print_painter import PrintTypesetter
from argdesk.ui import theme
from argdesk.ui.jobs import JobRunner
from argdesk.ui.messages import as_sentence

_SURROUND = 16
_MOST_ZOOM = 1.25
_PAUSE_MS = 80  # so that typing a number or resizing starts one job


class Preview(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(420, 420)
        self.setAccessibleName("Page preview")
        self.runner = JobRunner(self)
        self.page_set: PageSet | None = None
        """None while the pages are being set, and when there are none."""
        self.page_index = 0
        self.problem = ""
        self.image = QImage()
        self._compose: Callable[[Progress], PageSet] | None = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._refresh)

    def show_pages(self, compose: Callable[[Progress], PageSet]) -> None:
        """Show the pages that `compose` returns. It runs on a worker thread, after a short pause."""
        self.runner.cancel()
        self._compose, self.page_set, self.problem = compose, None, ""
        self._pause.start()
        self.changed.emit()

    def turn(self, pages: int) -> None:
        """Go forward by so many pages, or back if negative."""
        if self.page_set:
            self.page_index = max(0, min(self.page_index + pages, len(self.page_set.pages) - 1))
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
        compose, page_set, page_index, density = (
            self._compose,
            self.page_set,
            self.page_index,
            self.devicePixelRatioF(),
        )
        room = QSizeF(self.width() - 2 * _SURROUND, self.height() - 2 * _SURROUND)
        if not compose:
            return

        def work(progress: Progress) -> tuple[PageSet, int, QImage]:
            composed = page_set or compose(progress)
            index = min(page_index, len(composed.pages) - 1)
            page = composed.pages[index]
            zoom = min(room.width() / page.size.width, room.height() / page.size.height, _MOST_ZOOM)
            image = image_of(
                page, PrintTypesetter(composed.most_lines), composed.palette, PER_INCH * zoom * density
            )
            image.setDevicePixelRatio(density)
            return composed, index, image

        self.runner.start(work, self._show, self._explain)

    def _show(self, result: tuple[PageSet, int, QImage]) -> None:
        self.page_set, self.page_index, self.image = result
        self.update()
        self.changed.emit()

    def _explain(self, error: InputError) -> None:
        self.problem, self.image = as_sentence(error), QImage()
        self.setAccessibleDescription(self.problem)
        self.update()
        self.changed.emit()
