"""Schemes, verdicts, the other views and comparing, worked with real events."""

import random
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QMessageBox

from argdesk.domain.argument import Relation, State, ToulminRole
from argdesk.domain.edits.links import connect
from argdesk.domain.edits.review import reject
from argdesk.domain.edits.schemes import fill_slot, set_scheme
from argdesk.domain.validation import check
from argdesk.export.file_formats import write_map
from argdesk.files.opening import open_case
from argdesk.formats import scheme_sets
from argdesk.reasoning.scheme_catalogue import bundled_schemes
from argdesk.workspace import own_schemes
from tests.maps import arguments, blank, mapped
from tests.ui.driver import LEFT, NONE, SHIFT, click_button

ACCEPTED = mapped(State.ACCEPTED)
BERMUDA = {
    "CLAIM": "Harry is a British subject.",
    "DATA": "Harry was born in Bermuda.",
    "WARRANT": "People born in Bermuda are as a rule British subjects.",
    "BACKING": "The nationality statutes say so.",
    "REBUTTAL": "Both his parents were aliens.",
}


def press(user, widget):
    user.window.inspector.ensureWidgetVisible(widget)
    QApplication.processEvents()
    user.click(widget)


def pick(user, choice, words):
    """Open a drop-down list and click the entry that holds these words."""
    if not choice.view().isVisible():
        press(user, choice)
    view, index = choice.view(), choice.model().index(choice.findText(words, Qt.MatchFlag.MatchContains), 0)
    assert view.isVisible() and index.isValid()
    view.scrollTo(index)
    # Qt ignores a release that follows the opening click too closely, so the keys choose.
    QTest.mouseMove(view.viewport(), view.visualRect(index).center())
    while view.currentIndex() != index:
        QTest.keyClick(view, Qt.Key.Key_Down if view.currentIndex().row() < index.row() else Qt.Key.Key_Up)
    QTest.keyClick(view, Qt.Key.Key_Return)
    user.activate()
    user.settle()


def drag_text(user, sentence, target, modifiers=NONE):
    user.window.canvas.animation.stop()
    user.click(user.words(sentence, 4))
    user.drag(user.words(sentence, 6), target(), modifiers)


def select(user, ref):
    user.show_parts(ref)
    user.click(user.part(ref))


def contents(user):
    return {card.statement: card.content for card in user.window.canvas.scene.drawing.cards.values()}


def gaps(user):
    return [gap for group in user.window.canvas.scene.drawing.groups for gap in group.placeholders]


def dialog_of(user, action):
    user.choose(action)
    user.settle()
    return next(dialog for dialog in user.window.findChildren(QDialog) if dialog.isVisible())


def click_row(listing, words):
    item = listing.findItems(words, Qt.MatchFlag.MatchContains)[0]
    listing.scrollToItem(item)
    QTest.mouseClick(listing.viewport(), LEFT, pos=listing.visualItemRect(item).center())


def reopened(user, path):
    user.agree_to("Save anyway")
    user.expect_typing(path)
    user.choose("save-as")
    user.settle()
    return open_case(path).case


def test_toulmins_bermuda_example_is_built_by_dragging_and_survives_aml(user, tmp_path):
    user.load(blank(" ".join(BERMUDA.values())))
    user.press("Ctrl+2")

    def key(role):
        return next(k for k, s in user.session.live.statements.items() if s.text == BERMUDA[role])

    def roles():
        return {content.role.split()[0]: content.body for content in contents(user).values()}

    drag_text(user, BERMUDA["CLAIM"], user.empty_canvas)
    drag_text(user, BERMUDA["DATA"], lambda: user.part(key("CLAIM")))
    (step,) = user.session.live.inferences
    drag_text(user, BERMUDA["WARRANT"], lambda: user.on_canvas(*gaps(user)[0].rect.centre))
    drag_text(user, BERMUDA["BACKING"], lambda: user.part(key("WARRANT")))
    drag_text(user, BERMUDA["REBUTTAL"], lambda: user.part(step), SHIFT)
    select(user, step)
    press(user, user.window.inspector.evaluation.qualifier)
    user.type("presumably")
    assert roles() == BERMUDA and not any(s.position for s in user.session.case.statements.values())

    back = reopened(user, tmp_path / "bermuda.aml")
    written = (tmp_path / "bermuda.aml").read_text()
    assert all(f'class="toulmin" element="{role}"' in written for role in ToulminRole)
    assert 'supportlabel="presumably"' in written
    user.load(back)
    assert roles() == BERMUDA
    assert [j.label for j in user.window.canvas.scene.drawing.junctions.values()] == ["so, presumably"]


