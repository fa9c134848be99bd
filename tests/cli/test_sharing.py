"""A source leaves only as far as something shared quotes it."""

import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from pypdf import PdfReader

from argdesk.cli.main import main
from argdesk.domain.argument import Answer, Relation, Speaker, State, Statement
from argdesk.domain.case import Case
from argdesk.domain.display_names import pin_cite
from argdesk.domain.edits.links import connect
from argdesk.domain.edits.review import reject
from argdesk.domain.filters import for_sharing
from argdesk.domain.shared_sources import SourcePlan, plan_sources, with_sources
from argdesk.domain.validation import check
from argdesk.files.opening import open_case
from argdesk.formats import case_file
from tests.maps import TEXT, anchor_of, mapped
from tests.privileged import ADVICE, QUOTED, SECRET, leaks, with_advice
from tests.strategies import cases

WITH_TEXT = ["aml", "xaif.json", "jsonl", "txt"]
EVERY = [*WITH_TEXT, "json", "argdown", "csv", "dot", "graphml", "html", "svg"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def converted(case, out, *options):
    Path("case.argdesk").write_bytes(case_file.encode(case))
    assert main(["convert", "case.argdesk", out, "--force", *options]) == 0
    return Path(out).read_bytes()


@pytest.mark.parametrize("suffix", EVERY)
def test_a_source_whose_only_statement_was_rejected_never_leaves(suffix):
    case, key = with_advice()
    data = converted(reject(case, [key]), f"out.{suffix}", "--whole-sources", "--include-suggestions")
    assert b"six weeks" in data and not leaks(data) and b"registry" not in data and b"Advice" not in data


@pytest.mark.parametrize("suffix", [*WITH_TEXT, "json", "html"])
def test_of_a_second_source_only_the_quoted_words_leave_unless_asked(suffix, capsys):
    case, _ = with_advice()
    data = converted(case, f"out.{suffix}")
    assert QUOTED.encode() in data and not leaks(data)
    if suffix != "json":
        assert "Of Advice, only the quoted passages" in capsys.readouterr().err
        assert leaks(converted(case, f"out.{suffix}", "--whole-sources"))


def test_the_highlighted_judgment_has_only_the_quoted_words_of_a_second_source():
    def words(*options):
        converted(with_advice()[0], "out.pdf", "--to", "annotated", *options)
        return " ".join(page.extract_text() for page in PdfReader("out.pdf").pages)

    assert "Judgment was reserved" in words() and "registry" in words() and SECRET not in words()
    assert SECRET in words("--whole-sources")


def test_a_report_gives_away_no_heading_or_authority_of_a_second_source():
    def words(*options):
        converted(case, "out.docx", *options)
        return zipfile.ZipFile("out.docx").read("word/document.xml")

    case, key = with_advice()
    case = connect(case, ["ill"], key, Relation.SUPPORT)
    case = replace(
        case, issues=tuple(replace(i, start=i.start or 1) for i in case.issues)
    )  # not a mere title
    assert b"registry" in words() and not leaks(words()) and b"EWCA" not in words()
    assert b"Loses" in words("--whole-sources") and b"EWCA" in words("--whole-sources")


def test_a_part_takes_only_the_sources_that_it_quotes():
    assert b"registry" not in converted(
        with_advice()[0], "out.aml", "--statements", "S1-S3", "--whole-sources"
    )


def test_quoted_passages_keep_their_pin_cites_and_answers():
    case, key = with_advice()
    answer = Answer(0, anchor_of(case, "one point helps", 1))
    case = case.with_nodes([replace(case.inferences["for-late"], answers=(answer,))])
    converted(case, "out.aml")
    back = open_case("out.aml").case
    assert pin_cite(back, back.statements[key]) == pin_cite(case, case.statements[key])
    assert back.documents[1].text == f"one point helps\n\n{QUOTED}"
    assert back.documents[1].quote(*back.inferences["for-late"].answers[0].passage[1:]) == "one point helps"


@pytest.mark.parametrize("suffix", ["aml", "xaif.json", "html"])
def test_the_first_source_of_the_analysts_own_map_is_no_judgment(suffix):
    case, key = with_advice(
        Case().with_nodes(Statement(k, "My point.", speaker=Speaker.ANALYST) for k in "ab")
    )
    assert not leaks(converted(case, f"out.{suffix}"))
    assert b"Advice" not in converted(reject(case, [key]), f"out.{suffix}")


def test_a_lone_rejected_quotation_takes_its_source_with_it():
    case, key = with_advice(Case())
    assert not leaks(converted(reject(case, [key]), "out.aml"))


def test_a_judgment_with_nothing_accepted_yet_still_converts():
    converted(mapped(), "out.aml")
    assert open_case("out.aml").case.documents[0].text == TEXT


def test_a_map_file_passes_on_the_sources_that_it_held():
    converted(with_advice()[0], "held.aml", "--whole-sources")
    assert main(["convert", "held.aml", "out.xaif.json"]) == 0
    assert open_case("out.xaif.json").case.documents[1].text == ADVICE


@given(cases())
def test_cutting_sources_changes_no_statements_words(case):
    shared = for_sharing(case.with_nodes(replace(s, state=State.ACCEPTED) for s in case.statements.values()))
    quoted = {s.anchor.document for s in shared.statements.values() if s.anchor}
    plan = plan_sources(case, shared)
    cut = with_sources(shared, SourcePlan(tuple(quoted), plan.unquoted))
    check(cut)

    def words(one):
        return {
            k: one.documents[s.anchor.document].quote(*s.anchor[1:])
            for k, s in one.statements.items()
            if s.anchor
        }

    assert words(cut) == words(shared)
