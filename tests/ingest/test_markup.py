"""HTML, Markdown, RTF, OpenDocument and Akoma Ntoso."""

import pytest

from argdesk.domain.document import BlockKind
from tests.ingest.judgment import numbers, texts
from tests.ingest.writers import akoma_ntoso, opendocument_parts, zipped

LIST_STYLE = """<text:list-style style:name="L">
  <text:list-level-style-number text:level="1" style:num-format="1" style:num-suffix="."
    text:start-value="7"/>
</text:list-style>"""
TRACKED = """<text:tracked-changes><text:changed-region text:id="c">
  <text:deletion><text:p>plainly</text:p></text:deletion></text:changed-region></text:tracked-changes>"""
ODT_NOTE = """<text:note><text:note-citation>1</text:note-citation>
  <text:note-body><text:p>See Kudła.</text:p></text:note-body></text:note>"""
ODT = opendocument_parts(
    f"""{TRACKED}<text:list text:style-name="L"><text:list-item><text:p>The claim is<text:s/><text:change
            text:change-id="c"/>not barred.{ODT_NOTE}</text:p></text:list-item></text:list>
            <text:list text:style-name="L" text:continue-numbering="true"><text:list-item><text:p>It
            succeeds.<office:annotation><text:p>Hidden.</text:p></office:annotation></text:p></text:list-item>
            </text:list>""",
    LIST_STYLE,
)

NUMBERED_WITH_A_NOTE_AND_A_DELETION = {
    ".html": """<html><script>alert(1)</script><nav>Home</nav><ol start=7>
        <li>The claim is <del>plainly</del> <ins>not</ins> barred.<a href="#fn1"><sup>1</sup></a></li>
        <li><p>It
        succeeds.<span style="display:none">Hidden.</span></ol>
        <p id=fn1><a href="#back">1</a> See Kud&#322;a. <a href="#back">↩</a></p>""",
    ".md": "---\ntitle: x\n---\n7. The claim is *not* barred.[^a]\n\n[^a]: See\n  Kudła.\n\n8. It\nsucceeds.",
    ".rtf": r"""{\rtf1\ansi{\fonttbl{\f0 Times;}{\f1\fcharset238 Times CE;}}{\header Page}
{\listtext 7.\tab}The claim is {\deleted plainly }{\revised not} barred.{\super\chftn}{\*\footnote
{\super\chftn} See Kud{\f1\'b3}a.}\par{\pntext 8.\tab}It
 {\field{\*\fldinst HYPERLINK "x"}{\fldrslt succeeds}}.{\v Hidden.}{\pict\bin2 }}}\par}""",
    ".odt": zipped(ODT),
    ".xml": akoma_ntoso(
        """<paragraph><num>7.</num><content><p>The claim is <del>plainly</del> <ins>not</ins>
        barred.<authorialNote marker="1"><p>See Kudła.</p></authorialNote></p></content></paragraph>
        <paragraph><num>8.</num><content><p>It succeeds.</p></content></paragraph>"""
    ),
}


@pytest.mark.parametrize("suffix", NUMBERED_WITH_A_NOTE_AND_A_DELETION)
def test_numbers_notes_and_tracked_changes(read, suffix):
    document = read(NUMBERED_WITH_A_NOTE_AND_A_DELETION[suffix], suffix)
    assert texts(document) == ["7. The claim is not barred.[1]", "8. It succeeds.", "[1] See Kudła."]
    assert numbers(document) == ["7", "8"]
    assert document.blocks[-1].kind is BlockKind.FOOTNOTE


@pytest.mark.parametrize(
    "page",
    [
        '<ol><li value="4.">It is late.</ol><blockquote>So.</blockquote><ol><li value="5.">It fails.</ol>',
        "<table><tr><td><p>4</p><td><p>It is late.</p></table><table><tr><td>5<td>It fails.</table>",
        "<div>4. It is late.<br><br>5. It fails.</div>",
        "<pre>4. It is\nlate.\n\n5. It fails.</pre>",
        '<p>4. It is late, as <a href="#p5">5</a> says.</p><p id="p5">5. It fails.</p>',
    ],
)
def test_the_ways_that_sites_number_paragraphs(read, page):
    assert numbers(read(page, ".htm")) == ["4", "5"]


def test_only_the_main_part_of_a_page_is_read(read):
    page = "<html><div>Cookies</div><main><p>The appeal is dismissed with costs.</p></main></html>"
    assert read(page, ".html").text == "The appeal is dismissed with costs."


def test_escaped_markup_stays_text(read):
    assert read("<p>I find &lt;b&gt;him&lt;/b&gt; guilty.</p>", ".html").text == "I find <b>him</b> guilty."
    assert read("I find <the applicant> guilty.", ".md").text == "I find <the applicant> guilty."
    assert read("<The applicant> is guilty.", ".txt").text == "<The applicant> is guilty."


