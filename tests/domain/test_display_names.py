from dataclasses import replace

import pytest

from argdesk.domain.argument import Speaker, Statement
from argdesk.domain.display_names import CiteStyle, pin_cite, speaker_label
from argdesk.domain.document import Page
from argdesk.domain.edits.sources import add_document, name_parties, new_case
from tests.maps import anchor_of, blank, mapped


@pytest.mark.parametrize(
    ("style", "one", "two"),
    [
        (CiteStyle.SECTION, "§ 2", "§§ 1–2"),
        (CiteStyle.PILCROW, "¶ 2", "¶¶ 1–2"),
        (CiteStyle.BRACKETS, "[2]", "[1]–[2]"),
        (CiteStyle.PARA, "para. 2", "paras. 1–2"),
    ],
)
def test_a_statement_is_cited_by_the_courts_number(style, one, two):
    case = mapped()
    across = Statement("", "", anchor_of(case, "late.\n\n2. The applicant"))
    assert [pin_cite(case, s, style) for s in (case.statements["ill"], across)] == [one, two]


def test_without_numbers_the_page_is_cited_and_with_two_sources_the_source():
    plain = blank("It was late. So it fails.").documents[0]
    case = new_case(replace(plain, pages=(Page(0, "7"), Page(13, "8")), short_name="Brief"))
    statement = Statement("", "", anchor_of(case, "So it fails."))
    assert pin_cite(case, statement) == "p. 8"
    assert pin_cite(add_document(case, plain), statement) == "Brief, p. 8"
    assert pin_cite(case, replace(statement, pin_cite="at 12")) == "at 12"


def test_parties_take_their_names_and_a_dissent_is_always_called_one():
    case = name_parties(blank(), {Speaker.RESPONDENT: "Government"})
    assert speaker_label(case, Statement("", "", speaker=Speaker.RESPONDENT)) == "Government"
    dissent = Statement("", "", speaker=Speaker.SEPARATE_OPINION, speaker_name="Judge Orrin")
    assert speaker_label(case, dissent) == "Judge Orrin (separate opinion)"


def test_another_source_has_a_short_name_and_parties_of_its_own():
    other = replace(
        blank("It was late.").documents[0], title="Vanessa Doe v. Standard Insurance Company, Inc."
    )
    case = add_document(name_parties(blank(), {Speaker.APPLICANT: "Mr Roe"}), other)
    statement = Statement("", "", anchor_of(case, "It was late.", 1), speaker=Speaker.APPLICANT)
    assert (pin_cite(case, statement), speaker_label(case, statement)) == ("Vanessa Doe", "Applicant")
    case = name_parties(case, {Speaker.APPLICANT: "Ms Doe"}, source=1)
    assert speaker_label(case, statement) == "Ms Doe"
    assert speaker_label(case, replace(statement, anchor=None)) == "Mr Roe"


def test_a_heading_on_two_lines_is_one_issue():
    case = blank(
        "1. It was late.\n\nDISSENTING OPINION OF JUDGE ORRIN\n\nJOINED BY JUDGE VALE\n\nI disagree."
    )
    assert case.issues[-1].title == "DISSENTING OPINION OF JUDGE ORRIN JOINED BY JUDGE VALE"
