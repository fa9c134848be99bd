"""The Library menu. The library itself is imported only when it is first used."""

from importlib import import_module
from typing import TYPE_CHECKING

from argdesk.ui.action import Action, Rule, always
from argdesk.ui.session import Session

if TYPE_CHECKING:
    from argdesk.text.citations import Citation


def _later(name: str) -> Rule:
    return lambda session: getattr(import_module("argdesk.ui.library.asking"), name)(session)


def follow_citation(session: Session, citation: "Citation") -> None:
    """Open the cited case if the library has it, and otherwise show who else cites it."""
    from argdesk.ui.library import asking

    asking.follow_citation(session, citation)


MENU: list[Action | str | None] = [
    Action("library", "&Open the library", _later("open_window"), ["Ctrl+Shift+L"], always),
    None,
    Action(
        "library-like",
        "Find arguments &like this",
        _later("find_alike"),
        enabled=lambda session: session.premises,
    ),
    Action("library-similar", "Find &similar cases", _later("find_similar_cases")),
    Action("library-add", "&Add this case to the library", _later("add_this_case")),
]
