"""Parsing JSON and checking its shape, with failures put in the user's words."""

from typing import Any, TypeVar

import msgspec

from argdesk.domain.errors import InputError
from argdesk.formats.file_bytes import as_text

T = TypeVar("T")


MOST_OBJECTS = 600_000
"""A statement with its link takes about ten in xAIF, and each costs a kilobyte or so to open."""
_VALUES_PER_OBJECT = 10


def parse(data: bytes | str, most_objects: int | None = None) -> Any:
    """The value of a JSON text. Raises `InputError` if it is damaged, or has too many objects."""
    text, most = as_text(data) if isinstance(data, bytes) else data, most_objects or MOST_OBJECTS
    # Counting takes a moment, where parsing first could take all the memory there is.
    if len(text) > most and (
        text.count("{") > most or text.count("[") > 2 * most or text.count(",") > _VALUES_PER_OBJECT * most
    ):
        raise InputError(f"it is too large: it has over {most:,} nodes, links and other parts")
    try:
        return msgspec.json.decode(text)
    except RecursionError as error:
        raise InputError("it is nested far more deeply than any map") from error
    except (msgspec.DecodeError, UnicodeError) as error:
        raise InputError(f"it is damaged or cut short ({error})") from error


def as_type(value: Any, shape: type[T], *, lax: bool = False) -> T:
    """A parsed value, checked and converted to a type. `lax` takes 12.0 and "12" for 12."""
    try:
        return msgspec.convert(value, shape, strict=not lax)
    except msgspec.ValidationError as error:
        raise InputError(f"it is damaged: part of it has the wrong form ({error})") from error


def check_version(version: object, newest: int) -> None:
    if type(version) is not int or version < 1:
        raise InputError("it is damaged: it does not say which version of argdesk's format it uses")
    if version > newest:
        raise InputError(
            f"it was saved by a newer argdesk (format {version}; this one reads up to {newest}). "
            "Update argdesk to open it"
        )
