import threading
from functools import partial

import pytest
from PySide6.QtCore import QSettings, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QImage, QPageRanges, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMenu, QMessageBox

from argdesk.domain.argument import Anchor, State, Statement
from argdesk.domain.edits.sources import update_document
from argdesk.domain.edits.statements import mark
from argdesk.domain.errors import InputError
from argdesk.domain.progress import no_progress
from argdesk.domain.statement_numbers import numbers_of
from argdesk.export import figure_set
from argdesk.export.export_case import render
from argdesk.export.options import ExportOptions, Paper
from argdesk.ui import theme
from argdesk.ui.exporting import dialog as module
from argdesk.ui.exporting.printing import print_pages
from tests.export.cases import changed, ferry, marlowe, sketch
from tests.export.exported_text import everything_in
from tests.export.pdf_pages import faults, pages_of, text_of
from tests.maps import mapped
from tests.ui.driver import click_button


@pytest.fixture
def opened(qtbot, tmp_path):
    dialogs = []

    def open_dialog(case=None, selection=(), issue=None, format_name="pdf"):
        dialog = module.ExportDialog(
            None, case or marlowe(), selection, issue, tmp_path / "Smith v. Jones.pdf"
        )
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        dialogs.append(dialog)
        if format_name:
            choose(dialog.form.format, format_name)
        dialog.open()
        settle(qtbot, dialog)
        return dialog

    yield open_dialog
    QGuiApplication.clipboard().clear()
    for dialog in dialogs:
        dialog.reject()
        dialog.deleteLater()


def settle(qtbot, dialog):
    preview = dialog.preview
    qtbot.waitUntil(
        lambda: bool(preview.page_set or preview.problem) and not preview.runner.busy, timeout=20_000
    )


def choose(control, value):
    assert control.findData(value) >= 0
    control.setCurrentIndex(control.findData(value))


def status_after(qtbot, dialog, action):
    with qtbot.waitSignal(dialog.exported, timeout=20_000) as signal:
        action()
    return signal.args[0]


def test_the_preview_follows_the_settings_and_turns_pages(qtbot, opened):
    dialog = opened()
    first = dialog.preview.image
    assert dialog.page_label.text().startswith("Page 1 of") and first.height() > first.width()
    assert not dialog.back.isEnabled()
    dialog.forward.click()
    settle(qtbot, dialog)
    assert dialog.page_label.text().startswith("Page 2 of") and dialog.preview.image != first
    choose(dialog.form.shape, "landscape")
    choose(dialog.form.colours, "monochrome")
    settle(qtbot, dialog)
    assert dialog.preview.image.width() > dialog.preview.image.height() and dialog.preview.image.isGrayscale()


def test_export_writes_beside_the_judgment_and_no_work_is_on_the_ui_thread(
    qtbot, opened, tmp_path, monkeypatch
):
    threads, original = [], figure_set.FigureSet
    monkeypatch.setattr(
        figure_set, "FigureSet", lambda *a: threads.append(threading.current_thread()) or original(*a)
    )
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda _parent, _title, offered, _kind: (offered, ""))
    dialog = opened(selection=["penalty", "i5"])
    choose(dialog.form.scope, "This conclusion with its reasons")
    assert status_after(qtbot, dialog, dialog.export_button.click) == "Exported Smith v. Jones arguments.pdf"
    words = text_of((tmp_path / "Smith v. Jones arguments.pdf").read_bytes())
    assert "S11" in words and "S14" not in words
    assert not dialog.isVisible() and len(threads) > 1 and threading.main_thread() not in threads


def test_the_case_note_comes_first_and_takes_one_click(qtbot, opened, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda _parent, _title, offered, _kind: (offered, ""))
    dialog = opened(ferry(), format_name=None)
    click = partial(qtbot.mouseClick, dialog.export_button, Qt.MouseButton.LeftButton)
    assert status_after(qtbot, dialog, click) == "Exported Smith v. Jones case note.docx"
    assert "I would dismiss the appeal." in everything_in(
        (tmp_path / "Smith v. Jones case note.docx").read_bytes()
    )


def test_the_one_page_figure_takes_a_typed_caption_and_is_copied(qtbot, opened):
    dialog = opened(ferry(), format_name=None)
    while not dialog.form.format.currentText().startswith("One-page figure"):
        qtbot.keyClick(dialog.form.format, Qt.Key.Key_Down)
    qtbot.keyClicks(dialog.form.caption, "Why the lease ended")
    settle(qtbot, dialog)
    assert dialog.page_label.text() == "Page 1 of 1"
    assert status_after(qtbot, dialog, dialog.copy_button.click) == "Copied Figure 1"
    assert b"Why the lease ended" in QGuiApplication.clipboard().mimeData().data("image/svg+xml").data()
    choose(dialog.form.format, "note")
    assert not dialog.form.options().one_page


