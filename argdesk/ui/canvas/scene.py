"""The drawing of what the session shows, and what lies under a point of it."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from argdesk.diagram.drawing import Card, Drawing, Edge, Face, Gap, Group
from argdesk.diagram.faces import Phrasing, face_of
from argdesk.diagram.forest import Node, add_missing_premises, unfold
from argdesk.diagram.geometry import Rect, point_on
from argdesk.diagram.layout import Layout
from argdesk.diagram.notation import Notation
from argdesk.diagram.toulmin import Toulmin
from argdesk.diagram.wigmore import Wigmore
from argdesk.domain.argument import LinkRef, Point, Ref
from argdesk.domain.case import Case, Issue
from argdesk.domain.edits.schemes import describe_link
from argdesk.domain.scope import issue_at
from argdesk.paint.typesetting import Metrics, Typesetter
from argdesk.reasoning.acceptability import Verdict
from argdesk.reasoning.toulmin import name_support
from argdesk.reasoning.wording import reason
from argdesk.text.casing import readable_title
from argdesk.ui.session import Session

_PHRASING = Phrasing()
_CHART_WIDTH = 656


class Scene:
    def __init__(self, session: Session) -> None:
        self.session, self.reasoner = session, session.reasoner
        self.typesetter = Typesetter(Metrics())
        self.layout = Layout(self.typesetter)
        self.drawing = Drawing()
        self.placed: dict[Ref, Point] = {}
        self._faces: dict[Ref, tuple[object, Face]] = {}
        self._named_by: object = None
        self._standing = self.reasoner.standing

    @property
    def takes_places(self) -> bool:
        """The other views give each card the place of its role."""
        return self.reasoner.notation is Notation.STANDARD

    def redraw(self) -> None:
        case, lens = self.session.shown, self.session.lens
        if self._named_by != case.documents:
            self._named_by, self._faces = case.documents, {}
        self._standing = self.reasoner.standing
        self.placed = {key: s.position for key, s in case.statements.items() if s.position}
        self.drawing = self._draw(case, unfold(case, lens.collapsed))

    def captions(self, area: Rect) -> Iterator[tuple[Point, str]]:
        """The title of each issue in the area, above the first group that lies wholly in it."""
        groups = self.drawing.groups
        for index, group in enumerate(groups):
            issue = self._issue_of(group) if area.y < group.bounds.y < area.bottom else None
            if issue and issue != (self._issue_of(groups[index - 1]) if index else self.session.lens.issue):
                yield Point(group.bounds.x, group.bounds.y), readable_title(issue.title)

    def card_at(self, point: Point) -> Card | None:
        near = self.drawing.within(Rect(*point, 0, 0).grown(1))
        symbols = (Card(s.ref, s.statement, s.face, s.rect) for s in near.symbols if s.rect.holds(point))
        return next(iter(near.cards), None) or next(symbols, None)

    def line_at(self, point: Point, reach: float) -> Ref | None:
        """The inference or link whose junction or edge is within reach."""
        if gap := self._gap_at(point):
            return gap.inference
        near = self.drawing.within(Rect(*point, 0, 0).grown(1.5 * reach))
        if near.junctions:
            return near.junctions[0].ref
        edge = min(near.edges, key=lambda edge: _distance(edge, point), default=None)
        return edge.ref if edge and _distance(edge, point) <= reach else None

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
        part = self.drawing.cards.get(ref) or self.drawing.junctions.get(ref)  # type: ignore[call-overload]
        return part.rect if part else None

    def settle(self, case: Case, premises: Sequence[str], target: str, point: Point | None) -> Case:
        """Give premises that were just dropped the slot or the Toulmin role of the place where they fell."""
        gap = self._gap_at(point) if point else None
        if gap and gap.inference == target:
            place: dict[str, object] = {"role": gap.role} if gap.role else {"slot": gap.slot}
            for ref in filter(case.holds, (LinkRef(target, key) for key in premises)):
                case = describe_link(case, ref, **place)
        elif self.reasoner.notation is Notation.TOULMIN:
            case = name_support(case, premises, target)
        return case

    def _issue_of(self, group: Group) -> Issue | None:
        case = self.session.shown
        statements = [case.statements[card.statement] for card in group.cards if card.ref == card.statement]
        anchors = [statement.anchor for statement in statements if statement.anchor]
        if not anchors or any(statement.position for statement in statements):
            return None
        return issue_at(case, min(anchors), max(anchors))

    def _gap_at(self, point: Point) -> Gap | None:
        gaps = self.drawing.within(Rect(*point, 0, 0).grown(1)).gaps
        return next((gap for gap in gaps if gap.rect.holds(point)), None)

    def _draw(self, case: Case, trees: list[Node]) -> Drawing:
        if self.reasoner.notation is Notation.WIGMORE:
            return Wigmore(case, self.typesetter, _CHART_WIDTH).draw_all(trees, self._numbered_face)
        add_missing_premises(self.session.live, trees)
        if self.reasoner.notation is Notation.TOULMIN:
            return Toulmin(case, self.typesetter, _CHART_WIDTH, prompts=True).draw_all(trees, self._face)
        return self.layout.draw(case, trees, self._face, self.placed)

    def _numbered_face(self, node: Node) -> Face:
        face = self._face(node)
        return face._replace(
            heading=f"{self.session.live.reading_order[node.statement] + 1} · {face.heading}"
        )

    def _face(self, node: Node) -> Face:
        """A card speaks of its verdict only when it does not stand, or stands against an attack."""
        case, key, standing = self.session.shown, node.statement, self._standing
        # Working out a pin-cite and a heading for every card at every edit would take most of a frame.
        source = (case.statements.get(key), node.hidden, node.missing, [b.inference for b in node.branches])
        known, face = self._faces.get(node.ref, (None, None))
        if face is None or known != source:
            face = face_of(case, node, _PHRASING)
            self._faces[node.ref] = source, face
        verdict = standing.verdicts.get(key) if self.reasoner.shows_verdicts or standing.fallen else None
        if not verdict or (verdict is Verdict.STANDS and not standing.needs[key].attacks):
            return face
        return face._replace(verdict=verdict, why=reason(standing, key))


def _distance(edge: Edge, point: Point) -> float:
    def to_segment(a: Point, b: Point) -> float:
        dx, dy = b.x - a.x, b.y - a.y
        t = min(1, max(0, ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy or 1)))
        return math.hypot(a.x + t * dx - point.x, a.y + t * dy - point.y)

    return min(to_segment(a, b) for a, b in pairwise(point_on(edge.curve, step / 16) for step in range(17)))
