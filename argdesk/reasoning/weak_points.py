"""Where a map is weak. docs/what-stands.md defines each kind."""

from collections.abc import Container, Iterator
from enum import StrEnum
from functools import partial
from itertools import islice
from typing import NamedTuple

from argdesk.domain.argument import PARTIES, Relation, Role
from argdesk.domain.case import Case
from argdesk.domain.display_names import speaker_label
from argdesk.reasoning.acceptability import Standing, Verdict
from argdesk.reasoning.as_decided import OVERRULED, court_statements
from argdesk.reasoning.essential_premises import EssentialPremises
from argdesk.reasoning.explanations import Namer, cite_and_opening, explain_verdict, listed
from argdesk.reasoning.scheme_slots import QuestionState, missing_premises, questions_of

MOST_POINTS = 10


class Weakness(StrEnum):
    """The kinds of weak point, the gravest first."""

    CHALLENGED = "Attacks that the court does not answer"
    UNANSWERED = "Submissions with no reply from the court"
    CIRCULAR = "Circular reasoning"
    UNSUPPORTED = "Conclusions with no support"
    OPEN_QUESTION = "Open questions"
    MISSING_PREMISE = "Missing premises"
    SINGLE_POINT = "Single points of failure"
    UNANALYSED = "Arguments not yet analysed"


_MARKED_BY_ANALYST = {Weakness.OPEN_QUESTION, Weakness.MISSING_PREMISE, Weakness.UNANALYSED}


class WeakPoint(NamedTuple):
    kind: Weakness
    statement: str
    """The id of the statement that is weak."""
    explanation: str
    involved: tuple[str, ...]
    """The statements or the inference to look at."""


def weak_points(
    case: Case,
    name: Namer | None = None,
    *,
    all_attacks: bool = False,
    among: Container[str] | None = None,
    most: int | None = MOST_POINTS,
) -> list[WeakPoint]:
    """The `most` serious weak points of the key map, or of those of its statements that are `among` some.

    The worst comes first, and points of one kind are together. The case must hold nothing rejected.
    """
    standing, name = Standing(case, all_attacks=all_attacks), name or partial(cite_and_opening, case)
    found = [
        *_challenged(standing, name),
        *_unsupported(standing, name),
        *_circles(case, name),
        *_unanswered(standing),
        *_unfinished(case),
        *islice(_single_points(standing, name, among), most),
    ]
    points = [
        point
        for point in found
        if (point.kind in _MARKED_BY_ANALYST or _is_key(case, point.statement))
        and (among is None or point.statement in among)
    ]
    points = sorted(points, key=partial(_rank, case))[:most]
    kinds = list(dict.fromkeys(point.kind for point in points))
    return sorted(points, key=lambda point: kinds.index(point.kind))


def _rank(case: Case, point: WeakPoint) -> tuple[int, ...]:
    """What touches the court's rulings comes first, and what weakens only the losing side last."""
    statement = case.statements[point.statement]
    if point.kind is Weakness.UNANSWERED:
        weight = 0
    elif statement.speaker in OVERRULED:
        weight = 2
    else:
        weight = 0 if statement.role.is_ruling or point.kind is Weakness.CHALLENGED else 1
    kind, role = list(Weakness).index(point.kind), list(Role).index(statement.role)
    return weight, kind, role, case.reading_order[statement.id]


def _is_key(case: Case, key: str) -> bool:
    return case.statements[key].role is not Role.DETAIL


def _is_final(case: Case, key: str) -> bool:
    return all(use.relation is Relation.ATTACK for use in case.uses.get(key, ()))


def _challenged(standing: Standing, name: Namer) -> Iterator[WeakPoint]:
    case = standing.case
    for key in case.statements:
        attacks = [*standing.challenges(key), *standing.overruled(key)]
        if attackers := [premise for one in attacks for premise in case.inferences[one].premises]:
            why = f"The map shows no answer to {listed(map(name, attackers))}."
            yield WeakPoint(Weakness.CHALLENGED, key, why, (key, *dict.fromkeys(attackers)))


def _unsupported(standing: Standing, name: Namer) -> Iterator[WeakPoint]:
    case = standing.case
    for key, statement in case.statements.items():
        supports = [one.id for one in case.reasons.get(key, ()) if one.relation is Relation.SUPPORT]
        is_ruling = statement.role.is_ruling or statement.kind == "decision"
        if statement.unanalysed:
            yield WeakPoint(Weakness.UNANALYSED, key, "Marked as an argument, but not taken apart.", (key,))
        elif statement.role is Role.CONTENTION:
            continue
        elif not supports and (is_ruling or key not in case.uses):
            yield WeakPoint(Weakness.UNSUPPORTED, key, "The map gives no reason for it.", (key,))
        elif {standing.verdicts[one] for one in supports} == {Verdict.DEFEATED} and (
            is_ruling or _is_final(case, key)
        ):
            fate = (
                ""
                if standing.verdicts[key] is Verdict.STANDS
                else f" {explain_verdict(standing, key, name)}."
            )
            yield WeakPoint(Weakness.UNSUPPORTED, key, f"No reason for it holds.{fate}", (key,))


