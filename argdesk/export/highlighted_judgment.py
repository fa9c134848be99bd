"""The judgment itself, with its statements highlighted and their numbers in the margin."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from argdesk.diagram.geometry import Rect
from argdesk.domain.argument import Relation
from argdesk.domain.display_names import source_name
from argdesk.domain.document import BlockKind
from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress
from argdesk.export.extract import Extract
from argdesk.export.page_frame import SPACE, PageFrame
from argdesk.export.page_model import Fill, PageBlock, PageSet, PlacedBlock, Text, fill_pages
from argdesk.export.source_paragraphs import SourceParagraph, quoted_sources, source_paragraphs
from argdesk.export.text_formatting import clipped, one_line
from argdesk.paint.palette import blend
from argdesk.paint.print_painter import PROSE, PROSE_HEADING, SMALLEST_FONT_SIZE, STRONG, TextStyle

_NUMBERS, _QUOTE_INDENT, _MARGIN_NOTES, _GUTTER = 36, 24, 104, 14
_LINE, _BETWEEN_PARAGRAPHS, _ABOVE_HEADING = 19, 8, 16
_MOST_LABELS = 20  # on one line
_DASH = 4


class _Mark(NamedTuple):
    """A highlighted range of a paragraph. Its offsets skip spaces, so wrapping does not change them."""

    start: int
    end: int
    statements: tuple[str, ...]


def highlighted_pages(extract: Extract, progress: Progress) -> PageSet:
    """The pages of every source that the extract quotes. Raises `InputError` if it quotes none."""
    sources = quoted_sources(extract.case)
    if not sources:
        raise InputError("there is no judgment to highlight: no statement quotes a source")
    frame = PageFrame(replace(extract, options=replace(extract.options, column_width=None)))
    key = "Shaded: a statement, numbered in the margin where it begins. Underlined: a conclusion."
    if extract.has_suggestions:
        key += " Starred and dashed: suggested, not reviewed."
    foot = PageBlock(SPACE, [Fill(Rect(0, SPACE - 5, frame.width, 0.75), frame.palette.rule)])
    foot.add(frame.text(key, colour=frame.palette.muted))
    pages = []
    for done, source in enumerate(sources):
        layout, blocks, under = _ParagraphLayout(frame), [], []
        if len(extract.case.documents) > 1:
            part = " (quoted passages)" if source in extract.cut_sources else ""
            under = [clipped(source_name(extract.case, source)) + part]
            blocks.append((frame.text(under[0], PROSE_HEADING), True))
        for paragraph in source_paragraphs(extract.passages, source):
            progress(
                (done + paragraph.block.start / len(extract.passages.documents[source].text)) / len(sources)
            )
            blocks += (
                (line, paragraph.block.kind is BlockKind.HEADING) for line in layout.lines(paragraph, under)
            )
        pages += fill_pages(_with_headings_kept(blocks, frame.room / 4), frame.room - foot.height)
    return frame.assemble([(page, foot) for page in pages], trimmed=False)


def _with_headings_kept(lines: list[tuple[PageBlock, bool]], most: float) -> Iterator[PageBlock]:
    """Join each heading line, flagged True, to the line after it, in blocks about `most` high at most."""
    together = PageBlock()
    for index, (line, is_heading) in enumerate(lines, 1):
        if not together.items:
            together.space_above = line.space_above
        together.add(line)
        if not is_heading or together.height > most or index == len(lines):
            yield together
            together = PageBlock()


class _ParagraphLayout:
    """Breaks the paragraphs of one source into highlighted lines, in order."""

    def __init__(self, frame: PageFrame) -> None:
        self.frame, self.case, self.entries = frame, frame.extract.case, frame.extract.entries
        self._labelled: set[str] = set()
        self._headings: list[tuple[int, str]] = []

    def lines(self, paragraph: SourceParagraph, under: list[str]) -> list[PageBlock]:
        """A block for each line of the paragraph. A heading's bookmark goes beneath those in `under`."""
        frame, kind = self.frame, paragraph.block.kind
        heading, number = kind is BlockKind.HEADING, one_line(paragraph.number)
        style = (
            PROSE_HEADING
            if heading
            else PROSE._replace(pixels=SMALLEST_FONT_SIZE)
            if kind is BlockKind.FOOTNOTE
            else PROSE
        )
        text_font = frame.typesetter.font_for(style)
        left = max(_NUMBERS, min(text_font[number] + 6, frame.width / 3))
        if kind is BlockKind.QUOTATION:
            left += _QUOTE_INDENT
        marks: deque[_Mark] = deque()
        letters = 0
        for segment in paragraph.segments:
            count = len(one_line(segment.text).replace(" ", ""))
            if segment.statements and count:
                marks.append(_Mark(letters, letters + count, segment.statements))
            letters += count
        words = one_line("".join(segment.text for segment in paragraph.segments))
        lines: list[PageBlock] = []
        letters, beside_label = 0, 0.0
        for line in text_font.wrap(words, frame.width - left - _MARGIN_NOTES - _GUTTER):
            block, labels = self._line(line, letters, left, style, marks)
            letters += len(line) - line.count(" ")
            # Lines that stand beside one label share a block, which no page break or other label enters.
            if beside_label and not labels.items:
                lines[-1].items.append(PlacedBlock(block, 0, beside_label))
                beside_label += _LINE
                lines[-1].height = max(lines[-1].height, beside_label)
            else:
                block.items.append(PlacedBlock(labels, frame.width - _MARGIN_NOTES, 0))
                block.height, beside_label = max(_LINE, labels.height), _LINE
                lines.append(block)
            if beside_label >= lines[-1].height:
                beside_label = 0
        lines[0].items.insert(0, Text([number], 0, 0, style, frame.palette.ink))
        lines[0].space_above = _ABOVE_HEADING if heading else _BETWEEN_PARAGRAPHS
        if heading:
            self._headings = [above for above in self._headings if above[0] < paragraph.block.level]
            self._headings.append((paragraph.block.level, clipped(f"{number} {words}")))
            lines[0].bookmark = (*under, *(title for _, title in self._headings))
        return lines

    def _line(
        self, line: str, first: int, left: float, style: TextStyle, marks: deque[_Mark]
    ) -> tuple[PageBlock, PageBlock]:
        """A block for one line and another for its margin labels.

        `first` counts the paragraph's letters before the line. Marks that end on it are removed from `marks`.
        """
        frame, block, text_font = self.frame, PageBlock(_LINE), self.frame.typesetter.font_for(style)
        places = [index for index, letter in enumerate(line) if letter != " "] if marks else []
        begun: list[str] = []
        while marks and marks[0].start < first + len(places):
            mark = marks[0]
            start, end = (
                places[max(0, mark.start - first)],
                places[min(len(places), mark.end - first) - 1] + 1,
            )
            x = left + text_font[line[:start]]
            new = [key for key in mark.statements if key not in self._labelled]
            block.items += self._highlight(
                Rect(x, 1, left + text_font[line[:end]] - x, _LINE - 2), mark, bool(new)
            )
            self._labelled.update(new)
            begun += new
            if mark.end > first + len(places):
                break
            marks.popleft()
        block.items.append(Text([line], left, 0, style, frame.palette.ink))
        return block, self._labels(begun)

    def _highlight(self, rect: Rect, mark: _Mark, begins: bool) -> list[Fill]:
        key, palette = mark.statements[-1], self.frame.palette
        speaker_colour = palette.speakers[self.case.statements[key].speaker]
        fills = [
            Fill(rect, blend(speaker_colour, palette.paper, 0.13 if len(mark.statements) == 1 else 0.24))
        ]
        under = Rect(rect.x, rect.bottom - 1, rect.width, 1)
        if self.entries[key].suggested:
            starts = range(round(rect.x), round(rect.right) - _DASH + 1, 2 * _DASH)
            fills += (Fill(under._replace(x=x, width=_DASH), speaker_colour) for x in starts)
        elif any(reason.relation is Relation.SUPPORT for reason in self.case.reasons.get(key, ())):
            fills.append(Fill(under, speaker_colour))
        return [*fills, Fill(Rect(rect.x - 2, rect.y, 1.5, rect.height), speaker_colour)] if begins else fills

    def _labels(self, keys: list[str]) -> PageBlock:
        frame, block = self.frame, PageBlock()
        for key in sorted(keys, key=self.case.reading_order.__getitem__)[:_MOST_LABELS]:
            entry = self.entries[key]
            number = f"{entry.number}*" if entry.suggested else entry.number
            lines = frame.typesetter.label.wrap(
                f"{number} {entry.speaker}" if len(keys) < 4 else number, _MARGIN_NOTES, 5
            )
            speaker_colour = frame.palette.speakers[self.case.statements[key].speaker]
            block.write(frame.typesetter, Text(lines, 0, block.height or 2, STRONG, speaker_colour))
        return block
