"""Pages as bitmaps, one at a time so that memory stays bounded."""

import math

from PySide6.QtCore import QBuffer, QIODevice
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter

from argdesk.export.sheets import PER_INCH, Sheet, paint
from argdesk.paint.palette import Palette
from argdesk.paint.printing import MONOCHROME, PrintPainter, PrintTypesetter


def image_of(sheet: Sheet, typesetter: PrintTypesetter, palette: Palette, dpi: float) -> QImage:
    scale = dpi / PER_INCH
    # With an alpha channel Qt smooths letters in grey, not for the stripes of one screen.
    kind = QImage.Format.Format_ARGB32_Premultiplied
    image = QImage(math.ceil(sheet.size.width * scale), math.ceil(sheet.size.height * scale), kind)
    image.fill(QColor(palette.paper))
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        paint(sheet.content, PrintPainter(painter, typesetter, palette))
    image.convertTo(QImage.Format.Format_Grayscale8 if palette is MONOCHROME else QImage.Format.Format_RGB32)
    image.setDotsPerMeterX(round(dpi / 0.0254))
    image.setDotsPerMeterY(image.dotsPerMeterX())
    return image


def png_of(image: QImage) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())
