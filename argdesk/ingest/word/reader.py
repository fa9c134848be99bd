"""Reads the text of a Word file, with every tracked change accepted.

python-docx passes over insertions, smart tags, footnotes and automatic numbers, so the XML is read here.
"""

import posixpath

from argdesk.domain.document import BlockKind, Document
from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress, part_of
from argdesk.ingest.document_builder import build_document
from argdesk.ingest.raw_paragraphs import ParagraphCollector, superscript_text
from argdesk.ingest.word.numbering import NOTE_KINDS, FieldNumbering, ListNumbering, NoteNumbering, WordField
from argdesk.ingest.word.styles import WordStyles, is_on
from argdesk.ingest.zip_and_xml import ZipArchive, attribute
from argdesk.text.xml_parser import Element

_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_SKIPPED_TAGS = {"del", "moveFrom", "pPr", "rPr", "sdtPr", "sectPr", "tblPr", "tcPr", "Fallback", "rt"}
_APPEARANCE = (
    *("rFonts", "sz", "szCs", "i", "iCs", "bCs", "u", "color", "shd", "lang", "proofErr"),
    *("spacing", "ind", "jc", "lvlJc", "tabs", "widowControl"),
    *("tcW", "tcBorders", "tblStylePr", "latentStyles"),
)
"""A third of a file's elements, of which none bears on its text."""
_SYMBOL_FONT = dict(zip("abgdezhq*-·¾¼", "αβγδεζηθ*–•—…", strict=True))


def read_word(archive: ZipArchive, progress: Progress) -> Document:
    main = _related_parts(archive, "").get("officeDocument", "word/document.xml")
    body = archive.xml(main, _APPEARANCE).find("body")
    if body is None:
        raise InputError("it is an Office file, but not a Word document")
    collector = ParagraphCollector()
    reader = _WordReader(archive, _related_parts(archive, main), body)
    count, reading = len(body), part_of(progress, 0, 0.6)
    for index, child in enumerate(body):
        reading(index / count)
        reader.read(child, collector)
    return build_document(collector.finish(), part_of(progress, 0.6, 1))


def _related_parts(archive: ZipArchive, part: str) -> dict[str, str]:
    """The parts that one part refers to, by their role."""
    folder, name = posixpath.split(part)
    return {
        attribute(each, "Type").rpartition("/")[2]: posixpath.normpath(
            posixpath.join("/", folder, attribute(each, "Target"))
        ).lstrip("/")
        for each in archive.xml(posixpath.join(folder, "_rels", f"{name}.rels"))
    }


