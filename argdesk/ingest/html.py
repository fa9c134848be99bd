"""Reads a saved web page. Nothing in it is run, fetched or rendered."""

import re
from dataclasses import dataclass, replace

from lxml import etree

from argdesk.domain.document import BlockKind, Document
from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress, part_of
from argdesk.ingest.document_builder import build_document
from argdesk.ingest.html_footnotes import HtmlFootnotes
from argdesk.ingest.limits import DAMAGED, MAX_HTML_NESTING
from argdesk.ingest.numerals import numeral, parse_integer
from argdesk.ingest.raw_paragraphs import ParagraphCollector, superscript_text
from argdesk.ingest.zip_and_xml import check_tag_count, too_deep_error
from argdesk.text.caption_details import read_metadata
from argdesk.text.xml_parser import Element

TYPED_MARKER = "data-marker"
"""The attribute that holds a Markdown item's bullet, or the stop after its number."""

_BLOCKS = {
    *("address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details", "div", "dl"),
    *("dt", "figcaption", "footer", "form", "h1", "h2", "h3", "h4", "h5", "h6", "header", "hr", "li", "main"),
    *("ol", "p", "pre", "section", "summary", "table", "td", "th", "tr", "ul"),
    # CourtListener keeps the tags of Harvard's Caselaw Access Project.
    *("attorneys", "author", "court", "decisiondate", "disposition", "docketnumber", "footnote", "headnotes"),
    *("history", "judges", "opinion", "otherdate", "parties", "syllabus"),
}
_SKIPPED_TAGS = {
    *("button", "del", "iframe", "nav", "noscript", "object", "script", "select", "style", "svg", "template"),
    *("textarea", "title", "xml", "bracketnum"),
}
_HIDDEN = re.compile(
    r"display: ?none|visibility: ?hidden|mso-element: ?(?:header|footer|comment)", re.IGNORECASE
)
_STRUCK = re.compile(r"text-decoration[^;]{0,40}line-through", re.IGNORECASE)
_SKIPPED_CLASSES = {
    *("msocomanchor", "msocomtxt", "msocommentreference", "msocommenttext"),  # Word's comments
    *("co_headnotelink", "co_accessibilitylabel", "sr-only", "visually-hidden"),
}
_JUDGMENT_IDS = ("document1", "TexteOnly", "co_document")
"""Where EUR-Lex, in its new and old pages, and Westlaw keep the judgment."""
_SERIES = {"lower-alpha": "a", "lower-latin": "a", "upper-alpha": "A", "lower-roman": "i", "upper-roman": "I"}
_LIST_STYLE = re.compile(r"list-style(?:-type)?: ?([a-z-]+)")
_LINE_END = re.compile(r"(?<=\w-)\r?\n(?=\w)|(\r?\n|\r)")


def read_html(source: str, progress: Progress) -> Document:
    check_tag_count(source)
    # Old pages leave tags open, and so nest deeply.
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(source.replace("\x00", "").encode(), parser)
    if root is None:
        return build_document([], progress)
    if any("depth" in error.message for error in parser.error_log):
        raise too_deep_error(MAX_HTML_NESTING)
    if re.search(r"<html", source[:2000], re.IGNORECASE) and re.search(r"<[a-zA-Z/][^<>]*\Z", source[-500:]):
        raise InputError(DAMAGED)
    reader = _HtmlReader(HtmlFootnotes(root), progress)
    document = build_document(reader.read(_judgment_element(root)).finish(), part_of(progress, 0.4, 1))
    title = " ".join((root.findtext(".//title") or "").split())
    # A page's title is often only that of its site, or its file's name.
    if not re.search(r" v\.? ", title):
        return document
    stated = read_metadata([title])
    return replace(
        document, **{name: value for name, value in stated._asdict().items() if not getattr(document, name)}
    )


def _judgment_element(root: Element) -> Element:
    """The element where a known publisher keeps the judgment, else the main content, else the whole page."""

    def length(element: Element) -> int:
        return sum(
            len(text.strip())
            for each in element.iter()
            if each.tag not in _SKIPPED_TAGS
            for text in (each.text or "", each.tail or "")
        )

    for name in _JUDGMENT_IDS:
        if (part := root.find(f".//*[@id='{name}']")) is not None and length(part):
            return part
    marked = (root.find(f".//{tag}") for tag in ("article", "main"))
    return next((part for part in marked if part is not None and length(part) > 0.7 * length(root)), root)


@dataclass
class _HtmlList:
    series: str
    count: int


@dataclass(frozen=True)
class _HtmlContext:
    """The formatting in force inside an element, and the collector that its text goes to."""

    into: ParagraphCollector
    kind: BlockKind = BlockKind.PARAGRAPH
    level: int = 0
    keeps_lines: bool = False
    raised: bool = False
    struck: bool = False
    numbering: _HtmlList | None = None
    first_paragraph: int = 0


