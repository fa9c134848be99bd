"""Disputes that a map leaves undecided, and the positions that can be defended (preferred semantics)."""

from collections.abc import Mapping
from typing import NamedTuple

from argdesk.reasoning.acceptability import Dependencies, Standing, Verdict, grounded_verdicts

MOST_POSITIONS = 16
"""For one dispute."""
MOST_WORK = 300_000
"""For one map, in statements and inferences weighed."""


class Position(NamedTuple):
    """One consistent way to settle a dispute."""

    failed: frozenset[str]
    """The attacks that it takes to fail. Supposing them fallen gives all its verdicts."""
    standing: list[str]
    """The statements, undecided so far, that stand in it; in reading order."""


class Dispute(NamedTuple):
    """Undecided statements that bear on each other. Each dispute is settled apart from the rest."""

    statements: list[str]
    positions: list[Position]
    """Empty where nothing can be settled, as in a ring of three attacks."""
    complete: bool
    """False when a bound cut the search short: the positions are right, but there may be more."""


def disputes(standing: Standing, most_work: int = MOST_WORK) -> list[Dispute]:
    """The disputes of a map, in reading order. The search stops after `most_work`."""
    needs = _still_open(standing)
    if not needs:
        return []
    import networkx as nx

    graph = nx.DiGraph((other, key) for key, need in needs.items() for other in need.all)
    on_cycles = {key for ring in nx.strongly_connected_components(graph) if len(ring) > 1 for key in ring}
    rank, found = standing.case.reading_order, []
    # Small disputes first, so that one tangle cannot use up the work that they need.
    for part in sorted(nx.weakly_connected_components(graph), key=len):
        statements = sorted((key for key in part if key in rank), key=rank.__getitem__)
        attacks = sorted(attack for key in part for attack in needs[key].attacks if attack in on_cycles)
        if attacks:
            search = _Search({key: needs[key] for key in part}, attacks, statements)
            most_work -= search.run(most_work // len(part)) * len(part)
            found.append(Dispute(statements, search.positions, not search.waiting))
    return sorted(found, key=lambda dispute: rank[dispute.statements[0]])


def _still_open(standing: Standing) -> dict[str, Dependencies]:
    """The undecided part of the map, without the needs that are already met."""
    verdicts = standing.verdicts

    def undecided(keys: list[str] | tuple[str, ...]) -> list[str]:
        return [key for key in keys if verdicts[key] is Verdict.UNDECIDED]

    return {
        key: Dependencies(
            tuple(undecided(premises)),
            [] if any(verdicts[one] is Verdict.STANDS for one in supports) else undecided(supports),
            undecided(attacks),
        )
        for key, (premises, supports, attacks) in standing.needs.items()
        if verdicts[key] is Verdict.UNDECIDED
    }


class _Search:
    """Guesses which attacks fail. "It fails" is tried first, so a position is met before its parts."""

    def __init__(self, needs: Mapping[str, Dependencies], attacks: list[str], statements: list[str]) -> None:
        self._needs, self._attacks, self._statements = needs, attacks, statements
        self.positions: list[Position] = []
        self.waiting: list[tuple[frozenset[str], frozenset[str]]] = [(frozenset(), frozenset())]

    def run(self, most_tries: int) -> int:
        """Returns the number of tries made."""
        tries = 0
        while self.waiting and tries < most_tries and len(self.positions) < MOST_POSITIONS:
            tries += 1
            self._try(*self.waiting.pop())
        return tries

    def _try(self, guessed: frozenset[str], spared: frozenset[str]) -> None:
        verdicts = grounded_verdicts(self._needs, guessed)
        failed = frozenset(key for key in self._attacks if verdicts[key] is Verdict.DEFEATED)
        deserved = {self._needs[key].verdict(verdicts) for key in guessed}
        free = [key for key in self._attacks if verdicts[key] is Verdict.UNDECIDED and key not in spared]
        if Verdict.STANDS in deserved or failed & spared:
            return
        if any(position.failed >= failed.union(free) for position in self.positions):
            return
        if free:
            self.waiting += [(guessed, spared | {free[0]}), (guessed | {free[0]}, spared)]
        elif deserved == {Verdict.DEFEATED}:
            stand = [key for key in self._statements if verdicts[key] is Verdict.STANDS]
            self.positions.append(Position(failed, stand))
