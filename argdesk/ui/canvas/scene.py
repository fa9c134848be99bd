"""Lay out the session's map in the chosen notation, and find what lies at a point of it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from argdesk.diagram.argument_trees import Node, add_missing_premises, trees_of
from argdesk.diagram.card_content import Phrasing, card_content
from argdesk.diagram.drawing import (
    Caption,
    Card,
    CardContent,
    CardGroup,
    Chip,
    ChipAction,
    Drawing,
    Edge,
    Placeholder,
)
from argdesk.diagram.geometry import Rect, point_on
from argdesk.diagram.indented_tree import IndentedTree, IndentedTreeLayout
from argdesk.diagram.layout import Layout
from argdesk.diagram.notation import Notation
from argdesk.diagram.toulmin import ToulminLayout
from argdesk.diagram.tree_card_content import (
    FULL_LINES,
    REJECTED,
    as_draft,
    describe_hidden,
    role_label,
    tree_card_content,
    tree_card_state,
)
from argdesk.diagram.visible_rows import Row
from argdesk.diagram.wigmore import WigmoreLayout
from argdesk.domain.argument import Depth, LinkRef, Point, Ref, Role, Speaker
from argdesk.domain.case import Case, Issue
from argdesk.domain.display_names import ROLE_NAMES, party_name, source_name, speaker_label
from argdesk.domain.edits.schemes import LinkChanges, update_link
from argdesk.domain.filters import issue_at
from argdesk.paint.tree_typesetting import TreeTypesetter
from argdesk.paint.typesetting import CardMetrics
from argdesk.reasoning.acceptability import Verdict
from argdesk.reasoning.explanations import explain_verdict
from argdesk.reasoning.toulmin import name_support
from argdesk.text.letter_case import readable_title
from argdesk.ui.state.session import Session
from argdesk.workspace.review_items import further_reasons, is_ruling
from argdesk.workspace.visible_map import VisibleMap

_PHRASING = Phrasing()
_CHART_WIDTH, _FOOTER = 656, 26


class Scene:
    """Holds `drawing`, the cards and edges of the map with their positions. `redraw` renews it."""

    def __init__(self, session: Session) -> None:
        self.session, self.reasoning = session, session.reasoning
        self.typesetter = TreeTypesetter(CardMetrics())
        self.layout = Layout(self.typesetter)
        self._tree_layouts = {depth: IndentedTreeLayout(self.typesetter) for depth in Depth}
        """One for each depth, so that going back to a depth reuses its blocks."""
        self.width = 800.0
        """The width that the indented tree is laid out to."""
        self.drawing = Drawing()
        self.placed: dict[Ref, Point] = {}
        self._contents: dict[Ref, tuple[object, CardContent]] = {}
        self._cached_for: object = None
        self._standing = self.reasoning.standing

    @property
    def is_tree(self) -> bool:
        """Whether the map is drawn as an indented tree."""
        return self.reasoning.notation is Notation.STANDARD and self.session.preferences.direction is None

    @property
    def allows_free_placement(self) -> bool:
        """Whether cards can be placed by hand. In the other views, a card's role sets its position."""
        return self.reasoning.notation is Notation.STANDARD and not self.is_tree

    def redraw(self) -> None:
        view = self.session.view
        if self._cached_for is not view.case.documents:
            self._cached_for, self._contents = view.case.documents, {}
        self._standing = self.reasoning.standing
        if self.is_tree:
            self.placed, self.drawing = {}, self.tree_of(view)
            return
        if (direction := self.session.preferences.direction) and direction is not self.layout.direction:
            self.layout = Layout(self.typesetter, direction)
        self.placed = {key: s.position for key, s in view.shown.statements.items() if s.position}
        # A rejected argument has a tree of its own here, after the one that disposes of it.
        places = {ref: place for place, ref in enumerate(view.rows.by_ref)}
        trees = sorted(trees_of(view.shown), key=lambda tree: places[tree.ref])
        for node in (node for tree in trees for node in tree.walk()):
            if (row := view.rows.by_ref.get(node.ref)) and row.hidden:
                node.hidden = describe_hidden(row.hidden)
        self.drawing = self._draw(view.shown, trees)

    def tree_of(self, view: VisibleMap) -> IndentedTree:
        """Lay a view out as an indented tree, without changing `drawing`."""
        layout, content_of_row = self._tree_layouts[view.map_filter.depth], partial(self._tree_content, view)
        return layout.draw(view.rows, view.live, self.width, content_of_row, captions_of(view))

    def lay_out_everything(self) -> Iterator[None]:
        """Prepare the tree of the depth Everything, one block at each step, without showing it."""
        now = self.session.view
        unfolded = replace(now.map_filter, depth=Depth.ALL, folds={}, previews={}, brief_lines=FULL_LINES)
        view = VisibleMap(now.case, unfolded, before=now)
        layout, content_of_row = self._tree_layouts[Depth.ALL], partial(self._tree_content, view)
        for _ in layout.blocks(view.rows, view.live, self.width, content_of_row, captions_of(view)):
            yield
            if self._cached_for is not view.case.documents:
                return  # or its old pin-cites would be kept

    def captions(self, area: Rect) -> Iterator[Caption]:
        """The captions in an area. Outside the tree, a heading goes above the first group under it."""
        if isinstance(self.drawing, IndentedTree):
            yield from self.drawing.captions(area)
            return
        groups = self.drawing.groups
        for index, group in enumerate(groups):
            issue = self._issue_of(group) if area.y < group.bounds.y < area.bottom else None
            if issue and issue != (
                self._issue_of(groups[index - 1]) if index else self.session.map_filter.issue
            ):
                yield Caption(readable_title(issue.title), Rect(group.bounds.x, group.bounds.y - 26, 640, 21))

    def chip_at(self, card: Card, point: Point) -> Chip | None:
        if card.content.tree_parts:
            chips = self.typesetter.tree_card_lines(card.content).chips
            return next(
                (chip for chip, box in chips if box.moved(*card.rect[:2]).grown(3).holds(point)), None
            )
        row = self.session.rows.by_ref.get(card.ref)
        return (
            Chip(ChipAction.UNFOLD) if row and row.hidden and point.y > card.rect.bottom - _FOOTER else None
        )

    def card_at(self, point: Point) -> Card | None:
        near = self.drawing.within(Rect(*point, 0, 0).grown(1))
        symbols = (Card(s.ref, s.statement, s.content, s.rect) for s in near.symbols if s.rect.holds(point))
        return next(iter(near.cards), None) or next(symbols, None)

    def line_at(self, point: Point, reach: float) -> Ref | None:
        """The inference or link whose junction or edge is within reach."""
        if gap := self._gap_at(point):
            return gap.inference
        near = self.drawing.within(Rect(*point, 0, 0).grown(1.5 * reach))
        if junction := next((one for one in near.junctions if one.rect.grown(reach / 2).holds(point)), None):
            return junction.ref
        edge = min(
            (one for one in near.edges if one.ref), key=lambda one: _distance(one, point), default=None
        )
        if edge and _distance(edge, point) <= reach:
            return edge.ref
        return near.junctions[0].ref if near.junctions else None

    def neighbour(self, start: Rect, dx: int, dy: int) -> Ref | None:
        """The nearest card or junction in a direction, for the arrow keys."""

        def cost(rect: Rect) -> float:
            x, y = rect.centre.x - start.centre.x, rect.centre.y - start.centre.y
            ahead, aside = x * dx + y * dy, abs(x * dy + y * dx)
            return ahead + (8 if dy else 0.3) * aside if ahead > 1 else math.inf

        costs = {ref: cost(card.rect) for ref, card in self.drawing.cards.items()}
        costs.update((ref, cost(junction.rect)) for ref, junction in self.drawing.junctions.items())
        best = min(costs, key=costs.__getitem__, default=None)
        return best if best and costs[best] < math.inf else None

    def rect_of(self, ref: object) -> Rect | None:
        """The rectangle of a card or a junction, or None if it is not drawn."""
        card = self.drawing.card(ref) if isinstance(ref, str | LinkRef) else None
        part = card or (self.drawing.junction(ref) if isinstance(ref, str) else None)
        return part.rect if part else None

    def assign_drop_roles(
        self, case: Case, premises: Sequence[str], target: str, point: Point | None
    ) -> Case:
        """Give premises just dropped the scheme slot or Toulmin role of the spot where they fell."""
        gap = self._gap_at(point) if point else None
        if gap and gap.inference == target:
            place: LinkChanges = {"role": gap.role} if gap.role else {"slot": gap.slot}
            for ref in filter(case.contains, (LinkRef(target, key) for key in premises)):
                case = update_link(case, ref, **place)
        elif self.reasoning.notation is Notation.TOULMIN:
            case = name_support(case, premises, target)
        return case

    def _issue_of(self, group: CardGroup) -> Issue | None:
        case = self.session.shown
        statements = [case.statements[card.statement] for card in group.cards if card.ref == card.statement]
        anchors = [statement.anchor for statement in statements if statement.anchor]
        if not anchors or any(statement.position for statement in statements):
            return None
        return issue_at(case, min(anchors), max(anchors))

    def _gap_at(self, point: Point) -> Placeholder | None:
        placeholders = self.drawing.within(Rect(*point, 0, 0).grown(1)).placeholders
        return next((gap for gap in placeholders if gap.rect.holds(point)), None)

    def _draw(self, case: Case, trees: list[Node]) -> Drawing:
        if self.reasoning.notation is Notation.WIGMORE:
            return WigmoreLayout(case, self.typesetter, _CHART_WIDTH).draw_all(trees, self._numbered_content)
        add_missing_premises(self.session.live, trees)
        if self.reasoning.notation is Notation.TOULMIN:
            return ToulminLayout(case, self.typesetter, _CHART_WIDTH, prompts=True).draw_all(
                trees, self._content
            )
        return self.layout.draw(case, trees, self._labelled_content, self.placed)

    def _labelled_content(self, node: Node) -> CardContent:
        """Results, holdings and rejected arguments say so, as they do in the tree."""
        content, rows = self._content(node), self.session.rows
        row = rows.by_ref.get(node.statement)
        if node.missing or not row or not (row.answered or is_ruling(rows.case, row)):
            return content
        return content._replace(heading=f"{role_label(rows.case, row)} · {content.heading}")

    def _numbered_content(self, node: Node) -> CardContent:
        content, ranks = self._content(node), self.session.live.reading_order
        return content._replace(heading=f"{ranks.get(node.statement, len(ranks)) + 1} · {content.heading}")

    def _content(self, node: Node) -> CardContent:
        case, key = self.session.shown, node.statement
        # Working out a pin-cite and a heading for every card at every edit would take most of a frame.
        source = (case.statements.get(key), node.hidden, node.missing, [b.inference for b in node.branches])
        known, content = self._contents.get(node.ref, (None, None))
        if content is None or known != source:
            content = card_content(case, node, _PHRASING)
            self._contents[node.ref] = source, content
        return self._with_verdict(content, key)

    def _tree_content(self, view: VisibleMap, row: Row) -> CardContent:
        case, lines = view.rows.case, view.map_filter.brief_lines
        source = (tree_card_state(view.rows, row), lines)
        known, content = self._contents.get(row.ref, (None, None))
        if content is None or known != source:
            content = tree_card_content(case, source[0], lines)
            self._contents[row.ref] = source, content
        if row.ref == view.drafted:
            return as_draft(content, self.session.draft.words if self.session.draft else "")
        return self._with_verdict(content, row.statement)

    def _with_verdict(self, content: CardContent, key: str) -> CardContent:
        """Add the verdict to a card's content, if the statement falls or stands against an attack."""
        standing = self._standing
        verdict = standing.verdicts.get(key) if self.reasoning.shows_verdicts or standing.fallen else None
        challenged = verdict is Verdict.STANDS and standing.is_challenged(key)
        if not verdict or (verdict is Verdict.STANDS and not standing.needs[key].attacks and not challenged):
            return content
        # That the court rejected an argument is on its card already.
        if content.tree_parts and content.tree_parts.label == REJECTED and verdict is Verdict.DEFEATED:
            return content
        verdict = Verdict.UNDECIDED if challenged else verdict
        return content._replace(verdict=verdict, verdict_text=explain_verdict(standing, key))


