"""What prose is made of in any format: stretches of words in one type, and the indents of its levels."""

import re
from typing import NamedTuple

from argdesk.text.cleaning import clean

INDENTS = ((0, 88), (14, 88), (38, 112), (62, 136))
"""Where the label and the words begin at each level, in pixels. Deeper levels share the last."""
_LONGEST_NAME = 80
_BEFORE_PIN = re.compile(
    r"(?<=[§¶]) |(?<=\bat) (?=[\d–]+[);])|(?:(?<=\bpara\.)|(?<=\bparas\.)|(?<=p\.)) (?=\d)"
)


class Run(NamedTuple):
    text: str
    strong: bool = False
    italic: bool = False


def one_line(text: str) -> str:
    """Also free of the characters that XML cannot hold."""
    return " ".join((text if text.isascii() and text.isprintable() else clean(text)).split())


def clipped(name: str) -> str:
    """A name of bounded length. Its end stays, for that is where a pin-cite has its number."""
    name = one_line(name)
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 25]}…{name[-24:]}"


def with_pins_unbroken(text: str) -> str:
    """With a no-break space before the number of a paragraph or page."""
    return _BEFORE_PIN.sub("\u00a0", text)
