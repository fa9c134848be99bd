"""Cut trees into numbered figures that fit, and fill, pages of a given height.

A figure ends at an intermediate conclusion wherever it can. The premises of one conclusion are divided only
when no page could hold them together, or a third of a page would stay empty. Every cut leaves
a pointer on both sides.
"""

from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import groupby, islice
from typing import NamedTuple

from argdesk.diagram.arrangement import Arrangement, Faces
from argdesk.diagram.drawing import Face, Form, Group
from argdesk.diagram.forest import Branch, Node
from argdesk.domain.argument import Inference, Ref
from argdesk.domain.progress import Progress

_MOST_CARDS = 40  # more than any page holds
_WIDEST_NUMBER = 8888
_WORTH_FILLING = 0.2  # of a page
_WORTH_CUTTING = 0.7  # of the rest of the page; a smaller piece is not worth a continuation
_TOO_MUCH_TO_WASTE = 0.27  # of a page, which with its margins of error is a third; any piece may fill it
_LOOK_AHEAD = 6


class Pointer(StrEnum):
    REASONS = "Reasons: see Figure {}."
    CHALLENGE = "On this step, see also Figure {}."
    IN_FULL = "In full in Figure {}."
    ORIGIN = "Continued from Figure {}."
    MORE = "More reasons: see Figure {}."
    JOINT = "Further joint premises: see Figure {}."
    JOINED = "Joint with premises in Figure {}."


_WIDEST = {pointer: pointer.format(_WIDEST_NUMBER) for pointer in Pointer}


class _Step(NamedTuple):
    inference: Inference
    premise: Node


@dataclass(eq=False)
class Figure:
    subject: str
    """The statement or inference whose reasons it shows; empty for statements that nothing links."""
    origin: "Figure | None" = None
    """The figure that it continues."""
    number: int = 0
    group: Group = field(default_factory=lambda: Group([]))
    leads: dict[Ref, "Figure"] = field(default_factory=dict)
    """Where each card that has a pointer sends the reader."""
    part: int = 0
    """How many earlier figures have the same subject."""
    caption: str = ""
    """What follows its number. It is for whoever has the figures cut to fill in."""


@dataclass
class _Draft:
    """A figure's tree as it might be cut."""

    root: Node
    sources: dict[Node, Node] = field(default_factory=dict)
    pointers: list[tuple[Node, Pointer, str]] = field(default_factory=list)
    """A card, what it says, and the id of the statement or inference that it points to."""
    taken: int = 0
    divided: bool = False
    height: float = 0.0
    resumed: bool = False
    """An earlier figure has the same conclusion, so this one repeats it in short."""


@dataclass(eq=False)
class _Job:
    figure: Figure
    root: Node
    steps: deque[_Step]
    tree: Node
    surround: float
    resumes_step: bool = False