def test_the_one_page_figure_is_remembered_and_has_its_own_file_name(qtbot, opened, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda _parent, _title, offered, _kind: (offered, ""))
    opened(ferry(), format_name="pdf/one-page").reject()
    dialog = opened(ferry(), format_name=None)
    click = partial(qtbot.mouseClick, dialog.export_button, Qt.MouseButton.LeftButton)
    assert status_after(qtbot, dialog, click) == "Exported Smith v. Jones figure.pdf"
    assert len(pages_of((tmp_path / "Smith v. Jones figure.pdf").read_bytes())) == 1


def test_a_half_reviewed_case_says_what_its_note_lacks(qtbot, opened):
    case = ferry()
    for key in ("waiver", "may", "nine"):  # a holding, its reason, and a detail
        case = changed(case, key, state=State.SUGGESTED)
    dialog = opened(case, format_name="note")
    assert dialog.notices.texts["unreviewed"] == "Not yet reviewed, and so left out: 1 holding and 1 reason."
    choose(dialog.form.depth_box, "holdings")
    assert dialog.notices.texts["unreviewed"].endswith(": 1 holding.")
    click_button(dialog.notices, "Include them")
    assert dialog.form.options().suggestions and not dialog.notices.texts["unreviewed"]


def test_a_judgment_without_a_title_is_given_one_from_the_dialog(user, qtbot, tmp_path):
    user.load(update_document(ferry(), 0, title=""))
    dialog = export_dialog(user, "note")
    user.stop_answering()

    def type_title():
        details = QApplication.activeModalWidget()
        qtbot.keyClicks(details.findChild(QLineEdit), "Dale v Fox")
        qtbot.keyClick(details.findChild(QLineEdit), Qt.Key.Key_Return)

    QTimer.singleShot(0, type_title)
    click_button(dialog.notices, "Add its title…")
    assert user.session.case.title == "Dale v Fox" and not dialog.notices.texts["untitled"]
    status_after(qtbot, dialog, lambda: dialog.export_to(tmp_path / "note.docx"))
    assert "Dale v Fox" in everything_in((tmp_path / "note.docx").read_bytes())


def test_numbered_pages_replace_no_file_unasked(qtbot, opened, tmp_path, monkeypatch):
    questions, old = [], tmp_path / "map-1.svg"
    old.write_text("mine")
    monkeypatch.setattr(module, "ask", lambda _parent, question, *_: questions.append(question))
    dialog = opened()
    choose(dialog.form.format, "svg")
    dialog.export_to(tmp_path / "map.svg", may_replace=True)
    qtbot.waitUntil(lambda: bool(questions), timeout=20_000)
    assert (questions, old.read_text(), list(tmp_path.iterdir())) == (["Replace map-1.svg?"], "mine", [old])
    monkeypatch.setattr(module, "ask", lambda *_: "Replace")
    status = status_after(qtbot, dialog, lambda: dialog.export_to(tmp_path / "map.svg"))
    assert status.startswith("Exported map-1.svg to map-") and old.read_text().startswith("<?xml")


def test_letters_that_no_font_has_are_named(qtbot, opened, tmp_path):
    dialog = opened(ferry().with_nodes([Statement("k", "Cypro-Minoan \U00012f90")]))
    status = status_after(qtbot, dialog, lambda: dialog.export_to(tmp_path / "map.pdf"))
    assert "No installed font has letters such as \U00012f90" in status


def test_a_failure_is_explained_and_the_dialog_stays(qtbot, opened, tmp_path):
    dialog = opened()
    dialog.export_to(tmp_path / "gone" / "map.pdf")
    qtbot.waitUntil(lambda: dialog.findChild(QMessageBox) is not None, timeout=20_000)
    box = dialog.findChild(QMessageBox)
    assert "folder does not exist" in box.informativeText()
    box.close()
    assert dialog.isVisible() and dialog.export_button.isEnabled()


def test_settings_are_remembered_but_never_notes_or_suggestions(opened):
    case = changed(mapped(), "rule", note="Private.")
    first = opened(case)
    form = first.form
    choose(form.format, "png")
    choose(form.paper, "letter")
    form.dpi.setValue(300)
    for switch in (form.shorten, form.table, form.notes, form.suggestions):
        switch.click()
    assert form.options().notes and form.options().suggestions
    first.reject()
    again = opened(case, format_name=None).form
    assert (again.format_name, again.options()) == (
        "png",
        ExportOptions(paper=Paper.LETTER, dpi=300, shorten=True, table=False),
    )


def test_spoilt_settings_give_the_defaults(opened):
    for key, value in (("format", "fax"), ("dpi", "many"), ("table", [1, 2]), ("notes", 1)):
        QSettings().setValue(f"export/{key}", value)
    form = opened(format_name=None).form
    assert (form.format_name, form.options()) == ("note", ExportOptions())


