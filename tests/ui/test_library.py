import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDropEvent, QTextCursor
from PySide6.QtWidgets import QAbstractButton, QApplication

from argdesk.domain.edits.sources import new_case
from argdesk.formats import case_file, standoff
from argdesk.ingest.plain_text import document_from_text
from argdesk.library import add_log, catalogue, store, subject_profiles
from argdesk.text.citations import find_citations
from argdesk.ui.jobs import JobProgress, JobRunner
from argdesk.ui.library.commands import follow_citation
from argdesk.ui.library.sortable_table import SortableTable
from argdesk.ui.library.window import LibraryWindow
from tests.export.exported_text import everything_in
from tests.library import fiction
from tests.ui.driver import Driver, open_windows


class Librarian(Driver):
    """Somebody at the library's window."""

    def __init__(self, qtbot, window):
        window.session = None
        super().__init__(qtbot, window)

    def settle(self):
        # One job often starts the next.
        for _ in range(3):
            super().settle()

    def turn_to(self, page):
        contents = self.window.contents
        self.click(self.row(contents, self.window.row_of(page)))
        self.settle()
        return page

    def row(self, view, row):
        return view.viewport().mapTo(self.window, view.visualRect(view.model().index(row, 0)).center())

    def push(self, caption):
        self.click(
            next(
                b for b in self.window.findChildren(QAbstractButton) if b.text() == caption and b.isVisible()
            )
        )
        self.settle()

    def pick(self, box, entry):
        box.setFocus()
        self.type(entry)
        self.settle()

    def follow(self, sheet, words):
        cursor = sheet.document().find(words)
        cursor.setPosition(cursor.selectionStart() + 2, QTextCursor.MoveMode.MoveAnchor)
        sheet.setTextCursor(cursor)
        self.click(sheet.viewport().mapTo(self.window, sheet.cursorRect(cursor).center()))
        self.settle()

    def enter(self, text):
        self.type(text)
        self.press("Return")
        self.settle()


@pytest.fixture
def enter_library(user, qtbot, monkeypatch):
    prepare = store._prepare

    def off_the_ui_thread(library):
        on_ui_thread.append(threading.current_thread() is threading.main_thread() and not inspecting)
        prepare(library)

    def enter(act=lambda: user.press("Ctrl+Shift+L")):
        act()
        user.settle()
        drivers.append(Librarian(qtbot, LibraryWindow.shown))
        drivers[-1].settle()
        return drivers[-1]

    def inspect(read):
        inspecting.append(True)
        with store.open_library(store.default_library_path(), create=True) as library:
            inspecting.clear()
            return read(library)

    on_ui_thread, drivers, inspecting = [], [], []
    enter.inspect = inspect
    monkeypatch.setattr(store, "_prepare", off_the_ui_thread)
    yield enter
    for driver in drivers:
        driver.stop_answering()
    if LibraryWindow.shown:
        LibraryWindow.shown.close()
    assert not any(on_ui_thread)


@pytest.fixture
def stocked(tmp_path_factory, home):
    fiction.copy_to(store.default_library_path(), tmp_path_factory)


@pytest.fixture
def librarian(stocked, enter_library):
    return enter_library()


def drop(window, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    mouse = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(300, 300), Qt.DropAction.CopyAction, data, *mouse))


def test_an_empty_library_takes_a_folder_and_lists_what_it_could_not_read(enter_library, tmp_path):
    (tmp_path / "a.txt").write_text(fiction.judgment(0), encoding="utf-8")
    (tmp_path / "<b>.pdf").write_text("no PDF")
    librarian = enter_library()
    assert not librarian.window.contents.isVisible()
    librarian.expect_typing(tmp_path)
    librarian.push("Add a folder…")
    assert librarian.window.notices.texts["added"] == "1 case added, 1 unreadable."
    assert librarian.window.size_label.text() == "1 case" and librarian.window.contents.isVisible()
    librarian.push("Show which")
    assert QApplication.activeModalWidget().findChild(SortableTable).model().index(0, 0).data() == "<b>.pdf"


def test_an_interrupted_import_is_offered_again(stocked, enter_library, tmp_path):
    corpus = fiction.write_corpus(tmp_path / "more.jsonl", map(fiction.record, (30, 31)))
    enter_library.inspect(lambda library: add_log.save_unfinished(library, [corpus]))
    librarian = enter_library()
    librarian.push("Resume")
    assert (
        librarian.window.size_label.text() == "30 cases" and not librarian.window.notices.texts["unfinished"]
    )


def test_cancelled_adding_is_not_offered_again(librarian, enter_library, tmp_path, qtbot):
    drop(librarian.window, fiction.write_corpus(tmp_path / "c.jsonl", map(fiction.record, range(30, 3000))))
    qtbot.waitUntil(lambda: bool(enter_library.inspect(add_log.unfinished)))
    qtbot.waitUntil(lambda: any(one.isVisible() for one in librarian.window.findChildren(JobProgress)))
    librarian.push("Cancel")
    assert "stopped" in librarian.window.notices.texts["added"]
    assert not enter_library.inspect(add_log.unfinished)
    assert enter_library.inspect(catalogue.filter_choices).cases < 1000


