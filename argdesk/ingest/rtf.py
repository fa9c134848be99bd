"""Reads Rich Text Format, with every tracked change accepted.

The libraries for it keep deleted words, and lose footnotes and automatic numbers.
"""

import codecs
import re
from dataclasses import dataclass, replace
from typing import Literal

from argdesk.domain.document import BlockKind, Document
from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress, part_of
from argdesk.ingest.document_builder import build_document
from argdesk.ingest.limits import DAMAGED, MAX_CONTROL_WORDS, MAX_NESTING
from argdesk.ingest.numerals import numeral
from argdesk.ingest.raw_paragraphs import ParagraphCollector, RawParagraph, superscript_text
from argdesk.ingest.zip_and_xml import too_deep_error
from argdesk.text.footnotes import printed_mark

_TOKEN = re.compile(
    rb"\\(?P<word>[a-zA-Z]{1,32})(?P<number>-?\d{1,10})? ?|\\(?P<symbol>[^'])|(?P<brace>[{}])"
    rb"|(?P<text>(?:[^\\{}]++|\\'[0-9a-fA-F]{2})++)"
)
_ESCAPE = re.compile(rb"\\'(..)|[\r\n]")
_UNESCAPED = re.compile(rb"([\x80-\xff]+)")
_CHARACTERS = {
    b"tab": " ", b"line": "\n", b"page": " ", b"emspace": " ", b"enspace": " ", b"~": " ", b"_": "-",
    b"emdash": "—", b"endash": "–", b"bullet": "•", b"\\": "\\", b"{": "{", b"}": "}",
    b"lquote": "‘", b"rquote": "’", b"ldblquote": "“", b"rdblquote": "”",
}  # fmt: skip
_PARAGRAPH_ENDS = {b"par", b"sect", b"cell", b"nestcell", b"\n", b"\r"}
_SKIPPED_GROUPS = {
    b"*", b"fonttbl", b"colortbl", b"stylesheet", b"info", b"pict", b"nonshppict", b"fldinst", b"annotation",
    b"header", b"headerl", b"headerr", b"headerf", b"footer", b"footerl", b"footerr", b"footerf",
    b"xe", b"tc", b"nonesttables", b"pntxta", b"pntxtb", b"shprslt",
}  # fmt: skip
_CODE_PAGES = {77: 10000, 128: 932, 134: 936, 161: 1253, 162: 1254, 186: 1257, 204: 1251, 238: 1250}

_NOTE_SERIES = {b"nar": "1", b"nalc": "a", b"nauc": "A", b"nrlc": "i", b"nruc": "I"}
_NOTE_PREFIXES = {b"ftn": False, b"sftn": False, b"aftn": True, b"saftn": True}
"""How the settings of the document and of a section begin, and whether they are for endnotes."""
_NOTE_SETTINGS = {
    prefix + setting: (endnote, setting)
    for prefix, endnote in _NOTE_PREFIXES.items()
    for setting in (*_NOTE_SERIES, b"start", b"restart", b"rstcont")
}


@dataclass
class _RtfGroup:
    """The formatting in force inside a pair of braces, and the collector that its text goes to."""

    into: ParagraphCollector
    skipped: bool = False
    deleted: bool = False
    hidden: bool = False
    raised: bool = False
    struck: bool = False
    part: Literal["body", "label", "footnote", "endnote", "box"] = "body"
    """What `into` gathers."""
    is_discarded: bool = False
    """A note or box that hangs on deleted or hidden words, whatever its own formatting."""
    own_mark: str = ""
    in_shape: bool = False
    font: int = 0
    fallback_length: int = 1


