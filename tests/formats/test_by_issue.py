from dataclasses import replace

from hypothesis import given, settings

from argdesk.domain.case import Issue
from argdesk.formats.by_issue import REMAINDER, by_issue
from tests.formats.maps import drawn
from tests.strategies import cases


def test_the_issues_under_the_law_get_a_file_each():
    case = drawn("b > c", "b d > e", alone="a")
    start = {key: statement.anchor.start for key, statement in case.statements.items()}
    issues = (
        Issue(0, start["b"] - 1, "THE LAW"),
        Issue(0, start["b"], "Delay", 2),
        Issue(0, start["d"], "Costs", 2),
    )
    parts = [(title, "".join(part.statements)) for title, part in by_issue(replace(case, issues=issues))]
    assert parts == [("Delay", "bc"), ("Costs", "bde"), (REMAINDER, "a")]


@settings(max_examples=30)
@given(cases())
def test_everything_is_whole_in_some_part(case):
    parts = [part for _, part in by_issue(case)]
    assert {key for part in parts for key in part.statements} == case.statements.keys()
    assert all(any(part.inferences.get(key) == i for part in parts) for key, i in case.inferences.items())
