"""How slow work reports on itself and is stopped."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Called often with the share done, from 0 to 1. It raises `Cancelled` to stop the work."""


class Cancelled(Exception):
    """The user stopped the work."""


def no_progress(_share: float) -> None:
    """The `Progress` for work that nobody watches or cancels."""


def part_of(progress: Progress, start: float, end: float) -> Progress:
    """The `Progress` for one step of a job: its 0 to 1 is reported as `start` to `end` of the whole."""
    return lambda share: progress(start + share * (end - start))