class _HtmlReader:
    def __init__(self, notes: HtmlFootnotes, progress: Progress) -> None:
        self._notes = notes
        self._progress = progress
        self._last_text = ""

    def read(self, root: Element) -> ParagraphCollector:
        body = ParagraphCollector()
        contexts = [_HtmlContext(body)]
        count, done = sum(1 for _ in root.iter()), 0
        walk = etree.iterwalk(root, events=("start", "end"))
        for event, element in walk:
            if event == "start":
                done += 1
                part_of(self._progress, 0, 0.4)(done / count)
                if len(contexts) > MAX_HTML_NESTING:
                    raise too_deep_error(MAX_HTML_NESTING)
                if self._is_skipped(element, contexts[-1].into):
                    walk.skip_subtree()
                    contexts.append(contexts[-1])
                else:
                    contexts.append(self._enter(element, contexts[-1]))
                    self._write(element.text, contexts[-1])
            else:
                self._leave(element, contexts.pop(), contexts[-1], body)
                self._write(element.tail if element is not root else None, contexts[-1])
        return body

    def _is_skipped(self, element: Element, into: ParagraphCollector) -> bool:
        if mark := self._notes.references.get(element):
            into.write_note_mark(mark)
            return True
        hidden = element.get("hidden") is not None or _HIDDEN.search(element.get("style") or "")
        site_navigation = element.get("role") in ("navigation", "banner", "contentinfo")
        running_head = element.tag == "div" and element.get("title") in (
            "header",
            "footer",
        )  # LibreOffice's
        skipped = element.tag in _SKIPPED_TAGS or element in self._notes.own_marks
        comment = not _SKIPPED_CLASSES.isdisjoint((element.get("class") or "").lower().split())
        return bool(skipped or hidden or comment or site_navigation or running_head)

    def _enter(self, element: Element, outer: _HtmlContext) -> _HtmlContext:
        tag = str(element.tag)
        if tag in _BLOCKS:
            outer.into.end_paragraph(outer.kind, outer.level)
        if element in self._notes.bodies:
            return _HtmlContext(ParagraphCollector())
        if tag in ("s", "strike") or _STRUCK.search(element.get("style") or ""):
            outer = replace(outer, struck=True)
        if tag == "br":
            outer.into.write("\n")
        elif _is_star_page(element):
            printed = "".join(map(str, element.itertext())).strip()
            label = "" if printed else element.get("label") or ""
            outer.into.write(f" *{label}" if label or printed[:1].isdigit() else " ")
        elif tag == "q":
            outer.into.write("“")
            return replace(outer)
        elif tag == "sup":
            return replace(outer, raised=True)
        elif tag == "pre":
            return replace(outer, keeps_lines=True)
        elif tag == "tr":
            return replace(outer, first_paragraph=len(outer.into.paragraphs))
        elif tag == "blockquote" or (tag in ("p", "div") and "quot" in (element.get("class") or "").lower()):
            return replace(outer, kind=BlockKind.QUOTATION)
        elif tag in _BLOCKS and tag[1:].isdigit() and outer.kind is not BlockKind.QUOTATION:
            return replace(outer, kind=BlockKind.HEADING, level=int(tag[1]))
        elif tag in ("ol", "ul"):
            series = _series(element, "1" if tag == "ol" else "•")
            return replace(outer, numbering=_HtmlList(series, parse_integer(element.get("start"), 1) - 1))
        elif tag == "li":
            outer.into.write_number(
                _next_label(element, outer.numbering or _HtmlList("1" if element.get("value") else "•", 0))
            )
        return outer

    def _leave(
        self, element: Element, inner: _HtmlContext, outer: _HtmlContext, body: ParagraphCollector
    ) -> None:
        if inner.into is not outer.into:
            body.add_note(self._notes.bodies[element], inner.into)
        elif element.tag == "q" and inner is not outer:
            inner.into.write("”")
        elif element.tag == "span" and "inline-block" in (element.get("style") or ""):
            inner.into.write(" ")  # it stands for a tab
        elif _is_star_page(element):
            inner.into.write(" ")
        elif element.tag in _BLOCKS:
            inner.into.end_paragraph(inner.kind, inner.level)
            if element.tag == "li":
                inner.into.drop_number()
            elif element.tag == "tr" and inner is not outer:
                inner.into.end_row(inner.first_paragraph, len(element))

    def _write(self, text: str | None, context: _HtmlContext) -> None:
        if text:
            if not context.keeps_lines:
                text = _LINE_END.sub(lambda found: " " if found[1] else "", text)
            context.into.write(
                superscript_text(self._last_text, text) if context.raised else text, struck=context.struck
            )
            self._last_text = text


def _is_star_page(element: Element) -> bool:
    named = element.get("class") or ""
    return element.tag == "page-number" or any(
        each in named for each in ("star-pagination", "page-label", "co_starPage")
    )


def _series(element: Element, inherited: str) -> str:
    """The first numeral of a list's or item's style, such as "1" or "a"; empty where it shows none."""
    if styled := _LIST_STYLE.search(element.get("style") or ""):
        return "" if styled[1] == "none" else _SERIES.get(styled[1], inherited)
    return typed if (typed := element.get("type") or "") in ("1", "a", "A", "i", "I") else inherited


def _next_label(item: Element, numbering: _HtmlList) -> str:
    numbering.count = parse_integer(item.get("value"), numbering.count + 1)
    series, typed = _series(item, numbering.series), item.get(TYPED_MARKER, "")[:1]
    return (typed or series) if series in ("", "•") else numeral(numbering.count, series) + (typed or ".")
