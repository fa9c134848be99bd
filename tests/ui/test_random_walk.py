"""A seeded walk of real gestures keeps the case valid and the canvas true to it, and undoes completely."""

import random

import pytest

from argdesk.domain.argument import LinkRef, State
from argdesk.domain.validation import check
from argdesk.ui.canvas.scene import Scene
from tests.maps import mapped
from tests.ui.driver import CTRL, NONE, SHIFT

KEYS = [
    *"JKMLURXDSET123[]",
    "Return",
    "Del",
    "Shift+M",
    "Ctrl+Z",
    "Ctrl+Shift+Z",
    "Ctrl+R",
    "Ctrl+C",
    "Ctrl+Down",
]


def drawn_afresh(user):
    scene = Scene(user.session)
    scene.width = user.window.canvas.scene.width
    scene.redraw()
    return scene.drawing


def assert_canvas_matches(user):
    if user.session.map_filter.folds:  # a click may have landed on a chip
        user.press("Alt+3")
    live, drawing = user.session.live, user.window.canvas.scene.drawing
    assert {
        ref: (c.content.body, c.content.suggested) for ref, c in drawing.cards.items() if isinstance(ref, str)
    } == {key: (s.text, s.state is State.SUGGESTED) for key, s in live.statements.items()}
    assert {
        edge.ref: (edge.relation, edge.suggested) for edge in drawing.edges() if isinstance(edge.ref, LinkRef)
    } == {
        LinkRef(key, link.premise): (one.relation, link.state is State.SUGGESTED)
        for key, one in live.inferences.items()
        for link in one.links
    }
    assert set(drawing.junctions) == set(live.inferences)
    assert drawing == drawn_afresh(user)


@pytest.mark.parametrize("seed", range(4))
def test_random_walk(user, seed):
    chance, first = random.Random(seed), mapped()
    user.load(first)
    user.press("Alt+3")
    words = sorted({word for word in first.documents[0].text.split() if word.islower()})
    for _ in range(110):
        drawing = user.window.canvas.scene.drawing
        parts = [*drawing.cards, *drawing.junctions]
        if parts:
            user.show_parts(*parts)
        places = [
            *map(user.part, parts),
            user.empty_canvas(),
            *(user.words(w) for w in chance.sample(words, 4)),
        ]
        keys = chance.choice([NONE, NONE, SHIFT, CTRL])
        move = chance.random()
        if move < 0.25:
            user.drag(chance.choice(places), chance.choice(places), keys)
        elif move < 0.55:
            user.click(chance.choice(places), keys)
        else:
            user.press(chance.choice(KEYS))
        user.settle()
        check(user.session.case)
        assert_canvas_matches(user)
    assert len(user.session.history.done) > 5
    while user.session.history.done:
        user.press("Ctrl+Z")
        assert_canvas_matches(user)
    assert user.session.case is first
