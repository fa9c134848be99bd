"""Bytes to text."""

from typing import NamedTuple

import chardet

from argdesk.domain.errors import InputError

# What editors save English text as. Among all code pages, a few curly quotes are taken for Baltic.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "mac-roman", "cp1250"),
)


class Decoded(NamedTuple):
    text: str
    encoding: str

    @property
    def notices(self) -> tuple[str, ...]:
        """Only Unicode says what it is. Any other encoding is a guess, and is named."""
        if self.text.isascii() or self.encoding.lower().startswith("utf"):
            return ()
        return (
            f"The file is not in Unicode, and was read as {self.encoding}: check its accents and quotation "
            "marks.",
        )


def decode(data: bytes) -> Decoded:
    found = chardet.detect(
        data, max_bytes=max(1, len(data)), include_encodings=_ENCODINGS, no_match_encoding=None
    )
    if (encoding := found["encoding"]) is None:
        raise InputError("it holds binary data, or text in an unusual encoding (save it as UTF-8)")
    try:
        return Decoded(data.decode(encoding), encoding)
    except UnicodeDecodeError as error:
        raise InputError("it is damaged or cut short in the middle of a letter") from error
