"""From the network's chances of each voice to a speaker."""

from dataclasses import replace

import numpy as np
import pytest

from argdesk.domain.argument import Role, Speaker
from argdesk.domain.edits.roles import set_role
from argdesk.domain.edits.statements import update_statements
from argdesk.ingest.plain_text import document_from_text
from argdesk.mining import categories
from argdesk.mining.analysis import predict
from argdesk.mining.model import load_model
from argdesk.mining.parsed_text import parse_text
from argdesk.mining.speakers import attribution_of
from tests.mining.judgments import STRASBOURG, UK, US, mined, passage_saying


@pytest.mark.parametrize(
    ("court", "respondent", "third_party", "speaker"),
    [
        (0.99, 0.01, 0, Speaker.COURT),
        (0.9, 0.1, 0, Speaker.UNATTRIBUTED),
        (0, 0.9, 0.1, Speaker.RESPONDENT),
        (0, 0.7, 0.3, Speaker.THIRD_PARTY),
    ],
)
def test_a_sentence_worded_as_a_plea_is_the_courts_only_beyond_doubt(court, respondent, third_party, speaker):
    parsed = parse_text(document_from_text(US.replace("Defendant argues", "Counsel argues")))
    row = next(k for k, text in enumerate(parsed.texts) if "Counsel argues" in text)
    chances, _ = predict(parsed, load_model())
    voices = chances.voices.copy()
    voices[row] = court, 0, 0, 0, respondent, third_party, 0
    assert attribution_of(parsed, replace(chances, voices=voices)).speakers[row] is speaker


def test_no_opinion_is_the_courts_where_each_judge_gives_reasons_and_none_leads():
    caption, speech = UK.split("LORD KEMBLE")[0].split("LORD ASHBY: (with whom Lady Corran agrees)")
    judges = "Lord Ashby", "Lady Corran", "Lord Kemble"
    case, _ = mined(caption + "".join(f"{judge.upper()}:{speech}" for judge in judges))
    outcomes = [s for s in case.statements.values() if s.role is Role.OUTCOME]
    assert tuple(s.speaker_name for s in outcomes) == judges
    assert all(s.speaker is not Speaker.COURT for s in case.statements.values())

    key = outcomes[0].id
    unnamed = update_statements(case, [key], speaker=Speaker.UNATTRIBUTED, speaker_name="", role=Role.DETAIL)
    assert set_role(unnamed, key, Role.OUTCOME).statements[key].speaker_name == "Lord Ashby"


INTERVENTION = """CASE OF NOVAK v. RURITANIA

PROCEDURE

1. The applicant relied on Article 8 of the Convention. Third-party comments were received from the \
Government of Elbonia, which had exercised its right to intervene.

THE LAW

I. ALLEGED VIOLATION OF ARTICLE 8 OF THE CONVENTION

2. The Government of Elbonia submitted that the search had no basis in law. No warrant had been issued.

3. The applicant argued that the search had been needless. He had offered to hand over the papers.

4. The court noted on appeal that the warrant was in order. The officers had acted in good faith.

5. The Court notes that the domestic courts gave no reasons. Their review was a formality.

FOR THESE REASONS, THE COURT UNANIMOUSLY

Holds that there has been a violation of Article 8 of the Convention.
"""


@pytest.mark.parametrize(
    ("sentence", "guess", "speaker"),
    [
        ("No warrant", "respondent", Speaker.THIRD_PARTY),
        ("He had offered", "respondent", Speaker.APPLICANT),
        ("The officers", "earlier-body", Speaker.EARLIER_BODY),
        ("Their review", "earlier-body", Speaker.COURT),
    ],
)
def test_the_speaker_whom_a_paragraph_names_corrects_the_network(sentence, guess, speaker):
    parsed = parse_text(document_from_text(INTERVENTION))
    row = next(k for k, text in enumerate(parsed.texts) if text.startswith(sentence))
    chances, _ = predict(parsed, load_model())
    voices, matters = chances.voices.copy(), chances.matters.copy()
    voices[row] = [{guess: 0.7, "court": 0.3}.get(voice, 0) for voice in categories.VOICES]
    matters[row] = [matter == "argument" for matter in categories.MATTERS]
    assert attribution_of(parsed, replace(chances, voices=voices, matters=matters)).speakers[row] is speaker


@pytest.mark.parametrize(
    ("repeats", "last", "speaker"),
    [
        (15, "Lord Ashby has stated the facts.", Speaker.UNATTRIBUTED),
        (15, "That disposes of the second appeal.", Speaker.COURT),
        (1, "Lord Ashby has stated the facts.", Speaker.COURT),
    ],
)
def test_long_reasons_after_a_vote_that_speak_of_a_colleague_are_not_the_courts(repeats, last, speaker):
    reasons = "Writing is only evidence of a notice. A tenant who was not misled has lost nothing. " * repeats
    parsed = parse_text(document_from_text(f"{UK.split('LORD KEMBLE')[0]}4. {reasons}{last}"))
    chances, _ = predict(parsed, load_model())
    vote = next(k for k, text in enumerate(parsed.texts) if "I would dismiss" in text)
    roles, voices, matters = (np.zeros_like(one) for one in (chances.roles, chances.voices, chances.matters))
    roles[vote, categories.OUTCOME] = voices[:, categories.COURT] = matters[:, categories.ARGUMENT] = 1
    speakers = attribution_of(parsed, replace(chances, roles=roles, voices=voices, matters=matters)).speakers
    assert (speakers[vote], speakers[vote + 1]) == (Speaker.COURT, speaker)


def test_an_annexed_opinion_is_separate_though_its_heading_is_lost():
    judgment = STRASBOURG[: STRASBOURG.rindex("\n", 0, STRASBOURG.index("OPINION OF JUDGE"))]
    text = (
        f"{judgment}\nThe separate opinion of Judge Alm is annexed to this judgment.\n\nA.B.\n\n"
        "The search pursued a legitimate aim, and the national courts were best placed to weigh it. "
        "The interference was therefore necessary, and there was no violation of the Convention.\n"
    )
    assert passage_saying(text, "therefore necessary").speaker is Speaker.SEPARATE_OPINION
