"""The argumentation schemes that the user wrote or imported, kept in one file for all cases."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

import msgspec
from platformdirs import user_data_path

from argdesk.domain.argument import Scheme
from argdesk.domain.errors import InputError
from argdesk.files.saving import write_atomically
from argdesk.formats.file_bytes import read_bytes
from argdesk.formats.json_parsing import as_type, check_version, parse
from argdesk.reasoning.scheme_catalogue import bundled_schemes

_VERSION = 1


def location() -> Path:
    """The file that holds the user's schemes. It may not exist yet."""
    return user_data_path("argdesk", appauthor=False) / "schemes.json"


def load() -> dict[str, Scheme]:
    """The user's schemes, by name. Raises `InputError` if the file cannot be read."""
    if not location().exists():
        return {}
    stored = as_type(parse(read_bytes(location())), dict[str, Any])
    check_version(stored.get("version"), _VERSION)
    return {scheme.name: scheme for scheme in as_type(stored.get("schemes"), list[Scheme])}


def catalogue() -> dict[str, Scheme]:
    """The bundled schemes and the user's, by name. One of the user's replaces a bundled namesake."""
    return {**bundled_schemes(), **load()}


def change(added: Mapping[str, Scheme], removed: str = "") -> None:
    """Store the `added` schemes, and delete the one named `removed`.

    The file is read again first, so that what another window added is kept.
    """
    own = {name: scheme for name, scheme in load().items() if name != removed} | dict(added)
    try:
        location().parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"its folder cannot be made: {error.strerror}") from error
    schemes = [scheme for name, scheme in own.items() if scheme != bundled_schemes().get(name)]
    write_atomically(location(), msgspec.json.encode({"version": _VERSION, "schemes": schemes}))


def new_schemes(known: Mapping[str, Scheme], incoming: Mapping[str, Scheme]) -> dict[str, Scheme]:
    """Those of `incoming` that are not `known`. One whose name is taken gets a number after it."""
    new: dict[str, Scheme] = {}
    for scheme in incoming.values():
        for number in count(1):
            name = f"{scheme.name} ({number})" if number > 1 else scheme.name
            holder = known.get(name) or new.get(name)
            if not holder:
                new[name] = replace(scheme, name=name)
            if not holder or replace(holder, name=scheme.name, aifdb_id=scheme.aifdb_id) == scheme:
                break
    return new
