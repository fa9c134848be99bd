"""Opening, saving and closing, when things go right and when they do not."""

import shutil

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from argdesk.domain.argument import Role, State, Statement
from argdesk.domain.display_names import pin_cite
from argdesk.domain.edits.statements import update_statements
from argdesk.files.opening import open_case
from argdesk.formats.case_file import encode
from argdesk.ui import app, theme
from argdesk.ui.state.case_file import lock_file
from argdesk.ui.state.preferences import recent_files
from argdesk.ui.window.main_window import MainWindow
from tests.maps import TEXT, arguments, mapped
from tests.ui.driver import LEFT, NONE, open_windows


@pytest.fixture
def saved(user, tmp_path):
    """A case file that is open, with one argument accepted since."""
    path = tmp_path / "case.argdesk"
    path.write_bytes(encode(update_statements(mapped(), ["late"], note="privileged")))
    user.expect_typing(path)
    user.press("Ctrl+O")
    user.settle()
    user.press("Return")
    return path


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("empty.txt", b"", "empty"),
        ("cut.argdesk", encode(mapped())[:200], "cut short"),
        ("picture.txt", b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "picture"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_and_the_open_case_stays(user, saved, name, data, cause):
    before, bad = user.session.case, saved.with_name(name)
    bad.write_bytes(data)
    user.expect_typing(bad)
    said = user.expect_button("OK")
    user.press("Ctrl+O")
    user.settle()
    assert name in said[0] and cause in said[0]
    assert user.session.case is before and open_windows() == [user.window]


@pytest.mark.parametrize("suffix", [".json", ".aml"])
@pytest.mark.parametrize(("choice", "count"), [("Accepted work only", 1), ("Include suggestions", 3)])
def test_other_formats_get_suggestions_only_on_request_and_notes_never(user, saved, suffix, choice, count):
    target = saved.with_suffix(suffix)
    user.expect_typing(target)
    user.expect_button(choice)
    user.agree_to("Save anyway")
    user.press("Ctrl+Shift+S")
    user.settle()
    assert len(arguments(open_case(target).case)) == count and b"privileged" not in target.read_bytes()
    assert user.window.isWindowModified() and user.session.file.path == saved


@pytest.mark.parametrize(("choice", "details"), [("The key map only", 0), ("The whole map", 120)])
def test_a_large_map_is_offered_to_araucaria_as_its_key_map(user, tmp_path, choice, details):
    small = mapped(State.ACCEPTED)
    user.load(small.with_nodes([Statement(f"d{n}", f"Detail {n}.", role=Role.DETAIL) for n in range(120)]))
    user.expect_typing(tmp_path / "map.aml")
    user.expect_button(choice)
    user.agree_to("Save anyway")
    user.press("Ctrl+Shift+S")
    user.settle()
    assert len(open_case(tmp_path / "map.aml").case.statements) == len(small.statements) + details


def test_what_a_format_loses_is_said_before_anything_is_written(user, saved):
    user.expect_typing(saved.with_suffix(".json"))
    user.expect_button("Accepted work only")
    said = user.expect_button("Cancel")
    user.press("Ctrl+Shift+S")
    user.settle()
    assert all(words in said[0] for words in ("cannot hold", "text", "Private notes"))
    assert not saved.with_suffix(".json").exists()


def test_a_read_only_file_is_left_whole_and_the_window_stays_open(user, saved):
    before = saved.read_bytes()
    saved.chmod(0o444)
    user.expect_button("Save")
    said = user.expect_button("OK")
    user.press("Ctrl+W")
    user.settle()
    assert "read-only" in said[0] and saved.read_bytes() == before and user.window.isVisible()


def test_closing_asks_and_saves(user, saved):
    case = user.session.case
    user.expect_button("Cancel")
    user.press("Ctrl+Q")
    assert user.window.isVisible()
    user.activate()
    user.expect_button("Save")
    user.window.close()
    assert not open_windows() and open_case(saved).case == case
    assert [path.name for path in saved.parent.iterdir()] == [saved.name] and recent_files() == [saved]


def test_a_file_changed_elsewhere_is_not_overwritten_unasked(user, saved):
    theirs = encode(update_statements(mapped(), ["pay"], wording="Theirs"))
    saved.write_bytes(theirs)
    said = user.expect_button("Cancel")
    user.press("Ctrl+S")
    user.settle()
    assert "changed since you opened it" in said[0] and saved.read_bytes() == theirs
    assert user.window.notices.texts["newer"]


@pytest.mark.parametrize("accident", ["deleted", "moved", "folder gone"])
def test_a_file_that_goes_is_noticed_and_closing_asks(user, qtbot, tmp_path, accident):
    (path := tmp_path / "cases" / "case.argdesk").parent.mkdir()
    path.write_bytes(encode(mapped()))
    user.expect_typing(path)
    user.press("Ctrl+O")
    user.settle()
    if accident == "folder gone":
        shutil.rmtree(path.parent)
    else:
        path.unlink() if accident == "deleted" else path.rename(path.with_stem("moved"))
    qtbot.waitUntil(lambda: "moved or deleted" in user.window.notices.texts.get("gone", ""))
    assert user.window.isWindowModified()
    said = user.expect_button("Save")
    if accident == "folder gone":
        user.expect_typing(path := tmp_path / "case.argdesk")
    user.window.close()
    assert "moved or deleted" in said[0] and not open_windows() and open_case(path).case == mapped()


def test_closing_asks_when_only_the_window_still_has_the_earlier_version(user, saved):
    user.press("Ctrl+S")
    saved.write_bytes(encode(mapped()))
    said = user.expect_button("Cancel")
    assert not user.window.close() and "earlier version" in said[0]


def test_enter_in_save_as_never_replaces_a_file(user, saved):
    (other := saved.with_name("other.argdesk")).write_bytes(b"Theirs")
    user.expect_typing(other)
    user.expect(lambda box: box.defaultButton().click())
    user.expect_typing(saved.with_name("third"))
    user.press("Ctrl+Shift+S")
    assert other.read_bytes() == b"Theirs" and user.session.file.path.name == "third.argdesk"


def test_a_file_that_is_open_elsewhere_is_noticed(user, tmp_path):
    path = tmp_path / "case.argdesk"
    path.write_bytes(encode(mapped()))
    lock = lock_file(path)
    user.expect_typing(path)
    user.press("Ctrl+O")
    user.settle()
    lock.unlock()
    assert "open elsewhere" in user.window.notices.texts["lock"]


def test_a_dropped_file_opens_in_a_window_of_its_own(user, saved):
    saved.with_name("other.txt").write_text(TEXT)
    data, at = QMimeData(), user.centre(user.window.canvas)
    data.setUrls([QUrl.fromLocalFile(saved.with_name("other.txt"))])
    for event in (
        QDragEnterEvent(at, Qt.DropAction.CopyAction, data, LEFT, NONE),
        QDropEvent(QPointF(at), Qt.DropAction.CopyAction, data, LEFT, NONE),
    ):
        QApplication.sendEvent(user.window.windowHandle(), event)
    user.settle()
    assert [window.session.case_name() for window in open_windows()] == ["case.argdesk", "other.txt"]


def test_a_second_source_is_mined_and_named_in_pin_cites(user, saved):
    saved.with_name("brief.txt").write_text("The appeal was in time, because the registry was closed.")
    user.expect_typing(saved.with_name("brief.txt"))
    user.choose("add-source")
    user.settle()
    user.expect_typing("Brief for the applicant", "Brief")
    user.choose("source-details")
    user.settle()
    user.click(user.words("appeal was in time"))
    user.press("Return")
    case = user.session.case
    assert {pin_cite(case, s) for s in case.statements.values() if s.anchor.document == 1} == {"Brief"}


def test_an_unexpected_error_is_shown_and_keeps_the_case(user, saved, capsys):
    before = user.session.case
    app.report_error(ValueError, ValueError("<b>boom</b>"), None)
    box = user.window.findChild(QMessageBox)
    assert box.isVisible() and "<b>boom</b>" in box.detailedText() and user.session.case is before


def test_theme_text_size_and_layout_are_remembered(user, saved):
    user.choose("theme-dark")
    user.press("Ctrl+]", "F7", "Ctrl+S")
    user.window.close()
    window = MainWindow.new()
    window.resize(user.window.size())
    assert theme.colours().paper != "#ffffff" and window.reader.text_size == 16 and window.contents.isHidden()
