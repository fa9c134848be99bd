"""SVG and PNG."""

import re
import weakref

import numpy
import pytest
from lxml import etree
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from argdesk.export import png
from argdesk.export.export_case import render
from argdesk.export.options import ExportOptions
from tests.export.cases import every_sign, forest, sketch
from tests.export.exported_text import exported


def greys(image):
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    return numpy.array(grey.constBits(), float).reshape(grey.height(), -1)[:, : grey.width()]


def test_an_svg_shows_what_the_png_shows():
    png = QImage.fromData(exported(every_sign(), "png", dpi=192, suggestions=True))
    # Qt's SVG reader takes a list of fonts for one name.
    svg = re.sub(
        rb'font-family="[^"]*"',
        b'font-family="Liberation Sans"',
        exported(every_sign(), "svg", suggestions=True),
    )
    drawn = QImage(png.size(), QImage.Format.Format_ARGB32_Premultiplied)
    with QPainter(drawn) as painter:
        QSvgRenderer(svg).render(painter)
    height, width = png.height() // 16, png.width() // 16
    difference = (greys(png) - greys(drawn))[: height * 16, : width * 16]
    assert abs(difference.reshape(height, 16, width, 16).mean(axis=(1, 3))).max() < 25


def test_an_svg_has_only_plain_shapes_and_text():
    root = etree.fromstring(exported(every_sign(), "svg", suggestions=True))
    assert {etree.QName(one).localname for one in root.iter()} == {
        "svg",
        "title",
        "rect",
        "path",
        "g",
        "text",
    }
    assert root.get("font-family").startswith("Arial, 'Liberation Sans'")
    assert min(int(one.get("font-size")) for one in root.iter("{*}g")) == 12
    assert float(root.get("width").removesuffix("in")) * 96 == pytest.approx(
        float(root.get("viewBox").split()[2]), abs=0.01
    )


def test_monochrome_has_only_greys_and_keeps_every_distinction():
    svg = exported(every_sign(), "svg", suggestions=True, monochrome=True).decode()
    assert all(colour[:2] * 3 == colour for colour in re.findall(r'"#(\w{6})"', svg))
    assert all(sign in svg for sign in (">attacks<", ">undercuts<", "stroke-dasharray", "· suggested<"))
    assert QImage.fromData(exported(every_sign(), "png", monochrome=True)).isGrayscale()


@pytest.mark.parametrize("dpi", [96, 300])
def test_a_png_has_the_chosen_resolution(dpi):
    image = QImage.fromData(exported(sketch("a > b"), "png", dpi=dpi, column_width=127))
    assert (image.width(), image.dotsPerMeterX() * 0.0254) == pytest.approx((5 * dpi, dpi), abs=1)


def test_five_hundred_statements_make_pages_with_one_bitmap_alive_at_a_time(monkeypatch):
    alive, sizes, image_of = [], [], png.image_of

    def watched(*arguments):
        assert not any(image() for image in alive)
        image = image_of(*arguments)
        alive.append(weakref.ref(image))
        sizes.append(image.size().toTuple())
        return image

    monkeypatch.setattr(png, "image_of", watched)
    pages = render(forest(500), "png", ExportOptions(dpi=72, monochrome=True))
    assert len(pages) == len(sizes) > 30
    assert all(width <= 595 and height <= 842 for width, height in sizes)
