"""What the bundled model makes of judgments that it has never seen."""

import os
import subprocess
import sys

import pytest

from argdesk.bundled import MODELS
from argdesk.domain.argument import Relation, Speaker, State
from argdesk.domain.edits.sources import new_case
from argdesk.domain.progress import Cancelled
from argdesk.domain.validation import check
from argdesk.ingest.plain_text import document_from_text
from argdesk.mining.model import load_model
from argdesk.mining.suggest import mine
from argdesk.text.party_sides import PARTIES
from argdesk.text.sentences import is_prose
from tests.mining.judgments import (
    BRIEF,
    LUXEMBOURG,
    STRASBOURG,
    UK,
    US,
    links_of,
    mined,
    passage_saying,
    saying,
)

ALL = pytest.mark.parametrize(
    "text", [STRASBOURG, LUXEMBOURG, UK, US, BRIEF], ids=["strasbourg", "luxembourg", "uk", "us", "brief"]
)


@ALL
def test_every_court_yields_a_valid_map_of_quotations(text):
    case, (analysis,) = mined(text)
    check(case)
    assert case.inferences and not analysis.notice
    assert [passage.span for passage in analysis.passages] == list(case.documents[0].sentences)
    for statement in case.statements.values():
        assert statement.state is State.SUGGESTED and type(statement.speaker) is Speaker
        assert statement.text == case.documents[0].quote(*statement.anchor[1:])
        assert 0 < statement.confidence <= 1
        assert all(cue in statement.text.lower() for cue in statement.cues)


@ALL
def test_no_submission_is_offered_as_a_reason_of_the_court(text):
    case, _ = mined(text)
    for (premise, target), relation in links_of(case).items():
        if relation is Relation.SUPPORT and case.statements[target].speaker is Speaker.COURT:
            assert case.statements[premise].speaker not in PARTIES


@pytest.mark.parametrize(
    ("text", "premise", "conclusion"),
    [
        (STRASBOURG, "relied on that ground alone", "reasons were not sufficient"),
        (STRASBOURG, "cannot accept", "been a violation"),
        (STRASBOURG, "tried to flee", "find no violation"),
        (LUXEMBOURG, "common ground", "must be rejected"),
        (US, "run a red light", "stop was lawful"),
        (BRIEF, "more than three years", "therefore barred"),
    ],
    ids=lambda value: value[:20],
)
def test_reasons_support_their_conclusions(text, premise, conclusion):
    case, _ = mined(text)
    assert links_of(case).get((saying(case, premise).id, saying(case, conclusion).id)) is Relation.SUPPORT


@pytest.mark.parametrize(
    ("text", "rejection", "submission"),
    [
        (STRASBOURG, "cannot accept", "The Government argued"),
        (LUXEMBOURG, "must be rejected", "Norvik submits"),
        (US, "stop was lawful", "Defendant argues"),
        (BRIEF, "That argument fails", "Plaintiff argues"),
    ],
    ids=lambda value: value[:20],
)
def test_a_rejection_attacks_the_submission(text, rejection, submission):
    case, _ = mined(text)
    assert links_of(case).get((saying(case, rejection).id, saying(case, submission).id)) is Relation.ATTACK


@pytest.mark.parametrize(
    ("text", "words", "speaker", "name"),
    [
        (STRASBOURG, "never considered bail", Speaker.APPLICANT, ""),
        (STRASBOURG, "forty witnesses", Speaker.RESPONDENT, ""),
        (STRASBOURG, "relied on that ground", Speaker.COURT, ""),
        (STRASBOURG, "unusual complexity", Speaker.SEPARATE_OPINION, "Judge Halvard"),
        (LUXEMBOURG, "open to every shipowner", Speaker.APPLICANT, ""),
        (LUXEMBOURG, "The Commission contends", Speaker.RESPONDENT, ""),
        (LUXEMBOURG, "settled case-law", Speaker.COURT, ""),
        (UK, "not misled", Speaker.APPLICANT, ""),
        (UK, "dismiss the appeal", Speaker.COURT, ""),
        (UK, "allow the appeal", Speaker.SEPARATE_OPINION, "Lord Kemble"),
        (US, "Defendant argues", Speaker.APPLICANT, ""),
        (US, "stop was lawful", Speaker.COURT, ""),
        (
            US.replace("We disagree.", "The district court properly found otherwise."),
            "properly",
            Speaker.COURT,
            "",
        ),
        (US, "light was green", Speaker.SEPARATE_OPINION, "Judge Okafor"),
        (BRIEF, "therefore barred", Speaker.RESPONDENT, ""),
        (BRIEF, "The Court should", Speaker.RESPONDENT, ""),
    ],
    ids=lambda value: value[:20],
)
def test_speakers(text, words, speaker, name):
    passage = passage_saying(text, words)
    assert (passage.speaker, passage.speaker_name) == (speaker, name)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("The Government argued that the delay was justified.", "delay"),
        (
            "The Court notes the delay. Before the Court the Government argued that it was justified.",
            "argued",
        ),
        ("The sentence was light. I would find no violation.", "light"),
        ("The sentence was light. I would find no violation.", "violation"),
        ("The statute is clear. It covers this case. I respectfully dissent.", "clear"),
        ("We hold that the appeal fails. Mr Drew's main submission is that the notice was good.", "notice"),
        ("The claim is late. We respectfully submit that it is barred.", "late"),
        (STRASBOURG.replace("DISSENTING OPINION OF JUDGE HALVARD", ""), "unusual complexity"),
    ],
    ids=lambda value: value[:30],
)
def test_neither_a_submission_nor_a_dissent_is_the_courts(text, words):
    assert passage_saying(text, words).speaker is not Speaker.COURT


