"""The legend that explains the arrows, junctions and symbols of figures."""

from collections.abc import Iterable
from enum import Enum

from argdesk.diagram.drawing import CardContent, CardGroup, Edge, Junction, WigmoreSymbol
from argdesk.diagram.geometry import Rect
from argdesk.domain.argument import Point, Relation
from argdesk.export.page_frame import SPACE, PageFrame
from argdesk.export.page_model import PageBlock, PlacedBlock, Text
from argdesk.paint.print_painter import PLAIN, STRONG
from argdesk.paint.typesetting import CUT_MARK
from argdesk.reasoning.wigmore import Evidence, WigmoreRole

_LINE, _APART, _ARROW = 24, 16, 26


class LegendSign(Enum):
    """Something that a legend explains. The value is the explanation."""

    NUMBER = "statement"
    SUPPORT = "supports"
    JOINT = "joint premises"
    ATTACK = "a conclusion"
    UNDERCUT = "an inference"
    SUGGESTED = "suggested, not reviewed"
    SHORTENED = "shortened; see the table"
    TESTIMONY = "testimony or assertion"
    CIRCUMSTANCE = "circumstance"
    DENIAL = "open beneath: denies"
    EXPLANATORY = "explains away"
    CORROBORATIVE = "corroborates"
    DEFENCE = "second line: for the defence"
    BELIEF = "believed (two: strongly)"
    DOUBT = "doubted"
    DISBELIEF = "disbelieved (two: strongly)"


_WORDS = {LegendSign.NUMBER: "S1", LegendSign.SHORTENED: CUT_MARK}
_LABELS = {LegendSign.JOINT: "", LegendSign.ATTACK: "attacks", LegendSign.UNDERCUT: "undercuts"}
_EVIDENCE = {
    Evidence.TESTIMONY: {LegendSign.TESTIMONY},
    Evidence.TESTIMONY_DENYING: {LegendSign.TESTIMONY, LegendSign.DENIAL},
    Evidence.CIRCUMSTANCE: {LegendSign.CIRCUMSTANCE},
    Evidence.CIRCUMSTANCE_DENYING: {LegendSign.CIRCUMSTANCE, LegendSign.DENIAL},
    Evidence.EXPLANATORY: {LegendSign.EXPLANATORY},
    Evidence.CORROBORATIVE: {LegendSign.CORROBORATIVE},
}
_BELIEFS = {"belief": LegendSign.BELIEF, "doubt": LegendSign.DOUBT, "disbelief": LegendSign.DISBELIEF}
_SQUARE = WigmoreRole(Evidence.TESTIMONY, False)
_SYMBOLS = {
    LegendSign.TESTIMONY: (_SQUARE, ""),
    LegendSign.CIRCUMSTANCE: (WigmoreRole(Evidence.CIRCUMSTANCE, False), ""),
    LegendSign.DENIAL: (WigmoreRole(Evidence.TESTIMONY_DENYING, False), ""),
    LegendSign.EXPLANATORY: (WigmoreRole(Evidence.EXPLANATORY, False), ""),
    LegendSign.CORROBORATIVE: (WigmoreRole(Evidence.CORROBORATIVE, False), ""),
    LegendSign.DEFENCE: (WigmoreRole(Evidence.TESTIMONY, True), ""),
    **{sign: (_SQUARE, belief.capitalize()) for belief, sign in _BELIEFS.items()},
}
WIGMORE_SIGNS = set(_SYMBOLS)


def signs_in(groups: Iterable[CardGroup], frame: PageFrame) -> set[LegendSign]:
    """The signs that these drawings use."""
    signs = {LegendSign.NUMBER} if frame.options.numbers else set()
    for group in groups:
        for junction in group.junctions:
            if junction.relation is Relation.SUPPORT:
                signs |= (
                    {LegendSign.SUPPORT, LegendSign.JOINT}
                    if junction.linked and not junction.label
                    else {LegendSign.SUPPORT}
                )
            else:
                signs.add(
                    LegendSign.UNDERCUT
                    if junction.label.startswith(_LABELS[LegendSign.UNDERCUT])
                    else LegendSign.ATTACK
                )
        for symbol in group.symbols:
            signs |= _EVIDENCE[symbol.role.evidence]
            if symbol.role.defence:
                signs.add(LegendSign.DEFENCE)
            if belief := _BELIEFS.get(symbol.belief.lower().removeprefix("strong ")):
                signs.add(belief)
        contents = [card.content for card in group.cards]
        if any(content.suggested for content in contents) or any(edge.suggested for edge in group.edges):
            signs.add(LegendSign.SUGGESTED)
        if any(map(frame.typesetter.is_shortened, contents)):
            signs.add(LegendSign.SHORTENED)
    return signs


def legend(signs: set[LegendSign], frame: PageFrame) -> PageBlock:
    """A block that shows and explains the signs, and says what the export's depth leaves out."""
    block, x, y = PageBlock(), 0.0, float(SPACE)
    for sign in (sign for sign in LegendSign if sign in signs):
        sample, width = _sample(sign, frame)
        sample.items.append(Text([sign.value], width + 5, 3, PLAIN, frame.palette.muted))
        width += 5 + frame.typesetter.small[sign.value]
        if x and x + width > frame.width:
            x, y = 0, y + _LINE
        block.items.append(PlacedBlock(sample, x, y))
        x += width + _APART
    block.height = y + _LINE
    if frame.extract.omissions:
        block.add(frame.text(frame.extract.omissions, colour=frame.palette.muted))
    return block


def _sample(sign: LegendSign, frame: PageFrame) -> tuple[PageBlock, float]:
    """The sign as the figures draw it, and its width."""
    if words := _WORDS.get(sign):
        return PageBlock(items=[Text([words], 0, 3, STRONG, frame.palette.ink)]), frame.typesetter.label[
            words
        ]
    if sign in _SYMBOLS:
        symbol = WigmoreSymbol("", "", CardContent("", "", ""), Rect(1, 3, 16, 16), "", *_SYMBOLS[sign])
        return PageBlock(items=[CardGroup([], symbols=[symbol])]), symbol.rect.right
    middle = 11
    if (label := _LABELS.get(sign)) is not None:
        size = frame.typesetter.junction_size(label)
        relation = Relation.ATTACK if label else Relation.SUPPORT
        junction = Junction("", label, relation, True, False, Rect(1, middle - size.height / 2, *size))
        return PageBlock(items=[CardGroup([], [junction])]), size.width + 1
    start, end = Point(0, middle), Point(_ARROW, middle)
    edge = Edge("", Relation.SUPPORT, sign is LegendSign.SUGGESTED, (start, start, start, end), True)
    return PageBlock(items=[CardGroup([], [], [edge])]), _ARROW