def test_a_hit_is_filtered_explained_and_opened_at_its_passage(librarian, user):
    page = librarian.window.search
    librarian.enter("chilling effect")
    assert {hit.status for hit in page.hits.hits} == {"reviewed", "suggested"}
    librarian.pick(librarian.window.filters.subject, "Press")
    assert [hit.status for hit in page.hits.hits] == ["reviewed"] * 6
    assert librarian.window.size_label.text() == "6 of 28 cases"
    librarian.click(librarian.row(page.hits, 1))
    librarian.settle()
    assert "SUPPORTS" in page.details.toPlainText()
    librarian.push("Open")
    user.settle()
    assert user.session.case.title.casefold() == page.hits.hits[1].title.casefold()
    assert user.session.selected_statement.text == page.hits.hits[1].text


def test_a_hit_dragged_onto_a_card_supports_it_and_brings_its_source(stocked, enter_library, user):
    user.load(standoff.case_of(fiction.record(32)))
    user.show_parts("s4")
    librarian = enter_library()
    librarian.window.move(user.window.frameGeometry().right() + 50, 0)
    librarian.enter("acceptable criticism")
    hit = librarian.window.search.hits.hits[0]
    card = librarian.window.mapFromGlobal(user.window.mapToGlobal(user.part("s4")))
    librarian.drag(librarian.row(librarian.window.search.hits, 0), card)
    librarian.settle()
    user.settle()
    brought = user.session.selected_statement
    assert (brought.text, brought.anchor.document) == (hit.text, 1)
    assert [use.target for use in user.session.case.uses[brought.id]] == ["s4"]


def test_a_case_shows_its_likes_and_takes_and_loses_subjects(librarian, enter_library):
    page = librarian.turn_to(librarian.window.cases)
    librarian.click(page.words)
    librarian.enter("case-24")
    assert "defamation" in page.details.toPlainText()
    librarian.follow(page.details, "Accept")
    assert page.table.current.subjects == ("Freedom of expression (Article 10)",)
    librarian.expect_typing("Press freedom; <i>Fines</i>")
    librarian.push("Subjects…")
    assert enter_library.inspect(catalogue.subjects_by_case)[25] == {"Press freedom", "<i>Fines</i>"}
    assert "<i>Fines</i>" in page.details.toPlainText()
    librarian.expect_button("Remove")
    librarian.push("Remove…")
    assert librarian.window.size_label.text() == "27 cases"


def test_the_network_is_walked_sorted_and_exported(librarian, tmp_path):
    page = librarian.turn_to(librarian.window.citations)
    first = page.picture.centre
    assert len(page.sentences.hits) >= page.ranking.rows[0].cited >= 6
    node, box = page.picture.boxes()[1]
    librarian.click(page.picture.mapTo(librarian.window, box.center().toPoint()))
    librarian.settle()
    assert page.picture.centre == node and first in page.picture.sides[1]
    header = page.ranking.header()
    librarian.click(header.mapTo(librarian.window, QPoint(header.sectionViewportPosition(2) + 30, 10)))
    assert page.ranking.rows[0].betweenness == max(one.betweenness for one in page.ranking.rows) > 0
    librarian.push("Communities")
    librarian.click(librarian.row(page.communities, 1))
    assert {one.community for one in page.ranking.rows} == {2}
    librarian.push("Distribution")
    assert page.distribution.counts and not page.distribution.grab().isNull()
    librarian.expect_typing(tmp_path / "n.graphml")
    librarian.push("Export GraphML…")
    assert b"Marr v. Veldonia" in (tmp_path / "n.graphml").read_bytes()


def test_subjects_are_learned_proposed_and_accepted(librarian, enter_library, tmp_path):
    page = librarian.turn_to(librarian.window.subjects)
    librarian.push("Learning")
    (tmp_path / "t.rdf").write_text(fiction.THESAURUS, encoding="utf-8")
    librarian.expect_typing(tmp_path / "t.rdf")
    librarian.push("Import a thesaurus…")
    librarian.pick(page.use, "Lift")
    librarian.push("Learn")
    assert {subject.name for subject in page.subjects.rows} == {"Freedoms", "Justice"}
    librarian.push("Proposals")
    librarian.pick(page.source, "As")
    librarian.push("Select all")
    librarian.push("Accept selected")
    assert enter_library.inspect(catalogue.subjects_by_case)[26] == {"Justice"} and not page.proposals.rows


