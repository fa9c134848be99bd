"""What goes into a file for somebody else, and saving a map back to the file that it came from."""

import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLabel

from argdesk.domain.argument import Anchor, State
from argdesk.domain.edits.review import reject
from argdesk.domain.edits.statements import mark, update_statements
from argdesk.domain.statement_numbers import with_numbers
from argdesk.export import file_formats
from argdesk.files.opening import open_case
from tests.maps import arguments, mapped
from tests.privileged import QUOTED, leaks, with_advice
from tests.ui.driver import click_button, open_windows

EXCHANGED = [("aml", "map.aml"), ("xaif", "map.xaif.json"), ("aif", "map.json")]


def open_map(user, path, case, format_name):
    path.write_bytes(file_formats.write_map(case, format_name).data)
    user.expect_typing(path)
    user.press("Ctrl+O")
    user.settle()


def press(user, keys, *buttons):
    """Returns what each dialog said. Losses are agreed to."""
    said = [user.expect_button(button) for button in buttons]
    user.agree_to("Save anyway")
    user.press(keys)
    user.settle()
    user.agree_to(None)
    return [words[0] for words in said]


def key_of(user, words):
    return next(key for key, s in user.session.case.statements.items() if words in s.text)


def edit(user, words, **details):
    user.session.edit("describe", update_statements(user.session.case, [key_of(user, words)], **details))


def notes_in(path):
    return {s.note for s in open_case(path).case.statements.values()} - {""}


@pytest.mark.parametrize(("format_name", "name"), EXCHANGED)
def test_undoing_past_a_save_leaves_the_map_modified(user, tmp_path, format_name, name):
    open_map(user, tmp_path / name, mapped(State.ACCEPTED), format_name)
    user.session.select([key_of(user, "Costs follow")])
    user.press("Del")
    press(user, "Ctrl+S")
    assert len(open_case(tmp_path / name).case.statements) < 7
    user.press("Ctrl+Z")
    assert user.window.isWindowModified()
    user.expect_button("Save")
    user.agree_to("Save anyway")
    user.window.close()
    assert not open_windows() and len(open_case(tmp_path / name).case.statements) == 7


@pytest.mark.parametrize(("format_name", "name"), EXCHANGED)
def test_saving_back_keeps_the_notes_and_suggestions_that_the_file_held(user, tmp_path, format_name, name):
    open_map(user, tmp_path / name, update_statements(mapped(), ["late"], note="Theirs"), format_name)
    edit(user, "Costs follow", wording="The loser pays.")
    press(user, "Ctrl+S")
    assert notes_in(tmp_path / name) == {"Theirs"} and b"loser pays" in (tmp_path / name).read_bytes()
    assert len(arguments(open_case(tmp_path / name).case, State.SUGGESTED)) == 3
    assert not user.window.isWindowModified()


def test_a_new_note_stays_private_and_the_case_modified_until_it_is_saved_somewhere(user, tmp_path):
    path = tmp_path / "map.aml"
    open_map(user, path, update_statements(mapped(State.ACCEPTED), ["late"], note="Theirs"), "aml")
    edit(user, "therefore late", note="Theirs, and mine")
    press(user, "Ctrl+S", "Keep them private")
    assert notes_in(path) == {"Theirs"} and user.window.isWindowModified()
    assert "does not hold all of your work" in press(user, "Ctrl+W", "Cancel")[0]
    press(user, "Ctrl+S", "Include my notes")
    assert notes_in(path) == {"Theirs, and mine"} and not user.window.isWindowModified()


def test_numbers_that_saving_back_would_change_are_named_and_stay_unsaved(user, tmp_path):
    session = user.session
    open_map(user, tmp_path / "map.aml", mapped(State.ACCEPTED), "aml")
    session.file.keep_numbers(with_numbers(session.case).numbers)
    edit(user, "therefore late", wording="It is late.")
    press(user, "Ctrl+S")
    assert not user.window.isWindowModified()
    session.edit("add statement", mark(session.case, Anchor(0, 0, 3))[0])
    assert "Statement numbers are left out" in press(user, "Ctrl+S", "Save anyway")[0]
    assert "does not hold all of your work" in press(user, "Ctrl+W", "Cancel")[0]


