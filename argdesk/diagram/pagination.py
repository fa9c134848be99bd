"""Split argument trees into numbered figures that fit, and fill, pages of a given height.

A figure ends at an intermediate conclusion wherever it can. The premises of one conclusion are divided only
when no page could hold them together, or a third of a page would stay empty. At every split, the cards on
both sides name the other figure.
"""

from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import groupby, islice
from typing import NamedTuple

from argdesk.diagram.argument_trees import Branch, Node
from argdesk.diagram.drawing import CardContent, CardForm, CardGroup
from argdesk.diagram.figure_layout import CardContents, FigureLayout
from argdesk.domain.argument import Inference, Ref
from argdesk.domain.progress import Progress, part_of

_MOST_CARDS = 40  # more than any page holds
_WIDEST_NUMBER = 8888
_WORTH_FILLING = 0.2  # of a page
_WORTH_CUTTING = 0.7  # of the rest of the page; a smaller piece is not worth a continuation
_TOO_MUCH_TO_WASTE = 0.27  # of a page, which with its margins of error is a third; any piece may fill it
_LOOK_AHEAD = 6


class FigureReference(StrEnum):
    """The sentences at the foot of a card that send the reader to another figure."""

    REASONS = "Reasons: see Figure {}."
    CHALLENGE = "On this step, see also Figure {}."
    IN_FULL = "In full in Figure {}."
    ORIGIN = "Continued from Figure {}."
    MORE = "More reasons: see Figure {}."
    JOINT = "Further joint premises: see Figure {}."
    JOINED = "Joint with premises in Figure {}."


_WIDEST = {reference: reference.format(_WIDEST_NUMBER) for reference in FigureReference}


class _PendingPremise(NamedTuple):
    inference: Inference
    premise: Node


@dataclass(eq=False)
class Figure:
    """One numbered figure of an export."""

    subject: str
    """The id of the statement or inference whose reasons it shows; empty for unlinked statements."""
    origin: "Figure | None" = None
    """The figure that it continues."""
    number: int = 0
    group: CardGroup = field(default_factory=lambda: CardGroup([]))
    references: dict[Ref, "Figure"] = field(default_factory=dict)
    """For each card that refers to another figure, that figure."""
    part: int = 0
    """How many earlier figures have the same subject."""
    caption: str = ""
    """The words after "Figure 1.". The paginator leaves it empty for its caller to fill in."""


@dataclass
class _TrialFigure:
    """One way to fill a figure: a copy of the part of a tree that it would show, and its height."""

    root: Node
    sources: dict[Node, Node] = field(default_factory=dict)
    """For each node of the copy, the node of the whole tree."""
    references: list[tuple[Node, FigureReference, str]] = field(default_factory=list)
    """A card, its reference, and the id of the statement or inference referred to."""
    taken: int = 0
    """How many of the conclusion's pending premises it shows."""
    divided: bool = False
    """Some of those premises are left for a later figure."""
    height: float = 0.0
    resumed: bool = False
    """An earlier figure has the same conclusion, so this one repeats it in short."""


@dataclass(eq=False)
class _PendingFigure:
    """A figure yet to be filled, with the premises of its conclusion that no figure shows so far."""

    figure: Figure
    root: Node
    steps: deque[_PendingPremise]
    tree: Node
    caption_height: float
    resumes_step: bool = False
    """It begins in the middle of one inference's joint premises."""


