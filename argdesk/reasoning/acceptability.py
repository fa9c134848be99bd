"""Which statements stand, by grounded semantics, in linear time. docs/what-stands.md defines it."""

from collections import deque
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple

from argdesk.domain.argument import Relation
from argdesk.domain.case import Case
from argdesk.reasoning.as_decided import SetAside, court_statements, set_aside


class Verdict(StrEnum):
    STANDS = "stands"
    DEFEATED = "defeated"
    UNDECIDED = "undecided"


class Dependencies(NamedTuple):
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


def dependencies_of(case: Case) -> dict[str, Dependencies]:
    needs = {key: Dependencies((), [], []) for key in case.statements}
    needs.update(
        (key, Dependencies(inference.premises, [], [])) for key, inference in case.inferences.items()
    )
    for key, inference in case.inferences.items():
        target = needs[inference.target]
        (target.supports if inference.relation is Relation.SUPPORT else target.attacks).append(key)
    return needs


def grounded_verdicts(needs: Mapping[str, Dependencies], fallen: Iterable[str] = ()) -> dict[str, Verdict]:
    """The verdict on each id that the rules force, once the `fallen` are taken to be defeated."""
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
    decided = deque((key, False) for key in fallen if key in needs)
    decided.extend((key, True) for key, count in awaited.items() if not count)
    upheld: set[str] = set()

    def pass_on(key: str, good: bool) -> None:
        awaited[key] -= good
        if not good or not awaited[key]:
            decided.append((key, good))

    while decided:
        key, stands = decided.popleft()
        if verdicts[key] is not Verdict.UNDECIDED:
            continue
        verdicts[key] = Verdict.STANDS if stands else Verdict.DEFEATED
        for inference in served.get(key, ()):
            pass_on(inference, stands)
        if key in attacked:
            pass_on(attacked[key], not stands)
        elif key in supported and (target := supported[key]) not in upheld:
            supports_left[target] -= 1
            if stands:
                upheld.add(target)
            if stands or not supports_left[target]:
                pass_on(target, stands)
    return verdicts


class Standing:
    """The verdict on every statement and inference of a map, which must hold nothing rejected."""

    def __init__(self, case: Case, fallen: Iterable[str] = (), *, all_attacks: bool = False) -> None:
        """`fallen` are supposed to be defeated, whatever the map says.

        The map is weighed as the court decided it, unless `all_attacks` are to count alike.
        """
        self.case, self.fallen, self.needs = case, frozenset(fallen), dependencies_of(case)
        self.set_aside = SetAside({}, {}) if all_attacks else set_aside(case)
        for aimed in self.set_aside:
            for key, attacks in aimed.items():
                idle = set(attacks)
                self.needs[key].attacks[:] = [one for one in self.needs[key].attacks if one not in idle]
        self.verdicts = grounded_verdicts(self.needs)
        if (not all_attacks and self._drop_failed_reasons()) or self.fallen:
            self.verdicts = grounded_verdicts(self.needs, self.fallen)

    def challenges(self, key: str) -> list[str]:
        """The unanswered attacks, by the analyst or from another source, on this or on its support."""
        return self._unanswered(self.set_aside.challenges, key)

    def overruled(self, key: str) -> list[str]:
        """The unanswered attacks on this or its support by a party, an earlier body or a judge."""
        return self._unanswered(self.set_aside.overruled, key)

    def is_challenged(self, key: str) -> bool:
        """Whether it stands only because the map is weighed as decided, against the analyst or a source."""
        return self.verdicts[key] is Verdict.STANDS and bool(self.challenges(key))

    def _unanswered(self, aimed: Mapping[str, list[str]], key: str) -> list[str]:
        attacks = (attack for one in (key, *self.needs[key].supports) for attack in aimed.get(one, ()))
        return [attack for attack in attacks if self.verdicts[attack] is not Verdict.DEFEATED]

    def _drop_failed_reasons(self) -> bool:
        """Leave out the court's reasons that fail, and return whether any did.

        The court is taken not to have relied on them.
        """
        court = {s.id: self.needs[s.id] for s in court_statements(self.case)}
        if all(self.verdicts[key] is Verdict.STANDS or not need.supports for key, need in court.items()):
            return False
        verdicts = grounded_verdicts(
            self.needs | {key: need._replace(supports=[]) for key, need in court.items()}
        )
        for need in court.values():
            need.supports[:] = [one for one in need.supports if verdicts[one] is Verdict.STANDS]
        return True

    def changes_from(self, other: "Standing") -> list[str]:
        """The statements whose verdict differs, in reading order, but for those supposed to fall."""
        return [
            key
            for key in self.case.reading_order
            if self.verdicts[key] is not other.verdicts[key] and key not in self.fallen
        ]