def test_closing_goes_on_to_an_argdesk_case_for_what_the_map_file_cannot_hold(user, tmp_path):
    open_map(user, tmp_path / "map.aml", mapped(State.ACCEPTED), "aml")
    edit(user, "therefore late", note="Mine")
    for button in ("Save", "Keep them private", "Save anyway", "Save"):
        user.expect_button(button)
    user.expect_typing(tmp_path / "mine")
    user.window.close()
    assert not open_windows() and notes_in(tmp_path / "mine.argdesk") == {"Mine"}


@pytest.mark.parametrize("name", ["map.argdown", "list.txt", "corpus.jsonl"])
def test_a_file_that_saving_would_spoil_is_never_saved_over(user, tmp_path, name):
    data = b'{"text": "A."}\n{"text": "B."}' if "jsonl" in name else b"Void\n  + Late // see the log\n"
    (tmp_path / name).write_bytes(data)
    user.expect_typing(tmp_path / name)
    user.press("Ctrl+O")
    user.settle()
    user.expect_typing(tmp_path / "case")
    user.press("Ctrl+S")
    assert (tmp_path / name).read_bytes() == data and (tmp_path / "case.argdesk").exists()


@pytest.mark.parametrize("folder_exists", [True, False])
def test_closing_waits_for_a_save_and_stays_open_if_it_fails(user, tmp_path, monkeypatch, folder_exists):
    def slowly(*arguments, write=file_formats.write_map):
        closing.wait(20)
        return write(*arguments)

    closing, path = threading.Event(), tmp_path / "out" / "map.aml"
    path.parent.mkdir()
    monkeypatch.setattr(file_formats, "write_map", slowly)
    user.load(mapped(State.ACCEPTED))
    user.expect_typing(path)
    user.expect_button("Save anyway")
    user.press("Ctrl+Shift+S")
    if not folder_exists:
        path.parent.rmdir()
    QTimer.singleShot(0, closing.set)
    assert user.window.close() == path.exists() == folder_exists


@pytest.mark.parametrize("name", ["map.aml", "map.xaif.json", "map.jsonl", "map.txt"])
def test_a_source_that_nothing_shared_quotes_never_leaves(user, tmp_path, name):
    case, key = with_advice()
    user.load(reject(case, [key]))
    user.expect_typing(tmp_path / name)
    (said,) = press(user, "Ctrl+Shift+S", "Save anyway")
    assert "Advice is left out" in said and not leaks((tmp_path / name).read_bytes())


@pytest.mark.parametrize("choice", ["Quoted passages only", "The whole text"])
def test_a_second_source_is_named_before_it_leaves(user, tmp_path, choice):
    user.load(with_advice()[0])
    user.expect_typing(tmp_path / "map.aml")
    (said,) = press(user, "Ctrl+Shift+S", choice)
    data = (tmp_path / "map.aml").read_bytes()
    assert "Advice" in said and QUOTED.encode() in data and leaks(data) == (choice == "The whole text")


def test_a_copy_to_share_has_no_notes_rejections_or_unquoted_sources(user, tmp_path):
    case, key = with_advice()
    case = reject(update_statements(case, ["late", "pay"], note="Zanzibar"), [key, "pay"])
    open_map(user, tmp_path / "case.argdesk", case, "argdesk")
    user.expect_typing("case (shared)")
    user.choose("save-copy")
    copy = tmp_path / "case (shared).argdesk"
    assert not leaks(copy.read_bytes()) and b"rejected" not in copy.read_bytes()
    assert (
        arguments(open_case(copy).case) == arguments(case) and user.session.file.path.name == "case.argdesk"
    )

    user.expect_typing("case")
    user.expect_button("Replace")
    said = user.expect_button("OK")
    user.choose("save-copy")
    user.settle()
    assert "No copy was saved" in said[0] and open_case(tmp_path / "case.argdesk").case == case


@pytest.mark.parametrize("note", ["", "Mine"])
def test_save_as_says_when_the_case_holds_notes(user, note):
    def read(dialog):
        said.extend([*(label.text() for label in dialog.findChildren(QLabel)), dialog.selectedNameFilter()])
        click_button(dialog, "Cancel")

    said = []
    user.load(update_statements(mapped(), ["late"], note=note))
    user.expect(read)
    user.press("Ctrl+Shift+S")
    assert sum("your 1 private note" in words for words in said) == 2 * bool(note)
