"""The indented tree: full-width cards one beneath another, each joined to its parent by a line."""

from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate, groupby

from argdesk.diagram.card_content import missing_premise_content
from argdesk.diagram.drawing import (
    Caption,
    Card,
    CardContent,
    CardGroup,
    Drawing,
    Edge,
    Junction,
    Placeholder,
    TreeCardParts,
    merge_groups,
)
from argdesk.diagram.geometry import Curve, Rect
from argdesk.diagram.layout import CardMeasurer
from argdesk.diagram.tree_card_content import as_continued
from argdesk.diagram.visible_rows import Row, VisibleRows
from argdesk.domain.argument import Inference, Point, Ref, Relation, Role, State
from argdesk.domain.case import Case
from argdesk.reasoning.scheme_slots import missing_premises

GAP = 6
_TREE_GAP, _CAPTION = 14, 21
_TRUNK, _STUB, _LANE = 14, 18, 16
_ELBOW = 16  # from a card's top to where its line joins it
_NARROWEST_CARD = 330
_REACH = 40  # how far a row's lines and label may lie from its card


@dataclass(eq=False)
class TreeBlock:
    """One root and all beneath it, laid out from a height of 0."""

    inputs: object
    """All that the layout depends on. While it stays equal, the block is reused."""
    groups: list[CardGroup] = field(default_factory=list)
    """One for each card, from the top down."""
    trunks: list[Edge] = field(default_factory=list)
    """The vertical lines that several cards share."""
    captions: list[Caption] = field(default_factory=list)
    height: float = 0

    @cached_property
    def drawing(self) -> Drawing:
        return Drawing(self.groups)

    def within(self, area: Rect) -> CardGroup:
        first = bisect_left(self.groups, area.y - _REACH, key=lambda group: group.bounds.bottom)
        last = bisect_right(self.groups, area.bottom + _REACH, key=lambda group: group.bounds.y)
        seen = Drawing(self.groups[first:last]).within(area)
        seen.edges[:0] = (
            one for one in self.trunks if one.curve[0].y >= area.y and one.curve[3].y <= area.bottom
        )
        return seen


class IndentedTree(Drawing):
    """The drawing of the indented tree. A block's parts are moved into place only when asked for."""

    def __init__(self, blocks: list[TreeBlock], width: float) -> None:
        self.blocks, self.width = blocks, width
        self._tops = list(accumulate((block.height + _TREE_GAP for block in blocks), initial=0.0))

    def __bool__(self) -> bool:
        return bool(self.blocks)

    @cached_property
    def groups(self) -> list[CardGroup]:  # type: ignore[override]
        return [group.moved_down(top) for top, block in self._placed() for group in block.groups]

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

    def within(self, area: Rect) -> CardGroup:
        return merge_groups(
            block.within(area.moved(0, -top)).moved_down(top) for top, block in self._placed(area)
        )

    def captions(self, area: Rect) -> list[Caption]:
        placed = (
            c._replace(rect=c.rect.moved(0, top)) for top, block in self._placed(area) for c in block.captions
        )
        return [caption for caption in placed if caption.rect.overlaps(area)]

    @cached_property
    def _homes(self) -> dict[Ref, int]:
        return {ref: index for index, block in enumerate(self.blocks) for ref in block.drawing.cards}

    def _placed(self, area: Rect | None = None) -> Iterator[tuple[float, TreeBlock]]:
        first = max(0, bisect_right(self._tops, area.y) - 1) if area else 0
        last = bisect_right(self._tops, area.bottom) if area else len(self.blocks)
        return zip(self._tops[first:last], self.blocks[first:last], strict=False)


@dataclass(slots=True)
class _Trunk:
    """A line from several branches up to the card or the inference that they bear on."""

    top: Point
    joints: list[tuple[float, Relation, bool]] = field(default_factory=list)
    """For each branch: the y at which it joins, its relation, and whether its arrow points up."""

    def edges(self) -> Iterator[Edge]:
        """The line as edges: support as far down as the last supporting branch, and attack below that."""
        x, top = self.top
        support = max((y for y, relation, _ in self.joints if relation is Relation.SUPPORT), default=top)
        points = any(up for _, _, up in self.joints)
        if (last := self.joints[-1][0]) > support:
            yield Edge("", Relation.ATTACK, False, _line(x, last, x, support), points and support == top)
        if support > top:
            yield Edge("", Relation.SUPPORT, False, _line(x, support, x, top), points)


