import random

import pytest

from argdesk.domain.errors import InputError
from argdesk.library.catalogue import CaseFilter
from argdesk.library.clustering import cluster_texts, recurring_arguments
from argdesk.library.search import Query, SearchScope
from argdesk.library.terminology import collocations, concordance, contrast


def test_a_concordance_has_a_line_for_each_use(library):
    lines = concordance(library, "secret register", CaseFilter(until=2002, subject="Surveillance"))
    assert [(line.before[-12:], line.words, line.after[:5], line.hit.pin) for line in lines] == [
        ("stored in a ", "secret register", ", and", "§ 2"),
        ("inspect the ", "secret register", ".", "§ 3"),
    ]


def test_collocations_rank_the_closest_company_first(library):
    assert collocations(library, "absconding")[0] == ("risk", 21, 14)
    assert collocations(library, "unheard") == []


def test_two_groups_are_set_apart_by_words_and_phrases(library):
    press, others = contrast(
        library, CaseFilter(subject="Press freedom"), CaseFilter(subject="Detention"), limit=300
    )
    assert {"watchdog", "chilling effect"} <= {term.words for term in press}
    assert {"bail", "risk of absconding"} <= {term.words for term in others}
    assert {(term.here, term.there) for term in press if term.words == "watchdog"} == {(1, 0)}
    assert "violation" not in {term.words for term in (*press, *others)}
    with pytest.raises(InputError, match="two groups"):
        contrast(library, CaseFilter())


def test_recurring_arguments_are_grouped_and_labelled(library):
    hits, grouping = recurring_arguments(library, Query(within=SearchScope.REVIEWED, kind="application"))
    assert grouping.is_real and grouping.quality > 0.9
    assert [len({hits[at].text for at in one.members}) for one in grouping.groups] == [1] * 4
    assert any("chilling effect" in one.label for one in grouping.groups)
    # In the picture, each group is a block.
    assert [int((row < 10).argmax()) for row in grouping.distance_picture] == [
        at // 6 * 6 for at in range(24)
    ]


@pytest.mark.parametrize("size", [20, 60, 300])
def test_random_statements_are_said_to_have_no_structure(size):
    dice = random.Random(size)
    words = ["".join(dice.choices("bcdfgklmnprt", k=6)) for _ in range(300)]
    grouping = cluster_texts([" ".join(dice.choices(words, k=14)) for _ in range(size)])
    assert grouping.verdict == "No real structure"


@pytest.mark.parametrize("texts", [[], ["The appeal fails."] * 30, [f"word{n}" for n in range(30)]])
def test_too_little_to_group_is_said(texts):
    with pytest.raises(InputError, match="at least 12"):
        cluster_texts(texts)
