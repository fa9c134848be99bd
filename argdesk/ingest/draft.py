"""What every reader hands over."""

from typing import NamedTuple

from argdesk.domain.document import BlockKind, Page

STRUCK_OPENING = "[struck out: "
"""Stands before words that are struck through, and a closing bracket after them."""


class Draft(NamedTuple):
    """A paragraph as its file has it, with any number written out. Line breaks in it may part it further."""

    text: str
    kind: BlockKind = BlockKind.PARAGRAPH
    level: int = 0
    pages: tuple[Page, ...] = ()
    """The pages that begin in it, by offset into `text`, which must then be one clean line."""
    bold: bool = False
    """Every word of it is in bold type."""
