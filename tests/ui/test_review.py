"""Reviewing suggestions, and what it costs in actions."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from argdesk.domain.argument import Inference, Link, LinkRef, Speaker, State
from argdesk.domain.edits.sources import add_document
from argdesk.domain.filters import has_suggestions
from argdesk.ui.dialogs.rejected_items import RejectedDialog
from tests.maps import arguments, blank, mapped
from tests.ui.driver import CTRL, LEFT, SHIFT

ACCEPTED = State.ACCEPTED


@pytest.fixture
def user(user):
    user.load(mapped())
    return user


def choose_issue(user, index):
    outline = user.window.contents
    user.qtbot.waitUntil(lambda: user.session.case.issues[index] in outline.items)
    item = outline.items[user.session.case.issues[index]]
    user.click(outline.tree.viewport().mapTo(user.window, outline.tree.visualItemRect(item).center()))
    user.settle()
    return item


def test_a_right_suggestion_costs_one_action(user):
    user.press("J")
    user.actions = 0
    user.press("Return", "Return", "Return")
    assert len(arguments(user.session.case, ACCEPTED)) == user.actions == 3
    assert user.window.status.reviewed.text() == "3 of 3 arguments reviewed"


def test_a_suggestion_with_one_premise_moved_costs_two(user):
    user.press("J")
    user.actions = 0
    user.drag(user.part("ill"), user.part("for-late"))
    user.press("Return")
    assert arguments(user.session.case, ACCEPTED) == {"fact+ill+rule>late"} and user.actions == 2


@pytest.mark.parametrize(
    ("clicks", "cost"),
    [
        (
            [
                ("An appeal", CTRL),
                ("This appeal", CTRL),
                ("The applicant was", CTRL),
                ("It is therefore", CTRL),
            ],
            5,
        ),
        ([("An appeal", CTRL), ("The applicant was", SHIFT)], 3),
    ],
)
def test_three_linked_premises_from_nothing_cost_at_most_five(user, clicks, cost):
    user.load(blank())
    user.session.suggester.analyse()
    user.settle()
    for words, keys in clicks:
        user.click(user.words(words), keys)
    user.press("M")
    case = user.session.case
    (inference,) = case.inferences.values()
    assert case.statements[inference.target].text == "It is therefore late."
    assert (len(inference.links), inference.state, user.actions) == (3, ACCEPTED, cost)


def test_j_and_k_go_round_and_delete_rejects_and_moves_on(user):
    visited = []
    for key in "JJJJK":
        user.press(key)
        visited += user.session.selection
    assert visited == ["for-late", "for-extend", "for-pay", "for-late", "for-pay"]
    user.press("Del")
    assert user.session.selection == ("for-late",) and "pay" not in user.window.canvas.scene.drawing.cards
    user.press("Ctrl+Z")
    assert user.session.selection == ("for-pay",)


def test_one_link_is_decided_by_itself(user):
    canvas = user.window.canvas
    start = next(
        edge.curve[0] for edge in canvas.scene.drawing.edges() if edge.ref == LinkRef("for-late", "rule")
    )
    user.click(user.on_canvas(start.x - 5, start.y))
    user.press("Del")
    assert "fact>late" in arguments(user.session.case) and "rule" in user.session.live.statements


def test_a_rejected_statement_can_be_seen_and_restored(user):
    user.click(user.part("rule"))
    user.press("Del")
    user.click(user.window.contents.rejected)
    dialog = user.window.findChild(RejectedDialog)
    assert "An appeal must be lodged" in dialog.list.item(0).text()
    QTest.mouseClick(dialog.restore, LEFT)
    assert "fact+rule>late" in arguments(user.session.case) and not dialog.list.count()


def test_an_issue_focuses_the_canvas_and_is_accepted_whole(user):
    item = choose_issue(user, 1)
    assert (
        user.window.contents.tree.progress(item) == "0/2"
        and "pay" not in user.window.canvas.scene.drawing.cards
    )
    user.press("Ctrl+Return")
    user.qtbot.waitUntil(lambda: user.window.contents.tree.progress(item) == "2/2")
    assert arguments(user.session.case, ACCEPTED) == {
        "fact+rule>late",
        "ill>extend",
    }
    user.press("J")
    assert user.session.map_filter.issue.title == "II. THE COSTS" and user.session.selection == ("for-pay",)


def test_issues_are_added_and_renamed(user):
    user.click(user.words("The applicant was"))
    user.expect_typing("Extension")
    user.choose("add-issue")
    user.settle()
    choose_issue(user, 2)
    assert set(user.session.shown.statements) == {"ill", "extend"}
    user.expect_typing("<b>More</b> time")
    user.choose("rename-issue")
    user.settle()
    assert user.window.canvas_pane.title.text() == "<b>More</b> time"


def test_a_hidden_speaker_is_neither_drawn_nor_accepted(user):
    case = mapped()
    user.load(
        case.with_nodes(replace(case.statements[key], speaker=Speaker.APPLICANT) for key in ("ill", "extend"))
    )
    box = user.window.contents.speakers[Speaker.APPLICANT]
    user.qtbot.waitUntil(lambda: box.isChecked() and box.isVisible())
    user.settle()
    user.click(box.mapTo(user.window, box.rect().topLeft()) + box.rect().center() / 4)
    assert "ill" not in user.window.canvas.scene.drawing.cards
    user.press("Ctrl+Return")
    assert arguments(user.session.case, State.SUGGESTED) == {"ill>extend"} and has_suggestions(
        user.session.case
    )


def test_focus_shows_a_conclusions_ancestry_and_collapse_folds_it(user):
    user.load(mapped().with_nodes([Inference("on", (Link("late", State.SUGGESTED),), "pay")]))
    drawn = lambda: set(user.window.canvas.scene.drawing.cards)  # noqa: E731
    user.show_parts("pay")
    user.click(user.part("pay"))
    user.press("F")
    assert drawn() == {"rule", "fact", "late", "event", "pay"}
    user.show_parts("late")
    user.click(user.part("late"))
    user.press("C")
    assert drawn() == {"late", "event", "pay"}
    user.press("C", "F")
    assert len(drawn()) == 7


def test_typing_in_the_inspector_sets_no_shortcut_off_and_is_one_undo_step(user):
    user.click(user.part("rule"))
    user.settle()
    user.click(user.window.inspector.details.note)
    user.press(*"jk1x", "Return", "Backspace", "Backspace")
    assert user.session.case.statements["rule"].note.lower() == "jk1"
    assert user.session.selection == ("rule",) and len(user.session.history.done) == 1


def test_enter_in_the_find_field_accepts_nothing(user):
    user.press("J", "Ctrl+F", "C", "Return")
    assert not user.session.history.done and user.session.search.current


def test_links_are_redrawn_from_the_keyboard(user):
    user.press("Down", "Down")
    (premise,) = user.session.selection
    (other,) = {"rule", "fact"} - {premise}
    user.press("U")
    assert {"rule>late", "fact>late"} <= arguments(user.session.case)
    user.press("Shift+Down" if premise == "rule" else "Shift+Up", "L")
    assert "fact+rule>late" in arguments(user.session.case, ACCEPTED)
    user.press("X")
    assert "fact+rule!late" in arguments(user.session.case)
    user.click(user.part(other))
    user.expect_typing("must therefore pay")
    user.press("A")
    user.settle()
    user.press("R")
    assert arguments(user.session.case, ACCEPTED) == {f"{premise}!late", f"pay>{other}"}


def test_an_unstated_premise_joins_the_selected_argument(user):
    user.click(user.part("for-extend"))
    user.press("N")
    user.type("Illness excuses delay.")
    user.press("Return")
    new = user.session.selected_statement
    assert (new.text, new.unstated, new.anchor) == ("Illness excuses delay.", True, None)
    assert f"ill+{new.id}>extend" in arguments(user.session.case)


def test_scrolling_over_the_speaker_changes_nothing_and_choosing_one_leaves_the_keys_with_the_map(user):
    user.click(user.part("ill"))
    user.settle()
    speaker = user.window.inspector.details.speaker
    QTest.wheelEvent(user.window.windowHandle(), user.centre(speaker), QPoint(0, 120))
    assert not user.session.history.done
    user.click(speaker)
    QTest.keyClicks(speaker.view(), "Ap\r")
    user.activate()
    user.press("C", "Return")
    statement = user.session.case.statements["ill"]
    assert (statement.speaker, statement.state) == (Speaker.APPLICANT, ACCEPTED)


def test_issues_can_be_chosen_when_the_case_has_several_sources(user):
    user.load(add_document(mapped(), blank("A brief.").documents[0]))
    choose_issue(user, 2)
    assert set(user.session.shown.statements) == {"event", "pay"}


def test_a_conclusions_own_premises_are_not_offered_as_its_conclusions(user):
    user.session.suggester.analyse()
    user.settle()
    likely = {key for key, _ in user.session.suggester.likely_conclusions(user.session.case, "late")}
    assert len(likely) == 3 and not likely & {"rule", "fact"}


@pytest.mark.parametrize(("key", "count"), [("Return", "1 of 7"), ("Del", "0 of 6")])
def test_deciding_a_statement_that_is_in_no_argument_counts_unless_it_is_rejected(user, key, count):
    user.load(replace(mapped(), inferences={}))
    user.press("J", key)
    assert user.window.status.reviewed.text().startswith(count) and user.session.selection == ("fact",)
