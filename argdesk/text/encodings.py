"""Text encodings: decodes a file's bytes, and converts offsets to and from UTF-16."""

import re
from bisect import bisect_left
from collections import Counter
from typing import NamedTuple

from argdesk.domain.errors import InputError

# What editors save English text as. Among all code pages, a few curly quotes are taken for Baltic.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "mac-roman", "cp1250"),
)

_EXAMPLES = 4
_LONGEST_WORD = 15

_TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")


class DecodedText(NamedTuple):
    text: str
    encoding: str

    @property
    def notices(self) -> tuple[str, ...]:
        """A warning for the user, if the encoding is not Unicode and so had to be guessed."""
        if self.text.isascii() or self.encoding.lower().startswith("utf"):
            return ()
        # The commonest letters first: quotation marks are the same in both of Windows' encodings.
        counts = Counter(re.findall(r"[^\0-\x7f]", self.text))
        signs = sorted(counts, key=lambda sign: (not sign.isalpha(), -counts[sign]))[:_EXAMPLES]
        examples = dict.fromkeys(_words_around(self.text, self.text.index(sign)) for sign in signs)
        return (
            f"The file is not in Unicode, so its accents and signs are in doubt. Read as {self.encoding}, it "
            f"has: {' | '.join(examples)}. If that is wrong, save the file as UTF-8 and open it again.",
        )


def _words_around(text: str, index: int) -> str:
    """The word at `index`, with the next if it is a lone sign such as "§"."""
    before = re.split(r"[\s<>]", text[max(0, index - _LONGEST_WORD) : index])[-1]
    word = re.match(r"(?s).(?: ?(?=\d))?[^\s<>]*", text[index : index + _LONGEST_WORD])
    return " ".join((before + (word[0] if word else "")).split())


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
