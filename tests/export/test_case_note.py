"""The case note, the table of points, the one-page figure, and text for a draft."""

from dataclasses import replace
from io import BytesIO

import docx
import pytest
from hypothesis import given, settings

from argdesk.cli.main import main
from argdesk.domain.argument import Answer, Depth, Link, Relation, Role, Scheme, Speaker, State, Statement
from argdesk.domain.case import Issue
from argdesk.domain.document import Stance
from argdesk.domain.errors import InputError
from argdesk.export.bench_and_vote import vote_of
from argdesk.export.clipboard_text import as_outline, as_quotations
from argdesk.export.extract import PARTLY_SHOWN, SUGGESTIONS_WARNING, extract_of
from argdesk.export.note_sections import note_sections
from argdesk.export.options import ExportOptions
from argdesk.export.outline import Outline
from argdesk.export.quoting import quoted
from argdesk.formats import case_file
from argdesk.ingest.plain_text import document_from_text
from tests.export.cases import HARD_SHAPES, changed, ferry, forest, inferences_of, marlowe, sketch
from tests.export.exported_text import everything_in, exported, shown
from tests.export.pdf_pages import faults, pages_of, squeezed, text_of
from tests.privileged import leaks, with_advice
from tests.strategies import cases

PROSE = ("note", "note-pdf", "points", "points-pdf")
NOTE = """\
Marlow Ferries Ltd v Quillon Harbour Board (Fictional)
[2031] EWCA Civ 412 · Court of Appeal · 14 March 2031
Bench\tHale-Brandt LJ, with whom Osei LJ agreed; Verney LJ dissenting
Vote\t2–1
Result\t“I would dismiss the appeal.” [3]
1. The notice
Held\t“The notice was valid.” [1]
Because\t“A notice is read as a reasonable recipient would read it …” [1], citing Harrow v Dale [2019] UKSC 99
\t“Only one clause forbids ‘sub-letting’.” [1]
Rejected\tAppellant: “a notice that names the wrong clause is a nullity.” [1]
Answer\t“Nobody in the tenant’s position could have been misled.” [1]
2. Waiver
Held\t“[T]he Board did not waive its right to terminate.” [2]
Because\t“The Board first learned of the sub-letting in May …” [2]
Verney LJ, dissenting
Result\t“I would have allowed the appeal.” [4]
Because\t“A tenant cannot be left to guess which clause is meant.” [4]"""


def word(case, name="note", **options):
    return docx.Document(BytesIO(exported(case, name, **options)))


def lines(case, **options):
    return [paragraph.text for paragraph in word(case, **options).paragraphs]


def with_source(case, **details):
    return replace(case, documents=(replace(case.documents[0], **details),))


def test_the_note_is_ordinary_text_in_built_in_styles_and_the_pdf_says_the_same():
    paragraphs = word(ferry()).paragraphs
    assert [paragraph.text for paragraph in paragraphs] == NOTE.splitlines()
    assert all(paragraph.style.builtin for paragraph in paragraphs)
    (page,) = pages_of(exported(ferry(), "note-pdf"))
    assert squeezed(page.text).startswith(squeezed(NOTE)) and faults(page) == []


def test_a_judge_whom_the_map_does_not_name_is_named_from_the_source():
    case = changed(changed(ferry(), "allow", speaker_name=""), "guess", speaker_name="")
    assert lines(case) == NOTE.splitlines()


@pytest.mark.parametrize(
    ("names", "openings"),
    [
        (("", ""), ["1. Held", "2. Held"]),
        (("The notice", ""), ["1. The notice", "Held", "2. Held"]),
        (("Ground 3", "Waiver"), ["Ground 3", "Held", "Waiver", "Held"]),
        (("The second and third questions", ""), ["The second and third questions", "Held", "Held"]),
        (("Claim in tort", "Point of law"), ["1. Claim in tort", "Held", "2. Point of law", "Held"]),
    ],
)
def test_no_heading_is_made_up_and_no_issue_has_two_numbers(names, openings):
    case = with_source(replace(ferry(), issues=()), bench=(), opinions=())
    for key, name in zip(("valid", "waiver"), names, strict=True):
        case = changed(case, key, issue=name)
    labels = [line.partition("\t")[0] for line in lines(case, depth=Depth.HOLDINGS)]
    assert labels[3:-2] == openings
    assert "Issue 2" not in shown(case, "points")


