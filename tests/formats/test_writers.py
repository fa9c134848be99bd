"""The formats that we only write, and what holds for every writer."""

import csv
import io
import re
import shutil
import subprocess
from dataclasses import replace

import networkx
import pytest
from hypothesis import given, settings
from lxml import etree

from argdesk.domain.argument import Speaker, State, Statement
from argdesk.domain.case import Case
from argdesk.domain.edits import review
from argdesk.domain.edits.statements import add_unstated, update_statements
from argdesk.domain.filters import for_sharing, without_rejected
from argdesk.export import file_formats
from argdesk.formats import NATIVE
from tests.formats.maps import drawn, marked
from tests.strategies import cases

SHARED_FORMATS = [name for name in file_formats.MAP_FORMATS if name != NATIVE]


def text_of(case, format_name):
    return file_formats.write_map(case, format_name).data.decode("utf-8-sig")


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("a.JSON", "aif"),
        ("a.xaif.json", "xaif"),
        ("a.b.jsonl", "standoff"),
        ("a.aml", "aml"),
        ("a.pdf", "pdf"),
        ("a.rtf", None),
    ],
)
def test_a_suffix_names_a_format(name, expected):
    assert file_formats.format_for(name) == file_formats.FORMATS.get(expected)


@pytest.mark.parametrize("format_name", SHARED_FORMATS)
def test_nothing_rejected_unreviewed_or_private_is_written(format_name):
    case = update_statements(drawn("a > b"), ["a"], note="SECRET note")
    case = case.with_nodes(
        [
            Statement("r", "SECRET rejected", state=State.REJECTED),
            Statement("u", "SECRET idea", state=State.SUGGESTED),
        ]
    )
    assert "SECRET" not in text_of(for_sharing(case), format_name)
    assert "SECRET rejected" not in text_of(case, format_name)


@pytest.mark.parametrize("format_name", sorted(set(SHARED_FORMATS) - {"txt", "scm"}))
def test_suggestions_and_speakers_are_marked(format_name):
    case = drawn(alone="a")
    assert not re.search("suggested|applicant", text_of(case, format_name), re.IGNORECASE)
    written = text_of(
        update_statements(case, ["a"], state=State.SUGGESTED, speaker=Speaker.APPLICANT), format_name
    )
    assert "suggested" in written and "applicant" in written.lower()


def test_argdown_escapes_citations_and_keeps_premises_linked():
    case = update_statements(
        drawn("a b > c", "d x i0"), ["a"], text="[2001] ECR I-1 at www.a_b.eu/#x, U.S. :love:"
    )
    written = text_of(review.accept(case, ["a"]), "argdown")
    assert r"[S1]: \[2001\] ECR I-1 at www\.a\_b\.eu/\#x, U.S. \:love:" in written
    assert "(1) [S1]\n(2) [S2]\n----\n(3) [S3]" in written
    assert "(1) [S4]\n----\n(2) [Not A1]: The inference of A1 fails.\n    _> <A1>" in written


@settings(max_examples=25)
@given(cases())
def test_graphml_and_the_table_hold_every_link(case):
    live = without_rejected(case)
    links = sum(len(inference.links) for inference in live.inferences.values())
    graph = networkx.read_graphml(io.BytesIO(file_formats.write_map(case, "graphml").data))
    assert len(graph) == len(live.statements) + len(live.inferences)
    assert graph.number_of_edges() == links + len(live.inferences)
    rows = list(csv.DictReader(io.StringIO(text_of(case, "csv"), newline="")))
    assert sum(bool(row["premise_id"]) for row in rows) == links
    named = {row[side] for row in rows for side in ("premise_id", "conclusion_id")}
    assert sum(name.startswith("S") for name in named) == len(live.statements)


@pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")
def test_graphviz_shows_text_as_text():
    words = r'He said "no" \N &amp; <b>left</b>\ '.strip()
    case, _ = add_unstated(drawn("a x b"), words)
    drawing = subprocess.run(
        ["dot", "-Tsvg"], input=file_formats.write_map(case, "dot").data, capture_output=True, check=True
    )
    assert words in [text.text for text in etree.fromstring(drawing.stdout).iter("{*}text")]


@pytest.mark.parametrize("words", ["=1+1", "+1", "-1+2", "@SUM(A1)", " \t=1+1", "a;=1+1", "a\n=1+1"])
def test_a_cell_never_becomes_a_formula(words):
    written = text_of(add_unstated(Case(), words)[0], "csv")
    for delimiter in ",;":
        cells = [
            cell for row in csv.reader(io.StringIO(written, newline=""), delimiter=delimiter) for cell in row
        ]
        assert not any(cell.strip().startswith(tuple("=+-@")) for cell in cells)
    assert words.strip()[-2:] in written


def test_losses_are_those_of_this_very_case():
    case = replace(drawn("a > b"), issues=())
    assert file_formats.write_map(case, "csv").losses == ("The table does not hold the source text.",)
    assert file_formats.write_map(
        update_statements(case, ["a"], owners=("Counsel",), belief="Doubt"), "dot"
    ).losses == ("DOT does not hold the source text, owners or Toulmin and Wigmore roles and evaluations.",)


def test_the_text_keeps_its_paragraph_numbers():
    assert text_of(marked("1. It was late.\n\n2. It fails."), "txt") == "1. It was late.\n\n2. It fails.\n"
