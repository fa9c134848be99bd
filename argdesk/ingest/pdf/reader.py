"""Opens a PDF, and gets the words of each page from its text layer or by OCR."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import groupby
from threading import Lock

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from argdesk.domain.document import Document
from argdesk.domain.errors import InputError, PasswordNeeded
from argdesk.domain.progress import Progress, part_of
from argdesk.ingest.document_builder import build_document
from argdesk.ingest.limits import DAMAGED, MAX_PAGES, check_length
from argdesk.ingest.pdf.layout import paragraphs_from_pages
from argdesk.ingest.pdf.lines import PageContent
from argdesk.ingest.pdf.text_layer import is_invisible, picture_share, read_page

_PDFIUM = Lock()  # it is not thread-safe
_COVERED = 0.4  # of a page, by its picture
_COMMON_WORDS = frozenset({"the", "and", "that", "for", "court", "v."})
_STAMP_WORDS = 60  # a scan may bear this many words of real text


def read_pdf(data: bytes, password: str, progress: Progress) -> Document:
    with _opened(data, password) as (pdf, count):
        contents, scans, length = [], [], 0
        for index in range(count):
            part_of(progress, 0, 0.5)(index / count)
            with _page(pdf, index) as page:
                content = read_page(page)
                content = content._replace(recognised=is_invisible(page) and picture_share(page) > _COVERED)
                if _is_scan(page, content):
                    scans.append(index)
            contents.append(content)
            check_length(length := length + sum(len(word.text) for word in content.words))
        unread, remedy = _recognise(pdf, scans, contents, part_of(progress, 0.5, 0.8)) if scans else ([], "")
    if unread and not any(contents[index].words for index in set(range(count)).difference(unread)):
        raise InputError(f"{_pages_are(unread)} scanned or garbled, with no text to read; {remedy}")
    paragraphs = paragraphs_from_pages(contents, part_of(progress, 0.8, 0.9))
    notices = []
    if recognised := [index for index, content in enumerate(contents) if content.recognised]:
        notices.append(
            f"{_pages_are(recognised)} scanned. Recognised text can be wrong: check what you quote."
        )
    if unread:
        notices.append(
            f"{_pages_are(unread)} scanned, pictorial or garbled, and missing from this text; {remedy}."
        )
    document = build_document(paragraphs, part_of(progress, 0.9, 1))
    return replace(
        document, notices=(*(notice[0].upper() + notice[1:] for notice in notices), *document.notices)
    )


@contextmanager
def _opened(data: bytes, password: str) -> Iterator[tuple[pdfium.PdfDocument, int]]:
    # PDFium reads what it can of half a file, and would give half a judgment without a word.
    if b"%%EOF" not in data.rstrip(b"\x00")[-20_000:]:
        raise InputError(DAMAGED)
    with _PDFIUM:
        try:
            pdf = pdfium.PdfDocument(data, password=password or None)
        except pdfium.PdfiumError as error:
            if error.err_code == raw.FPDF_ERR_PASSWORD:
                raise PasswordNeeded(
                    "the password is wrong" if password else "it is locked with a password"
                ) from error
            if error.err_code == raw.FPDF_ERR_SECURITY:
                raise InputError("it is locked to a certificate or a rights server") from error
            raise InputError(DAMAGED) from error
        count = len(pdf)
    try:
        if count > MAX_PAGES:
            raise InputError(f"it has too many pages (over {MAX_PAGES:,})")
        yield pdf, count
    finally:
        with _PDFIUM:
            pdf.close()


@contextmanager
def _page(pdf: pdfium.PdfDocument, index: int) -> Iterator[pdfium.PdfPage]:
    with _PDFIUM:
        try:
            page = pdf[index]
            try:
                yield page
            finally:
                page.close()
        except pdfium.PdfiumError as error:
            raise InputError(f"page {index + 1} is damaged") from error


def _is_scan(page: pdfium.PdfPage, content: PageContent) -> bool:
    if len(content.words) >= _STAMP_WORDS and _is_garbled(content):
        return True
    if content.recognised or sum(word.text.isalpha() for word in content.words) >= _STAMP_WORDS:
        return False
    return picture_share(page) > (_COVERED if content.words else 0.05)


def _is_garbled(content: PageContent) -> bool:
    """Whether the page's text is nonsense, as it is from a font that has no table of its letters."""
    text = "".join(word.text for word in content.words[:200])
    if 2 * sum(each.isalnum() or each in ".,-_)(" for each in text) < len(text):
        return True
    # A font that numbers its letters as they come gives "!", "#" and "&"; another, "ÀÎÅ".
    if 5 * len(re.findall(r"[!\"#&'+;<=>?@]", text)) > len(text) or 2 * len(re.findall("[À-ÿ]", text)) > len(
        text
    ):
        return True
    # Where each letter has become another, "the claimant" reads "WKH FODLPDQW".
    letters = re.sub("[^a-z]", "", text.lower())
    few_vowels = len(letters) > max(200, len(text) / 2) and 4 * sum(map(letters.count, "aeiou")) < len(
        letters
    )
    return few_vowels and not any(word.text.lower() in _COMMON_WORDS for word in content.words)


def _recognise(
    pdf: pdfium.PdfDocument, scans: list[int], contents: list[PageContent], progress: Progress
) -> tuple[list[int], str]:
    """Put what is recognised into `contents`. Return the pages that stay unread, and what to say of them."""
    # Slow to load, and most files have no scans.
    from concurrent.futures import ThreadPoolExecutor

    from argdesk.ingest.pdf.ocr import HOW_TO_INSTALL, PageImage, find_tesseract

    tesseract, unread = find_tesseract(), []
    workers = min(8, max(1, (os.cpu_count() or 1) - 1))
    with ThreadPoolExecutor(workers) as pool:
        for first in range(0, len(scans), workers):
            progress(first / len(scans))
            pictures = {}
            for index in scans[first : first + workers]:
                with _page(pdf, index) as page:
                    pictures[index] = PageImage(page)
            pictures = {index: scan for index, scan in pictures.items() if not scan.is_blank}
            results = pool.map(lambda scan: scan.read(tesseract) if tesseract else None, pictures.values())
            for index, content in zip(pictures, results, strict=True):
                own = contents[index]
                if content is None or _is_garbled(content):
                    unread.append(index)
                    contents[index] = own._replace(words=[]) if _is_garbled(own) else own
                elif _is_garbled(own) or len(content.words) > 1.5 * len(own.words):
                    contents[index] = _without_stamp(content, own)
    return unread, "no text could be recognised there" if tesseract else f"to read scans, {HOW_TO_INSTALL}"


def _without_stamp(scan: PageContent, own: PageContent) -> PageContent:
    """A scan's words without the rows at its edge that are real text (`own`), and so a later stamp."""
    stamped = {word.baseline for word in own.words if not 0.1 < word.baseline / own.height < 0.9}
    return scan._replace(
        words=[word for word in scan.words if all(abs(word.baseline - y) > word.size for y in stamped)]
    )


def _pages_are(indexes: list[int]) -> str:
    """The start of a notice, such as "pages 2–4, 9 of the file are"."""
    runs = [
        [index + 1 for _, index in run]
        for _, run in groupby(enumerate(indexes), lambda pair: pair[1] - pair[0])
    ]
    named = ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    return f"pages {named} of the file are" if len(indexes) > 1 else f"page {named} of the file is"
