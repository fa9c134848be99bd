"""Cutting maps into figures, with a ruler that needs no fonts."""

import math
import re
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from argdesk.diagram.argument_trees import trees_of
from argdesk.diagram.drawing import CardContent, CardForm
from argdesk.diagram.geometry import Size, point_on
from argdesk.diagram.indented_figure import IndentedLayout
from argdesk.diagram.pagination import Paginator
from argdesk.diagram.side_by_side_figure import SideBySideLayout
from argdesk.domain.argument import LinkRef
from argdesk.domain.progress import no_progress
from tests.export.cases import HARD_SHAPES, forest, sketch
from tests.strategies import cases

WIDTH, PAGE, CAPTION = 600, 800, 40
ARRANGEMENTS = pytest.mark.parametrize("kind", [IndentedLayout, SideBySideLayout])


class Ruler:
    def card_size(self, content):
        lines = sum(math.ceil(6 * len(text) / content.width) for text in (content.body, content.footer))
        return Size(content.width, 40 + 16 * lines)

    def junction_size(self, label):
        return Size(min(128, 16 + 7 * len(label)), 22 if label else 16)


def cut(case, kind=IndentedLayout, page=PAGE, first=1):
    def content_of(node):
        statement = case.statements.get(node.statement)
        form = CardForm.QUOTED if node.ref == node.statement else CardForm.REPEAT
        return CardContent("", "", statement.text if statement else "An inference", form=form)

    paginator = Paginator(kind(case, Ruler(), WIDTH), content_of, page, lambda _: CAPTION)
    return paginator.paginate(trees_of(case), first, no_progress)


def footers(figure):
    return {card.statement: card.content.footer for card in figure.group.cards if card.content.footer}


def check(case, figures, page=PAGE):
    by_number = {figure.number: figure for figure in figures}
    shown = {
        card.statement for f in figures for card in f.group.cards if card.content.form is not CardForm.REPEAT
    }
    assert shown >= case.statements.keys()
    drawn = Counter(ref for f in figures for ref in {edge.ref for edge in f.group.edges})
    assert all(drawn[LinkRef(i.id, key)] == 1 for i in case.inferences.values() for key in i.premises)
    for figure in figures:
        group, bounds = figure.group, figure.group.bounds
        assert min(bounds.x, bounds.y) > -0.01 and bounds.right <= WIDTH and bounds.bottom <= page - CAPTION
        boxes = [part.rect for part in (*group.cards, *group.junctions)]
        assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))
        points = [point_on(edge.curve, step / 8) for edge in group.edges for step in range(9)]
        assert not any(inner.holds(p) for inner in [c.rect.grown(-0.5) for c in group.cards] for p in points)
        assert all(j.linked == (len(case.inferences[j.ref].links) > 1) for j in group.junctions)
        for card in group.cards:
            for number in re.findall(r"(?<!also )Figure (\d+)", card.content.footer):
                other = by_number[int(number)].group
                assert card.statement in {
                    *(c.statement for c in other.cards),
                    *(j.ref for j in other.junctions),
                }
        if figure.origin:
            assert f"Figure {figure.origin.number}." in group.cards[0].content.footer
            assert any(
                f"Figure {figure.number}." in card.content.footer for card in figure.origin.group.cards
            )


@ARRANGEMENTS
@given(case=cases(max_statements=9), page=st.sampled_from([420, PAGE]))
def test_any_map_is_shown_whole_and_can_be_followed_both_ways(kind, case, page):
    check(case, cut(case, kind, page), page)


@ARRANGEMENTS
@pytest.mark.parametrize("shape", HARD_SHAPES)
def test_hard_shapes(kind, shape):
    case = sketch(*HARD_SHAPES[shape])
    check(case, cut(case, kind))


def test_a_map_that_fits_is_one_figure():
    (figure,) = cut(sketch("a b > c", "c > d", "e x d"), first=7)
    assert (figure.number, figure.subject, footers(figure)) == (7, "d", {})


def test_a_long_argument_breaks_at_an_intermediate_conclusion():
    first, second = cut(sketch("a b c > d", "d e f > g"), page=420)
    assert footers(first) == {"d": "Reasons: see Figure 2."}
    assert footers(second) == {"d": "Continued from Figure 1."}


def test_joint_premises_that_are_divided_say_that_they_are_joint():
    first, second = cut(sketch("a b c d e f > g"), page=420)
    assert footers(first) == {"g": "Further joint premises: see Figure 2."}
    assert footers(second) == {"g": "Joint with premises in Figure 1."}


def test_independent_reasons_are_divided_between_inferences():
    first, second = cut(sketch("a b c > g", "d e f > g"), page=460)
    assert [card.statement for card in first.group.cards] == ["g", "a", "b", "c"]
    assert footers(first) == {"g": "More reasons: see Figure 2."}
    assert footers(second) == {"g": "Continued from Figure 1."}


def test_a_repeat_names_the_figure_that_has_its_reasons():
    figures = cut(sketch("a > b", "b > c", "b > d"), SideBySideLayout)
    assert [figure.subject for figure in figures] == ["c", "b", "d"]
    assert footers(figures[2]) == {"b": "In full in Figure 2."}


def test_unlinked_statements_share_figures():
    case = sketch(**{f"s{n}": "Alone." for n in range(30)})
    figures = cut(case)
    check(case, figures)
    assert [len(figure.group.cards) for figure in figures] == [11, 11, 8]


@ARRANGEMENTS
def test_pages_are_well_filled(kind):
    pages = [0]
    for figure in cut(forest(300), kind):
        height = figure.group.bounds.bottom + CAPTION
        pages[-1:] = [pages[-1] + height] if pages[-1] + height <= PAGE else [pages[-1], height]
    assert sum(pages) / len(pages) > 0.75 * PAGE


def test_several_objections_to_one_step_get_their_own_figure_beside_it():
    first, second = cut(sketch("a > b", "c x i0", "d x i0"), SideBySideLayout)
    assert footers(first) == {"a": "On this step, see also Figure 2."}
    assert [card.statement for card in second.group.cards] == ["i0", "c", "d"]
