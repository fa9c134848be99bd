"""Text for any export format: bold and italic runs, indent levels, and tidying of names and spaces."""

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
    """Some words in one style."""

    text: str
    strong: bool = False
    italic: bool = False


def one_line(text: str) -> str:
    """The text with single spaces, no line breaks, and none of the characters that XML cannot hold."""
    return " ".join((text if text.isascii() and text.isprintable() else clean(text)).split())


def clipped(name: str) -> str:
    """A name on one line, shortened in the middle if long, since a pin-cite has its number at the end."""
    name = one_line(name)
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 25]}…{name[-24:]}"


def with_pins_unbroken(text: str) -> str:
    """The text with a no-break space before each paragraph or page number."""
    return _BEFORE_PIN.sub("\u00a0", text)
