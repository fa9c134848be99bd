"""The analyst's own schemes. One with the name of a bundled scheme takes its place."""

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
    return user_data_path("argdesk", appauthor=False) / "schemes.json"


def load() -> dict[str, Scheme]:
    if not location().exists():
        return {}
    stored = as_type(parse(read_bytes(location())), dict[str, Any])
    check_version(stored.get("version"), _VERSION)
    return {scheme.name: scheme for scheme in as_type(stored.get("schemes"), list[Scheme])}


def catalogue() -> dict[str, Scheme]:
    return {**bundled_schemes(), **load()}


def change(added: Mapping[str, Scheme], removed: str = "") -> None:
    """It reads the file anew, so that what another window added is kept."""
    own = {name: scheme for name, scheme in load().items() if name != removed} | dict(added)
    try:
        location().parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"its folder cannot be made: {error.strerror}") from error
    schemes = [scheme for name, scheme in own.items() if scheme != bundled_schemes().get(name)]
    write_atomically(location(), msgspec.json.encode({"version": _VERSION, "schemes": schemes}))


def new_schemes(known: Mapping[str, Scheme], incoming: Mapping[str, Scheme]) -> dict[str, Scheme]:
    """The schemes not known yet. One whose name is taken gets a number, so that nothing is replaced."""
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
