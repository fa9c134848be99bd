"""Typing a map, and rewording its cards in place."""

import pytest
from PySide6.QtGui import QGuiApplication

from argdesk.domain.argument import Speaker, State
from argdesk.formats.case_file import decode, encode
from argdesk.ui.commands.open_files import open_file
from tests.appeal import appeal


def outline(user):
    """Each card on the canvas, indented by its depth."""
    lines = []
    for ref, card in user.window.canvas.scene.drawing.cards.items():
        depth = len(list(user.session.rows.hierarchy.above(ref)))
        lines.append(f"{'  ' * depth}{card.content.tree_parts.label}: {card.content.body}")
    return lines


def write(user, *entries):
    for words, key in entries:
        user.type_keys(words)
        user.press(key)


def test_ten_statements_with_an_objection_and_its_answer_take_one_key_each(user):
    user.press("Ctrl+Shift+N")
    user.actions = 0
    write(
        user,
        ("The claim is in time.", "Tab"),
        ("Time ran from discovery.", "Tab"),
        ("The defect was hidden.", "Return"),
        ("No survey would have found it.", "Shift+Tab"),
        ("Discovery was in 2029.", "Tab"),
        ("The ceiling fell that May.", "Shift+Return"),
        ("Cracks showed in 2024.", "Shift+Return"),
        ("Those were in another wall.", "Tab"),
        ("The plans say so.", "Return"),
        ("Both experts agree.", "Esc"),
    )
    assert outline(user) == [
        "Conclusion: The claim is in time.",
        "  Because: Time ran from discovery.",
        "    Because: The defect was hidden.",
        "    Because: No survey would have found it.",
        "  Because: Discovery was in 2029.",
        "    Because: The ceiling fell that May.",
        "      Objection: Cracks showed in 2024.",
        "        Answer: Those were in another wall.",
        "          Because: The plans say so.",
        "          Because: Both experts agree.",
    ]
    statements = user.session.case.statements.values()
    assert {(s.speaker, s.unstated, s.state) for s in statements} == {
        (Speaker.ANALYST, False, State.ACCEPTED)
    }
    assert user.actions == len(user.session.history.done) == 10 and user.window.isWindowModified()


def test_an_empty_card_is_moved_in_and_out_and_leaves_nothing_behind(user):
    user.click(user.window.welcome.blank)
    write(
        user,
        ("A", "Return"),
        ("", "Tab"),
        ("B", "Return"),
        ("", "Shift+Tab"),
        ("C", "Return"),
        ("", "Return"),
    )
    assert outline(user) == ["Conclusion: A", "  Because: B", "Point: C"] and not user.session.draft


def test_a_sibling_goes_right_after_its_card_and_letters_on_ones_own_card_are_words(user):
    user.press("Ctrl+Shift+N")
    write(user, ("A", "Tab"), ("B", "Return"), ("D", "Esc"), ("", "Up"), ("dux", "Esc"))
    assert outline(user) == ["Conclusion: A", "  Because: B", "  Because: dux", "  Because: D"]


def test_a_double_click_rewords_a_quotation_and_keeps_it(user):
    user.load(appeal())
    before = user.session.case.statements["named"]
    user.double_click(user.part("named"))
    write(user, ("The notice gave the facts.", "Return"))
    after = user.session.case.statements["named"]
    assert (after.text, after.wording, after.state) == (
        before.text,
        "The notice gave the facts.",
        State.SUGGESTED,
    )
    user.double_click(user.part("named"))
    write(user, ("Never mind", "Esc"))
    assert user.session.case.statements["named"] == after and len(user.session.history.done) == 1


def test_a_double_click_on_the_canvas_types_a_statement_and_a_click_away_keeps_it(user):
    user.load(appeal())
    user.press("Alt+1")
    user.double_click(user.empty_canvas())
    user.type_keys("Mine")
    user.click(user.part("valid"))
    assert "Point: Mine" in outline(user) and user.session.selection == ("valid",)


def test_saving_in_mid_sentence_saves_the_sentence(user, tmp_path):
    path = tmp_path / "appeal.argdesk"
    path.write_bytes(encode(appeal()))
    open_file(user.session, path)
    user.settle()
    user.press("Tab")
    write(user, ("Half a thou", "Ctrl+S"))
    user.settle()
    assert "Half a thou" in {s.text for s in decode(path.read_bytes()).statements.values()}


@pytest.mark.parametrize("words", ["The rule is strict", "dust settles later"])
def test_words_typed_on_a_quotation_run_no_shortcut(user, words):
    user.load(case := appeal())
    user.click(user.part("named"))
    write(user, (words, "Backspace"), ("", "Return"))
    assert user.session.case is case and "double-click" in user.window.status.message.text()


@pytest.mark.parametrize("text", ["A\n    B\n    C\n", "[One]: A\n  + B\n  + C\n"])
def test_an_indented_list_or_argdown_is_pasted_as_a_map(user, text):
    QGuiApplication.clipboard().setText(text)
    user.press("Ctrl+V")
    assert outline(user) == ["Conclusion: A", "  Because: B", "  Because: C"]
