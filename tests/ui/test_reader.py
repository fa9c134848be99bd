"""The reader, and the offsets between it, the statements and the files."""

from dataclasses import replace

from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication

from argdesk.domain.argument import Anchor, State
from argdesk.domain.document import Page
from argdesk.domain.edits.statements import mark
from argdesk.export.file_formats import write_map
from argdesk.files.opening import open_case
from tests.maps import anchor_of, arguments, blank, mapped
from tests.ui.driver import CTRL

LONG = "\n\n".join(
    f"{n}. The court heard witness number {n} and recorded what was said." for n in range(1, 400)
)


def quoted(case):
    return [case.documents[0].text[s.anchor.start : s.anchor.end] for s in case.statements.values()]


def through_aml(case, folder):
    (folder / "case.aml").write_bytes(write_map(case, "aml").data)
    return open_case(folder / "case.aml").case


def test_highlight_statement_and_saved_span_agree_after_astral_characters(user, tmp_path):
    user.load(blank("📌📌 Facts. The appeal fails."))
    user.click(user.words("appeal"))
    user.press("Return")
    case, reader = user.session.case, user.window.reader
    assert quoted(case) == quoted(through_aml(case, tmp_path)) == ["The appeal fails."]
    (highlight,) = reader.rects(*user.session.selected_statement.anchor[1:])
    line = reader.text_layout.block(0).layout.lineAt(0)
    assert (highlight.left(), highlight.right()) == (line.cursorToX(12)[0], line.cursorToX(29)[0])


def test_the_last_of_mixed_line_ends_survives_aml(user, tmp_path):
    user.load(blank("One.\r\nTwo.\nThree.\r\n"))
    user.click(user.words("Three"))
    user.press("Return")
    assert quoted(through_aml(user.session.case, tmp_path)) == ["Three."]


def test_deleting_the_outer_of_nested_spans_keeps_the_inner(user):
    case = blank("The delay, counsel says, was excessive")
    for words in ("The delay, counsel says, was excessive", "counsel says"):
        case, _ = mark(case, anchor_of(case, words))
    user.load(case)
    user.click(user.words("counsel", 3))
    assert user.session.selected_statement.text == "counsel says"
    user.click(user.words("excessive"))
    user.press("Del")
    assert quoted(user.session.live) == ["counsel says"]
    user.press("Ctrl+Z")
    assert len(quoted(user.session.live)) == 2


def test_dragging_a_handle_extends_a_linked_premise(user):
    user.load(mapped(State.ACCEPTED))
    user.click(user.words("Time must"))
    reader = user.window.reader
    handle = reader.viewport().mapTo(user.window, reader.handles()[0].center().toPoint())
    user.drag(handle, user.words("hospital", 3))
    assert user.session.selected_statement.text == "hospital throughout. Time must accordingly be extended."
    assert user.session.case.inferences == mapped(State.ACCEPTED).inferences


def test_a_statement_is_split_merged_and_resized_by_keys(user):
    user.load(mapped(State.ACCEPTED))
    user.click(user.words("in hospital"))
    user.press("S")
    assert [s.text for s in user.session.selected_statements] == [
        "The applicant was",
        "in hospital throughout.",
    ]
    user.press("Shift+M", "Shift+Right", "E")
    assert user.session.selected_statement.text == "in hospital" and "ill>extend" in arguments(
        user.session.case
    )


def test_the_arrow_keys_take_sentences(user):
    user.load(blank())
    user.click(user.words("An appeal"))
    user.press("Down", "Shift+Down", "Return")
    assert quoted(user.session.case) == ["This appeal was lodged after nine weeks.", "It is therefore late."]


def test_reader_and_canvas_follow_each_other(user):
    case = blank(LONG)
    for span in case.documents[0].sentences[::4]:
        case, last = mark(case, anchor_of(case, case.documents[0].quote(*span)))
    user.load(case)
    reader, canvas = user.window.reader, user.window.canvas
    user.show_parts(last)
    user.click(user.part(last))
    assert reader.viewport().rect().contains(reader.rects(*case.statements[last].anchor[1:])[0].toRect())
    canvas.scroll_to_start()
    user.click(user.words("witness number 393"))
    assert (
        canvas.visible_rect().holds(canvas.scene.rect_of(user.session.selected_statement.id).centre)
        and canvas.origin.y > 1000
    )


