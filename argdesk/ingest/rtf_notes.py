"""The marks that an RTF file's footnotes and endnotes are printed with."""

from argdesk.ingest.numerals import numeral

_SERIES = {b"nar": "1", b"nalc": "a", b"nauc": "A", b"nrlc": "i", b"nruc": "I"}
_PREFIXES = {b"ftn": False, b"sftn": False, b"aftn": True, b"saftn": True}
"""How the settings of the document and of a section begin, and whether they are for endnotes."""
_SETTINGS = {
    prefix + setting: (endnote, setting)
    for prefix, endnote in _PREFIXES.items()
    for setting in (*_SERIES, b"start", b"restart", b"rstcont")
}


class NoteMarks:
    """Each list has the value for footnotes, then that for endnotes."""

    def __init__(self) -> None:
        self._series = ["1", "i"]
        self._starts = [1, 1]
        self._restarts = [False, False]
        self._counts = [0, 0]
        self._in_section = [0, 0]

    def notice(self, word: bytes, number: int) -> None:
        if word == b"sect":
            self._in_section = [0, 0]
        elif word in _SETTINGS:
            endnote, setting = _SETTINGS[word]
            if setting in _SERIES:
                self._series[endnote] = _SERIES[setting]
            elif setting == b"start":
                self._starts[endnote] = number
            else:
                self._restarts[endnote] = setting == b"restart"

    def next(self, endnote: bool) -> str:
        before = (self._in_section if self._restarts[endnote] else self._counts)[endnote]
        self._counts[endnote] += 1
        self._in_section[endnote] += 1
        return numeral(self._starts[endnote] + before, self._series[endnote])
