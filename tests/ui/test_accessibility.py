"""The reader and the map as an assistive tool finds them through QAccessible."""

import gc

import pytest
import shiboken6
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAccessible, QTextCursor
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QHeaderView,
    QListWidget,
    QPushButton,
    QScrollBar,
    QTabBar,
    QWidget,
)

from argdesk.domain.argument import Anchor, State
from argdesk.ui.accessibility import events
from argdesk.ui.accessibility.map_tree import CARD_ROLE
from argdesk.ui.window.main_window import MainWindow
from tests.appeal import appeal
from tests.maps import blank
from tests.ui.driver import Driver

Role, Text, Event = QAccessible.Role, QAccessible.Text, QAccessible.Event


@pytest.fixture
def heard(monkeypatch):
    """A tool is running. The list receives what it is told about the map."""
    told, send = [], events.send

    def listen(event):
        words = event.message() if hasattr(event, "message") else event.accessibleInterface().text(Text.Name)
        told.append((event.type(), words))
        send(event)

    monkeypatch.setattr(events, "send", listen)
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    return told


@pytest.fixture
def listener(user, heard):
    user.load(appeal())
    user.session.select(["valid"])
    user.qtbot.wait(20)
    return user


def children(node):
    return [node.child(index) for index in range(node.childCount())]


def walk(node):
    yield node
    if isinstance(node.object(), QListWidget):
        return  # Qt renews these rows only while a real tool runs
    for index, child in enumerate(children(node)):
        assert node.indexOfChild(child) == index
        assert QAccessible.uniqueId(child.parent()) == QAccessible.uniqueId(node)
        yield from walk(child)


def find(user, name):
    """From the top of the window, as a tool does."""
    waiting = [QAccessible.queryAccessibleInterface(user.window)]
    while name not in (node := waiting.pop(0)).text(Text.Name):
        waiting += children(node)
    return node


def reader_of(user):
    """Its text interface, and its cursor, since PySide does not bind the interface's `selection`."""
    node = find(user, "Text of the judgment")
    return node.textInterface(), node.object().textCursor


def test_nothing_is_made_until_a_tool_runs(user, monkeypatch):
    monkeypatch.setattr(QAccessible, "isActive", lambda: False)
    user.load(appeal())
    user.click(user.part("valid"))
    user.settle()
    assert not user.window.findChildren(events.AccessibilityEvents) and not user.window.reader.focusProxy()
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    user.press("Down")
    user.settle()
    assert "A notice is valid if" in find(user, "Argument map").focusChild().text(Text.Name)


@pytest.mark.parametrize("layout", ["tree", "left-to-right"])
def test_the_map_is_a_tree_of_statements(listener, layout):
    listener.choose(layout)
    tree = find(listener, "Argument map")
    cards = list(walk(tree))[1:]
    assert tree.role() is Role.Tree and {card.role() for card in cards} == {CARD_ROLE}
    assert [card.text(Text.Name).split(": ")[0] for card in cards[:5] + cards[-2:]] == [
        "Result, Court, [14], suggested",
        "Held, Court, [7], suggested",
        "Because, Court, [6], suggested",
        "Because, Court, [7], suggested",
        "Rejected, Appellant, [5], suggested",
        "Dissent, Pellerin LJ, dissenting, [18], suggested",
        "Because, Pellerin LJ, dissenting, [17], suggested",
    ]
    holding, reason = cards[1:3]
    assert len(cards) == 13 and holding.text(Text.Name).endswith(listener.session.selected_statement.text)
    assert holding.text(Text.Description) == "Ground 1: the notice"
    assert reason.text(Text.Description) == "Folded away: 1 more step"
    assert holding.state().expanded and reason.state().collapsed and not cards[-1].state().expandable
    assert reason.attributesInterface().attributeValue(QAccessible.Attribute.Level) == 3
    assert holding.state().focused and tree.selectionInterface().selectedItems() == [holding]
    middle = listener.window.mapToGlobal(listener.part("valid"))
    assert (holding.rect().center() - middle).manhattanLength() < 4 and not holding.state().offscreen
    assert tree.childAt(middle.x(), middle.y()) is holding and not holding.textInterface()


