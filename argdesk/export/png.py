"""Pages as bitmaps, one at a time so that memory stays bounded."""

import math
import struct
import zlib

from PySide6.QtGui import QColor, QImage, QPainter

from argdesk.export.page_model import PER_INCH, PrintPage, paint
from argdesk.paint.palette import Palette
from argdesk.paint.print_painter import MONOCHROME, PrintPainter, PrintTypesetter
from argdesk.paint.surface import QtSurface


def image_of(page: PrintPage, typesetter: PrintTypesetter, palette: Palette, dpi: float) -> QImage:
    scale = dpi / PER_INCH
    # With an alpha channel Qt smooths letters in grey, not for the stripes of one screen.
    kind = QImage.Format.Format_ARGB32_Premultiplied
    image = QImage(math.ceil(page.size.width * scale), math.ceil(page.size.height * scale), kind)
    image.fill(QColor(palette.paper))
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        paint(page.content, PrintPainter(QtSurface(painter), typesetter, palette))
    image.convertTo(QImage.Format.Format_Grayscale8 if palette is MONOCHROME else QImage.Format.Format_RGB32)
    image.setDotsPerMeterX(round(dpi / 0.0254))
    image.setDotsPerMeterY(image.dotsPerMeterX())
    return image


def png_of(image: QImage) -> bytes:
    """The image as a PNG file.

    Qt's writer spends most of its time on row filters, which save nothing on pages of text.
    """
    grey = image.format() is QImage.Format.Format_Grayscale8
    packed = image if grey else image.convertToFormat(QImage.Format.Format_RGB888)
    pixels, stride = memoryview(packed.constBits()), packed.bytesPerLine()
    length = packed.width() * (1 if grey else 3)
    rows = b"\0".join([b"", *(pixels[start : start + length] for start in range(0, len(pixels), stride))])
    chunks = (
        b"IHDR" + struct.pack(">IIBB3x", packed.width(), packed.height(), 8, 0 if grey else 2),
        b"pHYs" + struct.pack(">IIB", image.dotsPerMeterX(), image.dotsPerMeterY(), 1),
        b"IDAT" + zlib.compress(rows, 2),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
