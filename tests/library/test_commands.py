import json

import pytest

from argdesk.cli.main import main
from tests.library import fiction


@pytest.fixture
def run(library, capsys):
    def command(*words, status=0):
        assert main(["library", *map(str, words), "--library", str(library.path)]) == status
        out, command.errors = capsys.readouterr()
        return [json.loads(line) for line in out.splitlines()] if "--json" in words else out

    return command


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["list", "--subject", "Detention", "--until", "2001"], "#2\tOduya v. Veldonia"),
        (["search", "O'Brien", "--limit", "1"], "§ 2 [text]"),
        (
            ["search", "--like", "politicians", "criticised", "--within", "reviewed"],
            "[reviewed, court, precedent]",
        ),
        (["citations", "Marr v. Veldonia"], "public watchdog"),
        (["citations", "Article 5 ECHR"], "violation of Article 5"),
        (["network", "--by", "pagerank", "--limit", "4"], "Marr v. Veldonia"),
        (["network", "--around", "application no. 10007/00"], "cited by\tCastell v. Veldonia"),
        (["network", "--communities"], " cases\tMarr v. Veldonia; "),
        (["network", "--degrees"], "0\t"),
        (["keywords", "case-0"], "defamation"),
        (["similar", "#1"], "Both speak of"),
        (["profiles", "--draft", "Detention"], "\nDetention\t"),
        (["train"], "Learned 4 subjects from 24 cases"),
        (["concordance", "public", "watchdog"], "the press as a public watchdog, and"),
        (["collocations", "absconding"], "14.0\t21\trisk"),
        (["contrast", "--subject", "Detention", "--other-subject", "Fair trial"], "other\t100%\t0%"),
        (["cluster", "--kind", "precedent"], "These fall into groups"),
    ],
)
def test_each_command_answers_in_words_and_in_json(run, words, expected):
    assert expected in run(*words)
    assert run(*words, "--json")


def test_classify_prints_one_line_a_file_and_goes_on_past_a_bad_one(run, tmp_path):
    for number in (40, 41):
        (tmp_path / f"new-{number}.txt").write_text(fiction.judgment(number), encoding="utf-8")
    (tmp_path / "empty.txt").touch()
    files = [tmp_path / name for name in ("new-40.txt", "empty.txt", "new-41.txt")]
    assert run("classify", *files, "--json", status=1) == [
        {"id": "new-40", "subjects": ["Press freedom"]},
        {"id": "new-41", "subjects": ["Detention"]},
    ]
    assert run.errors == f"argdesk: {files[1]}: it is empty\n"
    assert "Article 10" in run("classify", files[0], "--profiles")


def test_cases_are_labelled_and_removed(run):
    run("label", "case-24", "#26", "--add", "Pending")
    assert [one["name"] for one in run("list", "--subject", "pending", "--json")] == ["case-25", "case-24"]
    run("remove", "case-24")
    assert len(run("list", "--json")) == 27
    run("remove", "Veldonia", status=1)
    assert "could be" in run.errors


def test_files_go_out_and_come_in(run, tmp_path):
    run("network", "--graphml", tmp_path / "n.graphml")
    run("cluster", "--picture", tmp_path / "vat.png")
    assert (tmp_path / "vat.png").read_bytes().startswith(b"\x89PNG") and b"<edge " in (
        tmp_path / "n.graphml"
    ).read_bytes()
    run("profiles", "--export", tmp_path / "p.toml")
    edited = (tmp_path / "p.toml").read_text(encoding="utf-8").replace("Right to life", "Lífe")
    (tmp_path / "p.toml").write_text(edited, encoding="utf-16", newline="\r\n")
    run("network", "--graphml", tmp_path / "n.graphml", "--subject", "Detention")
    run("profiles", "--export", tmp_path / "p.toml", status=1)
    assert "edited since" in run.errors
    assert "Lífe (Article 2)" in run("profiles", "--import", tmp_path / "p.toml")
    (tmp_path / "t.rdf").write_text(fiction.THESAURUS, encoding="utf-8")
    assert "cover 4 of the 4" in run("thesaurus", tmp_path / "t.rdf")
    assert "Learned 2 subjects" in run("train", "--lift", "1")


def test_a_missing_library_is_named_and_not_created(tmp_path, capsys):
    assert main(["library", "--library", str(tmp_path / "typo"), "search", "x"]) == 1
    assert capsys.readouterr().err == f"argdesk: {tmp_path / 'typo'}: there is no such library\n"
    assert not (tmp_path / "typo").exists()
