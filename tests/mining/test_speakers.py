"""From the network's chances of each voice to a speaker."""

from dataclasses import replace

import pytest

from argdesk.domain.argument import Role, Speaker
from argdesk.domain.edits.roles import set_role
from argdesk.domain.edits.statements import update_statements
from argdesk.ingest.plain_text import document_from_text
from argdesk.mining.analysis import predict
from argdesk.mining.model import load_model
from argdesk.mining.parsed_text import parse_text
from argdesk.mining.speakers import attribution_of
from tests.mining.judgments import UK, US, mined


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
    parsed = parse_text(document_from_text(US))
    row = next(k for k, text in enumerate(parsed.texts) if "Defendant argues" in text)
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
