from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from argdesk.domain.case import Case
from argdesk.domain.document import BlockKind, Document
from argdesk.domain.validation import check
from argdesk.ingest.plain_text import document_from_text
from argdesk.text.structure import document_as_is
from tests.ingest.judgment import TEXT, numbers, sentences, texts

PROSE = "The Court finds that the claim was brought too late and that nothing in the file excuses the delay."


def document(*paragraphs):
    return document_from_text("\n\n".join(each.replace("~", PROSE) for each in paragraphs))


@pytest.mark.parametrize(
    ("paragraphs", "expected"),
    [
        (["45. ~"], "45"),
        (["[7] ~", "[8] ~"], "7 8"),
        (["¶ 1. ~", "¶ 2. ~"], "1 2"),
        (["1.1 ~", "1.2 ~", "2.1 ~"], "1.1 1.2 2.1"),
        (["27", "~", "28", "~"], "27 28"),
        (["1. ~", "2 ~", "3. ~"], "1 2 3"),
        (["22 April 2008", "1 ~", "2 ~"], "1 2"),
        (["12 Angry witnesses were heard."], ""),
        (["~", "~", "It gave two reasons:", "1. It was late.", "2. It was bad.", "~"], ""),
        (["1. ~", "FOR THESE REASONS, THE COURT", "1. Holds that it fails;", "2. Dismisses it."], "1"),
        (["1. ~", "2. ~", "DISSENTING OPINION OF JUDGE QUILL", "1. ~", "2. ~"], "1 2 1 2"),
    ],
)
def test_paragraph_numbers(paragraphs, expected):
    assert numbers(document(*paragraphs)) == expected.split()


def test_a_quoted_provision_is_cited_by_the_paragraph_that_quotes_it():
    found = document(
        "1. Article 8 provides:", "“1. Everyone may.", "2. Nobody must.", "3. All can.”", "2. ~", "3. ~"
    )
    assert [block.number for block in found.blocks] == ["1", "", "", "", "2", "3"]
    assert found.paragraph_number(found.text.index("Nobody")) == "1"
    assert len(texts(found, BlockKind.QUOTATION)) == 3


def test_a_gap_in_the_numbers_is_named():
    (notice,) = document("1. ~", "2. ~", "~", "4. ~").notices
    assert "from 2 to 4" in notice


def test_numbers_go_on_where_a_copy_has_lost_paragraphs_near_its_end():
    kept = [*range(1, 14), 17, 21, 23, 26]
    found = document(*(f"{number} ~" for number in kept))
    assert numbers(found) == [str(number) for number in kept]
    assert "from 13 to 17" in found.notices[0]


def test_a_quotation_left_open_does_not_swallow_the_judgment():
    assert numbers(document("1. It reads:", "“Everyone may.", "2. ~", "3. ~", "4. He said “no”.")) == list(
        "1234"
    )


def test_headings_nest_by_the_order_in_which_their_styles_appear():
    outline = {"THE LAW": 1, "I. DELAY": 2, "A. Merits": 3, "1. The parties": 4, "B. Costs": 3, "II. BIAS": 2}
    first, *others = list(outline)[3:]
    found = document(*list(outline)[:3], first, "1. ~", "2. ~", others[0], "3. ~", others[1], "4. ~")
    assert {
        found.text[block.start : block.end]: block.level for block in found.blocks if block.level
    } == outline
    assert numbers(found) == list("1234")


def test_a_table_of_contents_gives_neither_headings_nor_numbers():
    contents = ["THE FACTS 2", "1. The arrest 3", "2. The trial 5", "DISSENTING OPINION OF JUDGE QUILL 9"]
    found = document(*contents, "THE FACTS", "1. ~", "2. ~")
    assert texts(found, BlockKind.HEADING) == ["THE FACTS"]
    assert numbers(found) == ["1", "2"]


def test_lines_that_lost_their_full_stops_are_not_headings():
    long_line = PROSE[:-1] + " or the silence that followed it"
    assert not texts(document(long_line, "He objected", long_line, "It failed", long_line), BlockKind.HEADING)