def test_facts_and_the_title_page_are_not_suggested():
    for text, words in (
        (STRASBOURG, "arrested him"),
        (LUXEMBOURG, "On 2 May"),
        (UK, "Penhallow"),
        (US, "pistol"),
    ):
        assert not any(words in statement.text for statement in mined(text)[0].statements.values())


@ALL
def test_a_citation_alone_is_never_a_card(text):
    assert all(is_prose(statement.text) for statement in mined(text)[0].statements.values())


def test_a_sentence_that_holds_its_own_reason_is_divided():
    reasoned = "He also complained that he could not appeal, since no reasons had been given to him."
    case, _ = mined(STRASBOURG.replace("never considered bail.", f"never considered bail. {reasoned}"))
    reason, conclusion = saying(case, "no reasons had"), saying(case, "could not appeal")
    assert reason.text == "no reasons had been given to him."
    assert links_of(case)[reason.id, conclusion.id] is Relation.SUPPORT


def test_kinds_of_reason_are_given_only_where_they_were_measured():
    assert not any(passage.kind for text in (US, UK, LUXEMBOURG) for passage in mined(text)[1][0].passages)
    assert passage_saying(STRASBOURG, "gravity of a charge").kind == "precedent"
    assert passage_saying(STRASBOURG, "accordingly been a violation").kind == "decision"


def test_a_conclusion_shows_its_cue():
    assert any("therefore" in cue for cue in saying(mined(STRASBOURG)[0], "were not sufficient").cues)


def test_a_passage_with_no_headings_is_mapped():
    case, _ = mined(
        "Cities should ban cars from their centres. Traffic fumes cause thousands of early deaths. "
        "Moreover, shops earn more on quiet streets. So a ban would be good for both health and trade."
    )
    assert case.inferences
    assert {statement.speaker for statement in case.statements.values()} == {Speaker.UNATTRIBUTED}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "The applicant was born in 1960. On 3 May 2001 he was arrested. He was released next day.",
            "No argument",
        ),
        (
            "La Cour estime que le grief est tardif. Il est donc rejeté par une décision qui est définitive.",
            "French",
        ),
        ("Суд считает, что жалоба подана с опозданием. Поэтому она отклоняется.", "another language"),
    ],
)
def test_finding_nothing_is_explained(text, cause):
    case, (analysis,) = mined(text)
    assert not case.statements
    assert cause in analysis.notice
    assert len(analysis.passages) == len(case.documents[0].sentences)


@pytest.mark.parametrize(
    "text", ["a", "12 34.", "…", "§ § §", "It fails.", "📌📌 The appeal therefore fails."]
)
def test_scraps_are_survived(text):
    case, (analysis,) = mined(text)
    check(case)
    assert case.statements or analysis.notice


def test_mining_reports_rising_progress_and_can_be_cancelled():
    case, shares = new_case(document_from_text(STRASBOURG)), []
    assert mine(case, load_model(), shares.append) == mined(STRASBOURG)[0]
    assert len(shares) > 5 and shares == sorted(shares) and 0 <= shares[0] < shares[-1] <= 1

    def cancel(_share):
        raise Cancelled

    with pytest.raises(Cancelled):
        mine(case, load_model(), cancel)


def test_mining_imports_no_slow_library():
    script = (
        "import sys; from tests.mining.judgments import *;"
        "import argdesk.mining.candidates, argdesk.mining.regroup;"
        "mined(US); print(*{'sklearn', 'scipy', 'nltk', 'gensim', 'skfuzzy', 'torch'} & {*sys.modules})"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True, cwd=MODELS.parent)
    assert not done.stdout.strip()


def test_mining_leaves_nothing_in_the_home_folder(home):
    """onnxruntime would store an identifier there, and report to its maker."""
    script = "from tests.mining.judgments import *; mined(US)"
    environment = {key: value for key, value in os.environ.items() if not key.startswith(("ORT_", "CI"))}
    subprocess.run([sys.executable, "-c", script], check=True, cwd=MODELS.parent, env=environment)
    assert not [path for path in home.rglob("*") if path.is_file()]


def test_the_models_are_small():
    assert sum(path.stat().st_size for path in MODELS.iterdir()) < 60_000_000
