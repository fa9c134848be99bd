import io
import json
import lzma
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from argdesk.cli import batch
from argdesk.cli.main import main
from argdesk.domain.argument import Role, State, Statement
from argdesk.domain.case import Issue
from argdesk.domain.edits.statements import update_statements
from argdesk.files.opening import open_case
from argdesk.formats import case_file, scheme_sets
from tests.formats.maps import drawn, shape

SAMPLES = Path(__file__).parents[1] / "formats/samples"
ACCEPTED = drawn("a b > c", "d > e")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    case = update_statements(ACCEPTED, ["a"], note="My note").with_nodes(
        [Statement("u", "A guess", state=State.SUGGESTED)]
    )
    issues = (Issue(0, 0, "Delay"), Issue(0, case.statements["d"].anchor.start, "Costs"))
    Path("case.argdesk").write_bytes(case_file.encode(replace(case, issues=issues)))
    return tmp_path


def convert(words):
    return main(["convert", "--jobs", "1", *words.split()])


def files(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


@pytest.mark.parametrize(
    ("words", "format_name"),
    [
        ("o.json", "aif"),
        ("o.xaif.json", "xaif"),
        ("o.AML", "aml"),
        ("o.jsonl", "standoff"),
        ("o.json --to xaif", "xaif"),
    ],
)
def test_only_accepted_work_is_written(words, format_name, capsys):
    assert convert(f"case.argdesk {words}") == 0
    out = Path(words.split()[0])
    assert (open_case(out).format, shape(open_case(out).case)) == (format_name, shape(ACCEPTED))
    assert "My note" not in out.read_text("utf-8") and "--include-suggestions" in capsys.readouterr().err


def test_suggestions_and_notes_leave_when_asked_for():
    assert convert("case.argdesk o.aml --include-suggestions --include-notes") == 0
    statements = open_case("o.aml").case.statements
    assert statements["a"].note == "My note" and statements["u"].state is State.SUGGESTED


def test_our_own_format_keeps_everything():
    assert convert("case.argdesk o.argdesk") == 0
    assert Path("o.argdesk").read_bytes() == Path("case.argdesk").read_bytes()


def test_losses_are_said(capsys):
    convert("case.argdesk o.json")
    assert "o.json: AIF does not hold the source text" in capsys.readouterr().out


def test_a_part_or_a_file_for_each_issue():
    assert convert("case.argdesk part.aml --issue costs") == convert("case.argdesk o.aml --per-issue") == 0
    held = [sorted(open_case(name).case.statements) for name in ("part.aml", "o-1.aml", "o-2.aml")]
    assert held == [["d", "e"], ["a", "b", "c"], ["d", "e"]]


def test_a_diagram_is_exported():
    assert convert("case.argdesk o.svg") == 0
    assert "holds" in Path("o.svg").read_text("utf-8") and "guess" not in Path("o.svg").read_text("utf-8")


def test_scheme_sets_are_converted():
    assert main(["convert", str(SAMPLES / "rebuttal.aml"), "a.scm"]) == convert("a.scm b.scm") == 0
    assert scheme_sets.read(Path("b.scm").read_bytes()) == open_case(SAMPLES / "rebuttal.aml").case.schemes


def test_records_go_to_distinct_files_inside_the_folder(folder):
    ids = ["../x", "A", "a", "a (2)", "nul"]
    Path("in.jsonl").write_text("".join(json.dumps({"id": key, "text": "It fails."}) + "\n" for key in ids))
    assert convert("in.jsonl out --to txt") == 0
    assert files(folder / "out") == ["A.txt", "_._x.txt", "_nul.txt", "a (2).txt", "a (3).txt"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("absent.aml o.json", "absent.aml: it cannot be read"),
        ("cut.json old.aml", "cut.json: it is damaged or cut short"),
        ("case.argdesk o.xyz", "o.xyz: its suffix names no format"),
        ("case.argdesk absent/o.aml", "o.aml: it cannot be saved"),
        ("case.argdesk ./case.argdesk", "case.argdesk is an input"),
        ("map.json map.txt", "map.txt is an input"),
        ("case.argdesk map.json old.aml", "old.aml: it holds one case"),
        ("case.argdesk o.json --per-issue", "AML only"),
    ],
)
def test_bad_input_gives_one_line_and_changes_nothing(folder, capsys, words, cause):
    dialogue = (SAMPLES / "dialogue.json").read_bytes()
    given = {
        "map.json": dialogue,
        "map.txt": b"The notice was late, so it fails.",
        "cut.json": dialogue[:99],
        "old.aml": b"old",
    }
    for name, data in given.items():
        Path(name).write_bytes(data)
    before = {name: Path(name).read_bytes() for name in files(folder)}
    assert convert(words) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line and {name: Path(name).read_bytes() for name in files(folder)} == before


