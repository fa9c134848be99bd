from argdesk.domain.document import BlockKind
from tests.ingest.judgment import numbers, sentences, texts
from tests.ingest.writers import paragraph, run, word


def level(depth, form, template, extra=""):
    shape = f'<w:start w:val="1"/><w:numFmt w:val="{form}"/><w:lvlText w:val="{template}"/>'
    return f'<w:lvl w:ilvl="{depth}">{shape}{extra}</w:lvl>'


LEVELS = level(0, "decimal", "%1.") + level(1, "lowerLetter", "(%2)") + level(2, "lowerRoman", "%1.%3")
NUMBERING = f"""
<w:abstractNum w:abstractNumId="7">{LEVELS}</w:abstractNum>
<w:num w:numId="1"><w:abstractNumId w:val="7"/></w:num>
<w:num w:numId="2"><w:abstractNumId w:val="7"/></w:num>
<w:num w:numId="3"><w:abstractNumId w:val="7"/>
  <w:lvlOverride w:ilvl="0"><w:startOverride w:val="9"/></w:lvlOverride></w:num>"""


def listed(list_id=1, depth=0):
    return f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{list_id}"/></w:numPr>'


def field(code, shown):
    begin, separate, end = (
        f'<w:r><w:fldChar w:fldCharType="{role}"/></w:r>' for role in ("begin", "separate", "end")
    )
    return f"{begin}<w:r><w:instrText>{code}</w:instrText></w:r>{separate}{run(shown)}{end}"


def test_automatic_numbers_are_written_as_printed(read):
    places = [(1, 0), (1, 1), (1, 1), (1, 2), (2, 0), (1, 1), (0, 0), (3, 0), (3, 0)]
    document = read(
        word("".join(paragraph("So.", listed(*at)) for at in places), numbering=NUMBERING), ".docx"
    )
    labels = [text.removesuffix("So.").strip() for text in texts(document)]
    assert labels == ["1.", "(a)", "(b)", "1.i", "2.", "(a)", "", "9.", "10."]


def test_numbers_come_through_styles_even_those_named_as_headings(read):
    styles = f"""<w:style w:styleId="H"><w:name w:val="heading 1"/><w:pPr>{listed()}</w:pPr></w:style>
        <w:style w:styleId="P"><w:basedOn w:val="H"/></w:style>"""
    body = paragraph("It fails.", '<w:pStyle w:val="P"/>') * 3
    assert numbers(read(word(body, styles=styles, numbering=NUMBERING), ".docx")) == ["1", "2", "3"]


def test_sequence_fields_give_their_numbers_even_when_never_updated(read):
    body = "".join(
        paragraph(field(r"SEQ level0 \*arabic", shown) + run(". It fails.")) for shown in ("1", "1", "", "4")
    )
    assert numbers(read(word(body), ".docx")) == ["1", "2", "3", "4"]


def test_a_link_keeps_its_words_but_not_its_address(read):
    body = paragraph(run("See ") + field('HYPERLINK "elsewhere"', "Quill") + run("."))
    assert read(word(body), ".docx").text == "See Quill."


def test_tracked_insertions_are_kept_and_deletions_are_not(read):
    deleted = "<w:del><w:r><w:delText>plainly </w:delText></w:r></w:del>"
    moved = f"<w:moveFrom>{run('now ')}</w:moveFrom>"
    body = paragraph(f"{run('The claim is ')}{deleted}{moved}<w:ins>{run('not ')}</w:ins>{run('barred.')}")
    assert read(word(body), ".docx").text == "The claim is not barred."


def test_a_deleted_paragraph_takes_no_number(read):
    deleted = paragraph(f"<w:del>{run('Gone.')}</w:del>", listed() + "<w:rPr><w:del/></w:rPr>")
    body = paragraph("First.", listed()) + deleted + paragraph("Second.", listed())
    assert texts(read(word(body, numbering=NUMBERING), ".docx")) == ["1. First.", "2. Second."]


def test_wrapped_runs_are_read_and_hidden_ones_are_not(read):
    control = f"<w:sdt><w:sdtPr/><w:sdtContent>{run('Utopia')}</w:sdtContent></w:sdt>"
    body = paragraph(
        f"<w:smartTag>{run('In ')}{control}</w:smartTag>{run(' secretly', '<w:vanish/>')}{run('.')}"
    )
    assert read(word(body), ".docx").text == "In Utopia."


