"""Reads scanned pages with Tesseract, where it is installed."""

import os
import re
import shutil
import subprocess
import sys
from statistics import median

import pypdfium2 as pdfium

from argdesk.ingest.pdf.columns import columns_of
from argdesk.ingest.pdf.lines import PageContent, Word, lines_of
from argdesk.text.cleaning import clean
from argdesk.text.xml_parser import Element, XmlError, parse_xml

HOW_TO_INSTALL = (
    "install Tesseract and open the file again (Windows: winget install UB-Mannheim.TesseractOCR; "
    "macOS: brew install tesseract; Debian or Ubuntu: sudo apt install tesseract-ocr)"
)
_DOTS_PER_POINT = 300 / 72
_LONGEST_SIDE = 5000  # dots
_SECONDS_A_PAGE = 120
_ONE_COLUMN, _ANY_LAYOUT = "4", "3"
_LEAST_CONFIDENCE = 60  # Tesseract's confidence, of 100
_MAC_FOLDERS = ("/opt/homebrew/bin", "/usr/local/bin")
_WINDOWS_FOLDERS = (("PROGRAMFILES", r"\Tesseract-OCR"), ("LOCALAPPDATA", r"\Programs\Tesseract-OCR"))
_LINES = ("ocr_line", "ocr_header", "ocr_caption", "ocr_textfloat")


def find_tesseract() -> str | None:
    # A desktop app's PATH lacks Homebrew's folders, and the Windows installer does not add its own.
    windows = (
        f"{os.environ.get(home, '')}{folder}" for home, folder in _WINDOWS_FOLDERS if home in os.environ
    )
    return shutil.which("tesseract") or shutil.which(
        "tesseract", path=os.pathsep.join([*_MAC_FOLDERS, *windows])
    )


class PageImage:
    """A page's picture. Making one needs the lock on PDFium; reading it does not."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        self._width, self._height = page.get_size()
        self._scale = min(_DOTS_PER_POINT, _LONGEST_SIDE / max(self._width, self._height, 1))
        bitmap = page.render(scale=self._scale, grayscale=True)
        dots = bitmap.to_numpy()
        self._image = b"P5 %d %d 255\n" % (bitmap.width, bitmap.height) + dots.tobytes()
        self.is_blank = bool((dots < 128).mean() < 0.0005)
        bitmap.close()

    def read(self, tesseract: str) -> PageContent | None:
        """The words that Tesseract finds; None if it fails, or is unsure of most of them."""
        # Left to find columns for itself, it takes the numbers that hang beside paragraphs for specks.
        content = self._read(tesseract, _ONE_COLUMN)
        if content is None or len(columns_of(lines_of(content.words), content.width)) > 1:
            return self._read(tesseract, _ANY_LAYOUT)
        return content

    def _read(self, tesseract: str, layout: str) -> PageContent | None:
        dots_an_inch = str(max(70, round(self._scale * 72)))
        try:
            done = subprocess.run(
                [tesseract, "stdin", "stdout", "--dpi", dots_an_inch, "--psm", layout, "hocr"],
                input=self._image,
                capture_output=True,
                check=True,
                timeout=_SECONDS_A_PAGE,
                env=_environment(),
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
            page = parse_xml(done.stdout)
        except (OSError, subprocess.SubprocessError, XmlError):
            return None
        words: list[Word] = []
        sure = 0
        for line in page.iter():
            if line.get("class") in _LINES and "textangle" not in _properties(line):
                words += self._words(line, len(words))
                sure += sum(_properties(word)["x_wconf"][0] >= _LEAST_CONFIDENCE for word in line)
        if 2 * sure <= len(words):
            return None
        # Sizes measured on a scan waver from line to line.
        usual = median(word.size for word in words)
        words = [word._replace(size=usual) if 0.88 < word.size / usual < 1.3 else word for word in words]
        return PageContent(self._width, self._height, words, recognised=True)

    def _words(self, line: Element, first: int) -> list[Word]:
        properties, scale = _properties(line), self._scale
        left, _, right, bottom = properties["bbox"]
        slope, offset = properties.get("baseline", (0, 0))
        # A tilted line is measured at the page's middle, but a short one's slope cannot be trusted.
        tilt = slope * (self._width * scale / 2 - left) if right - left > 300 else 0.0
        baseline = (bottom + offset + tilt) / scale
        size = max(1.0, properties["x_size"][0] / scale)
        words = [
            Word(text, box[0] / scale, box[2] / scale, baseline, size, first + index)
            for index, word in enumerate(line)
            if (text := "".join(clean("".join(map(str, word.itertext()))).split()))
            for box in [_properties(word)["bbox"]]
        ]
        # The stop after a paragraph's number is often read as a comma.
        if (
            words
            and re.fullmatch(r"\d{1,3},", words[0].text)
            and (len(words) == 1 or words[1].left - words[0].right > size)
        ):
            words[0] = words[0]._replace(text=words[0].text[:-1] + ".")
        return words


def _properties(element: Element) -> dict[str, list[float]]:
    fields = (field.split() for field in (element.get("title") or "").split(";"))
    return {name: [float(value) for value in values] for name, *values in filter(None, fields)}


def _environment() -> dict[str, str]:
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    if getattr(sys, "frozen", False):
        # The folder app points this at its own libraries, which need not suit the system's Tesseract.
        environment["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    return environment
