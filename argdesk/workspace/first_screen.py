"""How much of a map to unfold when it is first shown, so that what was decided fits on one screen."""

from collections.abc import Callable
from dataclasses import replace

from argdesk.diagram.indented_tree import IndentedTree
from argdesk.diagram.visible_rows import FoldLevel, VisibleRows
from argdesk.domain.argument import Role, Speaker
from argdesk.domain.filters import restrict
from argdesk.workspace.map_filter import MapFilter
from argdesk.workspace.visible_map import VisibleMap

_LINES = (6, 4, 3, 2)
_HOLDINGS_IN_SIGHT, _MOST_IN_SIGHT = 6, 18
_MOST_TRIED, _LEAST_CARD = 16, 36


def with_rulings_folded(view: VisibleMap) -> VisibleMap:
    """The map with every holding and outcome folded, which is quick to lay out."""
    folds = {key: FoldLevel.HOLDINGS for key, s in view.live.statements.items() if s.role.is_ruling}
    return VisibleMap(view.case, replace(view.map_filter, folds=folds), before=view) if folds else view


def first_screen(view: VisibleMap, draw: Callable[[VisibleMap], IndentedTree], height: float) -> MapFilter:
    """The filter that fits the map into `height`, as `draw` lays it out.

    Holdings get as many lines as will fit, and then the reasons of as many as will, from the top down. Any
    room that is left goes to the surest reasons of the others.
    """
    statements = view.live.statements
    rulings = [
        statements[ref] for ref in view.rows.by_ref if isinstance(ref, str) and statements[ref].role.is_ruling
    ]
    of_court = [one for one in rulings if one.speaker is not Speaker.SEPARATE_OPINION]
    holdings = [one.id for one in of_court if one.role is Role.HOLDING]
    if not rulings:
        return view.map_filter

    if len(rulings) > _MOST_IN_SIGHT:
        # Only the top can show, so only that is tried.
        top = {one.id for one in rulings[:_MOST_IN_SIGHT]}
        kept = {key for key in statements if view.hierarchy.ruling_over(key) in top}
        view = VisibleMap(restrict(view.live, kept), view.map_filter)

    def fits(map_filter: MapFilter, last: str) -> bool:
        card = draw(VisibleMap(view.case, map_filter, before=view)).card(last)
        return card is not None and card.rect.bottom <= height

    folded = replace(view.map_filter, folds={one.id: FoldLevel.HOLDINGS for one in rulings})
    many = len(holdings) > _HOLDINGS_IN_SIGHT
    essential = holdings[_HOLDINGS_IN_SIGHT - 1] if many else (of_court or rulings)[-1].id
    tries = [(lines, rulings[-1].id) for lines in _LINES if len(rulings) <= _MOST_IN_SIGHT]
    tries += [(lines, essential) for lines in _LINES[2:]]
    lines, last = next(
        ((n, last) for n, last in tries if fits(replace(folded, brief_lines=n), last)), (1, "")
    )
    map_filter = replace(folded, brief_lines=lines)
    keys = list(dict.fromkeys([*holdings, *(one.id for one in rulings)]))
    for key in keys:
        opened = replace(map_filter, folds={k: level for k, level in map_filter.folds.items() if k != key})
        if not last or not fits(opened, last):
            break
        map_filter = opened
        if last != rulings[-1].id:
            break
    if last != rulings[-1].id:
        return map_filter
    return _with_previews(
        VisibleMap(view.case, map_filter, before=view),
        [k for k in keys if k in map_filter.folds],
        last,
        draw,
        height,
    )


def _with_previews(
    view: VisibleMap, folded: list[str], last: str, draw: Callable[[VisibleMap], IndentedTree], height: float
) -> MapFilter:
    """Give each folded card a reason in turn, for as long as `last` and all beneath it stay in sight."""

    def room(tried: VisibleMap) -> float:
        card = draw(tried).card([*tried.rows.by_ref[last].walk()][-1].ref)
        return height - card.rect.bottom if card else 0

    whole = VisibleMap(view.case, replace(view.map_filter, folds={}), before=view).rows
    waiting = {key: _surest_first(whole, key) for key in folded}
    # The court's holdings have their turn before its result, and before any separate opinion.
    turns = sorted(
        (
            (whole.case.statements[key].role is not Role.HOLDING, place, index, key, inference)
            for index, (key, inferences) in enumerate(waiting.items())
            for place, inference in enumerate(inferences)
        )
    )
    left = room(view)
    for *_, key, inference in turns[:_MOST_TRIED]:
        if left < _LEAST_CARD:
            break
        map_filter = view.map_filter
        shown = map_filter.previews.get(key, frozenset()) | {inference}
        map_filter = replace(map_filter, previews={**map_filter.previews, key: shown})
        if len(shown) == len(waiting[key]):
            map_filter = replace(
                map_filter, folds={k: level for k, level in map_filter.folds.items() if k != key}
            )
        if (after := room(tried := VisibleMap(view.case, map_filter, before=view))) >= 0:
            view, left = tried, after
    return view.map_filter


def _surest_first(rows: VisibleRows, key: str) -> list[str]:
    """The inferences of a card's main reasons, and then of its rejected arguments."""
    statements = rows.case.statements
    children = [one for one in rows.by_ref[key].children if not statements[one.statement].role.is_ruling]
    children.sort(key=lambda one: (one.answered, -(statements[one.statement].confidence or 1)))
    return list(dict.fromkeys(one.link.inference for one in children if one.link))
