"""A source text, frozen on import. All offsets count code points."""

import re
from bisect import bisect_left, bisect_right
from collections import deque
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from argdesk.domain.argument import Speaker

NOTE_MARK = re.compile(r"(?<=\S)\[([^\s\[\]]{1,8})\](?!\w)")
_START = attrgetter("start")
_END = attrgetter("end")


class Span(NamedTuple):
    start: int
    end: int


class BlockKind(StrEnum):
    PARAGRAPH = "paragraph"
    HEADING = "heading"
    QUOTATION = "quotation"
    FOOTNOTE = "footnote"


@dataclass(frozen=True, slots=True)
class Block:
    """A paragraph-like run of the text. Only white space lies between blocks."""

    start: int
    body: int
    """Where the words begin: after the printed `number`, if there is one, else at `start`."""
    end: int
    kind: BlockKind = BlockKind.PARAGRAPH
    number: str = ""
    """The court's own paragraph number, or a footnote's mark, without its punctuation."""
    level: int = 0
    """A heading's depth, from 1."""
    annex: str = ""
    """The annex whose own numbering `number` belongs to, such as "Appendix 1"."""
    doubtful: bool = False
    """The number that it is cited by may be wrong, or may be that of another paragraph too."""


class Page(NamedTuple):
    start: int
    label: str
    recognised: bool = False
    """Read from a scan, so that words may be wrong."""


class Stance(StrEnum):
    """How an opinion stands to the court's decision."""

    MAJORITY = "majority"
    """The court's own judgment: the only one, or the one that most of the bench follows."""
    CONCURRING = "concurring"
    DISSENTING = "dissenting"
    """In whole or in part."""
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Opinion:
    """One judge's part of a judgment, from the line that opens it. A bare "I agree" is one too."""

    start: int
    end: int
    judge: str = ""
    """As lawyers name the judge: "Hale-Brandt LJ". Empty where the text does not say."""
    stance: Stance = Stance.UNKNOWN
    joined_by: tuple[str, ...] = ()


@dataclass(frozen=True)
class Document:
    """The text of a judgment or other source, with its paragraphs, sentences, pages and caption."""

    text: str
    blocks: tuple[Block, ...]
    sentences: tuple[Span, ...]
    """In order, each inside the body of one block that is not a heading."""
    pages: tuple[Page, ...] = ()
    title: str = ""
    short_name: str = ""
    """What pin-cites call this source when the case has several."""
    court: str = ""
    date: str = ""
    case_number: str = ""
    notices: tuple[str, ...] = ()
    """What the analyst should know about the import, such as pages that could not be read."""
    parties: dict[Speaker, str] = field(default_factory=dict)
    """What each side is called, in the court's own terms: "Appellants", "Government"."""
    bench: tuple[str, ...] = ()
    opinions: tuple[Opinion, ...] = ()
    """In order. A headnote or syllabus lies outside all of them. Empty where none was found."""
    author: Speaker | None = None
    """The party whose document this is, such as a skeleton argument; None for a judgment."""
    citation: str = ""
    """The neutral citation, or else the report that the caption gives."""
    conventions: str = ""
    """The file in resources/courts that fitted the text at import."""

    def opinion_at(self, offset: int) -> Opinion | None:
        index = bisect_right(self.opinions, offset, key=_START)
        return self.opinions[index - 1] if index and offset < self.opinions[index - 1].end else None

    @property
    def is_seriatim(self) -> bool:
        """Whether several judges give their own reasons and none leads, so that no opinion is the court's."""
        stances = [opinion.stance for opinion in self.opinions]
        return Stance.MAJORITY not in stances and stances.count(Stance.UNKNOWN) > 1

    def block_index(self, offset: int) -> int:
        """The block that holds the offset, or the last one before it."""
        return max(0, bisect_right(self.blocks, offset, key=_START) - 1)

    def sentences_in(self, start: int, end: int) -> tuple[Span, ...]:
        """The sentences that share a character with the range."""
        first = bisect_right(self.sentences, start, key=_END)
        return self.sentences[first : bisect_left(self.sentences, end, key=_START)]

    def page_at(self, offset: int) -> Page | None:
        index = bisect_right(self.pages, offset, key=_START)
        return self.pages[index - 1] if index else None

    def paragraph_number(self, offset: int) -> str:
        """The number that the offset is cited by; empty where the court gave none."""
        numbered = self.numbered_block(offset)
        return numbered.number if numbered else ""

    def numbered_block(self, offset: int) -> Block | None:
        """The numbered paragraph that the offset lies in, or that its block continues."""
        return self._numbered_blocks[self.block_index(offset)] if self.blocks else None

    def quote(self, start: int, end: int) -> str:
        """The words of a range, on one line."""
        return " ".join(self.text[start:end].split())

    @cached_property
    def footnote_marks(self) -> frozenset[str]:
        return frozenset(block.number for block in self.blocks if block.kind is BlockKind.FOOTNOTE)

    def marked_at(self, offset: int) -> int:
        """For an offset in a footnote, that of the footnote's mark in the text; any other stays as it is."""
        return self._marks.get(self.block_index(offset), offset)

    @cached_property
    def _marks(self) -> dict[int, int]:
        # Each opinion may number its footnotes anew, so the nth note 1 belongs to the nth mark 1.
        marks: dict[str, deque[int]] = {}
        for mark in NOTE_MARK.finditer(self.text) if self.footnote_marks else ():
            marks.setdefault(mark[1], deque()).append(mark.start())
        notes = ((at, block) for at, block in enumerate(self.blocks) if block.kind is BlockKind.FOOTNOTE)
        return {at: marks[note.number].popleft() for at, note in notes if marks.get(note.number)}

    @cached_property
    def _numbered_blocks(self) -> tuple[Block | None, ...]:
        # Quotations and sub-paragraphs are cited by the numbered paragraph that they continue.
        numbered, current = [], None
        for block in self.blocks:
            if block.kind is BlockKind.HEADING:
                current = None
            elif block.number and block.kind is BlockKind.PARAGRAPH:
                current = block
            numbered.append(None if block.kind is BlockKind.FOOTNOTE else current)
        return tuple(numbered)