@pytest.mark.parametrize("heading", [[], ["NOTES"]])
def test_notes_at_the_end_are_footnotes(heading):
    found = document("1. It is late.[1]", "2. It fails.[2]", *heading, "[1] See Quill.", "[2] Ibid.")
    assert texts(found, BlockKind.FOOTNOTE) == ["[1] See Quill.", "[2] Ibid."]


@pytest.mark.parametrize(
    ("broken", "whole"),
    [
        ("propor-\ntionate", "proportionate"),
        ("cross-\nexamination", "cross-examination"),
        ("there-\nfore", "therefore"),
        ("three-\nyear", "three-year"),
        ("re-\nexamine", "re-examine"),
        ("recog-\nnised", "recognised"),
        ("out-of-\nstate", "out-of-state"),
        ("1990-\n1995", "1990-1995"),
        ("pre-\nand post-trial", "pre- and post-trial"),
        ("birth-\nplace or birth-place", "birth-place or birth-place"),
    ],
)
def test_hyphens_at_line_ends(broken, whole):
    assert document_from_text(f"The Court has found that it was {broken}.").text.endswith(f" {whole}.")


@pytest.mark.parametrize(
    ("caption", "expected"),
    [
        (TEXT, ("MARLOW v. UTOPIA", "European Court of Human Rights", "4 March 2021", "1234/56")),
        (
            "Neutral Citation Number: [2020] EWCA Civ 9\nIN THE COURT OF APPEAL\nDate: 02/03/2020\nBetween:\n"
            f"MARLOW Appellant\n- and -\nQUILL LTD Respondent\n1. {PROSE}\n2. {PROSE}",
            ("MARLOW v QUILL LTD", "COURT OF APPEAL", "02/03/2020", "[2020] EWCA Civ 9"),
        ),
        (
            "Supreme Court of Utopia\nNo. 12-345\nJo Marlow, Petitioner,\nv.\nQuill, Inc., Respondent.\n"
            f"Argued May 1, 2020\nDecided June 2, 2020\n{PROSE}",
            ("Jo Marlow v. Quill, Inc.", "Supreme Court of Utopia", "June 2, 2020", "12-345"),
        ),
        (f"{PROSE}\nMarlow v Quill\n4 March 2021", ("", "", "", "")),
    ],
)
def test_case_details(caption, expected):
    found = document_from_text(caption)
    assert (found.title, found.court, found.date, found.citation or found.case_number) == expected


def test_text_as_it_is_keeps_its_offsets():
    text = "  1.\xa0It was brought too late, and so\r\n  the claim fails.  It is\x0cbarred.\r\n"
    text += "\r\n2. 📌 Costs follow.\r\n"
    found = document_as_is(text)
    assert found.text == text
    assert numbers(found) == ["1", "2"]
    assert sentences(found)[0] == "It was brought too late, and so\r\n  the claim fails."
    assert document_as_is("") == Document("", (), ())


PIECES = [
    *"\n\n\n\r\f\t .:-“”\"'([])*\xad\x00\x1e\u2028",
    "1.",
    "2",
    "[1]",
    "(a)",
    "I.",
    "THE LAW",
    "NOTES",
    "v.",
    "so",
    PROSE,
]
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=60).map("".join)


@given(TEXTS)
def test_any_text_keeps_its_letters_and_can_be_saved(text):
    found = document_from_text(text)
    check(Case(documents=(found, document_as_is(text))))
    assert [each for each in found.text if each.isascii() and each.isalnum()] == [
        each for each in normalize("NFC", text) if each.isascii() and each.isalnum()
    ]
    assert "\n\n".join(texts(found)) == found.text
    etree.Element("text").text = found.text


def test_the_line_numbers_of_a_copied_pleading_are_left_out():
    lines = [
        *[""] * 11,
        "1. For the reasons given, the Court finds that",
        "the motion that was filed in May",
        "is denied.",
    ]
    pleading = "\n".join(f"{number:2}  {line}" for number, line in enumerate(lines + [""] * 14, 1))
    assert document_from_text(pleading).text == " ".join(lines[11:])