def _circles(case: Case, name: Namer) -> Iterator[WeakPoint]:
    import networkx as nx

    graph = nx.DiGraph()
    for inference in case.inferences.values():
        if inference.relation is Relation.SUPPORT:
            graph.add_edge(inference.id, inference.target)
            graph.add_edges_from((premise, inference.id) for premise in inference.premises)
    for ring in nx.strongly_connected_components(graph):
        if len(ring) > 1:
            members = sorted(
                (key for key in ring if key in case.statements), key=case.reading_order.__getitem__
            )
            last = max(reversed(members), key=partial(_is_key, case))
            others = [key for key in members if key != last]
            through = f", by way of {listed(map(name, others))}" if others else ""
            yield WeakPoint(Weakness.CIRCULAR, last, f"It is a reason for itself{through}.", tuple(members))


def _unanswered(standing: Standing) -> Iterator[WeakPoint]:
    case = standing.case
    court = {statement.id for statement in court_statements(case)}
    if not court:
        return  # a pleading, or a map with no speakers

    def built_on(key: str) -> list[str]:
        """What the same party concludes from a statement."""
        ends = (case.conclusion_of(use) for use in case.uses.get(key, ()) if use.relation is Relation.SUPPORT)
        return [end.id for end in ends if end.speaker is case.statements[key].speaker]

    answered: set[str] = set()
    for inference in case.inferences.values():
        conclusion = case.conclusion_of(inference).id
        if not court.isdisjoint(inference.premises):
            answered.add(conclusion)
        if (conclusion in court and inference.relation is Relation.SUPPORT) or any(
            not court.isdisjoint(reply.premises) for reply in case.reasons.get(inference.id, ())
        ):
            answered.update(inference.premises)
    waiting = list(answered)
    while waiting:
        new = set(built_on(waiting.pop())) - answered
        answered |= new
        waiting += new
    for key, statement in case.statements.items():
        if statement.speaker in PARTIES and key not in answered and not built_on(key):
            why = f"{speaker_label(case, statement)}: the map shows no reply by the court, for or against."
            yield WeakPoint(Weakness.UNANSWERED, key, why, (key,))


def _unfinished(case: Case) -> Iterator[WeakPoint]:
    for inference in case.inferences.values():
        if inference.scheme:
            key, scheme, step = case.conclusion_of(inference).id, inference.scheme, (inference.id,)
            for question in questions_of(case, inference):
                if question.state is QuestionState.OPEN:
                    yield WeakPoint(Weakness.OPEN_QUESTION, key, f"{scheme}: {question.words}", step)
            for missing in missing_premises(case, inference):
                yield WeakPoint(Weakness.MISSING_PREMISE, key, f"{scheme}: {missing.words}", step)


def _single_points(standing: Standing, name: Namer, among: Container[str] | None) -> Iterator[WeakPoint]:
    """The conclusions that would fall with a single reason, the most serious first.

    Each costs a walk of the map, so take no more than are wanted.
    """
    case, needed = standing.case, EssentialPremises(standing)
    statements = [s for s in case.statements.values() if s.id in needed.directly and _is_key(case, s.id)]
    holdings = {s.id for s in statements if s.role is Role.HOLDING}
    # Detail is no part of the key map, and it is no news that an outcome needs its holdings.
    reasons, under_holdings = {s.id for s in statements if s.role is Role.REASON}, needed.for_all(holdings)
    others = {key for key in needed.needing(reasons - under_holdings) if key in case.statements}
    keys = holdings & needed.needing(reasons) | {k for k in others if _is_key(case, k) and _is_final(case, k)}
    points = (WeakPoint(Weakness.SINGLE_POINT, key, "", ()) for key in keys if among is None or key in among)
    for point in sorted(points, key=partial(_rank, case)):
        key = point.statement
        found = needed.for_all(needed.directly[key], () if key in holdings else under_holdings)
        vital = sorted(found & reasons, key=case.reading_order.__getitem__)
        lines = sum(standing.verdicts[one] is Verdict.STANDS for one in standing.needs[key].supports)
        opening = "It has one line of support, which needs" if lines == 1 else "All its reasons need"
        yield point._replace(explanation=f"{opening} {listed(map(name, vital))}.", involved=tuple(vital))
