"""How much of a map to unfold when it is first shown, so that what was decided fits on one screen."""

from collections.abc import Callable
from dataclasses import replace

from argdesk.diagram.folding import Level
from argdesk.diagram.tree import Tree
from argdesk.domain.argument import Role, Speaker
from argdesk.domain.scope import restrict
from argdesk.workspace.lens import Lens
from argdesk.workspace.view import View

_LINES = (6, 4, 3, 2)
_HOLDINGS_IN_SIGHT, _MOST_IN_SIGHT = 6, 18


def with_rulings_folded(view: View) -> View:
    """Where a first screen starts from, and far less to lay out than the whole key map."""
    folds = {key: Level.HOLDINGS for key, s in view.live.statements.items() if s.role.is_ruling}
    return View(view.case, replace(view.lens, folds=folds), before=view) if folds else view


def first_screen(view: View, draw: Callable[[View], Tree], height: float) -> Lens:
    """Holdings as long as will fit, and then the reasons of as many as will, from the top down."""
    statements = view.live.statements
    rulings = [
        statements[ref] for ref in view.rows.by_ref if isinstance(ref, str) and statements[ref].role.is_ruling
    ]
    of_court = [one for one in rulings if one.speaker is not Speaker.SEPARATE_OPINION]
    holdings = [one.id for one in of_court if one.role is Role.HOLDING]
    if not rulings:
        return view.lens

    if len(rulings) > _MOST_IN_SIGHT:
        # Only the top can show, so only that is tried.
        top = {one.id for one in rulings[:_MOST_IN_SIGHT]}
        keys = {key for key in statements if view.shape.ruling_over(key) in top}
        view = View(restrict(view.live, keys), view.lens)

    def fits(lens: Lens, last: str) -> bool:
        card = draw(View(view.case, lens, before=view)).card(last)
        return card is not None and card.rect.bottom <= height

    folded = replace(view.lens, folds={one.id: Level.HOLDINGS for one in rulings})
    many = len(holdings) > _HOLDINGS_IN_SIGHT
    essential = holdings[_HOLDINGS_IN_SIGHT - 1] if many else (of_court or rulings)[-1].id
    tries = [(lines, rulings[-1].id) for lines in _LINES if len(rulings) <= _MOST_IN_SIGHT]
    tries += [(lines, essential) for lines in _LINES[2:]]
    lines, last = next(
        ((n, last) for n, last in tries if fits(replace(folded, brief_lines=n), last)), (1, "")
    )
    lens = replace(folded, brief_lines=lines)
    for key in dict.fromkeys([*holdings, *(one.id for one in rulings)]):
        opened = replace(lens, folds={k: level for k, level in lens.folds.items() if k != key})
        if not last or not fits(opened, last):
            break
        lens = opened
        if last != rulings[-1].id:
            break
    return lens
