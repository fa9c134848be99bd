"""From a judgment to a saved map, with the bundled models."""

import threading

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSlider,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QScrollBar,
    QWidget,
)

from argdesk.bundled import RESOURCES
from argdesk.domain.argument import Speaker, State
from argdesk.domain.filters import for_sharing, has_suggestions
from argdesk.ui.window.main_window import MainWindow
from tests.maps import arguments
from tests.ui.driver import Driver

EXAMPLE = RESOURCES / "example" / "judgment.txt"


def open_file(user, path):
    user.expect_typing(path)
    user.press("Ctrl+O")
    user.settle()


def save_as(user, path):
    user.expect_typing(path)
    user.press("Ctrl+Shift+S")
    user.settle()


def reopen(user, path):
    again = Driver(user.qtbot, MainWindow.new())
    user.window.close()
    again.window.resize(1840, 1000)
    again.activate()
    open_file(again, path)
    return again


def statement(user, words):
    return next(s for s in user.session.live.statements.values() if words in s.text)


def a_reason(user):
    """The first card on show that has a link to its parent and nothing beneath it; with that link."""
    user.press("Alt+3")
    rows = user.session.rows.by_ref.values()
    row = next(r for r in rows if r.link and not (r.answered or r.is_repeat or r.children))
    return row.statement, row.link


def test_open_mine_drag_undo_redo_save_reopen(user, tmp_path):
    open_file(user, EXAMPLE)
    mined = user.session.case
    assert {s.state for s in mined.statements.values()} == {
        State.SUGGESTED
    } and not user.window.isWindowModified()
    premise, link = a_reason(user)
    conclusion = [key for key in user.session.rows.by_ref if isinstance(key, str)][-1]
    user.show_parts(premise, conclusion)
    user.drag(user.part(premise), user.part(conclusion))
    moved = user.session.case
    assert arguments(moved, State.ACCEPTED) == {f"{premise}>{conclusion}"} and user.window.isWindowModified()
    assert moved.link(link).state is State.REJECTED
    user.press("Ctrl+Z")
    assert user.session.case == mined
    user.press("Ctrl+Shift+Z")
    assert user.session.case == moved
    user.press("Ctrl+0")
    drawing = user.window.canvas.scene.drawing
    user.expect_typing(tmp_path / "Marlowe v. Verania")
    user.press("Ctrl+S")
    user.settle()
    assert not user.window.isWindowModified()
    again = reopen(user, tmp_path / "Marlowe v. Verania.argdesk")
    assert again.session.case == moved and again.window.canvas.scene.drawing == drawing


def test_the_example_is_one_click_away_and_its_first_decision_one_key(user):
    user.click(user.window.welcome.example)
    user.settle()
    assert "fictional" in user.session.case.title.lower()
    user.press("Return")
    assert for_sharing(user.session.case).statements


def test_neither_a_submission_nor_a_dissent_is_shown_as_the_courts(user):
    open_file(user, EXAMPLE)
    for words, speaker in (
        ("Government argued", Speaker.RESPONDENT),
        ("I would therefore", Speaker.SEPARATE_OPINION),
    ):
        user.press("Ctrl+F")
        user.type(words)
        user.press("Return")
        user.press("Esc")
        user.click(user.words(words))
        user.press("Return")
        found = statement(user, words)
        assert found.speaker is speaker
        assert not user.window.canvas.scene.drawing.cards[found.id].content.heading.startswith("Court")


def test_pasted_text_is_mined_and_counts_as_unsaved(user):
    QGuiApplication.clipboard().setText(EXAMPLE.read_text(encoding="utf-8"))
    user.click(user.window.welcome.paste)
    user.settle()
    assert has_suggestions(user.session.case) and user.window.isWindowModified()


def test_a_rejected_link_stays_rejected_after_reopening_and_suggesting_again(user, tmp_path):
    open_file(user, EXAMPLE)
    premise, link = a_reason(user)
    inference = user.session.case.inferences[link.inference]
    user.show_parts(premise)
    user.click(user.part(premise))
    user.press("D")
    save_as(user, tmp_path / "case.argdesk")
    again = reopen(user, tmp_path / "case.argdesk")
    again.press("Ctrl+R")
    again.settle()
    assert inference.target not in [use.target for use in again.session.live.uses.get(premise, ())]


def test_the_slider_gives_fewer_or_more_and_keeps_decisions(user):
    open_file(user, EXAMPLE)
    user.press("Return")
    accepted, usual = arguments(user.session.case, State.ACCEPTED), len(user.session.live.statements)
    counts = []
    for keys in ("[" * 5, "]" * 10):
        user.press(*keys)
        user.settle()
        counts.append(len(user.session.live.statements))
        assert arguments(user.session.case, State.ACCEPTED) == accepted
    assert counts[0] < usual < counts[1]
    user.press("Ctrl+Z")
    assert len(user.session.live.statements) == usual and user.window.contents.slider.value() == 5


def hold_suggesting(monkeypatch):
    from argdesk.mining import suggest

    real, gate = suggest.suggest, threading.Event()

    def held(case, analyses, progress):
        while not gate.wait(0.005):
            progress(0.5)
        return real(case, analyses, progress)

    monkeypatch.setattr(suggest, "suggest", held)
    return gate


def test_cancelling_keeps_the_old_suggestions_and_all_decisions(user, monkeypatch, qtbot):
    open_file(user, EXAMPLE)
    hold_suggesting(monkeypatch)
    user.press("]", "Return")
    before, mining = user.session.case, user.window.status.mining
    qtbot.waitUntil(mining.isVisible)
    user.click(mining.cancel)
    user.settle()
    assert user.session.case is before and user.window.contents.slider.value() == 5


def test_a_decision_made_while_suggesting_survives_the_result(user, monkeypatch):
    open_file(user, EXAMPLE)
    gate = hold_suggesting(monkeypatch)
    user.press("]", "Return")
    accepted = for_sharing(user.session.case).statements
    gate.set()
    user.settle()
    assert (
        accepted
        and for_sharing(user.session.case).statements == accepted
        and user.session.case.eagerness == 0.6
    )


def test_regroup_replaces_the_links_among_the_selection(user, qtbot):
    open_file(user, EXAMPLE)
    user.press("Ctrl+A")

    def take_four(dialog):
        qtbot.waitUntil(dialog.confirm.isEnabled, timeout=60_000)
        dialog.count.setValue(4)
        qtbot.waitUntil(dialog.confirm.isEnabled, timeout=60_000)
        proposed.extend(dialog.arguments)
        dialog.confirm.click()

    proposed = []
    user.expect(take_four)
    user.press("G")
    user.settle()
    drawn = {f"{'+'.join(sorted(premises))}>{conclusion}" for premises, conclusion in proposed if premises}
    assert len(proposed) == 4 and arguments(user.session.case, State.ACCEPTED) == drawn


def test_every_control_has_a_name_and_no_key_is_bound_twice(user):
    open_file(user, EXAMPLE)
    for widget in user.window.findChildren(QWidget):
        if (
            isinstance(widget, QHeaderView | QScrollBar)
            or not widget.isVisible()
            or not widget.focusPolicy().value
        ):
            continue
        if isinstance(widget, QAbstractButton):
            assert widget.text() or widget.accessibleName()
        elif isinstance(widget, QAbstractScrollArea | QAbstractSlider | QComboBox | QLineEdit):
            assert widget.accessibleName(), widget
    keys = [key.toString() for action in user.window.menus.actions.values() for key in action.shortcuts()]
    assert len(keys) == len(set(keys))
