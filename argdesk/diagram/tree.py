"""The indented tree: wide cards one beneath another, each joined to its parent by a line in the indent."""

from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate, groupby

from argdesk.diagram.drawing import Caption, Card, Drawing, Edge, Face, Gap, Group, Junction, Wide, joined
from argdesk.diagram.faces import missing_face
from argdesk.diagram.folding import Row, Rows
from argdesk.diagram.geometry import Curve, Rect
from argdesk.diagram.layout import Ruler
from argdesk.diagram.tree_faces import as_continued
from argdesk.domain.argument import Inference, Point, Ref, Relation, Role, State
from argdesk.domain.case import Case
from argdesk.reasoning.slots import missing_premises

GAP = 6
_TREE_GAP, _CAPTION = 14, 21
_TRUNK, _STUB, _LANE = 14, 18, 16
_ELBOW = 16  # from a card's top to where its line joins it
_NARROWEST_CARD = 330
_REACH = 40  # how far a row's lines and label may lie from its card


@dataclass(eq=False)
class Block:
    """One root and all beneath it, laid out from a height of 0."""

    content: object
    """All that the layout depends on."""
    groups: list[Group] = field(default_factory=list)
    """One for each card, from the top down."""
    trunks: list[Edge] = field(default_factory=list)
    captions: list[Caption] = field(default_factory=list)
    height: float = 0

    @cached_property
    def drawing(self) -> Drawing:
        return Drawing(self.groups)

    def within(self, area: Rect) -> Group:
        first = bisect_left(self.groups, area.y - _REACH, key=lambda group: group.bounds.bottom)
        last = bisect_right(self.groups, area.bottom + _REACH, key=lambda group: group.bounds.y)
        seen = Drawing(self.groups[first:last]).within(area)
        seen.edges[:0] = (
            one for one in self.trunks if one.curve[0].y >= area.y and one.curve[3].y <= area.bottom
        )
        return seen


class Tree(Drawing):
    """Blocks one beneath another. Only the parts that are asked for are moved to their place."""

    def __init__(self, blocks: list[Block], width: float) -> None:
        self.blocks, self.width = blocks, width
        self._tops = list(accumulate((block.height + _TREE_GAP for block in blocks), initial=0.0))

    def __bool__(self) -> bool:
        return bool(self.blocks)

    @cached_property
    def groups(self) -> list[Group]:  # type: ignore[override]
        return [group.lowered(top) for top, block in self._placed() for group in block.groups]

    @cached_property
    def bounds(self) -> Rect:
        return Rect(0, 0, self.width, max(0, self._tops[-1] - _TREE_GAP))

    def card(self, ref: Ref) -> Card | None:
        if (index := self._homes.get(ref)) is None or not (card := self.blocks[index].drawing.cards.get(ref)):
            return None
        return card._replace(rect=card.rect.moved(0, self._tops[index]))

    def junction(self, ref: str) -> Junction | None:
        for top, block in self._placed():
            if junction := block.drawing.junctions.get(ref):
                return junction._replace(rect=junction.rect.moved(0, top))
        return None

    def within(self, area: Rect) -> Group:
        return joined(block.within(area.moved(0, -top)).lowered(top) for top, block in self._placed(area))

    def captions(self, area: Rect) -> list[Caption]:
        placed = (
            c._replace(rect=c.rect.moved(0, top)) for top, block in self._placed(area) for c in block.captions
        )
        return [caption for caption in placed if caption.rect.overlaps(area)]

    @cached_property
    def _homes(self) -> dict[Ref, int]:
        return {ref: index for index, block in enumerate(self.blocks) for ref in block.drawing.cards}

    def _placed(self, area: Rect | None = None) -> Iterator[tuple[float, Block]]:
        first = max(0, bisect_right(self._tops, area.y) - 1) if area else 0
        last = bisect_right(self._tops, area.bottom) if area else len(self.blocks)
        return zip(self._tops[first:last], self.blocks[first:last], strict=False)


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
    """Keeps its last blocks, so that an edit lays out only the tree that it changed."""

    def __init__(self, ruler: Ruler) -> None:
        self.ruler = ruler
        self._blocks: dict[Ref, Block] = {}

    def draw(
        self,
        rows: Rows,
        whole: Case,
        width: float,
        face_of: Callable[[Row], Face],
        captions: Mapping[str, str],
    ) -> Tree:
        """`whole` has the premises that the rows leave out. A caption stands above the statement named."""
        inferences, faces = rows.case.inferences, dict[Ref, Face]()
        contents: list[list[object]] = []
        for ref, row in rows.by_ref.items():
            if not row.parent:
                contents.append([width, whole.schemes])
            faces[ref] = face = face_of(row)
            inference = row.link and inferences[row.link.inference]
            undercut = inference and inference.id in rows.case.reasons
            contents[-1].append((ref, face, inference, undercut, row.answered, captions.get(row.statement)))
        before, self._blocks = self._blocks, {}
        for root, content in zip(rows.roots, contents, strict=True):
            block = before.get(root.ref)
            if not block or block.content != content:
                block = _Setter(rows.case, whole, self.ruler, width, faces, captions, Block(content)).lay_out(
                    root
                )
            self._blocks[root.ref] = block
        return Tree(list(self._blocks.values()), width)


