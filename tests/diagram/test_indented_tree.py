"""The indented tree, on tangled maps with every role."""

import random
from dataclasses import replace
from itertools import combinations

import pytest

from argdesk.diagram.geometry import Size
from argdesk.diagram.indented_tree import IndentedTreeLayout
from argdesk.diagram.tree_card_content import tree_card_content, tree_card_state
from argdesk.diagram.visible_rows import VisibleRows
from argdesk.domain.argument import Depth, Inference, Link, LinkRef, Relation, Role, Statement
from argdesk.domain.case import Case
from argdesk.domain.edits import roles
from argdesk.domain.filters import without_rejected
from argdesk.domain.hierarchy import Hierarchy
from argdesk.domain.validation import check
from tests.diagram.test_layout import tangle
from tests.maps import mapped


class Ruler:
    def card_size(self, content):
        return Size(content.width, 32)

    def junction_size(self, label):
        return Size(60, 20)


def with_roles(seed):
    chance, case = random.Random(seed), tangle(seed)
    return case.with_nodes(replace(s, role=chance.choice(list(Role))) for s in case.statements.values())


def draw(case, depth=Depth.ALL):
    rows = VisibleRows(Hierarchy(case), depth, {})
    return IndentedTreeLayout(Ruler()).draw(
        rows, case, 800, lambda row: tree_card_content(case, tree_card_state(rows, row), 3), {}
    )


@pytest.mark.parametrize("seed", range(60))
def test_every_statement_and_link_is_drawn_once_and_no_cards_overlap(seed):
    case = with_roles(seed)
    tree = draw(case)
    assert {ref for ref in tree.cards if isinstance(ref, str)} == set(case.statements)
    assert sorted(edge.ref for edge in tree.edges() if isinstance(edge.ref, LinkRef)) == sorted(
        LinkRef(key, premise) for key, inference in case.inferences.items() for premise in inference.premises
    )
    assert set(tree.junctions) == set(case.inferences)
    assert not any(a.rect.overlaps(b.rect) for a, b in combinations(tree.cards.values(), 2))


@pytest.mark.parametrize("seed", range(60))
def test_whatever_a_depth_shows_can_be_reached_and_the_rest_unfolded(seed):
    case = with_roles(seed)
    for depth in Depth:
        rows = VisibleRows(Hierarchy(case), depth, {})
        for key in case.statements:
            assert key in VisibleRows(rows.hierarchy, depth, rows.folds_revealing([key])).by_ref


@pytest.mark.parametrize("seed", range(60))
def test_changing_the_shape_keeps_the_case_valid(seed):
    chance, case = random.Random(seed), with_roles(seed)
    while len(live := list(without_rejected(case).statements)) > 2:
        key, other = chance.sample(live, 2)
        case = roles.set_role(case, key, role := chance.choice(list(Role)))
        assert case.statements[key].role is role
        check(case)
        case = roles.substitute(case, key, other) if chance.random() < 0.5 else roles.remove(case, [key])
        check(case)
        assert set(live) - set(without_rejected(case).statements) == {key}


def test_linked_premises_an_undercut_and_a_shared_premise_are_named():
    undercut = Inference("cut", (Link("ill"),), "for-late", Relation.ATTACK)
    cards = draw(mapped().with_nodes([undercut])).cards
    labels = [(ref, card.content.tree_parts.label) for ref, card in cards.items()][:4]
    assert labels == [
        ("late", "Conclusion"),
        ("rule", "Because"),
        ("fact", "And"),
        (LinkRef("cut", "ill"), "Undercuts"),
    ]
    assert "repeated" in cards[LinkRef("cut", "ill")].content.heading


def test_a_chain_of_any_length_keeps_its_cards_wide():
    statements = [Statement(f"s{n}", "A step.") for n in range(3000)]
    links = [Inference(f"i{n}", (Link(f"s{n + 1}"),), f"s{n}") for n in range(2999)]
    cards = draw(Case().with_nodes([*statements, *links])).cards
    assert all(s.id in cards for s in statements) and min(card.rect.width for card in cards.values()) > 290
