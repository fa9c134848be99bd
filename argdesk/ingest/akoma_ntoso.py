"""Reads Akoma Ntoso, the XML in which courts and archives publish judgments."""

from dataclasses import replace

from argdesk.domain.document import BlockKind, Document
from argdesk.domain.progress import Progress, part_of
from argdesk.ingest.document_builder import build_document
from argdesk.ingest.raw_paragraphs import ParagraphCollector
from argdesk.ingest.zip_and_xml import attribute
from argdesk.text.xml_parser import Element

_PARAGRAPHS = {"p", "block", "tocItem", "listIntroduction", "listWrapUp", "caption", "li"}
_HEADINGS = {"heading", "subheading", "crossHeading"}
_QUOTATIONS = {"embeddedStructure", "quotedStructure"}
_SKIPPED_TAGS = {"meta", "del"}


def read_akoma_ntoso(root: Element, progress: Progress) -> Document:
    collector = ParagraphCollector()
    _AkomaNtosoReader(root, progress).read(root, collector, BlockKind.PARAGRAPH)
    document = build_document(collector.finish(), part_of(progress, 0.3, 1))

    def tagged(*tags: str) -> str:
        return next((_words(each) for tag in tags for each in root.iterfind(f"*/header//{tag}")), "")

    return replace(
        document,
        title=attribute(root.find("*/meta//FRBRWork/FRBRname"), "value")
        or document.title
        or tagged("docTitle"),
        court=document.court or tagged("courtType"),
        date=document.date or tagged("docDate"),
        citation=tagged("neutralCitation") or document.citation,
        case_number=tagged("docketNumber") or document.case_number,
    )


def _words(element: Element) -> str:
    return " ".join("".join(map(str, element.itertext())).split())


class _AkomaNtosoReader:
    def __init__(self, root: Element, progress: Progress) -> None:
        self._progress = progress
        self._paragraph_count = 1 + sum(1 for _ in root.iter("p"))
        self._notes = {attribute(note, "eId") or attribute(note, "id"): note for note in root.iter("note")}

    def read(self, element: Element, into: ParagraphCollector, kind: BlockKind) -> None:
        tag = element.tag
        if tag == "num":
            into.write_number(_words(element))
        elif tag in ("br", "eol", "marker"):
            into.write("\n" if tag == "br" else " ")
        elif tag in ("authorialNote", "noteRef"):
            self._note(element, into)
        elif tag in _PARAGRAPHS or tag in _HEADINGS or tag in _QUOTATIONS:
            part_of(self._progress, 0, 0.3)(min(1, len(into.paragraphs) / self._paragraph_count))
            into.end_paragraph(kind)
            if tag in _QUOTATIONS:
                kind = BlockKind.QUOTATION
            self._contents(element, into, kind)
            heading = tag in _HEADINGS and kind is not BlockKind.QUOTATION
            into.end_paragraph(BlockKind.HEADING if heading else kind, int(heading))
        elif tag not in _SKIPPED_TAGS:
            first = len(into.paragraphs)
            self._contents(element, into, kind)
            if tag == "tr":
                into.end_row(first, len(element))

    def _contents(self, element: Element, into: ParagraphCollector, kind: BlockKind) -> None:
        into.write((element.text or "").replace("\n", " "))
        for child in element:
            self.read(child, into, kind)
            into.write((child.tail or "").replace("\n", " "))

    def _note(self, reference: Element, into: ParagraphCollector) -> None:
        note = self._notes.pop(attribute(reference, "href").lstrip("#"), reference)
        mark = "".join((attribute(reference, "marker") or attribute(note, "marker")).split()) or "*"
        words = ParagraphCollector()
        into.write_note_mark(mark)
        self._contents(note, words, BlockKind.PARAGRAPH)
        into.add_note(mark, words)
