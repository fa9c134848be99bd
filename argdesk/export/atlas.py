"""From a case to its figures. Every format shows the same ones, under the same numbers."""

from collections.abc import Sequence
from functools import cached_property

from argdesk.diagram.arrangement import Arrangement
from argdesk.diagram.cutting import Cutter, Figure
from argdesk.diagram.forest import Node, unfold
from argdesk.diagram.indented import Indented
from argdesk.diagram.notation import NARROWEST_CHART, Notation
from argdesk.diagram.side_by_side import NARROWEST_FIGURE, SideBySide
from argdesk.diagram.toulmin import Toulmin
from argdesk.diagram.wigmore import Wigmore
from argdesk.domain.argument import Relation, Role, Speaker
from argdesk.domain.case import Issue
from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress
from argdesk.domain.scope import issue_at
from argdesk.export.extract import Extract, one_line
from argdesk.export.frame import Frame
from argdesk.export.legend import WIGMORE_SIGNS, Sign, legend
from argdesk.export.options import Arranged
from argdesk.export.sheets import BLEED, Block, Text
from argdesk.paint.printing import PLAIN, STRONG, PrintTypesetter

_ABOVE_FIGURE, _BELOW_CAPTION = 22, 7
_BODY_LINE = 18
_FEW_LINES = 4
_AROUND_FIGURE = 120  # a long caption and a label
_SMALLEST_CHART = 160  # two symbols and a label, above their key list
_AROUND_WORDS = 110  # a card's heading and pointers
_NOUNS = {Role.OUTCOME: "result", Role.HOLDING: "holding", Role.CONTENTION: "argument"}
_BEARINGS = {
    frozenset({Relation.SUPPORT}): "reasons for",
    frozenset({Relation.ATTACK}): "objections to",
    frozenset(Relation): "reasons for and against",
}


