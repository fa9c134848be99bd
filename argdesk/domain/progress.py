"""How slow work reports on itself and is stopped."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Called often with the share done, from 0 to 1. It raises `Cancelled` to stop the work."""


class Cancelled(Exception):
    """The user stopped the work."""


def unwatched(_share: float) -> None:
    """The progress of work that nobody watches."""
