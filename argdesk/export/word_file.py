"""A Word file under construction. Looks come from Word's built-in styles, so a firm's template restyles it.

python-docx holds the package. The body is added as XML, since that library searches the whole document for
each picture, style and table row that it adds.
"""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from html import escape
from io import BytesIO
from itertools import count
from typing import Any

import docx
from docx.enum.section import WD_ORIENT
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Emu, Pt, RGBColor

from argdesk.diagram.geometry import Size
from argdesk.export.extract import SUGGESTIONS_WARNING, Extract
from argdesk.export.page_frame import MARGIN
from argdesk.export.text_formatting import INDENTS, Run, with_pins_unbroken

_EMU, _TWIPS = 9525, 15  # in a pixel
_LONG_ROW, _LETTER = 8, 90  # lines, for a page may end inside a longer row; and twips to a letter
_LEVELS = ("List", "List 2", "List 3", "List Continue 3")
_NAMESPACES = nsdecls("w", "r", "wp", "a", "pic")
_RULE_BENEATH = '<w:pBdr><w:bottom w:val="single" w:sz="4" w:space="6" w:color="auto"/></w:pBdr>'
_PICTURE = """<w:r><w:drawing><wp:inline distT="0" distB="0" distL="0" distR="0"><wp:extent {size}/>
<wp:docPr id="{id}" name="Picture {id}" descr="{description}"/>
<wp:cNvGraphicFramePr><a:graphicFrameLocks noChangeAspect="1"/></wp:cNvGraphicFramePr>
<a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture"><pic:pic>
<pic:nvPicPr><pic:cNvPr id="{id}" name="Picture {id}"/><pic:cNvPicPr/></pic:nvPicPr>
<pic:blipFill><a:blip r:embed="emf{id}"><a:extLst><a:ext uri="{{96DAC541-7B7A-43D3-8B79-37D633B846F1}}">
<asvg:svgBlip xmlns:asvg="http://schemas.microsoft.com/office/drawing/2016/SVG/main" r:embed="svg{id}"/>
</a:ext></a:extLst></a:blip><a:stretch><a:fillRect/></a:stretch></pic:blipFill>
<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {size}/></a:xfrm>
<a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr>
</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"""