def test_find_and_go_to_paragraph(user):
    user.load(blank(LONG))
    reader = user.window.reader
    top = lambda: reader.document.paragraph_number(reader.offset_at(QPoint(60, 24).toPointF()))  # noqa: E731
    user.expect_typing("§ 250")
    user.press("Ctrl+G")
    user.settle()
    assert top() == "250"
    user.press("Ctrl+F")
    user.type("NUMBER  39")
    user.press("Return", "Return")
    assert user.window.status.message.text() == "Match 3 of 11" and reader.rects(
        *user.session.search.current[1:]
    )


def test_a_corrected_quotation_keeps_its_anchor(user):
    user.load(mapped())
    user.click(user.part("event"))

    def correct(dialog):
        editor = dialog.focusWidget()
        editor.selectAll()
        editor.insertPlainText("Costs follow the result.")
        dialog.accept()

    user.expect(correct)
    user.press("F2")
    user.settle()
    statement = user.session.selected_statement
    assert (statement.text, statement.anchor) == (
        "Costs follow the result.",
        mapped().statements["event"].anchor,
    )


def test_a_branch_is_copied_as_an_outline_and_a_statement_as_a_quotation(user):
    user.load(mapped(State.ACCEPTED))
    user.session.select(["pay"])
    user.press("Ctrl+Shift+C")
    data = QGuiApplication.clipboard().mimeData()
    assert "\n\tBecause: " in data.text() and "Costs follow the event." in data.html()
    user.click(user.part("event"))
    user.choose("copy-quotation")
    copied = QGuiApplication.clipboard().text()
    assert copied.startswith("“Costs follow the event.” ") and copied.endswith("§ 3")


def test_copied_statements_paste_into_another_case_with_their_source_and_no_note_leaves(user):
    user.load(mapped(State.ACCEPTED))
    user.click(user.part("event"))
    user.click(user.window.inspector.details.note)
    user.type("secret")
    user.click(user.part("pay"), CTRL)
    user.press("Ctrl+C")
    assert QGuiApplication.clipboard().text().startswith("“Costs follow the event.” (§ 3)")
    data = QGuiApplication.clipboard().mimeData()
    assert not any(b"secret" in data.data(kind).data() for kind in data.formats())
    user.load(blank("A brief about costs."))
    user.press("Ctrl+V")
    user.settle()
    assert len(user.session.case.documents) == 2 and len(arguments(user.session.case)) == 1
    assert user.window.reader.source == 1


def test_of_a_huge_paragraph_only_the_part_in_sight_is_set_in_type(user):
    text = " ".join(f"Witness number {n} was believed." for n in range(20_000))
    user.load(blank(text))
    user.session.show_in_reader(anchor_of(user.session.case, "number 15000 was"))
    layout = user.window.reader.text_layout
    assert sum(len(block.layout.text()) for block in layout._laid_out.values()) < 50_000
    user.click(user.words("number 15000 was"))
    assert user.session.selected_passages == [
        anchor_of(user.session.case, "Witness number 15000 was believed.")
    ]


def test_the_margin_keeps_the_number_of_a_paragraph_that_began_above(user):
    user.load(blank("\n\n".join(f"{n}. {'The tenant paid late again. ' * 90}" for n in range(1, 6))))
    reader = user.window.reader
    at = reader.document.blocks[2].start + 600
    user.session.show_in_reader(Anchor(0, at, at + 1), to_top=True)
    assert [number for _, number in reader.margin()][:2] == ["3", "4"] and reader.margin()[0][0] == 0


def test_a_text_cited_by_page_has_its_pages_in_the_margin_and_goes_to_one(user):
    case = blank("\n\n".join(f"Leaf {n} opens. {'The tenant paid late. ' * 90}" for n in range(1, 7)))
    pages = tuple(Page(block.start, str(n)) for n, block in enumerate(case.documents[0].blocks, 1))
    user.load(replace(case, documents=(replace(case.documents[0], pages=pages),)))
    reader = user.window.reader
    user.expect_typing("4")
    user.press("Ctrl+G")
    user.settle()
    at = reader.document.text.index("Leaf 4")
    assert (reader.rects(at, at + 1)[0].top(), "p. 4") in reader.margin()
