"""`argdesk train` and `argdesk evaluate`, end to end on invented corpora."""

import json
import subprocess
import sys

import pytest

from argdesk.cli.main import main
from argdesk.formats import native
from argdesk.formats.standoff import read_records
from argdesk.mining.model import load_model
from argdesk.training import evaluation
from argdesk.training.examples import relabelled
from argdesk.training.fitting import may_train
from tests.training.corpora import map_of_submissions, record


def corpus(path, records):
    path.write_text("".join(json.dumps(one) + "\n" for one in records))
    return str(path)


def figures_of(capsys, *words):
    capsys.readouterr()
    assert main(["evaluate", *map(str, words)]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_whole_model_is_trained_and_learns_the_corpus(tmp_path, capsys):
    records = [record(0), record(1), *(record(n, links=False, speakers=n < 4) for n in range(2, 6))]
    assert main(["train", corpus(tmp_path / "all.jsonl", records), "-o", str(tmp_path / "model")]) == 0
    assert len(load_model(tmp_path / "model").vectors.vectors) < 100
    unseen = corpus(tmp_path / "unseen.jsonl", [record(9, speakers=True)])
    trained = figures_of(capsys, unseen, "--model", tmp_path / "model")
    assert trained["detection_f1"] > 0.95 and trained["link_f1"] > 0.9
    assert trained["edits_saved"] > figures_of(capsys, unseen, "--bundled")["edits_saved"]


def test_no_record_is_predicted_by_a_model_that_saw_it_or_its_fold(monkeypatch):
    monkeypatch.setattr(evaluation, "fit_model", lambda examples: {e.reading.document.text for e in examples})
    records = [record(n) | {"fold": n % 3} for n in range(6)]
    texts = {one["id"]: relabelled(one).documents[0].text for one in records}
    turns = list(evaluation.held_out(records))
    assert sorted(one["id"] for _, unseen in turns for one in unseen) == sorted(texts)
    for seen, unseen in turns:
        assert len({one["fold"] for one in unseen}) == 1
        assert seen == set(texts.values()) - {texts[one["id"]] for one in unseen}


def test_test_records_and_repeated_cases_never_train():
    assert may_train({"id": "001-1", "split": "val"})
    assert not may_train({"id": "001-1", "split": "test"}) and not may_train({"id": "001-57895"})


def test_cross_validation_writes_a_prediction_for_each_record(tmp_path, capsys):
    path = corpus(tmp_path / "roles.jsonl", [record(n, links=False) for n in range(3)])
    assert figures_of(capsys, path, "--predictions", tmp_path / "out.jsonl")["documents"] == 3
    predictions = read_records(tmp_path / "out.jsonl")
    assert [one["id"] for one in predictions] == ["case-0", "case-1", "case-2"]
    assert all(one["statements"] and one["passages"] for one in predictions)


def test_labels_survive_unwrapping():
    labelled = record(0)
    wanted = [labelled["text"][label["start"] : label["end"]].rstrip(".") for label in labelled["statements"]]
    case = relabelled(labelled)
    assert case.documents[0].text != labelled["text"]
    assert [case.documents[0].quote(*s.anchor[1:]) for s in case.statements.values()] == wanted


@pytest.mark.parametrize("name", ["echr", "cjeu", "echr-speakers"])
def test_figures_agree_with_the_reference_scorer(shared, tmp_path, capsys, name):
    records = read_records(shared / "corpora" / f"{name}.jsonl.xz")
    path = corpus(tmp_path / "few.jsonl", [one for one in records if one.get("split") != "test"][:2])
    ours = figures_of(capsys, path, "--bundled", "--predictions", tmp_path / "out.jsonl")
    command = [sys.executable, shared / "score.py", path, tmp_path / "out.jsonl"]
    theirs = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    common = ours.keys() & theirs.keys()
    assert len(common) >= 4
    assert {key: ours[key] for key in common} == pytest.approx(
        {key: theirs[key] for key in common}, abs=0.002
    )


def test_saved_maps_give_a_personal_model(tmp_path, capsys):
    paths = [tmp_path / f"{name}.argdesk" for name in ("Abel", "Brand")]
    for path in paths:
        path.write_bytes(native.encode(map_of_submissions(path.stem)))
    assert main(["train", *map(str, paths), "-o", str(tmp_path / "mine")]) == 0
    assert "Your model did better" in capsys.readouterr().out
    assert load_model(tmp_path / "mine").adaptation


@pytest.mark.parametrize(
    ("command", "records", "cause"),
    [
        ("train", [{"id": "a", "text": "No labels here."}] * 2, "no labelled statements"),
        ("train", [record(0), record(1, links=False)], "at least two"),
        ("evaluate", [{"id": "a", "text": "No labels here."}], "no labelled statements"),
        ("evaluate", [record(0), record(1)], "at least three"),
        (
            "evaluate",
            [record(0) | {"statements": [{"start": 0, "end": 10**6}], "arguments": []}] * 3,
            "outside the text",
        ),
        ("evaluate", [record(n, links=False) | {"sentences": [[5, 10**6]]} for n in range(3)], "sentences"),
    ],
)
def test_a_corpus_that_cannot_serve_is_refused_in_a_line(tmp_path, capsys, command, records, cause):
    out = tmp_path / "out"
    assert (
        main(
            [
                command,
                corpus(tmp_path / "bad.jsonl", records),
                "-o" if command == "train" else "--predictions",
                str(out),
            ]
        )
        == 1
    )
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line and not out.exists()
