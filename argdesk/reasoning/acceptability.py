"""What stands: the grounded reading of a map, in time linear in its size. docs/what-stands.md defines it."""

from collections import deque
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple

from argdesk.domain.argument import Relation
from argdesk.domain.case import Case


class Verdict(StrEnum):
    STANDS = "stands"
    DEFEATED = "defeated"
    UNDECIDED = "undecided"


class Needs(NamedTuple):
    """What the verdict on one statement or inference depends on."""

    premises: tuple[str, ...]
    supports: list[str]
    attacks: list[str]

    @property
    def all(self) -> tuple[str, ...]:
        return (*self.premises, *self.supports, *self.attacks)

    def verdict(self, verdicts: Mapping[str, Verdict]) -> Verdict:
        """What the rules say, given the verdicts on the others."""
        premises, supports, attacks = ({verdicts[key] for key in keys} for keys in self)
        if Verdict.DEFEATED in premises or supports == {Verdict.DEFEATED} or Verdict.STANDS in attacks:
            return Verdict.DEFEATED
        unsettled = Verdict.UNDECIDED in premises | attacks or (supports and Verdict.STANDS not in supports)
        return Verdict.UNDECIDED if unsettled else Verdict.STANDS


def needs_of(case: Case) -> dict[str, Needs]:
    needs = {key: Needs((), [], []) for key in case.statements}
    needs.update((key, Needs(inference.premises, [], [])) for key, inference in case.inferences.items())
    for key, inference in case.inferences.items():
        target = needs[inference.target]
        (target.supports if inference.relation is Relation.SUPPORT else target.attacks).append(key)
    return needs


def settle(needs: Mapping[str, Needs], fallen: Iterable[str] = ()) -> dict[str, Verdict]:
    """The verdicts that the rules force, once the `fallen` are taken to be defeated."""
    served: dict[str, list[str]] = {}
    supported: dict[str, str] = {}
    attacked: dict[str, str] = {}
    # Each premise must stand, each attack fail, and one support hold: `awaited` counts what is still to come.
    awaited, supports_left = {}, {}
    for key, (premises, supports, attacks) in needs.items():
        awaited[key] = len(premises) + len(attacks) + bool(supports)
        supports_left[key] = len(supports)
        for other in premises:
            served.setdefault(other, []).append(key)
        for other in supports:
            supported[other] = key
        for other in attacks:
            attacked[other] = key

    verdicts = dict.fromkeys(needs, Verdict.UNDECIDED)
    news = deque((key, False) for key in fallen if key in needs)
    news.extend((key, True) for key, count in awaited.items() if not count)
    upheld: set[str] = set()

    def tell(key: str, good: bool) -> None:
        awaited[key] -= good
        if not good or not awaited[key]:
            news.append((key, good))

    while news:
        key, stands = news.popleft()
        if verdicts[key] is not Verdict.UNDECIDED:
            continue
        verdicts[key] = Verdict.STANDS if stands else Verdict.DEFEATED
        for inference in served.get(key, ()):
            tell(inference, stands)
        if key in attacked:
            tell(attacked[key], not stands)
        elif key in supported and (target := supported[key]) not in upheld:
            supports_left[target] -= 1
            if stands:
                upheld.add(target)
            if stands or not supports_left[target]:
                tell(target, stands)
    return verdicts


class Standing:
    """The verdict on every statement and inference of a map, all of which is taken to be in force."""

    def __init__(self, case: Case, fallen: Iterable[str] = ()) -> None:
        """`fallen` are supposed to be defeated, whatever the map says."""
        self.case, self.fallen, self.needs = case, frozenset(fallen), needs_of(case)
        self.verdicts = settle(self.needs, self.fallen)

    def changes_from(self, other: "Standing") -> list[str]:
        """The statements whose verdict differs, in reading order, but for those supposed to fall."""
        return [
            key
            for key in self.case.reading_order
            if self.verdicts[key] is not other.verdicts[key] and key not in self.fallen
        ]
