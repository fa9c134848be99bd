"""The models that mining needs, and the folder that holds them."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from argdesk.bundled import MODELS
from argdesk.mining.adaptation import Adaptation
from argdesk.mining.identifier import Identifier
from argdesk.mining.predictors import Blend, Trees, WordVectors
from argdesk.mining.roles import RoleModel
from argdesk.mining.speakers import SpeakerModel
from argdesk.mining.storage import read_folder


@dataclass(frozen=True)
class MapModel:
    """What is learned from maps with links."""

    identifier: Identifier
    links: Blend
    link_threshold: float
    cuts: Trees
    cut_threshold: float


@dataclass(frozen=True)
class Model:
    speakers: SpeakerModel
    roles: RoleModel
    vectors: WordVectors
    maps: MapModel
    adaptation: Adaptation | None = None


FULL, PERSONAL = ("argdesk-model", 1), ("argdesk-personal-model", 1)
"""Each stored format's name and version. A full model's version goes up when its features change."""


def load_model(folder: Path | None = None) -> Model:
    """The model in a folder that `argdesk train` wrote, or else the bundled one."""
    if folder is None:
        return _bundled()
    stored = read_folder(folder, {FULL: Model, PERSONAL: Adaptation})
    return stored if isinstance(stored, Model) else replace(_bundled(), adaptation=stored)


@cache
def _bundled() -> Model:
    return load_model(MODELS)
