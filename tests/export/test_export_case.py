"""What holds for every format."""

import getpass
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from lxml import etree

from argdesk.cli.main import main
from argdesk.domain.argument import Link, State
from argdesk.domain.case import Case
from argdesk.domain.errors import InputError
from argdesk.domain.progress import Cancelled
from argdesk.export.export_case import render
from argdesk.export.extract import PARTLY_SHOWN, SUGGESTIONS_WARNING
from argdesk.export.file_formats import MAP_FORMATS, REPORT_FORMATS
from argdesk.export.options import ExportOptions
from tests.export.cases import HARD_SHAPES, changed, marlowe, sketch
from tests.export.exported_text import WITH_TEXT, everything_in, shown
from tests.maps import mapped
from tests.strategies import cases

SMALL = ExportOptions(dpi=72)
MARKUP = "<b>bold</b> &amp; </text><script>alert(1)</script> ]]> {x} %s"


def with_private_parts():
    case = changed(marlowe(), "money", note="MARKER note")
    case = changed(case, "deter", state=State.SUGGESTED, wording="MARKER wording")
    case = changed(case, "i5", links=(Link("income"), Link("deter", State.SUGGESTED)))
    return changed(case, "no-time", state=State.REJECTED, wording="MARKER rejected")


def test_no_note_suggestion_path_or_user_name_leaves_by_default(tmp_path, monkeypatch):
    for variable in ("LOGNAME", "USER", "USERNAME"):
        monkeypatch.setenv(variable, "MARKER-user")
    assert "MARKER" in getpass.getuser()
    folder = tmp_path / "MARKER folder"
    folder.mkdir()
    source = folder / "MARKER.argdesk"
    source.write_bytes(MAP_FORMATS["argdesk"].writer(with_private_parts()).data)
    for name in [*REPORT_FORMATS, *MAP_FORMATS.keys() - {"argdesk", "scm"}]:
        assert (
            main(["convert", str(source), str(folder / f"MARKER-{name}.out"), "--to", name, "--dpi", "72"])
            == 0
        )
    written = {path.name: everything_in(path.read_bytes()) for path in folder.glob("*.out")}
    assert len(written) > len(REPORT_FORMATS) + 4
    # A stand-off record is known by its file's stem, which is how it is matched with its labels.
    written["MARKER-standoff.out"] = written["MARKER-standoff.out"].replace('"id": "MARKER"', "")
    assert [name for name, content in written.items() if "MARKER" in content] == []


def test_a_picture_does_not_change_with_what_is_private():
    case = with_private_parts()
    other = changed(changed(case, "money", note=""), "deter", wording="")
    assert render(case, "png", SMALL) == render(other, "png", SMALL)


@pytest.mark.parametrize("format_name", WITH_TEXT)
def test_notes_and_suggestions_go_when_asked_for_and_are_marked(format_name):
    assert SUGGESTIONS_WARNING not in shown(with_private_parts(), format_name)
    words = shown(with_private_parts(), format_name, suggestions=True, notes=True)
    assert all(
        part in words for part in ("Note: MARKER note", "MARKER wording", "suggested", SUGGESTIONS_WARNING)
    )
    assert "MARKER rejected" not in words


@pytest.mark.parametrize("format_name", WITH_TEXT)
def test_markup_comes_out_as_text(format_name):
    case = changed(marlowe(), "late", text=MARKUP, speaker_name="<i>A & B</i>", pin_cite='"><u>')
    case = replace(
        changed(case, "i0", scheme="<s>"), documents=(replace(case.documents[0], title="</title>"),)
    )
    words = shown(case, format_name)
    assert all(part in words for part in (MARKUP, "<i>A & B</i>", '"><u>', "<s>", "</title>"))


@pytest.mark.parametrize("format_name", WITH_TEXT)
def test_control_characters_do_not_spoil_the_file(format_name):
    assert "Page one. Page two." in shown(sketch("a > b", a="Page one.\fPage\x01 two.\0\ud800"), format_name)


