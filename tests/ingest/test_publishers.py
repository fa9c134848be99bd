"""Judgments as publishers and printers give them. Every case here is invented."""

import pytest

from argdesk.domain.document import BlockKind
from argdesk.ingest.plain_text import document_from_text, read_text
from tests.ingest.judgment import numbers, sentences, texts

FACTS = "The tenant gave notice by word of mouth, and the landlord did not reply to it for a year."
RULE = "A notice that is not in writing has no effect, as the statute says in the plainest of terms."


def page_of(document, words):
    return document.page_at(document.text.index(words)).label


@pytest.mark.parametrize(
    "star", ["*{0}", "[*{0}]", "{0}*{0}", "*{0} **7{0}", "[88 U.S. 207, {0}]", "{{**88 NY3d at {0}}}"]
)
def test_star_pages_become_pages_and_leave_the_sentence(star):
    first, second = star.format(208), star.format(209)
    text = (
        f"Drew v. Fox, 88 F.9th 207 (2032)\n\n{FACTS} It is {first} settled. Ash v. Elm, 12 {second} Me. 40 "
        "(1901). See 2011 WL 5, at *3."
    )
    document = read_text(text)
    assert sentences(document)[-3:] == [
        "It is settled.",
        "Ash v. Elm, 12 Me. 40 (1901).",
        "See 2011 WL 5, at *3.",
    ]
    assert [page_of(document, words) for words in ("tenant", "settled", "Me.")] == ["207", "208", "209"]
    assert document_from_text(text).text == text


def test_a_page_on_a_line_of_its_own_does_not_break_the_sentence():
    parts = [f"{FACTS} He gave", "Page 88 U. S. 208", f"word. {RULE} It was", "Page 88 U. S. 209", "late."]
    document = read_text("\n\n".join(parts))
    assert texts(document) == [f"{FACTS} He gave word. {RULE} It was late."]
    assert [page_of(document, words) for words in ("tenant", "word.", "late")] == ["207", "208", "209"]


def test_a_bracketed_citation_is_no_page():
    document = read_text(f"{FACTS} *31 See Ash [410 U.S. 113, 120]. It is *32 settled.")
    assert document.text == f"{FACTS} See Ash [410 U.S. 113, 120]. It is settled."


def test_a_short_opinion_may_turn_one_page_only():
    document = read_text(f"Drew v. Fox, 88 F.3d 207 (2032)\n\n{FACTS} It is *208 settled.")
    assert (page_of(document, "tenant"), page_of(document, "settled")) == ("207", "208")


@pytest.mark.parametrize(
    "layout",
    [
        f"{FACTS}1|See Rule 4.2 of the Act. {RULE}2|Footnotes|1|By a week.|2|It is short.",
        f"{FACTS}FN1|FN1. By a week.|See Rule 4.2 of the Act. {RULE} [FN2]|FN2. It is short.",
    ],
    ids=["at the end", "under each paragraph"],
)
def test_the_footnotes_of_a_report_saved_as_text(layout):
    document = read_text(f"{layout}|End of Document|© 2032 Publisher.".replace("|", "\n\n"))
    assert texts(document)[:2] == [f"{FACTS}[1]", f"See Rule 4.2 of the Act. {RULE}[2]"]
    notes = [block for block in document.blocks if block.kind is BlockKind.FOOTNOTE]
    assert [(note.number, document.quote(note.body, note.end)) for note in notes] == [
        *(("1", "By a week."), ("2", "It is short.")),
    ]


def test_stars_that_count_no_pages_stay():
    text = f"{FACTS} The area is 4 *9 feet. See Ash, at *2, and Elm, at *3."
    assert read_text(text).text == text


def test_west_headnotes_are_no_part_of_the_opinion_and_their_marks_no_paragraph_numbers():
    document = read_text(
        f"Drew v. Fox\n\nWest Headnotes (2)\n\n[1] Landlord and Tenant\n\n{RULE}\n\n[2] Notice\n\n{RULE}\n\n"
        f"Opinion\n\nALM, Circuit Judge:\n\n[1] {FACTS}\n\n[2] [3] {RULE} We affirm."
    )
    (opinion,) = document.opinions
    assert document.text[opinion.start :] == f"ALM, Circuit Judge:\n\n{FACTS}\n\n{RULE} We affirm."
    assert not numbers(document) and "[2] Notice" not in texts(document, BlockKind.HEADING)


def test_a_westlaw_page(read):
    page = f"""<html><body><div>Sign out</div><div id="co_document"><h2>KeyCite Red Flag</h2>
        <div>Overruled by Ash v. Elm, Me., May 1, 2040</div>
        <div>Ann DREW, Plaintiff,</div><div>v.</div><div>Bo FOX.</div>
        <h2>West Headnotes (1)</h2><div>{RULE}</div><h2>OPINION</h2>
        <div>1. {FACTS}<span class="co_starPage">*31</span>It was late.<sup id="r"><a
            href="#co_footnote_a">1</a></sup></div>
        <div><a href="#h" class="co_headnoteLink">1</a>2. We hold that
            <span class="co_starPage">*32</span> it fails.</div>
        <div><div><span id="co_footnote_a"><a href="#r">1</a></span></div><div>By a week.</div></div>
        </div></body></html>"""
    document = read(page.encode(), ".html")
    assert (document.title, document.date, numbers(document)) == ("Ann DREW v. Bo FOX.", "", ["1", "2"])
    assert texts(document, BlockKind.FOOTNOTE) == ["[1] By a week."] and "Sign out" not in document.text
    assert (page_of(document, "It was late"), page_of(document, "it fails")) == ("31", "32")
    assert document.opinion_at(document.text.index(RULE)) is None