def test_a_heading_that_is_over_every_issue_is_given_once():
    case = changed(
        changed(ferry(), "valid", issue="Forfeiture · Notice"), "waiver", issue="Forfeiture · Waiver."
    )
    assert {"1. Forfeiture – Notice", "2. Waiver"} <= set(lines(case))
    assert shown(case, "svg", one_page=True).count("Forfeiture") == 1


def test_a_caption_takes_no_heading_that_says_nothing():
    for title in ("III", "Discussion"):
        case = replace(changed(ferry(), "valid", issue=""), issues=(Issue(0, 5, title),))
        assert "Figure 1. Reasons for the holding at [1]." in shown(case, "svg", selection=("valid", "read"))


@pytest.mark.parametrize(
    ("heading", "name"),
    [
        ("E: the cross-appeal", "The cross-appeal"),
        ("Discussion: the timing issue", "The timing issue"),
        ("Ground 1 --- delay", "Ground 1 – delay"),
        ("I. ALLEGED VIOLATION OF ARTICLE 7 (art. 7) OF THE CONVENTION", "Article 7 of the Convention"),
    ],
)
def test_an_issues_heading_loses_what_is_no_part_of_its_name(heading, name):
    case = replace(
        changed(ferry(), "valid", issue=""),
        issues=(Issue(0, ferry().statements["valid"].anchor.start, heading),),
    )
    assert name in lines(case, selection=("valid",))


def test_what_the_depth_leaves_out_is_said_once_and_not_on_cards():
    words = shown(ferry(), "svg", depth=Depth.REASONS)
    assert "further steps are left out" in words and PARTLY_SHOWN not in words
    assert "left out" not in shown(ferry(), "svg")


def test_the_report_nests_quotation_marks_as_the_note_does():
    assert shown(ferry(), "docx").count("“Only one clause forbids ‘sub-letting’.”") == 2


def test_depth_adds_the_details_or_keeps_to_the_holdings():
    assert any("nine clauses" in line for line in lines(ferry(), depth=Depth.ALL))
    labels = [line.partition("\t")[0] for line in lines(ferry(), depth=Depth.HOLDINGS) if "\t" in line]
    assert labels == ["Bench", "Vote", "Result", "Held", "Held", "Result"]


def test_a_reason_for_an_objection_that_is_left_out_is_not_given_as_a_reason_for_the_holding():
    case = changed(changed(sketch("a > b", "b x c"), "b", role=Role.DETAIL), "c", role=Role.HOLDING)
    assert lines(case)[-2:] == ["Held\tStatement c holds.", "Point\tStatement a holds."]


@settings(max_examples=60)
@given(cases(states=(State.ACCEPTED,)).filter(lambda case: case.statements))
def test_every_statement_is_in_one_part_once(case):
    keys = [
        key for part in note_sections(Outline(extract_of(case, ExportOptions()))) for key, _ in part.lines
    ]
    assert sorted(keys) == sorted(case.statements)


@pytest.mark.parametrize("shape", HARD_SHAPES)
def test_hard_shapes_stay_within_the_margins(shape):
    case = sketch(*HARD_SHAPES[shape], long="word " * 900 + "x" * 200)
    for name in ("note-pdf", "points-pdf"):
        pages = pages_of(exported(case, name))
        assert [fault for page in pages for fault in faults(page)] == []
        text = squeezed("".join(page.text for page in pages))
        assert all(text.count(squeezed(s.text)) == 1 for s in case.statements.values() if s.id != "long")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The Board learned of the sub-letting in May", "“The Board … learned of the sub-letting in May …”"),
        ("Board first learned", "“Board first learned …”"),
        ("The Board never learned", "The Board never learned"),
        ("May the Board", "May the Board"),
    ],
)
def test_cuts_are_marked_and_other_words_are_no_quotation(text, expected):
    assert quoted(ferry(), replace(ferry().statements["may"], text=text)) == expected