def test_a_toulmin_role_is_changed_in_the_inspector(user):
    user.load(ACCEPTED)
    pick(user, user.window.canvas_pane.view, "Toulmin")
    select(user, "rule")
    with user.qtbot.waitSignal(user.session.status_message) as said:
        pick(user, user.window.inspector.roles.role, "Backing")
    assert user.session.case is ACCEPTED and "none yet" in said.args[0]
    pick(user, user.window.inspector.roles.role, "Rebuttal")
    assert "rule!for-late" in arguments(user.session.case) and contents(user)["rule"].role.startswith(
        "REBUTTAL"
    )
    pick(user, user.window.inspector.roles.role, "Warrant")
    assert arguments(user.session.case) == arguments(ACCEPTED) and contents(user)["rule"].role.startswith(
        "WARRANT"
    )


def test_a_wigmore_chart_is_edited_by_its_symbols_and_survives_aml(user, tmp_path):
    def symbol(key):
        found = next(s for g in user.window.canvas.scene.drawing.groups for s in g.symbols if s.ref == key)
        return user.on_canvas(*found.rect.centre)

    user.load(ACCEPTED)
    user.press("Ctrl+3")
    user.show_parts("for-late", "extend")
    user.drag(symbol("ill"), symbol("late"), SHIFT)
    user.window.canvas.scroll_to_start()
    user.click(symbol("ill"))
    inspector = user.window.inspector
    pick(user, inspector.roles.evidence, "Explains away")
    user.click(inspector.roles.defence.mapTo(user.window, QPoint(8, 8)))
    pick(user, inspector.roles.belief, "Doubt")
    press(user, inspector.evaluation.owners)
    user.type("Smith, J.; Counsel")
    select(user, "for-late")
    pick(user, inspector.roles.force, "Conclusive")
    back = reopened(user, tmp_path / "chart.aml")
    ill = back.statements["ill"]
    assert (ill.wigmore_role, ill.belief, ill.owners) == ("explanatoryDef", "Doubt", ("Smith, J.", "Counsel"))
    assert back.inferences["for-late"].qualifier == "Conclusive" and "ill!late" in arguments(back)


@pytest.mark.parametrize(
    ("name", "owners", "scheme"),
    [("sample1", {"VCBrown", "Speaker"}, ""), ("sample2", set(), "Argument From Sign")],
)
def test_araucarias_samples_open_in_all_three_views(user, shared, name, owners, scheme):
    user.load(open_case(shared / f"samples/aml/{name}.aml").case)
    for keys in ("Ctrl+1", "Ctrl+2", "Ctrl+3"):
        user.press(keys)
        assert contents(user).keys() == user.session.case.statements.keys()
        assert {o for o in owners for content in contents(user).values() if o in content.heading} == owners
        assert any(scheme in j.label for j in user.window.canvas.scene.drawing.junctions.values())
        assert not user.window.grab().isNull()


@pytest.mark.parametrize("view", ["Ctrl+1", "Ctrl+2", "Ctrl+3"])
def test_random_gestures_on_gaps_symbols_and_repeated_claims_keep_the_map_whole(user, view):
    chance = random.Random(view)
    case = fill_slot(set_scheme(ACCEPTED, "for-pay", bundled_schemes()["Precedent"]), "for-pay", 0, "event")
    user.load(case := connect(case, ["extend"], "late", Relation.ATTACK))
    user.press(view)
    for _ in range(90):
        drawing, canvas = user.window.canvas.scene.drawing, user.window.canvas
        parts = [
            part for g in drawing.groups for part in (*g.cards, *g.junctions, *g.placeholders, *g.symbols)
        ]
        canvas.fit()
        places = [*(user.on_canvas(*part.rect.centre) for part in parts), user.words("hearing")]
        if (move := chance.random()) < 0.3:
            user.drag(chance.choice(places), chance.choice(places), chance.choice([NONE, NONE, SHIFT]))
        elif move < 0.65:
            user.click(chance.choice(places))
        else:
            user.press(chance.choice([*"WHLUXD", "Down", "Ctrl+Down", "Del", "Ctrl+Z"]))
        check(user.session.case)
        assert contents(user).keys() == user.session.shown.statements.keys()
        assert all(map(user.session.rows.nearest_row, user.session.live.statements))
    assert len(user.session.history.done) > 5
    assert view == "Ctrl+1" or not any(s.position for s in user.session.case.statements.values())


