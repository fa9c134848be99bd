"""Which paragraphs are quoted from a statute or another judgment."""

from argdesk.domain.document import BlockKind, Document

_CLOSERS = {'"': '"', "“": "”", "‘": "’", "'": "'"}
_LONGEST = 25
"""Blocks. A quotation that has not closed by then lost its closing mark."""


def quoted_blocks(document: Document) -> list[bool]:
    """Set-off quotations, and runs of blocks from an opening quotation mark to its closing one."""
    texts = [document.text[block.start : block.end] for block in document.blocks]
    quoted = [block.kind is BlockKind.QUOTATION for block in document.blocks]
    index = 0
    while index < len(texts):
        last = index
        if closer := _CLOSERS.get(texts[index][:1]):
            run = range(index, min(index + _LONGEST, len(texts)))
            closing = next((k for k in run if _closes(texts[k][k == index :], closer)), None)
            if closing is not None:
                last = closing
                quoted[index : last + 1] = [True] * (last + 1 - index)
        index = last + 1
    return quoted


def _closes(text: str, closer: str) -> bool:
    # A single mark inside a paragraph is more likely an apostrophe.
    return closer in (text if closer in '"”' else text[-4:])
