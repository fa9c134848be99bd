"""Likely conclusions, speakers of marked text, and Regroup."""

import numpy as np

from argdesk.domain.argument import Anchor, LinkRef, Speaker
from argdesk.domain.edits.review import reject
from argdesk.domain.edits.sources import new_case
from argdesk.domain.edits.statements import add_unstated, mark
from argdesk.mining import fuzzy_clusters
from argdesk.mining.candidates import likeliest_conclusion, likely_conclusions, passage_at
from argdesk.mining.regroup import regroup
from argdesk.mining.suggest import suggest
from tests.mining.judgments import STRASBOURG, mined, saying

FIRST_ARGUMENT = "relied on that ground", "alternative measure", "were not sufficient"
DISSENT = "unusual complexity", "tried to flee", "find no violation"


def ids(case, phrases):
    return [saying(case, words).id for words in phrases]


def test_three_conclusions_are_offered_best_first():
    case, analyses = mined(STRASBOURG)
    premise, _, conclusion = ids(case, FIRST_ARGUMENT)
    keys, chances = zip(*likely_conclusions(case, analyses, premise), strict=True)
    assert len(keys) == 3 and keys[0] == conclusion and premise not in keys
    assert 1 > chances[0] >= chances[1] >= chances[2] > 0


def test_nothing_rejected_is_offered():
    case, analyses = mined(STRASBOURG)
    premise, _, conclusion = ids(case, FIRST_ARGUMENT)
    for rejected in (conclusion, LinkRef(case.uses[premise][0].id, premise)):
        assert conclusion not in dict(likely_conclusions(reject(case, [rejected]), analyses, premise))


def test_a_citation_is_offered_its_own_sentence():
    case, analyses = mined(STRASBOURG)
    text = case.documents[0].text
    case = new_case(case.documents[0])
    case, rule = mark(case, Anchor(0, text.index("The Court reiterates"), text.index(" (see")))
    case, citation = mark(case, Anchor(0, text.index("(see"), text.index(" It notes")))
    case = suggest(case, analyses)
    assert likely_conclusions(case, analyses, citation)[0][0] == rule


def test_any_marked_words_get_advice_but_an_unstated_statement_gets_none():
    case, analyses = mined(STRASBOURG)
    start = case.documents[0].text.index("the police arrested")
    case, marked = mark(case, Anchor(0, start, start + 20))
    case, unstated = add_unstated(case, "Liberty is the rule.")
    assert len(likely_conclusions(case, analyses, marked)) == 3
    assert likely_conclusions(case, analyses, unstated) == []


def test_the_conclusion_is_picked_whatever_the_order():
    case, analyses = mined(STRASBOURG)
    keys = ids(case, FIRST_ARGUMENT)
    assert (
        likeliest_conclusion(case, analyses, keys[::-1])
        == likeliest_conclusion(case, analyses, keys)
        == keys[-1]
    )


def test_marked_words_take_their_sentences_speaker_unless_there_are_several():
    case, analyses = mined(STRASBOURG)
    text = case.documents[0].text
    start = text.index("forty witnesses")
    assert passage_at(analyses, Anchor(0, start, start + 5)).speaker is Speaker.RESPONDENT
    assert passage_at(analyses, Anchor(0, start, text.index("It notes"))).speaker is Speaker.UNATTRIBUTED
    heading = text.index("THE LAW")
    assert passage_at(analyses, Anchor(0, heading, heading + 7)) is None


def test_regroup_parts_two_arguments():
    case, analyses = mined(STRASBOURG)
    first, second = ids(case, FIRST_ARGUMENT), ids(case, DISSENT)
    for count in (2, None):
        grouping = regroup(case, analyses, second + first, count)
        assert [[*group.premises, group.conclusion] for group in grouping.groups] == [first, second]


def test_regroup_follows_the_count_and_loses_nobody():
    case, analyses = mined(STRASBOURG)
    for count in (1, 3, 100):
        grouping = regroup(case, analyses, list(case.statements), count)
        assert {key for g in grouping.groups for key in (g.conclusion, *g.premises)} == set(case.statements)
        assert len(grouping.groups) == count or grouping.notice


def test_regroup_needs_two_statements():
    case, analyses = mined(STRASBOURG)
    grouping = regroup(case, analyses, ids(case, DISSENT[:1]))
    assert not grouping.groups and "at least two" in grouping.notice


def test_collapsed_memberships_are_recognised():
    random = np.random.default_rng(0)
    assert fuzzy_clusters.cluster(random.normal(size=(60, 300)), 12).collapsed
    blobs = np.repeat([[0, 0], [9, 0], [0, 9]], 5, axis=0) + random.normal(size=(15, 2))
    partitions = [fuzzy_clusters.cluster(blobs, count) for count in (2, 3, 4)]
    assert not partitions[1].collapsed
    assert min(partitions, key=lambda partition: partition.xie_beni) is partitions[1]


def test_dsca_lets_a_torn_point_serve_two_clusters():
    assert fuzzy_clusters.hardened(np.array([[0.9, 0.1], [0.52, 0.48], [0.2, 0.8]]), 0.1) == [[0, 1], [1, 2]]
