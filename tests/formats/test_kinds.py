"""A statement's kind, imported label and "unanalysed" mark are three fields, stored as one word."""

import json

import pytest

from argdesk.domain.edits.schemes import mark_argument
from argdesk.export.file_formats import MAP_FORMATS, write_map
from argdesk.files.opening import open_case
from argdesk.formats import case_file, standoff

FIELDS = {"precedent": ("precedent", "", False), "rule": ("", "rule", False), "argument-here": ("", "", True)}


def labelled(label):
    return standoff.case_of(
        {"text": "It is late.", "statements": [{"start": 0, "end": 11, "kinds": [label]}]}
    )


@pytest.mark.parametrize("label", FIELDS)
@pytest.mark.parametrize("format_name", ["argdesk", "aif", "xaif", "aml", "argdown", "standoff"])
def test_each_comes_back_in_its_own_field(label, format_name, tmp_path):
    path = tmp_path / f"map{MAP_FORMATS[format_name].suffix}"
    path.write_bytes(data := write_map(labelled(label), format_name).data)
    (statement,) = open_case(path).case.statements.values()
    assert (statement.kind, statement.imported_label, statement.unanalysed) == FIELDS[label]
    assert b"imported_label" not in data and b"unanalysed" not in data


@pytest.mark.parametrize("label", ["precedent", "rule"])
def test_marking_an_argument_replaces_the_stored_kind(label):
    case = mark_argument(labelled(label), ["s0"])
    data = case_file.encode(case)
    assert json.loads(data)["case"]["statements"]["s0"]["kind"] == "argument-here"
    assert case_file.decode(data) == case
