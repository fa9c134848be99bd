import random
import tracemalloc

import pytest
from scipy.optimize import linear_sum_assignment

from argdesk.domain.document import Span
from argdesk.reasoning.map_similarity import (
    Projection,
    edits_between,
    edits_from_blank,
    f1,
    group_f1,
    sentences_covered,
)


def projection(marked, links):
    return Projection(frozenset(marked), frozenset(links), frozenset(), ())


def test_a_range_covers_the_sentences_mostly_in_it_or_else_the_nearest():
    sentences = [Span(0, 10), Span(11, 21), Span(22, 32)]
    assert [sentences_covered(sentences, *span) for span in ((0, 24), (8, 14), (3, 4), (10, 11))] == [
        [0, 1],
        [1],
        [0],
        [],
    ]


def test_groups_are_paired_for_the_best_total_and_not_greedily():
    assert group_f1([{1, 2, 3, 4}, {1, 2}], [{1, 2, 3}, {3, 4}]) == pytest.approx((2 / 3 + 4 / 5) / 2)
    assert group_f1([{1, 2}], [{1, 2}, {3, 4}]) == pytest.approx(2 / 3)


def test_moving_a_link_is_one_edit_and_deleting_a_statement_takes_its_links():
    goal = projection({0, 1, 2}, {(0, 2), (1, 2)})
    assert edits_between(projection({0, 1, 2}, {(0, 1), (1, 2)}), goal) == 1
    assert edits_between(projection({0, 1, 2, 3}, {(0, 2), (1, 2), (2, 3)}), goal) == 1
    assert edits_between(projection((), ()), goal) == edits_from_blank(goal) == 5


def test_the_pairing_is_as_good_as_weighing_every_pair():
    for seed in range(200):
        rng = random.Random(seed)
        ones, others = ([set(rng.sample(range(14), 3)) for _ in range(rng.randint(1, 7))] for _ in "ab")
        scores = [[f1(one, other) for other in others] for one in ones]
        best = sum(scores[i][k] for i, k in zip(*linear_sum_assignment(scores, maximize=True), strict=True))
        assert group_f1(ones, others) == pytest.approx(2 * best / (len(ones) + len(others))), seed


@pytest.mark.parametrize(
    "group", [lambda n: {n, n + 1}, lambda n: {n, -1}], ids=["chain", "one premise for all"]
)
def test_ten_thousand_groups_are_paired_in_little_memory(group):
    groups = [group(n) for n in range(10_000)]
    group_f1(groups[:1], groups[:1])  # its imports are not counted
    tracemalloc.start()
    try:
        assert group_f1(groups, groups[::-1]) == pytest.approx(1)
        assert tracemalloc.get_traced_memory()[1] < 30_000_000
    finally:
        tracemalloc.stop()
