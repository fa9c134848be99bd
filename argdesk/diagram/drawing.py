"""A diagram that is ready to paint: cards, junctions and edges, each with its place."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from argdesk.diagram.geometry import Curve, Rect, curve_bounds, enclosing
from argdesk.domain.argument import Point, Ref, Relation, Role, Speaker, ToulminRole
from argdesk.reasoning import wigmore
from argdesk.reasoning.acceptability import Verdict


class CardForm(Enum):
    """Whether a card is a quotation, the analyst's own words, a repeat or a missing premise."""

    QUOTED = auto()
    UNSTATED = auto()
    REPEAT = auto()
    """A short copy of a statement that stands in full elsewhere."""
    MISSING = auto()
    """The place of a premise that the argument lacks."""

    __hash__ = object.__hash__  # card contents are hashed often, and an enum's own hash is slow


class ChipAction(Enum):
    """What a click on a chip does."""

    UNFOLD = auto()
    FOLD = auto()
    SELECT = auto()
    """Select the statement whose id is the chip's target."""
    FOLLOW = auto()
    """Link to the paragraph whose number is the chip's target."""


class Chip(NamedTuple):
    """A small button that follows a card's words."""

    action: ChipAction
    words: str = ""
    target: str = ""


class TreeCardParts(NamedTuple):
    """The extra parts of a card in the indented tree, where the heading goes beneath the label."""

    label: str
    """Such as "Held" or "Because"."""
    role: Role
    most_lines: int
    chips: tuple[Chip, ...] = ()


class CardContent(NamedTuple):
    """What a card says and how it looks."""

    heading: str
    cite: str
    body: str
    speaker: Speaker = Speaker.UNATTRIBUTED
    form: CardForm = CardForm.QUOTED
    conclusion: bool = False
    suggested: bool = False
    footer: str = ""
    width: float = 0
    """Zero for the usual width."""
    role: str = ""
    """A line above the heading, in the views that give statements roles."""
    verdict: Verdict | None = None
    verdict_text: str = ""
    """The verdict in words, as the last lines of the card."""
    tree_parts: TreeCardParts | None = None
    """None outside the indented tree."""


class Card(NamedTuple):
    """A statement's card and its place."""

    ref: Ref
    """The statement's id; for a repeat, the link at which it is repeated."""
    statement: str
    content: CardContent
    rect: Rect


class Junction(NamedTuple):
    """Where the premises of one inference meet."""

    ref: str
    """The inference's id."""
    label: str
    relation: Relation
    linked: bool
    suggested: bool
    rect: Rect


class Edge(NamedTuple):
    """One piece of a line, with or without an arrowhead."""

    ref: Ref
    """The link (premise to junction) or inference (junction to target); empty for a shared line."""
    relation: Relation
    suggested: bool
    curve: Curve
    arrow: bool


class Caption(NamedTuple):
    """The name of an issue or an opinion, above a card of the indented tree."""

    title: str
    rect: Rect
    holding: str = ""
    """The id of the issue's first holding, if it names an issue."""


class Placeholder(NamedTuple):
    """The empty card of a missing premise. A statement dropped on it takes its `slot` or its `role`."""

    inference: str
    content: CardContent
    rect: Rect
    curve: Curve
    slot: int | None = None
    role: ToulminRole | None = None


class WigmoreSymbol(NamedTuple):
    """A statement in a Wigmore chart. Its card, which has the same ref, is in the key list."""

    ref: Ref
    statement: str
    content: CardContent
    rect: Rect
    number: str
    role: wigmore.WigmoreRole
    belief: str


@dataclass(frozen=True)
class CardGroup:
    """Cards with their junctions and edges: usually one final conclusion and all its reasons."""

    cards: list[Card]
    """The conclusion comes first."""
    junctions: list[Junction] = field(default_factory=list)
    edges: list[Edge] = field(default_factory=list)
    placeholders: list[Placeholder] = field(default_factory=list)
    symbols: list[WigmoreSymbol] = field(default_factory=list)

    @cached_property
    def bounds(self) -> Rect:
        return enclosing(
            part.rect
            for parts in (self.cards, self.junctions, self.placeholders, self.symbols)
            for part in parts
        )

    def moved_down(self, drop: float) -> "CardGroup":
        if not drop:
            return self

        def curve(old: Curve) -> Curve:
            (ax, ay), (bx, by), (cx, cy), (dx, dy) = old
            return Point(ax, ay + drop), Point(bx, by + drop), Point(cx, cy + drop), Point(dx, dy + drop)

        return CardGroup(
            [
                Card(ref, statement, content, rect.moved(0, drop))
                for ref, statement, content, rect in self.cards
            ],
            [Junction(*junction[:-1], junction.rect.moved(0, drop)) for junction in self.junctions],
            [
                Edge(ref, relation, dashed, curve(old), arrow)
                for ref, relation, dashed, old, arrow in self.edges
            ],
            [
                placeholder._replace(rect=placeholder.rect.moved(0, drop), curve=curve(placeholder.curve))
                for placeholder in self.placeholders
            ],
            [symbol._replace(rect=symbol.rect.moved(0, drop)) for symbol in self.symbols],
        )

    def within(self, area: Rect) -> "CardGroup":
        """The parts that show in an area."""
        return CardGroup(
            [card for card in self.cards if card.rect.overlaps(area)],
            [junction for junction in self.junctions if junction.rect.overlaps(area)],
            [edge for edge in self.edges if curve_bounds(edge.curve).grown(1).overlaps(area)],
            [
                placeholder
                for placeholder in self.placeholders
                if enclosing([placeholder.rect, curve_bounds(placeholder.curve)]).overlaps(area)
            ],
            [symbol for symbol in self.symbols if symbol.rect.grown(30).overlaps(area)],
        )


class Drawing:
    """A whole diagram, with its cards and junctions indexed by ref."""

    def __init__(self, groups: Iterable[CardGroup] = ()) -> None:
        self.groups = list(groups)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Drawing) and self.groups == other.groups

    def __bool__(self) -> bool:
        return bool(self.groups)

    def card(self, ref: Ref) -> Card | None:
        return self.cards.get(ref)

    def junction(self, ref: str) -> Junction | None:
        return self.junctions.get(ref)

    @cached_property
    def bounds(self) -> Rect:
        return enclosing(group.bounds for group in self.groups)

    @cached_property
    def cards(self) -> dict[Ref, Card]:
        return {card.ref: card for group in self.groups for card in group.cards}

    @cached_property
    def junctions(self) -> dict[str, Junction]:
        return {junction.ref: junction for group in self.groups for junction in group.junctions}

    def edges(self) -> Iterator[Edge]:
        return (edge for group in self.groups for edge in group.edges)

    def within(self, area: Rect) -> CardGroup:
        """Everything that shows in an area."""
        # An edge that doubles back to a placed card swings outside its group's cards.
        reach = area.grown(200)
        return merge_groups(group.within(area) for group in self.groups if group.bounds.overlaps(reach))


def merge_groups(groups: Iterable[CardGroup]) -> CardGroup:
    whole = CardGroup([])
    for part in groups:
        whole.cards.extend(part.cards)
        whole.junctions.extend(part.junctions)
        whole.edges.extend(part.edges)
        whole.placeholders.extend(part.placeholders)
        whole.symbols.extend(part.symbols)
    return whole
