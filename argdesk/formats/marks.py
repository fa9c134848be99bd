"""Marks: argdesk's own fields, stored as JSON inside other tools' formats that have no place for them.

A mark lists how a value differs from the one that the format alone would give, so a field added to the
domain travels with no change here. Statements and links never come from marks: a colleague's edits win.
"""

import zlib
from dataclasses import replace
from operator import attrgetter
from typing import Any, TypeVar, get_type_hints

import msgspec

from argdesk.domain.argument import Inference, Link, State, Statement, kind_fields
from argdesk.domain.case import Case
from argdesk.domain.document import Document
from argdesk.domain.edits.sources import new_case
from argdesk.domain.validation import check
from argdesk.formats import migration
from argdesk.formats.joined_text import starts_of
from argdesk.formats.json_parsing import as_type, check_version
from argdesk.text.structure import document_as_is

VERSION = 2
Mark = dict[str, Any]
Value = TypeVar("Value", Statement, Link, Inference, Document, Case)

_STRUCTURE = {"id", "premise", "links", "target", "relation", "documents", "statements", "inferences"}
_UNMARKED = {*_STRUCTURE, "foreign", "numbers", "captions"}  # the last two go by ids, which formats change
_UNMARKED |= {"imported_label", "unanalysed"}  # "kind" holds the `kind_label`, which stands for them
_MARKED_FIELDS = {
    kind: {name: hint for name, hint in get_type_hints(kind).items() if name not in _UNMARKED}
    for kind in (Statement, Link, Inference, Document, Case)
}
_VALUES_OF = {
    kind: attrgetter(*("kind_label" if name == "kind" else name for name in names))
    for kind, names in _MARKED_FIELDS.items()
}
_DEFAULTS = {
    type(blank): {name: getattr(blank, name) for name in _MARKED_FIELDS[type(blank)]}
    for blank in (Statement("", ""), Link(""), Inference("", (), ""), Document("", (), ()), Case())
}


def mark_of(actual: Value, **held: object) -> Mark:
    """The mark for a value: its fields that are neither at their default nor `held` by the format itself."""
    plain, values = _DEFAULTS[type(actual)] | held, _VALUES_OF[type(actual)](actual)
    if values == tuple(plain.values()):
        return {}
    return {name: msgspec.to_builtins(v) for name, v in zip(plain, values, strict=True) if v != plain[name]}


def apply_mark(plain: Value, mark: Mark) -> Value:
    """The value that the format gave, with the fields in its mark put back."""
    if not mark:
        return plain
    types = _MARKED_FIELDS[type(plain)]
    fields = {name: as_type(mark[name], types[name]) for name in mark if name in types}
    if "kind" in fields:
        fields |= kind_fields(fields["kind"])
    return replace(plain, **fields)


def case_mark(case: Case, written_text: str) -> Mark:
    """The mark for a whole case: all but the map and the text, such as paragraphs, pages and parties."""
    mark = {"version": VERSION} | mark_of(case)
    if case.documents:
        mark["checksum"] = _checksum(written_text)
        mark["sources"] = [
            {"length": len(document.text)} | mark_of(document, text=document.text)
            for document in case.documents
        ]
    return mark


def text_matches(mark: Mark, text: str) -> bool:
    """Whether the text is still the one that the offsets in our marks point into."""
    return mark.get("checksum") == _checksum(text)


def unmapped_case(mark: Mark, text: str) -> Case:
    """The case that a file's text and mark give, without its map. Other tools' files have no mark."""
    if mark:
        check_version(mark.get("version"), VERSION)
    if not text_matches(mark, text):
        case = new_case(document_as_is(text)) if text.strip() else Case()
        return apply_mark(case, {name: value for name, value in mark.items() if name != "issues"})
    sources = as_type(mark.get("sources"), list[Mark])
    lengths = as_type([source.get("length") for source in sources], list[int])
    documents = (
        apply_mark(Document(text[start : start + length], (), ()), source)
        for source, start, length in zip(sources, starts_of(lengths), lengths, strict=True)
    )
    return apply_mark(Case(tuple(documents)), mark)


def finish_reading(case: Case, mark: Mark, *, text_fits: bool) -> Case:
    """Check a case that was just read, after undoing the marks that edits in another tool outdated."""

    def repaired(inference: Inference) -> Inference:
        links = tuple(
            replace(link, state=State.SUGGESTED)
            if link.state is State.ACCEPTED and not unreviewed.isdisjoint((link.premise, inference.target))
            else link
            for link in inference.links
        )
        answers = tuple(
            answer
            for answer in inference.answers
            if (text_fits or not answer.passage)
            and (not answer.attacker or answer.attacker in case.statements)
        )
        return replace(inference, links=links, answers=answers)

    unreviewed = {key for key, statement in case.statements.items() if statement.state is State.SUGGESTED}
    case = case.with_nodes(repaired(i) for i in case.inferences.values() if unreviewed or i.answers)
    if not text_fits and (sources := as_type(mark.get("sources", []), list[Mark])):
        case = migration.with_party_names(case, sources[0].get("parties", {}))
    case = migration.with_party_names(case, mark.get(migration.PARTY_NAMES_KEY, {}))
    check(case)
    return migration.with_opinions(case) if mark.get("version") == 1 else case


def _checksum(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))