def test_a_text_box_is_read_once(read):
    box = f"<w:txbxContent>{paragraph('Boxed.')}</w:txbxContent>"
    choices = f"<w:Choice>{box}</w:Choice><w:Fallback>{box}</w:Fallback>"
    both = f"<w:r><w:AlternateContent>{choices}</w:AlternateContent></w:r>"
    assert texts(read(word(paragraph(run("Before ") + both + run("after."))), ".docx")) == [
        "Before after.",
        "Boxed.",
    ]


def test_a_number_in_a_cell_numbers_the_cell_beside_it(read):
    row = f"<w:tr><w:tc>{paragraph('', listed())}</w:tc><w:tc>{paragraph('It fails.')}</w:tc></w:tr>"
    assert numbers(read(word(f"<w:tbl>{row * 2}</w:tbl>", numbering=NUMBERING), ".docx")) == ["1", "2"]


def test_footnotes_follow_the_body_and_leave_its_words_whole(read):
    mark = '<w:r><w:footnoteReference w:id="8"/></w:r>'
    body = paragraph(run("It breached Article 6") + mark + run(". It fails.")) + paragraph("Costs follow.")
    note = (
        f'<w:footnote w:id="8">{paragraph("<w:r><w:footnoteRef/></w:r>" + run(". See Quill."))}</w:footnote>'
    )
    document = read(word(body, footnotes=note), ".docx")
    assert sentences(document) == ["It breached Article 6[1].", "It fails.", "Costs follow.", "See Quill."]
    assert (document.blocks[-1].kind, document.blocks[-1].number) == (BlockKind.FOOTNOTE, "1")


def test_superscripts_do_not_change_a_number(read):
    raised = '<w:vertAlign w:val="superscript"/>'
    runs = (
        run("Rule 4")
        + run("2", raised)
        + run(" allows 9 m")
        + run("2", raised)
        + run(" on the 4")
        + run("th", raised)
    )
    assert read(word(paragraph(runs)), ".docx").text == "Rule 4[2] allows 9 m² on the 4th"


def test_listnum_fields_go_on_with_the_list(read):
    counted = paragraph(field(r"LISTNUM 1 \l 1", "") + run(" It fails."))
    body = paragraph("First.", listed()) + counted * 2 + paragraph("Last.", listed())
    assert numbers(read(word(body, numbering=NUMBERING), ".docx")) == list("1234")
    assert numbers(read(word(counted * 2), ".docx")) == list("12")


def test_a_merged_cell_and_a_section_break_take_no_number(read):
    empty = f"<w:p><w:pPr>{listed()}</w:pPr></w:p>"
    table = f"<w:tbl><w:tr><w:tc><w:tcPr><w:vMerge/></w:tcPr>{empty}</w:tc></w:tr></w:tbl>"
    section = f"<w:p><w:pPr>{listed()}<w:sectPr/></w:pPr></w:p>"
    body = paragraph("It fails.", listed()).join(["", table, section, ""])
    assert numbers(read(word(body, numbering=NUMBERING), ".docx")) == list("123")


def test_sub_paragraphs_and_quoted_rules_are_no_headings_whatever_their_outline_level(read):
    lines = ["(1) A claim may be served late only if –", "(a) the court allows it; or", "(b) both agree."]
    rule = "".join(paragraph(line, '<w:outlineLvl w:val="1"/>') for line in lines)
    document = read(word(paragraph("1. The rule provides:") + rule + paragraph("2. It fails.")), ".docx")
    assert not texts(document, BlockKind.HEADING)
    assert document.paragraph_number(document.text.index("both agree")) == "1"


def test_a_sentence_in_bold_type_over_a_numbered_paragraph_is_a_heading(read):
    heading = "The judge was wrong on costs."
    lines = [run("1. It was late."), run(heading, "<w:b/>"), run("2. So it was."), run("That is all.")]
    body = "".join(f"<w:p>{line}</w:p>" for line in (*lines, run("3. It fails.")))
    assert texts(read(word(body), ".docx"), BlockKind.HEADING) == [heading]


def test_a_listnum_field_may_set_its_own_start(read):
    body = paragraph("1. It is old.") + paragraph("2. It is late.")
    for code in (r"LISTNUM LegalDefault \l 1 \s 3", r"LISTNUM LegalDefault \l 1"):
        body += paragraph(field(code, "") + run(" It fails."))
    assert numbers(read(word(body), ".docx")) == list("1234")