class Atlas:
    def __init__(self, extract: Extract, progress: Progress) -> None:
        self.extract, self.frame = extract, Frame(extract)
        options = extract.options
        self.room = self.frame.room - legend(self._possible_signs(), self.frame).height
        """The height that the figures on one page share."""
        self._bearings: dict[str, str] = {}
        self._titles: dict[Issue, str] = {}
        self.trees = trees = sorted(unfold(extract.case), key=self._precedence)
        kind = self._arrangement(trees)
        # The smallest figure, a conclusion and one premise, must fit a page however long they are.
        cards_high = 1 if kind is SideBySide else 2
        around = _AROUND_FIGURE + _SMALLEST_CHART * (kind is Wigmore)
        most = max(2, int(((self.room - around) / cards_high - _AROUND_WORDS) / _BODY_LINE))
        self.frame.typesetter = PrintTypesetter(min(most, _FEW_LINES) if options.shorten else most)
        cutter = Cutter(
            kind(extract.case, self.frame.typesetter, self.frame.width),
            extract.face,
            self.room + _ABOVE_FIGURE - BLEED,
            lambda figure: _ABOVE_FIGURE + self._caption_block(figure).height,
            share_pages=not options.column_width,
        )
        self.figures = cutter.cut(trees, options.first_figure, progress)

    def _precedence(self, tree: Node) -> tuple[bool, int]:
        """The result first, and separate opinions last."""
        statement = self.extract.case.statements[tree.statement]
        return statement.speaker is Speaker.SEPARATE_OPINION, list(Role).index(statement.role)

    def caption(self, figure: Figure) -> str:
        """What follows the figure's number."""
        if not figure.subject:
            return "Statements not linked to any other."
        if inference := self.extract.case.inferences.get(figure.subject):
            subject = f"the {self.extract.step(inference)}"
        else:
            entry = self.extract.entries[figure.subject]
            noun = _NOUNS.get(self.extract.case.statements[figure.subject].role, "statement")
            # Without a place in a source, only its number tells it from the others.
            number = f" {entry.number}" * (self.extract.options.numbers and not entry.cite)
            subject = f"{'the ' * (not number)}{noun}{number} ({entry.attribution})"
        if figure.subject not in self._bearings:
            relations = frozenset(reason.relation for reason in self.extract.case.reasons[figure.subject])
            self._bearings[figure.subject] = _BEARINGS[relations]
        bearing, issue = self._bearings[figure.subject], self.issue(figure)
        opening = f"{issue}: {bearing}" if issue else bearing.capitalize()
        return f"{opening} {subject}{', continued' if figure.resumed else ''}."

    def description(self, figure: Figure) -> str:
        """For a reader who cannot see the figure."""
        extract, group = self.extract, figure.group
        steps = "; ".join(extract.step(extract.case.inferences[junction.ref]) for junction in group.junctions)
        shown = (
            f"Steps: {steps}"
            if steps
            else ", ".join(extract.entries[c.statement].number for c in group.cards)
        )
        return (
            f"Figure {figure.number}. {self.caption(figure)} {shown}. The table of statements has the words."
        )

    def issue(self, figure: Figure) -> str:
        case = self.extract.case
        inference = case.inferences.get(figure.subject)
        statement = case.conclusion_of(inference) if inference else case.statements.get(figure.subject)
        if statement and statement.role is Role.OUTCOME:
            return ""  # it belongs to no one issue, whichever heading it stands under
        if statement and statement.issue:
            return one_line(statement.issue)
        issue = issue_at(case, statement.anchor) if statement and statement.anchor else None
        if statement and issue and issue not in self._titles:
            self._titles[issue] = self.extract.issue_title(statement.anchor)
        return self._titles[issue] if issue else ""

    def drawing(self, figure: Figure) -> Block:
        return Block(figure.group.bounds.bottom, [figure.group], figure=figure)

    def captioned(self, figure: Figure) -> Block:
        block = self._caption_block(figure)
        block.add(self.drawing(figure))
        block.space_above = _ABOVE_FIGURE
        issue, caption = self.issue(figure), self.caption(figure).removeprefix(f"{self.issue(figure)}: ")
        block.bookmark = (
            *filter(None, [issue]),
            f"Figure {figure.number}. {caption[0].upper()}{caption[1:]}",
        )
        return block

    @cached_property
    def appearances(self) -> dict[str, str]:
        """The numbers of the figures that each statement is in."""
        numbers: dict[str, dict[str, None]] = {}
        for figure in self.figures:
            for card in figure.group.cards:
                numbers.setdefault(card.statement, {})[str(figure.number)] = None
        return {key: ", ".join(found) for key, found in numbers.items()}

    def not_in_full(self) -> list[str]:
        """The statements about which the table says more than any card."""
        cards = (card for figure in self.figures for card in figure.group.cards)
        cut = {card.statement for card in cards if self.frame.typesetter.is_shortened(card.face)}
        marked = self.extract.options.numbers
        entries = self.extract.entries.items()
        return [key for key, entry in entries if key in cut or entry.note or (marked and entry.asides)]

    def _caption_block(self, figure: Figure) -> Block:
        frame, block = self.frame, Block()
        label = f"Figure {figure.number}."
        # Figures are measured before they are numbered, so the lines leave room for any number.
        lines = frame.typesetter.small.wrap(
            self.caption(figure), frame.width - frame.typesetter.label["Figure 8888. "], 4
        )
        block.write(frame.typesetter, Text([label], 0, 0, STRONG, frame.palette.ink))
        block.write(
            frame.typesetter,
            Text(lines, frame.typesetter.label[f"{label} "] + 2, 0, PLAIN, frame.palette.ink),
        )
        block.height += _BELOW_CAPTION
        return block

    def _arrangement(self, trees: Sequence[Node]) -> type[Arrangement]:
        """Left to itself, side by side unless some argument has more steps than the page has columns."""
        wanted, frame = self.extract.options.arranged, self.frame
        if (notation := self.extract.options.notation) is not Notation.STANDARD:
            if frame.width < NARROWEST_CHART:
                raise InputError(f"the {notation.capitalize()} view needs a column of at least 152 mm")
            return Toulmin if notation is Notation.TOULMIN else Wigmore
        if wanted is Arranged.INDENTED or frame.width < NARROWEST_FIGURE:
            return Indented
        level = list(trees)
        for _ in range(SideBySide(self.extract.case, frame.typesetter, frame.width).columns()):
            level = [child for node in level for child in node.children]
        return (
            Indented
            if wanted is Arranged.AUTOMATIC and level and not self.extract.options.landscape
            else SideBySide
        )

    def _possible_signs(self) -> set[Sign]:
        case = self.extract.case
        attacks = [i for i in case.inferences.values() if i.relation is Relation.ATTACK]
        signs = {Sign.NUMBER, Sign.SUPPORT, Sign.JOINT, Sign.SHORTENED}
        signs |= {Sign.UNDERCUT if attack.target in case.inferences else Sign.ATTACK for attack in attacks}
        signs |= WIGMORE_SIGNS if self.extract.options.notation is Notation.WIGMORE else set()
        return signs | {Sign.SUGGESTED} if self.extract.has_suggestions else signs
