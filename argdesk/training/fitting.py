"""Fits a whole model on labelled corpora."""

from collections.abc import Sequence

from argdesk.domain.errors import InputError
from argdesk.formats.standoff import Record
from argdesk.mining.model import Model, load_model
from argdesk.training.examples import Example
from argdesk.training.map_fitting import fit_maps
from argdesk.training.role_fitting import fit_roles
from argdesk.training.speaker_fitting import fit_speakers
from argdesk.training.vector_fitting import fit_vectors

_FEWEST_FAMILIES = 2
# These cases of the speakers corpus are also in the corpus of maps, whose figures they would flatter.
_REPEATED = ("57895", "57955", "57960", "57965", "57984", "58022", "58030")


def may_train(record: Record) -> bool:
    return record.get("split") != "test" and not record["id"].endswith(_REPEATED)


def fit_model(examples: Sequence[Example]) -> Model:
    """Each part that the labels can teach is fitted anew; the other parts are the bundled ones."""
    labelled = [example for example in examples if example.marked.any()]
    mapped = [example for example in labelled if example.links]
    spoken = [example for example in labelled if not example.links and any(example.speakers)]
    plain = [example for example in labelled if not example.links and not any(example.speakers)]
    if not labelled:
        raise InputError("there are no labelled statements to learn from")
    for group, labels in ((mapped, "links"), (spoken, "speakers but no links"), (plain, "statements only")):
        if 0 < len({example.family for example in group}) < _FEWEST_FAMILIES:
            raise InputError(f"only one case or fold has {labels}; training needs at least two")
    speakers = fit_speakers(spoken) if spoken else load_model().speakers
    roles = fit_roles(plain, speakers) if plain else load_model().roles
    # The bundled builder knows the bundled vectors, so these change only when everything does.
    vectors = (
        fit_vectors([e.reading for e in (*spoken, *plain)])
        if mapped and spoken and plain
        else load_model().vectors
    )
    maps = fit_maps(mapped, speakers, roles, vectors) if mapped else load_model().maps
    return Model(speakers, roles, vectors, maps)
