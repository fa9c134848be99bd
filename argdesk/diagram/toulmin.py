"""Toulmin's layout, once for each step of a tree.

The data lie on the left and the claim on the right. The warrant, with its backing, and the rebuttal hang
beneath the step between them.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from argdesk.diagram.argument_trees import Branch, Node
from argdesk.diagram.card_content import junction_label
from argdesk.diagram.drawing import Card, CardContent, CardForm, CardGroup, Placeholder
from argdesk.diagram.edge_routing import s_curve
from argdesk.diagram.figure_layout import CardContents
from argdesk.diagram.geometry import Curve, Rect
from argdesk.diagram.notation import ChartLayout, arrow_of, junction_of, link_edges
from argdesk.domain.argument import Point, Relation, State, ToulminRole
from argdesk.reasoning.toulmin import main_inference_of, warrants_of

_MIDDLE = 176  # the widest label, and a run on each side of it
_WIDEST_CARD = 340
_GUTTER, _STEM, _INDENT = 26, 6, 26
_ROW, _BETWEEN_STEPS = 20, 36
_NO_WARRANT = CardContent(
    "None is stated",
    "",
    "What rule leads from the data to the claim?",
    form=CardForm.MISSING,
    role="WARRANT (since)",
)


@dataclass
class ToulminLayout(ChartLayout):
    prompts: bool = False
    """Draw a placeholder where an accepted step has no warrant."""

    def draw_at(self, tree: Node, contents: CardContents, top: float) -> CardGroup:
        group = CardGroup([])
        if not tree.branches:
            content = contents[tree]._replace(width=self.width)
            group.cards.append(
                Card(tree.ref, tree.statement, content, Rect(0, top, *self.measurer.card_size(content)))
            )
        drawn: set[str] = set()
        for node in tree.walk():
            aimed: dict[str, list[Branch]] = {}
            for branch in node.branches:
                aimed.setdefault(branch.inference.target, []).append(branch)
            for branch in node.branches:
                if branch.inference.id not in drawn:
                    step = _StepLayout(self, contents, group, drawn, branch)
                    top = step.draw(node, aimed.get(branch.inference.id, []), top) + _BETWEEN_STEPS
        return group


class _StepLayout:
    """Adds the cards and edges of one inference to `group`.

    The ids of the inferences that it shows as a backing or a rebuttal are added to `drawn`.
    """

    def __init__(
        self, chart: ToulminLayout, contents: CardContents, group: CardGroup, drawn: set[str], branch: Branch
    ) -> None:
        self.chart, self.case, self.contents, self.group, self.drawn = (
            chart,
            chart.case,
            contents,
            group,
            drawn,
        )
        self.inference, self.premises = branch.inference, branch.premises
        self.width = min(_WIDEST_CARD, (chart.width - _MIDDLE) // 2)
        self.middle = self.width + _MIDDLE / 2

    def draw(self, claim: Node, replies: list[Branch], top: float) -> float:
        """Draw the step to `claim` from `top` down, with `replies` as rebuttals. Returns the bottom edge."""
        inference, group = self.inference, self.group
        rules = set(warrants_of(self.case, inference))
        warrants = [node for node in self.premises if node.statement in rules]
        data = [node for node in self.premises if node.statement not in rules]
        attack = inference.relation is Relation.ATTACK
        contents = [self._content(node, "OBJECTION" if attack else "DATA") for node in data]
        heights = [self.chart.measurer.card_size(content).height for content in contents]
        column = sum(heights) + self.chart.gap * (len(data) - 1)
        claim_content, label = self._claim_content(claim), self._label()
        claim_size, size = (
            self.chart.measurer.card_size(claim_content),
            self.chart.measurer.junction_size(label),
        )
        row = max(column, claim_size.height, size.height)
        line = top + row / 2

        # A claim stands in each of its steps, but only one card can have its id for a ref.
        ref = inference.id if group.cards else claim.ref
        rect = Rect(self.width + _MIDDLE, line - claim_size.height / 2, *claim_size)
        group.cards.append(Card(ref, claim.statement, claim_content, rect))
        junction_rect = Rect(self.middle - size.width / 2, line - size.height / 2, *size)
        group.junctions.append(junction_of(inference, label, junction_rect))
        group.edges.append(
            arrow_of(inference, s_curve(Point(junction_rect.right, line), Point(rect.x, line)))
        )

        curves, y = {}, line - column / 2
        for node, content, height in zip(data, contents, heights, strict=True):
            curve = s_curve(Point(self.width, y + height / 2), Point(junction_rect.x, line))
            if node.missing:
                group.placeholders.append(
                    Placeholder(
                        inference.id, content, Rect(0, y, self.width, height), curve, node.missing.slot
                    )
                )
            else:
                self._card(node, content, 0, y)
                curves[node.statement] = curve
            y += height + self.chart.gap
        group.edges.extend(link_edges(inference, curves))

        below = top + row + _ROW
        wanted = self.chart.prompts and not (attack or inference.scheme) and inference.state is State.ACCEPTED
        stem = Point(self.middle + _STEM, junction_rect.bottom)
        bottoms = [
            *self._warrants(warrants, below, Point(self.middle - _STEM, junction_rect.bottom), wanted),
            self._add_column(replies, "REBUTTAL (unless)", self.middle + _GUTTER, stem, below),
        ]
        return max([top + row, *bottoms])

    def _warrants(self, nodes: list[Node], y: float, stem: Point, wanted: bool) -> Iterator[float]:
        """Draw each warrant with its backing, or if `wanted` a placeholder. Yields the bottom edges."""
        x, curves = self.middle - _GUTTER - self.width, {}
        if wanted and not nodes:
            content = _NO_WARRANT._replace(width=self.width)
            rect = Rect(x, y, *self.chart.measurer.card_size(content))
            curve = _elbow(Point(rect.right, rect.centre.y), stem)
            self.group.placeholders.append(
                Placeholder(self.inference.id, content, rect, curve, role=ToulminRole.WARRANT)
            )
            yield rect.bottom
        for node in nodes:
            warrant = self._card(node, self._content(node, "WARRANT (since)"), x, y)
            curves[node.statement] = _elbow(Point(warrant.right, warrant.centre.y), stem)
            backing = [branch for branch in node.branches if branch.inference.target == node.statement]
            foot = Point(x + _INDENT / 2 - 2, warrant.bottom)
            bottom = self._add_column(
                backing, "BACKING (on account of)", x + _INDENT, foot, foot.y + _ROW, _INDENT
            )
            y = bottom + _ROW
            yield bottom
        self.group.edges.extend(link_edges(self.inference, curves))

    def _add_column(
        self, branches: list[Branch], role: str, x: float, end: Point, y: float, indent: float = 0
    ) -> float:
        """Draw backings or rebuttals as a column at (x, y), with arrows to `end`. Returns its bottom.

        Branches that are drawn as steps of their own are skipped.
        """
        bottom = end.y
        for branch in branches:
            if main_inference_of(self.case, branch.inference):
                self.drawn.add(branch.inference.id)
                curves, joint = {}, " · jointly" if len(branch.inference.links) > 1 else ""
                for node in branch.premises:
                    rect = self._card(node, self._content(node, role + joint, indent), x, y)
                    curves[node.statement] = _elbow(Point(x, rect.centre.y), end)
                    bottom, y = rect.bottom, rect.bottom + self.chart.gap
                self.group.edges.extend(link_edges(branch.inference, curves, arrow=True))
        return bottom

    def _card(self, node: Node, content: CardContent, x: float, y: float) -> Rect:
        rect = Rect(x, y, *self.chart.measurer.card_size(content))
        self.group.cards.append(Card(node.ref, node.statement, content, rect))
        return rect

    def _content(self, node: Node, role: str, indent: float = 0) -> CardContent:
        return self.contents[node]._replace(
            width=self.width - indent, role="" if node.missing else role, conclusion=False
        )

    def _claim_content(self, claim: Node) -> CardContent:
        if self.inference.target == claim.statement:
            return self._content(claim, "CLAIM")._replace(conclusion=True)
        words = f"The step to: {self.contents[claim].body}"
        return CardContent("Inference", "", words, form=CardForm.REPEAT, width=self.width)

    def _label(self) -> str:
        inference = self.inference
        if inference.relation is Relation.ATTACK:
            return junction_label(self.case, inference)
        so = f"so, {inference.qualifier}" if inference.qualifier else "so"
        return f"{so} · {inference.scheme}" if inference.scheme else so


def _elbow(start: Point, end: Point) -> Curve:
    """A curve that goes out sideways and then straight up."""
    corner = Point(end.x, start.y)
    return start, corner, corner, end
