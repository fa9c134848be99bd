"""`argdesk train` and `argdesk evaluate`, end to end on invented corpora."""

import json
import subprocess
import sys
from dataclasses import replace
from importlib.util import find_spec

import pytest

from argdesk.cli.main import main
from argdesk.domain.argument import Speaker
from argdesk.domain.errors import InputError
from argdesk.formats import case_file
from argdesk.formats.standoff import read_records
from argdesk.mining.analysis import analyse
from argdesk.mining.model import load_model
from argdesk.training import evaluation, fit_full_model
from argdesk.training.examples import relabelled
from argdesk.training.record_selection import trainable, with_labels
from tests.mining.judgments import STRASBOURG, mined
from tests.training.corpora import map_of_submissions, record

needs_torch = pytest.mark.skipif(not find_spec("torch"), reason="needs the train extra")


def corpus(path, records):
    path.write_text("".join(json.dumps(one) + "\n" for one in records))
    return str(path)


def figures_of(capsys, *words):
    capsys.readouterr()
    assert main(["evaluate", *map(str, words)]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.fixture
def quick(monkeypatch):
    """One member of the ensemble, in place of all."""
    model = load_model()
    one = replace(model, network=replace(model.network, weights=model.network.weights[:1]))
    monkeypatch.setattr(fit_full_model, "load_model", lambda: one)
    monkeypatch.setattr(fit_full_model, "MEMBERS", 1)


@needs_torch
def test_further_training_learns_the_corpus_and_keeps_what_it_does_not_teach(
    tmp_path, capsys, monkeypatch, quick
):
    monkeypatch.setattr(fit_full_model, "FURTHER_EPOCHS", 40)  # three short records give few steps
    path = corpus(tmp_path / "all.jsonl", [record(n) for n in range(3)])
    assert main(["train", path, "-o", str(tmp_path / "model")]) == 0
    unseen = corpus(tmp_path / "unseen.jsonl", [record(9)])
    trained = figures_of(capsys, unseen, "--model", tmp_path / "model")
    bundled = figures_of(capsys, unseen, "--bundled")
    # The corpus has no roles, so holdings are still joined to an outcome, which it never does.
    assert trained["detection_f1"] > 0.95 and trained["conclusion_first"] > 0.95
    assert trained["link_f1"] > bundled["link_f1"] + 0.5
    assert trained["edits_saved"] > bundled["edits_saved"]
    document = mined(STRASBOURG)[0].documents[0]
    speakers = {
        document.quote(*p.span): p.speaker for p in analyse(document, load_model(tmp_path / "model")).passages
    }
    assert speakers["He submitted that the courts had never considered bail."] is Speaker.APPLICANT


@needs_torch
def test_training_from_scratch_fits_every_part_on_whatever_labels_there_are(
    tmp_path, capsys, monkeypatch, quick
):
    from argdesk.training.neural import encoder

    # An encoder of one layer and random weights stands in for the published one, which is a download.
    tokenizer = load_model().encoder.tokenizer
    monkeypatch.setattr(encoder, "_LAYERS", 1)
    monkeypatch.setattr(
        encoder, "pretrained", lambda: (tokenizer, encoder.SentenceEncoder(len(tokenizer.ids)))
    )
    monkeypatch.setattr(fit_full_model, "NETWORK_EPOCHS", 25)
    monkeypatch.setattr(fit_full_model, "ADAPTING_EPOCHS", 1)
    records = [record(n, role="detail") for n in range(2)]
    records += [record(n, links=False, speakers=n < 4) for n in range(2, 6)]
    path = corpus(tmp_path / "all.jsonl", [*records, {"id": "plain", "text": record(7)["text"]}])
    assert main(["train", path, "--from-scratch", "-o", str(tmp_path / "model")]) == 0
    assert len(load_model(tmp_path / "model").vectors.vectors) < 100
    unseen = corpus(tmp_path / "unseen.jsonl", [record(9)])
    trained = figures_of(capsys, unseen, "--model", tmp_path / "model")
    assert trained["detection_f1"] > 0.95 and trained["link_f1"] > 0.9


def test_without_pytorch_full_training_names_the_extra(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(fit_full_model, "find_spec", lambda name: None)
    assert main(["train", corpus(tmp_path / "one.jsonl", [record(0)]), "-o", str(tmp_path / "model")]) == 1
    assert '"train" extra' in capsys.readouterr().err


def test_no_record_is_predicted_by_a_model_that_saw_it_or_its_fold(monkeypatch):
    monkeypatch.setattr(
        evaluation, "fit_further", lambda examples: {e.parsed.document.text for e in examples}
    )
    records = [record(n) | {"fold": n % 3} for n in range(6)]
    texts = {one["id"]: relabelled(one).documents[0].text for one in records}
    turns = list(evaluation.held_out(records))
    assert sorted(one["id"] for _, unseen in turns for one in unseen) == sorted(texts)
    for seen, unseen in turns:
        assert len({one["fold"] for one in unseen}) == 1
        assert seen == set(texts.values()) - {texts[one["id"]] for one in unseen}


def test_test_records_and_their_repeats_never_train():
    test, other = record(0) | {"split": "test"}, {"id": "other", "text": STRASBOURG, "split": "val"}
    repeat = {"id": "repeat", "text": "A TITLE\n\n" + test["text"].upper()}
    assert trainable([test, other, repeat]) == [other]


def test_labels_without_texts_are_joined_by_id(tmp_path):
    labelled = record(0)
    corpus(tmp_path / "labels.jsonl", [{key: value for key, value in labelled.items() if key != "text"}])
    plain = {"id": labelled["id"], "text": labelled["text"]}
    assert with_labels([plain, record(1)], tmp_path / "labels.jsonl") == [labelled, record(1)]
    with pytest.raises(InputError, match="case-0, which is in none"):
        with_labels([record(1)], tmp_path / "labels.jsonl")


@needs_torch
def test_cross_validation_writes_a_prediction_for_each_record(tmp_path, capsys, quick):
    path = corpus(tmp_path / "roles.jsonl", [record(n) for n in range(3)])
    assert figures_of(capsys, path, "--predictions", tmp_path / "out.jsonl")["documents"] == 3
    predictions = read_records(tmp_path / "out.jsonl")
    assert [one["id"] for one in predictions] == ["case-0", "case-1", "case-2"]
    assert all(one["statements"] and one["passages"] for one in predictions)


def test_predictions_do_not_replace_a_labelled_corpus(tmp_path, capsys):
    scored, other = (corpus(tmp_path / f"{n}.jsonl", [record(n)]) for n in range(2))
    assert main(["evaluate", scored, "--bundled", "--predictions", other]) == 1
    assert "--force" in capsys.readouterr().err and read_records(other) == [record(1)]


def test_labels_survive_unwrapping():
    labelled = record(0)
    wanted = [labelled["text"][label["start"] : label["end"]].rstrip(".") for label in labelled["statements"]]
    case = relabelled(labelled)
    assert case.documents[0].text != labelled["text"]
    assert [case.documents[0].quote(*s.anchor[1:]) for s in case.statements.values()] == wanted


@pytest.mark.parametrize("name", ["holdings", "echr", "cjeu", "echr-speakers"])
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
        path.write_bytes(case_file.encode(map_of_submissions(path.stem)))
    assert main(["train", *map(str, paths), "-o", str(tmp_path / "mine")]) == 0
    assert "Your model did better" in capsys.readouterr().out
    assert load_model(tmp_path / "mine").personal


@pytest.mark.parametrize(
    ("command", "records", "cause"),
    [
        ("train", [{"id": "a", "text": "No labels here."}] * 2, "no labelled statements"),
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
