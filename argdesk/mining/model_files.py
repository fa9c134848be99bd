"""Nested dataclasses of arrays as a folder of JSON and NumPy files. Reading one runs no code."""

import json
import zlib
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints
from zipfile import BadZipFile

import numpy as np

from argdesk.domain.errors import InputError

INDEX = "model.json"
WEIGHTS = "weights-{}.npz"
"""Named for its contents, so that replacing the index switches the whole model in one step."""
Format = tuple[str, int]


def files_of(value: Any, form: Format) -> dict[str, bytes]:
    """The files of a model's folder by name, in the order in which to write them."""
    flat = _flattened(value, "")
    weights = BytesIO()
    arrays: dict[str, Any] = {key: item for key, item in flat.items() if isinstance(item, np.ndarray)}
    np.savez(weights, **arrays)  # inflating them would slow every start
    index = {
        "format": form[0],
        "version": form[1],
        "weights": _digest(weights.getvalue()),
        "settings": {key: item for key, item in flat.items() if key not in arrays},
    }
    return {
        WEIGHTS.format(index["weights"]): weights.getvalue(),
        INDEX: json.dumps(index, indent=1).encode() + b"\n",
    }


def read_folder(folder: Path, classes: Mapping[Format, type]) -> Any:
    """The stored model, as the class that `classes` gives for its format. Raises `InputError`."""
    try:
        index = json.loads((folder / INDEX).read_text(encoding="utf-8-sig"))
        form = index["format"], index["version"]
        if form not in classes:
            if form[0] in (name for name, _ in classes):
                raise InputError("the model was made by another version of argdesk; train it again")
            raise InputError("it is not an argdesk model")
        weights = (folder / WEIGHTS.format(bytes.fromhex(index["weights"]).hex())).read_bytes()
        if _digest(weights) != index["weights"]:
            raise InputError("the model is damaged: its weights are not those that were saved")
        with np.load(BytesIO(weights), allow_pickle=False) as arrays:
            return _assembled(classes[form], {**index["settings"], **arrays}, "")
    except (FileNotFoundError, NotADirectoryError) as error:
        raise InputError(f"it is not a model folder: it has no {Path(error.filename).name}") from error
    except OSError as error:
        raise InputError(f"the model cannot be read: {error.strerror}") from error
    except (ValueError, KeyError, TypeError, RecursionError, BadZipFile, zlib.error) as error:
        raise InputError(f"the model is damaged: {INDEX} does not describe an argdesk model") from error


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:12]


def _flattened(value: Any, path: str) -> dict[str, Any]:
    if not is_dataclass(value):
        return {} if value is None else {path[1:]: value}
    parts = [_flattened(getattr(value, field.name), f"{path}.{field.name}") for field in fields(value)]
    return {key: item for part in parts for key, item in part.items()}


def _assembled(kind: Any, flat: Mapping[str, Any], path: str) -> Any:
    if isinstance(kind, UnionType):  # an optional part
        stored = any(key.startswith(f"{path[1:]}.") for key in flat)
        return _assembled(get_args(kind)[0], flat, path) if stored else None
    if not is_dataclass(kind):
        return flat[path[1:]] if get_origin(kind) is np.ndarray else kind(flat[path[1:]])
    hints: Any = get_type_hints(kind)
    return kind(**{f.name: _assembled(hints[f.name], flat, f"{path}.{f.name}") for f in fields(kind)})  # type: ignore[operator]
