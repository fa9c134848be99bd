from dataclasses import replace

import pytest

from argdesk.domain.argument import Role, Speaker
from argdesk.domain.edits.statements import mark, update_statements
from argdesk.reasoning.cross_references import cross_references
from tests.maps import anchor_of, blank

COURT = "\n\n".join(f"{n}. Finding {n} is made. Ruling {n} follows." for n in range(1, 15))


def dissenting(sentence, speaker=Speaker.SEPARATE_OPINION):
    case = blank(
        f"{COURT}\n\nDISSENTING OPINION OF JUDGE OAK\n\n1. I regret it.\n\n2. I differ.\n\n3. {sentence}"
    )
    case, key = mark(case, anchor_of(case, sentence))
    return update_statements(case, [key], speaker=speaker), key


@pytest.mark.parametrize(
    ("sentence", "numbers"),
    [
        ("That is unsound (see paragraph 11).", ["11"]),
        ("That is unsound (see paragraphs 11-13 and 4 of the judgment).", ["11", "12", "13", "4"]),
        ("That is unsound (see §§ 12-4 of the majority judgment).", ["12", "13", "14"]),
        ("At para. 7, the majority says otherwise.", ["7"]),
        ("In paragraph 7, the Court further finds otherwise.", ["7"]),
        ("My colleague says so at [9], and I differ.", ["9"]),
        ("Oak v. Elm is noted at [5] above.", ["5"]),
        ("It was settled long ago (see Oak v. Elm, no. 123/45, § 7).", []),
        ("The majority forgets this (Elm, cited above, § 7; ibid., § 8).", []),
        ("The majority forgets the rule: Elm, at para. 7.", []),
        ("The Court held that it was procedural (para. 7).", []),
        ("The majority misreads paragraph 2 of Article 8, and Article 6 § 1.", []),
        ("The majority ignores what the Court of Appeal said in paragraph 7.", []),
        ("That is unsound (see paragraph 7 of the judgment of the High Court).", []),
        ("The majority relies on the guidance at para 4.2.", []),
        ("That is unsound (see paragraph 99).", []),
    ],
)
def test_only_paragraphs_of_this_judgment_are_found(sentence, numbers):
    assert [found.number for found in cross_references(*dissenting(sentence))] == numbers


@pytest.mark.parametrize(
    ("words", "opening"),
    [("paragraph 2 above", "2. I differ."), ("paragraph 2 of the judgment", "2. Finding 2")],
)
def test_a_dissent_that_numbers_afresh_has_two_paragraphs_of_one_number(words, opening):
    case, key = dissenting(f"That is my point (see {words}).")
    (found,) = cross_references(case, key)
    assert case.documents[0].text[found.paragraph.start :].startswith(opening)


def test_the_paragraphs_statements_come_with_the_holding_first():
    case, key = dissenting("That is unsound (see paragraph 11).")
    case, finding = mark(case, anchor_of(case, "Finding 11 is made."))
    case, ruling = mark(case, anchor_of(case, "Ruling 11 follows."))
    case, _ = mark(case, anchor_of(case, "Finding 12 is made."))
    case = case.with_nodes([replace(case.statements[ruling], role=Role.HOLDING)])
    assert cross_references(case, key)[0].statements == (ruling, finding)


def test_the_court_needs_to_say_that_it_means_its_own_paragraph():
    assert not cross_references(*dissenting("The judge was wrong (para 7).", Speaker.COURT))
    assert cross_references(*dissenting("See paragraph 7 of the present judgment.", Speaker.COURT))
