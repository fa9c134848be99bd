"""Any case survives our own format whole, and the others except for the losses that they report."""

from dataclasses import replace

import pytest
from hypothesis import given
from lxml import etree

from argdesk.domain.argument import Role, State
from argdesk.domain.display_names import pin_cite, speaker_label
from argdesk.export import file_formats
from argdesk.formats import case_file
from argdesk.formats.xml_elements import CONTROL_CHARACTERS_LOST
from tests.formats.maps import READERS, drawn, marked, renumbered, reopened, shape, without_foreign
from tests.formats.rules import as_araucaria_saves, assert_araucaria_opens, assert_ova_loads
from tests.strategies import cases

LIVE = (State.ACCEPTED, State.SUGGESTED)
EXCHANGE = ["aif", "xaif", "aml"]


@given(cases())
def test_any_case_survives_our_own_format(case):
    assert case_file.decode(case_file.encode(case)) == case


@given(cases(states=LIVE))
def test_any_case_survives_xaif_whole(case):
    data = file_formats.write_map(case, "xaif").data
    assert_ova_loads(data)
    again = READERS["xaif"](data)
    assert renumbered(without_foreign(again)) == renumbered(case)
    assert without_foreign(reopened(again, "xaif")) == without_foreign(again)


@given(cases(states=LIVE))
def test_any_case_survives_aif_but_for_its_text(case):
    data, losses = file_formats.write_map(case, "aif")
    expected = replace(case, documents=(), issues=()).with_nodes(
        [
            *(replace(s, anchor=None, pin_cite=pin_cite(case, s)) for s in case.statements.values()),
            *(
                replace(i, answers=tuple(a for a in i.answers if not a.passage))
                for i in case.inferences.values()
            ),
        ]
    )
    again = READERS["aif"](data)
    assert [speaker_label(again, s) for s in again.statements.values()] == [
        speaker_label(case, s) for s in case.statements.values()
    ]
    # With no source to name the parties, their statements do.
    expected = expected.with_nodes(
        replace(s, speaker_name=s.speaker_name or read.speaker_name)
        for s, read in zip(expected.statements.values(), again.statements.values(), strict=True)
    )
    assert renumbered(without_foreign(again)) == renumbered(expected)
    assert any("source text" in loss for loss in losses) == bool(case.documents)
    assert any("passages" in loss for loss in losses) == (expected.inferences != case.inferences)


@given(cases(states=LIVE, control_characters=False))
def test_any_case_survives_aml_whole_even_when_araucaria_saves_it(case):
    data = file_formats.write_map(case, "aml").data
    again = READERS["aml"](data)
    assert without_foreign(again) == case
    assert without_foreign(reopened(again, "aml")) == case
    if case.statements:
        assert without_foreign(READERS["aml"](as_araucaria_saves(data))) == case


@given(case=cases(states=LIVE))
def test_any_aml_is_valid_and_reports_control_characters(shared, case):
    data, losses = file_formats.write_map(case, "aml")
    etree.DTD(shared / "samples/aml/argument.dtd").assertValid(etree.fromstring(data))
    assert_araucaria_opens(data)
    again = without_foreign(READERS["aml"](data))
    assert again == case or CONTROL_CHARACTERS_LOST in losses
    assert {key: s.anchor for key, s in again.statements.items()} == {
        k: s.anchor for k, s in case.statements.items()
    }


STRUCTURES = {
    "linked and convergent": ["rule fact > breach", "admission > breach"],
    "one of two uses undercut": ["p > a", "p > b", "u x i0"],
    "mutual attack": ["a x b", "b x a"],
    "ring of three": ["a > b", "b > c", "c > a"],
    "self-attack": ["a x a"],
    "several attackers": ["a x c", "b x c", "d e x c"],
    "undercut of an undercut, and backing": ["a > b", "c x i0", "d x i1", "e > i0"],
}


@pytest.mark.parametrize("format_name", EXCHANGE)
@pytest.mark.parametrize("arguments", STRUCTURES.values(), ids=STRUCTURES)
def test_structure_survives(arguments, format_name):
    case = drawn(*arguments, alone="z")
    assert shape(reopened(case, format_name)) == shape(case)


@pytest.mark.parametrize("format_name", file_formats.MAP_FORMATS)
def test_cycles_are_written_in_every_format(format_name):
    assert file_formats.write_map(
        drawn("a x b", "b x a", "c > d", "d > e", "e > c", "f x f"), format_name
    ).data


@pytest.mark.parametrize("format_name", ["argdesk", "aml", "xaif", "standoff"])
@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("One.\r\nTwo.\nThree.\r\n", "Three."),
        ("📌📌 Facts. The appeal fails.", "The appeal fails."),
        ("Page one ends.\fThe appeal fails. <b>&amp;", "The appeal fails."),
    ],
    ids=["line ends", "UTF-16", "control characters"],
)
def test_spans_survive(text, words, format_name):
    case = reopened(marked(text, s=words), format_name)
    (statement,) = case.statements.values()
    assert case.documents[0].text[statement.anchor.start : statement.anchor.end] == statement.text == words


@pytest.mark.parametrize(
    "format_name", [name for name in file_formats.MAP_FORMATS if name not in ("txt", "scm")]
)
def test_roles_are_written_in_every_format_of_maps(format_name):
    case = drawn("a > b")
    case = case.with_nodes([replace(case.statements["b"], role=Role.OUTCOME)])
    data, losses = file_formats.write_map(case, format_name)
    assert b"outcome" in data
    assert any("outcomes, holdings" in loss for loss in losses) == (format_name in EXCHANGE)
    if format_name in READERS:
        assert [s.role for s in READERS[format_name](data).statements.values()].count(Role.OUTCOME) == 1
