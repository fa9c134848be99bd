"""The `.argdesk` file: a whole case as JSON, field for field.

The keys are the names of the domain's fields. A field added with a default needs nothing here; renaming
one or changing its meaning needs a new `VERSION`, and a step that upgrades the older files.
"""

from typing import Any

import msgspec

from argdesk.domain.case import Case
from argdesk.domain.errors import InputError
from argdesk.domain.validity import check
from argdesk.formats import party_names
from argdesk.formats.aif.kept import check_kept
from argdesk.formats.json_values import check_version, parse, shaped

VERSION = 2
_SIGNATURE = "argdesk"


def encode(case: Case) -> bytes:
    return msgspec.json.encode({"format": _SIGNATURE, "version": VERSION, "case": case}) + b"\n"


def decode(data: bytes) -> Case:
    return case_of(parse(data))


def recognises(value: Any) -> bool:
    return isinstance(value, dict) and value.get("format") == _SIGNATURE


def case_of(value: Any) -> Case:
    if not recognises(value):
        raise InputError("it is not an argdesk case")
    check_version(value.get("version"), VERSION)
    case = shaped(value.get("case"), Case)
    if value["version"] == 1:
        case = party_names.restored(case, value["case"].get(party_names.KEY, {}))
    check(case)
    check_kept(case)
    return case
