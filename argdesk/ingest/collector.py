"""Gathering the paragraphs of a marked-up file as its reader walks through it."""

import re

from argdesk.domain.document import BlockKind
from argdesk.ingest.draft import STRUCK_OPENING, Draft
from argdesk.text.footnotes import printed_mark

_SHORT_CELL = 200


class Collector:
    def __init__(self) -> None:
        self.drafts: list[Draft] = []
        self.notes: list[Draft] = []
        self._parts: list[str] = []
        self._label = ""
        self._struck_from: int | None = None
        self._all_bold = True

    def write(self, text: str | None, *, struck: bool = False, bold: bool = False) -> None:
        """Words that are `struck` through are on the page, but must not read as part of the sentence."""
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

    def label(self, number: str) -> None:
        """Put an automatic number before the next words, in whichever paragraph they come."""
        if number := number.strip():
            self._label += f"{number} "

    def mark(self, mark: str) -> None:
        """Put a footnote's mark against the last word."""
        self._close_struck()
        while self._parts and not self._parts[-1].strip(" \t\xa0"):
            self._parts.pop()
        if self._parts:
            self._parts[-1] = self._parts[-1].rstrip(" \t\xa0")
        self._parts.append(printed_mark(mark))

    def note(self, mark: str, words: "Collector") -> None:
        """Keep a footnote, without the mark and stop that its file may repeat at its start."""
        words.end()
        text = " ".join(draft.text for draft in words.drafts)
        # A bare figure or letter may be the note's first word, as in "5 U.S.C.", but a star cannot.
        bare = re.escape(mark) + (r"(?=\.\s)" if mark.isalnum() else "")
        text = re.sub(rf"^(?:\s*[\[(] ?{re.escape(mark)} ?[\])]|\s*{bare}){{0,2}}\s*(?:\.(?=\s))?", "", text)
        if text.strip():
            self.notes.append(Draft(f"{printed_mark(mark)} {text}", BlockKind.FOOTNOTE))

    def end(self, kind: BlockKind = BlockKind.PARAGRAPH, level: int = 0, *, capitals: bool = False) -> None:
        self._close_struck()
        text = "".join(self._parts).strip()
        self._parts.clear()
        bold, self._all_bold = self._all_bold, True
        if text:
            words = self._label + (text.upper() if capitals else text)
            self.drafts.append(Draft(words, kind, level, bold=bold and any(map(str.isalpha, text))))
            self._label = ""

    def drop_label(self) -> None:
        self._label = ""

    def end_row(self, first: int, cells: int) -> None:
        """A table's row of short cells, which began at draft `first`, reads best as one line."""
        row = self.drafts[first:]
        if 1 < len(row) <= cells and all(len(cell.text) < _SHORT_CELL for cell in row):
            self.drafts[first:] = [row[-1]._replace(text=" ".join(cell.text for cell in row))]

    def finish(self) -> list[Draft]:
        self.end()
        return self.drafts + self.notes
