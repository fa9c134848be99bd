import pytest
from hypothesis import given
from hypothesis import strategies as st

from argdesk.domain.argument import Speaker
from argdesk.domain.case import Case
from argdesk.domain.edits.clipboard import paste
from argdesk.domain.edits.sources import new_case
from argdesk.domain.validation import check
from argdesk.ingest.plain_text import document_from_text
from argdesk.library.add_cases import add_case
from argdesk.library.catalogue import CaseFilter, load_case
from argdesk.library.passage_reasons import reasons_for_hit
from argdesk.library.search import Query, SearchScope, excerpt, search

PITFALLS = """1. 📌 We follow Roe v. Wade.

2. The cross-examination of Mr O'Brien was short.

3. Section 6(1) applies to Şahin, and NOT near * him.

4. An examination of the cross shows 1 of 6 parts. Wade met Roe, v. late."""


@pytest.mark.parametrize(
    ("words", "pin", "marked"),
    [
        ("Roe v. Wade", "§ 1", "Roe v. Wade"),
        ("cross-examination", "§ 2", "cross-examination"),
        ("O'Brien", "§ 2", "O'Brien"),
        ("O’BRIEN", "§ 2", "O'Brien"),
        ("6(1)", "§ 3", "6(1"),
        ("sahin", "§ 3", "Şahin"),
        ("NOT NEAR *", "§ 3", "NOT near"),
        ('"examination of the cross', "§ 4", "examination of the cross"),
    ],
)
def test_a_query_is_searched_as_text(empty, words, pin, marked):
    add_case(empty, new_case(document_from_text(PITFALLS)), "pitfalls")
    hit = search(empty, Query(words))[0]
    assert (hit.pin, hit.text[slice(*hit.marks[0])]) == (pin, marked)
    assert load_case(empty, hit.case_id).documents[0].quote(*hit.anchor[1:]) == hit.text


@pytest.mark.parametrize("words", ["", "  ", "§", '""', "_", "\0"])
def test_nothing_finds_nothing(library, words):
    assert search(library, Query(words)) == search(library, Query(words, alike=True)) == []


@given(words=st.text(st.sampled_from("\"'*^:(){}-+ ORNEAand\\%_§\0é\u0301\ud800")), alike=st.booleans())
def test_no_query_is_a_syntax_error(library, words, alike):
    assert all(hit.marks for hit in search(library, Query(words, alike, limit=2)))


def test_filters_narrow_the_hits(library):
    def found(words="", **filters):
        return search(library, Query(words, **filters))

    assert {hit.status for hit in found("chilling effect")} == {"reviewed", "suggested"}
    assert {hit.status for hit in found("chilling effect", within=SearchScope.TEXT)} == {"text"}
    assert len(found("chilling effect", within=SearchScope.REVIEWED)) == 6
    assert {hit.speaker for hit in found("absconding", speaker=Speaker.RESPONDENT)} == {"respondent"}
    assert (
        len(found(kind="precedent", case_filter=CaseFilter(subject="detention", since=2005, until=2012))) == 4
    )
    assert found("fine", case_filter=CaseFilter(court="human rights")) and not found(
        "fine", case_filter=CaseFilter(court="Supreme")
    )


def test_headings_come_after_what_the_court_said(library):
    hits = search(library, Query("violation of Article 10"))
    assert [hit.text.isupper() for hit in hits] == [False] * 7 + [True] * 7


def test_a_statement_finds_its_like_in_other_words(library):
    words = "Politicians must tolerate wider criticism than ordinary citizens do"
    assert not search(library, Query(words))
    assert "limits of acceptable criticism" in search(library, Query(words, alike=True))[0].text


def test_a_holding_shows_what_it_rests_on(library):
    (hit,) = search(
        library,
        Query("violation", within=SearchScope.REVIEWED, case_filter=CaseFilter(since=2004, until=2004)),
    )
    grounds = reasons_for_hit(library, hit)
    assert [one.pin for one in grounds.statements["Rests on"]] == ["§ 5", "§ 6", "§ 7"]
    assert any(name.startswith("Marr v. Veldonia") for name in grounds.authorities.values())


@pytest.mark.parametrize("within", [SearchScope.TEXT, SearchScope.REVIEWED])
def test_a_hit_is_pasted_with_its_source(library, within):
    hit = search(library, Query("watchdog", within=within))[0]
    case, keys = paste(Case(), excerpt(library, hit))
    check(case)
    (key,) = (key for key in keys if key not in case.uses)
    assert case.documents[0].quote(*case.statements[key].anchor[1:]) == case.statements[key].text == hit.text
