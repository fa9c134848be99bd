import pytest

from argdesk.domain.argument import Speaker
from argdesk.ingest.plain_text import document_from_text
from argdesk.text.courts import court_profile
from argdesk.text.party_sides import sides_of
from argdesk.text.reported_speech import Voice, attribution_in
from argdesk.text.words import words_of
from tests.mining.judgments import LUXEMBOURG, UK, US

GENERAL = court_profile(document_from_text("Cities should ban cars."))


@pytest.mark.parametrize(
    ("sentence", "voice", "pleads"),
    [
        ("The appellant, relying on the lease, submits that it was late.", Voice.APPLICANT, True),
        ("Before this Court the respondent argued that it was late.", Voice.RESPONDENT, True),
        ("In the appellant’s submission, it was late.", Voice.APPLICANT, True),
        ("According to the respondents, it was late.", Voice.RESPONDENT, True),
        ("It was contended on behalf of the petitioner that it was late.", Voice.APPLICANT, True),
        ("The main contention of the appellant is that it was late.", Voice.APPLICANT, True),
        ("Mr Drew submits that it was late.", Voice.SOME_PARTY, True),
        ("The insurer accepts that it was late.", Voice.SOMEONE, False),
        ("The trial judge held that it was late.", Voice.EARLIER_BODY, False),
        ("The Court notes that the appellant argued the point.", Voice.AUTHOR, False),
        ("Although the appellant argued that it was late, we are not persuaded.", Voice.AUTHOR, False),
        ("In my view it was late.", Voice.AUTHOR, False),
        ("The trial judge rightly held that it was late.", Voice.NONE, False),
        ("The appellant has not alleged that it was late.", Voice.NONE, False),
        ("The papers submitted by the appellant show that it was late.", Voice.NONE, False),
        ("According to settled case-law, it was late.", Voice.NONE, False),
    ],
)
def test_who_the_sentence_says_is_speaking(sentence, voice, pleads):
    assert attribution_in(words_of(sentence), GENERAL, {}) == (voice, pleads)


@pytest.mark.parametrize(
    ("text", "word", "side"),
    [
        (LUXEMBOURG, "norvik", Speaker.APPLICANT),
        (LUXEMBOURG, "commission", Speaker.RESPONDENT),
        (LUXEMBOURG, "berg", None),
        (UK, "trask", Speaker.RESPONDENT),
        (UK, "drew", Speaker.APPLICANT),
        (UK, "claimant", Speaker.UNATTRIBUTED),
        (US, "whitlock", Speaker.APPLICANT),
        (US, "defendant", Speaker.APPLICANT),
    ],
    ids=lambda value: str(value)[:20],
)
def test_sides_are_read_from_the_title_and_introductions(text, word, side):
    assert sides_of(document_from_text(text), GENERAL).get(word) is side


def test_dates_and_numbers_are_masked():
    assert words_of("On 3 March 2011 (no. 12/34) the Court’s view.") == [
        "on",
        "0",
        "month",
        "0",
        "(",
        "no",
        "0",
        "the",
        "court's",
        "view",
    ]
