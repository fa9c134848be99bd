"""Work out where a drop between two cards of the indented tree would put what is dragged."""

from collections.abc import Sequence

from argdesk.diagram.geometry import Rect
from argdesk.diagram.indented_tree import GAP, IndentedTree
from argdesk.diagram.visible_rows import Row, VisibleRows
from argdesk.domain.argument import Point
from argdesk.workspace.drag_and_drop import Move

_EDGE = 5  # of a card, that counts as the gap beside it


def insertion_at(
    tree: IndentedTree, rows: VisibleRows, keys: Sequence[str], point: Point
) -> tuple[Move, Rect] | None:
    """The move that dropping the statements `keys` at the point would make, and the line that shows it.

    None if the point is on a card, or the move would put a statement beneath itself.
    """
    near = tree.within(Rect(0, point.y - 120, tree.width, 240)).cards
    if any(
        card.rect.y + _EDGE <= point.y <= card.rect.bottom - _EDGE and point.x >= card.rect.x for card in near
    ):
        return None
    above = next((card for card in reversed(near) if card.rect.centre.y < point.y), None)
    below = next((card for card in near if card.rect.centre.y >= point.y), None)
    if not below and (not above or point.y > above.rect.bottom + 30):
        return Move(tuple(keys), None, None), Rect(0, tree.bounds.bottom + GAP, tree.width, 2)
    # One gap ends several branches and begins another, and each has an indent of its own.
    places: list[tuple[Row, bool]] = (
        [(rows.by_ref[below.ref], True)] if below and below.ref in rows.by_ref else []
    )
    row = rows.by_ref.get(above.ref) if above else None
    while row and not (
        places and places[0][1] and row in (places[0][0].parent, *_previous_sibling(places[0][0]))
    ):
        places.append((row, False))
        row = row.parent
    options = [
        (_move(rows, keys, row, first), card.rect) for row, first in places if (card := tree.card(row.ref))
    ]
    own = {key for top in keys if top in rows.case.statements for key in rows.hierarchy.branch(top)}
    options = [(move, rect) for move, rect in options if move.parent not in own]
    if not options:
        return None
    move, rect = min(
        options, key=lambda one: (not one[0].only_reorders(rows.hierarchy), abs(one[1].x - point.x))
    )
    y = above.rect.bottom + GAP / 2 if above else rect.y - GAP / 2
    return move, Rect(rect.x, y - 1, rect.width, 2)


def _previous_sibling(row: Row) -> list[Row]:
    """A list of the sibling just above the row, if any. After that one and before this are one place."""
    siblings = row.parent.children if row.parent else []
    return siblings[: siblings.index(row)][-1:] if siblings else []


def _move(rows: VisibleRows, keys: Sequence[str], row: Row, before_it: bool) -> Move:
    parent = row.parent.statement if row.parent else None
    siblings = rows.hierarchy.beneath(parent)
    later = siblings[siblings.index(row.statement) + (not before_it) :] if row.statement in siblings else []
    return Move(tuple(keys), parent, next((key for key in later if key not in keys), None))
