"""Bytes to text."""

import re

from charset_normalizer import from_bytes

from argdesk.domain.errors import InputError

# What editors save English text as. Left to choose among all code pages, the detector takes a
# few curly quotes or a section sign for Baltic or Chinese.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19]")


def decode(data: bytes) -> str:
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=0.5, preemptive_behaviour=False).best()
    text = "" if match is None else str(match)
    if match is None or len(_CONTROLS.findall(text[:10_000])) > 2 + len(text[:10_000]) // 20:
        raise InputError("it holds binary data, or text in an unusual encoding (save it as UTF-8)")
    return text
