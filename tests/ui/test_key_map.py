"""Reviewing a case from the top, and changing which sentences make up its key map."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint

from argdesk.domain.argument import Anchor, Inference, Link, Role, Speaker, State
from argdesk.domain.edits.sources import add_document
from argdesk.domain.filters import for_sharing
from argdesk.formats.case_file import encode
from tests.appeal import appeal
from tests.maps import anchor_of, arguments, blank
from tests.ui.driver import CTRL


@pytest.fixture
def user(user):
    user.load(appeal())
    user.session.select(["valid"])
    return user


def accepted(user):
    return set(for_sharing(user.session.case).statements)


def beneath(user, key):
    return user.session.view.hierarchy.beneath(key)


def click_words(user, words, keys=None):
    user.session.show_in_reader(anchor_of(user.session.case, words))
    user.click(user.words(words), *[keys] if keys else [])


def test_enter_accepts_a_holding_with_the_reasons_on_show_and_nothing_folded(user):
    assert user.window.status.selection_buttons.buttons["accept"].text().startswith("Accept with its reasons")
    user.press("Return")
    assert accepted(user) == {"result", "valid", "test", "named", "wrong-clause"}
    assert user.session.selection == ("no-waiver",)
    assert user.window.status.reviewed.text() == "1 of 3 holdings reviewed"
    user.press("Return", "Return", "Return")
    assert len(accepted(user)) == 13 and len(arguments(user.session.case, State.ACCEPTED)) == 11


def test_among_holdings_alone_enter_accepts_no_reason(user):
    user.press("Alt+1", "Return", "Return")
    assert accepted(user) == {"result", "valid", "no-waiver"}


def test_folded_reasons_are_shown_before_they_are_accepted(user):
    user.press("C", "Return")
    assert accepted(user) == {"result", "valid"} and "test" in user.session.shown.statements
    user.press("Return")
    assert "test" in accepted(user)


def test_reasons_that_stand_after_the_holdings_are_not_accepted_with_the_result_but_in_their_turn(user):
    case = appeal()
    further = [replace(case.statements[key], role=Role.REASON) for key in ("aside", "shopfront")]
    links = [Inference(f"{s.id}>named", (Link(s.id, State.SUGGESTED),), "result") for s in further]
    user.load(case.with_nodes([*further, *links]))
    user.press("J", "Return")
    assert accepted(user) == {"result"}
    user.press("Return", "Return", "Return")
    assert user.session.selection == ("shopfront", "aside")
    user.click(user.part("aside"))
    user.press("Del", "Return")
    assert "shopfront" in accepted(user) and user.session.selection == ("dissent",)


def test_a_link_outside_the_focus_is_brought_on_show_before_it_is_accepted(user):
    user.press("F", "Return")
    assert "result" not in accepted(user) and "result" in user.session.shown.statements
    user.press("Return")
    assert "result" in accepted(user) and user.session.selection == ("no-waiver",)


def test_a_struck_reason_leaves_its_holding_selected_and_its_contention_in_place(user):
    user.click(user.part("test"))
    user.press("Del", "Return")
    assert accepted(user) == {"result", "valid", "named", "wrong-clause"}
    assert "valid!wrong-clause" in arguments(user.session.case, State.ACCEPTED)


def test_one_click_strikes_or_demotes_a_card_that_is_not_selected(user):
    user.actions = 0
    user.click_on_card("may", "Reject")
    user.click_on_card("named", "Demote")
    assert not {"may", "named"} & set(user.session.shown.statements) and user.actions == 2


def test_a_surplus_holding_becomes_a_reason_of_the_one_beside_it_which_still_awaits_review(user):
    case = appeal()
    link = replace(case.inferences["may>no-waiver"], target="result")
    user.load(case.with_nodes([replace(case.statements["may"], role=Role.HOLDING), link]))
    user.click_on_card("may", "Demote")
    assert "may" in beneath(user, "no-waiver") and not accepted(user)


def test_a_new_holding_gathers_the_reasons_under_its_heading(user):
    case = appeal()
    links = [replace(case.inferences[f"{key}>no-waiver"], target="result") for key in ("knows", "may")]
    user.load(case.with_nodes([replace(case.statements["no-waiver"], role=Role.REASON), *links]))
    user.click_on_card("no-waiver", "Promote")
    assert beneath(user, "no-waiver") == ["knows", "may", "waived"]


def test_a_new_holding_takes_back_the_reasons_that_another_issue_had(user):
    case = appeal()
    links = [replace(case.inferences[f"{key}>no-waiver"], target="no-error") for key in ("knows", "may")]
    user.load(case.with_nodes([replace(case.statements["no-waiver"], role=Role.REASON), *links]))
    user.click_on_card("no-waiver", "Promote")
    assert beneath(user, "no-waiver") == ["knows", "may", "waived"]
    assert beneath(user, "no-error") == ["weighed"]


def test_a_rejected_holding_leaves_the_count_and_nothing_adrift(user):
    user.press("Del")
    assert user.window.status.reviewed.text() == "0 of 2 holdings reviewed"
    assert [row.statement for row in user.session.rows.roots] == ["result", "dissent"]
    assert user.session.selection == ("no-waiver",)


def test_one_key_promotes_a_sentence_step_by_step_and_one_demotes_it(user):
    click_words(user, "That finding is not")
    places = []
    for key in "+++-":
        user.press(key)
        one = user.session.selected_statement
        places.append((one.role, user.session.view.hierarchy.parent(one.id)))
    assert places == [
        *(
            (Role.REASON, "no-waiver"),
            (Role.HOLDING, "result"),
            (Role.OUTCOME, None),
            (Role.HOLDING, "result"),
        )
    ]


def test_a_detail_promoted_from_the_text_appears_beneath_its_key_statement(user):
    click_words(user, "Clause 8 concerns")
    assert "shopfront" not in user.session.shown.statements
    user.click(user.window.status.selection_buttons.buttons["role-reason"])
    assert "shopfront" in user.session.shown.statements and beneath(user, "named") == ["shopfront"]


def test_a_demoted_reason_folds_away(user):
    user.click(user.part("named"))
    user.press("-", "Return")
    assert user.session.case.statements["named"].role is Role.DETAIL and "named" not in accepted(user)


def test_a_submission_is_made_a_rejected_argument_of_the_holding_that_follows(user):
    click_words(user, "last submission is")
    user.press("Ctrl+Shift+J")
    assert user.session.view.hierarchy.placements[user.session.selected_statement.id].answered
    assert user.session.selected_statement.id in beneath(user, "no-error")


def test_another_sentence_is_offered_in_place_and_keeps_the_links(user):
    user.session.suggester.analyse()
    user.settle()
    user.press("I")
    choices = user.window.canvas.picker
    second = choices.choices.sentences[1]
    user.press("Down")
    assert choices.isVisible() and user.session.previewed == second
    user.press("Return")
    new = user.session.selected_statement
    assert (new.anchor, new.role, user.session.view.hierarchy.parent(new.id)) == (
        second,
        Role.HOLDING,
        "result",
    )
    assert "test" in beneath(user, new.id) and "valid" not in user.session.live.statements
    assert len(user.session.history.done) == 1 and user.window.canvas.hasFocus()


def test_a_further_reason_is_chosen_by_its_number(user):
    user.session.suggester.analyse()
    user.settle()
    user.press("B")
    first = user.window.canvas.picker.choices.sentences[0]
    user.press("1")
    assert first in {user.session.shown.statements[key].anchor for key in beneath(user, "valid")}


def test_a_sentence_dropped_on_the_end_of_a_card_replaces_it(user):
    click_words(user, "I cannot accept that")
    rect = user.window.canvas.scene.rect_of("test")
    end = user.on_canvas(rect.right - 40, rect.centre.y)
    user.carry(user.words("I cannot accept that", 8), end)
    assert user.window.drag.preview.hint.startswith("Drop to replace")
    user.let_go(end)
    new = user.session.selected_statement.id
    assert {f"{new}>valid", f"{new}!wrong-clause", f"purpose>{new}"} <= arguments(user.session.case)


@pytest.mark.parametrize(
    ("before", "after"), [(Speaker.UNATTRIBUTED, Speaker.COURT), (Speaker.APPLICANT, Speaker.APPLICANT)]
)
def test_a_sentence_that_replaces_the_courts_ruling_is_the_courts_unless_attributed(user, before, after):
    case = appeal()
    user.load(case.with_nodes([replace(case.statements["aside"], speaker=before)]))
    user.session.select(["valid", "aside"])
    user.press("I")
    new = user.session.case.statements["aside"]
    assert (new.role, new.speaker) == (Role.HOLDING, after)


def test_a_folded_detail_dragged_from_the_text_becomes_a_reason(user):
    click_words(user, "Suspicion is not")
    user.drag(user.words("Suspicion is not", 8), user.part("no-waiver"))
    assert user.session.shown.statements["aside"].role is Role.REASON and "aside" in beneath(
        user, "no-waiver"
    )


def test_branches_are_reordered_by_dragging_or_by_keys_and_nothing_is_accepted(user):
    top = user.window.canvas.scene.rect_of("valid")
    there = user.on_canvas(top.centre.x, top.y - 4)
    user.carry(user.part("no-error"), there)
    assert user.window.drag.preview.hint.startswith("Drop to reorder")
    user.let_go(there)
    assert beneath(user, "result") == ["no-error", "valid", "no-waiver"]
    user.press("Alt+Down")
    assert beneath(user, "result") == ["no-error", "no-waiver", "valid"] and not accepted(user)


def test_a_drop_between_cards_moves_a_reason_to_that_place(user):
    rect = user.window.canvas.scene.rect_of("may")
    user.drag(user.part("named"), user.on_canvas(rect.centre.x, rect.y - 3))
    assert beneath(user, "no-waiver")[:3] == ["knows", "named", "may"]


def test_a_rejected_argument_is_dragged_to_the_holding_that_disposes_of_it(user):
    user.drag(user.part("waived"), user.part("no-error") - QPoint(60, 0))
    assert {one for one in arguments(user.session.case) if "waived" in one} == {"no-error!waived"}


def test_m_never_makes_the_holding_or_the_court_a_premise(user):
    click_words(user, "In my judgment the notice")
    click_words(user, "He says that a landlord", CTRL)
    user.press("M")
    assert user.session.live.inferences[user.session.selected_inference_ids[0]].target == "valid"


def test_a_attacks_the_statement_named_and_not_an_inference_that_quotes_it(user):
    user.click(user.part("windfall"))

    def attack(dialog):
        dialog.filter.setText("This notice named")
        dialog.attack.setChecked(True)
        dialog.accept()

    user.expect(attack)
    user.press("A")
    user.settle()
    assert "windfall!named" in arguments(user.session.case)


def test_adding_a_source_leaves_the_map_alone_and_it_can_be_a_partys_or_be_removed(user, tmp_path):
    user.press("Return")
    before, path = user.session.case, tmp_path / "skeleton.argdesk"
    text = "The notice named the wrong clause. A tenant cannot guess. So the notice is bad."
    path.write_bytes(encode(blank(text)))
    user.expect_typing(path)
    user.choose("add-source")
    user.settle()
    case = user.session.case
    assert {key: s for key, s in case.statements.items() if s.anchor.document == 0} == before.statements
    assert before.inferences.items() <= case.inferences.items()
    user.click(user.words("A tenant cannot"))
    user.press("Return")
    key = next(k for k, s in user.session.live.statements.items() if s.text.startswith("A tenant cannot"))
    user.session.show_in_reader(Anchor(1, 0, 0))
    user.expect_button("Appellant")
    user.choose("source-author")
    user.settle()
    assert user.session.case.statements[key].speaker is Speaker.APPLICANT
    user.expect_button("Remove")
    user.choose("remove-source")
    user.settle()
    assert user.session.case.documents == before.documents
    assert user.session.case.statements == before.statements


def test_removing_the_first_source_keeps_the_quotations_of_the_second(user):
    case = add_document(appeal(), blank("A brief. It has words.").documents[0])
    user.load(case)
    user.session.select([Anchor(1, 0, 8)])
    user.press("Return")
    user.session.show_in_reader(Anchor(0, 0, 0))
    user.choose("remove-source")
    (left,) = user.session.case.statements.values()
    assert left.anchor == Anchor(0, 0, 8) and user.window.reader.document.text.startswith("A brief.")
