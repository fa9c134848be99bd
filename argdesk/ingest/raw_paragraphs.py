"""The paragraphs that every file's reader produces, and the collector that builds them from runs of text."""

import re
from typing import NamedTuple

from argdesk.domain.document import BlockKind, Page
from argdesk.text.footnotes import printed_mark

STRUCK_OPENING = "[struck out: "
"""Stands before words that are struck through, and a closing bracket after them."""

_SHORT_CELL = 200

_FOOTNOTE_MARKS = re.compile(r"\d{1,3}(?:, ?\d{1,3})*|[*†‡]{1,3}")
_UNIT = re.compile(r"(?:\b|\d)(?:[kcm]?m|ft)$")
_POWERS = {"2": "²", "3": "³"}


class RawParagraph(NamedTuple):
    """A paragraph as its file has it, with any number written out. Its line breaks may split it further."""

    text: str
    kind: BlockKind = BlockKind.PARAGRAPH
    level: int = 0
    pages: tuple[Page, ...] = ()
    """The pages that begin in it, by offset into `text`, which must then be one clean line."""
    bold: bool = False
    """Every word of it is in bold type."""


class ParagraphCollector:
    """Builds paragraphs and footnotes from the text that a reader writes as it walks a marked-up file."""

    def __init__(self) -> None:
        self.paragraphs: list[RawParagraph] = []
        self.notes: list[RawParagraph] = []
        self._parts: list[str] = []
        self._number = ""
        self._struck_from: int | None = None
        self._all_bold = True

    def write(self, text: str | None, *, struck: bool = False, bold: bool = False) -> None:
        """Add text to the open paragraph.

        Words that are `struck` through are kept, but marked as struck out.
        """
        if not text:
            return
        if self._all_bold and not bold and any(map(str.isalpha, text)):
            self._all_bold = False
        if text.strip() and not struck:
            self._close_struck()
        elif text.strip() and self._struck_from is None:
            self._struck_from = len(self._parts)
        self._parts.append(text)

    def _close_struck(self) -> None:
        if self._struck_from is not None:
            text = "".join(self._parts[self._struck_from :])
            self._parts[self._struck_from :] = [
                text.replace(text.strip(), f"{STRUCK_OPENING}{text.strip()}]", 1)
            ]
            self._struck_from = None

    def write_number(self, number: str) -> None:
        """Put an automatic number before the next words, in whichever paragraph they come."""
        if number := number.strip():
            self._number += f"{number} "

    def write_note_mark(self, mark: str) -> None:
        """Put a footnote's mark against the last word."""
        self._close_struck()
        while self._parts and not self._parts[-1].strip(" \t\xa0"):
            self._parts.pop()
        if self._parts:
            self._parts[-1] = self._parts[-1].rstrip(" \t\xa0")
        self._parts.append(printed_mark(mark))

    def add_note(self, mark: str, words: "ParagraphCollector") -> None:
        """Add the footnote collected in `words`, less any mark and stop repeated at its start."""
        words.end_paragraph()
        text = " ".join(paragraph.text for paragraph in words.paragraphs)
        # A bare figure or letter may be the note's first word, as in "5 U.S.C.", but a star cannot.
        bare = re.escape(mark) + (r"(?=\.\s)" if mark.isalnum() else "")
        text = re.sub(rf"^(?:\s*[\[(] ?{re.escape(mark)} ?[\])]|\s*{bare}){{0,2}}\s*(?:\.(?=\s))?", "", text)
        if text.strip():
            self.notes.append(RawParagraph(f"{printed_mark(mark)} {text}", BlockKind.FOOTNOTE))

    def end_paragraph(
        self, kind: BlockKind = BlockKind.PARAGRAPH, level: int = 0, *, capitals: bool = False
    ) -> None:
        """Close the open paragraph, if it has any text. `level` is a heading's."""
        self._close_struck()
        text = "".join(self._parts).strip()
        self._parts.clear()
        bold, self._all_bold = self._all_bold, True
        if text:
            words = self._number + (text.upper() if capitals else text)
            self.paragraphs.append(
                RawParagraph(words, kind, level, bold=bold and any(map(str.isalpha, text)))
            )
            self._number = ""

    def drop_number(self) -> None:
        """Forget an automatic number that no words followed."""
        self._number = ""

    def end_row(self, first: int, cells: int) -> None:
        """Join a table's row into one line if its cells are short. It began at paragraph `first`."""
        row = self.paragraphs[first:]
        if 1 < len(row) <= cells and all(len(cell.text) < _SHORT_CELL for cell in row):
            self.paragraphs[first:] = [row[-1]._replace(text=" ".join(cell.text for cell in row))]

    def finish(self) -> list[RawParagraph]:
        """All the paragraphs, and then the footnotes."""
        self.end_paragraph()
        return self.paragraphs + self.notes


def superscript_text(before: str, raised: str) -> str:
    """A superscript as plain text that will not run into the text `before` it.

    Figures become a footnote's mark, except in square and cubic measures. Letters stay, as in "4th".
    """
    figures = raised.strip()
    if not _FOOTNOTE_MARKS.fullmatch(figures):
        return raised
    if figures in _POWERS and _UNIT.search(before[-4:]):
        return raised.replace(figures, _POWERS[figures])
    return raised.replace(figures, "".join(printed_mark(mark.strip()) for mark in figures.split(",")))
