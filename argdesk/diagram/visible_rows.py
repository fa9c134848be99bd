"""The rows of a map that are on show, given a depth and what the analyst has folded or unfolded."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import pairwise

from argdesk.domain.argument import Depth, Inference, LinkRef, Ref, Role
from argdesk.domain.hierarchy import Hierarchy


class FoldLevel(IntEnum):
    """How much shows beneath a card."""

    NOTHING = 0
    HOLDINGS = 1
    REASONS = 2
    DETAIL = 3


LEVEL_OF_DEPTH = {
    Depth.HOLDINGS: FoldLevel.HOLDINGS,
    Depth.REASONS: FoldLevel.REASONS,
    Depth.ALL: FoldLevel.DETAIL,
}
_LEVEL_OF_ROLE = {
    Role.OUTCOME: FoldLevel.HOLDINGS,
    Role.HOLDING: FoldLevel.HOLDINGS,
    Role.REASON: FoldLevel.REASONS,
    Role.CONTENTION: FoldLevel.REASONS,
    Role.DETAIL: FoldLevel.DETAIL,
}
Folds = Mapping[str, FoldLevel]
"""The level that the analyst has set for a card, by statement id."""
Previews = Mapping[str, frozenset[str]]
"""For a folded card, the inferences that show beneath it all the same."""
HiddenCounts = tuple[tuple[Role, int], ...]
"""How many statements of each role are folded away."""


@dataclass(slots=True, eq=False)
class Row:
    """One visible card of the indented tree."""

    ref: Ref
    """The statement's id; for a repeat, the link at which it is repeated."""
    statement: str
    parent: "Row | None" = None
    link: LinkRef | None = None
    """The link that puts it beneath its parent."""
    answered: bool = False
    """It is a rejected argument, shown beneath the ruling that answers it."""
    follows: bool = False
    """It is a joint premise with the row before it."""
    level: FoldLevel = FoldLevel.NOTHING
    children: list["Row"] = field(default_factory=list)
    """Linked premises stand together, followed by whatever undercuts them."""
    hidden: HiddenCounts = ()
    """How many statements of each role unfolding it once would show."""
    unfolds_to: FoldLevel | None = None

    @property
    def is_repeat(self) -> bool:
        return self.ref != self.statement

    def walk(self) -> Iterator["Row"]:
        """This row and all beneath it, from the top down."""
        waiting = [self]
        while waiting:
            yield (row := waiting.pop())
            waiting += row.children[::-1]


