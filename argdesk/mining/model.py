"""The model that mining needs, and the folder that holds it."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from argdesk.bundled import MODELS
from argdesk.mining.adaptation import Adaptation
from argdesk.mining.graphs import Encoder
from argdesk.mining.network import Network
from argdesk.mining.partition import Partition
from argdesk.mining.predictors import Linear, WordVectors
from argdesk.mining.storage import read_folder


@dataclass(frozen=True)
class Model:
    encoder: Encoder
    words: Linear
    """Scores whole sentences, where the encoder skips the middle of long ones. See `classes.WORD_SCORES`."""
    vectors: WordVectors
    network: Network
    partition: Partition
    kind_traditions: tuple[str, ...]
    """The traditions in which kinds of reason were labelled. Elsewhere none is given."""
    adaptation: Adaptation | None = None


FULL, PERSONAL = ("argdesk-model", 2), ("argdesk-personal-model", 2)
"""Each stored format's name and version. A full model's version goes up when its features change."""
_READABLE: dict[tuple[str, int], type] = {FULL: Model, PERSONAL: Adaptation, (PERSONAL[0], 1): Adaptation}


def load_model(folder: Path | None = None) -> Model:
    """The model in a folder that `argdesk train` wrote, or else the bundled one."""
    if folder is None:
        return _bundled()
    stored = read_folder(folder, _READABLE)
    return stored if isinstance(stored, Model) else replace(_bundled(), adaptation=stored)


@cache
def _bundled() -> Model:
    return load_model(MODELS)
