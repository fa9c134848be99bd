"""Reads any supported file as a document. Its content picks the reader; the suffix only settles doubt."""

import os
import re
from dataclasses import replace
from pathlib import Path

from argdesk.domain.document import Document
from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress, no_progress
from argdesk.ingest.limits import MAX_FILE_BYTES, MAX_MARKUP_BYTES, MEGABYTE

_WEB_PAGES = (".html", ".htm", ".xhtml")
_MARKDOWN = (".md", ".markdown")
_NEVER_TEXT = {".pdf": "a PDF", ".docx": "a Word document", ".odt": "an OpenDocument text"}
SUFFIXES = (".txt", *_NEVER_TEXT, ".rtf", *_WEB_PAGES, ".xml", *_MARKDOWN)

_PICTURE = "it is a picture; to have its text recognised, save it as a PDF"
_OTHER_KINDS = {
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"II*\x00", b"MM\x00*"): _PICTURE,
    (b"\xffWPC",): "it is a WordPerfect file; save it as .docx or .rtf, and open that",
    (b"\x1f\x8b", b"\xfd7zXZ", b"Rar!", b"7z\xbc\xaf"): "it is a compressed archive; unpack it first",
}
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_FIRST_TAG = re.compile(
    r"(?:\s++|<\?[^>]*+>|<!--.*?-->|<!(?!--)[^>\[]*+(?:\[.*?\]\s*)?>)*+<(?:\w+:)?([\w.-]+)", re.DOTALL
)
_PAGE_TAGS = ("html", "head", "body", "meta", "title", "div", "p", "h1", "h2", "table", "article", "center")


def read_document(path: Path, *, password: str = "", progress: Progress = no_progress) -> Document:
    """The document in a file. Raises `InputError` with the reason, or `PasswordNeeded` for a locked PDF."""
    try:
        with path.open("rb") as stream:
            _check_size(size := path.stat().st_size, MAX_FILE_BYTES)
            data = stream.read(size or MAX_FILE_BYTES)  # a pipe has no size
    except OSError as error:
        is_folder = os.path.isdir(path)  # noqa: PTH112 (never raises)
        cause = "it is a folder" if is_folder else (error.strerror or "unknown cause").lower()
        raise InputError(f"it cannot be read ({cause})") from error
    if not data.strip():
        raise InputError("it is empty")
    document = _read(data, path.suffix.lower(), password, progress)
    if not document.blocks:
        raise InputError("it holds no text")
    return document


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise InputError(f"it is too large (over {limit // MEGABYTE} MB)")


def _read(data: bytes, suffix: str, password: str, progress: Progress) -> Document:
    if data.startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in data[:1024]):
        from argdesk.ingest.pdf.reader import read_pdf

        return read_pdf(data, password, progress)
    if data.startswith(b"PK\x03\x04"):
        return _read_zipped(data, progress)
    if data.startswith(_OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise InputError("it is locked with a password; save a copy without one, and open that")
        raise InputError("it is in the old Word format (.doc); save it as .docx, and open that")
    for signatures, cause in _OTHER_KINDS.items():
        if data.startswith(signatures):
            raise InputError(cause)
    _check_size(len(data), MAX_MARKUP_BYTES)
    if re.match(rb"(?:\xef\xbb\xbf)?\s*\{\\rtf", data):
        from argdesk.ingest.rtf import read_rtf

        return read_rtf(data, progress)
    from argdesk.text.encodings import decode

    decoded = decode(data)
    document = _read_decoded(decoded.text, suffix, progress)
    return replace(document, notices=(*decoded.notices, *document.notices))


def _read_zipped(data: bytes, progress: Progress) -> Document:
    from argdesk.ingest.zip_and_xml import ZipArchive

    archive = ZipArchive(data)
    if "[Content_Types].xml" in archive or "word/document.xml" in archive:
        from argdesk.ingest.word.reader import read_word

        return read_word(archive, progress)
    if "META-INF/manifest.xml" in archive or "content.xml" in archive:
        from argdesk.ingest.opendocument import read_opendocument

        return read_opendocument(archive, progress)
    raise InputError("it is a zip archive, not a document; unpack it first")


def _read_decoded(text: str, suffix: str, progress: Progress) -> Document:
    opening = _FIRST_TAG.match(text[:20_000])
    tag = opening[1].lower() if opening else ""
    if suffix in _NEVER_TEXT:
        found = "a web page" if tag in _PAGE_TAGS else "something else"
        raise InputError(f"it is named as {_NEVER_TEXT[suffix]} but holds {found}")
    if suffix in _MARKDOWN:
        from argdesk.ingest.markdown import read_markdown

        return read_markdown(text, progress)
    if tag in _PAGE_TAGS or (suffix in _WEB_PAGES and re.search(r"<\w", text)):
        from argdesk.ingest.html import read_html

        return read_html(text, progress)
    if tag == "akomantoso" or text.lstrip().startswith("<?xml") or suffix == ".xml":
        return _read_xml(text, progress)
    if re.match(r'\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:', text):
        raise InputError("it holds JSON data, not the text of a case")
    if re.match(r"(?:[\w-]+: .*\s+){0,8}MIME-Version: ", text[:2000]):
        raise InputError("it is an email or a web archive; save the judgment in it as a file of its own")
    from argdesk.ingest.plain_text import read_text

    return read_text(text, progress)


def _read_xml(text: str, progress: Progress) -> Document:
    from argdesk.ingest.akoma_ntoso import read_akoma_ntoso
    from argdesk.ingest.zip_and_xml import xml_tree

    root = xml_tree(text.lstrip())
    if root.tag != "akomaNtoso":
        raise InputError("it is XML, but not an Akoma Ntoso judgment")
    return read_akoma_ntoso(root, progress)