@settings(max_examples=12)
@given(cases(states=(State.ACCEPTED,)).filter(lambda case: any(s.anchor for s in case.statements.values())))
def test_any_case_makes_well_formed_files(case):
    files = {name: render(case, name, replace(SMALL, notes=True)) for name in REPORT_FORMATS}
    with ZipFile(BytesIO(files["docx"][0])) as archive:
        parts = [archive.read(name) for name in archive.namelist() if name.endswith((".svg", "document.xml"))]
    assert all(len(etree.fromstring(markup)) for markup in (*files["svg"], *parts))


@pytest.mark.parametrize("format_name", WITH_TEXT)
def test_cycles_finish(format_name):
    case = sketch(*HARD_SHAPES["cycles"])
    words = shown(case, format_name)
    assert all(statement.text in words for statement in case.statements.values())


@pytest.mark.parametrize("format_name", WITH_TEXT)
def test_words_that_are_not_the_sources_say_so_and_the_source_is_given(format_name):
    case = changed(changed(marlowe(), "money", wording="Public money."), "income", text="The fine was huge.")
    words = shown(case, format_name)
    assert "Reworded as: Public money." in words and "“It notes that the article concerned" in words
    assert "The source reads: “The Court further notes that the fine equalled" in words
    assert "edited" in words and "“The fine was huge.”" not in words
    assert "Public money." not in shown(case, format_name, use_wording=False)


@pytest.mark.parametrize(
    ("scope", "numbers"),
    [
        ({"selection": ("money", "reasons", "i4")}, [9, 10]),
        ({"selection": ("penalty",), "with_reasons": True}, [11, 12, 13]),
        ({"issue": "Admissibility"}, [1, 2, 3, 4, 5]),
    ],
)
def test_a_scope_keeps_the_numbers_of_the_whole_case(scope, numbers):
    if "issue" in scope:
        scope = {"issue": next(issue for issue in marlowe().issues if scope["issue"] in issue.title)}
    words = shown(marlowe(), "svg", **scope)
    assert sorted(set(map(int, re.findall(r"S(\d+) ·", words)))) == numbers
    assert (PARTLY_SHOWN in words) == (numbers == [9, 10])


def test_reasons_are_not_followed_through_a_rejected_link():
    case = changed(sketch("a > b", "b > c"), "i1", links=(Link("b", State.REJECTED),))
    assert "Statement a" not in shown(case, "svg", selection=("c",), with_reasons=True)


@pytest.mark.parametrize(
    ("case", "options", "cause"),
    [
        (Case(), {}, "the case has no statements"),
        (mapped(), {}, "nothing in the case has been accepted yet"),
        (mapped(), {"selection": ("rule",)}, "nothing in the selection has been accepted yet"),
        (Case(), {"dpi": 5000}, "resolution must be from 72 to 600 dpi"),
        (Case(), {"column_width": float("nan")}, "column width must be from 70 to 400 mm"),
    ],
)
def test_what_cannot_be_exported_is_explained(case, options, cause):
    with pytest.raises(InputError, match=cause):
        render(case, "pdf", ExportOptions(**options))


@pytest.mark.parametrize("format_name", REPORT_FORMATS)
def test_it_runs_on_a_thread_reports_progress_and_can_be_cancelled(format_name):
    def cancel_late(share):
        if share > 0.3:
            raise Cancelled

    shares = []
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(render, marlowe(), format_name, SMALL, shares.append).result()
        with pytest.raises(Cancelled):
            pool.submit(render, marlowe(), format_name, SMALL, cancel_late).result()
    assert len(shares) > 5 and shares == sorted(shares) and shares[0] >= 0 and shares[-1] <= 1


def test_qt_loads_only_to_render_and_needs_no_display():
    script = """
import sys
import argdesk.cli.export_options
from argdesk.export.export_case import ExportOptions, render
from tests.export.cases import sketch
assert "PySide6" not in sys.modules
sys.stdout.buffer.write(render(sketch("a > b"), "svg", ExportOptions())[0])
"""
    headless = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and k != "QT_QPA_PLATFORM"}
    done = subprocess.run([sys.executable, "-c", script], env=headless, capture_output=True, check=True)
    assert done.stdout == render(sketch("a > b"), "svg", ExportOptions())[0]
