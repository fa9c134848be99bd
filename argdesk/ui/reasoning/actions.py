"""The Reasoning menu."""

from argdesk.ui.action import Action

MENU: list[Action | str | None] = []