@dataclass
class _Setter:
    """Lays out one block."""

    case: Case
    whole: Case
    ruler: Ruler
    width: float
    faces: Mapping[Ref, Face]
    captions: Mapping[str, str]
    block: Block
    _y: float = 0.0
    _continued: deque[Row] = field(default_factory=deque)

    def lay_out(self, root: Row) -> Block:
        self._continued.append(root)
        while self._continued:
            row = self._continued.popleft()
            self._y += (_TREE_GAP - GAP) * bool(self._y)
            if row is root:
                self._caption(row, 0)
            self._beneath(row, self._card(row, 0).cards[0].rect)
        self.block.height = self._y - GAP
        return self.block

    def _caption(self, row: Row, x: float) -> None:
        if isinstance(row.ref, str) and (title := self.captions.get(row.ref)):
            holding = row.ref if self.case.statements[row.ref].role is Role.HOLDING else ""
            self.block.captions.append(Caption(title, Rect(x, self._y, self.width - x, _CAPTION), holding))
            self._y += _CAPTION

    def _card(self, row: Row, x: float, face: Face | None = None) -> Group:
        face = (face or self.faces[row.ref])._replace(width=self.width - x)
        rect = Rect(x, self._y, *self.ruler.card_size(face))
        self._y += rect.height + GAP
        self.block.groups.append(group := Group([Card(row.ref, row.statement, face, rect)]))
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
                x = min(trunk.top.x + _LANE - 3, self.width - _NARROWEST_CARD / 2)
                trunks[key] = _Trunk(Point(x, level))
        for trunk in trunks.values():
            if trunk.joints:
                self.block.trunks.extend(trunk.edges())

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
                heading="", width=self.width - x, wide=Wide("Missing", Role.REASON, 3)
            )
            rect, last = Rect(x, self._y, *self.ruler.card_size(face)), self._y + _ELBOW
            self._y = rect.bottom + GAP
            gap = Gap(inference.id, face, rect, _line(x, last, lane, last), slot.slot)
            self.block.groups.append(Group([], gaps=[gap]))
        if last > level:
            self.block.trunks.append(Edge("", relation, False, _line(lane, last, lane, level), False))
        return level

    def _premise(self, row: Row, x: float) -> Group:
        """A branch that has no room left is repeated here in short, and goes on as a tree of its own."""
        if row.children and row.link and not row.answered and self.width - x < _NARROWEST_CARD:
            self._continued.append(row)
            return self._card(replace(row, ref=row.link), x, as_continued(self.faces[row.ref]))
        group = self._card(row, x)
        self._beneath(row, group.cards[0].rect)
        return group


def _line(x: float, y: float, to_x: float, to_y: float) -> Curve:
    start = Point(x, y)
    return start, start, start, Point(to_x, to_y)