class WordFile:
    """A Word document to which each method appends. `data` returns the file."""

    def __init__(self, title: str, paper: Size) -> None:
        self._document = document = docx.Document()
        self._width = paper.width - 2 * MARGIN
        self._ids = count(100)
        section = document.sections[0]
        section.page_width, section.page_height = (Emu(round(side * _EMU)) for side in paper)
        section.left_margin = section.right_margin = Emu(MARGIN * _EMU)
        section.top_margin = section.bottom_margin = Emu(MARGIN * _EMU)
        if paper.width > paper.height:
            section.orientation = WD_ORIENT.LANDSCAPE
        self._end = document.element.body.sectPr
        section.footer.part.element.find(qn("w:p")).append(_element(_field("PAGE", "1")))
        properties = document.core_properties
        properties.title, properties.author, properties.comments = title[:255], "", ""
        properties.created = properties.modified = datetime.now(UTC)
        self._tidy_template()
        self._numbering = document.part.numbering_part.element
        usual = document.styles["List Number"].element.pPr.numPr.numId.val
        self._list_kind = self._numbering.num_having_numId(usual).abstractNumId.val

    def paragraph(self, text: str, style: str = "Normal") -> None:
        self._add(_paragraph(_run(text), style))

    def open_with(self, extract: Extract) -> None:
        """Add the case's name and citation, and the warning if anything is unreviewed."""
        self.paragraph(extract.title, "Title")
        if extract.details:
            self.paragraph(extract.details, "Subtitle")
        if extract.has_suggestions:
            self._add(_paragraph(_run(SUGGESTIONS_WARNING, strong=True)))

    def labelled(self, label: Run, runs: list[Run], level: int, *, apart: bool = False) -> None:
        """Add a paragraph that hangs beside its label. Each level has its own Word style."""
        words = _runs([label]) + "<w:r><w:tab/></w:r>" + _runs(runs)
        spacing = '<w:spacing w:before="200"/>' if apart else ""
        self._add(_paragraph(words, _LEVELS[level].replace(" ", ""), spacing))

    def heading(self, text: str, level: int) -> None:
        self.paragraph(text, f"Heading{level}")

    def caption(self, number: int, text: str) -> None:
        """Add a figure's caption.

        The number is a field, for a table of figures, but a fixed one, because the pictures cite each other.
        """
        field = _field(rf"SEQ Figure \r {number} \* ARABIC", str(number), strong=True)
        label = _run("Figure ", strong=True) + field + _run(".", strong=True)
        self._add(_paragraph(label + _run(f" {text}"), "Caption"))

    def picture(self, svg: bytes, emf: bytes, size: Size, description: str) -> None:
        """Add a picture. Word has drawn the SVG since 2016; older versions and LibreOffice draw the EMF."""
        number, owner = next(self._ids), self._document.part
        for suffix, kind, data in (("emf", "image/x-emf", emf), ("svg", "image/svg+xml", svg)):
            part = Part(PackURI(f"/word/media/image{number}.{suffix}"), kind, data, owner.package)
            owner.rels.add_relationship(RELATIONSHIP_TYPE.IMAGE, part, f"{suffix}{number}")
        extent = f'cx="{round(size.width * _EMU)}" cy="{round(size.height * _EMU)}"'
        self._add(_paragraph(_PICTURE.format(id=number, size=extent, description=escape(description))))

    def numbered(self, items: Iterable[str]) -> None:
        """Add a numbered list that starts at 1."""
        number = next(self._ids)
        self._numbering.append(
            _element(
                f'<w:num w:numId="{number}"><w:abstractNumId w:val="{self._list_kind}"/>'
                '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>'
            )
        )
        member = f'<w:numPr><w:ilvl w:val="0"/><w:numId w:val="{number}"/></w:numPr>'
        for item in items:
            self._add(_paragraph(_run(item), "ListNumber", member))

    def table(self, rows: Iterable[Sequence[list[str]]], shares: Sequence[float]) -> None:
        """Add a table whose cells are lists of paragraphs. The first row heads every page."""
        self.table_of_runs(
            ([[[Run(text, not index)] for text in cell] for cell in row] for index, row in enumerate(rows)),
            shares,
        )

    def table_of_runs(self, rows: Iterable[Sequence[list[list[Run]]]], shares: Sequence[float]) -> None:
        """As `table`, with each paragraph a list of runs. `shares` divides the width."""
        widths = [round(share * self._width * _TWIPS) for share in shares]
        grid = "".join(f'<w:gridCol w:w="{width}"/>' for width in widths)
        table = _element(
            '<w:tbl><w:tblPr><w:tblStyle w:val="TableGrid"/><w:tblW w:w="5000" w:type="pct"/>'
            f'<w:tblLayout w:type="fixed"/></w:tblPr><w:tblGrid>{grid}</w:tblGrid></w:tbl>'
        )
        self._end.addprevious(table)
        for index, row in enumerate(rows):
            cells = "".join(
                f'<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/></w:tcPr>'
                f"{''.join(_paragraph(_runs(runs), 'NoSpacing') for runs in cell or [[]])}</w:tc>"
                for cell, width in zip(row, widths, strict=True)
            )
            short = all(
                sum(1 + sum(len(run.text) for run in runs) * _LETTER // width for runs in cell) <= _LONG_ROW
                for cell, width in zip(row, widths, strict=True)
            )
            kind = ("<w:cantSplit/>" if short else "") + ("" if index else "<w:tblHeader/>")
            table.append(_element(f"<w:tr><w:trPr>{kind}</w:trPr>{cells}</w:tr>"))
        self._add(_paragraph(""))

    def data(self) -> bytes:
        written = BytesIO()
        self._document.save(written)
        return written.getvalue()

    def _add(self, markup: str) -> None:
        self._end.addprevious(_element(markup))

    def _tidy_template(self) -> None:
        """Restyle python-docx's template, a blue Word 2011 file, and drop its thumbnail."""
        document, styles = self._document, self._document.styles
        for name in ("Title", "Subtitle", "Heading 1", "Heading 2", "Caption"):
            _remove(styles[name].element, ".//w:rFonts | .//w:pBdr | w:rPr/w:spacing")
            styles[name].font.name, styles[name].font.color.rgb = "Arial", RGBColor(0, 0, 0)
        styles["Normal"].font.name = styles["No Spacing"].font.name = "Times New Roman"
        styles["Normal"].paragraph_format.line_spacing = 1
        _remove(styles["List Number"].element, ".//w:contextualSpacing")
        styles["List Number"].paragraph_format.space_after = Pt(3)
        for name, (label, words) in zip(_LEVELS, INDENTS, strict=True):
            _remove(styles[name].element, ".//w:contextualSpacing")
            level = styles[name].paragraph_format
            level.left_indent, level.first_line_indent = Emu(words * _EMU), Emu((label - words) * _EMU)
            level.space_after, level.widow_control = Pt(3), True
        subtitle = styles["Subtitle"]
        subtitle.element.pPr.find(qn("w:numPr")).addnext(_element(_RULE_BENEATH))
        subtitle.font.size, subtitle.font.italic, subtitle.paragraph_format.space_after = (
            Pt(10),
            False,
            Pt(10),
        )
        styles["Heading 1"].paragraph_format.space_before = Pt(14)
        styles["Heading 1"].paragraph_format.space_after = styles[
            "Heading 2"
        ].paragraph_format.space_after = Pt(3)
        cell = styles["No Spacing"].paragraph_format
        cell.space_before = cell.space_after = Pt(2)
        styles["Title"].font.size, styles["Heading 2"].font.size = Pt(14), Pt(11)
        styles["Heading 1"].font.size = Pt(12)
        styles["Title"].font.bold = True
        styles["Title"].paragraph_format.space_after = Pt(4)
        styles["Caption"].font.size, styles["No Spacing"].font.size = Pt(9), Pt(10)
        styles["Caption"].font.bold = False
        caption = styles["Caption"].paragraph_format
        caption.keep_with_next, caption.space_before, caption.space_after = True, Pt(4), Pt(4)
        styles["Footer"].paragraph_format.alignment = WD_ALIGN_PARAGRAPH.RIGHT
        for setting in document.settings.element.xpath(".//w:compatSetting[@w:name='compatibilityMode']"):
            setting.set(qn("w:val"), "15")
        relationships = document.part.package.rels
        for key in [key for key, one in relationships.items() if one.reltype == RELATIONSHIP_TYPE.THUMBNAIL]:
            del relationships[key]


def _remove(element: Any, path: str) -> None:
    for found in element.xpath(path):
        found.getparent().remove(found)


def _element(markup: str) -> Any:
    return parse_xml(f"<w:body {_NAMESPACES}>{markup}</w:body>")[0]


def _paragraph(runs: str, style: str = "Normal", properties: str = "") -> str:
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{properties}</w:pPr>{runs}</w:p>'


def _runs(runs: Iterable[Run]) -> str:
    return "".join(_run(*run) for run in runs)


def _run(text: str, strong: bool = False, italic: bool = False) -> str:
    # Quoted words stay as the source has them, so that a search for them succeeds.
    quotation, mark, after = text.rpartition("”")
    words = escape(quotation + mark + with_pins_unbroken(after))
    style = "Strong" if strong else "Emphasis" if italic else ""
    properties = f'<w:rPr><w:rStyle w:val="{style}"/></w:rPr>' if style else ""
    return f'<w:r>{properties}<w:t xml:space="preserve">{words}</w:t></w:r>'


def _field(instruction: str, shown: str, strong: bool = False) -> str:
    return f'<w:fldSimple w:instr=" {instruction} ">{_run(shown, strong)}</w:fldSimple>'
