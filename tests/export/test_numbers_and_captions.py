"""What a brief may already cite stays as it is: statements' numbers, and the analyst's captions."""

import json
import re
from dataclasses import replace

import pytest
from hypothesis import given

from argdesk.cli.main import main
from argdesk.domain import filters
from argdesk.domain.argument import State
from argdesk.domain.edits.statements import mark
from argdesk.domain.statement_numbers import numbers_of, with_numbers
from argdesk.export import file_formats
from argdesk.formats import case_file
from tests.export.cases import changed, marlowe, sketch
from tests.export.exported_text import WITH_TEXT, shown
from tests.formats.maps import READERS
from tests.formats.test_case_file import VERSION_1, VERSION_2
from tests.strategies import cases


def grown(case):
    """With a new statement ahead of all the others."""
    first = min(statement.anchor for statement in case.statements.values())
    return mark(case, first._replace(start=0, end=5))


def converted(tmp_path, case, *words, out="out.html"):
    (tmp_path / "case.argdesk").write_bytes(case_file.encode(case))
    status = main(["convert", str(tmp_path / "case.argdesk"), str(tmp_path / out), *words])
    return "" if status else (tmp_path / out).read_text(encoding="utf-8")


def test_a_saved_map_that_grows_keeps_its_numbers_in_every_format():
    before = numbers_of(marlowe())
    case, new = grown(case_file.decode(case_file.encode(marlowe())))
    assert numbers_of(case) == before | {new: "S16"}
    for name in WITH_TEXT:
        assert re.search(r"S1\b.{0,30}The Government submitted", shown(case, name, selection=("late",)))
    assert b",S1," in file_formats.write_map(filters.restrict(case, ["late"]), "csv").data
    assert "S2 · Government" in shown(case, "svg", selection=("late",), renumber=True)


def test_the_number_of_a_deleted_statement_is_not_given_again():
    case, gone = grown(marlowe())
    case = filters.restrict(with_numbers(case), case.statements.keys() - {gone})
    case, new = grown(case_file.decode(case_file.encode(case)))
    numbers = numbers_of(case)
    assert (numbers["late"], numbers[new], "S1" in numbers.values()) == ("S2", "S17", False)


def test_including_suggestions_moves_no_number():
    case = with_numbers(changed(marlowe(), "late", state=State.SUGGESTED))
    accepted = numbers_of(filters.for_sharing(case))
    assert numbers_of(filters.for_sharing(case, suggestions=True)) == accepted | {"late": "S15"}


@pytest.mark.parametrize("sample", [VERSION_1, VERSION_2], ids=lambda path: path.stem)
def test_an_older_file_opens_with_the_numbers_that_its_exports_had(sample):
    assert "numbers" not in json.loads(sample.read_bytes())["case"]
    case = case_file.decode(sample.read_bytes())
    in_reading_order = filters.for_sharing(case).reading_order
    assert case.numbers == {key: rank + 1 for key, rank in in_reading_order.items()} and not case.captions


def test_the_command_line_picks_statements_by_their_lasting_numbers(tmp_path):
    case, _ = grown(with_numbers(marlowe()))
    assert "The Government submitted" in converted(tmp_path, case, "--statements", "S1", out="a.svg")
    assert "The Government submitted" in converted(
        tmp_path, case, "--statements=S2", "--renumber", out="a.svg"
    )


@pytest.mark.parametrize("name", WITH_TEXT)
def test_a_caption_stays_with_its_figure_when_another_comes_before(name):
    case = replace(sketch("a > b", "c > d"), captions={"d": ("Why <d> & no other",)})
    assert "Figure 2. Why <d> & no other" in shown(case, name)
    assert "Figure 1. Why <d> & no other" in shown(case, name, selection=("c", "d"))


def test_a_continued_figure_takes_on_the_caption_unless_it_has_its_own(tmp_path):
    case = sketch(" ".join(f"p{n}" for n in range(30)) + " > c")
    page = converted(tmp_path, case, "--caption", "Delay.", "--caption", "3=The last of it")
    captions = re.findall(r"</strong> (.*?)(?: See <|</figcaption>)", page)
    assert captions[:3] == ["Delay.", "Delay, continued.", "The last of it"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [(["--caption", "40=Far"], "there is no Figure 40"), (["--caption", "x" * 301], "at most 300 letters")],
)
def test_a_mistaken_caption_is_explained(tmp_path, capsys, words, cause):
    assert not converted(tmp_path, marlowe(), *words)
    assert cause in capsys.readouterr().err


def test_the_caption_of_a_rejected_statement_is_not_shared():
    case = replace(changed(marlowe(), "late", state=State.REJECTED), captions={"late": ("Hopeless",)})
    assert b"Hopeless" in case_file.encode(case)
    assert (
        b"Hopeless"
        not in case_file.encode(filters.for_sharing(case)) + file_formats.write_map(case, "aif").data
    )


@pytest.mark.parametrize("name", ["pdf", "svg"])
def test_numbers_and_marks_can_be_hidden(name):
    case = changed(marlowe(), "late", wording="The claim is late.")
    assert re.search(r"S1 · Government · reworded", shown(case, name, table=False))
    assert not re.search(r"\bS\d|eworded", shown(case, name, table=False, numbers=False))


@pytest.mark.parametrize("name", ["aif", "xaif", "aml", "standoff"])
def test_another_tools_format_names_the_numbers_and_captions_that_it_loses(tmp_path, capsys, name):
    case = replace(
        changed(with_numbers(marlowe()), "penalty", state=State.REJECTED), captions={"late": ("A",)}
    )
    assert converted(tmp_path, case, "--to", name)
    said = capsys.readouterr().out
    assert "Statement numbers are left out" in said and "captions that you wrote are left out" in said


@pytest.mark.parametrize("name", ["xaif", "aml", "csv"])
def test_numbers_that_are_still_in_reading_order_are_no_loss(name):
    case = with_numbers(filters.restrict(marlowe(), [k for k, s in marlowe().statements.items() if s.anchor]))
    assert not any(re.search("numbers|captions", loss) for loss in file_formats.write_map(case, name).losses)


@pytest.mark.parametrize("name", ["aif", "xaif", "aml"])
@given(case=cases(states=(State.ACCEPTED,), control_characters=False).map(with_numbers))
def test_no_number_changes_without_a_warning(name, case):
    def numbered(case):
        return {number: case.statements[key].text for key, number in numbers_of(case).items()}

    data, losses = file_formats.write_map(case, name)
    assert numbered(READERS[name](data)) == numbered(case) or any("numbers are left" in one for one in losses)
