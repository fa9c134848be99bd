"""Dragging, with real mouse events, on the map of tests.maps.mapped."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from argdesk.domain.argument import LinkRef, State
from tests.maps import arguments, blank, mapped
from tests.ui.driver import CTRL, NONE, SHIFT

ACCEPTED = State.ACCEPTED
SUGGESTED = {"fact+rule>late", "ill>extend", "event>pay"}


@pytest.fixture
def user(user):
    user.load(mapped())
    return user


@pytest.mark.parametrize("layout", ["tree", "left-to-right"])
@pytest.mark.parametrize(
    ("target", "keys", "hint", "after"),
    [
        ("extend", NONE, "Drop to support", {"rule>late", "fact>extend", "ill>extend"}),
        ("extend", SHIFT, "Drop to attack", {"rule>late", "fact!extend", "ill>extend"}),
        ("extend", CTRL, "Drop to support", {"fact+rule>late", "fact>extend", "ill>extend"}),
        ("for-extend", NONE, "Drop to join", {"rule>late", "fact+ill>extend"}),
        ("for-extend", SHIFT, "Drop to undercut", {"rule>late", "fact!for-extend", "ill>extend"}),
    ],
)
def test_the_target_lights_up_the_hint_is_kept_and_one_undo_takes_it_back(
    user, target, keys, hint, after, layout
):
    user.choose(layout)
    before, there = user.session.case, user.part(target)
    user.carry(user.part("fact"), there, keys)
    ghost = user.window.drag.preview
    assert user.window.canvas.cues.target == target and ghost.isVisible() and ghost.hint.startswith(hint)
    user.let_go(there, keys)
    assert arguments(user.session.case) == after | {"event>pay"}
    assert [user.session.case.statements[key].state for key in ("fact", "extend")] == [ACCEPTED, ACCEPTED]
    assert not ghost.isVisible()
    user.press("Ctrl+Z")
    assert user.session.case is before


def test_the_conclusion_stays_under_the_pointer(user):
    user.lay_out_side_by_side()
    there = user.part("pay")
    user.drag(user.part("rule"), there)
    assert (user.part("pay") - there).manhattanLength() <= 1


def test_escape_or_a_drop_outside_the_canvas_changes_nothing(user):
    user.carry(user.part("fact"), user.part("extend"))
    user.press("Esc")
    user.let_go(user.part("extend"))
    user.drag(user.part("fact"), user.centre(user.window.inspector))
    assert not user.session.history.done


def test_a_conclusion_cannot_join_its_own_premises(user):
    user.carry(user.part("late"), user.part("for-late"))
    assert "cannot be its own reason" in user.window.drag.preview.hint
    user.let_go(user.part("for-late"))
    assert not user.session.history.done


def test_a_placed_card_stays_put_until_tidy(user):
    user.lay_out_side_by_side()
    spot, others = user.empty_canvas(), {key: user.part(key) for key in ("rule", "late", "pay")}
    user.drag(user.part("ill"), spot)
    assert (user.part("ill") - spot).manhattanLength() <= 2
    assert others == {key: user.part(key) for key in others} and arguments(user.session.case) == SUGGESTED
    placed = user.window.canvas.scene.rect_of("ill")
    user.drag(user.part("rule"), user.part("pay"))
    assert user.window.canvas.scene.rect_of("ill") == placed
    user.press("T")
    assert user.window.canvas.scene.rect_of("ill").right < user.window.canvas.scene.rect_of("extend").x


def test_several_cards_caught_by_the_rubber_band_become_linked_premises(user):
    user.lay_out_side_by_side()
    scene = user.window.canvas.scene
    top, bottom = scene.rect_of("fact"), scene.rect_of("ill")
    user.drag(user.on_canvas(top.x - 12, top.y + 5), user.on_canvas(bottom.x + 40, bottom.bottom - 5))
    assert set(user.session.selection) == {"fact", "ill"}
    user.drag(user.part("ill"), user.part("pay"))
    assert arguments(user.session.case) == {"rule>late", "fact+ill>pay", "event>pay"}


def test_dragging_the_repeat_of_a_shared_premise_moves_that_link_only(user):
    user.drag(user.part("fact"), user.part("for-extend"), CTRL)
    user.drag(user.part(LinkRef("for-extend", "fact")), user.part("pay"))
    assert arguments(user.session.case) == SUGGESTED | {"fact>pay"}


def test_words_selected_in_the_reader_are_dropped_as_a_premise_in_one_step(user):
    user.drag(user.words("hearing", 3), user.words("public", 2))
    user.drag(user.words("was held"), user.part("pay"))
    (new,) = user.session.selected_statements
    assert (new.text, new.state) == ("hearing was held in public.", ACCEPTED)
    assert f"{new.id}>pay" in arguments(user.session.case, ACCEPTED) and len(user.session.history.done) == 1


def test_a_sentence_dropped_on_an_empty_canvas_is_placed_there(user):
    user.lay_out_side_by_side()
    user.load(blank())
    user.click(user.words("Costs follow"))
    user.drag(user.words("Costs follow"), spot := user.empty_canvas())
    (new,) = user.session.selected_statements
    canvas = user.window.canvas
    under = canvas.scene.card_at(canvas.to_scene(canvas.viewport().mapFrom(user.window, spot).toPointF()))
    assert new.text == "Costs follow the event." and under.statement == new.id


def test_likely_targets_glow_and_a_number_attaches(user):
    user.session.suggester.analyse()
    user.settle()
    user.carry(user.part("ill"), user.empty_canvas())
    likely = user.window.canvas.cues.likely
    assert len(likely) == 3
    user.press("2")
    user.let_go(user.empty_canvas())
    assert arguments(user.session.case, ACCEPTED) == {f"ill>{likely[1]}"}
    assert user.session.case.statements["ill"].position is None


def test_the_minimap_the_wheel_and_fit_move_the_view(user, qtbot):
    user.lay_out_side_by_side()
    user.choose("minimap")
    canvas = user.window.canvas
    user.press(*["Ctrl+="] * 6)
    canvas.scroll_to_start()
    qtbot.wait(250)
    user.click(canvas.minimap.mapTo(user.window, QPoint(10, 50)))
    assert canvas.visible_rect().overlaps(canvas.scene.rect_of("event")) and canvas.origin.y > 0
    top = canvas.origin.y
    QTest.wheelEvent(user.window.windowHandle(), user.centre(canvas), QPoint(0, 120))
    assert canvas.origin.y < top
    user.press("Ctrl+9")
    assert all(canvas.visible_rect().holds(card.rect.centre) for card in canvas.scene.drawing.cards.values())


def test_the_canvas_scrolls_while_a_card_is_held_at_its_edge(user, qtbot):
    canvas = user.window.canvas
    canvas.zoom_to(2.5)
    canvas.scroll_to_start()
    view, top = canvas.viewport(), canvas.origin.y
    user.carry(user.part("rule"), view.mapTo(user.window, QPoint(200, view.height() - 4)))
    qtbot.waitUntil(lambda: canvas.origin.y > top + 20)
    user.press("Esc")


def test_a_placed_conclusion_takes_its_premises_along_and_an_attached_card_goes_to_its_conclusion(user):
    user.lay_out_side_by_side()
    apart = user.part("pay") - user.part("event")
    user.drag(user.part("pay"), spot := user.empty_canvas() + QPoint(200, 0))
    assert (user.part("pay") - spot).manhattanLength() <= 2
    assert (user.part("pay") - user.part("event") - apart).manhattanLength() <= 2
    user.drag(user.part("pay"), user.part("extend"))
    canvas = user.window.canvas
    assert user.session.case.statements["pay"].position is None
    assert all(canvas.visible_rect().holds(canvas.scene.rect_of(key).centre) for key in ("pay", "extend"))
