"""Text encodings: decodes a file's bytes, and converts offsets to and from UTF-16."""

import re
from bisect import bisect_left
from typing import NamedTuple

from argdesk.domain.errors import InputError

# What editors save English text as. Among all code pages, a few curly quotes are taken for Baltic.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "mac-roman", "cp1250"),
)

_TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")


class DecodedText(NamedTuple):
    text: str
    encoding: str

    @property
    def notices(self) -> tuple[str, ...]:
        """A warning for the user, if the encoding is not Unicode and so had to be guessed."""
        if self.text.isascii() or self.encoding.lower().startswith("utf"):
            return ()
        return (
            f"The file is not in Unicode, and was read as {self.encoding}: check its accents and quotation "
            "marks.",
        )


def decode(data: bytes) -> DecodedText:
    """The text of a file's bytes, in the encoding that fits best. Raises `InputError` if none does."""
    import chardet  # slow to load, and the window imports this module as it starts

    found = chardet.detect(
        data, max_bytes=max(1, len(data)), include_encodings=_ENCODINGS, no_match_encoding=None
    )
    if (encoding := found["encoding"]) is None:
        raise InputError("it holds binary data, or text in an unusual encoding (save it as UTF-8)")
    try:
        return DecodedText(data.decode(encoding), encoding)
    except UnicodeDecodeError as error:
        raise InputError("it is damaged or cut short in the middle of a letter") from error


class Utf16Offsets:
    """Converts offsets in one text between code points (ours) and UTF-16 units (Qt's and Araucaria's)."""

    def __init__(self, text: str) -> None:
        self._as_points = [match.start() for match in _TWO_UNITS.finditer(text)]
        self._as_units = [start + earlier for earlier, start in enumerate(self._as_points)]

    def units(self, points: int) -> int:
        return points + bisect_left(self._as_points, points)

    def points(self, units: int) -> int:
        return units - bisect_left(self._as_units, units)
