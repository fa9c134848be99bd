"""Labelled documents, with their labels moved onto our own sentences."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from argdesk.domain.argument import Anchor
from argdesk.domain.case import Case
from argdesk.domain.document import Span
from argdesk.formats.standoff import Record, case_of
from argdesk.ingest.plain import document_from_text
from argdesk.mining.ngrams import Array
from argdesk.mining.reading import Reading, read
from argdesk.reasoning.matching import project, sentences_of


@dataclass(frozen=True)
class Example:
    """One document. Arrays have an entry for each sentence."""

    reading: Reading
    family: str
    """Documents that share their wording share this, and are held out together."""
    marked: Array
    speakers: Array
    kinds: Array
    """Like the speakers, empty where none is given."""
    links: frozenset[tuple[int, int]] | None
    """As `Projection.supports`; None where links were not labelled."""
    seams: tuple[int, ...]
    """The offsets at which a statement begins or ends."""


class Alignment:
    """Moves offsets between two spacings of one text, by counting letters and digits."""

    def __init__(self, source: str, target: str) -> None:
        self._source, self._target = letters_before(source), letters_before(target)

    def span(self, start: int, end: int) -> Span:
        first = int(np.searchsorted(self._target, self._source[start], side="right")) - 1
        return Span(first, max(first, int(np.searchsorted(self._target, self._source[end]))))


def letters_before(text: str) -> Array:
    codes, places = np.unique(
        np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32), return_inverse=True
    )
    letters = [sum(map(str.isalnum, unicodedata.normalize("NFKD", chr(code)))) for code in codes]
    return np.concatenate([[0], np.cumsum(np.array(letters, np.intp)[places])])


def relabelled(record: Record) -> Case:
    """The record's labels on its text as the app imports it."""
    case = case_of(record)
    document = document_from_text(record["text"])
    alignment = Alignment(record["text"], document.text)
    return replace(case, documents=(document,), issues=()).having(
        replace(statement, anchor=Anchor(0, *alignment.span(*statement.anchor[1:])))
        for statement in case.statements.values()
        if statement.anchor
    )


def example_of(record: Record) -> Example:
    case = relabelled(record)
    reading = read(case.documents[0])
    sentences = sentences_of(case.statements.values(), reading.document.sentences)
    marked = np.zeros(len(reading), bool)
    speakers, kinds = np.full((2, len(reading)), "", object)
    named = any(statement.get("speaker") for statement in record.get("statements", ()))
    for key, rows in sentences.items():
        marked[rows] = True
        speakers[rows] = case.statements[key].speaker.value if named else ""
        kinds[rows] = case.statements[key].kind
    return Example(
        reading,
        str(record.get("fold", record["id"])),
        marked,
        speakers,
        kinds,
        project(case, reading.document.sentences).supports if "arguments" in record else None,
        tuple(sorted({end for s in case.statements.values() if s.anchor for end in s.anchor[1:]})),
    )


def folds_of(examples: Sequence[Example], count: int) -> Array:
    """A fold for each example, keeping families together."""
    families = {family: index % count for index, family in enumerate(sorted({e.family for e in examples}))}
    return np.array([families[example.family] for example in examples])


def by_sentence(examples: Iterable[Example], values: Iterable[int]) -> Array:
    """A value of each example, repeated for each of its sentences."""
    return np.repeat(list(values), [len(example.reading) for example in examples])


def per_example(examples: Sequence[Example], rows: Array) -> list[Array]:
    """Divides rows for all the sentences among their examples."""
    return np.split(rows, np.cumsum([len(example.reading) for example in examples])[:-1])


def usual_tradition(examples: Iterable[Example]) -> str:
    return Counter(example.reading.court.tradition for example in examples).most_common(1)[0][0]
