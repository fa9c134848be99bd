"""The premises that every line of support for a statement needs. Memory grows only with the map."""

from collections import deque
from collections.abc import Container, Iterable
from heapq import heappop, heappush

from argdesk.domain.argument import Relation
from argdesk.reasoning.acceptability import Standing, Verdict


class EssentialPremises:
    """`directly` gives, for each node that stands, the nearest nodes that it cannot stand without.

    The methods follow these to the rest.
    """

    def __init__(self, standing: Standing) -> None:
        self._needs = standing.needs
        self.directly: dict[str, tuple[str, ...]] = {}
        """Each comes after all that it needs."""
        self._places: dict[str, int] = {}
        self._first_in_doubt = len(standing.verdicts)
        """From this place on, support may run in a circle, so what is needed can still shrink."""
        self._derive(standing)
        doubtful = list(self.directly)[self._first_in_doubt :]
        changed = len(doubtful)
        while changed:
            changed = sum(map(self._update, doubtful))

    def for_all(self, keys: Iterable[str], without: Container[str] = ()) -> set[str]:
        """All that these need, themselves included. The search stops at anything in `without`."""
        found, waiting = set[str](), list(keys)
        while waiting:
            if (key := waiting.pop()) not in found and key not in without:
                found.add(key)
                waiting += self.directly[key]
        return found

    def needing(self, wanted: Container[str]) -> set[str]:
        """Those that need one of the wanted statements, other than themselves."""
        found = set[str]()
        for key, needed in self.directly.items():
            if any(one in wanted or one in found for one in needed):
                found.add(key)
        return found

    def _derive(self, standing: Standing) -> None:
        """Fill in `directly`, from the unsupported statements upward. Cycles are entered last."""
        case, verdicts = standing.case, standing.verdicts
        unmet = {
            key: sum(verdicts[one] is Verdict.STANDS for one in {*needs.premises, *needs.supports})
            for key, needs in self._needs.items()
            if verdicts[key] is Verdict.STANDS
        }
        ready, partly = deque(key for key, count in unmet.items() if not count), deque[str]()
        while ready or partly:
            if not ready:
                self._first_in_doubt = min(self._first_in_doubt, len(self._places))
            if (key := (ready or partly).popleft()) in self._places or not self._update(key):
                continue
            self._places[key] = len(self._places)
            inference = case.inferences.get(key)
            for other in [inference.target] if inference else [use.id for use in case.uses.get(key, ())]:
                if other in unmet and (not inference or inference.relation is Relation.SUPPORT):
                    unmet[other] -= 1
                    (partly if unmet[other] else ready).append(other)

    def _update(self, key: str) -> bool:
        """Work out again what a node needs directly, and return whether that changed."""
        premises, supports, _ = self._needs[key]
        lines = [one for one in supports if one in self._places]
        if (supports and not lines) or not all(one in self._places for one in premises):
            return False
        before = self.directly.get(key)
        self.directly[key] = (*premises, *(self._shared(lines) if lines[1:] else lines))
        return self.directly[key] != before

    def _shared(self, lines: list[str]) -> list[str]:
        """What all the lines need. It walks down from them, the latest first, until one has nothing left."""
        reached: dict[str, set[int]] = {}
        waiting: list[tuple[int, str]] = []
        left = [0] * len(lines)
        shared: list[str] = []

        def reach(key: str, by: Iterable[int]) -> None:
            if key not in reached:
                reached[key] = set()
                heappush(waiting, (-self._places[key], key))
            for line in set(by) - reached[key]:
                reached[key].add(line)
                left[line] += 1

        for line, key in enumerate(lines):
            reach(key, [line])
        while waiting:
            key = heappop(waiting)[1]
            by = reached.pop(key)
            if len(by) == len(lines):
                shared.append(key)
            if len(by) < len(lines) or self._places[key] >= self._first_in_doubt:
                for one in self.directly[key]:
                    reach(one, by)
            for line in by:
                left[line] -= 1
            if not all(left[line] for line in by):
                break
        return shared
