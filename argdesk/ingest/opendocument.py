"""Reads OpenDocument text, with every tracked change accepted."""

from typing import NamedTuple

from argdesk.domain.document import BlockKind, Document
from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress, part_of
from argdesk.ingest.document_builder import build_document
from argdesk.ingest.limits import MAX_NESTING
from argdesk.ingest.numerals import numeral, parse_integer
from argdesk.ingest.raw_paragraphs import ParagraphCollector, superscript_text
from argdesk.ingest.zip_and_xml import ZipArchive, attribute
from argdesk.text.xml_parser import Element

_CHARACTERS = {"s": " ", "tab": " ", "line-break": "\n"}
_SKIPPED_TAGS = {
    "tracked-changes",
    "annotation",
    "number",
    "title",
    "desc",
    "binary-data",
    "ruby-text",
    "forms",
}
_LONGEST_AFFIX = 50


class _OpenDocumentList(NamedTuple):
    style: str
    counts: dict[int, int]
    depth: int


def read_opendocument(archive: ZipArchive, progress: Progress) -> Document:
    if (
        "encrypted-package" in archive
        or archive.xml("META-INF/manifest.xml").find(".//encryption-data") is not None
    ):
        raise InputError("it is locked with a password; save a copy without one, and open that")
    parts = [archive.xml("styles.xml"), archive.xml("content.xml")]
    body = parts[-1].find("body/text")
    if body is None:
        raise InputError("it is an OpenDocument file, but not a text document")
    collector, reader, count = ParagraphCollector(), _OpenDocumentReader(parts), len(body)
    for index, child in enumerate(body):
        part_of(progress, 0, 0.5)(index / count)
        reader.read(child, collector, None)
    return build_document(collector.finish(), part_of(progress, 0.5, 1))