def test_with_nothing_accepted_it_says_so_until_suggestions_are_included(qtbot, opened):
    dialog = opened(mapped())
    assert "has been accepted yet" in dialog.preview.problem
    assert not any(one.isEnabled() for one in (dialog.export_button, dialog.print_button, dialog.copy_button))
    dialog.form.suggestions.click()
    settle(qtbot, dialog)
    assert dialog.export_button.isEnabled() and dialog.print_button.isEnabled()


def test_a_figure_of_the_page_is_copied(qtbot, opened):
    dialog = opened(mapped())
    dialog.form.first_figure.setValue(4)
    dialog.form.suggestions.click()
    settle(qtbot, dialog)
    dialog.copy_button.click()
    menu = dialog.findChild(QMenu)
    assert status_after(qtbot, dialog, menu.actions()[1].trigger) == "Copied Figure 5"
    menu.close()
    data = QGuiApplication.clipboard().mimeData()
    svg = data.data("image/svg+xml").data().decode()
    assert (
        "Figure 5." in svg and "in hospital" in svg and "Figure 4." not in svg and "not been reviewed" in svg
    )
    assert QGuiApplication.clipboard().image().width() > 1800


def test_printing_sends_the_chosen_pages_at_full_size(qtbot, opened, tmp_path, monkeypatch):
    def accept(box):
        box.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        box.printer().setPageRanges(QPageRanges.fromString("2-3"))
        return True

    monkeypatch.setattr(QPrintDialog, "exec", accept)
    dialog = opened()
    assert status_after(qtbot, dialog, dialog.print_button.click) == "Sent 2 pages to the printer"
    pages = pages_of((tmp_path / "printed.pdf").read_bytes())
    assert len(pages) == 2 and "Page 2 of" in pages[0].text
    assert faults(pages[0]) == [] and pages[0].smallest_type == pytest.approx(9, abs=0.01)


def test_paper_that_is_too_small_is_refused(opened, tmp_path):
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    printer.setPageSize(QPageSize(QPageSize.PageSizeId.A5))
    with pytest.raises(InputError, match="do not fit that paper"):
        print_pages(printer, opened().preview.page_set, no_progress)


def test_the_dark_theme_exports_print_colours():
    theme.choose("light")
    light = [render(marlowe(), name, ExportOptions(dpi=72)) for name in ("svg", "png")]
    theme.choose("dark")
    assert [render(marlowe(), name, ExportOptions(dpi=72)) for name in ("svg", "png")] == light
    assert QImage.fromData(light[1][0]).pixelColor(0, 0).name() == "#ffffff"


def export_dialog(user, format_name="pdf"):
    user.press("Ctrl+E")
    dialog = user.window.findChildren(module.ExportDialog)[-1]
    choose(dialog.form.format, format_name)
    settle(user.qtbot, dialog)
    return dialog


def test_any_figures_caption_is_typed_over_and_kept_with_the_case(user, qtbot):
    user.load(sketch("a > b", "c > d"))
    dialog = export_dialog(user)
    editor = dialog.form.captions
    qtbot.keyClick(editor.figure, Qt.Key.Key_Down)
    assert editor.words.text() == "Reasons for the point (S4)."
    editor.words.setFocus()
    qtbot.keyClick(editor.words, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    for words in ("Why d ", "holds"):
        qtbot.keyClicks(editor.words, words)
        settle(qtbot, dialog)
    assert status_after(qtbot, dialog, lambda: dialog.copy_figure(2)) == "Copied Figure 2"
    assert b"Why d holds" in QGuiApplication.clipboard().mimeData().data("image/svg+xml").data()
    QGuiApplication.clipboard().clear()
    qtbot.keyClick(dialog, Qt.Key.Key_Escape)
    assert user.session.case.captions == {"d": ("Why d holds",)} and user.session.file.modified


def test_exported_numbers_outlast_growth_and_undo_until_numbered_afresh(user, qtbot, tmp_path):
    session = user.session
    user.load(marlowe())
    session.edit("reword", changed(session.case, "late", wording="It is late."))
    dialog = export_dialog(user)
    status_after(qtbot, dialog, lambda: dialog.export_to(tmp_path / "first.pdf"))
    user.activate()
    user.press("Ctrl+Z")
    assert not session.case.statements["late"].wording
    case, new = mark(session.case, Anchor(0, 0, 5))
    session.edit("add statement", case)
    assert [numbers_of(session.case)[key] for key in ("late", new)] == ["S1", "S16"]
    dialog = export_dialog(user)
    assert dialog.form.renumber.isVisible()
    qtbot.keyClick(dialog.form.renumber, Qt.Key.Key_Space)
    status_after(qtbot, dialog, lambda: dialog.export_to(tmp_path / "second.pdf"))
    assert [numbers_of(session.case)[key] for key in ("late", new)] == ["S2", "S1"]
