"""The fictional examples as a Word file and a PDF, made without argdesk."""

import textwrap
from pathlib import Path

import docx
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

EXAMPLES = Path(__file__).parents[2] / "resources" / "example"
_LINES_A_PAGE = 48


def write_judgments(folder):
    folder.mkdir(parents=True)
    document = docx.Document()
    for paragraph in (EXAMPLES / "appeal.txt").read_text(encoding="utf-8").split("\n\n"):
        document.add_paragraph(paragraph.strip())
    document.save(folder / "appeal.docx")
    _pdf_of((EXAMPLES / "judgment.txt").read_text(encoding="utf-8")).write(folder / "judgment.pdf")


def _pdf_of(text):
    lines = [line for paragraph in text.splitlines() for line in textwrap.wrap(paragraph, 85) or [""]]
    font = _named(Type="/Font", Subtype="/Type1", BaseFont="/Helvetica", Encoding="/WinAnsiEncoding")
    writer = PdfWriter()
    for first in range(0, len(lines), _LINES_A_PAGE):
        shown = (
            f"<{line.encode('cp1252', 'replace').hex()}> '" for line in lines[first : first + _LINES_A_PAGE]
        )
        content = DecodedStreamObject()
        content.set_data(f"BT /F1 11 Tf 14 TL 72 770 Td {' '.join(shown)} ET".encode())
        page = writer.add_blank_page(595, 842)
        page[NameObject("/Resources")] = _named(Font=_named(F1=font))
        page.replace_contents(content)
    return writer


def _named(**values):
    return DictionaryObject(
        {
            NameObject(f"/{key}"): NameObject(one) if isinstance(one, str) else one
            for key, one in values.items()
        }
    )
