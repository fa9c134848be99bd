import random
from dataclasses import replace
from itertools import combinations

import pytest

from argdesk.diagram.argument_trees import add_missing_premises, trees_of
from argdesk.diagram.card_content import Phrasing, card_content
from argdesk.diagram.geometry import Size
from argdesk.diagram.layout import Direction, Layout
from argdesk.diagram.toulmin import ToulminLayout
from argdesk.diagram.wigmore import WigmoreLayout
from argdesk.domain.argument import LinkRef, ToulminRole
from argdesk.domain.edits.schemes import fill_slot, set_scheme, update_link
from argdesk.reasoning.scheme_catalogue import bundled_schemes
from argdesk.reasoning.wigmore import Evidence
from tests.reasoning.maps import drawn, random_map


class Ruler:
    def card_size(self, content):
        return Size(content.width or 272, 40 + 17 * (sum(map(ord, content.body)) % 4))

    def junction_size(self, label):
        return Size(min(128, 16 + 6 * len(label)), 21 + 15 * (len(label) > 9) if label else 16)


def chart(kind, case):
    trees = trees_of(case)
    if kind is not WigmoreLayout:
        add_missing_premises(case, trees)

    def contents(node):
        return card_content(case, node, Phrasing())

    if isinstance(kind, Direction):
        return Layout(Ruler(), kind).draw(case, trees, contents)
    return kind(case, Ruler(), 656).draw_all(trees, contents)


def decorated(seed):
    rng, case = random.Random(seed), random_map(seed, 9, 8, attacks=0.3)
    case = case.with_nodes(
        replace(s, wigmore_role=rng.choice(["", *Evidence])) for s in case.statements.values()
    )
    for one in case.inferences.values():
        if rng.random() < 0.2:
            case = fill_slot(
                set_scheme(case, one.id, bundled_schemes()["Expert opinion"]), one.id, 1, one.premises[0]
            )
        case = update_link(case, LinkRef(one.id, one.premises[-1]), role=rng.choice([None, *ToulminRole]))
    return case


@pytest.mark.parametrize("kind", [ToulminLayout, WigmoreLayout, *Direction])
def test_every_statement_and_link_is_drawn_and_nothing_overlaps(kind):
    for seed in range(120):
        case = decorated(seed)
        drawing = chart(kind, case)
        refs = [card.ref for group in drawing.groups for card in group.cards]
        assert len(refs) == len(set(refs)) and set(refs) >= set(case.statements), seed
        assert all(map(case.contains, refs))
        links = {LinkRef(one.id, key) for one in case.inferences.values() for key in one.premises}
        assert {edge.ref for edge in drawing.edges()} >= links, seed
        parts = [
            part for g in drawing.groups for part in (*g.cards, *g.junctions, *g.placeholders, *g.symbols)
        ]
        assert not any(a.rect.overlaps(b.rect) for a, b in combinations(parts, 2)), seed


def test_wigmore_puts_explanations_left_corroboration_right_and_evidence_beneath():
    case = drawn("e!z c>z t>z", e={"wigmore_role": "explanatoryDef"}, c={"wigmore_role": "corroborative"})
    at = {symbol.statement: symbol.rect for symbol in chart(WigmoreLayout, case).groups[0].symbols}
    assert at["e"].x < at["z"].x == at["t"].x < at["c"].x and at["e"].y == at["z"].y == at["c"].y < at["t"].y


@pytest.mark.parametrize("kind", [ToulminLayout, WigmoreLayout])
def test_a_long_chain_needs_no_recursion(kind):
    assert len(chart(kind, drawn(" ".join(f"s{n}>s{n + 1}" for n in range(2000)))).junctions) == 2000
