"""Reads and writes the numerals of automatic numbering: figures, letters and Roman."""

import re

_ROMAN = (
    *((1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc")),
    *((50, "l"), (40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i")),
)
_GREEK = "αβγδεζηθικλμνξοπρστυφχψω"
_INTEGER = re.compile(r"\s*(-?\d{1,9})")


def numeral(value: int, first: str) -> str:
    """The value in the series whose `first` member is "1", "01", "a", "A", "i", "I" or "α"."""
    if first not in ("a", "A", "i", "I", "α") or not 0 < value < 4000:
        return f"{value:02}" if first == "01" else str(value)
    if first == "α":
        return _GREEK[(value - 1) % len(_GREEK)]
    if first in "aA":
        rounds, letter = divmod(value - 1, 26)
        return chr(ord(first) + letter) * (rounds + 1)
    letters = ""
    for worth, letter_group in _ROMAN:
        count, value = divmod(value, worth)
        letters += letter_group * count
    return letters.upper() if first == "I" else letters


def parse_integer(text: str | None, default: int) -> int:
    """The whole number that the text begins with, or else the default."""
    found = _INTEGER.match(text or "")
    return int(found[1]) if found else default
