"""Learning from an analyst's maps."""

import numpy as np
import pytest

from argdesk.domain.argument import LinkRef, Relation, Role
from argdesk.domain.edits.links import connect
from argdesk.domain.edits.review import accept, reject
from argdesk.domain.edits.sources import new_case
from argdesk.domain.edits.statements import update_statements
from argdesk.domain.errors import InputError
from argdesk.domain.progress import Cancelled
from argdesk.mining.model import load_model
from argdesk.mining.ngrams import key_of
from argdesk.mining.suggest import mine
from argdesk.text.party_sides import PARTIES
from argdesk.training.fit_personal_model import fit_personal
from argdesk.training.reviewed_maps import review_of
from tests.mining.judgments import EXAMPLE, STRASBOURG, mined, result_of, saying
from tests.training.corpora import map_of_submissions


@pytest.fixture(scope="module")
def maps():
    return [map_of_submissions(name) for name in ("Abel", "Brand", "Cole")]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_it_learns_the_analysts_habit_and_says_so(maps, tmp_path):
    comparison = fit_personal(maps, tmp_path)
    assert comparison.personal_is_better and "3 cases" in comparison.summary
    case = mine(new_case(mined(STRASBOURG)[0].documents[0]), load_model(tmp_path))
    # A judgment always gets its outcome, and a contention its answer.
    answers = {key for i in case.inferences.values() if i.relation is Relation.ATTACK for key in i.premises}
    chosen = [s for s in case.statements.values() if s.role is not Role.OUTCOME and s.id not in answers]
    assert chosen and all(statement.speaker in PARTIES for statement in chosen)


def test_it_learns_the_analysts_roles(tmp_path):
    def with_holdings(case):
        return [s for s in case.statements.values() if s.role is Role.HOLDING]

    case, _ = mined(EXAMPLE)
    demoted = update_statements(
        accept(case, case.statements), [s.id for s in with_holdings(case)], role=Role.REASON
    )
    comparison = fit_personal([demoted], tmp_path)
    assert comparison.personal.roles < comparison.bundled.roles == len(with_holdings(case))
    assert len(with_holdings(mine(new_case(case.documents[0]), load_model(tmp_path)))) < len(
        with_holdings(case)
    )


def test_one_case_is_compared_part_by_part_and_a_second_copy_is_ignored(tmp_path):
    case, _ = mined(EXAMPLE)
    reviewed = accept(case, [*case.statements, *case.inferences])
    comparison = fit_personal([reviewed, reviewed], tmp_path)
    assert comparison.documents == 1 and comparison.premises > 0
    assert comparison.bundled.total == 0 and not comparison.personal_is_better


def test_a_reviewed_copy_is_not_hidden_by_an_unreviewed_one(tmp_path):
    case, _ = mined(EXAMPLE)
    assert fit_personal([accept(case, case.statements), case], tmp_path).sentences > 20


def test_no_name_enters_the_model(maps, tmp_path):
    fit_personal(maps, tmp_path)
    keys = load_model(tmp_path).personal.words.vocabulary.keys
    assert key_of("submitted") in keys
    assert key_of("zyxwell") not in keys and key_of("of zyxwell") not in keys


def test_unreviewed_suggestions_teach_nothing(tmp_path):
    with pytest.raises(InputError, match="0 reviewed sentences"):
        fit_personal([mined(EXAMPLE)[0]], tmp_path / "model")
    assert not (tmp_path / "model").exists()


def test_only_the_reviewed_stretch_teaches():
    case, (analysis,) = mined(STRASBOURG)
    kept, dropped = saying(case, "relied on that ground"), saying(case, "alternative measure")
    review = review_of(reject(accept(case, [kept.id]), [dropped.id]), 0, analysis)
    assert review.marked[~np.isnan(review.marked)].tolist() == [1, 0]
    assert not len(review.linked)


def test_a_moved_premise_teaches_both_its_targets():
    case, (analysis,) = mined(STRASBOURG)
    premise = saying(case, "relied on that ground").id
    moved = connect(
        case,
        [premise],
        result_of(case).id,
        leaving=[LinkRef(case.uses[premise][0].id, premise)],
    )
    review = review_of(moved, 0, analysis)
    assert review.linked.sum() == 1 and not review.linked[review.link_logits.argmax()]


def test_cancelling_keeps_the_old_model_and_training_again_replaces_it(maps, tmp_path):
    fit_personal(maps, tmp_path)
    before = contents(tmp_path)

    def cancel_late(share):
        if share > 0.9:
            raise Cancelled

    with pytest.raises(Cancelled):
        fit_personal(maps[:2], tmp_path, cancel_late)
    assert contents(tmp_path) == before
    fit_personal(maps[:2], tmp_path)
    assert len(contents(tmp_path)) == 2 and contents(tmp_path) != before


def test_another_programs_files_are_not_overwritten(maps, tmp_path):
    (tmp_path / "model.json").write_text("{}")
    for folder, cause in ((tmp_path, "not an argdesk model"), (tmp_path / "model.json", "needs a folder")):
        with pytest.raises(InputError, match=cause):
            fit_personal(maps, folder)
    assert contents(tmp_path) == {"model.json": b"{}"}
