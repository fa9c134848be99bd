"""Paragraphs of mixed type, broken into lines for a page."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from argdesk.export.page_frame import PageFrame
from argdesk.export.page_model import PageBlock, Text
from argdesk.export.text_formatting import Run
from argdesk.paint.print_painter import TextStyle

_WORD = re.compile(r"\(?(?:[§¶]+|(?:at|paras?\.|pp?\.)(?= \d)) \S{1,12} ?|\S+ ?| ")
_Piece = tuple[str, TextStyle]


def break_lines(
    frame: PageFrame, runs: Iterable[Run], style: TextStyle, x: float, width: float
) -> list[PageBlock]:
    """Wrap the runs to `width`, and return a block for each line, starting at `x`."""
    lines: list[list[_Piece]] = [[]]
    room = width
    for word in _words(frame, runs, style, width):
        needed = sum(frame.typesetter.font_for(text_style)[text] for text, text_style in word)
        trailing_space = frame.typesetter.font_for(style)[" "] if word[-1][0].endswith(" ") else 0
        if needed - trailing_space > room and lines[-1]:
            lines.append([])
            room = width
        lines[-1] += word
        room -= needed
    return [_line(frame, pieces, x) for pieces in lines]


def _words(frame: PageFrame, runs: Iterable[Run], style: TextStyle, width: float) -> Iterator[list[_Piece]]:
    """The units that no line break divides. One may mix styles, as where a comma follows a case's name."""
    word: list[_Piece] = []
    for run in runs:
        text_style = style._replace(strong=run.strong or style.strong, italic=run.italic or style.italic)
        text_font = frame.typesetter.font_for(text_style)
        for text in _WORD.findall(run.text):
            if text_font[text] > width:
                *parts, last = text_font.wrap(text, width)
                yield from filter(None, (word, *([(part, text_style)] for part in parts)))
                word, text = [], f"{last} " if text.endswith(" ") else last
            word.append((text, text_style))
            if text.endswith(" "):
                yield word
                word = []
    if word:
        yield word


def _line(frame: PageFrame, pieces: list[_Piece], x: float) -> PageBlock:
    block = PageBlock()
    for text_style, same in groupby(pieces, key=lambda piece: piece[1]):
        words = [text for text, _ in same]
        block.write(frame.typesetter, Text(["".join(words).rstrip()], x, 0, text_style, frame.palette.ink))
        x += sum(frame.typesetter.font_for(text_style)[word] for word in words)
    return block


def stacked(lines: Iterable[PageBlock], space_above: float = 0) -> PageBlock:
    """One block that holds the lines, one beneath another."""
    block = PageBlock(space_above=space_above)
    for line in lines:
        block.add(line)
    return block


def split_paragraph(lines: list[PageBlock], space_above: float) -> list[PageBlock]:
    """A paragraph's lines in blocks between which a page may end, never leaving one line alone."""
    groups = [lines] if len(lines) < 4 else [lines[:2], *([line] for line in lines[2:-2]), lines[-2:]]
    return [stacked(group, 0 if index else space_above) for index, group in enumerate(groups)]
