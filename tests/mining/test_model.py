"""Opening a model's folder."""

import json
import shutil
from pathlib import Path

import pytest

from argdesk.domain.errors import InputError
from argdesk.ingest.plain_text import document_from_text
from argdesk.mining.analysis import analyse
from argdesk.mining.model import load_model
from argdesk.mining.personal_model import statement_logits
from tests.mining.judgments import STRASBOURG, mined

STORED = Path(__file__).with_name("personal-model-1")


def test_a_personal_model_of_the_first_format_still_opens():
    """Its analyst accepted every submission and rejected the rest."""
    case, (bundled,) = mined(STRASBOURG)
    personal = analyse(document_from_text(STRASBOURG), load_model(STORED))
    change = statement_logits(personal.predictions.roles) - statement_logits(bundled.predictions.roles)
    texts = [case.documents[0].quote(*passage.span) for passage in bundled.passages]
    assert change[texts.index("He submitted that the courts had never considered bail.")] > 0.5
    assert change[texts.index("It notes that the domestic courts relied on that ground alone.")] < -0.5


def edit_index(**changes):
    def edit(folder):
        index = folder / "model.json"
        index.write_text(json.dumps(json.loads(index.read_text()) | changes))

    return edit


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (shutil.rmtree, "has no model.json"),
        (lambda folder: next(folder.glob("*.npz")).unlink(), "has no weights"),
        (lambda folder: next(folder.glob("*.npz")).write_bytes(b"PK"), "damaged"),
        (lambda folder: (folder / "model.json").write_text("{"), "damaged"),
        (lambda folder: (folder / "model.json").write_text("[]"), "damaged"),
        (edit_index(version=99), "another version"),
        (edit_index(format="other"), "not an argdesk model"),
        (edit_index(format="argdesk-model"), "train it again"),
        (edit_index(format="argdesk-model", version=2), "damaged"),
        (edit_index(weights="../../elsewhere"), "damaged"),
    ],
)
def test_a_bad_folder_is_refused_with_its_cause(tmp_path, spoil, cause):
    folder = shutil.copytree(STORED, tmp_path / "model")
    spoil(folder)
    with pytest.raises(InputError, match=cause):
        load_model(folder)


def test_an_index_saved_by_a_windows_editor_opens(tmp_path):
    folder = shutil.copytree(STORED, tmp_path / "model")
    index = folder / "model.json"
    index.write_text(index.read_text(), encoding="utf-8-sig", newline="\r\n")
    assert load_model(folder).personal
