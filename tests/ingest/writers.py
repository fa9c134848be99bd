"""Small files of each kind, written without the code under test."""

import textwrap
import zlib
from html import escape
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from tests.ingest.judgment import HEADINGS

_W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
_ODF = " ".join(f'xmlns:{name}="urn:{name}"' for name in ("office", "text", "style"))


def zipped(parts):
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{escape(text)}</w:t></w:r>"


def paragraph(content, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{content if content.startswith('<') else run(content)}</w:p>"


def word_parts(body, **others):
    parts = {f"word/{name}.xml": f"<w:{name} {_W}>{xml}</w:{name}>" for name, xml in others.items()}
    return parts | {"word/document.xml": f"<w:document {_W}><w:body>{body}</w:body></w:document>"}


def word(body, **others):
    return zipped(word_parts(body, **others))


def opendocument_parts(body, styles=""):
    content = f"<office:automatic-styles>{styles}</office:automatic-styles>"
    content += f"<office:body><office:text>{body}</office:text></office:body>"
    return {"content.xml": f"<office:document-content {_ODF}>{content}</office:document-content>"}


def akoma_ntoso(body, meta=""):
    namespace = "http://docs.oasis-open.org/legaldocml/ns/akn/3.0"
    judgment = f"<judgment><meta>{meta}</meta><judgmentBody>{body}</judgmentBody></judgment>"
    return f'<?xml version="1.0"?><akomaNtoso xmlns="{namespace}">{judgment}</akomaNtoso>'


def text_at(x, y, text, size=12, turned=False):
    """In Courier, whose letters are 0.6 of its size wide; y runs down a Letter page."""
    matrix = "0 1 -1 0" if turned else "1 0 0 1"
    return f"BT /F {size} Tf {matrix} {x} {792 - y} Tm <{text.encode('cp1252').hex()}> Tj ET\n"


def lines_at(x, y, lines, size=12, leading=14):
    return "".join(text_at(x, y + row * leading, line, size) for row, line in enumerate(lines) if line)


def picture(gray, width, height):
    """An image that covers the page."""
    image = f"BI /W {width} /H {height} /BPC 8 /CS /G /F [/AHx /Fl] ID {zlib.compress(gray).hex()}> EI"
    return f"q 612 0 0 792 0 0 cm {image} Q\n"


def pdf(pages, trailer="", annotations=""):
    font = "<< /Type /Font /Subtype /Type1 /BaseFont /Courier /Encoding /WinAnsiEncoding >>"
    kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>",
        font,
    ]
    for content in pages:
        page = "/Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources << /Font << /F 3 0 R >> >>"
        objects.append(f"<< {page} /Annots [{annotations}] /Contents {len(objects) + 2} 0 R >>")
        objects.append(f"<< /Length {len(content)} >>\nstream\n{content}\nendstream")
    pieces, table, offset = ["%PDF-1.4\n"], ["0000000000 65535 f \n"], 9
    for number, body in enumerate(objects, 1):
        pieces.append(f"{number} 0 obj\n{body}\nendobj\n")
        table.append(f"{offset:010} 00000 n \n")
        offset += len(pieces[-1])
    ending = f"trailer\n<< /Size {len(table)} /Root 1 0 R {trailer} >>\nstartxref\n{offset}\n%%EOF\n"
    return "".join([*pieces, f"xref\n0 {len(table)}\n", *table, ending]).encode()


def as_pdf(paragraphs, lines_a_page=14):
    lines = [line for each in paragraphs for line in (*textwrap.wrap(each, 64), "")]
    return pdf(
        [
            text_at(200, 40, "MARLOW v. UTOPIA JUDGMENT", 9)
            + lines_at(72, 90, lines[first : first + lines_a_page])
            + text_at(300, 760, str(first // lines_a_page + 1), 9)
            for first in range(0, len(lines), lines_a_page)
        ]
    )


def as_word(paragraphs):
    def style(text):
        return f'<w:outlineLvl w:val="{HEADINGS[text] - 1}"/>' if text in HEADINGS else ""

    return word("".join(paragraph(text, style(text)) for text in paragraphs))


def as_html(paragraphs):
    tags = [f"h{HEADINGS[text]}" if text in HEADINGS else "p" for text in paragraphs]
    body = "\n".join(f"<{tag}>{escape(text)}</{tag}>" for tag, text in zip(tags, paragraphs, strict=True))
    return f"<!DOCTYPE html><html><head><title>Saved page</title></head><body>{body}</body></html>".encode()


def as_markdown(paragraphs):
    return "\n\n".join(f"{'#' * HEADINGS.get(text, 0)} {text}".strip() for text in paragraphs).encode()


def as_rtf(paragraphs):
    body = "".join(each if each.isascii() else f"\\u{ord(each)}?" for each in "\\par\n".join(paragraphs))
    return f"{{\\rtf1\\ansi{{\\fonttbl{{\\f0 Times;}}}}\\pard {body}\\par}}".encode()


def as_opendocument(paragraphs):
    return zipped(opendocument_parts("".join(f"<text:p>{escape(text)}</text:p>" for text in paragraphs)))


def as_akoma_ntoso(paragraphs):
    return akoma_ntoso("".join(f"<p>{escape(text)}</p>" for text in paragraphs)).encode()


WRITERS = {
    ".docx": as_word,
    ".html": as_html,
    ".md": as_markdown,
    ".odt": as_opendocument,
    ".pdf": as_pdf,
    ".rtf": as_rtf,
    ".xml": as_akoma_ntoso,
}