class IndentedTreeLayout:
    """Lays out the indented tree. It keeps its blocks, so an edit redoes only the tree that changed."""

    def __init__(self, measurer: CardMeasurer) -> None:
        self.measurer = measurer
        self._blocks: dict[Ref, TreeBlock] = {}

    def draw(
        self,
        rows: VisibleRows,
        whole: Case,
        width: float,
        content_of: Callable[[Row], CardContent],
        captions: Mapping[str, str],
    ) -> IndentedTree:
        """The drawing of the rows in `width` pixels.

        `whole` is the unfiltered case, for finding missing premises. `captions` has a title to put above some
        statements, by id.
        """
        return IndentedTree(list(self.blocks(rows, whole, width, content_of, captions)), width)

    def blocks(
        self,
        rows: VisibleRows,
        whole: Case,
        width: float,
        content_of: Callable[[Row], CardContent],
        captions: Mapping[str, str],
    ) -> Iterator[TreeBlock]:
        """The blocks of that drawing, each laid out only as it is asked for."""
        inferences, contents, blocks = rows.case.inferences, dict[Ref, CardContent](), dict[Ref, TreeBlock]()
        for root in rows.roots:
            inputs: list[object] = [width, whole.schemes]
            for row in root.walk():
                contents[row.ref] = content = content_of(row)
                inference = row.link and inferences[row.link.inference]
                undercut = inference and inference.id in rows.case.reasons
                inputs.append(
                    (row.ref, content, inference, undercut, row.answered, captions.get(row.statement))
                )
            block = self._blocks.get(root.ref)
            if not block or block.inputs != inputs:
                block = _BlockLayout(
                    rows.case, whole, self.measurer, width, contents, captions, TreeBlock(inputs)
                ).lay_out(root)
            blocks[root.ref] = block
            yield block
        self._blocks = blocks


@dataclass
class _BlockLayout:
    """Lays out one block."""

    case: Case
    whole: Case
    measurer: CardMeasurer
    width: float
    contents: Mapping[Ref, CardContent]
    captions: Mapping[str, str]
    block: TreeBlock
    _y: float = 0.0
    _continued: deque[Row] = field(default_factory=deque)

    def lay_out(self, root: Row) -> TreeBlock:
        self._continued.append(root)
        while self._continued:
            row = self._continued.popleft()
            if self._y:
                self._y += _TREE_GAP - GAP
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

    def _card(self, row: Row, x: float, content: CardContent | None = None) -> CardGroup:
        content = (content or self.contents[row.ref])._replace(width=self.width - x)
        rect = Rect(x, self._y, *self.measurer.card_size(content))
        self._y += rect.height + GAP
        self.block.groups.append(group := CardGroup([Card(row.ref, row.statement, content, rect)]))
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
        lane = trunk + _LANE if linked or label or undercut else trunk
        if undercut:
            lane += _LANE - 3
        x = lane + _STUB
        self._caption(members[0], x)
        if label:
            box = Rect(lane - 8, self._y, *self.measurer.junction_size(label))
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
            content = missing_premise_content(slot)._replace(
                heading="", width=self.width - x, tree_parts=TreeCardParts("Missing", Role.REASON, 3)
            )
            rect, last = Rect(x, self._y, *self.measurer.card_size(content)), self._y + _ELBOW
            self._y = rect.bottom + GAP
            placeholder = Placeholder(inference.id, content, rect, _line(x, last, lane, last), slot.slot)
            self.block.groups.append(CardGroup([], placeholders=[placeholder]))
        if last > level:
            self.block.trunks.append(Edge("", relation, False, _line(lane, last, lane, level), False))
        return level

    def _premise(self, row: Row, x: float) -> CardGroup:
        """Lay out a premise and its reasons, and return the premise's group.

        With too little width left, the card is repeated here in short and goes on as a tree of its own.
        """
        if row.children and row.link and not row.answered and self.width - x < _NARROWEST_CARD:
            self._continued.append(row)
            return self._card(replace(row, ref=row.link), x, as_continued(self.contents[row.ref]))
        group = self._card(row, x)
        self._beneath(row, group.cards[0].rect)
        return group


def _line(x: float, y: float, to_x: float, to_y: float) -> Curve:
    start = Point(x, y)
    return start, start, start, Point(to_x, to_y)
