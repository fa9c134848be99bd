"""Selecting part of a map: what is not rejected, what may be shared, one issue, one conclusion's reasons."""

import math
from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from operator import attrgetter

from argdesk.domain.argument import Anchor, Inference, State
from argdesk.domain.case import Case, DecidedIssue, Issue
from argdesk.domain.hierarchy import Hierarchy

NOT_REJECTED = frozenset({State.SUGGESTED, State.ACCEPTED})


def restrict(
    case: Case, statement_ids: Collection[str] | None = None, states: Collection[State] = frozenset(State)
) -> Case:
    """The case with only these statements, and only statements and links in these states.

    An inference that loses its target or all its premises goes too.
    """
    statements = {
        key: statement
        for key, statement in case.statements.items()
        if statement.state in states and (statement_ids is None or key in statement_ids)
    }
    kept: dict[str, Inference] = {}
    targets = list(statements)
    while targets:
        for inference in case.reasons.get(targets.pop(), ()):
            links = [k for k in inference.links if k.state in states and k.premise in statements]
            if links:
                whole = len(links) == len(inference.links)
                kept[inference.id] = inference if whole else replace(inference, links=tuple(links))
                targets.append(inference.id)
    return replace(case, statements=statements, inferences={k: kept[k] for k in case.inferences if k in kept})


def without_rejected(case: Case) -> Case:
    """The case without its rejected statements and links. Callers name the result `live`."""
    links = (link for inference in case.inferences.values() for link in inference.links)
    if State.REJECTED not in {part.state for parts in (case.statements.values(), links) for part in parts}:
        return case
    return restrict(case, states=NOT_REJECTED)


def for_sharing(case: Case, *, suggestions: bool = False, notes: bool = False) -> Case:
    """What may leave the app: accepted work, and the rest only when the user says so."""
    shared = restrict(case, states=NOT_REJECTED if suggestions else {State.ACCEPTED})
    if case.captions:
        shared = replace(
            shared, captions={k: v for k, v in case.captions.items() if not k or shared.contains(k)}
        )
    return (
        shared
        if notes
        else shared.with_nodes(replace(s, note="") for s in shared.statements.values() if s.note)
    )


def has_suggestions(case: Case) -> bool:
    live = without_rejected(case)
    return any(s.state is State.SUGGESTED for s in live.statements.values()) or any(
        inference.awaits_review for inference in live.inferences.values()
    )


def premises_of(case: Case, target: str) -> set[str]:
    """The statements that bear directly on the target, or on an inference aimed at it."""
    premises: set[str] = set()
    inferences = list(case.reasons.get(target, ()))
    while inferences:
        inference = inferences.pop()
        premises.update(inference.premises)
        inferences += case.reasons.get(inference.id, ())
    return premises


def with_all_premises(case: Case, statement_ids: Iterable[str]) -> set[str]:
    """These statements and every statement that bears on them, however remotely."""
    found = set(statement_ids)
    waiting = list(found)
    while waiting:
        new = premises_of(case, waiting.pop()) - found
        found |= new
        waiting += new
    return found


def issue_range(case: Case, issue: Issue) -> Anchor:
    """The text that an issue covers."""
    after = bisect_right(case.issues, issue.place, key=attrgetter("place"))
    later = (case.issues[index] for index in range(after, len(case.issues)))
    ends = (other.start for other in later if other.document == issue.document and other.level <= issue.level)
    return Anchor(issue.document, issue.start, next(ends, len(case.documents[issue.document].text)))


def issues_around(case: Case, anchor: Anchor) -> Iterator[Issue]:
    """The issues that the anchor begins in, from the narrowest outward."""
    after = bisect_right(case.issues, (anchor.document, anchor.start), key=attrgetter("place"))
    level = math.inf
    for issue in (case.issues[index] for index in reversed(range(after))):
        if issue.document != anchor.document or level == 1:
            break
        if issue.level < level:
            level = issue.level
            yield issue


def issue_at(case: Case, anchor: Anchor, last: Anchor | None = None) -> Issue | None:
    """The narrowest issue in which the anchor begins; with `last`, in which that later anchor begins too."""
    around = issues_around(case, anchor)
    return next((i for i in around if not last or last < (i.document, issue_range(case, i).end)), None)


def statements_within(case: Case, part: Anchor) -> set[str]:
    """The statements that begin in a range."""
    return {
        key
        for key, statement in case.statements.items()
        if (anchor := statement.anchor)
        and anchor.document == part.document
        and part.start <= anchor.start < part.end
    }


def issue_statements(case: Case, issue: Issue) -> set[str]:
    """The statements of an issue, with their premises from elsewhere and unstated conclusions."""
    if isinstance(issue, DecidedIssue):
        holdings = [key for key in issue.holdings if key in case.statements]
        hierarchy = Hierarchy(case)
        return with_all_premises(case, (key for holding in holdings for key in hierarchy.branch(holding)))
    inside = statements_within(case, issue_range(case, issue))
    conclusions = (case.conclusion_of(use) for key in inside for use in case.uses.get(key, ()))
    inside |= {conclusion.id for conclusion in conclusions if conclusion.anchor is None}
    return inside.union(*(premises_of(case, key) for key in inside))
