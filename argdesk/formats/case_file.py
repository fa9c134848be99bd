"""The `.argdesk` file: a whole case as JSON, field for field.

The keys are the names of the domain's fields. A field added with a default needs nothing here; renaming
one or changing its meaning needs a new `VERSION`, and a step that upgrades the older files.
The one exception is a statement's "kind", which holds its `kind_label`.
"""

import re
from dataclasses import fields, replace
from typing import Any

import msgspec

from argdesk.domain.argument import Statement, kind_fields
from argdesk.domain.case import Case
from argdesk.domain.errors import InputError
from argdesk.domain.statement_numbers import with_numbers
from argdesk.domain.validation import check
from argdesk.formats import migration
from argdesk.formats.aif.imported_data import check_imported_data
from argdesk.formats.json_parsing import MOST_OBJECTS, as_type, check_version, parse

VERSION = 2
_STORED_FIELDS = [f.name for f in fields(Statement) if f.name not in ("imported_label", "unanalysed")]
_SIGNATURE = "argdesk"
_OPENING = re.compile(rb'\s*\{\s*"format"\s*:\s*"argdesk"')


def encode(case: Case) -> bytes:
    """The file for a case. Accepted statements get their numbers, since it may be exported as it stands."""
    case = with_numbers(case)
    stored = {field.name: getattr(case, field.name) for field in fields(case)}
    stored["statements"] = {key: _as_stored(statement) for key, statement in case.statements.items()}
    return msgspec.json.encode({"format": _SIGNATURE, "version": VERSION, "case": stored}) + b"\n"


def decode(data: bytes) -> Case:
    return case_of(parse_case(data))


def has_signature(data: bytes) -> bool:
    """Whether a file begins as we begin ours."""
    return bool(_OPENING.match(data))


def parse_case(data: bytes | str) -> Any:
    """The JSON value of a file, with a higher limit on its size than other tools' maps have."""
    return parse(data, 4 * MOST_OBJECTS)


def recognises(value: Any) -> bool:
    """Whether a parsed JSON value is an argdesk case."""
    return isinstance(value, dict) and value.get("format") == _SIGNATURE


def case_of(value: Any) -> Case:
    """The case in a parsed file of any version. Raises `InputError` if it is damaged or too new."""
    if not recognises(value):
        raise InputError("it is not an argdesk case")
    check_version(value.get("version"), VERSION)
    case = as_type(value.get("case"), Case)
    case = replace(case, statements={key: _as_read(s) for key, s in case.statements.items()})
    if value["version"] == 1:
        case = migration.with_party_names(case, value["case"].get(migration.PARTY_NAMES_KEY, {}))
    check(case)
    check_imported_data(case)
    return with_numbers(migration.with_opinions(case) if value["version"] == 1 else case)


def _as_stored(statement: Statement) -> dict[str, object]:
    return {name: getattr(statement, name) for name in _STORED_FIELDS} | {"kind": statement.kind_label}


def _as_read(stored: Statement) -> Statement:
    return replace(stored, **kind_fields(stored.kind)) if stored.kind else stored
