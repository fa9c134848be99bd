"""A seeded walk of real gestures over a map with roles: it stays valid, true to the canvas, and undoable."""

import random
from itertools import combinations

import pytest
from PySide6.QtGui import QAccessible

from argdesk.diagram.indented_tree import IndentedTree
from argdesk.domain.argument import Point
from argdesk.domain.validation import check
from argdesk.ui.accessibility.map_tree import AccessibleCard
from argdesk.ui.canvas.scene import Scene
from tests.appeal import appeal
from tests.ui.driver import CTRL, NONE, SHIFT
from tests.ui.test_accessibility import walk

KEYS = [
    *"JKMLURXDCFWIB12+-+-",
    *("Return", "Del", "Esc", "Tab", "Shift+Return", "Up", "Down", "Left", "Right", "Alt+Up", "Alt+Down"),
    *("Alt+1", "Alt+2", "Alt+3", "Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+D", "Shift+M", "Ins", "Ctrl+R"),
    *(f"Ctrl+Shift+{letter}" for letter in "OHRJD"),
]


def assert_true_to_the_case(user):
    session, scene = user.session, user.window.canvas.scene
    check(session.case)
    fresh = Scene(session)
    fresh.width = scene.width
    fresh.redraw()
    assert scene.drawing.cards.keys() & session.rows.case.statements.keys() == set(session.shown.statements)
    if isinstance(scene.drawing, IndentedTree) and not session.draft:
        assert scene.drawing == fresh.drawing
        assert not any(a.rect.overlaps(b.rect) for a, b in combinations(scene.drawing.cards.values(), 2))
    if user.window.reader.focusProxy():
        nodes = walk(QAccessible.queryAccessibleInterface(user.window.canvas))
        named = [one for one in nodes if isinstance(one, AccessibleCard) and one.state().selectable]
        assert len(named) == len(session.rows.by_ref)


@pytest.mark.parametrize(
    ("seed", "view", "with_tool"),
    [(0, "tree", False), (1, "tree", True), (2, "left-to-right", False), (3, "view-toulmin", True)],
)
def test_shape_walk(user, seed, view, with_tool, monkeypatch):
    monkeypatch.setattr(QAccessible, "isActive", lambda: with_tool)
    chance, first = random.Random(seed), appeal()
    user.load(first)
    user.session.suggester.analyse()
    user.settle()
    user.choose(view)
    for _ in range(120):
        canvas, reader = user.window.canvas, user.window.reader
        seen = canvas.scene.drawing.within(canvas.visible_rect().grown(-30))
        rects = [part.rect for part in (*seen.cards, *seen.junctions)]
        spots = [(r.x + r.width * chance.random(), r.y + r.height * chance.uniform(-0.1, 1.1)) for r in rects]
        text = reader.viewport().mapTo(
            user.window, reader.viewport().rect().center() * chance.uniform(0.3, 1.7)
        )
        places = [
            *(user.on_canvas(*spot) for spot in spots if canvas.visible_rect().holds(Point(*spot))),
            text,
            text,
        ]
        keys, move = chance.choice([NONE, NONE, NONE, SHIFT, CTRL]), chance.random()
        if user.session.draft:
            user.type_keys(chance.choice(["", "words"]))
            user.press(chance.choice(["Return", "Tab", "Shift+Tab", "Shift+Return", "Esc", "Esc", "Esc"]))
        elif move < 0.2:
            user.drag(chance.choice(places), chance.choice(places), keys)
        elif move < 0.5:
            user.click(chance.choice(places), keys)
        else:
            user.press(chance.choice(KEYS))
        user.settle()
        assert_true_to_the_case(user)
    user.session.end_draft()
    assert len(user.session.history.done) > 5
    while user.session.history.done:
        user.session.undo()
        assert_true_to_the_case(user)
    assert user.session.case is first
