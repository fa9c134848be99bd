"""Figures for upright pages and narrow columns: premises beneath their conclusion, indented.

Each inference has a lane of its own in the indent. The first has the innermost, so that no links cross.
"""

import math
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

from argdesk.diagram.argument_trees import Branch, Node
from argdesk.diagram.card_content import junction_label
from argdesk.diagram.drawing import Card, CardContent, CardGroup, Edge
from argdesk.diagram.figure_layout import CardContents, FigureLayout
from argdesk.diagram.geometry import Curve, Rect, Size, straight
from argdesk.diagram.notation import junction_of
from argdesk.domain.argument import LinkRef, Point, State

_NARROWEST_CARD = 170
_LEAST_SHARE = 0.6  # of the figure's width, for any card
_INSET = 16  # from a card's corner to its outermost lane, and down to where its own link leaves it
_LANE, _UNDERCUT_LANE, _STUB = 16, 28, 24
_DROP = 16  # room for an arrowhead
_BEND = 8
_DOT = Size(8, 8)


@dataclass
class _Places:
    """The top left corner and size of each card and junction, and the bottom edge of all."""

    cards: dict[Node, tuple[CardContent, float, float, Size]] = field(default_factory=dict)
    junctions: dict[Branch, tuple[float, float, Size]] = field(default_factory=dict)
    bottom: float = 0.0


class IndentedLayout(FigureLayout):
    def height(self, tree: Node, contents: CardContents) -> float:
        places = _Places()
        return places.bottom if self._place(tree, 0, 0, contents, places) else math.inf

    def least_growth(self, premises: int) -> float:
        # The card may lose its figure reference, which is no taller than the drop beneath it and a gap.
        return premises * (self._smallest_card + self.gap) - 2 * self.gap

    @cached_property
    def _smallest_card(self) -> float:
        return self.measurer.card_size(CardContent("", "", "", width=self.width)).height

    def draw(self, tree: Node, contents: CardContents) -> CardGroup:
        places = _Places()
        self._place(tree, 0, 0, contents, places)
        cards = {
            node: Card(node.ref, node.statement, content, Rect(x, y, *size))
            for node, (content, x, y, size) in places.cards.items()
        }
        junctions = {branch: Rect(x, y, *size) for branch, (x, y, size) in places.junctions.items()}
        group = CardGroup(list(cards.values()))
        for node in cards:
            junction_rects = {branch.inference.id: junctions[branch] for branch in node.branches}
            for branch in node.branches:
                inference, box = branch.inference, junctions[branch]
                suggested = inference.state is State.SUGGESTED
                group.junctions.append(junction_of(inference, junction_label(self.case, inference), box))
                group.edges.extend(_links(branch, box, [cards[p].rect for p in branch.premises]))
                start = Point(_lane(box), box.centre.y)
                if target := junction_rects.get(inference.target):
                    turn = Point(start.x, target.centre.y + _BEND)
                    tip = Point(target.x, target.centre.y)
                    bend = _corner(turn, Point(start.x, tip.y), Point(start.x + _BEND, tip.y))
                    curves = [straight(start, turn), bend, straight(bend[3], tip)]
                else:
                    curves = [straight(start, Point(start.x, cards[node].rect.bottom))]
                group.edges.extend(
                    Edge(inference.id, inference.relation, suggested, curve, curve is curves[-1])
                    for curve in curves
                )
        return group

    def _place(self, node: Node, x: float, top: float, contents: CardContents, places: _Places) -> bool:
        """Record in `places` where a node and its reasons go. False if some card would be too narrow."""
        if self.width - x < max(_NARROWEST_CARD, _LEAST_SHARE * self.width):
            return False
        content, size = self.at_width(contents[node], self.width - x)
        places.cards[node], places.bottom = (content, x, top, size), top + size.height
        if not node.branches:
            return True
        direct = (branch.inference.target == node.statement for branch in node.branches[1:])
        outward = [0, *accumulate(_LANE if plain else _UNDERCUT_LANE for plain in direct)]
        innermost = x + _INSET + outward[-1]
        for branch, offset in zip(node.branches, outward, strict=False):
            label = junction_label(self.case, branch.inference)
            size = self.measurer.junction_size(label) if label or len(branch.inference.links) > 1 else _DOT
            top = places.bottom + _DROP
            level = top if label else top + _INSET - size.height / 2
            places.junctions[branch] = innermost - offset - min(_BEND, size.width / 2), level, size
            top += size.height + self.gap / 2 if label else 0
            for premise in branch.premises:
                if not self._place(premise, innermost + _STUB, top, contents, places):
                    return False
                top = places.bottom + self.gap
        return True


def _links(branch: Branch, junction: Rect, premises: list[Rect]) -> list[Edge]:
    """The edges from each premise into the inference's lane, and up it as far as the premise before."""
    inference, lane = branch.inference, _lane(junction)
    states = {link.premise: link.state for link in inference.links}
    waiting = [states[premise.statement] is State.SUGGESTED for premise in branch.premises]
    edges: list[Edge] = []
    reached = junction.centre.y
    for index, (premise, rect) in enumerate(zip(branch.premises, premises, strict=True)):
        ref, start = LinkRef(inference.id, premise.statement), Point(rect.x, rect.y + _INSET)
        if start.y < junction.bottom:
            pieces = [(straight(start, Point(junction.right, start.y)), waiting[index])]
        else:
            turn = Point(lane, start.y - _BEND)
            pieces = [
                (_corner(start, Point(lane, start.y), turn), waiting[index]),
                (straight(turn, Point(lane, reached)), all(waiting[index:])),
            ]
            reached = turn.y
        edges += (Edge(ref, inference.relation, suggested, curve, False) for curve, suggested in pieces)
    return edges


def _lane(junction: Rect) -> float:
    """The x of a junction's lane. A dot is centred on it; a label reaches right, clear of outer lanes."""
    return junction.x + min(_BEND, junction.width / 2)


def _corner(start: Point, corner: Point, end: Point) -> Curve:
    return start, corner, corner, end
