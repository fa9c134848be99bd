"""The text of a Word file as it reads with every tracked change accepted.

python-docx passes over insertions, smart tags, footnotes and automatic numbers, so the XML is read here.
"""

import posixpath

from argdesk.domain.document import BlockKind, Document
from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress
from argdesk.ingest.assembling import assemble
from argdesk.ingest.collector import Collector
from argdesk.ingest.containers import Archive, Element, attribute
from argdesk.ingest.raised import raised_text
from argdesk.ingest.word.fields import Field, Sequences
from argdesk.ingest.word.lists import Lists
from argdesk.ingest.word.note_marks import NOTE_KINDS, NoteMarks
from argdesk.ingest.word.styles import Styles, switch

_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_UNSHOWN = {"del", "moveFrom", "pPr", "rPr", "sdtPr", "sectPr", "tblPr", "tcPr", "Fallback", "rt"}
_SYMBOL_FONT = dict(zip("abgdezhq*-·¾¼", "αβγδεζηθ*–•—…", strict=True))


def read_word(archive: Archive, progress: Progress) -> Document:
    main = _related(archive, "").get("officeDocument", "word/document.xml")
    body = archive.xml(main).find("body")
    if body is None:
        raise InputError("it is an Office file, but not a Word document")
    collector = Collector()
    reader = _Reader(archive, _related(archive, main), body)
    count = len(body)
    for index, child in enumerate(body):
        progress(0.6 * index / count)
        reader.read(child, collector)
    return assemble(collector.finish(), lambda share: progress(0.6 + 0.4 * share))


def _related(archive: Archive, part: str) -> dict[str, str]:
    """The parts that one part refers to, by their role."""
    folder, name = posixpath.split(part)
    return {
        attribute(each, "Type").rpartition("/")[2]: posixpath.normpath(
            posixpath.join("/", folder, attribute(each, "Target"))
        ).lstrip("/")
        for each in archive.xml(posixpath.join(folder, "_rels", f"{name}.rels"))
    }


class _Reader:
    def __init__(self, archive: Archive, parts: dict[str, str], body: Element) -> None:
        def part(role: str) -> Element:
            return archive.xml(parts.get(role, f"word/{role}.xml"))

        self._styles = Styles(part("styles"))
        self._lists = Lists(part("numbering"), self._styles)
        self._sequences = Sequences(self._lists)
        self._fields: list[Field] = []
        self._text_boxes: list[Element] = []
        self._hidden = self._bold = False
        self._in_note = False
        self._last_text = ""
        self._notes = {
            kind: {attribute(note, "id"): note for note in part(f"{kind}s")} for kind in NOTE_KINDS
        }
        self._marks = NoteMarks(body)

    def read(self, element: Element, into: Collector) -> None:
        tag = element.tag
        if tag == "r":
            self._run(element, into)
        elif tag == "p":
            self._paragraph(element, into)
        elif tag == "altChunk":
            raise InputError("part of its text is an embedded file; open it in Word and save it again")
        elif tag not in _UNSHOWN and not (tag in ("tr", "tc") and _is_unseen(element)):
            first = len(into.drafts)
            if tag == "fldSimple":
                self._fields.append(Field([attribute(element, "instr")], []))
            elif tag == "t":  # of an equation
                self._write(element.text or "", into)
            for child in element:
                self.read(child, into)
            if tag == "fldSimple":
                self._close_field(into)
            elif tag == "tr":
                into.end_row(first, len(element.findall("tc")))
                into.drop_label()

    def _paragraph(self, paragraph: Element, into: Collector) -> None:
        properties = paragraph.find("pPr")
        look = self._styles.of_paragraph(properties)
        mark = () if properties is None else properties.iterfind("rPr/*")
        # With its mark deleted, a paragraph runs on into the next.
        ends = not any(each.tag in ("del", "moveFrom") for each in mark)
        # Word gives no number to a paragraph that only holds a section break.
        breaks_section = properties is not None and properties.find("sectPr") is not None
        if ends and not (breaks_section and paragraph.find(".//t") is None):
            into.label(self._lists.next_label(look))
        self._hidden, self._bold = look.hidden, look.bold
        for child in paragraph:
            self.read(child, into)
        self._release_results(into)
        if ends:
            heading = look.kind is BlockKind.HEADING
            into.end(look.kind, look.outline_level + 1 if heading else 0, capitals=heading and look.capitals)
            # A cell that holds only a number is numbering the cell beside it.
            if next(paragraph.iterancestors("tc"), None) is None:
                into.drop_label()
        if breaks_section:
            self._marks.next_section()
        boxes, self._text_boxes = self._text_boxes, []
        for box in boxes:
            self.read(box, into)

    def _run(self, run: Element, into: Collector) -> None:
        hidden, bold, raised, struck = self._hidden, self._bold, False, False
        children = iter(run)
        for child in children:
            tag = child.tag
            if tag == "rPr":
                for setting in child:
                    if setting.tag == "vanish":
                        hidden = switch(setting)
                    elif setting.tag == "b":
                        bold = switch(setting)
                    elif setting.tag == "rStyle":
                        hidden = hidden or self._styles.named(attribute(setting, "val")).hidden
                        struck = self._styles.named(attribute(setting, "val")).struck
                    elif setting.tag in ("strike", "dstrike"):
                        struck = struck or switch(setting)
                    elif setting.tag == "vertAlign":
                        raised = attribute(setting, "val") == "superscript"
            elif tag == "fldChar":
                self._field_character(attribute(child, "fldCharType"), into)
            elif tag == "instrText" and self._fields:
                self._fields[-1].code.append(child.text or "")
            elif hidden:
                continue
            elif tag == "t":
                self._write(
                    raised_text(self._last_text, child.text or "") if raised else child.text or "",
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

    def _write(self, text: str, into: Collector, struck: bool = False, bold: bool = False) -> None:
        self._last_text = text
        if not self._fields:
            into.write(text, struck=struck, bold=bold)
        elif (result := self._fields[-1].result) is not None:
            result.append(text)

    def _field_character(self, role: str, into: Collector) -> None:
        if role == "begin":
            self._fields.append(Field())
        elif role == "separate" and self._fields:
            self._fields[-1].result = []
        elif role == "end":
            self._close_field(into)

    def _close_field(self, into: Collector) -> None:
        if self._fields:
            self._write(self._sequences.printed(self._fields.pop()), into)

    def _release_results(self, into: Collector) -> None:
        """A field may run over many paragraphs, as a table of contents does. From here it is plain text."""
        if all(field.result is not None for field in self._fields):
            into.write("".join(text for field in self._fields for text in field.result or ()))
        self._fields.clear()

    def _note(self, reference: Element, own_mark: str, into: Collector) -> None:
        kind = str(reference.tag).removesuffix("Reference")
        note = self._notes[kind].pop(attribute(reference, "id"), None)
        if note is None or self._in_note:
            return
        mark = own_mark.strip() or self._marks.next(kind)
        self._release_results(into)
        into.mark(mark)
        words, hidden, bold, self._in_note = Collector(), self._hidden, self._bold, True
        self.read(note, words)
        self._hidden, self._bold, self._in_note = hidden, bold, False
        into.note(mark, words)


def _is_unseen(part: Element) -> bool:
    """A deleted row, or an empty cell that is merged into the one above and so counts in no list."""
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
