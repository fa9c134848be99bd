"""All the words that an exported file holds, whether they show or not."""

from io import BytesIO
from zipfile import ZipFile

import lxml.html
from lxml import etree
from pypdf import PdfReader

from argdesk.export.export_case import render
from argdesk.export.options import ExportOptions
from tests.export.pdf_pages import text_of

WITH_TEXT = ("pdf", "svg", "docx", "html")


def exported(case, format_name="pdf", **options):
    (data,) = render(case, format_name, ExportOptions(**{"dpi": 72, **options}))
    return data


def shown(case, format_name, **options):
    """The words that a reader sees, with single spaces."""
    files = render(case, format_name, ExportOptions(**{"dpi": 72, **options}))
    return " ".join(" ".join(_shown(data) for data in files).split())


def everything_in(data):
    if data.startswith(b"PK"):
        with ZipFile(BytesIO(data)) as archive:
            return "\n".join(
                name + archive.read(name).decode(errors="replace") for name in archive.namelist()
            )
    hidden = data.decode(errors="replace")
    if data.startswith(b"%PDF"):
        reader = PdfReader(BytesIO(data))
        return f"{hidden}{text_of(data)}{reader.metadata}{reader.outline}"
    return hidden


def _shown(data):
    if data.startswith(b"%PDF"):
        return text_of(data).replace("\ufffe", "-")
    if data.startswith(b"PK"):
        with ZipFile(BytesIO(data)) as archive:
            body = etree.fromstring(archive.read("word/document.xml"))
        return " ".join("".join(paragraph.itertext()) for paragraph in body.iter("{*}p"))
    root = etree.fromstring(data) if data.startswith(b"<?xml") else lxml.html.fromstring(data).body
    return " ".join(root.itertext())