class VisibleRows:
    """The map as trees of `Row`, less what `depth` and `folds` hide."""

    def __init__(
        self, hierarchy: Hierarchy, depth: Depth, folds: Folds, previews: Previews | None = None
    ) -> None:
        self.hierarchy, self.case, self.folds, self.previews = (
            hierarchy,
            hierarchy.case,
            folds,
            previews or {},
        )
        self.shown_at = _levels_shown_at(hierarchy)
        """The level at which each statement shows."""
        has_key_map = any(level_needed < FoldLevel.DETAIL for level_needed in self.shown_at.values())
        self.base = LEVEL_OF_DEPTH[depth] if has_key_map else FoldLevel.DETAIL
        self._answers = {home.link for home in hierarchy.placements.values() if home.answered}
        # A tree that ends in no holding still shows its top, so that no depth hides all of it.
        least = max(self.base, FoldLevel.REASONS)
        self.roots = [Row(key, key) for key in hierarchy.roots if self.shown_at[key] <= least or key in folds]
        self.by_ref: dict[Ref, Row] = {}
        """Every visible row, from the top down."""
        waiting = self.roots[::-1]
        while waiting:
            row = waiting.pop()
            self.by_ref[row.ref] = row
            row.level = self._level(row.statement, row.parent.level if row.parent else self.base, folds)
            if row.ref == row.statement and (row.ref in self.case.reasons or row.ref in hierarchy.children):
                self._fill(row)
                waiting += row.children[::-1]

    @property
    def hidden_tree_count(self) -> int:
        """How many trees are not on show at all."""
        return len(self.hierarchy.roots) - len(self.roots)

    def nearest_row(self, key: str) -> Row | None:
        """A statement's own row, or else the nearest row that it is folded away in."""
        if row := self.by_ref.get(key):
            return row
        return next((self.by_ref[one] for one in self.hierarchy.above(key) if one in self.by_ref), None)

    def folds_revealing(self, keys: list[str]) -> Folds:
        """The folds with just enough changed to put these statements on show."""
        folds = dict(self.folds)
        for key in keys:
            if key in self.by_ref or key not in self.shown_at:
                continue
            path, level = [key, *self.hierarchy.above(key)][::-1], self.base
            if path[0] not in self.by_ref:
                folds.setdefault(path[0], self.base)
            for parent, child in pairwise(path):
                level = self._level(parent, level, folds)
                if level < self.shown_at[child]:
                    folds[parent] = level = self.shown_at[child]
        return folds

    def _level(self, key: str, above: FoldLevel, folds: Folds) -> FoldLevel:
        """How much shows beneath a card: its own fold, or else what it inherits from the card above.

        An unfolded card shows its reasons' reasons and its details' details, but not its reasons' details.
        """
        if key in folds:
            return folds[key]
        return (
            self.base
            if self.shown_at[key] is FoldLevel.HOLDINGS
            else max(self.base, min(above, self.shown_at[key]))
        )

    def _fill(self, row: Row) -> None:
        """Give a row its visible children, and count the hidden ones."""
        undercut, folded = set[str](), list[Row]()
        previewed = self.previews.get(row.statement, ())
        # Last first: an undercut on show needs the inference that it attacks.
        for inference, members in list(self._branches(row))[::-1]:
            shown: list[Row] = []
            for member in members:
                level = max(row.level, FoldLevel.REASONS) if inference.id in previewed else row.level
                if inference.id in undercut or self._level_needed(member, row) <= level:
                    member.parent, member.follows = row, bool(shown)
                    shown.append(member)
                    undercut.add(inference.target)
                else:
                    folded.append(member)
            row.children += shown[::-1]
        row.children.reverse()
        if folded:
            shown_at = [self._level_needed(member, row) for member in folded]
            row.unfolds_to = min(shown_at)
            row.hidden = self._count(
                [m for m, n in zip(folded, shown_at, strict=True) if n == row.unfolds_to]
            )

    def _level_needed(self, member: Row, parent: Row) -> FoldLevel:
        if not member.is_repeat:
            return self.shown_at[member.statement]
        return max(_LEVEL_OF_ROLE[self.case.statements[one.statement].role] for one in (member, parent))

    def _count(self, folded: list[Row]) -> HiddenCounts:
        roles = Counter[Role]()
        for member in folded:
            level_needed = self.shown_at[member.statement]
            keys = [member.statement] if member.is_repeat else self.hierarchy.branch(member.statement)
            roles.update(self.case.statements[key].role for key in keys if self.shown_at[key] == level_needed)
        return tuple((role, roles[role]) for role in Role if role in roles)

    def _branches(self, row: Row) -> Iterator[tuple[Inference, list[Row]]]:
        case, homes = self.case, self.hierarchy.placements
        answered = [
            (case.inferences[home.link.inference], [Row(key, key, link=home.link, answered=True)])
            for key in self.hierarchy.children.get(row.statement, ())
            if (home := homes[key]).answered
        ]
        waiting = self._last_first(self._aimed_at(row.statement) + answered)
        while waiting:
            yield (branch := waiting.pop())
            if branch[0].id in case.reasons:
                waiting += self._last_first(self._aimed_at(branch[0].id))

    def _aimed_at(self, target: str) -> list[tuple[Inference, list[Row]]]:
        branches = []
        for inference in self.case.reasons.get(target, ()):
            members = []
            for key in sorted(inference.premises, key=self.hierarchy.place):
                link, home = LinkRef(inference.id, key), self.hierarchy.placements.get(key)
                if link not in self._answers:
                    members.append(Row(key if home and home.link == link else link, key, link=link))
            if members:
                branches.append((inference, members))
        return branches

    def _last_first(self, branches: list[tuple[Inference, list[Row]]]) -> list[tuple[Inference, list[Row]]]:
        if len(branches) < 2:
            return branches
        return sorted(branches, key=lambda branch: self.hierarchy.place(branch[1][0].statement))[::-1]


def _levels_shown_at(hierarchy: Hierarchy) -> dict[str, FoldLevel]:
    """The level at which each statement shows: its role's, or that of anything beneath it if lower."""
    shown_at = {key: _LEVEL_OF_ROLE[statement.role] for key, statement in hierarchy.case.statements.items()}
    for key, home in hierarchy.placements.items():
        if shown_at[home.parent] > (level_needed := shown_at[key]):
            for above in hierarchy.above(key):
                if shown_at[above] <= level_needed:
                    break
                shown_at[above] = level_needed
    return shown_at
