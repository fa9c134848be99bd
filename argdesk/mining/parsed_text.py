"""A document's sentences with their words, sections and reported speech, as the model needs them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from argdesk.domain.argument import Speaker
from argdesk.domain.document import BlockKind, Document
from argdesk.domain.progress import Progress, no_progress
from argdesk.mining.arrays import Array
from argdesk.mining.ngrams import Ngrams, cue_classes, grams_of, hashed_tfidf
from argdesk.text.courts import CourtProfile, court_profile
from argdesk.text.party_sides import sides_of, with_interveners
from argdesk.text.reported_speech import PARTY_VOICES, Voice, attribution_in, first_voice_named
from argdesk.text.sections import Part, Section, sections_of
from argdesk.text.sentences import is_prose
from argdesk.text.words import lexicon, words_of

_SENTENCES_BETWEEN_REPORTS = 500
_SUBJECT_WORDS = 7
_LOWER_CASE_WORD = re.compile(r"\b[a-z]{3,}")


@dataclass(frozen=True)
class ParsedText:
    """What rules tell of each sentence before the annexes and footnotes. Arrays have an entry for each."""

    document: Document
    court: CourtProfile
    sides: Mapping[str, Speaker]
    words: Sequence[Sequence[str]]
    grams: Ngrams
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
        return np.array(self.document.sentences[: len(self)], np.intp).reshape(-1, 2)

    @cached_property
    def parts(self) -> Array:
        return np.array([section.part for section in self.sections], np.intp)

    @cached_property
    def ranks(self) -> Array:
        return np.array([section.headings_above for section in self.sections], np.intp)

    @cached_property
    def issues(self) -> Array:
        return np.array([section.issue for section in self.sections], np.intp)

    @cached_property
    def opinions(self) -> Array:
        """The index of the document's opinion that each sentence lies in, or -1."""
        found = np.full(len(self), -1)
        for index, opinion in enumerate(self.document.opinions):
            found[slice(*self.spans[:, 1].searchsorted([opinion.start, opinion.end], side="right"))] = index
        return found

    @cached_property
    def subjects(self) -> Array:
        """A number for the name or party that each sentence opens with; 0 where there is none."""
        # Not findall: one long call would keep the window's thread waiting.
        common = {word[0] for word in _LOWER_CASE_WORD.finditer(self.document.text)}
        common.update(lexicon("reporting")["not_names"])
        numbers: dict[str, int] = {"": 0}

        def subject(words: Sequence[str]) -> str:
            stems = (word.removesuffix("'s") for word in words[:_SUBJECT_WORDS] if len(word) > 2)
            names = (
                s for s in stems if s not in common or first_voice_named([s], self.court, {}) in PARTY_VOICES
            )
            return next(names, "").removesuffix("s")

        return np.array([numbers.setdefault(subject(words), len(numbers)) for words in self.words], np.intp)

    @cached_property
    def texts(self) -> list[str]:
        return [self.document.text[start:end] for start, end in self.spans.tolist()]

    @cached_property
    def prose(self) -> Array:
        """False for a bare citation, a name or a line of a table."""
        return np.array([is_prose(text) for text in self.texts], bool)

    @cached_property
    def cues(self) -> Array:
        return cue_classes(self.grams)

    @cached_property
    def wording(self) -> Array:
        return hashed_tfidf(self.grams)

    @cached_property
    def lengths(self) -> Array:
        return np.log1p(np.array([len(words) for words in self.words], np.float32))

    @cached_property
    def headings(self) -> list[list[str]]:
        """The words of the heading of each rank."""
        titles = {section.headings_above: section.heading for section in self.sections}
        return [words_of(titles.get(rank, "")) for rank in range(max(titles, default=0) + 1)]


def parse_text(document: Document, progress: Progress = no_progress) -> ParsedText:
    """Splits each sentence into words, and finds its section, its paragraph and whom it reports."""
    sentences = document.sentences_in(0, _end_of_reasons(document))
    words = []
    for index, (start, end) in enumerate(sentences):
        if index % _SENTENCES_BETWEEN_REPORTS == 0:
            progress(index / len(sentences))
        words.append(words_of(document.text[start:end]))
    court = with_interveners(court_profile(document), document)
    if court.aliases:
        words = [[court.aliases.get(word, word) for word in sentence] for sentence in words]
    blocks = np.array([document.block_index(start) for start, _ in sentences], np.intp)
    by_block = sections_of(document, court)
    quoted = [block.kind is BlockKind.QUOTATION for block in document.blocks]
    sections = [by_block[block] for block in blocks]
    sides = sides_of(document, court)
    reports = [attribution_in(sentence, court, sides) for sentence in words]
    headed = {
        heading: first_voice_named(words_of(heading), court, sides)
        for heading in {section.heading for section in sections if section.part is Part.SUBMISSIONS}
    }
    return ParsedText(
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


def _end_of_reasons(document: Document) -> int:
    """The offset at which annexes or footnotes begin. The network looks for the result just before it."""
    ends = [len(document.text), *(opinion.end for opinion in document.opinions[-1:])]
    last_opinion = max((opinion.start for opinion in document.opinions), default=ends[0])
    # An annex that more of the court's paragraphs follow does not end the reasons.
    numbered = (block.start for block in document.blocks if block.number and not block.annex)
    notes = (block.start for block in document.blocks if block.kind is BlockKind.FOOTNOTE)
    ends.append(next(notes, ends[0]))
    last_reasons = max([last_opinion, *(start for start in numbered if start < ends[-1])])
    ends += (block.start for block in document.blocks if block.annex and block.start > last_reasons)
    return min(ends)


def _paragraphs(document: Document, quoted: Sequence[bool]) -> Array:
    opens, last_mark = [], "."
    for block, is_quoted in zip(document.blocks, quoted, strict=True):
        opens.append(not is_quoted and (bool(block.number) or last_mark not in ":;,"))
        last_mark = document.text[block.end - 1 : block.end] or "."
    return np.cumsum(opens, dtype=np.intp)
