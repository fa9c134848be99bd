"""The `.argdesk` file: a whole case as JSON, field for field.

The keys are the names of the domain's fields. A field added with a default needs nothing here; renaming
one or changing its meaning needs a new `VERSION`, and a step that upgrades the older files.
"""

import re
from typing import Any

import msgspec

from argdesk.domain.case import Case
from argdesk.domain.errors import InputError
from argdesk.domain.numbering import numbered
from argdesk.domain.validity import check
from argdesk.formats import party_names, version_1
from argdesk.formats.aif.kept import check_kept
from argdesk.formats.json_values import MOST_OBJECTS, check_version, parse, shaped

VERSION = 2
_SIGNATURE = "argdesk"
_OPENING = re.compile(rb'\s*\{\s*"format"\s*:\s*"argdesk"')


def encode(case: Case) -> bytes:
    """With numbers for its accepted statements, since the command line may export the file as it stands."""
    return msgspec.json.encode({"format": _SIGNATURE, "version": VERSION, "case": numbered(case)}) + b"\n"


def decode(data: bytes) -> Case:
    return case_of(parse_case(data))


def opens(data: bytes) -> bool:
    """Whether a file begins as we begin ours."""
    return bool(_OPENING.match(data))


def parse_case(data: bytes | str) -> Any:
    """A case has more parts than the largest map that it may have been imported from."""
    return parse(data, 4 * MOST_OBJECTS)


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
    return numbered(version_1.with_opinions(case) if value["version"] == 1 else case)
