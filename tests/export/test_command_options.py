"""The export's options on the command line."""

import argparse

import pytest

from argdesk.cli.export_options import add_arguments, from_arguments
from argdesk.domain.display_names import CiteStyle
from argdesk.domain.errors import InputError
from argdesk.export.options import ExportOptions, FigureArrangement, Paper
from tests.export.cases import marlowe


def parsed(*words):
    parser = argparse.ArgumentParser()
    add_arguments(parser)
    return from_arguments(parser.parse_args(words), marlowe())


def test_no_options_are_the_safe_defaults():
    assert parsed() == ExportOptions(suggestions=False, notes=False)


def test_page_options():
    words = "--paper Letter --landscape --column-width 90 --arrangement indented --monochrome --quotations"
    words += " --shorten --cite-style para --no-table --first-figure 3 --dpi 300 --include-notes"
    assert parsed(*words.split()) == ExportOptions(
        paper=Paper.LETTER,
        landscape=True,
        column_width=90,
        arranged=FigureArrangement.INDENTED,
        monochrome=True,
        use_wording=False,
        shorten=True,
        cite_style=CiteStyle.PARA,
        table=False,
        first_figure=3,
        dpi=300,
        notes=True,
    )


def test_scopes():
    assert parsed("--statements", "s1, S4-5").selection == ("late", "discretion", "dismissed")
    penalty = ExportOptions(selection=("penalty",), with_reasons=True)
    assert parsed("--conclusion", "S13") == parsed("--conclusion", "was  DISPROPORTIONATE") == penalty
    assert parsed("--issue", "admissib").issue.title == "A. Admissibility"


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--statements", "S99", "there are 15 statements"),
        ("--statements", "S5-S2", "it has no S5-S2"),
        ("--statements", "first", "not a statement's number"),
        ("--conclusion", "reiterates", "2 statements have the words 'reiterates': name one, such as S3, S8"),
        ("--conclusion", "unicorn", "no statement to export has"),
        ("--issue", "whether", "several issues have 'whether'"),
        ("--issue", "costs", "no issue has 'costs'.*Admissibility"),
        ("--column-width", "10", "from 70 to 400 mm"),
    ],
)
def test_a_mistake_is_explained(option, value, cause):
    with pytest.raises(InputError, match=cause):
        parsed(option, value)