LEXIS = f"""Caution As of: May 1, 2040 9:00 AM Z|Drew v. Fox|Supreme Court of Ohio
March 2, 2032, Argued; April 9, 2032, Decided|No. 31-44|Reporter|88 N.E.9th 207 *; 2032 Ohio LEXIS 5 **
Prior History: Drew v. Fox, 2030 Ohio App. LEXIS 9 (May 1, 2030)|Core Terms|notice, tenant|Case Summary
Overview|{FACTS}|LexisNexis® Headnotes|Real Property Law > Landlord & Tenant|HN1[] Notices|{RULE}
Counsel: Bo Elm, for appellant.|Judges: ALM, J. BORG, J., dissents.|Opinion by: ALM|Opinion
[*208] [**1] {FACTS} HN1[] {RULE}|LEdHN[2][] [2] It was [*209] late. CA(3)(3) We affirm.
Concur by: CRANE|Concur|It is a close case. {FACTS}
Dissent by: BORG|Dissent|[*210] BORG, J., dissenting.|No writing was needed. {FACTS}|End of Document"""


def test_a_lexis_download():
    document = read_text(LEXIS.replace("\n", "|").replace("|", "\n\n"))
    assert (document.title, document.court, document.date, document.citation, document.case_number) == (
        *("Drew v. Fox", "Supreme Court of Ohio", "April 9, 2032", "88 N.E.9th 207", "31-44"),
    )
    assert [(each.judge, each.stance) for each in document.opinions] == [
        *(("Alm", "majority"), ("Crane", "concurring"), ("Borg J.", "dissenting")),
    ]
    court = document.opinions[0]
    assert f"{FACTS} {RULE}\n\nIt was late. We affirm." in document.text[court.start : court.end]
    assert document.opinion_at(document.text.index("Notices")) is None
    assert "End of Document" not in document.text
    assert [page_of(document, words) for words in ("It was", "late.", "No writing")] == ["208", "209", "210"]


def test_a_courtlistener_page(read):
    page = f"""<html><body><nav>Sign in</nav><article>
        <parties>Ann DREW v. Bo FOX</parties><docketnumber>No. 31-44.</docketnumber>
        <court>Supreme Court of Ohio.</court><decisiondate>Decided April 9, 2032.</decisiondate>
        <opinion type="majority"><author>ALM, Justice.</author>
        <p><bracketnum>[1, 2]</bracketnum>{FACTS}<footnotemark>1</footnotemark> It was
        <page-number label="31">*31</page-number>late.</p>
        <p>{RULE} <page-number label="32"></page-number>We affirm.</p>
        <footnote label="1"><p>By a week.</p></footnote></opinion>
        <opinion type="dissent"><author>BORG, Justice,</author><p>dissenting.</p>
        <p>I see <a class="page-label" href="#p33" id="p33">*33</a>no delay.<footnotemark>1</footnotemark></p>
        <footnote label="1"><p>Nor did the judge.</p></footnote></opinion></article></body></html>"""
    document = read(page.encode(), ".html")
    assert (document.title, document.court, document.date) == (
        *("Ann DREW v. Bo FOX", "Supreme Court of Ohio", "April 9, 2032"),
    )
    assert f"{FACTS}[1] It was late." in texts(document)
    assert texts(document, BlockKind.FOOTNOTE) == ["[1] By a week.", "[1] Nor did the judge."]
    assert [page_of(document, words) for words in ("late.", "We affirm", "no delay")] == ["31", "32", "33"]
    assert [each.stance for each in document.opinions] == ["majority", "dissenting"]


def test_a_eur_lex_page_loses_the_sites_own_matter(read):
    site = "<li>Instrument cited: <a href='#x'>32030R0001</a></li>" * 100
    judgment = (
        f"<p>JUDGMENT OF THE COURT</p><p>9 April 2032</p><p>In Case C-9/31,</p><p>1 {FACTS}</p><p>2 "
        f"{RULE}</p>"
    )
    document = read(
        f"<html><body><ul>{site}</ul><div id='document1'>{judgment}</div></body></html>".encode(), ".html"
    )
    assert document.text.startswith("JUDGMENT") and (document.date, document.case_number) == (
        "9 April 2032",
        "C-9/31",
    )


def test_text_with_form_feeds_gets_pages_and_loses_its_running_heads():
    bodies = [f"1. {FACTS} The court then", f"heard the appeal.\n\n2. {RULE}", f"3. Lastly, {FACTS}"]
    document = read_text("\f".join(f"DREW v FOX\n\n{body}\n\n- {n} -\n" for n, body in enumerate(bodies, 14)))
    assert "The court then heard the appeal." in sentences(document) and "DREW" not in document.text
    assert [page_of(document, words) for words in ("The court", "heard", "3. Lastly")] == ["14", "15", "16"]
