import json
from pathlib import Path

import msgspec
import pytest

from argdesk.domain.argument import Anchor, Speaker, State
from argdesk.domain.errors import InputError
from argdesk.formats import native, registry

# Saved by the first release. Never regenerate it: add a sample for each new version.
VERSION_1 = Path(__file__).parent / "samples" / "version-1.argdesk"


def assert_holds(read, stored, path="case"):
    if isinstance(stored, dict):
        for key, value in stored.items():
            assert key in read, f"{path}.{key} is no longer read"
            assert_holds(read[key], value, f"{path}.{key}")
    elif isinstance(stored, list):
        assert len(read) == len(stored), path
        for index, value in enumerate(stored):
            assert_holds(read[index], value, f"{path}[{index}]")
    else:
        assert read == stored, path


def test_every_stored_field_of_version_1_is_still_read():
    case = native.decode(VERSION_1.read_bytes())
    assert_holds(json.loads(msgspec.json.encode(case)), json.loads(VERSION_1.read_bytes())["case"])
    statement = case.statements["late"]
    assert statement.anchor == Anchor(0, 12, 30) and statement.speaker is Speaker.RESPONDENT
    assert {s.state for s in case.statements.values()} == set(State)


def test_what_version_1_kept_from_other_tools_is_still_written():
    case = native.decode(VERSION_1.read_bytes())
    assert b"Counsel: it was late" in registry.write(case, "xaif").data
    assert b"<AUTHOR>Second reader</AUTHOR>" in registry.write(case, "aml").data


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 2', "newer argdesk"),
        ('"version": 1', '"version": "1"', "which version"),
        ('"format": "argdesk"', '"format": "other"', "not an argdesk case"),
        ('"target": "fails"', '"target": "absent"', "not there"),
        ('"eagerness": 0.75', '"eagerness": "high"', "eagerness"),
        ('"fromID"', '"from"', "wrong form"),
    ],
)
def test_a_file_that_cannot_be_trusted_is_refused_with_its_cause(old, new, cause):
    with pytest.raises(InputError, match=cause):
        native.decode(VERSION_1.read_text("utf-8").replace(old, new).encode())
