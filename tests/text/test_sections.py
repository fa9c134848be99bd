from dataclasses import replace

import pytest

from argdesk.ingest.plain_text import document_from_text
from argdesk.mining.parsed_text import parse_text
from argdesk.text.courts import court_profile
from argdesk.text.sections import Part
from tests.mining.judgments import BRIEF, LUXEMBOURG, STRASBOURG, UK, US


def section_saying(text, words):
    reading = parse_text(document_from_text(text))
    quotes = (reading.document.quote(*span) for span in reading.document.sentences)
    return next(section for section, quote in zip(reading.sections, quotes, strict=True) if words in quote)


@pytest.mark.parametrize(
    ("text", "court"),
    [
        (STRASBOURG, "strasbourg"),
        (
            "The European Commission of Human Rights sitting in private decides as follows.",
            "strasbourg-commission",
        ),
        (LUXEMBOURG, "luxembourg"),
        (UK, "uk"),
        (US, "us"),
        ("Learned counsel assails the impugned judgment of the High Court in the writ petition.", "india"),
        ("His Honour the primary judge found no jurisdictional error: 12 FCR 3.", "australia"),
        ("The trial judge in Ontario applied R.S.C. 1985, c. 5, at para. 4.", "canada"),
        ("Cities should ban cars.", "general"),
    ],
    ids=lambda value: value[:20],
)
def test_the_court_is_recognised(text, court):
    assert parse_text(document_from_text(text)).court.name == court


@pytest.mark.parametrize(
    ("text", "words", "part"),
    [
        (STRASBOURG, "arrested him", Part.FACTS),
        (STRASBOURG, "fourteen months", Part.MERITS),
        (STRASBOURG, "by six votes", Part.ORDER),
        (STRASBOURG.replace("THE FACTS", "THE FACTS\n\nA. The applicant"), "arrested him", Part.FACTS),
        (LUXEMBOURG, "A. Berg", Part.FRONT),
        (LUXEMBOURG, "On 2 May", Part.FACTS),
        (LUXEMBOURG, "every shipowner", Part.SUBMISSIONS),
        (LUXEMBOURG, "common ground", Part.REASONING),
        (LUXEMBOURG, "unsuccessful", Part.COSTS),
        (LUXEMBOURG, "Dismisses", Part.ORDER),
        (US, "pistol", Part.FACTS),
        (US, "red light", Part.REASONING),
        (BRIEF, "two years", Part.MERITS),
        ("THE FACTS\n\nHe was late. The claim therefore fails.", "fails", Part.UNKNOWN),
    ],
    ids=lambda value: str(value)[:20],
)
def test_parts(text, words, part):
    assert section_saying(text, words).part is part


def test_a_section_knows_whose_opinion_it_lies_in():
    assert not section_saying(UK, "dismiss the appeal").separate
    section = section_saying(UK, "allow the appeal")
    _, dissent = document_from_text(UK).opinions
    assert (section.separate, dissent.judge) == (True, "Lord Kemble")


def test_correcting_the_name_of_the_court_changes_its_conventions():
    document = document_from_text(UK)
    assert court_profile(replace(document, court="High Court of Australia")).name == "australia"
    assert court_profile(replace(document, court="The top court")).name == "uk"
