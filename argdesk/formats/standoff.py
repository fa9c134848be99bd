"""Stand-off records: a text and labels that point into it, one JSON object a line."""

import json
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, Protocol

import msgspec

from argdesk.domain.argument import (
    Anchor,
    Inference,
    Link,
    Relation,
    Role,
    Speaker,
    State,
    Statement,
    kind_fields,
)
from argdesk.domain.case import Case
from argdesk.domain.display_names import counted
from argdesk.domain.edits.sources import new_case
from argdesk.domain.errors import InputError, errors_about
from argdesk.domain.filters import without_rejected
from argdesk.domain.validation import check
from argdesk.formats.file_bytes import as_text, read_bytes
from argdesk.formats.joined_text import JoinedText
from argdesk.formats.json_parsing import as_type, parse
from argdesk.formats.losses import CasePart, WrittenFile, left_out
from argdesk.text.sentences import segments
from argdesk.text.structure import document_as_is

Record = dict[str, Any]
_ALWAYS_WRITTEN = {"id", "text", "sentences", "statements", "arguments"}
_WHOLE_CASE_LABELS = ("fold", "split", "labelled", "only_speaker", "subjects", "cites")


class PassageLabels(Protocol):
    """A sentence of the first source, with a model's view of who speaks and what kind of reasoning it is."""

    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...
    @property
    def speaker(self) -> Speaker: ...
    @property
    def kind(self) -> str: ...


class _Statement(msgspec.Struct):
    start: int
    end: int
    speaker: Speaker | None = None
    kinds: list[str] | None = None
    role: Role = Role.REASON
    suggested: bool | None = None
    confidence: float | None = None


class _Argument(msgspec.Struct):
    premises: list[int]
    conclusion: int
    relation: Relation = Relation.SUPPORT
    suggested: bool | None = None


class _Labels(msgspec.Struct):
    text: str
    title: str | None = None
    statements: list[_Statement] | None = None
    arguments: list[_Argument] | None = None


def read_records(path: Path | str) -> list[Record]:
    """The records of a `.jsonl` or `.jsonl.xz` file. Each has a `text`, and an `id` that is a string."""
    return parse_records(read_bytes(Path(path)))


def parse_records(data: bytes) -> list[Record]:
    records = []
    for number, line in enumerate(as_text(data).split("\n"), 1):
        if not line.strip():
            continue
        with errors_about(f"line {number}"):
            record = parse(line)
        if not recognises(record):
            raise InputError(f'line {number} is not a stand-off record: it has no "text"')
        records.append(record | {"id": str(record.get("id", number))})
    if not records:
        raise InputError("it holds no records")
    return records


def recognises(value: Any) -> bool:
    return isinstance(value, dict) and isinstance(value.get("text"), str)


def has_accepted_labels(record: Record) -> bool:
    labels = as_type(record, _Labels, lax=True)
    return not all(s.suggested for s in labels.statements or ()) or not all(
        argument.suggested for argument in labels.arguments or ()
    )


def is_ours(record: Record) -> bool:
    """Whether it has the keys that `mine` writes, and no others."""
    return _ALWAYS_WRITTEN <= record.keys() <= _ALWAYS_WRITTEN | {"title", "passages"}


