"""The key to the signs in some figures."""

from collections.abc import Iterable
from enum import Enum

from argdesk.diagram.drawing import Edge, Face, Group, Junction, Symbol
from argdesk.diagram.geometry import Rect
from argdesk.domain.argument import Point, Relation
from argdesk.export.frame import SPACE, Frame
from argdesk.export.sheets import Block, Placed, Text
from argdesk.paint.printing import PLAIN, STRONG
from argdesk.paint.typesetting import CUT_MARK
from argdesk.reasoning.wigmore import Evidence, Role

_LINE, _APART, _ARROW = 24, 16, 26


class Sign(Enum):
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


_WORDS = {Sign.NUMBER: "S1", Sign.SHORTENED: CUT_MARK}
_LABELS = {Sign.JOINT: "", Sign.ATTACK: "attacks", Sign.UNDERCUT: "undercuts"}
_EVIDENCE = {
    Evidence.TESTIMONY: {Sign.TESTIMONY},
    Evidence.TESTIMONY_DENYING: {Sign.TESTIMONY, Sign.DENIAL},
    Evidence.CIRCUMSTANCE: {Sign.CIRCUMSTANCE},
    Evidence.CIRCUMSTANCE_DENYING: {Sign.CIRCUMSTANCE, Sign.DENIAL},
    Evidence.EXPLANATORY: {Sign.EXPLANATORY},
    Evidence.CORROBORATIVE: {Sign.CORROBORATIVE},
}
_BELIEFS = {"belief": Sign.BELIEF, "doubt": Sign.DOUBT, "disbelief": Sign.DISBELIEF}
_SQUARE = Role(Evidence.TESTIMONY, False)
_SYMBOLS = {
    Sign.TESTIMONY: (_SQUARE, ""),
    Sign.CIRCUMSTANCE: (Role(Evidence.CIRCUMSTANCE, False), ""),
    Sign.DENIAL: (Role(Evidence.TESTIMONY_DENYING, False), ""),
    Sign.EXPLANATORY: (Role(Evidence.EXPLANATORY, False), ""),
    Sign.CORROBORATIVE: (Role(Evidence.CORROBORATIVE, False), ""),
    Sign.DEFENCE: (Role(Evidence.TESTIMONY, True), ""),
    **{sign: (_SQUARE, belief.capitalize()) for belief, sign in _BELIEFS.items()},
}
WIGMORE_SIGNS = set(_SYMBOLS)


def signs_in(groups: Iterable[Group], frame: Frame) -> set[Sign]:
    signs = {Sign.NUMBER} if frame.options.numbers else set()
    for group in groups:
        for junction in group.junctions:
            if junction.relation is Relation.SUPPORT:
                signs |= (
                    {Sign.SUPPORT, Sign.JOINT} if junction.linked and not junction.label else {Sign.SUPPORT}
                )
            else:
                signs.add(Sign.UNDERCUT if junction.label.startswith(_LABELS[Sign.UNDERCUT]) else Sign.ATTACK)
        for symbol in group.symbols:
            signs |= _EVIDENCE[symbol.role.evidence]
            signs.update([Sign.DEFENCE] * symbol.role.defence)
            if belief := _BELIEFS.get(symbol.belief.lower().removeprefix("strong ")):
                signs.add(belief)
        faces = [card.face for card in group.cards]
        if any(face.suggested for face in faces) or any(edge.suggested for edge in group.edges):
            signs.add(Sign.SUGGESTED)
        if any(map(frame.typesetter.is_shortened, faces)):
            signs.add(Sign.SHORTENED)
    return signs


def legend(signs: set[Sign], frame: Frame) -> Block:
    block, x, y = Block(), 0.0, float(SPACE)
    for sign in (sign for sign in Sign if sign in signs):
        sample, width = _sample(sign, frame)
        sample.items.append(Text([sign.value], width + 5, 3, PLAIN, frame.palette.muted))
        width += 5 + frame.typesetter.small[sign.value]
        if x and x + width > frame.width:
            x, y = 0, y + _LINE
        block.items.append(Placed(sample, x, y))
        x += width + _APART
    block.height = y + _LINE
    if frame.extract.omissions:
        block.add(frame.text(frame.extract.omissions, colour=frame.palette.muted))
    return block


def _sample(sign: Sign, frame: Frame) -> tuple[Block, float]:
    """The sign as the figures draw it, and its width."""
    if words := _WORDS.get(sign):
        return Block(items=[Text([words], 0, 3, STRONG, frame.palette.ink)]), frame.typesetter.label[words]
    if sign in _SYMBOLS:
        symbol = Symbol("", "", Face("", "", ""), Rect(1, 3, 16, 16), "", *_SYMBOLS[sign])
        return Block(items=[Group([], symbols=[symbol])]), symbol.rect.right
    middle = 11
    if (label := _LABELS.get(sign)) is not None:
        size = frame.typesetter.junction_size(label)
        relation = Relation.ATTACK if label else Relation.SUPPORT
        junction = Junction("", label, relation, True, False, Rect(1, middle - size.height / 2, *size))
        return Block(items=[Group([], [junction])]), size.width + 1
    start, end = Point(0, middle), Point(_ARROW, middle)
    edge = Edge("", Relation.SUPPORT, sign is Sign.SUGGESTED, (start, start, start, end), True)
    return Block(items=[Group([], [], [edge])]), _ARROW
