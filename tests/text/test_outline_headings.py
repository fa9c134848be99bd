"""Headings that do not look like headings."""

import pytest

from argdesk.domain.document import BlockKind
from tests.ingest.judgment import texts
from tests.text.test_structure import document

LONG = "~ ~ ~"


def headings(*paragraphs):
    return texts(document(*paragraphs), BlockKind.HEADING)


def test_an_outline_vouches_for_headings_that_are_sentences_or_stand_over_a_quotation():
    outline = [
        "I. Background.",
        "II. Discussion",
        "A. The notice was served late.",
        "1. Service by post.",
        "2.Service by hand",
        "B. Waiver",
    ]
    first, second, lettered, by_post, by_hand, last = outline
    parts = (LONG, first, LONG, second, lettered, by_post, LONG, by_hand, LONG, last, f"“{LONG}” It is so.")
    read = document(*parts)
    assert texts(read, BlockKind.HEADING) == outline
    assert [block.level for block in read.blocks if block.level][:3] == [1, 1, 2]


@pytest.mark.parametrize(
    "items",
    [
        ("The plan reads as follows.", "A. Drivers shall be tested.", "B. Tests shall be paid for."),
        ("Q. Did you sign it?", "A. I did.", LONG, "B. Fox agreed with that."),
    ],
    ids=["a list", "an answer"],
)
def test_lettered_sentences_are_not_all_headings(items):
    assert headings(LONG, *items, LONG) == []


@pytest.mark.parametrize(
    "heading",
    [
        "Discussion and conclusions.",
        "B. The Facts.",
        "The Law:-",
        "(ii) the second issue",
        "“Reasonable endeavours”",
        "s.33 of the 1980 Act",
        "14 March 2031",
        "First ground: the judge should have stopped the case.",
        "Allegation 4: that the tenant struck the agent.",
        "The decision of the Registrar",
        "What the parties agreed to",
    ],
)
def test_british_headings_between_numbered_paragraphs(heading):
    assert headings("1. ~", "2. ~", heading, "3. ~", "4. ~") == [heading]


@pytest.mark.parametrize("line", ["So it proved.", "(emphasis added)", "“It was too late.”"])
def test_a_paragraphs_last_line_is_no_heading(line):
    assert headings("1. ~", "2. ~", line, "3. ~", "4. ~") == []