def case_of(record: Record) -> Case:
    """The record's text, character for character, with its labels: accepted, unless marked as suggested."""
    labels = as_type(record, _Labels, lax=True)
    document = document_as_is(labels.text)
    statements = [
        Statement(
            f"s{index}",
            document.quote(label.start, label.end),
            Anchor(0, label.start, label.end),
            State.SUGGESTED if label.suggested else State.ACCEPTED,
            confidence=label.confidence if 0 <= (label.confidence or 0) <= 1 else None,
            speaker=label.speaker or Speaker.UNATTRIBUTED,
            **kind_fields(label.kinds[0] if label.kinds else ""),
            role=label.role,
            foreign={"standoff": {"kinds": label.kinds}} if len(label.kinds or ()) > 1 else {},
        )
        for index, label in enumerate(labels.statements or ())
    ]
    unreviewed = {index for index, label in enumerate(labels.statements or ()) if label.suggested}

    def link(argument: _Argument, premise: int) -> Link:
        suggested = argument.suggested or premise in unreviewed or argument.conclusion in unreviewed
        return Link(f"s{premise}", State.SUGGESTED if suggested else State.ACCEPTED)

    inferences = [
        Inference(
            f"i{index}",
            tuple(link(argument, premise) for premise in dict.fromkeys(argument.premises)),
            f"s{argument.conclusion}",
            argument.relation,
        )
        for index, argument in enumerate(labels.arguments or ())
    ]
    kept = {key: record[key] for key in _WHOLE_CASE_LABELS if key in record}
    case = replace(
        new_case(replace(document, title=labels.title or document.title)),
        foreign={"standoff": kept} if kept else {},
    ).with_nodes([*statements, *inferences])
    check(case)
    return case


def record_of(case: Case, id: str, passages: Iterable[PassageLabels] = ()) -> Record:
    """The case as a record: the statements that quote the text, and the arguments among them.

    What was rejected is left out.
    """
    case, joined = without_rejected(case), JoinedText(case.documents)
    anchored = [(s, s.anchor) for key in case.reading_order if (s := case.statements[key]).anchor]
    indexes = {statement.id: index for index, (statement, _) in enumerate(anchored)}
    record: Record = {
        "id": id,
        **({"title": case.title} if case.title else {}),
        "text": joined.text,
        "sentences": [
            list(joined.span(Anchor(index, *segment)))
            for index, document in enumerate(case.documents)
            for segment in segments(document)
        ],
        "statements": [joined.span(anchor)._asdict() | _labels(statement) for statement, anchor in anchored],
        "arguments": [
            {
                "premises": premises,
                "conclusion": indexes[inference.target],
                "relation": inference.relation.value,
            }
            | ({"suggested": True} if inference.awaits_review else {})
            for inference in case.inferences.values()
            if inference.target in indexes
            and (premises := [indexes[key] for key in inference.premises if key in indexes])
        ],
    }
    if described := [
        {"start": p.start, "end": p.end, "speaker": str(p.speaker), "kinds": [p.kind] if p.kind else []}
        for p in passages
    ]:
        record["passages"] = described
    kept = as_type(case.foreign.get("standoff", {}), Record)
    return record | {key: kept[key] for key in _WHOLE_CASE_LABELS if key in kept}


def write(case: Case, id: str = "case", passages: Iterable[PassageLabels] = ()) -> WrittenFile:
    if not case.documents:
        raise InputError("it has no source text, which stand-off labels point into")
    losses = left_out(
        case,
        "A stand-off record",
        (
            CasePart.TEXT,
            CasePart.KEY_MAP,
            CasePart.SPEAKERS,
            CasePart.KINDS,
            CasePart.UNSTATED,
            CasePart.UNREVIEWED,
        ),
    )
    if unanchored := sum(not statement.anchor for statement in case.statements.values()):
        losses.append(
            f"It leaves out {counted(unanchored, 'statement')} not found in the text, links included."
        )
    if undercuts := sum(inference.target in case.inferences for inference in case.inferences.values()):
        losses.append(f"It leaves out {counted(undercuts, 'argument')} aimed at an inference.")
    # Escaped to ASCII, since many programs also break lines at U+2028 and U+0085.
    return WrittenFile(json.dumps(record_of(case, id, passages)).encode() + b"\n", tuple(losses))


def _labels(statement: Statement) -> Record:
    labels: Record = {"role": statement.role.value}
    if statement.speaker is not Speaker.UNATTRIBUTED:
        labels["speaker"] = statement.speaker.value
    if statement.kind_label:
        imported = as_type(statement.foreign.get("standoff", {}), dict[str, list[str]]).get("kinds", [])
        labels["kinds"] = imported if imported[:1] == [statement.kind_label] else [statement.kind_label]
    if statement.state is State.SUGGESTED:
        labels["suggested"] = True
    if statement.confidence is not None:
        labels["confidence"] = statement.confidence
    return labels
