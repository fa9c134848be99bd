"""What can be said of each sentence of a document before any model looks at it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from argdesk.domain.argument import Speaker
from argdesk.domain.document import BlockKind, Document
from argdesk.domain.progress import Progress, unwatched
from argdesk.mining.ngrams import Array, Grams, cue_classes, grams_of, wording_of
from argdesk.text.courts import Court, court_of
from argdesk.text.parties import sides_of
from argdesk.text.reported_speech import Voice, mentioned, report_in
from argdesk.text.sections import BACKGROUND, Part, Section, sections_of
from argdesk.text.words import words_of

_SENTENCES_BETWEEN_REPORTS = 500


@dataclass(frozen=True)
class Reading:
    """Every list and array has one entry for each of the document's sentences."""

    document: Document
    court: Court
    sides: Mapping[str, Speaker]
    words: Sequence[Sequence[str]]
    grams: Grams
    sections: Sequence[Section]
    blocks: Array
    paragraphs: Array
    """Counts up at each paragraph, taking quotations and list items with the one that brings them in."""
    quoted: Array
    voices: Array
    """The `Voice` that the sentence itself names."""
    pleads: Array
    headed: Array
    """The `Voice` that the heading above names."""

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def spans(self) -> Array:
        return np.array(self.document.sentences, np.intp).reshape(-1, 2)

    @cached_property
    def parts(self) -> Array:
        return np.array([section.part for section in self.sections], np.intp)

    @cached_property
    def ranks(self) -> Array:
        return np.array([section.rank for section in self.sections], np.intp)

    @cached_property
    def issues(self) -> Array:
        return np.array([section.issue for section in self.sections], np.intp)

    @cached_property
    def opinions(self) -> Array:
        return np.array([section.opinion for section in self.sections], np.intp)

    @cached_property
    def separate(self) -> Array:
        return np.array([section.separate for section in self.sections], bool)

    @cached_property
    def settled_background(self) -> Array:
        """Where a house style rules out argument."""
        return np.array([section.firm and section.part in BACKGROUND for section in self.sections], bool)

    @cached_property
    def cues(self) -> Array:
        return cue_classes(self.grams)

    @cached_property
    def wording(self) -> Array:
        return wording_of(self.grams)

    @cached_property
    def lengths(self) -> Array:
        return np.log1p(np.array([len(words) for words in self.words], np.float32))

    @cached_property
    def last_marks(self) -> Array:
        return np.array([self.document.text[end - 1] for _, end in self.document.sentences], "U1")

    @cached_property
    def heading_grams(self) -> Grams:
        """One row for each heading rank."""
        headings = {section.rank: section.heading for section in self.sections}
        return grams_of([words_of(headings.get(rank, "")) for rank in range(max(headings, default=0) + 1)])


def read(document: Document, progress: Progress = unwatched) -> Reading:
    words = []
    for index, (start, end) in enumerate(document.sentences):
        if index % _SENTENCES_BETWEEN_REPORTS == 0:
            progress(index / len(document.sentences))
        words.append(words_of(document.text[start:end]))
    court = court_of(document)
    if court.aliases:
        words = [[court.aliases.get(word, word) for word in sentence] for sentence in words]
    blocks = np.array([document.block_index(start) for start, _ in document.sentences], np.intp)
    by_block = sections_of(document, court)
    quoted = [block.kind is BlockKind.QUOTATION for block in document.blocks]
    sections = [by_block[block] for block in blocks]
    sides = sides_of(document, court)
    reports = [report_in(sentence, court, sides) for sentence in words]
    headed = {
        heading: mentioned(words_of(heading), court, sides)
        for heading in {section.heading for section in sections if section.part is Part.SUBMISSIONS}
    }
    return Reading(
        document,
        court,
        sides,
        words,
        grams_of(words),
        sections,
        blocks,
        _paragraphs(document, quoted)[blocks],
        np.array(quoted, bool)[blocks],
        np.array([report.voice for report in reports], np.intp),
        np.array([report.pleads for report in reports], bool),
        np.array([headed.get(section.heading, Voice.NONE) for section in sections], np.intp),
    )


def _paragraphs(document: Document, quoted: Sequence[bool]) -> Array:
    opens, last_mark = [], "."
    for block, is_quoted in zip(document.blocks, quoted, strict=True):
        opens.append(not is_quoted and (bool(block.number) or last_mark not in ":;,"))
        last_mark = document.text[block.end - 1 : block.end] or "."
    return np.cumsum(opens, dtype=np.intp)