def _distance(edge: Edge, point: Point) -> float:
    def to_segment(a: Point, b: Point) -> float:
        dx, dy = b.x - a.x, b.y - a.y
        t = min(1, max(0, ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy or 1)))
        return math.hypot(a.x + t * dx - point.x, a.y + t * dy - point.y)

    return min(to_segment(a, b) for a, b in pairwise(point_on(edge.curve, step / 16) for step in range(17)))


def captions_of(view: VisibleMap) -> dict[str, str]:
    """The captions of the tree, such as issues and separate opinions, by the card that each is above."""
    rows, case, captions = view.rows, view.rows.case, dict[str, str]()
    follows_a_name = False
    for issue in view.issues:
        first = next((key for key in issue.holdings if key in rows.by_ref), None)
        if first and issue.title:
            captions[first], follows_a_name = issue.title, True
        elif first and follows_a_name and captions.keys().isdisjoint(view.hierarchy.above(first)):
            # Or it would seem to belong to the issue above it.
            captions[first], follows_a_name = "Also held", False
    for row in rows.by_ref.values():
        if row.children[1:] and is_ruling(case, row) and (further := further_reasons(case, row)):
            role = ROLE_NAMES[case.statements[row.statement].role].lower()
            captions.setdefault(str(further[0].ref), f"Further reasons for the {role}")
    has_key_map = any(case.statements[root.statement].role is not Role.DETAIL for root in rows.roots)
    source, last = 0, ""
    for root in rows.roots:
        statement, title = case.statements[root.statement], ""
        if statement.role is Role.DETAIL and has_key_map:
            title = "Other passages of argument"
        elif statement.speaker is Speaker.SEPARATE_OPINION:
            title = speaker_label(case, statement)
        if statement.anchor and statement.anchor.document != source:
            source, author = statement.anchor.document, case.documents[statement.anchor.document].author
            whose = party_name(case, author, statement.anchor) if author else ""
            captions[statement.id] = " · ".join(filter(None, (source_name(case, source), whose, title)))
        elif title and title != last:
            captions[statement.id] = title
        last = title
    return captions