def test_qt_and_the_models_are_not_imported_for_a_map():
    script = (
        "import sys; from argdesk.cli.main import main; main(['convert', 'case.argdesk', 'o.aml']);"
        "print({'PySide6', 'numpy', 'networkx'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).endswith("set()\n")


def test_our_own_fault_on_one_file_costs_only_that_file(folder, monkeypatch, capsys):
    def convert_case(prepared, name, *rest):
        return real(prepared, name, *rest) if name == "case" else 1 / 0

    real = batch.convert_case
    monkeypatch.setattr(batch, "convert_case", convert_case)
    Path("odd.txt").write_text("It fails.")
    assert convert("odd.txt case.argdesk out") == 1 and files(folder / "out") == ["case.argdesk"]
    assert capsys.readouterr().err.startswith("argdesk: odd.txt: argdesk failed on it (ZeroDivisionError")


def test_a_name_that_the_system_refuses_is_a_one_line_failure(capsys):
    name = "x" * 300 + ".json"
    assert convert(f"{name} o.aml") == main(["status", name]) == 1
    assert [line.count("cannot be read") for line in capsys.readouterr().err.splitlines()] == [1, 1]


def test_pages_left_from_a_longer_export_are_named_and_kept(folder, capsys):
    for name in ("o.aml", "o-3.aml", "o-10.aml", "o-old.aml"):
        Path(name).write_text("Earlier")
    assert convert("case.argdesk o.aml --per-issue") == 0
    assert "left from before: o.aml, o-3.aml, o-10.aml.\n" in capsys.readouterr().err
    assert Path("o-3.aml").read_text() == "Earlier"
    Path("f-2.svg").write_text("Earlier")
    assert convert("case.argdesk f.svg") == 0
    assert "left from before: f-2.svg." in capsys.readouterr().err


def test_converting_the_judgment_again_does_not_wipe_its_reviewed_case(capsys):
    Path("case.txt").write_text("1. The appeal fails.")
    before = Path("case.argdesk").read_bytes()
    assert convert("case.txt ./") == 1
    assert "holds reviewed work" in capsys.readouterr().err and Path("case.argdesk").read_bytes() == before


@pytest.mark.parametrize("words", ["status one.argdesk", "compare one.argdesk case.argdesk"])
def test_output_takes_rare_letters_and_holds_no_control_codes(words, monkeypatch):
    Path("one.argdesk").write_bytes(case_file.encode(ACCEPTED.with_nodes([Statement("k", "Kudła\x1b[2K")])))
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True))
    assert main(words.split()) == 0
    assert rb"Kud\u0142a [2K" in sys.stdout.buffer.getvalue()


def test_depth_writes_the_key_map_alone():
    Path("one.argdesk").write_bytes(
        case_file.encode(ACCEPTED.with_nodes([replace(ACCEPTED.statements["d"], role=Role.DETAIL)]))
    )
    assert convert("one.argdesk key.aml --depth reasons") == 0
    assert set(open_case(Path("key.aml")).case.statements) == set("abce")


def test_letters_that_no_font_has_get_one_notice(capfd):
    # Cypro-Minoan, for which hardly any system has a font.
    Path("one.argdesk").write_bytes(
        case_file.encode(ACCEPTED.with_nodes([Statement("k", "Kudła \U00012f90\U00012f91")]))
    )
    assert convert("one.argdesk one.png") == convert("case.argdesk other.png") == 0
    printed = "".join(capfd.readouterr())
    assert printed.count("No installed font has letters such as \U00012f90") == 1 and "qt." not in printed


def test_a_corpus_is_converted_whole_or_not_at_all(capsys):
    Path("in.jsonl").write_text('{"text": "It fails."}\n{"id": "no text"}\n')
    assert convert("in.jsonl out/ --to txt") == 1 and not Path("out").exists()
    assert "in.jsonl: line 2 is not a stand-off record" in capsys.readouterr().err


def test_a_corpus_that_unpacks_to_more_than_the_limit_is_refused(monkeypatch, capsys):
    monkeypatch.setattr("argdesk.formats.file_bytes.MAX_BYTES", 5000)
    Path("in.jsonl.xz").write_bytes(lzma.compress(b'{"text": "It fails."}\n' * 1000))
    assert convert("in.jsonl.xz out/ --to txt") == 1 and "larger than" in capsys.readouterr().err