def test_the_analysts_wording_has_no_quotation_marks():
    assert "Held\tNo waiver. [2]" in lines(changed(ferry(), "waiver", wording="No waiver."))


@pytest.mark.parametrize("name", PROSE)
def test_notes_suggestions_and_questions_go_only_when_asked_for(name):
    case = changed(changed(ferry(), "valid", note="MARKER note"), "may", state=State.SUGGESTED)
    case = changed(case, "i0", scheme="Rule", answers=(Answer(0, case.statements["nine"].anchor),))
    case = replace(case, schemes={"Rule": Scheme("Rule", questions=("MARKER question?",))})
    assert not any(words in everything_in(exported(case, name)) for words in ("MARKER", "first learned"))
    words = shown(case, name, notes=True, suggestions=True, questions=True)
    assert all(
        part in words for part in ("MARKER note", "MARKER question?", "(suggested)", SUGGESTIONS_WARNING)
    )


@pytest.mark.parametrize("name", PROSE)
def test_markup_stays_text(name):
    assert "<b>&amp;" in shown(changed(ferry(), "valid", wording="<b>&amp; \x01", issue="</w:t>"), name)


def test_the_table_has_a_row_for_each_issue_and_a_column_for_each_voice():
    reply = Statement("reply", "The agent knew in February.", speaker=Speaker.ANALYST)
    (attack,) = inferences_of(["reply x may"]).values()
    case = ferry().with_nodes([reply, replace(attack, id="against", relation=Relation.ATTACK)])
    rows = [[cell.text for cell in row.cells] for row in word(case, "points").tables[0].rows]
    assert rows[0] == ["Issue", "Appellant", "The court", "Verney LJ, dissenting", "Our reply"]
    assert [row[0] for row in rows[1:]] == ["1. The notice", "2. Waiver", "Result"]
    assert "nullity" in rows[1][1] and "misled" in rows[1][2] and "left to guess" in rows[1][3]
    assert rows[2][4] == reply.text and "allowed the appeal" in rows[3][3]


def one_issue():
    return changed(changed(ferry(), "valid", issue="Forfeiture"), "waiver", issue="Forfeiture")


def test_each_holding_of_an_issue_has_a_row_with_the_argument_that_it_rejects():
    rows = [[cell.text for cell in row.cells] for row in word(one_issue(), "points").tables[0].rows]
    assert [row[0] for row in rows[1:3]] == ["Forfeiture", ""]
    assert "nullity" in rows[1][1] and "was valid" in rows[1][2]
    assert not rows[2][1] and "did not waive" in rows[2][2]


def test_a_further_holding_stands_apart_from_the_argument_that_the_last_rejected():
    held = [one for one in word(one_issue()).paragraphs if one.text.startswith("Held")]
    assert [bool(one.paragraph_format.space_before) for one in held] == [False, True]


def test_every_author_of_a_joint_opinion_has_a_vote():
    document = ferry().documents[0]
    court, dissent = document.opinions
    joint = replace(court, judge="Hale-Brandt LJ and Osei LJ", joined_by=())
    assert vote_of(replace(document, opinions=(joint, dissent))) == "2–1"


def test_a_bench_that_ends_in_a_full_stop_gets_no_second():
    opinion = replace(ferry().documents[0].opinions[0], judge="Roy J.", joined_by=())
    case = with_source(ferry(), bench=("Roy J.", "Caron J."), opinions=(opinion,))
    assert lines(case)[2] == "Bench\tRoy J., Caron J. Judgment of Roy J."


