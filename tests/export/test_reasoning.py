"""The Toulmin and Wigmore views, the weak points and the authorities, as exported."""

from dataclasses import replace

import pytest

from argdesk.cli.main import main
from argdesk.diagram.notation import Notation
from argdesk.domain.argument import LinkRef, ToulminRole
from argdesk.domain.edits.statements import mark
from argdesk.domain.errors import InputError
from argdesk.export.file_formats import write_map
from argdesk.formats.standoff import case_of, read_records
from argdesk.reasoning.toulmin import give_role
from tests.export.cases import changed, marlowe, sketch
from tests.export.exported_text import exported, shown
from tests.export.pdf_pages import faults, pages_of, squeezed
from tests.maps import anchor_of, blank

CHARTS = (Notation.TOULMIN, Notation.WIGMORE)


def with_every_role():
    case = sketch("fact rule > claim", "statute > rule", "aliens x i0", "denial x i2", "other > claim")
    case = give_role(case, LinkRef("i0", "rule"), ToulminRole.WARRANT)
    case = changed(case, "aliens", wigmore_role="explanatoryDef", belief="Strong disbelief")
    return changed(changed(case, "i0", qualifier="presumably"), "i4", qualifier="Weak inference")


@pytest.mark.parametrize("format_name", ["pdf", "svg", "html"])
def test_each_view_names_its_roles_or_keys_its_symbols(format_name):
    toulmin, wigmore = (shown(with_every_role(), format_name, notation=view) for view in CHARTS)
    assert all(word in toulmin for word in ("DATA", "WARRANT", "BACKING", "CLAIM", "so, presumably"))
    assert "second line: for the defence" in wigmore and "corroborates" not in wigmore


@pytest.mark.parametrize("view", Notation)
def test_evaluations_leave_only_when_asked_for(view):
    plain, asked = (shown(with_every_role(), "svg", notation=view, evaluations=on) for on in (False, True))
    assert "disbelie" not in plain and "Weak" not in plain and "presumably" in plain
    assert "Strong disbelief" in asked and "Weak" in asked


@pytest.mark.parametrize("view", CHARTS)
@pytest.mark.parametrize("landscape", [False, True])
def test_real_maps_in_these_views_can_be_filed(shared, view, landscape):
    long = sketch("a b > c", "d x i0", **dict.fromkeys("abcd", "A very long holding. " * 300))
    records = read_records(shared / "corpora" / "cjeu.jsonl.xz")[:2]
    for case in (long, with_every_role(), *map(case_of, records)):
        pages = pages_of(exported(case, notation=view, landscape=landscape, table=False))
        assert [fault for page in pages for fault in faults(page)] == []
        words = squeezed("".join(page.text for page in pages))
        assert case is long or all(squeezed(s.text) in words for s in case.statements.values())


def test_a_column_too_narrow_for_a_view_is_refused():
    assert exported(marlowe(), notation=Notation.TOULMIN, column_width=152, selection=("late",))
    with pytest.raises(InputError, match="Toulmin view needs a column of at least 152 mm"):
        exported(marlowe(), notation=Notation.TOULMIN, column_width=151)


def test_weak_points_are_in_the_report_only_when_asked_for_and_come_from_the_whole_map():
    case = sketch("a > b", "b > a", "c > d", lone="Nothing bears on this.")
    assert "Weak points" not in shown(case, "docx")
    report = shown(case, "docx", weak_points=True)
    assert all(
        w in report for w in ("Circular reasoning", "by way of S1", "no support", "not a legal opinion")
    )
    extract = shown(case, "docx", weak_points=True, selection=("d",))
    assert "which needs S3" in extract and "no support" not in extract and "Circular" not in extract


def test_the_authorities_are_those_of_the_exported_paragraphs():
    case = blank(
        "1. The limits are wider. See Lingens v. Austria, no. 9815/82, § 42.\n\n"
        "2. We may yet rely on Handyside v. the United Kingdom, no. 5493/72, and Lingens, cited above."
    )
    report = shown(mark(case, anchor_of(case, "The limits are wider."))[0], "docx")
    assert "Lingens v. Austria" in report and "Handyside" not in report and "§ 2" not in report
    assert "Table of authorities" not in shown(replace(sketch("a > b"), documents=case.documents), "docx")


def test_convert_takes_the_view(tmp_path):
    (tmp_path / "map.argdesk").write_bytes(write_map(with_every_role(), "argdesk").data)
    assert (
        main(["convert", str(tmp_path / "map.argdesk"), str(tmp_path / "out.html"), "--view", "toulmin"]) == 0
    )
    assert "WARRANT" in (tmp_path / "out.html").read_text(encoding="utf-8")