def read_rtf(data: bytes, progress: Progress) -> Document:
    if data.count(b"\\") + data.count(b"{") > MAX_CONTROL_WORDS:
        raise InputError(f"it is too large (over {MAX_CONTROL_WORDS:,} control words)")
    reader, position = _RtfReader(_is_utf8(data)), data.index(b"{")
    while token := _TOKEN.search(data, position):
        position = token.end()
        if token["word"] == b"bin":
            position += max(0, int(token["number"] or 0))
        elif token["brace"] == b"{":
            reader.open_group()
        elif token["brace"]:
            part_of(progress, 0, 0.6)(position / len(data))
            if reader.close_group():
                return build_document(reader.finish(), part_of(progress, 0.6, 1))
        elif token["text"]:
            reader.text(token["text"])
        else:
            reader.control(token["word"] or token["symbol"], int(token["number"] or 1))
    raise InputError(DAMAGED)


class _RtfReader:
    def __init__(self, is_utf8: bool) -> None:
        self._is_utf8 = is_utf8
        self.body = ParagraphCollector()
        self._groups = [_RtfGroup(self.body)]
        self._code_page = 1252
        self._font_pages: dict[int, int] = {}
        self._fallback_left = 0
        self._high_surrogate = 0
        self._outline_level = 0
        self._marks = _RtfNoteNumbering()
        self._typed_mark = ""  # the last thing written, if it was a raised mark
        self._boxes: list[RawParagraph] = []
        self._row = (0, 0)  # its first paragraph, and its cells so far
        self._last_text = ""

    def finish(self) -> list[RawParagraph]:
        self._end(b"par")
        return self.body.finish()

    def open_group(self) -> None:
        if len(self._groups) > MAX_NESTING:
            raise too_deep_error()
        self._groups.append(replace(self._groups[-1]))

    def close_group(self) -> bool:
        """Handle a closing brace. Return whether it ends the document."""
        closed, self._fallback_left = self._groups.pop(), 0
        outer = self._groups[-1]
        if closed.into is not outer.into and not closed.is_discarded:
            if closed.part == "label":
                outer.into.drop_number()
                outer.into.write_number("".join(paragraph.text for paragraph in closed.into.finish()))
            elif closed.part == "box":
                self._boxes += closed.into.finish()
            else:
                mark = closed.own_mark or self._marks.next(closed.part == "endnote")
                if not closed.own_mark:
                    outer.into.write_note_mark(mark)
                self.body.add_note(mark, closed.into)
        return len(self._groups) == 1

    def text(self, escaped: bytes) -> None:
        group = self._groups[-1]
        if group.skipped:
            return
        codec = _codec(self._font_pages.get(group.font, self._code_page))
        for index, piece in enumerate(_UNESCAPED.split(escaped) if self._is_utf8 else [escaped]):
            raw = _ESCAPE.sub(lambda found: bytes.fromhex((found[1] or b"").decode()), piece)
            skipped = min(self._fallback_left, len(raw))
            self._fallback_left -= skipped
            self._write(
                raw.decode(errors="replace")[skipped:]
                if index % 2
                else raw[skipped:].decode(codec, "replace")
            )

    def control(self, word: bytes, number: int) -> None:
        group = self._groups[-1]
        if word == b"f":
            group.font = number
        elif word == b"fcharset" and number in _CODE_PAGES:
            self._font_pages[group.font] = _CODE_PAGES[number]
        elif word == b"footnote" and not self._groups[-2].skipped:  # some writers put \* before it
            self._begin("footnote")
        elif word == b"shptxt" and group.in_shape:
            self._begin("box")
        elif group.skipped or word in _SKIPPED_GROUPS:
            group.skipped = True
        elif word in (b"listtext", b"pntext"):
            group.into, group.part = ParagraphCollector(), "label"
        elif word in (b"shp", b"shpgrp"):
            group.in_shape = True
        elif word == b"ftnalt" and group.part == "footnote":
            group.part = "endnote"
        elif word == b"chftn":
            self._typed_mark = ""
        elif word in _CHARACTERS:
            self._write(_CHARACTERS[word])
        elif word == b"u":
            self._unicode(number % 0x10000)
        elif word in _PARAGRAPH_ENDS or word == b"row":
            self._end(word)
            self._marks.read_setting(word, number)
        else:
            self._format(word, number)

    def _begin(self, part: Literal["footnote", "box"]) -> None:
        group = self._groups[-1]
        is_discarded = group.deleted or group.hidden
        self._groups[-1] = _RtfGroup(
            ParagraphCollector(),
            font=group.font,
            part=part,
            is_discarded=is_discarded,
            own_mark=self._typed_mark,
        )

    def _format(self, word: bytes, number: int) -> None:
        group = self._groups[-1]
        if word == b"plain":
            group.deleted = group.hidden = group.raised = group.struck = False
        elif word in (b"strike", b"striked"):
            group.struck = bool(number)
        elif word in (b"deleted", b"mvf"):  # the second is the place that words were moved from
            group.deleted = bool(number)
        elif word == b"v":
            group.hidden = bool(number)
        elif word in (b"super", b"nosupersub"):
            group.raised = word == b"super" and bool(number)
        elif word == b"uc":
            group.fallback_length = max(0, number)
        elif word == b"ansicpg":
            self._code_page = number
        elif word in (b"pard", b"outlinelevel") and group.into is self.body:
            self._outline_level = number + 1 if word == b"outlinelevel" and 0 <= number < 9 else 0
        else:
            self._marks.read_setting(word, number)

    def _unicode(self, unit: int) -> None:
        self._fallback_left = self._groups[-1].fallback_length
        if 0xDC00 <= unit < 0xE000 and self._high_surrogate:
            self._write(chr(0x10000 + (self._high_surrogate - 0xD800) * 0x400 + unit - 0xDC00))
        elif not 0xD800 <= unit < 0xE000:
            self._write(chr(unit))
        self._high_surrogate = unit if 0xD800 <= unit < 0xDC00 else 0

    def _end(self, word: bytes) -> None:
        group, (first, cells) = self._groups[-1], self._row
        if group.deleted:
            group.into.drop_number()
            return
        level = self._outline_level if group.into is self.body else 0
        if word == b"cell" and not cells:
            first = len(self.body.paragraphs)
        group.into.end_paragraph(BlockKind.HEADING if level else BlockKind.PARAGRAPH, level)
        group.into.drop_number()
        if word == b"row":
            self.body.end_row(first, cells)
        self._row = (first, 0 if word == b"row" else cells + (word == b"cell"))
        if group.into is self.body and not self._row[1]:
            self.body.paragraphs += self._boxes
            self._boxes.clear()

    def _write(self, text: str) -> None:
        group = self._groups[-1]
        if text and not (group.deleted or group.hidden):
            shown = superscript_text(self._last_text, text) if group.raised else text
            group.into.write(shown, struck=group.struck)
            self._typed_mark = text.strip() if shown.strip() == printed_mark(text.strip()) else ""
            self._last_text = text


