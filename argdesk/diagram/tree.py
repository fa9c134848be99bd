"""The indented tree: wide cards one beneath another, each joined to its parent by a line in the indent."""

from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby

from argdesk.diagram.drawing import Caption, Card, Drawing, Edge, Face, Gap, Group, Junction, Wide
from argdesk.diagram.faces import missing_face
from argdesk.diagram.folding import Row, Rows
from argdesk.diagram.geometry import Curve, Rect
from argdesk.diagram.layout import Ruler
from argdesk.domain.argument import Inference, Point, Relation, Role, State
from argdesk.domain.case import Case
from argdesk.reasoning.slots import missing_premises

GAP = 6
_TREE_GAP, _CAPTION = 14, 21
_TRUNK, _STUB, _LANE = 14, 18, 16
_ELBOW = 16  # from a card's top to where its line joins it
_NARROWEST_CARD = 330
_REACH = 40  # how far a row's lines and label may lie from its card


@dataclass(frozen=True)
class Tree(Drawing):
    """One group for each card, from the top down."""

    trunks: list[Edge] = field(default_factory=list)
    captions: list[Caption] = field(default_factory=list)
    width: float = 0

    @cached_property
    def bounds(self) -> Rect:
        return Rect(0, 0, self.width, self.groups[-1].bounds.bottom if self.groups else 0)

    def within(self, area: Rect) -> Group:
        top, bottom = area.y, area.bottom
        first = bisect_left(self.groups, top - _REACH, key=lambda group: group.bounds.bottom)
        last = bisect_right(self.groups, bottom + _REACH, key=lambda group: group.bounds.y)
        seen = Drawing(self.groups[first:last]).within(area)
        seen.edges[:0] = (one for one in self.trunks if one.curve[0].y >= top and one.curve[3].y <= bottom)
        return seen


@dataclass(slots=True)
class _Trunk:
    """A line from several branches up to the card or the inference that they bear on."""

    top: Point
    joints: list[tuple[float, Relation, bool]] = field(default_factory=list)
    """Where each branch joins it, how it bears, and whether it points up."""

    def edges(self) -> Iterator[Edge]:
        """Green as far as the last support, so that red stands out only where nothing else passes."""
        x, top = self.top
        support = max((y for y, relation, _ in self.joints if relation is Relation.SUPPORT), default=top)
        points = any(up for _, _, up in self.joints)
        if (last := self.joints[-1][0]) > support:
            yield Edge("", Relation.ATTACK, False, _line(x, last, x, support), points and support == top)
        if support > top:
            yield Edge("", Relation.SUPPORT, False, _line(x, support, x, top), points)