class _WordReader:
    def __init__(self, archive: ZipArchive, parts: dict[str, str], body: Element) -> None:
        def part(role: str) -> Element:
            return archive.xml(parts.get(role, f"word/{role}.xml"), _APPEARANCE)

        self._styles = WordStyles(part("styles"))
        self._lists = ListNumbering(part("numbering"), self._styles)
        self._field_numbers = FieldNumbering(self._lists)
        self._fields: list[WordField] = []
        self._text_boxes: list[Element] = []
        self._hidden = self._bold = False
        self._in_note = False
        self._last_text = ""
        self._notes = {
            kind: {attribute(note, "id"): note for note in part(f"{kind}s")} for kind in NOTE_KINDS
        }
        self._marks = NoteNumbering(body)

    def read(self, element: Element, into: ParagraphCollector) -> None:
        tag = element.tag
        if tag == "r":
            self._run(element, into)
        elif tag == "p":
            self._paragraph(element, into)
        elif tag == "altChunk":
            raise InputError("part of its text is an embedded file; open it in Word and save it again")
        elif tag not in _SKIPPED_TAGS and not (tag in ("tr", "tc") and _is_deleted_or_merged(element)):
            first = len(into.paragraphs)
            if tag == "fldSimple":
                self._fields.append(WordField([attribute(element, "instr")], []))
            elif tag == "t":  # of an equation
                self._write(element.text or "", into)
            for child in element:
                self.read(child, into)
            if tag == "fldSimple":
                self._close_field(into)
            elif tag == "tr":
                into.end_row(first, len(element.findall("tc")))
                into.drop_number()

    def _paragraph(self, paragraph: Element, into: ParagraphCollector) -> None:
        properties = paragraph.find("pPr")
        formatting = self._styles.of_paragraph(properties)
        mark = () if properties is None else properties.iterfind("rPr/*")
        # With its mark deleted, a paragraph runs on into the next.
        ends = not any(each.tag in ("del", "moveFrom") for each in mark)
        # Word gives no number to a paragraph that only holds a section break.
        breaks_section = properties is not None and properties.find("sectPr") is not None
        if ends and not (breaks_section and paragraph.find(".//t") is None):
            into.write_number(self._lists.next_label(formatting))
        self._hidden, self._bold = formatting.hidden, formatting.bold
        for child in paragraph:
            self.read(child, into)
        self._flush_open_fields(into)
        if ends:
            heading = formatting.kind is BlockKind.HEADING
            into.end_paragraph(
                formatting.kind,
                formatting.outline_level + 1 if heading else 0,
                capitals=heading and formatting.capitals,
            )
            # A cell that holds only a number is numbering the cell beside it.
            if next(paragraph.iterancestors("tc"), None) is None:
                into.drop_number()
        if breaks_section:
            self._marks.next_section()
        boxes, self._text_boxes = self._text_boxes, []
        for box in boxes:
            self.read(box, into)

    def _run(self, run: Element, into: ParagraphCollector) -> None:
        hidden, bold, raised, struck = self._hidden, self._bold, False, False
        children = iter(run)
        for child in children:
            tag = child.tag
            if tag == "rPr":
                for setting in child:
                    name = setting.tag
                    if name == "vanish":
                        hidden = is_on(setting)
                    elif name == "b":
                        bold = is_on(setting)
                    elif name == "rStyle":
                        hidden = hidden or self._styles.named(attribute(setting, "val")).hidden
                        struck = self._styles.named(attribute(setting, "val")).struck
                    elif name in ("strike", "dstrike"):
                        struck = struck or is_on(setting)
                    elif name == "vertAlign":
                        raised = attribute(setting, "val") == "superscript"
            elif tag == "fldChar":
                self._field_character(attribute(child, "fldCharType"), into)
            elif tag == "instrText" and self._fields:
                self._fields[-1].code.append(child.text or "")
            elif hidden:
                continue
            elif tag == "t":
                self._write(
                    superscript_text(self._last_text, child.text or "") if raised else child.text or "",
                    into,
                    struck,
                    bold,
                )
            elif tag in _CHARACTERS:
                self._write(
                    " " if attribute(child, "type") in ("page", "column") else _CHARACTERS[str(tag)], into
                )
            elif tag == "sym":
                self._write(_symbol(child), into)
            elif tag in ("footnoteReference", "endnoteReference"):
                own_mark = attribute(child, "customMarkFollows") in ("1", "true", "on")
                self._note(
                    child, "".join(each.text or _symbol(each) for each in children) if own_mark else "", into
                )
            else:
                self._text_boxes += _text_boxes(child)

    def _write(self, text: str, into: ParagraphCollector, struck: bool = False, bold: bool = False) -> None:
        self._last_text = text
        if not self._fields:
            into.write(text, struck=struck, bold=bold)
        elif (result := self._fields[-1].result) is not None:
            result.append(text)

    def _field_character(self, role: str, into: ParagraphCollector) -> None:
        if role == "begin":
            self._fields.append(WordField())
        elif role == "separate" and self._fields:
            self._fields[-1].result = []
        elif role == "end":
            self._close_field(into)

    def _close_field(self, into: ParagraphCollector) -> None:
        if self._fields:
            self._write(self._field_numbers.printed(self._fields.pop()), into)

    def _flush_open_fields(self, into: ParagraphCollector) -> None:
        """Write out fields that outlast their paragraph, as a table of contents does.

        The rest is plain text.
        """
        if all(field.result is not None for field in self._fields):
            into.write("".join(text for field in self._fields for text in field.result or ()))
        self._fields.clear()

    def _note(self, reference: Element, own_mark: str, into: ParagraphCollector) -> None:
        kind = str(reference.tag).removesuffix("Reference")
        note = self._notes[kind].pop(attribute(reference, "id"), None)
        if note is None or self._in_note:
            return
        mark = own_mark.strip() or self._marks.next(kind)
        self._flush_open_fields(into)
        into.write_note_mark(mark)
        words, hidden, bold, self._in_note = ParagraphCollector(), self._hidden, self._bold, True
        self.read(note, words)
        self._hidden, self._bold, self._in_note = hidden, bold, False
        into.add_note(mark, words)


def _is_deleted_or_merged(part: Element) -> bool:
    """Whether it is a deleted row, or an empty cell merged into the one above. Neither counts in a list."""
    merge = part.find("tcPr/vMerge")
    merged = merge is not None and attribute(merge, "val") != "restart" and part.find(".//t") is None
    return merged or part.find("trPr/del") is not None


def _symbol(symbol: Element) -> str:
    try:
        character = chr(int(attribute(symbol, "char"), 16) % 0xF000)
    except ValueError:
        return ""
    font = attribute(symbol, "font")
    return (
        "•" if "dings" in font else _SYMBOL_FONT.get(character, character) if font == "Symbol" else character
    )


def _text_boxes(drawing: Element) -> list[Element]:
    if drawing.tag == "txbxContent":
        return [drawing]
    return [box for child in drawing if child.tag != "Fallback" for box in _text_boxes(child)]