def test_a_tool_hears_of_focus_selection_and_changes(listener, heard):
    def after(*keys):
        heard.clear()
        listener.press(*keys)
        listener.qtbot.wait(5)
        return [(kind, words.split(": ")[0]) for kind, words in heard]

    assert after("Down") == [
        (Event.SelectionRemove, "Held, Court, [7], suggested"),
        (Event.SelectionAdd, "Because, Court, [6], suggested"),
        (Event.Focus, "Because, Court, [6], suggested"),
    ]
    assert {Event.StateChanged, Event.ObjectCreated, Event.ObjectReorder} <= dict(after("Right")).keys()
    assert Event.ObjectDestroyed in dict(after("Left"))
    assert (Event.NameChanged, "Held, Court, [7], accepted") in after("Up", "Return")
    assert (Event.Announcement, "Undone") in after("Ctrl+Z")
    assert after("F6", "F6", "F6", "F6")[-1] == (Event.Focus, "Held, Court, [7], suggested")


def test_a_tool_acts_on_cards(listener):
    session, actions = listener.session, find(listener, "It follows that the respondent").actionInterface()
    listener.window.reader.setFocus()
    actions.doAction(actions.actionNames()[0])
    assert session.selection == ("no-waiver",) and listener.window.canvas.hasFocus()
    actions.doAction("Fold")
    assert "knows" not in session.rows.by_ref and "Fold" not in actions.actionNames()
    actions.doAction("Unfold")
    actions.doAction("Accept")
    assert session.case.statements["knows"].state is State.ACCEPTED and "Accept" not in actions.actionNames()
    selection = find(listener, "Argument map").selectionInterface()
    assert selection.clear() and selection.select(find(listener, "I would have allowed"))
    assert session.selection == ("dissent",)
    actions.doAction("Reject")
    assert session.case.statements["no-waiver"].state is State.REJECTED and actions.actionNames() == []


def test_a_statement_being_typed_is_reached_from_the_map(listener):
    listener.press("Tab")
    listener.type("Mine")
    editor = find(listener, "Words of the statement")
    assert editor.state().focused and editor.textInterface().text(0, 4) == "Mine"
    assert len(list(walk(find(listener, "Argument map")))) > 14
    listener.press("Esc")
    assert find(listener, "Argument map").focusChild().text(Text.Name) == "Because, Analyst, accepted: Mine"


def test_the_text_has_a_caret_and_a_selection_that_follow_the_keys(listener):
    (text, cursor), session = reader_of(listener), listener.session
    listener.press("F6", "F6", "F6")
    listener.settle()
    whole = text.text(0, text.characterCount())
    assert whole.split() == session.document.text.split()
    assert find(listener, "Text of the judgment").state().readOnly
    assert cursor().selectedText() == session.selected_statement.text and text.selectionCount() == 1
    listener.click(listener.words("A notice is valid if", 0))
    assert find(listener, "Text of the judgment").state().focused
    assert text.cursorPosition() == whole.index("A notice is valid if")
    listener.press("Right")
    assert cursor().selectedText() == "notice" and session.selection == ("test",)
    listener.press("Down", "Shift+Down")
    first, second = (s.text for s in session.selected_statements)
    assert cursor().selectedText() == f"{first}\u20297. {second}"
    listener.press("Esc")
    assert text.selectionCount() == 0 and listener.window.reader.hasFocus()


def test_a_tool_selects_words_and_moves_the_caret(listener):
    (text, _), session, reader = reader_of(listener), listener.session, listener.window.reader
    words = "I would have allowed"
    at, start = text.text(0, text.characterCount()).index(words), session.document.text.index(words)
    text.setSelection(0, at, at + len(words))
    assert session.selection == (Anchor(0, start, start + len(words)),) and reader.rects(start, start + 1)
    text.setCursorPosition(0)
    assert session.caret == Anchor(0, 0, 0) and not session.selection and reader.rects(0, 1)
    text.scrollToSubstring(at, at + len(words))
    assert reader.rects(start, start + 1)


