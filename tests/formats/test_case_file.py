import json
from pathlib import Path

import msgspec
import pytest

from argdesk.domain.argument import Anchor, Role, Speaker, State
from argdesk.domain.display_names import speaker_label
from argdesk.domain.document import Stance
from argdesk.domain.errors import InputError
from argdesk.export import file_formats
from argdesk.formats import case_file
from argdesk.ingest.plain_text import document_from_text
from tests.formats.maps import READERS, reopened, without_foreign
from tests.mining.judgments import UK

# Saved by the releases that wrote these versions. Never regenerate them: add a sample for each new version.
VERSION_1 = Path(__file__).parent / "samples" / "version-1.argdesk"
VERSION_2 = VERSION_1.with_name("version-2.argdesk")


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
    case = case_file.decode(VERSION_1.read_bytes())
    stored = json.loads(VERSION_1.read_bytes())["case"]
    stored["documents"][0]["parties"] = stored.pop("party_names")
    assert_holds(json.loads(msgspec.json.encode(case)), stored)
    assert {s.role for s in case.statements.values()} == {Role.REASON}
    statement = case.statements["late"]
    assert statement.anchor == Anchor(0, 12, 30) and statement.speaker is Speaker.RESPONDENT
    assert {s.state for s in case.statements.values()} == set(State)


def test_every_stored_field_of_version_2_is_still_read():
    case = case_file.decode(VERSION_2.read_bytes())
    assert_holds(json.loads(msgspec.json.encode(case)), json.loads(VERSION_2.read_bytes())["case"])
    assert case.documents[0].opinions[0].stance is Stance.MAJORITY


@pytest.mark.parametrize(("name", "suffix"), [("aif", "json"), ("xaif", "xaif.json"), ("aml", "aml")])
def test_version_1_of_our_marks_opens_as_the_same_case_written_today(name, suffix):
    stored = READERS[name](VERSION_1.with_name(f"version-1.{suffix}").read_bytes())
    today = reopened(without_foreign(case_file.decode(VERSION_1.read_bytes())), name)
    assert without_foreign(stored) == without_foreign(today)
    assert [d.parties for d in stored.documents] == [{Speaker.RESPONDENT: "The Council"}] * (name != "aif")


def test_a_judgment_saved_in_version_1_gains_its_opinions():
    imported = document_from_text(UK)
    stored = {name: msgspec.to_builtins(getattr(imported, name)) for name in ("text", "blocks", "sentences")}
    (document,) = case_file.case_of(
        {"format": "argdesk", "version": 1, "case": {"documents": [stored]}}
    ).documents
    assert document.opinions == imported.opinions and document.opinions[1].stance is Stance.DISSENTING


def test_the_parties_of_a_version_1_map_with_no_source_keep_their_names():
    statements = {"s": {"id": "s", "text": "It was late", "speaker": "respondent"}}
    stored = {"statements": statements, "party_names": {"respondent": "The Council"}}
    case = case_file.case_of({"format": "argdesk", "version": 1, "case": stored})
    assert speaker_label(case, case.statements["s"]) == "The Council"


def test_the_parties_keep_their_names_when_a_colleague_edits_the_text():
    data = file_formats.write_map(case_file.decode(VERSION_2.read_bytes()), "aml").data.replace(
        b"THE LAW\n", b"LAW\n"
    )
    assert READERS["aml"](data).documents[0].parties == {Speaker.RESPONDENT: "The Council"}


def test_what_version_1_kept_from_other_tools_is_still_written():
    case = case_file.decode(VERSION_1.read_bytes())
    assert b"Counsel: it was late" in file_formats.write_map(case, "xaif").data
    assert b"<AUTHOR>Second reader</AUTHOR>" in file_formats.write_map(case, "aml").data


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 3', "newer argdesk"),
        ('"version": 1', '"version": "1"', "which version"),
        ('"format": "argdesk"', '"format": "other"', "not an argdesk case"),
        ('"target": "fails"', '"target": "absent"', "not there"),
        ('"eagerness": 0.75', '"eagerness": "high"', "eagerness"),
        ('"fromID"', '"from"', "wrong form"),
    ],
)
def test_a_file_that_cannot_be_trusted_is_refused_with_its_cause(old, new, cause):
    with pytest.raises(InputError, match=cause):
        case_file.decode(VERSION_1.read_text("utf-8").replace(old, new).encode())
