"""What prose is made of in any format: stretches of words in one type, and the indents of its levels."""

from typing import NamedTuple

INDENTS = ((0, 88), (14, 88), (38, 112), (62, 136))
"""Where the label and the words begin at each level, in pixels. Deeper levels share the last."""


class Run(NamedTuple):
    text: str
    strong: bool = False
    italic: bool = False