def test_lines_and_characters_are_where_the_reader_shows_them(listener):
    body = "The 📌 notice  was served\non the tenant, who says that it was bad for want of a date. " * 4
    listener.load(blank("\n\n".join(f"{n}. {body}Mark{n} ends it." for n in range(1, 40))))
    (text, cursor), reader = reader_of(listener), listener.window.reader
    whole = text.text(0, text.characterCount())
    for word, width in (("Mark1 ", 1840), ("Mark30", 1840), ("Mark30", 1300)):
        listener.window.resize(width, 900)
        listener.settle()
        start, at = reader.document.text.index(word), len(whole[: whole.index(word)].encode("utf-16-le")) // 2
        listener.session.show_in_reader(Anchor(0, start, start + 1))
        shown = reader.rects(start, start + 1)[0].toRect().translated(reader.viewport().mapToGlobal(QPoint()))
        assert (text.characterRect(at).center() - shown.center()).manhattanLength() <= 4
        assert text.offsetAtPoint(QPoint(shown.left() + 1, shown.center().y())) == at
        line = cursor()
        line.setPosition(at)
        line.select(QTextCursor.SelectionType.LineUnderCursor)
        y = reader.rects(start, start + 1)[0].center().y()
        left, right = (reader.offset_at(QPoint(x, y).toPointF()) for x in (0, 5000))
        assert line.selectedText().split() == reader.document.text[left:right].split()


def test_the_window_looks_the_same_to_the_eye(user, monkeypatch):
    user.load(appeal())
    user.session.select(["test"])
    user.click(user.words("A notice is valid if"))
    before = user.window.reader.grab().toImage()
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    user.session.select(user.session.selection)
    user.qtbot.wait(20)
    assert user.window.reader.focusProxy() and user.window.reader.grab().toImage() == before


def test_a_tool_may_hold_on_to_what_has_gone(listener):
    other = Driver(listener.qtbot, MainWindow.new())
    other.load(appeal())
    other.stop_answering()
    numbers = [QAccessible.uniqueId(card) for card in walk(find(other, "Argument map"))]
    other.press("Alt+1")
    other.settle()
    assert sum(QAccessible.accessibleInterface(number) is not None for number in numbers) == 1 + 5
    window = other.window
    window.close()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not shiboken6.isValid(window)
    del other, window
    gc.collect()
    assert not any(map(QAccessible.accessibleInterface, numbers))
    assert len(list(walk(find(listener, "Argument map")))) == 14


def unnamed(top):
    """The controls that a tool could not name."""
    return [
        f"{type(widget).__name__} in {type(widget.parent()).__name__} in {type(top).__name__}"
        for widget in top.findChildren(QWidget)
        if (widget.focusPolicy() & Qt.FocusPolicy.TabFocus or isinstance(widget, QAbstractButton))
        and not (widget.focusProxy() or isinstance(widget, QScrollBar | QHeaderView))
        and not (isinstance(widget, QPushButton | QTabBar) and widget.isHidden())  # named as it shows
        and not widget.objectName().startswith("qt_")
        and widget.window().windowType() is not Qt.WindowType.Popup
        and not QAccessible.queryAccessibleInterface(widget).text(Text.Name)
    ]


def test_every_control_has_a_name(listener):
    listener.load(appeal(State.ACCEPTED))
    listener.session.select(["test>valid"])
    missing = []

    def look_and_close(dialog):
        missing.extend(unnamed(dialog))
        dialog.reject()

    for name in ("source-details", "parties", "go-to", "catalogue", "export"):
        listener.expect(look_and_close)
        listener.window.menus.actions[name].trigger()
        listener.settle()
    for name in ("rejected", "learn", "manual", "shortcuts", "weak-points", "positions", "library"):
        listener.window.menus.actions[name].trigger()
        listener.settle()
    for top in QApplication.topLevelWidgets():
        missing += unnamed(top) if top.isVisible() else []
        if top is not listener.window:
            top.close()
    assert not missing, "\n".join(missing)
