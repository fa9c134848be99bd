import pytest

from argdesk.domain.document import Span
from argdesk.reasoning.matching import Projection, covered, edits_between, edits_from_blank, group_f1


def projection(marked, links):
    return Projection(frozenset(marked), frozenset(links), frozenset(), ())


def test_a_range_covers_the_sentences_mostly_in_it_or_else_the_nearest():
    sentences = [Span(0, 10), Span(11, 21), Span(22, 32)]
    assert [covered(sentences, *span) for span in ((0, 24), (8, 14), (3, 4), (10, 11))] == [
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