@dataclass
class Paginator:
    """Splits trees into figures for pages of `page_height` pixels."""

    layout: FigureLayout
    content_of: Callable[[Node], CardContent]
    """Gives a node's card. The node may be an inference, when objections to one need their own figure."""
    page_height: float
    caption_height: Callable[[Figure], float]
    """Gives the height that a figure needs besides its drawing."""
    share_pages: bool = True
    """False puts each figure on a page of its own."""
    taken: float = 0
    """The height on the first page that something else already uses."""

    def paginate(self, trees: Sequence[Node], first_number: int, progress: Progress) -> list[Figure]:
        """The trees as drawn figures in page order, numbered from `first_number`.

        Statements with no links come last.
        """
        self._height_left = self.page_height - self.taken
        self._branches_by_target: dict[Ref, list[Branch]] = {}
        self._contents: dict[tuple[Ref, str, bool], CardContent] = {}
        for node in (node for tree in trees for node in tree.walk()):
            for branch in node.branches:
                self._branches_by_target.setdefault(branch.inference.target, []).append(branch)
        total = sum(
            len(branch.premises) for branches in self._branches_by_target.values() for branch in branches
        )
        trials: dict[Figure, _TrialFigure] = {}
        done = 0
        for figure, trial in self._split_trees([tree for tree in trees if tree.branches]):
            trials[figure] = trial
            done += len(trial.sources) - 1
            part_of(progress, 0, 0.7)(done / total)
        figures = [*trials, *self._unlinked_figures((tree for tree in trees if not tree.branches), progress)]
        for number, figure in enumerate(figures, first_number):
            figure.number = number
        self._draw(trials, progress)
        return figures

    def _split_trees(self, trees: list[Node]) -> Iterator[tuple[Figure, _TrialFigure]]:
        waiting = [self._pending(tree, None, tree) for tree in reversed(trees)]
        while waiting:
            pending, trial = self._next(waiting)
            self._advance(trial.height + pending.caption_height)
            for _ in range(trial.taken):
                last = pending.steps.popleft()
            continuations = []
            if pending.steps:
                figure, resumes = (
                    Figure(pending.figure.subject, pending.figure, part=pending.figure.part + 1),
                    pending.steps[0].inference is last.inference,
                )
                continuations.append(
                    _PendingFigure(
                        figure,
                        pending.root,
                        pending.steps,
                        pending.tree,
                        self.caption_height(figure),
                        resumes,
                    )
                )
            for node, reference, key in reversed(trial.references):
                if reference in (FigureReference.REASONS, FigureReference.CHALLENGE):
                    root = trial.sources[node] if reference is FigureReference.REASONS else Node(key, key)
                    continuations.append(self._pending(root, pending.figure, pending.tree))
            place = waiting.index(pending, -_LOOK_AHEAD)
            waiting[place : place + 1] = continuations
            yield pending.figure, trial

    def _pending(self, root: Node, origin: Figure | None, tree: Node) -> _PendingFigure:
        figure = Figure(root.statement, origin)
        return _PendingFigure(
            figure, root, deque(self._steps(root.statement)), tree, self.caption_height(figure)
        )

    def _steps(self, target: str) -> Iterator[_PendingPremise]:
        return (
            _PendingPremise(b.inference, premise)
            for b in self._branches_by_target[target]
            for premise in b.premises
        )

    def _next(self, waiting: list[_PendingFigure]) -> tuple[_PendingFigure, _TrialFigure]:
        """Choose the next figure and its content.

        It is the first one waiting if that suits the rest of the page, else a later one that does, else the
        first on a new page.
        """
        pending = waiting[-1]
        roomy = self._largest_fitting(pending, self.page_height)
        if not roomy.height + pending.caption_height > self._height_left > _WORTH_FILLING * self.page_height:
            return pending, roomy
        wasteful, fallback = self._height_left > _TOO_MUCH_TO_WASTE * self.page_height, None
        for other in waiting[: -_LOOK_AHEAD - 1 : -1]:
            if other.caption_height + self.layout.least_growth(2) > self._height_left:
                continue
            if other.tree is not pending.tree and (fallback or not wasteful):
                break
            tight = self._largest_fitting(other, self._height_left)
            used = (tight.height + other.caption_height) / self._height_left
            if used > 1:
                continue
            if tight.divided:
                worthwhile = (wasteful or (other is pending and roomy.divided)) and used > _WORTH_CUTTING
            else:
                cut_anyway = other is pending and bool(_left_for_later(roomy))
                worthwhile = not _left_for_later(tight) or used > _WORTH_CUTTING / (2 if cut_anyway else 1)
            if worthwhile:
                return other, tight
            fallback = fallback or (other, tight)
        return fallback if wasteful and fallback else (pending, roomy)

    def _advance(self, height: float) -> None:
        if self.share_pages:
            self._height_left = (
                self._height_left if height <= self._height_left else self.page_height
            ) - height

    def _largest_fitting(self, pending: _PendingFigure, room: float) -> _TrialFigure:
        """As much of the tree as fits in `room`, nearest the conclusion first; at least one premise."""
        room -= pending.caption_height
        steps = list(islice(pending.steps, _MOST_CARDS + 1))
        taken = min(len(steps), _MOST_CARDS)
        opened: set[str] = set()
        best = self._trial(pending, steps, taken, opened)
        if best.height > room:
            fit = bisect_right(
                range(1, taken), room, key=lambda n: self._trial(pending, steps, n, opened).height
            )
            between = (
                n for n in range(fit, fit // 2, -1) if steps[n].inference is not steps[n - 1].inference
            )
            widow = fit == len(steps) - 1 and fit > 2
            taken = max(1, next(between, fit - widow))
            best = self._trial(pending, steps, taken, opened)
        closed = deque(_left_for_later(best))
        tried = set(closed)
        while closed:
            key = closed.popleft()
            count = len(list(islice(self._steps(key), _MOST_CARDS + 1)))
            if count > _MOST_CARDS or best.height + self.layout.least_growth(count) > room:
                continue
            larger = self._trial(pending, steps, taken, opened | {key})
            if larger.height <= room:
                best = larger
                opened.add(key)
                closed += (key for key in _left_for_later(best) if key not in tried)
                tried.update(closed)
        return best

    def _trial(
        self, pending: _PendingFigure, steps: list[_PendingPremise], taken: int, opened: set[str]
    ) -> _TrialFigure:
        """A figure of the first `taken` premises, with the reasons for every id in `opened`."""
        root = Node(pending.root.ref, pending.root.statement)
        trial = _TrialFigure(
            root,
            {root: pending.root},
            taken=taken,
            divided=taken < len(steps),
            resumed=pending.figure.part > 0,
        )
        unfinished = trial.divided and steps[taken].inference is steps[taken - 1].inference

        def attach(node: Node, branches: Iterable[Branch]) -> None:
            for branch in branches:
                key = branch.inference.id
                premises = [copy(premise) for premise in branch.premises]
                node.branches.append(Branch(branch.inference, premises))
                if key in opened:
                    attach(node, self._branches_by_target[key])
                elif key in self._branches_by_target and not (
                    unfinished and branch.inference is steps[taken].inference
                ):
                    trial.references.append((premises[0], FigureReference.CHALLENGE, key))

        def copy(source: Node) -> Node:
            node = Node(source.ref, source.statement)
            trial.sources[node] = source
            if source.ref != source.statement:
                trial.references.append((node, FigureReference.IN_FULL, source.statement))
            elif source.statement in opened:
                attach(node, self._branches_by_target[source.statement])
            elif source.branches:
                trial.references.append((node, FigureReference.REASONS, source.statement))
            return node

        if pending.figure.origin:
            trial.references.append(
                (root, FigureReference.JOINED if pending.resumes_step else FigureReference.ORIGIN, "")
            )
        if trial.divided:
            trial.references.append((root, FigureReference.JOINT if unfinished else FigureReference.MORE, ""))
        runs = groupby(steps[:taken], key=lambda step: step.inference)
        attach(root, (Branch(inference, [step.premise for step in run]) for inference, run in runs))
        footers = ((node, _WIDEST[reference]) for node, reference, _ in trial.references)
        trial.height = self.layout.height(root, self._with_footers(trial, footers))
        return trial

    def _with_footers(self, trial: _TrialFigure, footers: Iterable[tuple[Node, str]]) -> CardContents:
        words: dict[Node, str] = {}
        for node, footer in footers:
            words[node] = f"{words[node]} {footer}" if node in words else footer
        return {
            node: self._content(source, words.get(node, ""), trial.resumed and node is trial.root)
            for node, source in trial.sources.items()
        }

    def _content(self, node: Node, footer: str, short: bool) -> CardContent:
        """A node's card content. Equal arguments give the same object, for `FigureLayout.at_width`."""
        if not (content := self._contents.get(key := (node.ref, footer, short))):
            if footer or short:
                content = self._content(node, "", False)
                form = CardForm.REPEAT if short else content.form
                content = content._replace(footer=f"{content.footer} {footer}".strip(), form=form)
            self._contents[key] = content = content or self.content_of(node)
        return content

    def _unlinked_figures(self, unlinked: Iterable[Node], progress: Progress) -> list[Figure]:
        """Figures of the statements that have no links, as plain columns of cards."""
        figures: list[Figure] = []
        for node in unlinked:
            progress(0.7)
            card = self.layout.lone_card(node, self.content_of(node))
            cards = figures[-1].group.cards if figures else []
            needed = card.rect.height + self.layout.gap
            top = cards[-1].rect.bottom + self.layout.gap if cards else 0
            if cards and needed <= self._height_left:
                self._height_left -= needed
                cards.append(card._replace(rect=card.rect.moved(0, top)))
            else:
                figures.append(Figure("", group=CardGroup([card]), part=len(figures)))
                needed += self.caption_height(figures[-1])
                self._height_left = (
                    self._height_left if needed <= self._height_left and not cards else self.page_height
                ) - needed
        return figures

    def _draw(self, trials: dict[Figure, _TrialFigure], progress: Progress) -> None:
        """Write the references and place the cards. Every figure must have its number by now."""
        homes = {node.ref: figure for figure, trial in trials.items() for node in trial.sources}
        homes |= {figure.subject: figure for figure in reversed(trials)}
        continuations = {f.origin: f for f in trials if f.part}
        for done, (figure, trial) in enumerate(trials.items()):
            part_of(progress, 0.7, 1)(done / len(trials))
            footers = []
            for node, reference, key in trial.references:
                backward = reference in (FigureReference.ORIGIN, FigureReference.JOINED)
                other = homes[key] if key else figure.origin if backward else continuations[figure]
                if other is figure:
                    footers.append((node, "In full in this figure."))
                elif other:
                    footers.append((node, reference.format(other.number)))
                    figure.references[node.ref] = other
            figure.group = self.layout.draw(trial.root, self._with_footers(trial, footers))


def _left_for_later(trial: _TrialFigure) -> list[str]:
    """The ids of the statements and inferences whose reasons the trial leaves to other figures."""
    return [
        key
        for _, reference, key in trial.references
        if reference in (FigureReference.REASONS, FigureReference.CHALLENGE)
    ]