def test_the_one_page_figure_doubles_no_stop_and_no_bracket():
    case = changed(ferry(), "valid", issue="Was it valid?", state=State.SUGGESTED)
    words = " ".join(text_of(exported(case, one_page=True, suggestions=True)).split())
    assert "Was it valid? “The notice was valid.” [1] (suggested)" in words and "Waiver. “" in words


def test_a_vote_is_given_only_where_every_judge_is_accounted_for():
    document = ferry().documents[0]
    court, dissent = document.opinions
    assert (
        vote_of(replace(document, opinions=(court, replace(dissent, stance=Stance.CONCURRING))))
        == "Unanimous"
    )
    assert vote_of(replace(document, opinions=(court,))) == ""
    assert vote_of(replace(document, opinions=(court, replace(dissent, stance=Stance.UNKNOWN)))) == ""


@pytest.mark.parametrize(
    ("operative", "vote"),
    [
        (", UNANIMOUSLY,\n\n1. Declares it admissible;\n\n2. Holds that it fails.", "Unanimous"),
        (
            "\n\n1. Declares, unanimously, it admissible;\n\n2. Holds by six votes to one that there was a "
            "violation of Article 8.",
            "Six votes to one on point 2 (Article 8); otherwise unanimous",
        ),
    ],
)
def test_strasbourg_votes_come_from_the_operative_part(operative, vote):
    document = document_from_text(f"FOR THESE REASONS, THE COURT{operative}")
    opinion = replace(ferry().documents[0].opinions[0], start=0, end=len(document.text))
    assert vote_of(replace(document, conventions="strasbourg", opinions=(opinion,))) == vote


def test_authors_alone_are_not_called_the_bench():
    court, dissent = ferry().documents[0].opinions
    american = with_source(ferry(), conventions="us", opinions=(replace(court, joined_by=()), dissent))
    assert lines(american)[2].startswith("Bench\tHale-Brandt LJ, Osei LJ, Verney LJ. Opinion by")
    authors = with_source(american, bench=("Hale-Brandt LJ", "Verney LJ"))
    assert lines(authors)[2] == "Opinion by\tHale-Brandt LJ; Verney LJ dissenting"
    assert lines(with_source(ferry(), bench=(), opinions=(dissent,)))[2] == "Opinions\tVerney LJ dissenting"


def test_a_date_in_figures_is_written_out_only_where_the_day_is_known_to_come_first():
    assert lines(with_source(ferry(), date="08/03/2031"))[1].endswith("· 8 March 2031")
    assert lines(with_source(ferry(), date="08/03/2031", conventions="us"))[1].endswith("· 08/03/2031")
    assert lines(with_source(ferry(), date="2031-03-08"))[1].endswith("· 8 March 2031")
    assert lines(with_source(ferry(), date="2031-03-08", conventions="canada"))[1].endswith("· March 8, 2031")


def test_paper_follows_the_court():
    (page,) = pages_of(exported(with_source(ferry(), conventions="us"), "note-pdf"))
    assert page.size == (612, 792)


def test_the_suffix_picks_word_or_pdf(tmp_path):
    (source := tmp_path / "ferry.argdesk").write_bytes(case_file.encode(ferry()))
    for out, to in (("a.docx", "note"), ("b.pdf", "note"), ("c.pdf", "points")):
        assert main(["convert", str(source), str(tmp_path / out), "--to", to]) == 0
        assert (tmp_path / out).read_bytes()[:2] == (b"%P" if out.endswith("pdf") else b"PK")
    assert main(["convert", str(source), str(tmp_path / "d.html"), "--one-page"]) == 1


@pytest.mark.parametrize("name", ["pdf", "svg"])
def test_a_small_map_goes_on_one_page_whole(name):
    words = shown(ferry(), name, one_page=True, caption="The lease")
    assert all(part in words for part in ("The lease", "Result", "Held", "Rejected", "nine clauses"))
    assert "Left out" not in words