@dataclass
class Cutter:
    arrangement: Arrangement
    face_of: Callable[[Node], Face]
    """It is also asked for the card of an inference, when the objections to one need their own figure."""
    page: float
    surround: Callable[[Figure], float]
    """The height that a figure needs besides its drawing."""
    share_pages: bool = True
    taken: float = 0
    """How much of the first page has gone to something else."""

    def cut(self, trees: Sequence[Node], first_number: int, progress: Progress) -> list[Figure]:
        self._left = self.page - self.taken
        self._aimed: dict[Ref, list[Branch]] = {}
        self._faces: dict[tuple[Ref, str, bool], Face] = {}
        for node in (node for tree in trees for node in tree.walk()):
            for branch in node.branches:
                self._aimed.setdefault(branch.inference.target, []).append(branch)
        total = sum(len(branch.premises) for branches in self._aimed.values() for branch in branches)
        drafts: dict[Figure, _Draft] = {}
        done = 0
        for figure, draft in self._cut_trees([tree for tree in trees if tree.branches]):
            drafts[figure] = draft
            done += len(draft.sources) - 1
            progress(0.7 * done / total)
        figures = [*drafts, *self._gather((tree for tree in trees if not tree.branches), progress)]
        for number, figure in enumerate(figures, first_number):
            figure.number = number
        self._draw(drafts, progress)
        return figures

    def _cut_trees(self, trees: list[Node]) -> Iterator[tuple[Figure, _Draft]]:
        waiting = [self._job(tree, None, tree) for tree in reversed(trees)]
        while waiting:
            job, draft = self._next(waiting)
            self._advance(draft.height + job.surround)
            for _ in range(draft.taken):
                last = job.steps.popleft()
            sequels = []
            if job.steps:
                figure, resumes = (
                    Figure(job.figure.subject, job.figure, part=job.figure.part + 1),
                    job.steps[0].inference is last.inference,
                )
                sequels.append(_Job(figure, job.root, job.steps, job.tree, self.surround(figure), resumes))
            for node, pointer, key in reversed(draft.pointers):
                if pointer in (Pointer.REASONS, Pointer.CHALLENGE):
                    root = draft.sources[node] if pointer is Pointer.REASONS else Node(key, key)
                    sequels.append(self._job(root, job.figure, job.tree))
            place = waiting.index(job, -_LOOK_AHEAD)
            waiting[place : place + 1] = sequels
            yield job.figure, draft

    def _job(self, root: Node, origin: Figure | None, tree: Node) -> _Job:
        figure = Figure(root.statement, origin)
        return _Job(figure, root, deque(self._steps(root.statement)), tree, self.surround(figure))

    def _steps(self, target: str) -> Iterator[_Step]:
        return (_Step(b.inference, premise) for b in self._aimed[target] for premise in b.premises)

    def _next(self, waiting: list[_Job]) -> tuple[_Job, _Draft]:
        """The next figure if it suits the rest of the page, else a later one that does, else a new page."""
        job = waiting[-1]
        roomy = self._best(job, self.page)
        if not roomy.height + job.surround > self._left > _WORTH_FILLING * self.page:
            return job, roomy
        wasteful, makeshift = self._left > _TOO_MUCH_TO_WASTE * self.page, None
        for other in waiting[: -_LOOK_AHEAD - 1 : -1]:
            if other.surround + self.arrangement.least_growth(2) > self._left:
                continue
            if other.tree is not job.tree and (makeshift or not wasteful):
                break
            tight = self._best(other, self._left)
            used = (tight.height + other.surround) / self._left
            if used > 1:
                continue
            if tight.divided:
                worthwhile = (wasteful or (other is job and roomy.divided)) and used > _WORTH_CUTTING
            else:
                cut_anyway = other is job and bool(_openings(roomy))
                worthwhile = not _openings(tight) or used > _WORTH_CUTTING / (2 if cut_anyway else 1)
            if worthwhile:
                return other, tight
            makeshift = makeshift or (other, tight)
        return makeshift if wasteful and makeshift else (job, roomy)

    def _advance(self, height: float) -> None:
        if self.share_pages:
            self._left = (self._left if height <= self._left else self.page) - height

    def _best(self, job: _Job, room: float) -> _Draft:
        """As much of the tree as fits, nearest the conclusion first; at the least, one premise."""
        room -= job.surround
        steps = list(islice(job.steps, _MOST_CARDS + 1))
        taken = min(len(steps), _MOST_CARDS)
        opened: set[str] = set()
        best = self._draft(job, steps, taken, opened)
        if best.height > room:
            fit = bisect_right(range(1, taken), room, key=lambda n: self._draft(job, steps, n, opened).height)
            between = (
                n for n in range(fit, fit // 2, -1) if steps[n].inference is not steps[n - 1].inference
            )
            widow = fit == len(steps) - 1 and fit > 2
            taken = max(1, next(between, fit - widow))
            best = self._draft(job, steps, taken, opened)
        closed = deque(_openings(best))
        tried = set(closed)
        while closed:
            key = closed.popleft()
            count = len(list(islice(self._steps(key), _MOST_CARDS + 1)))
            if count > _MOST_CARDS or best.height + self.arrangement.least_growth(count) > room:
                continue
            trial = self._draft(job, steps, taken, opened | {key})
            if trial.height <= room:
                best = trial
                opened.add(key)
                closed += (key for key in _openings(best) if key not in tried)
                tried.update(closed)
        return best

    def _draft(self, job: _Job, steps: list[_Step], taken: int, opened: set[str]) -> _Draft:
        """The first steps to the conclusion, and behind them the reasons for whatever is `opened`."""
        root = Node(job.root.ref, job.root.statement)
        draft = _Draft(
            root, {root: job.root}, taken=taken, divided=taken < len(steps), resumed=job.figure.part > 0
        )
        unfinished = draft.divided and steps[taken].inference is steps[taken - 1].inference

        def attach(node: Node, branches: Iterable[Branch]) -> None:
            for branch in branches:
                key = branch.inference.id
                premises = [copy(premise) for premise in branch.premises]
                node.branches.append(Branch(branch.inference, premises))
                if key in opened:
                    attach(node, self._aimed[key])
                elif key in self._aimed and not (unfinished and branch.inference is steps[taken].inference):
                    draft.pointers.append((premises[0], Pointer.CHALLENGE, key))

        def copy(source: Node) -> Node:
            node = Node(source.ref, source.statement)
            draft.sources[node] = source
            if source.ref != source.statement:
                draft.pointers.append((node, Pointer.IN_FULL, source.statement))
            elif source.statement in opened:
                attach(node, self._aimed[source.statement])
            elif source.branches:
                draft.pointers.append((node, Pointer.REASONS, source.statement))
            return node

        if job.figure.origin:
            draft.pointers.append((root, Pointer.JOINED if job.resumes_step else Pointer.ORIGIN, ""))
        if draft.divided:
            draft.pointers.append((root, Pointer.JOINT if unfinished else Pointer.MORE, ""))
        runs = groupby(steps[:taken], key=lambda step: step.inference)
        attach(root, (Branch(inference, [step.premise for step in run]) for inference, run in runs))
        footers = ((node, _WIDEST[pointer]) for node, pointer, _ in draft.pointers)
        draft.height = self.arrangement.height(root, self._with_footers(draft, footers))
        return draft

    def _with_footers(self, draft: _Draft, footers: Iterable[tuple[Node, str]]) -> Faces:
        words: dict[Node, str] = {}
        for node, footer in footers:
            words[node] = f"{words[node]} {footer}" if node in words else footer
        return {
            node: self._face(source, words.get(node, ""), draft.resumed and node is draft.root)
            for node, source in draft.sources.items()
        }

    def _face(self, node: Node, footer: str, short: bool) -> Face:
        """The same object each time, by which an arrangement knows what it has measured."""
        if not (face := self._faces.get(key := (node.ref, footer, short))):
            if footer or short:
                face = self._face(node, "", False)
                form = Form.REPEAT if short else face.form
                face = face._replace(footer=f"{face.footer} {footer}".strip(), form=form)
            self._faces[key] = face = face or self.face_of(node)
        return face

    def _gather(self, loners: Iterable[Node], progress: Progress) -> list[Figure]:
        """Statements that nothing links, in a plain column."""
        figures: list[Figure] = []
        for node in loners:
            progress(0.7)
            card = self.arrangement.lone_card(node, self.face_of(node))
            cards = figures[-1].group.cards if figures else []
            needed = card.rect.height + self.arrangement.gap
            top = cards[-1].rect.bottom + self.arrangement.gap if cards else 0
            if cards and needed <= self._left:
                self._left -= needed
                cards.append(card._replace(rect=card.rect.moved(0, top)))
            else:
                figures.append(Figure("", group=Group([card]), part=len(figures)))
                needed += self.surround(figures[-1])
                self._left = (self._left if needed <= self._left and not cards else self.page) - needed
        return figures

    def _draw(self, drafts: dict[Figure, _Draft], progress: Progress) -> None:
        """Now that every figure has its number, write the pointers and place the cards."""
        homes = {node.ref: figure for figure, draft in drafts.items() for node in draft.sources}
        homes |= {figure.subject: figure for figure in reversed(drafts)}
        sequels = {f.origin: f for f in drafts if f.part}
        for done, (figure, draft) in enumerate(drafts.items()):
            progress(0.7 + 0.3 * done / len(drafts))
            footers = []
            for node, pointer, key in draft.pointers:
                backward = pointer in (Pointer.ORIGIN, Pointer.JOINED)
                other = homes[key] if key else figure.origin if backward else sequels[figure]
                if other is figure:
                    footers.append((node, "In full in this figure."))
                elif other:
                    footers.append((node, pointer.format(other.number)))
                    figure.leads[node.ref] = other
            figure.group = self.arrangement.draw(draft.root, self._with_footers(draft, footers))


def _openings(draft: _Draft) -> list[str]:
    return [key for _, pointer, key in draft.pointers if pointer in (Pointer.REASONS, Pointer.CHALLENGE)]
