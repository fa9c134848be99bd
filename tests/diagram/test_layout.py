import random
from itertools import combinations, pairwise

import pytest

from argdesk.diagram.argument_trees import trees_of
from argdesk.diagram.card_content import Phrasing, card_content
from argdesk.diagram.geometry import Rect, Size, free_spot, point_on
from argdesk.diagram.layout import Direction, Layout
from argdesk.domain.argument import Inference, Link, LinkRef, Point, Relation, Statement
from argdesk.domain.case import Case
from argdesk.domain.edits.links import connect
from tests.maps import mapped


class Ruler:
    def card_size(self, content):
        return Size(270, 40 + len(content.body) // 3)

    def junction_size(self, label):
        return Size(16 + 6 * len(label), 20)


def draw(case, direction=Direction.LEFT_TO_RIGHT, placed=None):
    trees = trees_of(case)
    return Layout(Ruler(), direction).draw(
        case, trees, lambda node: card_content(case, node, Phrasing()), placed
    )


def tangle(seed):
    """Shared premises, cycles, self-attacks and undercuts."""
    chance = random.Random(seed)
    ids = [f"s{n}" for n in range(chance.randint(1, 25))]
    case = Case().with_nodes(Statement(key, "x" * chance.randint(5, 500)) for key in ids)
    for n in range(chance.randint(0, 25)):
        premises = chance.sample(ids, chance.randint(1, min(3, len(ids))))
        target = chance.choice(ids * 3 + list(case.inferences))
        case = case.with_nodes(
            [Inference(f"i{n}", tuple(map(Link, premises)), target, chance.choice(list(Relation)))]
        )
    return case


@pytest.mark.parametrize("direction", Direction)
@pytest.mark.parametrize("seed", range(25))
def test_any_graph_is_drawn_whole_with_nothing_in_the_way(seed, direction):
    case = tangle(seed)
    drawing = draw(case, direction)
    links = {LinkRef(key, premise) for key, one in case.inferences.items() for premise in one.premises}
    assert {ref for ref in drawing.cards if isinstance(ref, str)} == set(case.statements)
    assert {edge.ref for edge in drawing.edges()} == links | set(case.inferences)
    boxes = [part.rect for part in (*drawing.cards.values(), *drawing.junctions.values())]
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))
    points = [point_on(edge.curve, step / 12) for edge in drawing.edges() for step in range(1, 12)]
    insides = [card.rect.grown(-1) for card in drawing.cards.values()]
    assert not any(rect.holds(point) for rect in insides for point in points)


def test_premises_stack_in_reading_order_left_of_their_conclusion():
    rect = {ref: card.rect for ref, card in draw(mapped()).cards.items()}
    assert all(rect[a].bottom < rect[b].y for a, b in pairwise(["rule", "fact", "ill", "event"]))
    assert (
        rect["rule"].right < rect["late"].x and rect["rule"].y < rect["late"].centre.y < rect["fact"].bottom
    )


def test_an_edit_moves_nothing_above_it_and_only_shifts_what_is_below():
    before = draw(mapped()).cards
    after = draw(connect(mapped(), ["rule"], "extend")).cards
    assert all(before[key].rect == after[key].rect for key in ("rule", "fact", "late"))
    shifts = {
        (after[k].rect.x - before[k].rect.x, after[k].rect.y - before[k].rect.y) for k in ("event", "pay")
    }
    assert len(shifts) == 1 and min(shifts)[0] == 0


@pytest.mark.parametrize("seed", range(10))
def test_a_placed_card_stays_put_and_covers_nothing(seed):
    cards = draw(tangle(seed), placed={"s0": Point(100, 60)}).cards
    assert cards["s0"].rect[:2] == (100, 60)
    assert not any(a.rect.overlaps(b.rect) for a, b in combinations(cards.values(), 2))


def test_a_very_long_chain_needs_no_recursion():
    chain = [Inference(f"i{n}", (Link(f"s{n}"),), f"s{n + 1}") for n in range(2999)]
    assert (
        len(draw(Case().with_nodes([*(Statement(f"s{n}", "x") for n in range(3000)), *chain])).cards) == 3000
    )


def test_a_free_spot_is_the_nearest():
    assert free_spot(Rect(0, 90, 100, 50), [Rect(0, 0, 100, 100)], 10) == Rect(0, 110, 100, 50)
