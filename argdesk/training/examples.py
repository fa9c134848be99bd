"""Labelled documents, with their labels moved onto our own sentences."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from argdesk.domain.alignment import Alignment
from argdesk.domain.argument import Anchor
from argdesk.domain.case import Case
from argdesk.formats.standoff import Record, case_of
from argdesk.ingest.plain_text import document_from_text
from argdesk.mining import categories
from argdesk.mining.arrays import Array
from argdesk.mining.parsed_text import ParsedText, parse_text
from argdesk.reasoning.map_similarity import Pair, project, sentences_covered

RHETORICAL_ROLES = ("", "reasoning", "precedent", "rule", "submission", "decision")
"""The classes of a corpus that calls nearly every sentence argumentative, and so teaches only these."""
_VOICES_OF = {"separate-opinion": ("concurrence", "dissent")}


@dataclass(frozen=True)
class Example:
    """One document, and whatever labels it has."""

    parsed: ParsedText
    family: str
    """Documents that share their wording share this, and are held out together."""
    possible: dict[str, Array]
    """For each of the network's outputs, sentences by classes: those that the labels leave possible."""
    supports: frozenset[Pair]
    """As in `Projection`, like the attacks."""
    attacks: frozenset[Pair]
    restatements: dict[int, int]
    """From a sentence to the key statement that it restates."""
    statement_bounds: tuple[int, ...]
    """The offsets at which a statement begins or ends."""
    labelled: range
    """The sentences that were looked at."""

    @property
    def has_roles(self) -> bool:
        return bool(self.supports) and bool(
            (~self.possible["role"][:, : categories.REASON].any(axis=1)).any()
        )

    def known(self, output: str) -> Array:
        """The sentences of which the labels say anything."""
        return np.asarray(~self.possible[output].all(axis=1))


def relabelled(record: Record) -> Case:
    """The record's labels on its text as the app imports it."""
    case = case_of(record)
    document = document_from_text(record["text"])
    alignment = Alignment(record["text"], document.text)
    return replace(case, documents=(document,), issues=()).with_nodes(
        replace(statement, anchor=Anchor(0, *alignment.span(*statement.anchor[1:])))
        for statement in case.statements.values()
        if statement.anchor
    )


def example_of(record: Record) -> Example:
    """Imports the record's text, and gives its labels by sentence."""
    case = relabelled(record)
    parsed = parse_text(case.documents[0])
    sentences = parsed.document.sentences[: len(parsed)]
    alignment = Alignment(record["text"], parsed.document.text)

    def rows(start: int, end: int) -> list[int]:
        return sentences_covered(sentences, *alignment.span(start, end))

    outputs = {
        "role": categories.ROLES,
        "voice": categories.VOICES,
        "matter": categories.MATTERS,
        "kind": categories.KINDS,
        "rhetoric": RHETORICAL_ROLES,
    }
    possible = {name: np.ones((len(parsed), len(names)), bool) for name, names in outputs.items()}

    def narrow(output: str, at: list[int], names: Iterable[object]) -> None:
        if any(allowed := [name in names for name in outputs[output]]):
            possible[output][at] = allowed

    statements = record.get("statements") or []
    labelled = rows(*record.get("labelled", (0, len(record["text"]))))
    has_speakers = any(label.get("speaker") for label in statements)
    if is_map := "arguments" in record or any("role" in label for label in statements):
        narrow("role", labelled, [None])
    elif not has_speakers:
        narrow("rhetoric", labelled, [""])
    for label in (*statements, *record.get("passages", ())):
        at, voice = rows(label["start"], label["end"]), label.get("voice") or label.get("speaker")
        narrow("voice", at, _VOICES_OF.get(voice, [voice]))
        if "voice" in label:
            narrow("matter", at, [voice if voice in categories.MATTERS else "argument"])
    restatements: dict[int, int] = {}
    for label in statements:
        at = rows(label["start"], label["end"])
        same = [row for span in label.get("same", ()) for row in rows(*span)]
        restatements |= {row: at[0] for row in same if at and row not in at}
        if is_map:
            narrow("role", at + same, [label["role"]] if "role" in label else categories.ROLES[1:])
        narrow("kind" if has_speakers or is_map else "rhetoric", at, (label.get("kinds") or [])[:1])
    links = project(case, sentences)
    return Example(
        parsed,
        str(record.get("fold", record["id"])),
        possible,
        links.supports,
        links.attacks,
        restatements,
        tuple(sorted({end for s in case.statements.values() if s.anchor for end in s.anchor[1:]})),
        range(labelled[0], labelled[-1] + 1) if labelled else range(0),
    )
