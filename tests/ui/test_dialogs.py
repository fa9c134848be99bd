import re
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QMenu, QMessageBox
from shiboken6 import isValid

from argdesk.bundled import RESOURCES
from argdesk.domain.argument import Speaker, State
from argdesk.domain.document import Page
from argdesk.domain.edits.review import accept
from argdesk.domain.edits.statements import update_statements
from argdesk.files.opening import open_case
from argdesk.formats.case_file import encode
from argdesk.mining.model import load_model
from argdesk.mining.suggest import mine
from argdesk.ui.dialogs.personal_model import PersonalModelDialog
from argdesk.ui.dialogs.shortcuts import ShortcutSheet
from argdesk.ui.exporting.dialog import ExportDialog
from argdesk.ui.messages import show_error
from argdesk.ui.state.suggester import model_folder
from tests.maps import arguments, blank, mapped
from tests.ui.driver import LEFT


def test_a_message_shows_markup_as_text(user):
    show_error(user.window, "<b>one</b>", "<img src='two'>")
    labels = [label for label in user.window.findChild(QMessageBox).findChildren(QLabel) if label.text()]
    assert [label.textFormat() for label in labels] == [Qt.TextFormat.PlainText] * 2


def test_the_shortcut_sheet_lists_the_menus_keys(user):
    user.press("?")
    assert re.search(r"Next suggestion\s+J", user.window.findChild(ShortcutSheet).sheet.toPlainText())


def test_the_menus_outlive_the_shortcut_sheet(user):
    menus = user.window.menuBar().findChildren(QMenu)
    user.press("?")
    assert any(menu.title() for menu in menus) and all(map(isValid, menus))


def test_named_parties_appear_on_cards(user):
    user.load(update_statements(mapped(), ["ill"], speaker=Speaker.APPLICANT))
    user.expect_typing("", "Ms Marlowe")
    user.choose("parties")
    user.settle()
    assert user.window.canvas.scene.drawing.cards["ill"].content.heading.startswith("Ms Marlowe")


def test_a_statement_from_a_scan_says_so(user):
    case = mapped()
    user.load(replace(case, documents=(replace(case.documents[0], pages=(Page(0, "1", recognised=True),)),)))
    user.click(user.part("ill"))
    assert "scan" in user.window.inspector.summary.facts.text()


def test_each_issue_is_saved_as_aml(user, tmp_path):
    user.load(mapped(State.ACCEPTED))
    user.expect_typing(tmp_path)
    user.agree_to("Save")
    user.choose("save-issues")
    user.settle()
    counts = {path.name: len(arguments(open_case(path).case)) for path in tmp_path.iterdir()}
    assert counts == {"01 I. The Delay.aml": 2, "02 II. The Costs.aml": 1}


def test_the_export_dialog_opens_from_its_key(user):
    user.load(mapped(State.ACCEPTED))
    user.press("Ctrl+E")
    assert user.window.findChild(ExportDialog).isVisible()


def test_a_citation_is_a_link_that_can_be_looked_up(user):
    user.load(
        blank(
            "1. The limits are wider (see Lingens v. Austria, no. 9815/82, § 42, 8 July 1986). So it fails."
        )
    )
    user.session.suggester.analyse()
    with user.qtbot.waitSignal(user.session.citations.found, timeout=60_000):
        pass
    user.settle()
    user.click(user.words("Lingens", 3))
    assert "Lingens" in user.session.citations.at_caret().name
    assert user.window.menus.actions["look-up"].isEnabled()


def test_a_personal_model_is_compared_before_the_user_switches(user, tmp_path):
    text = (RESOURCES / "example" / "judgment.txt").read_text(encoding="utf-8")
    for year in range(2011, 2016):
        case = mine(blank(text.replace("2019", str(year))), load_model())
        (tmp_path / f"{year}.argdesk").write_bytes(encode(accept(case, [*case.statements, *case.inferences])))
    user.choose("learn")
    dialog = user.window.findChild(PersonalModelDialog)
    user.expect_typing(" ".join(f'"{path}"' for path in tmp_path.iterdir()))
    QTest.mouseClick(dialog.add, LEFT)
    assert dialog.list.count() == 5 and not dialog.switch.isEnabled()
    QTest.mouseClick(dialog.learn, LEFT)
    user.settle()
    assert "bundled" in dialog.report.text() and not model_folder()
    QTest.mouseClick(dialog.switch, LEFT)
    user.activate()
    user.click(user.window.welcome.example)
    user.settle()
    assert model_folder() and arguments(user.session.case)
