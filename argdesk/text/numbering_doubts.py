"""Where a paragraph number may be wrong: the court used it twice, or the next one was lost."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from argdesk.domain.document import Block, BlockKind

_MOST_NAMED = 5


def _gaps(blocks: Sequence[Block]) -> Iterator[tuple[int, int]]:
    """The indexes of the numbered paragraphs on either side of each jump."""
    numbered = (
        k
        for k, each in enumerate(blocks)
        if each.kind is BlockKind.PARAGRAPH and each.number.isdecimal() and not each.annex
    )
    return ((a, b) for a, b in pairwise(numbered) if int(blocks[b].number) > int(blocks[a].number) + 1)


def with_doubts(blocks: list[Block]) -> list[Block]:
    """Marks the blocks inside a jump: one may have lost its number, and be cited by the one before."""
    inside = {index for above, below in _gaps(blocks) for index in range(above + 1, below)}
    return [replace(block, doubtful=True) if index in inside else block for index, block in enumerate(blocks)]


def numbering_notices(blocks: Sequence[Block]) -> tuple[str, ...]:
    jumps = [f"from {blocks[above].number} to {blocks[below].number}" for above, below in _gaps(blocks)]
    repeated = list(dict.fromkeys(block.number for block in blocks if block.number and block.doubtful))
    notices = {"The paragraph numbers jump {}": jumps, "More than one paragraph is numbered {}": repeated}
    return tuple(
        form.format(", ".join(places[:_MOST_NAMED]) + " and elsewhere" * (len(places) > _MOST_NAMED))
        + ": check the pin-cites there."
        for form, places in notices.items()
        if places
    )
