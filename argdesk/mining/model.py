"""The model that mining needs, and the folder that holds it."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from argdesk.bundled import MODELS
from argdesk.mining.linear_models import LinearModel, WordVectors
from argdesk.mining.model_files import read_folder
from argdesk.mining.neural_network import JudgmentNetwork
from argdesk.mining.personal_model import PersonalModel
from argdesk.mining.sentence_encoder import Encoder
from argdesk.mining.sentence_partition import SentencePartition


@dataclass(frozen=True)
class Model:
    """All the fitted parts. The names of its fields are those of the arrays in its folder."""

    encoder: Encoder
    words: LinearModel
    """Scores whole sentences, where the encoder skips the middle of long ones. See `classes.WORD_SCORES`."""
    vectors: WordVectors
    network: JudgmentNetwork
    partition: SentencePartition
    kind_traditions: tuple[str, ...]
    """The traditions in which kinds of reason were labelled. Elsewhere none is given."""
    personal: PersonalModel | None = None


FULL, PERSONAL = ("argdesk-model", 2), ("argdesk-personal-model", 2)
"""Each stored format's name and version. A full model's version goes up when its features change."""
_READABLE: dict[tuple[str, int], type] = {
    FULL: Model,
    PERSONAL: PersonalModel,
    (PERSONAL[0], 1): PersonalModel,
}


def load_model(folder: Path | None = None) -> Model:
    """The model in a folder that `argdesk train` wrote, or else the bundled one."""
    if folder is None:
        return _bundled()
    stored = read_folder(folder, _READABLE)
    return stored if isinstance(stored, Model) else replace(_bundled(), personal=stored)


@cache
def _bundled() -> Model:
    return load_model(MODELS)
