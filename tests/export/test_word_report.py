"""The Word report."""

import re
import struct
from io import BytesIO

import docx
import pytest
from lxml import etree

from argdesk.domain.errors import InputError
from argdesk.domain.progress import no_progress
from argdesk.export.export_case import extract_for
from argdesk.export.options import ExportOptions, Paper, ReportSection
from argdesk.export.renderers import pages_of
from tests.export.cases import changed, every_sign, marlowe, sketch
from tests.export.exported_text import exported

RELATED = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}embed"


def report(case=None, **options):
    return docx.Document(BytesIO(exported(case or marlowe(), "docx", **options)))


def styled(document, name):
    return [paragraph for paragraph in document.paragraphs if paragraph.style.name == name]


def lists(document):
    found = {}
    for paragraph in styled(document, "List Number"):
        found.setdefault(paragraph._p.pPr.numPr.numId.val, []).append(paragraph.text)
    return found


def pictures(document, tag):
    return [document.part.related_parts[blip.get(RELATED)].blob for blip in document.element.iter(tag)]


def test_it_uses_only_words_own_styles():
    document = report()
    assert [p.text for p in styled(document, "Heading 1")] == [
        "Figures",
        "Arguments in standard form",
        "Table of statements",
        "Table of authorities",
    ]
    used = set(document.element.xpath("//w:pStyle/@w:val | //w:rStyle/@w:val | //w:tblStyle/@w:val"))
    assert used <= {style.style_id for style in document.styles if style.builtin}
    assert not document.element.xpath("//w:rPr/*[not(self::w:rStyle)]")


def test_each_figure_is_an_svg_with_an_emf_a_caption_and_alt_text():
    document = report(first_figure=3)
    captions = ["".join(p._p.xpath(".//w:t/text()")) for p in styled(document, "Caption")]
    assert captions[0] == (
        "Figure 3. Article 10 of the Convention – Admissibility: "
        "reasons for and against the point at §\u00a05 (Government)."
    )
    svgs, emfs = pictures(document, "{*}svgBlip"), pictures(document, "{*}blip")
    assert len(svgs) == len(emfs) == len(captions) + 1  # the legend
    assert all(emf[40:44] == b" EMF" for emf in emfs)
    assert "step from S3, S4 to S5" in document.element.xpath("//wp:docPr/@descr")[1]


def emf_records(data):
    at = 0
    while at < len(data):
        kind, size = struct.unpack_from("<2I", data, at)
        assert size % 4 == 0
        yield kind, data[at : at + size]
        at += size
    assert at == len(data)


def test_the_emf_is_well_formed_and_has_the_svgs_words_in_their_places():
    case = changed(every_sign(), "a", text="Kudła & Иванов 𝔄 <say> so.")
    document = report(case, suggestions=True)
    for svg, emf in zip(pictures(document, "{*}svgBlip"), pictures(document, "{*}blip"), strict=True):
        records, root = list(emf_records(emf)), etree.fromstring(svg)
        assert struct.unpack_from("<2I", emf, 48) == (len(emf), len(records))
        assert (records[0][0], records[-1][0]) == (1, 14)
        inches = struct.unpack_from("<i", emf, 32)[0] / 2540
        assert inches == pytest.approx(float(root.get("width").removesuffix("in")), abs=0.001)
        texts = (record for kind, record in records if kind == 84)
        for line, record in zip(root.iter("{*}text"), texts, strict=True):
            x, y, count, start, *_, advances = struct.unpack_from("<10i", record, 36)
            assert record[start : start + 2 * count].decode("utf-16-le") == line.text
            assert len(record) == advances + 4 * count
            assert (x / 16, y / 16) == pytest.approx((float(line.get("x")), float(line.get("y"))), abs=0.6)


def test_figures_are_cut_for_words_pages_and_the_first_fits_beneath_the_title():
    case = sketch(" ".join(f"p{n}" for n in range(40)) + " > c")
    key, first, second, *_ = (picture.height.inches for picture in report(case).inline_shapes)
    room = 297 / 25.4 - 2
    assert 0.8 * room < key + first + 1 < room and 0.85 * room < second < room - 0.3
    previewed = pages_of(extract_for(case, "docx", ExportOptions()), "docx", no_progress).pages
    assert len(previewed) == len(styled(report(case), "Caption"))


def test_figures_fit_between_the_margins():
    document = report(paper=Paper.LETTER, landscape=True)
    page = document.sections[0]
    assert (page.page_width.inches, page.page_height.inches) == (11, 8.5)
    assert all(one.width.inches <= 9 and one.height.inches < 6 for one in document.inline_shapes)
    with pytest.raises(InputError, match="wider than the 159 mm"):
        report(column_width=200)


def test_an_argument_is_a_list_of_its_own_that_ends_in_its_conclusion():
    document = report()
    arguments = lists(document)
    assert len(arguments) == len(marlowe().reasons)
    income, deter, penalty = (marlowe().statements[key].text for key in ("income", "deter", "penalty"))
    assert [
        f"“{income}” (S11; Court, §\u00a011)",
        f"“{deter}” (S12; Court, §\u00a011)",
        f"Therefore: “{penalty}” (S13; Court, §\u00a011)",
    ] in arguments.values()
    assert "(S15;" in list(arguments.values())[-1][-1]
    numbering = document.part.numbering_part.element
    assert all(
        numbering.num_having_numId(key).xpath(".//w:startOverride/@w:val") == ["1"] for key in arguments
    )


def test_an_attack_never_reads_as_proof_of_its_target():
    (lines,) = lists(report(sketch("a > b", "c x b", "d x i0", "e f > b"))).values()
    assert [line.partition(" (")[0] for line in lines] == [
        "Statement a holds.",
        "Independently: Statement e holds.",
        "And: Statement f holds.",
        "Therefore: Statement b holds.",
        "Against the step from S1 to S2: Statement d holds.",
        "Against this: Statement c holds.",
    ]
    (lines,) = lists(report(sketch("a x b"))).values()
    assert [line.partition(":")[0] for line in lines] == ["Contested", "Against this"]


def test_the_standard_form_gives_each_conclusion_once():
    words = " ".join(line for lines in lists(report()).values() for line in lines)
    assert all(words.count(statement.text) == 1 for statement in marlowe().statements.values())


def test_sections_can_be_left_out_but_not_all():
    document = report(without=frozenset({ReportSection.FIGURES, ReportSection.AUTHORITIES}))
    headings = [p.text for p in styled(document, "Heading 1")]
    assert headings == ["Arguments in standard form", "Table of statements"]
    assert "Figure" not in "".join(document.element.xpath("//w:t/text()"))
    with pytest.raises(InputError, match="every section"):
        report(without=frozenset(ReportSection))


def test_numbers_agree_across_figures_standard_form_and_table():
    document = report()
    rows = [[cell.text for cell in row.cells] for row in document.tables[0].rows][1:]
    assert len(rows) == len(marlowe().statements)
    figures = [
        " ".join("".join(etree.fromstring(svg).itertext()).split())
        for svg in pictures(document, "{*}svgBlip")
    ]
    lines = [line for lines in lists(document).values() for line in lines]
    for number, quotation, _, places in rows:
        card = re.compile(rf"{number} · \w+ § \d+ {re.escape(quotation.strip('“”'))}")
        assert places == ", ".join(str(index) for index, words in enumerate(figures) if card.search(words))
        assert {quotation in line for line in lines if f"({number};" in line} == {True}