def test_a_scheme_is_chosen_filled_and_questioned(user):
    user.load(ACCEPTED)
    select(user, "extend")
    user.press("Y")
    section, request = user.window.inspector.scheme, user.window.inspector.request
    pick(user, section.choice, "Exception")
    pick(user, section.form.slots[1][1], "hospital")
    (gap,) = gaps(user)
    assert gap.content.body == "[rule] gives way in cases of [exception]."

    press(user, section.form.pickers["exception"])
    user.drag(user.words("hospital", 0), user.words("hospital", -1))
    press(user, request.use)
    press(user, section.form.variables["rule"])
    user.type("the time limit")
    assert gaps(user)[0].content.body == "The time limit gives way in cases of hospital."
    user.show_parts("for-extend", "ill")
    drag_text(user, "Judgment was reserved", lambda: user.on_canvas(*gaps(user)[0].rect.centre))
    assert not gaps(user) and [k.slot for k in user.session.case.inferences["for-extend"].links] == [1, 0]

    select(user, "for-extend")
    pick(user, section.form.questions[0][1], "with a passage")
    user.click(user.words("The hearing was held"))
    press(user, request.use)
    assert section.form.questions[0][1].currentText() == "Answered at § 4"
    pick(user, section.form.questions[1][1], "into an attack")
    assert contents(user)["extend"].verdict_text.startswith("Falls: its support is undercut")
    user.window.canvas.setFocus()
    user.press("Ctrl+Z")
    assert not contents(user)["extend"].verdict_text


def test_a_likely_scheme_is_one_click_and_an_unstated_premise_fills_a_slot(user):
    user.load(ACCEPTED.with_nodes([replace(ACCEPTED.statements["event"], kind="precedent")]))
    select(user, "for-pay")
    section = user.window.inspector.scheme
    press(user, section.likely[0])
    user.settle()
    pick(user, section.form.slots[0][1], "Costs follow")
    user.expect_typing("The Government lost.")
    pick(user, section.form.slots[1][1], "unstated")
    inference = user.session.case.inferences["for-pay"]
    assert inference.scheme == "Precedent" and user.session.case.statements[inference.premises[1]].unstated
    assert not gaps(user)


def test_a_passage_is_marked_as_holding_an_argument(user):
    user.load(blank())
    user.click(user.words("Costs follow"))
    user.press("H")
    assert [content.footer for content in contents(user).values()] == ["An argument, not yet analysed"]


def test_verdicts_follow_edits_and_leave_suggestions_alone(user):
    suggested = mapped()
    attack = replace(suggested.inferences["for-pay"], relation=Relation.ATTACK)
    user.load(suggested.with_nodes([attack]))
    assert not any(content.verdict_text for content in contents(user).values())
    user.choose("count-suggestions")
    assert contents(user)["pay"].verdict_text.startswith("Defeated")
    user.choose("count-suggestions")
    user.show_parts("extend", "late")
    user.drag(user.part("extend"), user.part("late"), SHIFT)
    assert {key: content.verdict_text for key, content in contents(user).items() if content.verdict_text} == {
        "late": "Defeated by § 2"
    }
    user.choose("verdicts")
    assert not any(content.verdict_text for content in contents(user).values())


def test_what_if_shows_what_falls_and_changes_nothing(user):
    user.load(ACCEPTED)
    select(user, "fact")
    press(user, user.window.inspector.verdict.what_if)
    banner = user.window.canvas_pane.supposition
    assert "Would fall (1): § 1 “It is therefore late”" in banner.words.text()
    assert {key for key, content in contents(user).items() if content.verdict_text} == {"fact", "late"}
    user.settle()
    user.click(banner.stop)
    assert banner.isHidden() and not contents(user)["late"].verdict_text and user.session.case is ACCEPTED


