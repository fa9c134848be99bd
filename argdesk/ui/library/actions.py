"""The Library menu."""

from argdesk.ui.action import Action, always
from argdesk.ui.library import commands

MENU: list[Action | str | None] = [
    Action("library", "&Open the library", commands.open_window, ["Ctrl+Shift+L"], always),
    None,
    Action(
        "library-like",
        "Find arguments &like this",
        commands.find_alike,
        enabled=lambda session: session.selected_premises,
    ),
    Action("library-similar", "Find &similar cases", commands.find_similar_cases),
    Action("library-add", "&Add this case to the library", commands.add_this_case),
]
