"""Prepares a case's rows for the library (the slow part of adding), and stores them."""

import hashlib
import re
import zlib
from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum
from typing import Any, NamedTuple

from argdesk.domain.argument import Anchor, Role, State
from argdesk.domain.case import Case
from argdesk.domain.case_names import case_name
from argdesk.domain.document import Document
from argdesk.domain.errors import InputError
from argdesk.domain.filters import for_sharing, restrict, without_rejected
from argdesk.domain.shared_sources import maps_first_source
from argdesk.formats import case_file
from argdesk.formats.json_parsing import as_type
from argdesk.library.catalogue import drop_passages, insert_subjects, with_title
from argdesk.library.pin_cites import mark_pins_current, pin_of
from argdesk.library.statement_roles import stated_roles, store_roles
from argdesk.library.store import Library
from argdesk.library.terms import Terms, terms_of
from argdesk.text.citations import AuthorityKind, Citation, find_citations
from argdesk.text.citations.case_keys import keys_of_reference, own_keys, year_of
from argdesk.text.citations.case_names import name_key
from argdesk.text.letter_case import readable_title

Row = tuple[Any, ...]

_CELEX = re.compile(r"6(\d\d(\d\d))([CT])J(\d{4})")
_CELEX_COURTS = {"C": "Court of Justice", "T": "General Court"}


class AddOutcome(StrEnum):
    ADDED = "added"
    UPDATED = "updated"
    DUPLICATE = "duplicate"


class IndexedCase(NamedTuple):
    """Everything that the library stores for one case. `resources/library/schema.sql` explains the fields."""

    fingerprint: str
    name: str
    title: str
    court: str
    year: int | None
    reviewed: int
    suggested: int
    terms: Terms
    packed: bytes
    passages: list[Row]
    citations: list[Row]
    parallels: set[tuple[str, str]]
    identities: set[str]
    subjects: list[str]
    roles: dict[str, Role]


def index_case(case: Case, name: str) -> IndexedCase:
    """Prepare a case for storing, without its notes or rejections.

    `name` is its file's stem or record's id.
    """
    if not (case.documents or case.statements):
        raise InputError("it holds no text and no statements")
    stated = as_type(case.foreign.get("standoff", {}), dict[str, Any])
    first = case.documents[0] if case.documents else Document("", (), ())
    title, court, year = _title_court_year(first, name)
    case = for_sharing(
        case if first.title or not case.documents else with_title(case, title), suggestions=True
    )
    statements = case.statements.values()
    identities = {*own_keys(first), *_keys_in_name(name), f"id:{name}"}
    cited = list(_cited_in(case))
    # A bare name is no identity, for many cases share one; but within this text it is the case itself.
    itself = {*identities, name_key(first.title)}
    others = [(index, c) for index, c in cited if itself.isdisjoint((c.key, *c.parallels))]
    listed = as_type(stated.get("cites") or [], list[str])
    reviewed = sum(statement.state is State.ACCEPTED for statement in statements)
    subject = without_added_sources(case)
    return IndexedCase(
        _fingerprint(text_of(case)),
        name,
        title,
        court,
        year,
        reviewed,
        len(statements) - reviewed,
        terms_of(text_of(subject), (c.key for index, c in cited if index < len(subject.documents))),
        zlib.compress(case_file.encode(case), 3),
        list(_passages(case)),
        [
            *dict.fromkeys((c.key, c.name, c.kind.value, index, *c.sentence) for index, c in others),
            *(
                (
                    keys_of_reference(one)[0],
                    _celex_as_case_number(one),
                    AuthorityKind.OTHER_CASE.value,
                    None,
                    None,
                    None,
                )
                for one in listed
            ),
        ],
        {(citation.key, other) for _, citation in others for other in citation.parallels},
        {key for key in identities if not key.startswith("name:") or key[-1].isdigit()},
        as_type(stated.get("subjects") or [], list[str]),
        stated_roles(case),
    )


def terms_of_case(case: Case) -> Terms:
    """The terms by which a case is classified, for one that is not in the library."""
    subject = without_added_sources(case)
    return terms_of(text_of(subject), (citation.key for _, citation in _cited_in(subject)))


def without_added_sources(case: Case) -> Case:
    """What a case is about: its first source, or the analyst's own words, but no authority brought in."""
    if case.documents and maps_first_source(case):
        return Case(case.documents[:1])
    return restrict(replace(case, documents=()), {key for key, s in case.statements.items() if not s.anchor})


def text_of(case: Case) -> str:
    """The text of a case's sources; for a map without any, of its statements."""
    return "\n\n".join(one.text for one in case.documents or without_rejected(case).statements.values())


def _cited_in(case: Case) -> Iterator[tuple[int, Citation]]:
    for index, document in enumerate(case.documents):
        yield from ((index, citation) for citation in find_citations(document) if citation.is_identified)


