"""Paragraphs of mixed type, broken into lines for a page."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from argdesk.export.frame import Frame
from argdesk.export.runs import Run
from argdesk.export.sheets import Block, Text
from argdesk.paint.printing import Style

_WORD = re.compile(r"\(?(?:[§¶]+|(?:at|paras?\.|pp?\.)(?= \d)) \S{1,12} ?|\S+ ?| ")
_Piece = tuple[str, Style]


def set_lines(frame: Frame, runs: Iterable[Run], style: Style, x: float, width: float) -> list[Block]:
    """A block for each line, starting at `x`."""
    lines: list[list[_Piece]] = [[]]
    room = width
    for word in _words(frame, runs, style, width):
        needed = sum(frame.typesetter.type(look)[text] for text, look in word)
        if needed - frame.typesetter.type(style)[" "] * word[-1][0].endswith(" ") > room and lines[-1]:
            lines.append([])
            room = width
        lines[-1] += word
        room -= needed
    return [_line(frame, pieces, x) for pieces in lines]


def _words(frame: Frame, runs: Iterable[Run], style: Style, width: float) -> Iterator[list[_Piece]]:
    """What no line break divides. A word may change its type, as where a comma follows a case's name."""
    word: list[_Piece] = []
    for run in runs:
        look = style._replace(strong=run.strong or style.strong, italic=run.italic or style.italic)
        chosen = frame.typesetter.type(look)
        for text in _WORD.findall(run.text):
            if chosen[text] > width:
                *parts, last = chosen.wrap(text, width)
                yield from filter(None, (word, *([(part, look)] for part in parts)))
                word, text = [], last + " " * text.endswith(" ")
            word.append((text, look))
            if text.endswith(" "):
                yield word
                word = []
    if word:
        yield word


def _line(frame: Frame, pieces: list[_Piece], x: float) -> Block:
    block = Block()
    for look, same in groupby(pieces, key=lambda piece: piece[1]):
        words = [text for text, _ in same]
        block.write(frame.typesetter, Text(["".join(words).rstrip()], x, 0, look, frame.palette.ink))
        x += sum(frame.typesetter.type(look)[word] for word in words)
    return block


def stacked(lines: Iterable[Block], space_above: float = 0) -> Block:
    block = Block(space_above=space_above)
    for line in lines:
        block.add(line)
    return block


def in_pieces(lines: list[Block], space_above: float) -> list[Block]:
    """A paragraph that a page may divide, but never so as to leave one line alone."""
    groups = [lines] if len(lines) < 4 else [lines[:2], *([line] for line in lines[2:-2]), lines[-2:]]
    return [stacked(group, 0 if index else space_above) for index, group in enumerate(groups)]