def _is_utf8(data: bytes) -> bool:
    """Whether the file holds unescaped UTF-8, as programs that fill in a template often write."""
    try:
        return not data.decode().isascii()
    except UnicodeError:
        return False


def _codec(code_page: int) -> str:
    try:
        return codecs.lookup("mac_roman" if code_page == 10000 else f"cp{code_page}").name
    except LookupError:
        return "cp1252"


class _RtfNoteNumbering:
    """Counts footnotes and endnotes, and gives their marks. Each list is indexed by `endnote`."""

    def __init__(self) -> None:
        self._series = ["1", "i"]
        self._starts = [1, 1]
        self._restarts = [False, False]
        self._counts = [0, 0]
        self._in_section = [0, 0]

    def read_setting(self, word: bytes, number: int) -> None:
        if word == b"sect":
            self._in_section = [0, 0]
        elif word in _NOTE_SETTINGS:
            endnote, setting = _NOTE_SETTINGS[word]
            if setting in _NOTE_SERIES:
                self._series[endnote] = _NOTE_SERIES[setting]
            elif setting == b"start":
                self._starts[endnote] = number
            else:
                self._restarts[endnote] = setting == b"restart"

    def next(self, endnote: bool) -> str:
        before = (self._in_section if self._restarts[endnote] else self._counts)[endnote]
        self._counts[endnote] += 1
        self._in_section[endnote] += 1
        return numeral(self._starts[endnote] + before, self._series[endnote])
