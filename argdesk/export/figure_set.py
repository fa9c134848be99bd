"""From a case to its figures. Every format shows the same ones, under the same numbers."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from argdesk.diagram.argument_trees import Node, trees_of
from argdesk.diagram.figure_layout import FigureLayout
from argdesk.diagram.indented_figure import IndentedLayout
from argdesk.diagram.notation import NARROWEST_CHART, Notation
from argdesk.diagram.pagination import Figure, Paginator
from argdesk.diagram.side_by_side_figure import NARROWEST_FIGURE, SideBySideLayout
from argdesk.diagram.toulmin import ToulminLayout
from argdesk.diagram.wigmore import WigmoreLayout
from argdesk.domain.argument import Relation, Role, Speaker
from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress
from argdesk.export.captions import Captions
from argdesk.export.extract import SUGGESTIONS_WARNING, Extract
from argdesk.export.legend import WIGMORE_SIGNS, LegendSign, legend, signs_in
from argdesk.export.options import FigureArrangement
from argdesk.export.page_frame import MARGIN, PageFrame
from argdesk.export.page_model import BLEED, PageBlock, Text
from argdesk.paint.print_painter import PLAIN, STRONG, PrintTypesetter, TextStyle

_ABOVE_FIGURE, _BELOW_CAPTION = 22, 7
_WORD_SLACK = 12  # left free on each page, since Word may fill it a little differently
_BODY_LINE = 18
_FEW_LINES = 4
_AROUND_FIGURE = 120  # a long caption and a label
_SMALLEST_CHART = 160  # two symbols and a label, above their key list
_AROUND_WORDS = 110  # a card's heading and footer


class FigureSet:
    """An extract laid out and split into numbered, captioned `figures` that fit its page."""

    def __init__(self, extract: Extract, progress: Progress) -> None:
        self.extract, self.frame = extract, PageFrame(extract)
        options = extract.options
        key = legend(self._possible_signs(), self.frame)
        self.room = (
            self.frame.paper.height - 2 * MARGIN - _WORD_SLACK
            if extract.in_word
            else self.frame.room - key.height
        )
        """The height that the figures on one page share."""
        self._captions = Captions(extract)
        self._lines: dict[str, list[str]] = {}
        self.trees = trees = sorted(trees_of(extract.case), key=self._tree_order)
        layout_class = self._layout_class(trees)
        # The smallest figure, a conclusion and one premise, must fit a page however long they are.
        cards_high = 1 if layout_class is SideBySideLayout else 2
        around = _AROUND_FIGURE + (_SMALLEST_CHART if layout_class is WigmoreLayout else 0)
        most = max(2, int(((self.room - around) / cards_high - _AROUND_WORDS) / _BODY_LINE))
        self.frame.typesetter = PrintTypesetter(min(most, _FEW_LINES) if options.shorten else most)
        paginator = Paginator(
            layout_class(extract.case, self.frame.typesetter, self.frame.width),
            extract.content,
            self.room + _ABOVE_FIGURE - BLEED,
            lambda figure: _ABOVE_FIGURE + self._caption_height(self._captions.words(figure)),
            share_pages=extract.in_word or not options.column_width,
            taken=self.opening(key).height + _ABOVE_FIGURE if extract.in_word else 0,
        )
        self.figures = paginator.paginate(trees, options.first_figure, progress)
        for figure in self.figures:
            figure.caption = self._captions.words(figure)

    def _tree_order(self, tree: Node) -> tuple[bool, int]:
        """A sort key that puts the result first and separate opinions last."""
        statement = self.extract.case.statements[tree.statement]
        return statement.speaker is Speaker.SEPARATE_OPINION, list(Role).index(statement.role)

    def opening(self, key: PageBlock) -> PageBlock:
        """What the Word report has above its first figure, ending in the legend `key`, at Word's height."""
        frame, extract, block = self.frame, self.extract, PageBlock()
        for words, style, space_above in (
            (extract.title, TextStyle(19, strong=True), 0),
            (extract.details, TextStyle(13), 2),
            (SUGGESTIONS_WARNING if extract.has_suggestions else "", TextStyle(15, strong=True), 18),
            ("Figures", TextStyle(16, strong=True), 24),
        ):
            if words:
                block.add(replace(frame.text(words, style, most=3), space_above=space_above))
        block.add(key)
        return block

    def whole_legend(self) -> PageBlock:
        """One legend for the signs in all the figures."""
        return legend(signs_in((figure.group for figure in self.figures), self.frame), self.frame)

    def description(self, figure: Figure) -> str:
        """The figure's alternative text, for a reader who cannot see it."""
        extract, group = self.extract, figure.group
        steps = "; ".join(extract.step(extract.case.inferences[junction.ref]) for junction in group.junctions)
        shown = (
            f"Steps: {steps}"
            if steps
            else ", ".join(extract.entries[c.statement].number for c in group.cards)
        )
        return f"Figure {figure.number}. {figure.caption} {shown}. The table of statements has the words."

    def drawing(self, figure: Figure) -> PageBlock:
        """The figure as a block, without its caption."""
        return PageBlock(figure.group.bounds.bottom, [figure.group], figure=figure)

    def captioned(self, figure: Figure) -> PageBlock:
        """The figure as a block, with its caption and bookmark."""
        block = self._caption_block(figure)
        block.add(self.drawing(figure))
        block.space_above = _ABOVE_FIGURE
        issue = self._captions.issue(figure)
        caption = figure.caption.removeprefix(f"{issue}: ")
        block.bookmark = (
            *filter(None, [issue]),
            f"Figure {figure.number}. {caption[0].upper()}{caption[1:]}",
        )
        return block

    @cached_property
    def appearances(self) -> dict[str, str]:
        """For each statement id, the numbers of the figures that show it, as "1, 4"."""
        numbers: dict[str, dict[str, None]] = {}
        for figure in self.figures:
            for card in figure.group.cards:
                numbers.setdefault(card.statement, {})[str(figure.number)] = None
        return {key: ", ".join(found) for key, found in numbers.items()}

    def not_in_full(self) -> list[str]:
        """The ids of the statements about which the table says more than any card."""
        cards = (card for figure in self.figures for card in figure.group.cards)
        cut = {card.statement for card in cards if self.frame.typesetter.is_shortened(card.content)}
        marked = self.extract.options.numbers
        entries = self.extract.entries.items()
        return [key for key, entry in entries if key in cut or entry.note or (marked and entry.asides)]

    def _caption_lines(self, words: str) -> list[str]:
        """A caption in lines, with room for any figure number, since none is known yet."""
        if words not in self._lines:
            typesetter = self.frame.typesetter
            self._lines[words] = typesetter.small.wrap(
                words, self.frame.width - typesetter.label["Figure 8888. "], 4
            )
        return self._lines[words]

    def _caption_height(self, words: str) -> float:
        return len(self._caption_lines(words)) * self.frame.typesetter.small.line_height + _BELOW_CAPTION

    def _caption_block(self, figure: Figure) -> PageBlock:
        label, ink = f"Figure {figure.number}.", self.frame.palette.ink
        lines, x = self._caption_lines(figure.caption), self.frame.typesetter.label.width(f"{label} ") + 2
        texts = Text([label], 0, 0, STRONG, ink), Text(lines, x, 0, PLAIN, ink)
        return PageBlock(self._caption_height(figure.caption), [*texts])

    def _layout_class(self, trees: Sequence[Node]) -> type[FigureLayout]:
        """The layout that the options ask for.

        The automatic choice is side by side, unless an argument has more steps than an upright page has
        columns.
        """
        wanted, frame = self.extract.options.arranged, self.frame
        if (notation := self.extract.options.notation) is not Notation.STANDARD:
            if frame.width < NARROWEST_CHART:
                raise InputError(f"the {notation.capitalize()} view needs a column of at least 152 mm")
            return ToulminLayout if notation is Notation.TOULMIN else WigmoreLayout
        if wanted is FigureArrangement.INDENTED or frame.width < NARROWEST_FIGURE:
            return IndentedLayout
        level = list(trees)
        for _ in range(SideBySideLayout(self.extract.case, frame.typesetter, frame.width).columns()):
            level = [child for node in level for child in node.children]
        return (
            IndentedLayout
            if wanted is FigureArrangement.AUTOMATIC and level and not self.extract.options.landscape
            else SideBySideLayout
        )

    def _possible_signs(self) -> set[LegendSign]:
        case = self.extract.case
        attacks = [i for i in case.inferences.values() if i.relation is Relation.ATTACK]
        signs = {LegendSign.NUMBER, LegendSign.SUPPORT, LegendSign.JOINT, LegendSign.SHORTENED}
        signs |= {
            LegendSign.UNDERCUT if attack.target in case.inferences else LegendSign.ATTACK
            for attack in attacks
        }
        signs |= WIGMORE_SIGNS if self.extract.options.notation is Notation.WIGMORE else set()
        return signs | {LegendSign.SUGGESTED} if self.extract.has_suggestions else signs
