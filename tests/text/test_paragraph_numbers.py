import pytest

from argdesk.domain.argument import Anchor, Statement
from argdesk.domain.display_names import CiteStyle, pin_cite
from argdesk.domain.document import BlockKind
from argdesk.domain.edits.sources import new_case
from tests.ingest.judgment import numbers, texts
from tests.text.test_structure import document


def cite(found, words):
    start = found.text.index(words)
    return pin_cite(new_case(found), Statement("", "", Anchor(0, start, start + 3)), CiteStyle.BRACKETS)


def run(first, last, form="{}. ~"):
    return [form.format(number) for number in range(first, last + 1)]


def test_the_style_of_the_numbers_may_change():
    assert numbers(document(*run(1, 3), *run(4, 12, "{} ~"), *run(13, 14, "[{}] ~"))) == run(1, 14, "{}")


def test_the_numbered_parties_of_a_caption_are_no_paragraphs():
    parties = ["(1) ANN DREW (by her friend);", "(2) BO ELM;", "(3) CY FOX;", "(4) DI OAK;"]
    assert numbers(document("Between:", *parties, "Mr Justice Alm:", *run(1, 3))) == list("123")


def test_numbers_that_the_court_repeats_are_kept_and_shown_as_doubtful():
    found = document("1. ~", "2. Early. ~", "3. ~", "2. Again. ~", "3. ~", "4. Last. ~")
    assert numbers(found) == list("123234")
    assert [cite(found, words) for words in ("Early", "Again", "Last")] == ["[2] (?)", "[2] (?)", "[4]"]
    assert found.notices == ("More than one paragraph is numbered 2, 3: check the pin-cites there.",)


def test_what_may_have_lost_its_number_is_cited_with_a_doubt():
    found = document("1. ~", "2. Sure. ~", "Lost. ~", "4. ~")
    assert (cite(found, "Sure"), cite(found, "Lost")) == ("[2]", "[2] (?)")


@pytest.mark.parametrize(
    "rules",
    [["1. “Rules. ~", *run(2, 29), "30. Final rule.”"], [*run(1, 29), "30. Final rule. ~"]],
    ids=["with quotation marks", "without"],
)
def test_quoted_rules_do_not_take_over_however_many(rules):
    found = document(*run(1, 3), "4. The rules are in these terms.", *rules, "5. Next. ~", *run(6, 8))
    assert numbers(found) == run(1, 8, "{}")
    assert (cite(found, "Final rule"), cite(found, "Next")) == ("[4]", "[5]")


def test_an_annex_is_cited_by_its_name_and_its_own_numbers():
    order = ["APPENDIX A", "IT IS ORDERED that:", "1. First term. ~", *run(2, 20)]
    found = document("1. Opening. ~", *run(2, 4), *order)
    assert (cite(found, "Opening"), cite(found, "First term")) == ("[1]", "Appendix A, [1]")
    assert not found.notices


def test_a_part_named_after_a_schedule_is_no_annex():
    assert cite(document(*run(1, 3), "Schedule 2", "4. Inside. ~", "5. ~"), "Inside") == "[4]"


@pytest.mark.parametrize(
    "heading",
    [
        "Legal framework:",
        "Whether the notice was served in time.",
        "Ground 1: The judge misread the lease.",
        "Ground (2): "
        + "Did the judge err in deciding a question which she was not asked to decide, " * 2
        + "or at all?",
        "Lord Justice Alm (Vice-President, Civil Division):",
    ],
)
def test_headings_with_a_sentences_punctuation(heading):
    assert texts(document("1. ~", heading, "2. ~"), BlockKind.HEADING) == [heading]


@pytest.mark.parametrize(
    "lines",
    [
        ["i) Ann Drew, the pilot", "ii) Bo Elm, the clerk", "iii) Cy Fox, the master"],
        ["• Sold at auction", "• Given away"],
        ["Service Fee", "Mooring", "(A) Pilotage waived"],
        ["Total due £1,200.50"],
    ],
)
def test_the_items_and_tables_of_a_paragraph_are_not_headings(lines):
    assert not texts(document("1. ~ They were these:", *lines, "2. ~"), BlockKind.HEADING)


@pytest.mark.parametrize("form", ["[*P{}] ~", "[ {} ] ~", "[{}.] ~", "{}.- ~"])
def test_rarer_styles_of_number(form):
    assert numbers(document(*run(1, 4, form))) == list("1234")


@pytest.mark.parametrize("form", ["{}) ~", "({}) ~"])
def test_the_court_may_change_to_the_style_of_a_sub_paragraph(form):
    assert numbers(document(*run(1, 5), *run(6, 10, form))) == run(1, 10, "{}")
    assert numbers(document(*run(1, 7), "8. The Act provides:", *run(9, 13, form))) == run(1, 8, "{}")


def test_a_long_list_that_happens_to_go_on_from_a_paragraph_number_does_not_take_over():
    found = document(*run(1, 5), *run(6, 16, "({}) ~"), *run(6, 12))
    assert numbers(found) == run(1, 12, "{}")


def test_an_inserted_paragraph_keeps_its_letter():
    assert cite(document(*run(1, 3), "3A. Added. ~", *run(4, 5)), "Added") == "[3A]"
    assert cite(document(*run(1, 2), "3. The Act reads:", "3A. Quoted. ~", *run(4, 5)), "Quoted") == "[3]"


def test_the_numbered_rows_of_a_table_are_no_paragraphs():
    found = document(*run(1, 2), *run(1, 4, "{}. Pilotage £400"), *run(3, 5))
    assert (numbers(found), found.notices) == (list("12345"), ())


def test_rules_quoted_in_the_last_paragraph_do_not_take_over():
    found = document(*run(1, 3), "4. The rules provide:", *run(1, 8), "9. Final rule. ~")
    assert (numbers(found), cite(found, "Final rule")) == (list("1234"), "[4]")


@pytest.mark.parametrize(
    "listed",
    [
        ["2. There are two issues: (a) Was a notice needed?", "(b) If so, was it given in time?"],
        ["2. Two questions arise.", "(1) Was a notice needed?", "(2) Was it given in time?"],
    ],
)
def test_a_listed_question_is_no_heading(listed):
    heading = "(1) Was a notice needed at all?"
    found = document("1. ~", *listed, "3. ~", heading, "4. ~")
    assert (texts(found, BlockKind.HEADING), cite(found, "in time")) == ([heading], "[2]")