def test_a_position_is_taken_in_a_mutual_attack(user):
    case = connect(ACCEPTED, ["extend"], "late", Relation.ATTACK)
    user.load(connect(case, ["late"], "extend", Relation.ATTACK))
    assert contents(user)["late"].verdict_text.startswith("Undecided")
    click_row(dialog_of(user, "positions").list, "Time must")
    assert (contents(user)["extend"].verdict, contents(user)["late"].verdict) == ("stands", "defeated")


def test_the_weak_points_list_leads_to_the_map_and_follows_it(user):
    user.load(reject(ACCEPTED, ["event"]))
    dialog = dialog_of(user, "weak-points")
    click_row(dialog.list, "gives no reason")
    assert user.session.selection == ("pay",)
    user.activate()
    user.press("Del")
    user.qtbot.waitUntil(lambda: not dialog.list.findItems("gives no reason", Qt.MatchFlag.MatchContains))


@pytest.mark.parametrize(("name", "schemes", "questions"), [("walton", 30, 86), ("pollock", 7, 7)])
def test_araucarias_scheme_sets_import_whole_and_only_once(user, shared, name, schemes, questions):
    dialog, path = dialog_of(user, "catalogue"), shared / f"samples/aml/{name}.scm"
    for _ in range(2):
        user._answering.append(dialog)
        user.expect_typing(path)
        click_button(dialog, "Import…")
        own = own_schemes.load().values()
        assert (len(own), sum(len(scheme.questions) for scheme in own)) == (schemes, questions)
    assert [s.premises for s in own] == [s.premises for s in scheme_sets.read(path.read_bytes()).values()]


def test_a_scheme_is_added_edited_exported_and_offered(user, tmp_path):
    user.load(ACCEPTED)
    dialog = dialog_of(user, "catalogue")
    click_button(dialog, "New")
    QTest.keyClicks(dialog.name, "Precedent")
    QTest.keyClicks(dialog.premises, "{party} delayed <b>too</b> long")
    click_row(dialog.list, "Analogy")
    assert "no other has" in dialog.note.text()
    dialog.name.selectAll()
    QTest.keyClicks(dialog.name, "Laches")
    user._answering.append(dialog)
    user.expect_typing(tmp_path / "mine.scm")
    click_button(dialog, "Export…")
    click_button(dialog, "Close")
    exported = scheme_sets.read((tmp_path / "mine.scm").read_bytes())
    assert exported.keys() == {"Laches", *bundled_schemes()} and exported["Laches"].variables == ("party",)
    user.activate()
    select(user, "for-pay")
    pick(user, user.window.inspector.scheme.choice, "Laches")
    assert user.session.case.schemes == own_schemes.load()


def test_a_damaged_file_of_schemes_is_named_and_left_alone(user):
    own_schemes.location().parent.mkdir(parents=True, exist_ok=True)
    own_schemes.location().write_text('{"version": 1, "sch')
    user.load(ACCEPTED)
    select(user, "for-pay")
    assert user.window.inspector.scheme.choice.count() == len(bundled_schemes()) + 1
    box = dialog_of(user, "catalogue")
    assert isinstance(box, QMessageBox) and "damaged" in box.informativeText()
    assert own_schemes.location().read_text() == '{"version": 1, "sch'


def test_another_readers_choice_is_taken_over_and_undone(user, tmp_path):
    theirs = connect(ACCEPTED, ["extend"], "late", Relation.ATTACK)
    (tmp_path / "tutor.aml").write_bytes(write_map(theirs, "aml").data)
    user.load(ACCEPTED)
    user.expect_typing(tmp_path / "tutor.aml")
    dialog = dialog_of(user, "compare")
    assert dialog.table.rowCount() == 1 and dialog.figures["attacks"].text() == "0%"
    click_button(dialog, "Take over their choice")
    assert arguments(user.session.case) == arguments(theirs) and dialog.table.rowCount() == 0
    user.activate()
    user.press("Ctrl+Z")
    user.qtbot.waitUntil(lambda: dialog.table.rowCount() == 1)


def test_export_starts_from_the_view_on_show_and_lets_no_weak_point_out(user):
    user.load(ACCEPTED)
    user.press("Ctrl+3")
    dialog = dialog_of(user, "export")
    user.qtbot.waitUntil(dialog.copy_button.isEnabled)
    options = dialog.form.options()
    assert (options.notation, options.weak_points, options.evaluations) == ("wigmore", False, False)