class TreeLayout:
    def __init__(
        self,
        rows: Rows,
        whole: Case,
        ruler: Ruler,
        width: float,
        face_of: Callable[[Row, float], Face],
        captions: Mapping[str, str],
    ) -> None:
        """`whole` has the premises that the rows leave out. A caption stands above the statement named."""
        self.rows, self.case, self.whole, self.ruler = rows, rows.case, whole, ruler
        self.face_of, self.captions = face_of, captions
        self._tree, self._y = Tree(width=width), 0.0
        self._continued: deque[Row] = deque()

    def draw(self) -> Tree:
        for root in self.rows.roots:
            self._continued.append(root)
            while self._continued:
                row = self._continued.popleft()
                self._y += (_TREE_GAP - GAP) * bool(self._y)
                self._caption(row, 0)
                self._beneath(row, self._card(row, 0).cards[0].rect)
        return self._tree

    def _caption(self, row: Row, x: float) -> None:
        if isinstance(row.ref, str) and (title := self.captions.get(row.ref)):
            holding = row.ref if self.case.statements[row.ref].role is Role.HOLDING else ""
            self._tree.captions.append(
                Caption(title, Rect(x, self._y, self._tree.width - x, _CAPTION), holding)
            )
            self._y += _CAPTION

    def _card(self, row: Row, x: float) -> Group:
        face = self.face_of(row, self._tree.width - x)
        rect = Rect(x, self._y, *self.ruler.card_size(face))
        self._y += rect.height + GAP
        self._tree.groups.append(group := Group([Card(row.ref, row.statement, face, rect)]))
        return group

    def _beneath(self, row: Row, rect: Rect) -> None:
        if not row.children:
            return
        self._y += 2
        trunks = {row.statement: _Trunk(Point(rect.x + _TRUNK, rect.bottom))}
        for key, run in groupby(row.children, lambda child: child.link.inference if child.link else ""):
            members, inference = list(run), self.case.inferences[key]
            trunk = trunks[row.statement if members[0].answered else inference.target]
            level = self._branch(inference, members, trunk.top.x)
            trunk.joints.append((level, inference.relation, not members[0].answered))
            if key in self.case.reasons:
                x = min(trunk.top.x + _LANE - 3, self._tree.width - _NARROWEST_CARD / 2)
                trunks[key] = _Trunk(Point(x, level))
        for trunk in trunks.values():
            if trunk.joints:
                self._tree.trunks.extend(trunk.edges())

    def _branch(self, inference: Inference, members: list[Row], trunk: float) -> float:
        """Lay out one inference's premises. Returns the height at which it joins the trunk."""
        relation, suggested = inference.relation, inference.state is State.SUGGESTED
        whole = self.whole.inferences.get(inference.id) if inference.scheme else None
        missing = missing_premises(self.whole, whole) if whole else []
        label = " · ".join(filter(None, (inference.scheme, inference.qualifier)))
        linked, undercut = len(inference.links) + len(missing) > 1, inference.id in self.case.reasons
        lane = trunk + _LANE * bool(linked or label or undercut) + (_LANE - 3) * undercut
        x = lane + _STUB
        self._caption(members[0], x)
        if label:
            box = Rect(lane - 8, self._y, *self.ruler.junction_size(label))
            self._y = box.bottom + 4
        else:
            size = 14 if linked else 6
            box = Rect(lane - size / 2, self._y + _ELBOW - size / 2, size, size)
        level = last = box.centre.y
        states = {link.premise: link.state for link in inference.links}
        for member in members:
            if member is not members[0]:
                self._caption(member, x)
            assert member.link is not None
            last = self._y + _ELBOW
            group = self._premise(member, x)
            dashed = states[member.link.premise] is State.SUGGESTED
            group.edges.append(Edge(member.link, relation, dashed, _line(x, last, lane, last), False))
            if member is members[0]:
                group.junctions.append(Junction(inference.id, label, relation, linked, suggested, box))
                if lane > trunk:
                    line = _line(lane, level, trunk, level)
                    group.edges.append(Edge(inference.id, relation, suggested, line, False))
        for slot in missing:
            face = missing_face(slot)._replace(
                heading="", width=self._tree.width - x, wide=Wide("Missing", Role.REASON, 3)
            )
            rect, last = Rect(x, self._y, *self.ruler.card_size(face)), self._y + _ELBOW
            self._y = rect.bottom + GAP
            gap = Gap(inference.id, face, rect, _line(x, last, lane, last), slot.slot)
            self._tree.groups.append(Group([], gaps=[gap]))
        if last > level:
            self._tree.trunks.append(Edge("", relation, False, _line(lane, last, lane, level), False))
        return level

    def _premise(self, row: Row, x: float) -> Group:
        """A branch that has no room left is repeated here in short, and goes on as a tree of its own."""
        if row.children and row.link and not row.answered and self._tree.width - x < _NARROWEST_CARD:
            self._continued.append(row)
            return self._card(replace(row, ref=row.link, children=[], hidden=()), x)
        group = self._card(row, x)
        self._beneath(row, group.cards[0].rect)
        return group


def _line(x: float, y: float, to_x: float, to_y: float) -> Curve:
    start = Point(x, y)
    return start, start, start, Point(to_x, to_y)
