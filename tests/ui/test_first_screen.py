"""The indented tree on a small screen: what shows at first, depth, chips, zoom and coming back."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor

from argdesk.diagram.drawing import ChipAction
from argdesk.domain.argument import Anchor, Depth, Inference, Link, Role, Speaker, State, Statement
from argdesk.domain.case import Issue
from argdesk.formats.case_file import encode
from argdesk.ingest.plain_text import document_from_text
from argdesk.ui.commands.open_files import open_file
from argdesk.ui.window.main_window import MainWindow
from tests.appeal import appeal
from tests.export.cases import forest
from tests.ui.driver import CTRL, Driver

RULINGS = ["result", "valid", "no-waiver", "no-error", "dissent"]


def opened(user, path, case=None):
    if case:
        path.write_bytes(encode(case))
    user.window.resize(1366, 738)
    open_file(user.session, path)
    user.settle()
    return user


@pytest.fixture
def user(user, tmp_path):
    return opened(user, tmp_path / "appeal.argdesk", appeal())


def cards(user):
    return user.window.canvas.scene.drawing.cards


def in_sight(user):
    sight = user.window.canvas.visible_rect()
    return [
        ref for ref, card in cards(user).items() if sight.y <= card.rect.y < card.rect.bottom <= sight.bottom
    ]


def test_the_result_the_holdings_and_the_dissent_are_on_the_first_screen(user):
    canvas, reader = user.window.canvas, user.window.reader
    assert [ref for ref in in_sight(user) if ref in RULINGS] == RULINGS and canvas.zoom == 1
    assert [cards(user)[key].content.tree_parts.label for key in RULINGS] == [
        "Result",
        *["Held"] * 3,
        "Dissent",
    ]
    assert [caption.title for caption in canvas.scene.drawing.captions(canvas.visible_rect())] == [
        *("Ground 1: the notice", "Ground 2: waiver", "Ground 3: relief", "Pellerin LJ, dissenting")
    ]
    assert cards(user)["valid"].content.cite == "[7]" and not canvas.horizontalScrollBar().isVisible()
    assert user.session.selection == ("valid",) and "test" in in_sight(user)
    assert reader.rects(*user.session.selected_statement.anchor[1:])
    assert (
        reader.text_layout.block(reader.text_layout.block_index(user.session.reading_offset))
        .layout.lineAt(0)
        .width()
        > 420
    )


def test_of_many_long_holdings_the_first_six_are_in_sight(user, tmp_path):
    case = appeal()
    holdings = [
        Statement(f"h{n}", "A long holding. " * 40, role=Role.HOLDING, issue=f"Issue {n}") for n in range(9)
    ]
    links = [Inference(f"i{one.id}", (Link(one.id, State.SUGGESTED),), "result") for one in holdings]
    other = opened(
        Driver(user.qtbot, MainWindow.new()), tmp_path / "long.argdesk", case.with_nodes([*holdings, *links])
    )
    assert {"result", "valid", "no-waiver", "no-error", "h0", "h1", "h2"} <= set(in_sight(other))


def test_one_control_sets_the_depth(user):
    counts = []
    for depth in Depth:
        user.click(user.window.toolbar.depths[depth])
        counts.append(len(cards(user)))
    assert counts == [5, 13, 18] and not user.window.isWindowModified()


def test_a_chip_counts_what_it_hides_and_unfolds_it(user):
    user.press("Alt+1")
    assert cards(user)["valid"].content.tree_parts.chips[0].words == "2 reasons · 1 rejected argument"
    user.click(user.chip("valid", ChipAction.UNFOLD))
    assert list(cards(user))[1:6] == ["valid", "test", "named", "wrong-clause", "no-waiver"]
    content = cards(user)["wrong-clause"].content
    assert (content.tree_parts.label, content.heading, content.tree_parts.chips[0].words) == (
        "Rejected",
        "Appellant",
        "answered at [6]",
    )
    user.click(user.chip("test", ChipAction.UNFOLD))
    assert "purpose" in cards(user) and "shopfront" not in cards(user)
    user.click(user.chip("valid", ChipAction.FOLD))
    assert list(cards(user)) == RULINGS


def test_the_arrow_keys_unfold_and_walk(user):
    user.press("Alt+1", "Down", "Right", "Down")
    assert user.session.selection == ("knows",)
    user.press("Left", "Left")
    assert user.session.selection == ("no-waiver",) and list(cards(user)) == RULINGS


@pytest.mark.parametrize("layout", ["tree", "left-to-right"])
def test_no_card_goes_blank_however_far_out(user, layout):
    user.choose(layout)
    user.press("Alt+3", *["Ctrl+-"] * 20)
    canvas = user.window.canvas
    canvas.scroll_to_start()
    picture = canvas.viewport().grab().toImage()
    for card in canvas.scene.drawing.within(canvas.visible_rect().grown(-40)).cards:
        corner, size = user.on_canvas(*card.rect[:2]) - user.on_canvas(*canvas.origin), card.rect
        inside = [
            QColor(picture.pixel(corner + QPoint(x, round(size.height * canvas.zoom / 2)))).lightness()
            for x in range(4, 50)
        ]
        assert max(inside) - min(inside) > 60, card.ref


def test_side_panes_give_way_and_the_fields_stay_in_one_place(user):
    window = user.window
    assert window.contents.isHidden() and window.inspector.isHidden()
    user.press("F7", "F8")
    assert window.contents.isHidden() and window.inspector.isVisible()
    places = set()
    for selection in (["valid"], ["windfall"], ["valid>result"], []):
        user.session.select(selection)
        user.qtbot.wait(20)
        places.add(user.centre(window.inspector.details.note).y())
    assert len(places) == 1


def test_an_issue_is_a_question_decided_and_can_be_renamed(user):
    user.press("F7")
    caption = user.window.canvas.scene.drawing.captions(user.window.canvas.visible_rect())[1]
    user.expect_typing("Did the <b>rent</b> waive it?")
    user.double_click(user.on_canvas(caption.rect.x + 20, caption.rect.centre.y))
    user.settle()
    issue = user.session.view.issues[1]
    assert (issue.title, issue.holdings) == ("Did the <b>rent</b> waive it?", ("no-waiver",))
    outline = user.window.contents
    user.qtbot.waitUntil(lambda: issue in outline.items)
    user.click(
        outline.tree.viewport().mapTo(user.window, outline.tree.visualItemRect(outline.items[issue]).center())
    )
    assert set(user.session.rows.case.statements) == {
        "result",
        "no-waiver",
        "knows",
        "choice",
        "may",
        "waived",
    }
    user.press("Return")
    assert user.session.map_filter.issue.title == "Ground 3: relief"


def test_reopening_restores_the_view_and_the_file_holds_none_of_it(user, tmp_path):
    path = tmp_path / "appeal.argdesk"
    before = path.read_bytes()
    user.press("Alt+3", "Down", "Down", "Down", "C", *["Down"] * 8)
    was = (user.session.map_filter, user.session.selection, in_sight(user), user.session.reading_offset)
    again = Driver(user.qtbot, MainWindow.new())
    user.window.close()
    opened(again, path)
    assert (
        again.session.map_filter,
        again.session.selection,
        in_sight(again),
        again.session.reading_offset,
    ) == was
    assert path.read_bytes() == before


def test_a_dissent_is_linked_to_the_paragraph_it_names_and_the_holding_stands_as_decided(user):
    user.load(appeal(State.ACCEPTED))
    user.show_parts("windfall")
    user.click(user.chip("windfall", ChipAction.FOLLOW))
    user.press("1")
    assert user.session.live.uses["windfall"][-1].target == "no-error"
    assert cards(user)["no-error"].content.verdict_text == ""
    user.choose("all-attacks")
    assert cards(user)["no-error"].content.verdict_text.startswith("Defeated")


def test_the_analysts_objection_shows_as_a_challenge(user):
    case = appeal(State.ACCEPTED)
    user.load(case.with_nodes([replace(case.statements["aside"], state=State.REJECTED)]))
    user.click(user.part("valid"))
    user.press("Shift+Return")
    user.type("The tenant was misled.")
    user.press("Esc")
    assert cards(user)["valid"].content.verdict_text.startswith("Challenged by")


@pytest.fixture
def crowded(user, tmp_path):
    """At a case whose first holding has more reasons than fit, the later ones the surer."""
    reasons = [
        Statement(f"r{n}", "A long reason. " * 14, state=State.SUGGESTED, confidence=0.8 + n / 100)
        for n in range(9)
    ]
    links = [Inference(f"i{one.id}", (Link(one.id, State.SUGGESTED),), "valid") for one in reasons]
    case = appeal().with_nodes([*reasons, *links])
    return opened(Driver(user.qtbot, MainWindow.new()), tmp_path / "crowded.argdesk", case)


def test_the_surest_reasons_fill_the_room_that_is_left(crowded):
    user, depth = crowded, crowded.window.toolbar.depths[Depth.REASONS]
    assert {*RULINGS, "r8", "knows", "weighed"} <= set(in_sight(user)) and "r0" not in cards(user)
    assert user.window.canvas.visible_rect().bottom - cards(user)["dissent"].rect.bottom < 80
    assert " more reasons" in cards(user)["valid"].content.tree_parts.chips[0].words and depth.property(
        "partly"
    )
    user.click(depth)
    assert "r0" in cards(user) and not depth.property("partly")


def test_reasons_that_did_not_fit_are_not_accepted_until_they_show(crowded):
    def states():
        return [crowded.session.case.statements[key].state for key in ("r8", "r0")]

    crowded.press("Return")
    assert states() == [State.ACCEPTED, State.SUGGESTED] and "r0" in cards(crowded)
    crowded.press("Return")
    assert states() == [State.ACCEPTED, State.ACCEPTED]


def test_a_card_with_some_reasons_on_show_folds_them_all(crowded):
    crowded.press("Left")
    assert not crowded.session.rows.by_ref["valid"].children and "no-waiver" in cards(crowded)


@pytest.mark.parametrize(
    ("key", "role", "label"),
    [
        ("named", Role.HOLDING, "Held"),
        ("named", Role.OUTCOME, "Result"),
        ("windfall", Role.HOLDING, "Would hold"),
    ],
)
def test_an_unattributed_sentence_made_a_ruling_is_its_writers(user, key, role, label):
    case = appeal()
    user.load(case.with_nodes([replace(case.statements[key], speaker=Speaker.UNATTRIBUTED, speaker_name="")]))
    user.session.select([key])
    user.choose(f"role-{role}")
    made, known = user.session.case.statements[key], case.statements[key]
    assert (made.speaker, made.speaker_name) == (known.speaker, known.speaker_name)
    assert cards(user)[key].content.tree_parts.label == label


@pytest.mark.parametrize(("key", "speaker"), [("purpose", Speaker.COURT), ("drastic", Speaker.UNATTRIBUTED)])
def test_an_unattributed_detail_made_a_reason_is_the_courts_unless_it_serves_a_party(user, key, speaker):
    user.load(appeal().with_nodes([replace(appeal().statements[key], speaker=Speaker.UNATTRIBUTED)]))
    user.session.select([key])
    user.press("+")
    made = user.session.case.statements[key]
    assert (made.role, made.speaker) == (Role.REASON, speaker)


def test_a_statutes_words_made_a_reason_do_not_become_the_courts(user):
    case, act = appeal(), document_from_text("A notice must be in writing.")
    words = Statement("act", act.text, Anchor(1, 0, len(act.text)), role=Role.DETAIL)
    user.load(replace(case, documents=(*case.documents, act)).with_nodes([words]))
    user.session.select(["act"])
    user.press("+")
    made = user.session.case.statements["act"]
    assert (made.role, made.speaker) == (Role.REASON, Speaker.UNATTRIBUTED)


def test_a_holding_without_an_issue_is_set_apart_from_the_issue_above(user):
    added = Statement("extra", "The costs order stands.", role=Role.HOLDING, speaker=Speaker.COURT)
    user.load(appeal().with_nodes([added, Inference("extra>result", (Link("extra"),), "result")]))
    drawing = user.window.canvas.scene.drawing
    assert ("Also held", "extra") in [(one.title, one.holding) for one in drawing.captions(drawing.bounds)]


@pytest.mark.parametrize("width", [960, 1093, 1120, 1366])
def test_on_a_narrow_screen_export_stays_and_no_button_is_cut(user, width):
    window = user.window
    for size in (900, width):
        window.resize(size, 600)
        user.qtbot.wait(30)
    assert window.toolbar.widgetForAction(window.menus.actions["export"]).isVisible()
    assert (window.menus.actions["redo"] in window.toolbar.actions()) == (width >= 1120)
    shown = [one for one in window.status.selection_buttons.buttons.values() if one.isVisible()]
    assert len(shown) >= 4 and all(one.width() >= one.sizeHint().width() for one in shown)


def test_more_depth_leaves_the_result_in_sight(crowded):
    crowded.press("Alt+3")
    assert in_sight(crowded)[:2] == ["result", "valid"]


def test_a_large_map_is_laid_out_ahead_so_that_everything_shows_at_once(user, monkeypatch):
    case, canvas, measured = forest(1100), user.window.canvas, []
    details = (replace(s, role=Role.DETAIL) for key, s in case.statements.items() if int(key[1:]) % 25)
    user.load(replace(case.with_nodes(details), documents=user.session.case.documents))
    user.session.suggester.analyse()
    user.settle()
    user.qtbot.waitUntil(lambda: not canvas.idle_timer.isActive(), timeout=20_000)
    assert len(cards(user)) == 44
    measure = canvas.scene.typesetter.card_size
    monkeypatch.setattr(
        canvas.scene.typesetter, "card_size", lambda one: measured.append(one) or measure(one)
    )
    user.press("Alt+3")
    assert len(cards(user)) == 1100 and not measured


def test_details_gives_the_models_reasons_in_the_judges_spelling_until_the_card_is_accepted(user):
    summary, valid = user.window.inspector.summary, user.session.case.statements["valid"]
    valid = replace(valid, text="I would uphold it.", cues=("i would",), confidence=0.4)
    user.load(user.session.case.with_nodes([valid]))
    user.session.preferences.show("inspector")
    user.click(user.part("valid"))
    assert summary.why.text() == "Suggested for the words “I would”." and "unsure" in summary.facts.text()
    user.press("Return")
    user.click(user.part("valid"))
    assert not summary.why.text() and "unsure" not in summary.facts.text()
    user.click(user.part("result"), CTRL)
    assert summary.heading.text() == "2 SELECTED" and "I would uphold it." in summary.words.text()


def test_contents_opens_a_heading_that_is_over_all_the_others(user):
    judge, facts = Issue(0, 0, "LORD ASH:"), Issue(0, 5, "The facts", 2)
    user.load(replace(appeal(), issues=(judge, facts)))
    user.press("F7")
    assert user.window.contents.items[judge].isExpanded()
