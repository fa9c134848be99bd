from dataclasses import replace

import pytest

from argdesk.domain.argument import Inference, Link, LinkRef, Point, Relation, State
from argdesk.domain.edits import links, review, statements
from argdesk.domain.edits.clipboard import paste
from argdesk.domain.errors import InputError
from argdesk.domain.filters import (
    for_sharing,
    has_suggestions,
    issue_statements,
    restrict,
    with_all_premises,
    without_rejected,
)
from argdesk.domain.validation import check
from tests.maps import anchor_of, arguments, blank, mapped

ATTACK, ACCEPTED = Relation.ATTACK, State.ACCEPTED


def states(case):
    return {
        key: statement.state.value
        for key, statement in case.statements.items()
        if statement.state != "suggested"
    }


def test_accepting_a_link_accepts_its_ends_and_no_more():
    case = review.accept(mapped(), [LinkRef("for-late", "fact")])
    assert states(case) == {"fact": "accepted", "late": "accepted"}
    assert arguments(for_sharing(case)) == {"fact>late"}


def test_a_restored_statement_has_its_links_again():
    case = review.reject(mapped(), ["rule"])
    assert "fact>late" in arguments(case)
    assert arguments(review.accept(case, ["rule"])) == arguments(mapped())


def test_accepting_an_argument_does_not_bring_back_a_rejected_premise():
    case = review.accept(review.reject(mapped(), ["rule"]), ["for-late"])
    assert arguments(case, ACCEPTED) == {"fact>late"}


def test_rejecting_an_argument_spares_what_was_accepted_or_is_still_used():
    case = review.accept(mapped(), ["rule"]).with_nodes(
        [Inference("on", (Link("late", State.SUGGESTED),), "pay")]
    )
    assert states(review.reject_arguments(case, ["for-late"])) == {"rule": "accepted", "fact": "rejected"}


def test_a_moved_premise_leaves_a_remembered_rejection():
    old = LinkRef("for-late", "fact")
    case = links.connect(mapped(), ["fact"], "extend", leaving=[old])
    assert arguments(case) == {"rule>late", "fact>extend", "ill>extend", "event>pay"}
    assert case.link(old).state is State.REJECTED


def test_drawing_a_link_that_is_there_already_accepts_it():
    case = links.connect(mapped(), ["ill"], "extend", leaving=[LinkRef("for-extend", "ill")])
    assert arguments(case, ACCEPTED) == {"ill>extend"}
    assert len(case.inferences) == 3


def test_an_undercut_touches_one_of_two_inferences_with_the_same_premise():
    case = links.connect(mapped(), ["fact"], "pay")
    other = case.inferences[case.uses["fact"][1].id]
    case = links.connect(case, ["ill"], "for-late", ATTACK)
    assert case.inferences[other.id] == other and other.id not in case.reasons
    assert {"ill!for-late", "fact+rule>late"} <= arguments(for_sharing(case))


def test_unlinking_and_linking_again_keeps_the_undercut():
    case = links.unlink(links.connect(mapped(), ["ill"], "for-late", ATTACK), [LinkRef("for-late", "rule")])
    assert {"rule>late", "fact>late"} <= arguments(case)
    first = case.uses["rule"][0].id
    case = links.link_together(case, [first, "for-late"])
    check(case)
    assert {"fact+rule>late", f"ill!{first}"} <= arguments(case)


def test_reversing_swaps_a_premise_with_the_conclusion():
    case = links.reverse(mapped(), LinkRef("for-late", "fact"))
    assert arguments(case, ACCEPTED) == {"late+rule>fact"}


def test_extending_a_linked_premise_keeps_its_links_and_scheme():
    case = mapped(ACCEPTED)
    case = case.with_nodes([replace(case.inferences["for-late"], scheme="Established rule")])
    longer = "This appeal was lodged after nine weeks. It is therefore"
    extended = statements.reanchor(case, "fact", anchor_of(case, longer))
    assert extended.statements["fact"].text == longer
    assert extended.inferences == case.inferences


def test_split_halves_stay_linked_and_merge_back():
    case = mapped(ACCEPTED)
    halves, other = statements.split(case, "ill", anchor_of(case, "in hospital").start)
    assert [halves.statements[key].text for key in ("ill", other)] == [
        "The applicant was",
        "in hospital throughout.",
    ]
    assert f"ill+{other}>extend" in arguments(halves)
    assert statements.merge(halves, ["ill", other]) == case


def test_merging_a_premise_with_its_conclusion_leaves_no_loop_and_keeps_notes():
    case = statements.update_statements(mapped(ACCEPTED), ["extend"], note="Check the dates")
    case = statements.merge(case, ["ill", "extend"])
    assert arguments(case) == {"fact+rule>late", "event>pay"}
    assert case.statements["ill"].note == "Check the dates"


def test_sharing_leaves_out_suggestions_rejections_and_notes():
    case = review.reject(review.accept(mapped(), ["for-pay"]), ["ill"])
    case = statements.update_statements(case, ["pay"], note="private")
    shared = for_sharing(case)
    assert has_suggestions(case) and not has_suggestions(shared)
    assert [(key, s.note) for key, s in shared.statements.items()] == [("event", ""), ("pay", "")]
    assert set(for_sharing(case, suggestions=True).statements) == set(case.statements) - {"ill"}


def test_an_issue_brings_its_premises_from_elsewhere_and_ancestry_survives_a_cycle():
    case = links.connect(links.connect(mapped(), ["late"], "pay"), ["pay"], "fact")
    assert issue_statements(case, case.issues[-1]) == {"event", "pay", "late"}
    assert with_all_premises(case, ["pay"]) == {"event", "pay", "late", "rule", "fact"}


def test_pasting_brings_the_source_along_and_twice_adds_nothing():
    part = statements.place(restrict(mapped(ACCEPTED), {"event", "pay"}), {"pay": Point(1, 2)})
    case, ids = paste(blank("Another text altogether."), part)
    check(case)
    assert [case.statements[key].anchor.document for key in ids] == [1, 1]
    assert arguments(case) == {">".join(ids)}
    assert paste(case, part) == (case, ids)


@pytest.mark.parametrize(
    ("inferences", "cause"),
    [
        ([Inference("x", (), "pay")], "no premise"),
        ([Inference("x", (Link("nobody"),), "pay")], "not there"),
        ([Inference("x", (Link("ill"),), "pay")], "one of its statements is not"),
        ([Inference(a, (Link("ill", State.SUGGESTED),), b) for a, b in ("xy", "yx")], "only on each other"),
    ],
)
def test_a_broken_case_is_named(inferences, cause):
    with pytest.raises(InputError, match=cause):
        check(mapped().with_nodes(inferences))


def test_rejecting_an_inference_hides_its_undercuts():
    case = review.reject(links.connect(mapped(), ["ill"], "for-late", ATTACK), ["for-late"])
    assert set(without_rejected(case).inferences) == {"for-extend", "for-pay"}
