"""Writes a model's folder, so that it always holds the whole of either the old model or the new."""

import json
from contextlib import suppress
from pathlib import Path

from argdesk.domain.errors import InputError
from argdesk.files.saving import write_files
from argdesk.mining.model import FULL, PERSONAL, Model
from argdesk.mining.model_files import INDEX, WEIGHTS, files_of
from argdesk.mining.personal_model import PersonalModel


def check_destination(folder: Path) -> None:
    """Refuses, before any time is spent, a place where saving would destroy something else."""
    if folder.exists() and not folder.is_dir():
        raise InputError("it is a file, and a model needs a folder")
    if (folder / INDEX).exists():
        with suppress(OSError, ValueError, KeyError, TypeError):
            if json.loads((folder / INDEX).read_bytes())["format"] in (FULL[0], PERSONAL[0]):
                return
        raise InputError(f"it holds a {INDEX} that is not an argdesk model; choose another folder")


def save_model(model: Model | PersonalModel, folder: Path) -> None:
    check_destination(folder)
    personal = isinstance(model, PersonalModel)
    files = files_of(model, PERSONAL if personal else FULL)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # The index names the weights, so it must be the last to change.
        write_files({folder / name: files[name] for name in (INDEX, *files)}, private=personal)
        for old in folder.glob(WEIGHTS.format("[0-9a-f]" * 12)):
            if old.name not in files:
                old.unlink()
    except OSError as error:
        raise InputError(f"the model cannot be saved: {(error.strerror or str(error)).lower()}") from error
