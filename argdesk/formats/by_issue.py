"""Cutting a map into one for each issue, for tools that hold one tree."""

from argdesk.domain.case import Case, Issue
from argdesk.domain.filters import issue_range, issue_statements, premises_of, restrict
from argdesk.domain.hierarchy import Hierarchy
from argdesk.text.issues import decided_issues

REMAINDER = "Other arguments"


def by_issue(case: Case) -> list[tuple[str, Case]]:
    """Each part with its title. Every statement and inference is whole in at least one part."""
    decided = [
        (issue.title or f"Issue {number}", issue_statements(case, issue))
        for number, issue in enumerate(decided_issues(Hierarchy(case)), 1)
    ]
    divided = decided or [(issue.title, members) for issue, members in _divide(case, list(case.issues))]
    parts = [(title, restrict(case, members)) for title, members in divided if members]
    held = {key for _, part in parts for key in part.statements}
    held |= {key for _, part in parts for key, i in part.inferences.items() if i == case.inferences[key]}
    rest = (case.statements.keys() - held) | {
        case.conclusion_of(inference).id for key, inference in case.inferences.items() if key not in held
    }
    if rest or not parts:
        parts.append((REMAINDER, restrict(case, rest.union(*(premises_of(case, key) for key in rest)))))
    return parts


def _divide(case: Case, issues: list[Issue]) -> list[tuple[Issue, set[str]]]:
    """The outermost issues, but one that holds most of the map, as THE LAW does, gives way to its own."""
    groups: list[list[Issue]] = []
    end = (-1, 0)
    for issue in issues:
        if issue.place >= end:
            groups.append([])
            end = (issue.document, issue_range(case, issue).end)
        groups[-1].append(issue)
    divided = []
    for outer, *inner in groups:
        members = issue_statements(case, outer)
        within = _divide(case, inner) if 2 * len(members) > len(case.statements) else []
        divided += within if any(statements for _, statements in within) else [(outer, members)]
    return divided