def test_word_and_png_hold_one_picture():
    assert len(word(marlowe(), "docx", one_page=True).inline_shapes) == 1
    assert exported(marlowe(), "png", one_page=True).startswith(b"\x89PNG")


def with_holdings(count):
    case = forest(10 * count, per_tree=10)
    return case.with_nodes(
        replace(case.statements[f"s{10 * n}"], role=Role.HOLDING, pin_cite=f"[{n}]") for n in range(count)
    )


@pytest.mark.parametrize(("count", "shortened"), [(3, False), (20, True), (42, True)])
def test_one_page_folds_before_it_shortens_and_says_so(count, shortened):
    (page,) = pages_of(exported(with_holdings(count), one_page=True))
    assert faults(page) == [] and all(f"[{n}]" in page.text for n in range(count))
    assert "Left out to fit the page" in page.text and ("shortened" in page.text) == shortened


def test_more_holdings_than_a_page_has_lines_are_refused():
    with pytest.raises(InputError, match="cannot hold its 80 results and holdings"):
        exported(with_holdings(80), one_page=True)


def test_ordinary_cards_say_result_held_and_rejected():
    text = text_of(exported(ferry()))
    assert all(part in text for part in ("S9 · Result", "S6 · Held", "S1 · Rejected", "S11 · Dissent"))
    assert "Figure 1. Reasons for the result at [3]." in " ".join(text.split())


def test_a_branch_is_copied_as_an_outline_without_notes_or_suggestions():
    case = changed(changed(ferry(), "valid", note="MARKER"), "read", state=State.SUGGESTED)
    text, html = as_outline(changed(case, "one", wording="<One>"), ["valid"], Depth.REASONS)
    assert text.splitlines() == [
        "Marlow Ferries Ltd v Quillon Harbour Board (Fictional) [2031] EWCA Civ 412",
        "Held: “The notice was valid.” [1]",
        "\tBecause: <One> [1]",
        "\tRejected: Appellant: “a notice that names the wrong clause is a nullity.” [1]",
        "\t\tAnswer: “Nobody in the tenant’s position could have been misled.” [1]",
    ]
    assert "<b>Held: </b>" in html and "&lt;One&gt;" in html and "MARKER" not in html


def test_a_quotation_is_copied_with_its_citation_and_whose_words_they_are():
    text, html = as_quotations(ferry(), [ferry().statements[key] for key in ("allow", "nullity")])
    dissent, party = text.split("\n\n")
    assert dissent.endswith("(Fictional) [2031] EWCA Civ 412 [4] (Verney LJ, dissenting)")
    assert party.startswith("“[A] notice") and party.endswith("[1] (Appellant, as reported)")
    assert "<i>Marlow Ferries Ltd v" in html


def test_numbers_and_reworded_marks_can_be_hidden():
    case = changed(ferry(), "valid", wording="It was good.")
    words = shown(case, "svg", numbers=False)
    assert "Held · Court" in words and "It was good." in words
    assert not any(mark in words.lower() for mark in ("s6", "reworded", "s1 statement"))


@pytest.mark.parametrize(("name", "one_page"), [*((name, False) for name in PROSE), ("svg", True)])
def test_of_a_second_source_only_the_quoted_words_leave_and_of_an_unquoted_one_nothing(name, one_page):
    case, key = with_advice(ferry())
    answer = replace(ferry().inferences["i2"], links=(Link(key),))
    case = case.with_nodes([answer, replace(answer, id="helps", target="valid", relation=Relation.SUPPORT)])
    words = shown(case, name, one_page=one_page)
    assert "registry was closed" in words and not leaks(words.encode()) and "Oak" not in words
    words = shown(changed(case, key, role=Role.DETAIL), name, one_page=one_page, depth=Depth.REASONS)
    assert "nullity" in words and "Advice" not in words
