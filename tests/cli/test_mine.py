import json
from pathlib import Path

import arguebuf
import pytest
from lxml import etree

from argdesk.cli.main import main
from argdesk.domain.argument import State
from argdesk.domain.edits import review
from argdesk.files.opening import open_case
from argdesk.formats import case_file, standoff
from argdesk.mining.analysis import analyse
from tests.formats.rules import assert_araucaria_opens

JUDGMENT = """THE LAW

1. The applicant complained that the length of the proceedings was in breach of Article 6 of the Convention.

2. The Court reiterates that the reasonableness of the length of proceedings must be assessed in the light of
the circumstances of the case. The case was not complex, and the applicant did not contribute to the delay.
The Court therefore considers that the length of the proceedings was excessive. There has accordingly been a
violation of Article 6 of the Convention.
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.txt").write_text(JUDGMENT)


def mine(words):
    return main(["mine", "--jobs", "1", *words.split()])


@pytest.mark.parametrize("out", ["o.argdesk", "o.aml", "o.json", "o.xaif.json"])
def test_every_suggestion_is_written_as_unreviewed(out):
    assert mine(f"a.txt -o {out}") == 0
    case = open_case(out).case
    assert case.inferences and {s.state for s in case.statements.values()} == {State.SUGGESTED}


def test_a_batch_on_several_cores_finishes_the_good_files(capsys):
    Path("empty.txt").touch()
    Path("again").mkdir()
    Path("again/a.txt").write_text(JUDGMENT)
    assert mine("a.txt empty.txt again/a.txt -o o.jsonl --jobs 2") == 1
    assert capsys.readouterr().err == "argdesk: empty.txt: it is empty\n"
    first, second = standoff.read_records("o.jsonl")
    assert (first.pop("id"), second.pop("id")) == ("a", "a (2)")
    assert first == second and first["arguments"] and first["passages"]


def test_of_a_record_only_the_text_is_read():
    record = {"id": "r", "text": JUDGMENT, "statements": [{"start": 0, "end": 10**6}]}
    Path("in.jsonl").write_text(json.dumps(record))
    assert mine("a.txt in.jsonl -o out") == 0
    assert Path("out/r.argdesk").read_bytes() == Path("out/a.argdesk").read_bytes()


def test_reviewed_work_is_never_mined_over(capsys):
    assert mine("a.txt -o o.argdesk") == mine("a.txt -o o.argdesk") == 0
    case = open_case("o.argdesk").case
    key = next(iter(case.statements))
    Path("o.argdesk").write_bytes(case_file.encode(review.reject(case, [key])))
    assert mine("a.txt -o o.argdesk") == 1 and "reviewed work" in capsys.readouterr().err
    assert mine("o.argdesk -o p.argdesk") == 0
    assert open_case("p.argdesk").case.statements[key].state is State.REJECTED


def test_a_bad_model_folder_is_said_once(capsys):
    Path("b.txt").write_text(JUDGMENT)
    assert mine("a.txt b.txt -o out --model absent") == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "absent" in line and not Path("out").exists()


def test_why_nothing_is_suggested_is_said(capsys):
    Path("fr.txt").write_text(
        "La Cour estime que la durée de la procédure est excessive et ne répond pas à la loi. " * 20, "utf-8"
    )
    assert mine("fr.txt -o o.argdesk") == 0 and "English" in capsys.readouterr().err


def test_every_strasbourg_case_mines_to_valid_aml_and_to_aif_that_arguebuf_loads(shared, monkeypatch):
    analyses = {}

    def analyse_once(document, model):
        if document.text not in analyses:
            analyses[document.text] = analyse(document, model)
        return analyses[document.text]

    monkeypatch.setattr("argdesk.cli.mine.analyse", analyse_once)
    corpus = shared / "corpora/echr.jsonl.xz"
    for format_name in ("aml", "aif"):
        assert main(["mine", str(corpus), "-o", "out", "--to", format_name, "--jobs", "1"]) == 0
    paths = sorted(Path("out").glob("*.aml"))
    assert len(paths) == 37
    for path in paths:
        etree.DTD(shared / "samples/aml/argument.dtd").assertValid(etree.parse(path))
        assert_araucaria_opens(path.read_bytes())
        case = open_case(path).case
        assert case.inferences and not etree.parse(path).xpath("//PROP[@missing='no']/PROPTEXT[@offset=-1]")
        graph = arguebuf.load.file(path.with_suffix(".json"))
        assert sorted(n.plain_text for n in graph.atom_nodes.values()) == sorted(
            s.text for s in case.statements.values()
        )
        links = [
            (premise.plain_text, isinstance(node.scheme, arguebuf.Attack), conclusion.plain_text)
            for node in graph.scheme_nodes.values()
            for premise in graph.incoming_nodes(node)
            for conclusion in graph.outgoing_nodes(node)
        ]
        assert sorted(links) == sorted(
            (case.statements[key].text, i.relation == "attack", case.statements[i.target].text)
            for i in case.inferences.values()
            for key in i.premises
        )
