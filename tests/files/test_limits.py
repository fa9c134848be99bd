"""Files that are too large, or hold absurd numbers, are refused before they can do harm."""

import json
import tracemalloc
import zipfile

import pytest

from argdesk.domain.errors import InputError
from argdesk.export import file_formats
from argdesk.files.opening import open_case
from argdesk.formats import case_file
from tests.maps import mapped


def many_edges(path):
    edge = b'{"fromID":"1","toID":"2"},'
    path.write_bytes(b'{"nodes":[{"nodeID":"1","text":"A","type":"I"}],"edges":[' + edge * 700_000 + b"{}]}")


def many_units(path):
    path.write_bytes(b"<ARG>" + b"<AU/>" * 1_100_000 + b"</ARG>")


def many_paragraphs(path, body=b"<p/>" * 2_100_000):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("word/document.xml", b"<document><body>" + body + b"</body></document>")


@pytest.mark.parametrize(
    ("name", "make"),
    [
        ("edges.json", many_edges),
        ("units.aml", many_units),
        ("tags.docx", many_paragraphs),
        ("long.docx", lambda path: many_paragraphs(path, b" " * 51_000_000)),
        ("words.rtf", lambda path: path.write_bytes(b"{\\rtf1" + b"\\b" * 10_100_000 + b"}")),
        ("tags.html", lambda path: path.write_bytes(b"<html>" + b"<p>" * 2_100_000)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_huge_file_is_refused_before_it_is_parsed(tmp_path, name, make):
    make(tmp_path / name)
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match="too large"):
            open_case(tmp_path / name)
        assert tracemalloc.get_traced_memory()[1] < 60_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda case: case.update(eagerness=1e9), "eagerness"),
        (lambda case: case["statements"]["pay"].update(position=[0, 1e30]), "a card's position"),
        (lambda case: case["statements"]["pay"].update(confidence=-3), "a confidence"),
        (lambda case: case["documents"][0]["blocks"][0].update(level=10**12), "level"),
    ],
)
def test_an_absurd_number_is_named(tmp_path, change, cause):
    value = json.loads(case_file.encode(mapped()))
    change(value["case"])
    (tmp_path / "case.argdesk").write_text(json.dumps(value))
    with pytest.raises(InputError, match=f"{cause}.* which is not from"):
        open_case(tmp_path / "case.argdesk")


def test_so_is_one_in_our_marks(tmp_path):
    value = json.loads(file_formats.write_map(mapped(), "xaif").data)
    value["argdesk"]["eagerness"] = 1e9
    (tmp_path / "map.json").write_text(json.dumps(value))
    with pytest.raises(InputError, match="eagerness"):
        open_case(tmp_path / "map.json")