class _OpenDocumentReader:
    def __init__(self, parts: list[Element]) -> None:
        self._styles = {attribute(each, "name"): each for part in parts for each in part.iter("style")}
        self._levels = {
            attribute(style, "name"): {parse_integer(attribute(level, "level"), 1): level for level in style}
            for part in parts
            for style in part.iter("list-style", "outline-style")
        }
        self._deletions = {
            attribute(region, "id")
            for region in parts[-1].iter("changed-region")
            if region.find("deletion") is not None
        }
        self._outline = _OpenDocumentList("Outline", {}, 0)
        self._counts: dict[str, dict[int, int]] = {}  # by a list's id, and by its style
        self._deleting = False
        self._last_text = ""
        self._frames: list[Element] = []

    def read(self, element: Element, into: ParagraphCollector, inside: _OpenDocumentList | None) -> None:
        tag = element.tag
        if tag == "section" and attribute(element, "display") == "none":
            return
        if tag in ("p", "h"):
            self._paragraph(element, into, inside)
        elif tag == "list":
            self._list(element, into, inside)
        elif tag not in _SKIPPED_TAGS and not str(tag).endswith("-source"):
            first = len(into.paragraphs)
            for child in element:
                self.read(child, into, inside)
            if tag == "table-row":
                into.end_row(first, len(element))

    def _list(self, element: Element, into: ParagraphCollector, outer: _OpenDocumentList | None) -> None:
        style = attribute(element, "style-name", outer.style if outer else "")
        if outer:
            own = _OpenDocumentList(style, outer.counts, outer.depth + 1)
        else:
            by_style = f"style {style}" if attribute(element, "continue-numbering") == "true" else ""
            own = _OpenDocumentList(
                style, self._counts.get(attribute(element, "continue-list", by_style), {}), 1
            )
            self._counts[attribute(element, "id", "unnamed")] = self._counts[f"style {style}"] = own.counts
        for item in element:
            # An item that holds only a deeper list is there to give it depth.
            if item.tag == "list-item" and len(item) and item[0].tag != "list":
                into.write_number(self._next_label(own, attribute(item, "start-value")))
            self.read(item, into, own)
            into.drop_number()

    def _next_label(self, within: _OpenDocumentList, start: str) -> str:
        levels, counts, depth = self._levels.get(within.style, {}), within.counts, within.depth

        def first(at: int) -> int:
            return parse_integer(attribute(levels.get(at), "start-value"), 1)

        for deeper in [at for at in counts if at > depth]:
            del counts[deeper]
        counts[depth] = parse_integer(start, counts[depth] + 1 if depth in counts else first(depth))
        level = levels.get(depth)
        if level is None or level.tag not in ("list-level-style-number", "outline-level-style"):
            return "" if within.style == self._outline.style else "•"
        shown = range(max(1, depth + 1 - parse_integer(attribute(level, "display-levels"), 1)), depth + 1)
        series = {at: attribute(levels.get(at), "num-format").partition(",")[0] for at in shown}
        number = ".".join(numeral(counts.get(at, first(at)), series[at]) for at in shown if series[at])
        prefix, suffix = (attribute(level, affix)[:_LONGEST_AFFIX] for affix in ("num-prefix", "num-suffix"))
        return prefix + number + suffix if number else ""

    def _paragraph(
        self, paragraph: Element, into: ParagraphCollector, inside: _OpenDocumentList | None
    ) -> None:
        style = attribute(paragraph, "style-name")
        names = style + attribute(self._styles.get(style), "parent-style-name")
        kind, level = BlockKind.QUOTATION if "quot" in names.lower() else BlockKind.PARAGRAPH, 0
        if paragraph.tag == "h":
            kind, level = (
                BlockKind.HEADING,
                min(10, max(1, parse_integer(attribute(paragraph, "outline-level"), 1))),
            )
            if not inside and attribute(paragraph, "is-list-header") != "true" and self._is_outlined(style):
                into.write_number(
                    self._next_label(self._outline._replace(depth=level), attribute(paragraph, "start-value"))
                )
        self._inline(paragraph, into, raised=False)
        into.end_paragraph(kind, level)
        frames, self._frames = self._frames, []
        for frame in frames:
            self.read(frame, into, None)

    def _is_outlined(self, name: str) -> bool:
        """Whether a heading style takes the outline's numbers, as it does unless it names another list."""
        for _ in range(MAX_NESTING):
            if name not in self._styles:
                break
            if (named := attribute(self._styles[name], "list-style-name", "?")) != "?":
                return named == self._outline.style
            name = attribute(self._styles[name], "parent-style-name")
        return True

    def _inline(
        self, element: Element, into: ParagraphCollector, *, raised: bool, struck: bool = False
    ) -> None:
        style = self._styles.get(attribute(element, "style-name"))
        properties = None if style is None else style.find("text-properties")
        if attribute(properties, "display") == "none":
            return
        if position := attribute(properties, "text-position"):
            raised = position.startswith("super") or parse_integer(position, 0) > 0
        if line := attribute(properties, "text-line-through-style"):
            struck = line != "none"
        self._write(element.text, into, raised, struck)
        for child in element:
            if child.tag in _CHARACTERS:
                into.write(_CHARACTERS[str(child.tag)])
            elif child.tag in ("change-start", "change-end"):
                if attribute(child, "change-id") in self._deletions:
                    self._deleting = child.tag == "change-start"
            elif child.tag == "note":
                self._note(child, into)
            elif child.tag in ("frame", "custom-shape", "p"):  # a paragraph here is in some other shape
                self._frames.append(child)
            elif child.tag not in _SKIPPED_TAGS:
                self._inline(child, into, raised=raised, struck=struck)
            self._write(child.tail, into, raised, struck)

    def _write(self, text: str | None, into: ParagraphCollector, raised: bool, struck: bool) -> None:
        if text and not self._deleting:
            text = text.replace("\n", " ")
            into.write(superscript_text(self._last_text, text) if raised else text, struck=struck)
            self._last_text = text

    def _note(self, note: Element, into: ParagraphCollector) -> None:
        if not self._deleting:
            mark, words = (note.findtext("note-citation") or "").strip() or "*", ParagraphCollector()
            into.write_note_mark(mark)
            self.read(note, words, None)
            into.add_note(mark, words)
