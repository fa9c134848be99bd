"""From the network's chances of each voice to a speaker."""

from dataclasses import replace

import pytest

from argdesk.domain.argument import Speaker
from argdesk.ingest.plain_text import document_from_text
from argdesk.mining.analysis import predict
from argdesk.mining.model import load_model
from argdesk.mining.parsed_text import parse_text
from argdesk.mining.speakers import attribution_of
from tests.mining.judgments import US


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
