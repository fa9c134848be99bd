import pytest

from argdesk.ingest.plain import document_from_text
from argdesk.mining.reading import read
from argdesk.text.sections import Part
from tests.mining.judgments import BRIEF, LUXEMBOURG, STRASBOURG, UK, US


def section_saying(text, words):
    reading = read(document_from_text(text))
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
        ("Cities should ban cars.", "general"),
    ],
    ids=lambda value: value[:20],
)
def test_the_court_is_recognised(text, court):
    assert read(document_from_text(text)).court.name == court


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


@pytest.mark.parametrize(
    ("heading", "judge"),
    [
        ("JOINT PARTLY DISSENTING OPINION OF JUDGES ALM AND BORG", "Judges Alm and Borg"),
        ("JUSTICE ALM, with whom JUSTICE BORG joins, dissenting.", "Justice Alm"),
        ("ALM, J., concurring in part and dissenting in part.", "Alm, J"),
        ("Alm J. (dissenting):", "Alm J"),
    ],
)
def test_a_separate_opinion_names_its_judge(heading, judge):
    section = section_saying(f"We hold that the claim is late.\n\n{heading}\n\nIt came in time.", "in time")
    assert (section.separate, section.judge) == (True, judge)


def test_a_later_british_judgment_is_separate_unless_others_join_it():
    assert section_saying(UK.replace(": (dissenting)", ":"), "allow the appeal").separate
    leading = UK.replace("(dissenting)", "(with whom Lord Orme agrees)").replace(
        "(with whom Lady Corran agrees)", "(dissenting)"
    )
    assert section_saying(leading, "dismiss the appeal").separate
    assert not section_saying(leading, "allow the appeal").separate