def store_case(library: Library, indexed: IndexedCase, path: str) -> tuple[int, AddOutcome]:
    """Add or update a case, inside the caller's transaction. Return its id and what was done."""
    sql = library.sql
    case_id, outcome = _existing_copy(library, indexed, path)
    described = (indexed.title, indexed.court, indexed.year, path, indexed.reviewed, indexed.suggested)
    if outcome is AddOutcome.ADDED:
        values = (indexed.fingerprint, indexed.name, *described)
        added = sql.execute("INSERT INTO cases VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", values)
        case_id = added.lastrowid or 0
    elif outcome is AddOutcome.UPDATED:
        drop_passages(library, case_id)
        sql.execute("DELETE FROM citations WHERE case_id = ? AND document IS NOT NULL", (case_id,))
        sql.execute(
            """UPDATE cases SET title = iif(id IN renamed, title, ?), court = ?, year = ?, path = ?,
               reviewed = ?, suggested = ? WHERE id = ?""",
            (*described, case_id),
        )
    if outcome is not AddOutcome.DUPLICATE:
        _store_contents(library, case_id, indexed)
    sql.executemany("REPLACE INTO identities VALUES (?, ?)", ((case_id, key) for key in indexed.identities))
    insert_subjects(library, case_id, indexed.subjects)
    return case_id, outcome


def _existing_copy(library: Library, indexed: IndexedCase, path: str) -> tuple[int, AddOutcome]:
    """The id of the case that this one repeats or updates (else 0), and which it does.

    A text is held once, unless different files hold different reviewed maps of it.
    """
    held = library.sql.execute(
        """SELECT id, packed = ?, reviewed, path FROM cases JOIN contents ON case_id = id
           WHERE fingerprint = ? ORDER BY 2 DESC, path = ? DESC""",
        (indexed.packed, indexed.fingerprint, path),
    )
    for case_id, same, reviewed, origin in held.fetchall():
        if same or not indexed.reviewed:
            return case_id, AddOutcome.DUPLICATE
        # With no origin, it was added before it had been saved.
        if not reviewed or origin in (path, ""):
            return case_id, AddOutcome.UPDATED
    return 0, AddOutcome.ADDED


def _store_contents(library: Library, case_id: int, indexed: IndexedCase) -> None:
    sql = library.sql
    contents = (case_id, *(bag.tobytes() for bag in indexed.terms), indexed.packed)
    sql.execute("REPLACE INTO contents VALUES (?, ?, ?, ?)", contents)
    for statement, rows in (
        ("INSERT INTO passages VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", indexed.passages),
        ("INSERT INTO citations VALUES (?, ?, ?, ?, ?, ?, ?)", indexed.citations),
        ("REPLACE INTO parallels VALUES (?, ?, ?)", indexed.parallels),
    ):
        sql.executemany(statement, ((case_id, *row) for row in rows))
    sql.execute(
        "INSERT INTO words (rowid, text) SELECT id, text FROM passages WHERE case_id = ? ORDER BY id",
        (case_id,),
    )
    store_roles(library, case_id, indexed.roles)
    mark_pins_current(library, case_id)


def _passages(case: Case) -> Iterator[Row]:
    for index, document in enumerate(case.documents):
        for block in document.blocks:
            if block.body < block.end:
                anchor = Anchor(index, block.body, block.end)
                pin = pin_of(case, anchor, "")
                yield (*anchor, "", "", "", False, pin, document.text[block.body : block.end])
    for key in case.reading_order:
        one = case.statements[key]
        labels = (one.speaker.value, one.kind_label, one.state is State.ACCEPTED)
        yield (*(one.anchor or (None, None, None)), key, *labels, pin_of(case, one.anchor, key), one.text)


def _title_court_year(document: Document, name: str) -> tuple[str, str, int | None]:
    """Title, court and year. A CELEX number gives the court, and the year in which the case was brought."""
    celex = _CELEX.fullmatch(name)
    if celex:
        return _celex_as_case_number(name), _CELEX_COURTS[celex[3]], year_of(document) or int(celex[1])
    return case_name(document) or name, readable_title(document.court), year_of(document)


def _keys_in_name(name: str) -> tuple[str, ...]:
    """The keys in a name that is nothing but a case's number: "Note on [2016] UKSC 60" is not that case."""
    return (
        () if re.search(r"[^\W\d]{3}", re.sub(r"[A-Z]{2,}|Civ|Crim", "", name)) else keys_of_reference(name)
    )


def _celex_as_case_number(reference: str) -> str:
    celex = _CELEX.fullmatch(reference)
    return f"Case {celex[3]}-{int(celex[4])}/{celex[2]}" if celex else reference


def _fingerprint(text: str) -> str:
    """A hash that is the same for one judgment however it is wrapped, spaced or punctuated."""
    return hashlib.sha256(re.sub(r"[\W_]+", "", text.casefold()).encode()).hexdigest()
