"""From the library to the page: roles, questions, renaming, and a table of hits."""

import lzma
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import docx
import pytest

from argdesk.cli.main import main
from argdesk.domain.argument import Role, Speaker, State
from argdesk.domain.edits.clipboard import paste
from argdesk.domain.progress import Cancelled, no_progress
from argdesk.export.search_results import table_of_hits
from argdesk.library import catalogue
from argdesk.library.add_cases import add_case
from argdesk.library.case_summary import summary_of_open_case
from argdesk.library.search import Query, SearchScope, excerpt, search
from argdesk.library.store import VERSION, open_library
from argdesk.mining import suggest
from tests.export.cases import changed, ferry, marlowe


@pytest.fixture
def ferries(empty):
    add_case(empty, ferry(), "ferry")
    return empty


def found(library, words="", **filters):
    return [hit.statement for hit in search(library, Query(words, **filters))]


def test_search_keeps_to_a_role_and_a_dissent_is_not_the_outcome(ferries):
    assert found(ferries, within=SearchScope.HOLDINGS) == ["valid", "waiver"]
    assert found(ferries, "notice", within=SearchScope.REJECTED) == ["nullity"]
    assert found(ferries, "appeal", within=SearchScope.OUTCOMES) == ["dismiss"]
    (hit,) = search(ferries, Query(within=SearchScope.OUTCOMES, speaker=Speaker.SEPARATE_OPINION))
    assert hit.pin == "[4] (Verney LJ, dissenting)"


def test_a_question_finds_passages_unless_it_is_in_quotation_marks(ferries):
    question = "When does a landlord waive the right to terminate?"
    assert found(ferries, question)[0] == "waiver"
    assert found(ferries, f'"{question}"') == found(ferries, "landlord waive") == []


def test_a_library_of_version_1_gains_roles_when_they_are_first_sought(tmp_path, monkeypatch):
    path = tmp_path / "old.arglib"
    path.write_bytes(lzma.decompress(Path(__file__).with_name("version-1.arglib.xz").read_bytes()))
    with open_library(path) as library:
        stored, mined = catalogue.load_case(library, 1), []
        holding = replace(list(stored.statements.values())[-1], role=Role.HOLDING)

        def mine(case, *_):
            mined.append(case)
            if len(mined) == 2:
                raise Cancelled
            return case.with_nodes([holding] * (case.documents == stored.documents))

        monkeypatch.setattr(suggest, "mine", mine)
        assert found(library, "watchdog") and library.version == 1
        with pytest.raises(Cancelled):
            found(library, within=SearchScope.HOLDINGS)
        assert found(library, within=SearchScope.HOLDINGS) == [holding.id]
        assert [case.documents for case in mined].count(stored.documents) == 1
        assert library.version == VERSION and catalogue.load_case(library, 1) == stored


def test_a_hit_brings_its_reasons_and_is_no_holding_of_the_map_that_it_joins(ferries):
    (hit,) = search(ferries, Query("valid", within=SearchScope.HOLDINGS))
    part = excerpt(ferries, hit)
    assert part.statements.keys() == {"valid", "read", "misled"} and len(part.inferences) == 1
    assert {statement.role for statement in part.statements.values()} == {Role.REASON}
    assert part.documents[0].citation == "[2031] EWCA Civ 412"


def test_an_authority_brought_in_does_not_change_what_a_case_is_like(library):
    add_case(library, ferry(), "ferry")
    (hit,) = search(library, Query("notice was valid", within=SearchScope.REVIEWED))
    fuller, _ = paste(marlowe(), excerpt(library, hit))
    assert summary_of_open_case(library, fuller) == summary_of_open_case(library, marlowe())


def test_a_new_title_is_cited_and_survives_adding_the_case_again(ferries):
    assert main(["library", "rename", "ferry", "The  Quillon", "--library", str(ferries.path)]) == 0
    assert add_case(ferries, changed(ferry(), "valid", wording="Good."), "ferry") == "updated"
    (hit,) = search(ferries, Query("valid", within=SearchScope.HOLDINGS))
    assert hit.title == excerpt(ferries, hit).title == "The Quillon"


def test_hits_are_tabled_with_the_holdings_that_were_accepted(empty, tmp_path):
    add_case(empty, changed(replace(ferry(), inferences={}), "waiver", state=State.SUGGESTED), "ferry")
    hits = search(empty, Query("nullity", within=SearchScope.REJECTED))
    _, row = docx.Document(BytesIO(table_of_hits(empty, hits, no_progress))).tables[0].rows
    assert [cell.text for cell in row.cells] == [
        "Marlow Ferries Ltd v Quillon Harbour Board (Fictional) [2031] EWCA Civ 412",
        "Appellant: “a notice that names the wrong clause is a nullity.” [1]",
        "“The notice was valid.” [1]",
    ]
    (mine := tmp_path / "mine.docx").write_text("my work")
    command = ["library", "search", "notice", "--table", str(mine), "--library", str(empty.path)]
    assert main(command) == 1 and mine.read_text() == "my work"
    assert main([*command, "--force"]) == 0 and docx.Document(str(mine)).tables


@pytest.mark.parametrize("read_only", [False, True])
def test_a_case_stored_with_older_pin_cites_is_cited_anew(ferries, read_only):
    expected = search(ferries, Query("appeal"))
    assert "[4] (Verney LJ, dissenting)" in [hit.pin for hit in expected]
    ferries.sql.executescript(
        "UPDATE passages SET pin = '§ 4'; DELETE FROM settings WHERE name LIKE 'pins %'"
    )
    with open_library(ferries.path) as library:
        library.sql.execute(f"PRAGMA query_only = {read_only}")
        assert search(library, Query("appeal")) == expected
    assert bool(ferries.column("SELECT 1 FROM passages WHERE pin = '§ 4'")) == read_only