def test_markdown_keeps_typed_numbers_and_counts_lazy_ones(read):
    assert numbers(read("4. It is late.\n5. It is bad.\n7. It fails.\n8. So.", ".md")) == ["4", "5", "7", "8"]
    assert numbers(read("1. It is late.\n1. It fails.", ".md")) == ["1", "2"]


def test_akoma_ntoso_gives_its_own_title_and_marks_its_quotations(read):
    meta = '<identification><FRBRWork><FRBRname value="Marlow v Utopia"/></FRBRWork></identification>'
    body = (
        "<p>It is old law.</p><block><embeddedStructure><p>Delay defeats it.</p></embeddedStructure></block>"
    )
    document = read(akoma_ntoso(body, meta), ".xml")
    assert document.title == "Marlow v Utopia"
    assert texts(document, BlockKind.QUOTATION) == ["Delay defeats it."]


def test_akoma_ntoso_is_read_in_the_encoding_that_it_declares(read):
    source = akoma_ntoso("<p>Mr Kovač left.</p>")
    declared = read(source.replace("?>", ' encoding="windows-1250"?>').encode("cp1250"), ".xml")
    assert declared.text == "Mr Kovač left."
    assert read(source.encode("utf-16"), ".xml").text == "Mr Kovač left."


def test_akoma_ntoso_saved_again_in_another_encoding_still_opens(read):
    words = "The court’s answer was that “the notice came too late” to be of use."
    source = akoma_ntoso(f"<p>{words}</p>").replace("?>", ' encoding="utf-8"?>')
    assert read(source.encode("cp1252"), ".xml").text == words


def test_rtf_notes_keep_their_printed_marks(read):
    def note(words, kind=""):
        return rf"{{\super\chftn{{\*\footnote{kind}\chftn {words}}}}}"

    star, endnote = r"{\super *{\*\footnote *\tab{\super *}Retired.}}", note("End.", r"\ftnalt")
    body = rf"Quill sat.{star} It is late.{note('One.')} It fails.{endnote} So.{note('Two.')}"
    document = read(rf"{{\rtf1\ftnrestart\aftnnrlc {body}\sect I dissent.{note('Anew.')}\par}}", ".rtf")
    assert texts(document) == [
        "Quill sat.[*] It is late.[1] It fails.[i] So.[2]",
        "I dissent.[1]",
        *("[*] Retired.", "[1] One.", "[i] End.", "[2] Two.", "[1] Anew."),
    ]


def test_rtf_text_boxes_and_moved_words_are_read_once(read):
    box = r"{\shp{\*\shpinst{\sp{\sn wzName}{\sv Box}}{\shptxt Boxed words.\par}}{\shprslt Boxed words.\par}}"
    document = read(
        rf"{{\rtf1{{\header {box}}}It is {box}{{\mvf not }}late, and {{\mvt not }}barred.}}", ".rtf"
    )
    assert texts(document) == ["It is late, and not barred.", "Boxed words."]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_rtf_with_unescaped_letters(read, encoding):
    document = read(r"{\rtf1\ansi\ansicpg1252 M\'fcller’s claim under § 6 fails.}".encode(encoding), ".rtf")
    assert document.text == "Müller’s claim under § 6 fails."


def test_opendocument_hidden_sections_go_and_shapes_follow_their_paragraph(read):
    body = """<text:section text:display="none"><text:p>A draft.</text:p></text:section>
        <text:p>It is <text:rect><text:p>Boxed words.</text:p></text:rect>late.</text:p>"""
    assert texts(read(zipped(opendocument_parts(body)), ".odt")) == ["It is late.", "Boxed words."]


def test_a_word_processor_s_web_page_loses_its_running_head(read):
    page = '<body><div title="header"><p>A v B</p></div><p>It fails.</p><div title="footer"><p>3</p></div>'
    assert read(page, ".html").text == "It fails."


def test_a_deleted_rtf_paragraph_takes_its_number_and_footnote_with_it(read):
    gone = r"{\listtext 1.\tab}{\deleted Old.\chftn{\footnote\pard\plain Old note.}\par}"
    document = read(rf"{{\rtf1{gone}It fails.\chftn{{\footnote\pard\plain See Quill.}}\par}}", ".rtf")
    assert texts(document) == ["It fails.[1]", "[1] See Quill."]


def test_a_page_saved_by_word_loses_its_comments(read):
    page = """<p>It is <q>late</q>.<a class=msocomanchor href="#_msocom_1">[AB1]</a></p>
        <div id=_com_1 class=msocomtxt><p class=MsoCommentText>Our weakest point.</p></div>"""
    assert read(page, ".html").text == "It is “late”."


def test_markdown_keeps_a_first_heading_that_names_a_ground(read):
    source = (
        "# Drew v Fox\n\n## Ground 1: Notice\n\n1. It was late.\n\n## Ground 2: Waiver\n\n2. There was none."
    )
    assert texts(read(source, ".md"), BlockKind.HEADING)[-2:] == ["Ground 1: Notice", "Ground 2: Waiver"]
