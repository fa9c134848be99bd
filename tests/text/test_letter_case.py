import pytest

from argdesk.text.letter_case import readable_title


@pytest.mark.parametrize(
    ("heading", "title"),
    [
        ("III", "III"),
        ("ELM AG AND FOX GMBH ARE NOT LIABLE PER SE", "Elm AG and Fox GmbH Are Not Liable Per Se"),
        ("The issues :", "The issues"),
        ("II. ALLEGED VIOLATION OF ARTICLE 13 OF THE CONVENTION", "II. Article 13 of the Convention"),
        ("ARTICLE 107 TFEU AND PART IV", "Article 107 TFEU and Part IV"),
        ("B. The Court’s assessment", "B. The Court’s assessment"),
    ],
)
def test_capitals_are_calmed_but_numerals_and_acronyms_kept(heading, title):
    assert readable_title(heading) == title
