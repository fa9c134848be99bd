import tracemalloc

import pytest

from argdesk.domain.argument import Answer, Role, Speaker
from argdesk.domain.edits import schemes as edits
from argdesk.reasoning.acceptability import Standing
from argdesk.reasoning.scheme_catalogue import bundled_schemes
from argdesk.reasoning.weak_points import Weakness, weak_points
from tests.reasoning.maps import drawn, random_map

COURT, PARTY = {"speaker": Speaker.COURT}, {"speaker": Speaker.APPLICANT}


def found(case, kind):
    return {point.statement: point for point in weak_points(case) if point.kind is kind}


def test_conclusions_with_no_support_or_none_that_holds():
    case = drawn("a>b lone d>e x!d ruling>b", ruling={"kind": "decision"})
    assert set(found(case, Weakness.UNSUPPORTED)) == {"lone", "e", "ruling"}


def test_a_circle_of_support_is_found_and_a_mutual_attack_is_not_one():
    points = found(drawn("a>b b>c c>a x!y y!x"), Weakness.CIRCULAR)
    assert [point.involved for point in points.values()] == [("a", "b", "c")]


@pytest.mark.parametrize(
    ("sketch", "unanswered"),
    [
        ("p>q court", {"q"}),
        ("p>q court!q", set()),
        ("p>q court!p", set()),
        ("p>q court!i1", set()),
        ("p>q q>court", set()),
        ("p>q q!court", {"q"}),
        ("p>q q!court also!i2", set()),
        ("p>q", set()),
    ],
)
def test_submissions_that_the_court_does_not_answer(sketch, unanswered):
    case = drawn(sketch, p=PARTY, q=PARTY, court=COURT, also=COURT)
    assert set(found(case, Weakness.UNANSWERED)) == unanswered


@pytest.mark.parametrize(
    ("sketch", "vital"),
    [("a+b>z", ("a", "b")), ("a>z b>z", None), ("a>z b>z c>a c>b", ("c",)), ("a>z b>z x!b", ("a",))],
)
def test_single_points_of_failure(sketch, vital):
    point = found(drawn(sketch), Weakness.SINGLE_POINT).get("z")
    assert (point and point.involved) == vital


def test_single_points_are_those_whose_loss_brings_the_conclusion_down():
    checked = 0
    for seed in range(300):
        case = random_map(seed, 7, 6, attacks=0)
        points, verdicts = found(case, Weakness.SINGLE_POINT), Standing(case).verdicts
        for end in (key for key in case.statements if key not in case.uses and verdicts[key] == "stands"):
            fatal = {k for k in case.statements if k != end and Standing(case, [k]).verdicts[end] != "stands"}
            assert set(points[end].involved if end in points else ()) == fatal, seed
            checked += bool(fatal)
    assert checked > 100


def test_open_questions_missing_premises_and_unanalysed_passages():
    case = edits.set_scheme(drawn("a>b c"), "i1", bundled_schemes()["Sign"])
    case = edits.set_answer(edits.fill_slot(case, "i1", 0, "a"), "i1", 1, Answer(1))
    case = edits.mark_argument(edits.set_variable(case, "i1", "fact", "a fire"), ["c"])
    assert found(case, Weakness.OPEN_QUESTION)["b"].explanation.endswith("explain it better here?")
    assert (
        found(case, Weakness.MISSING_PREMISE)["b"].explanation
        == "Sign: [indication] usually goes with a fire."
    )
    assert set(found(case, Weakness.UNANALYSED)) == {"c"} and not found(case, Weakness.UNSUPPORTED)


def test_the_list_is_short_about_the_key_map_and_worst_first():
    holdings = {f"h{n:02}": COURT | {"role": Role.HOLDING} for n in range(15)}
    details = {f"d{n}": PARTY | {"role": Role.DETAIL} for n in range(50)}
    dissent = {"speaker": Speaker.SEPARATE_OPINION}
    case = drawn(f"{' '.join([*holdings, *details])} aside r>h14 x!h14", x=dissent, **holdings, **details)
    points = weak_points(case)
    assert (points[0].kind, points[0].involved) == (Weakness.CHALLENGED, ("h14", "x"))
    assert [point.statement for point in points[1:]] == list(holdings)[:9]
    assert {point.statement for point in weak_points(case, most=None)} == {*holdings, "aside"}
    assert [point.statement for point in weak_points(case, among={"aside"})] == ["aside"]


def test_a_single_point_is_a_key_reason_named_once_under_its_holding():
    roles = {"d": {"role": Role.DETAIL}, "h": {"role": Role.HOLDING}, "out": {"role": Role.OUTCOME}}
    points = found(drawn("d>r r>h h>out", **roles), Weakness.SINGLE_POINT)
    assert {key: point.involved for key, point in points.items()} == {"h": ("r",)}


def test_memory_grows_no_faster_than_a_chain():
    def peak(length):
        case = drawn(" ".join(f"s{n}>s{n + 1}" for n in range(length)))
        tracemalloc.start()
        (point,) = weak_points(case)
        used = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert len(point.involved) == length
        return used

    peak(2)  # for the imports
    assert peak(8000) < 9 * peak(1000)
