"""Puts suggestions into a case, in the place of the old ones."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from argdesk.domain.argument import Inference, Link, LinkRef, Relation, State, Statement
from argdesk.domain.case import Case
from argdesk.domain.filters import without_rejected
from argdesk.domain.progress import Progress, no_progress, part_of
from argdesk.mining.analysis import Analysis, analyse
from argdesk.mining.analyst_decisions import decided
from argdesk.mining.link_ranking import are_linked
from argdesk.mining.model import Model
from argdesk.mining.propose_map import ProposedLink, StatementIds, propose

Node = TypeVar("Node", Statement, Inference)


def mine(case: Case, model: Model, progress: Progress = no_progress) -> Case:
    """The case with fresh suggestions for every document: `analyse`, then `suggest`."""
    step = 1 / (len(case.documents) + 1)
    analyses = [
        analyse(document, model, part_of(progress, index * step, (index + 1) * step))
        for index, document in enumerate(case.documents)
    ]
    return suggest(case, analyses, part_of(progress, len(analyses) * step, 1))


def suggest(case: Case, analyses: Sequence[Analysis], progress: Progress = no_progress) -> Case:
    """The case with new suggestions, given one analysis for each document.

    Every decision stays, and so does each suggestion that recurs.
    """
    fixed = decided(case)
    ids = StatementIds(case, fixed)
    proposals = []
    for index, analysis in enumerate(analyses):
        progress(index / len(analyses))
        if analysis.predictions:
            proposals.append(propose(fixed, index, analysis.predictions, analysis.passages, ids))
    links = _allowed(fixed, (link for proposal in proposals for link in proposal.links))
    linked = {key for link in links for key in (link.premise, link.target)}
    statements = fixed.statements | {
        statement.id: statement
        for proposal in proposals
        for statement in proposal.statements
        if statement.id in linked or statement.id not in proposal.doubtful
    }
    inferences = _inferences(case, fixed, statements, [*links, *_links_of_rejected(case, fixed, statements)])
    statements, inferences = (
        _with_unchanged_objects(case.statements, statements),
        _with_unchanged_objects(case.inferences, inferences),
    )
    if statements == case.statements and inferences == case.inferences:
        return case
    return replace(case, statements=statements, inferences=inferences)


def _allowed(fixed: Case, proposed: Iterable[ProposedLink]) -> list[ProposedLink]:
    """The links to keep: one conclusion and one answer for a statement, none decided, and no circle."""
    settled = {
        (key, inference.target) for inference in fixed.inferences.values() for key in inference.premises
    }
    served: dict[str, list[str]] = defaultdict(list)
    busy = set()
    for inference in without_rejected(fixed).inferences.values():
        for key in inference.premises:
            served[key].append(inference.target)
            busy.add(_slot(key, inference.target, inference.relation))
    allowed = []
    for link in proposed:
        pair = link.premise, link.target
        if (
            _slot(*pair, link.relation) not in busy
            and pair not in settled
            and not _reaches(served, link.target, link.premise)
        ):
            allowed.append(link)
            settled.add(pair)
            busy.add(_slot(*pair, link.relation))
            served[link.premise].append(link.target)
    return allowed


def _slot(premise: str, target: str, relation: Relation) -> tuple[str, Relation]:
    """What a link fills: a premise has one conclusion, and a contention one answer."""
    return premise if relation is Relation.SUPPORT else target, relation


def _reaches(served: dict[str, list[str]], start: str, goal: str) -> bool:
    seen, waiting = {start}, [start]
    while waiting and goal not in seen:
        onward = [key for key in served.get(waiting.pop(), ()) if key not in seen]
        seen.update(onward)
        waiting += onward
    return goal in seen


def _links_of_rejected(case: Case, fixed: Case, statements: dict[str, Statement]) -> list[ProposedLink]:
    """The old suggested links of rejected statements, which come back when those are restored."""
    return [
        ProposedLink(link.premise, inference.target, inference.relation, link.confidence or 0.0)
        for inference in case.inferences.values()
        for link in inference.links
        if link.premise in statements and inference.target in statements
        if State.REJECTED in (statements[link.premise].state, statements[inference.target].state)
        if fixed.link(LinkRef(inference.id, link.premise)) is None
    ]


def _inferences(
    case: Case, fixed: Case, statements: dict[str, Statement], links: Sequence[ProposedLink]
) -> dict[str, Inference]:
    """The case's inferences with the links added.

    A link returns to the inference that it was in. A new one stands alone, unless `are_linked` says
    otherwise.
    """
    homes = {(key, i.target, i.relation): i for i in case.inferences.values() for key in i.premises}
    fresh = case.fresh_ids("i")
    added: dict[str, list[Link]] = defaultdict(list)
    inferences = dict(fixed.inferences)
    latest: dict[tuple[str, Relation], tuple[Statement, Inference]] = {}
    for premise, target, relation, confidence in sorted(
        links, key=lambda link: statements[link.premise].anchor or ()
    ):
        home = homes.get((premise, target, relation))
        if home is None and (target, relation) in latest:
            earlier, inference = latest[target, relation]
            if inference.id not in fixed.inferences and are_linked(earlier, statements[premise]):
                home = inference
        home = home or Inference(next(fresh), (), target, relation)
        latest[target, relation] = statements[premise], home
        inferences.setdefault(home.id, replace(home, links=()))
        added[home.id].append(Link(premise, State.SUGGESTED, round(confidence, 3)))
    for key, new in added.items():
        every = [*inferences[key].links, *new]
        if key in fixed.inferences:
            order = {premise: rank for rank, premise in enumerate(case.inferences[key].premises)}
            every.sort(key=lambda link: order[link.premise])
        inferences[key] = replace(inferences[key], links=tuple(every))
    return inferences


def _with_unchanged_objects(old: dict[str, Node], new: dict[str, Node]) -> dict[str, Node]:
    """The new nodes, with the old objects and the old order wherever nothing has changed."""
    return {key: node if node == new[key] else new[key] for key, node in old.items() if key in new} | {
        key: node for key, node in new.items() if key not in old
    }
