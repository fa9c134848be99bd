"""What a writer hands back."""

from typing import NamedTuple


class Written(NamedTuple):
    data: bytes
    losses: tuple[str, ...] = ()
    """What this case has and the file cannot hold, one plain sentence each."""