def test_a_profile_is_written_kept_while_another_is_read_and_saved(librarian, enter_library):
    editor = librarian.turn_to(librarian.window.subjects).editor
    librarian.push("Profiles")
    librarian.push("New")
    librarian.type("Arson")
    librarian.press("Tab")
    librarian.type("forensic evidence: 2")
    librarian.click(librarian.row(editor.table, 3))
    librarian.push("New")
    librarian.push("Save")
    librarian.push("Draft from labelled cases")
    kept = {profile.name: profile.tags for profile in enter_library.inspect(subject_profiles.profiles_of)}
    assert kept["Arson"] == ("forensic evidence: 2",) and kept["Detention"] and not editor.is_unsaved


def test_terminology_and_recurring_arguments(librarian):
    page = librarian.turn_to(librarian.window.terminology)
    librarian.click(page.words)
    librarian.enter("absconding")
    assert len(page.lines.rows) == 21 and page.collocates.rows[0].word == "risk"
    librarian.push("Compare groups")
    librarian.pick(librarian.window.filters.subject, "Detention")
    assert page.sides[0].rows[0].here == 1 and page.sides[1].rows
    page = librarian.turn_to(librarian.window.recurring)
    assert page.verdict.text() == "These fall into groups" and len(page.groups.rows) == 5
    assert len({hit.text for hit in page.members.hits}) == 1


def test_a_citation_opens_its_case_at_the_pin_or_else_shows_who_cites_it(stocked, enter_library, user):
    text = "1. See Marr v. Veldonia, no. 10007/00, § 5, ECHR 2000.\n\n2. So says Article 5 of the ECHR."
    user.load(new_case(document_from_text(text)))
    user.session.citations.find()
    user.settle()
    user.double_click(user.words("Marr"))
    user.settle()
    user.settle()
    opened = open_windows()[-1].session
    assert (
        opened.case.documents[0].paragraph_number(opened.selected_passages[0].start) == "5"
        and not LibraryWindow.shown
    )

    article = find_citations(user.session.case.documents[0])[1]
    page = enter_library(lambda: follow_citation(user.session, article)).window.citations
    assert page.isVisible() and len({hit.case_id for hit in page.sentences.hits}) == 7


def test_the_open_case_is_compared_searched_from_and_added(stocked, enter_library, user):
    user.load(standoff.case_of(fiction.record(33)))
    window = enter_library(lambda: user.choose("library-similar")).window
    assert "Oduya v. Veldonia" in window.cases.details.toPlainText()
    user.activate()
    user.session.select(["s2"])
    librarian = enter_library(lambda: user.choose("library-like"))
    assert "absconding" in window.search.hits.hits[0].text
    user.activate()
    user.choose("library-add")
    user.settle()
    librarian.settle()
    assert window.size_label.text() == "29 cases"


def test_a_saved_case_opens_as_its_own_file_with_its_notes(enter_library, user, tmp_path):
    case = standoff.case_of(fiction.record(0))
    path = tmp_path / "mine.argdesk"
    path.write_bytes(case_file.encode(case.with_nodes([replace(case.statements["s1"], note="Ask counsel")])))
    librarian = enter_library()
    drop(librarian.window, path)
    librarian.settle()
    librarian.window.search.setFocus()
    librarian.enter("watchdog")
    librarian.push("Open")
    user.settle()
    assert (user.session.file.path, user.session.selected_statement.note) == (path.resolve(), "Ask counsel")


def test_a_file_that_is_no_library_is_refused_and_a_new_one_is_begun(librarian, tmp_path):
    (tmp_path / "x.arglib").write_text("nothing of the kind " * 50)
    actions = {action.text(): action for action in librarian.window.findChildren(QAction)}
    librarian.expect_typing(tmp_path / "x.arglib")
    said = librarian.expect_button("OK")
    actions["&Open another library…"].trigger()
    librarian.settle()
    assert "not an argdesk library" in said[0] and librarian.window.size_label.text() == "28 cases"
    librarian.expect_typing(tmp_path / "Client A")
    actions["&New library…"].trigger()
    librarian.settle()
    assert (librarian.window.windowTitle(), librarian.window.size_label.text()) == (
        "Client A – argdesk",
        "0 cases",
    )
    assert not any(runner.busy for runner in librarian.window.findChildren(JobRunner))


def test_a_case_is_renamed_and_a_chosen_hit_is_exported_under_its_new_name(librarian, tmp_path):
    page = librarian.turn_to(librarian.window.search)
    librarian.click(page.words)
    librarian.enter("watchdog")
    librarian.window.show_case(page.hits.current.case_id)
    librarian.settle()
    librarian.expect_typing("The Watchdog Case")
    librarian.push("Rename…")
    librarian.turn_to(page)
    librarian.click(librarian.row(page.hits, 0))
    librarian.expect_typing(tmp_path / "authorities")
    librarian.push("Export…")
    assert page.found.text() == "Exported 1 passage"
    assert "The Watchdog Case" in everything_in((tmp_path / "authorities.docx").read_bytes())
