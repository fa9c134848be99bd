import json
import lzma
from pathlib import Path

import pytest

from argdesk.domain.errors import InputError
from argdesk.domain.progress import Cancelled
from argdesk.export import file_formats
from argdesk.files.opening import open_case
from argdesk.formats import file_bytes
from tests.formats.maps import drawn, shape

SAMPLES = Path(__file__).parents[1] / "formats/samples"
DIALOGUE = (SAMPLES / "dialogue.json").read_bytes()


@pytest.fixture
def saved(tmp_path):
    def save(name, data):
        (tmp_path / name).write_bytes(data)
        return tmp_path / name

    return save


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("format_name", ["argdesk", "aif", "xaif", "aml", "standoff"])
def test_a_map_is_known_by_its_content(saved, format_name, encoding):
    case = drawn("a b > Kudła")
    data = file_formats.write_map(case, format_name).data.decode().replace("\n", "\r\n").encode(encoding)
    opened = open_case(saved("download.txt", data))
    assert opened.format == format_name and shape(opened.case) == shape(case)


@pytest.mark.parametrize(
    "text", ["1. The appeal fails.", "{Draft} The appeal fails.", "<ARGUMENT> It fails."]
)
def test_anything_else_is_a_judgment(saved, text):
    opened = open_case(saved("judgment.txt", text.encode()))
    assert opened.format is None and opened.case.documents[0].text == text and not opened.case.statements


@pytest.mark.parametrize(
    "beside",
    [
        "“The Notice was\r\nlate”, and so it fails.".encode("cp1252"),
        b'<span class="highlighted" id="node77">The Notice was late</span>, and so it fails.<br>',
    ],
    ids=["Windows text", "highlights"],
)
def test_statements_are_found_in_the_text_beside_an_aif_file(saved, beside):
    saved("map.txt", beside)
    case = open_case(saved("map.json", DIALOGUE)).case
    quoted = [case.documents[0].quote(*statement.anchor[1:]) for statement in case.statements.values()]
    assert quoted == ["The Notice was late", "so it fails"]


def test_an_unrelated_text_beside_an_aif_file_stays_out_of_the_case(saved):
    saved("map.txt", b"Private advice to the client.")
    case = open_case(saved("map.json", DIALOGUE)).case
    assert not case.documents and not any(statement.anchor for statement in case.statements.values())


def test_statements_that_the_text_lacks_are_counted(saved):
    saved("map.txt", b"The notice was late.")
    assert "1 statement" in open_case(saved("map.json", DIALOGUE)).notices[0]


def test_node_types_are_read_in_any_case_and_unknown_ones_are_named(saved):
    opened = open_case(saved("map.json", DIALOGUE.replace(b'"I"', b'"i "').replace(b'"TA"', b'"XA"')))
    assert len(opened.case.statements) == 2 and "1 node of an unknown type, such as 'XA'" in opened.notices[0]


def test_of_several_records_the_first_opens_with_a_notice(saved):
    lines = "".join(json.dumps({"text": text}) + "\n" for text in ("First.", "Second."))
    opened = open_case(saved("corpus.jsonl.xz", lzma.compress(lines.encode())))
    assert opened.case.documents[0].text == "First." and "2 records" in opened.notices[0]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.argdesk", b" \n", "empty"),
        ("a.aml", bytes(range(256)), "not an argument map"),
        ("a.json", DIALOGUE[:300], "cut short"),
        ("a.aml", b"<ARG><TEXT>cut", "cut short"),
        ("a.json", b'{"name": "settings"}', "not an argument map"),
        ("a.json", b'{"a":' * 50_000, "nested"),
        ("a.jsonl.xz", lzma.compress(b'{"text": "a"}')[:-9], "incomplete"),
    ],
    ids=range(7),
)
def test_bad_input_is_named(saved, name, data, cause):
    with pytest.raises(InputError, match=cause):
        open_case(saved(name, data))


def test_a_folder_or_an_absent_file_is_named(tmp_path):
    with pytest.raises(InputError, match="folder"):
        open_case(tmp_path)
    with pytest.raises(InputError, match="no such file"):
        open_case(tmp_path / "absent.aml")


def test_a_map_past_the_size_limit_is_refused_packed_or_not(saved, monkeypatch):
    monkeypatch.setattr(file_bytes, "MAX_BYTES", 1_000_000)
    data = b'{"text": "' + b"a" * 1_000_000 + b'"}'
    for path in (saved("a.jsonl", data), saved("a.jsonl.xz", lzma.compress(data, preset=0))):
        with pytest.raises(InputError, match="larger than 1 MB"):
            open_case(path)


def test_opening_a_map_can_be_cancelled():
    def cancel(_share):
        raise Cancelled

    with pytest.raises(Cancelled):
        open_case(SAMPLES / "dialogue.json", progress=cancel)


def test_links_that_cannot_be_drawn_are_named_and_the_rest_opens(saved):
    nodes = [(1, "I", 1984), (2, "I", "It fails."), (3, "RA", " Sign "), (4, "CA", "Default Conflict ")]
    edges = [(1.0, 3), (3, 2), (1, 4), (4, 2), (9, 3), (None, 3), (1, 2)]
    value = {
        "nodes": [{"nodeID": key, "type": kind, "text": text} for key, kind, text in nodes],
        "edges": [{"fromID": source, "toID": target} for source, target in edges],
    }
    opened = open_case(saved("map.json", json.dumps(value).encode()))
    assert opened.case.statements["1"].text == "1984"
    assert [(one.premises, one.scheme) for one in opened.case.inferences.values()] == [
        (("1",), "Sign"),
        (("1",), ""),
    ]
    assert "Left out: 2 links" in opened.notices[0] and "not shown: 1 link" in opened.notices[1]
