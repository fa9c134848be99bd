"""The marks that Word prints for footnotes and endnotes, which each section may count afresh."""

from argdesk.ingest.containers import Element
from argdesk.ingest.numerals import integer, numeral
from argdesk.ingest.word.lists import SERIES
from argdesk.ingest.word.styles import value

NOTE_KINDS = {"footnote": "decimal", "endnote": "lowerRoman"}
"""Each with its usual numerals."""


class NoteMarks:
    def __init__(self, body: Element) -> None:
        self._sections = iter(
            [each for each in body.iter("sectPr") if not list(each.iterancestors("sectPr"))]
        )
        self._counts: dict[str, int] = {}
        self.next_section()

    def next_section(self) -> None:
        self._section = next(self._sections, None)
        for kind in NOTE_KINDS:
            if kind not in self._counts or value(self._section, f"{kind}Pr/numRestart") == "eachSect":
                self._counts[kind] = integer(value(self._section, f"{kind}Pr/numStart"), 1) - 1

    def next(self, kind: str) -> str:
        self._counts[kind] += 1
        numerals = value(self._section, f"{kind}Pr/numFmt", NOTE_KINDS[kind])
        return numeral(self._counts[kind], SERIES.get(numerals, "1"))
