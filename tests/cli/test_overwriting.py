"""Without --force, `mine` and `convert` replace only what running them again would bring back."""

import io
import json
import zipfile
from pathlib import Path

import docx
import pytest
from pypdf import PdfReader, PdfWriter
from PySide6.QtGui import QImage

from argdesk.cli.main import main
from argdesk.domain.argument import State
from argdesk.domain.edits.statements import update_statements
from argdesk.export import file_formats
from argdesk.files.opening import open_case
from argdesk.formats import case_file
from tests.maps import TEXT, mapped

MAPS = ["argdesk", "aml", "json", "xaif.json", "jsonl", "argdown"]
FIGURES = ["pdf", "svg", "png", "docx", "html", "csv", "dot", "graphml"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("j.txt").write_text(TEXT)
    reviewed = mapped(State.ACCEPTED)
    cases = {
        "draft": mapped(),
        "reviewed": reviewed,
        "later": update_statements(reviewed, ["pay"], text="Pay up.", kind="x"),
    }
    for name, case in cases.items():
        Path(f"{name}.argdesk").write_bytes(case_file.encode(case))


def run(words):
    return main([*words.split(), "--jobs", "1"])


def assert_kept(words, name, cause, capsys):
    before = Path(name).read_bytes()
    capsys.readouterr()
    assert run(words) == 1 and Path(name).read_bytes() == before
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line and "--force" in line
    assert run(f"{words} --force") == 0 and Path(name).read_bytes() != before


@pytest.mark.parametrize("suffix", MAPS)
@pytest.mark.parametrize("command", ["convert later.argdesk {}", "convert j.txt {}", "mine j.txt -o {}"])
def test_reviewed_work_is_kept_in_every_format(command, suffix, capsys):
    assert run(f"convert reviewed.argdesk out.{suffix}") == 0
    assert_kept(command.format(f"out.{suffix}"), f"out.{suffix}", "reviewed work", capsys)


def test_a_forgotten_output_does_not_cost_the_last_input(capsys):
    assert_kept("convert draft.argdesk reviewed.argdesk", "reviewed.argdesk", "reviewed work", capsys)


@pytest.mark.parametrize("suffix", MAPS)
def test_suggestions_are_replaced_and_the_same_result_may_be_written_twice(suffix):
    assert run(f"convert draft.argdesk out.{suffix} --include-suggestions") == 0
    assert run(f"convert reviewed.argdesk out.{suffix}") == 0
    stamped = Path(f"out.{suffix}").read_bytes().replace(b'"timestamp":"2', b'"timestamp":"1')
    Path(f"out.{suffix}").write_bytes(stamped)
    assert run(f"convert reviewed.argdesk out.{suffix}") == 0


@pytest.mark.parametrize("suffix", FIGURES)
def test_our_own_figures_and_reports_are_replaced(suffix):
    assert run(f"convert reviewed.argdesk out.{suffix}") == 0
    before = Path(f"out.{suffix}").read_bytes()
    assert run(f"convert later.argdesk out.{suffix}") == 0 and Path(f"out.{suffix}").read_bytes() != before


def test_sealed_files_are_still_sound():
    assert [run(f"convert reviewed.argdesk out.{suffix}") for suffix in ("pdf", "png", "docx")] == [0] * 3
    assert PdfReader("out.pdf", strict=True).pages and QImage("out.png").text("argdesk")
    with zipfile.ZipFile("out.docx") as archive:
        assert archive.testzip() is None and archive.comment.startswith(b"argdesk ")


def edit_report(path):
    document = docx.Document(path)
    document.add_paragraph("Counsel's comments")
    document.save(path)


def annotate(path):
    document = PdfWriter(io.BytesIO(Path(path).read_bytes()), incremental=True)
    document.add_metadata({"/Subject": "Read"})
    document.write(path)


def reword(path):
    Path(path).write_bytes(Path(path).read_bytes().replace(b"late", b"LATE"))


def add_column(path):
    Path(path).write_bytes(Path(path).read_bytes().replace(b"\r\n", b",mine\r\n"))


@pytest.mark.parametrize(
    ("suffix", "edit"), [("docx", edit_report), ("pdf", annotate), ("svg", reword), ("csv", add_column)]
)
def test_an_export_that_somebody_has_edited_is_kept(suffix, edit, capsys):
    assert run(f"convert reviewed.argdesk out.{suffix}") == 0
    edit(f"out.{suffix}")
    assert_kept(f"convert later.argdesk out.{suffix}", f"out.{suffix}", "edited since", capsys)


def test_a_real_judgment_is_not_replaced_by_its_report(capsys):
    judgment = docx.Document()
    judgment.add_paragraph(TEXT)
    judgment.save("j.docx")
    assert_kept("convert reviewed.argdesk j.docx", "j.docx", "did not write it", capsys)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("cut.argdesk", case_file.encode(mapped(State.ACCEPTED))[:300], "cannot read it"),
        ("new.argdesk", b'{"format": "argdesk", "version": 99}', "cannot read it"),
        ("settings.json", b'{"theme": "dark"}', "cannot read it"),
        ("corpus.jsonl", json.dumps({"text": TEXT}).encode(), "did not write it"),
        ("theirs.aml", b"<ARG><TEXT>Their text.</TEXT></ARG>", "did not write it"),
        ("notes.txt", b"My notes.", "did not write it"),
        (
            "own.scm",
            file_formats.write_map(
                open_case(Path(__file__).parents[1] / "formats/samples/rebuttal.aml").case, "scm"
            ).data,
            "did not write it",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_or_foreign_file_is_kept(name, data, cause, capsys):
    Path(name).write_bytes(data)
    assert_kept(f"convert reviewed.argdesk {name}", name, cause, capsys)


def test_an_empty_file_is_filled_and_an_input_is_never_replaced():
    Path("out.aml").touch()
    assert run("convert reviewed.argdesk out.aml") == 0 and run("convert j.txt j.txt --force") == 1


def test_no_page_is_written_if_one_is_somebodys(capsys):
    Path("out-2.aml").write_text("Mine")
    assert run("convert reviewed.argdesk out.aml --per-issue") == 1 and not Path("out-1.aml").exists()
    assert "out-2.aml is not replaced" in capsys.readouterr().err


def test_mined_records_stay_unreviewed(capsys):
    assert run("convert draft.argdesk m.jsonl --include-suggestions") == 0
    case = open_case("m.jsonl").case
    assert {node.state for node in (*case.statements.values(), *case.inferences.values())} == {
        State.SUGGESTED
    }
    assert run("convert m.jsonl b.html") == 1 and "accepted yet" in capsys.readouterr().err
    assert run("convert m.jsonl b.aml") == 0
    assert {s.state for s in open_case("b.aml").case.statements.values()} == {State.SUGGESTED}
