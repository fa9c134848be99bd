"""The questions that a court decided, and how its paragraphs and words are given."""

from dataclasses import replace

import pytest

from argdesk.domain.argument import Inference, Link, Role, State, Statement
from argdesk.domain.display_names import pin_cite, quotation
from argdesk.domain.hierarchy import Hierarchy
from argdesk.formats.by_issue import by_issue
from argdesk.text.issues import decided_issues
from argdesk.text.letter_case import readable_title
from tests.appeal import appeal
from tests.maps import anchor_of, blank

TEXT = """THE LAW

I. ALLEGED VIOLATION OF ARTICLE 8 OF THE CONVENTION

A. The Court’s assessment

1. Necessity

1. The search went too far. It was not necessary.

II. THE DELAY

2. Nine years is too long.

III. CONCLUSION

3. The delay was unreasonable. Nothing more arises."""


def quoting(case, words, role):
    return Statement(words, words, anchor_of(case, words), role=role)


def test_an_issue_is_named_by_a_telling_heading_over_its_holding_or_its_reasons():
    case = blank(TEXT)
    holdings = ("It was not necessary.", "The delay was unreasonable.", "Nothing more arises.")
    reason = quoting(case, "Nine years is too long.", Role.REASON)
    nodes = [*(quoting(case, words, Role.HOLDING) for words in holdings), reason]
    case = case.with_nodes([*nodes, Inference("i", (Link(reason.id),), holdings[1])])
    titles = [issue.title for issue in decided_issues(Hierarchy(case))]
    assert titles == ["Article 8 of the Convention · Necessity", "The Delay", ""]


def test_a_holding_that_sums_up_several_parts_is_filed_under_none_of_them():
    case = blank(TEXT)
    holding = quoting(case, "Nothing more arises.", Role.HOLDING)
    words = ("The search went too far.", "It was not necessary.", "Nine years is too long.")
    reasons = [quoting(case, each, Role.REASON) for each in words]
    case = case.with_nodes([holding, *reasons, Inference("i", tuple(map(Link, words)), holding.id)])
    assert [issue.title for issue in decided_issues(Hierarchy(case))] == [""]


def test_a_map_is_cut_by_the_issues_decided():
    parts = dict(by_issue(appeal(State.ACCEPTED)))
    assert list(parts) == ["Ground 1: the notice", "Ground 2: waiver", "Ground 3: relief", "Other arguments"]
    assert set(parts["Ground 2: waiver"].statements) == {"no-waiver", "knows", "choice", "may", "waived"}


@pytest.mark.parametrize("heading", ["ii. The delay", "γ) The delay", "(iv) The delay"])
def test_a_headings_label_keeps_its_case(heading):
    assert readable_title(heading) == heading


@pytest.mark.parametrize(
    ("conventions", "cite"), [("uk", "[7]"), ("us", "¶ 7"), ("strasbourg", "§ 7"), ("luxembourg", "para. 7")]
)
def test_a_paragraph_is_cited_as_that_court_is(conventions, cite):
    case = appeal()
    case = replace(case, documents=(replace(case.documents[0], conventions=conventions),))
    assert pin_cite(case, case.statements["valid"]) == cite


def test_a_quotation_loses_footnote_marks_and_keeps_other_brackets():
    words = "The rule[1] in Ash [2001] AC 1 at [1] bind[s] us.[2]"
    case = blank(f"{words}\n\nSo it does.\n\n[1] The first note.\n\n[2] The second note.")
    assert (
        quotation(case, quoting(case, words, Role.REASON)) == "The rule in Ash [2001] AC 1 at [1] bind[s] us."
    )
