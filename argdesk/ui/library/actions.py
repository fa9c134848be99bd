"""The Library menu. The library itself is imported only when it is first used."""

from importlib import import_module
from typing import TYPE_CHECKING

from argdesk.ui.action import Action, Rule, always

if TYPE_CHECKING:
    from argdesk.text.citations import Citation
    from argdesk.ui.window import Window


def _later(name: str) -> Rule:
    return lambda window: getattr(import_module("argdesk.ui.library.asking"), name)(window)


def follow_citation(window: "Window", citation: "Citation") -> None:
    """Open the cited case if the library has it, and otherwise show who else cites it."""
    from argdesk.ui.library import asking

    asking.follow_citation(window, citation)


MENU: list[Action | str | None] = [
    Action("library", "&Open the library", _later("open_window"), ["Ctrl+Shift+L"], always),
    None,
    Action(
        "library-like",
        "Find arguments &like this",
        _later("find_alike"),
        enabled=lambda window: window.desk.premises,
    ),
    Action("library-similar", "Find &similar cases", _later("find_similar_cases")),
    Action("library-add", "&Add this case to the library", _later("add_this_case")),
]
