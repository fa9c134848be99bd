"""Finds paragraphs and arguments by their words, or by likeness to a statement."""

import json
import random
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

from argdesk.domain.argument import Anchor, Relation, Role, Speaker, Statement
from argdesk.domain.case import Case
from argdesk.domain.document import Span
from argdesk.domain.filters import restrict
from argdesk.domain.progress import Progress, no_progress
from argdesk.library.catalogue import ALL_CASES, CaseFilter, load_with_title
from argdesk.library.pin_cites import current_pin
from argdesk.library.statement_roles import add_missing_roles
from argdesk.library.store import Library
from argdesk.library.word_lists import word_lists

_OPEN, _CLOSE = "\ue000", "\ue001"
_PART = re.compile(r'["“”„]([^"“”„]*)["“”]|(\S+)')
_MOST_WORDS, _MOST_FRAGMENTS = 60, 2000
_SHORTEST_ARGUMENT, _FRAGMENT = 30, 80
_QUESTION = re.compile(
    r"(?i)^(?:wh(?:at|en|ere|ether|ich|o|ose|y)|how|can|could|may|must|should|is"
    r"|are|was|do|does|did|has) .+ .|\?$"
)
# Ranking costs a microsecond or two for each passage that holds a word, so the commonest words are left out.
_MOST_POSTINGS = 60_000


class SearchScope(StrEnum):
    """Which passages a search covers: paragraphs (`TEXT`), statements, or statements of one sort."""

    EVERYTHING = "everything"
    TEXT = "text"
    ARGUMENTS = "arguments"
    REVIEWED = "reviewed"
    HOLDINGS = "holdings"
    OUTCOMES = "outcomes"
    REJECTED = "rejected"


_ROLES = {
    SearchScope.HOLDINGS: Role.HOLDING,
    SearchScope.OUTCOMES: Role.OUTCOME,
    SearchScope.REJECTED: Role.CONTENTION,
}


@dataclass(frozen=True)
class Query:
    words: str = ""
    """Plain text. Words in quotation marks must stand together."""
    alike: bool = False
    """Rank by likeness to the words, instead of requiring them all."""
    within: SearchScope = SearchScope.EVERYTHING
    speaker: Speaker | None = None
    kind: str = ""
    case_filter: CaseFilter = ALL_CASES
    limit: int = 100

    @property
    def is_filtered(self) -> bool:
        """Whether it restricts the passages or the cases in any way."""
        return replace(self, words="", alike=False, limit=Query.limit) != Query()


class Hit(NamedTuple):
    """A passage of a case in the library."""

    case_id: int
    title: str
    year: int | None
    anchor: Anchor | None
    pin: str
    text: str
    statement: str = ""
    """Its id, if it is a statement of the case's map."""
    speaker: str = ""
    kind: str = ""
    reviewed: bool = False
    marks: tuple[Span, ...] = ()
    """The words of `text` that were sought."""

    @property
    def source(self) -> str:
        return ", ".join(filter(None, (self.title, self.pin)))

    @property
    def status(self) -> str:
        return "text" if not self.statement else "reviewed" if self.reviewed else "suggested"


HIT_COLUMNS = """cases.id, title, year, passages.document, passages.start, passages.end, pin, passages.text,
    statement, speaker, passages.kind, passages.reviewed, passages.id"""
_JOINS = "CROSS JOIN passages ON passages.id = words.rowid CROSS JOIN cases ON cases.id = case_id"
_MARKED = f"""SELECT {HIT_COLUMNS}, highlight(words, 0, '{_OPEN}', '{_CLOSE}')
    FROM words {_JOINS} WHERE words MATCH ?"""
_SCOPE_CONDITIONS = {
    SearchScope.EVERYTHING: "1",
    SearchScope.TEXT: "statement = ''",
    SearchScope.ARGUMENTS: "statement != ''",
    SearchScope.REVIEWED: "passages.reviewed",
    **{
        one: f"(SELECT role FROM roles WHERE passage = passages.id) = '{role}'"
        for one, role in _ROLES.items()
    },
}


def search(library: Library, query: Query, progress: Progress = no_progress) -> list[Hit]:
    """The passages that fit, the best first: with the words in the order typed, and then with them apart.

    A question finds passages that share its rarer words. With no words, the arguments that pass the filters.
    """
    prepare_for(library, query, progress)
    if not query.words.strip():
        return (
            arguments(library, query)
            if query.speaker or query.kind or query.within not in (SearchScope.EVERYTHING, SearchScope.TEXT)
            else []
        )
    expressions = (
        _likeness_expressions(library, query.words) if query.alike else _literal_expressions(query.words)
    )
    hits: dict[int, Hit] = {}
    for expression in expressions:
        if len(hits) < query.limit:
            hits |= {key: hit for key, hit in _ranked(library, query, expression) if key not in hits}
    if not hits and not query.alike and _is_question(query.words):
        return search(library, replace(query, alike=True))
    return _without_repeats(list(hits.values()))[: query.limit]


def prepare_for(library: Library, query: Query, progress: Progress) -> None:
    """Store any missing roles, if the query searches by role."""
    if query.within in _ROLES:
        add_missing_roles(library, progress)


def _is_question(words: str) -> bool:
    """Whether the words are a question. With quotation marks, even a question asks for just those words."""
    return bool(_QUESTION.search(words.strip())) and not any(quoted for quoted, _ in _PART.findall(words))


def arguments(library: Library, query: Query) -> list[Hit]:
    """The statements that pass the query's filters, in the order in which they were added."""
    condition, values = condition_of(query)
    rows = library.sql.execute(
        f"""SELECT {HIT_COLUMNS} FROM cases CROSS JOIN passages ON case_id = cases.id
            WHERE statement != '' AND {condition} LIMIT ?""",
        (*values, query.limit),
    )
    return [hit_of(library, row) for row in rows]


def sample(library: Library, query: Query) -> list[Hit]:
    """Up to `query.limit` passages of some length that fit the query: the same selection each time."""
    condition, values = condition_of(query)
    if apart := list(_literal_expressions(query.words))[-1:]:
        condition += " AND passages.id IN (SELECT rowid FROM words WHERE words MATCH ?)"
    keys = library.column(
        f"""SELECT passages.id FROM cases CROSS JOIN passages ON case_id = cases.id
            WHERE {condition} AND length(text) >= {_SHORTEST_ARGUMENT} ORDER BY 1""",
        *values,
        *apart,
    )
    rows = library.sql.execute(
        f"""SELECT {HIT_COLUMNS} FROM passages JOIN cases ON cases.id = case_id
            WHERE passages.id IN (SELECT value FROM json_each(?))""",
        (json.dumps(random.Random(0).sample(keys, min(len(keys), query.limit))),),
    )
    return [hit_of(library, row) for row in rows]


def condition_of(query: Query) -> tuple[str, list[object]]:
    """The query's filters as an SQL condition on `cases` and `passages`, and its placeholders' values."""
    condition, values = query.case_filter.condition()
    chosen = {"speaker = ?": query.speaker, "passages.kind = ?": query.kind}
    tests = [condition, _SCOPE_CONDITIONS[query.within], *filter(chosen.get, chosen)]
    if query.within in (SearchScope.HOLDINGS, SearchScope.OUTCOMES) and not query.speaker:
        # What a dissenter would have held is not what was held.
        tests.append(f"speaker IN ('{Speaker.COURT}', '{Speaker.UNATTRIBUTED}')")
    return " AND ".join(tests), [*values, *map(str, filter(None, chosen.values()))]


def hit_of(library: Library, row: tuple[Any, ...], marked: str | None = None) -> Hit:
    """The hit for a row of `HIT_COLUMNS`. `marked` is its text with the matches highlighted."""
    case_id, title, year, document, start, end, pin, text, statement, speaker, kind, reviewed, passage = row
    words, marks, length = [], [], 0
    for index, run in enumerate(re.split(f"[{_OPEN}{_CLOSE}]", " ".join((marked or text).split()))):
        if index % 2:
            marks.append(Span(length, length + len(run)))
        words.append(run)
        length += len(run)
    anchor = None if document is None else Anchor(document, start, end)
    return Hit(
        case_id,
        title,
        year,
        anchor,
        current_pin(library, case_id, passage, pin),
        "".join(words),
        statement,
        speaker,
        kind,
        bool(reviewed),
        tuple(marks),
    )


def matches(library: Library, words: str, case_filter: CaseFilter) -> Iterator[Hit]:
    """Every paragraph that holds the phrase, in the order added."""
    if phrase := _phrase(words):
        condition, values = condition_of(Query(within=SearchScope.TEXT, case_filter=case_filter))
        rows = library.sql.execute(f"{_MARKED} AND {condition}", (phrase, *values))
        yield from (hit_of(library, row[:-1], row[-1]) for row in rows)


def excerpt(library: Library, hit: Hit) -> Case:
    """The hit as a map to paste into another: its statement and its reasons, with their source."""
    case = load_with_title(library, hit.case_id)
    if hit.statement in case.statements:
        supports = {i.id: i for i in case.reasons.get(hit.statement, ()) if i.relation is Relation.SUPPORT}
        reasons = {key for inference in supports.values() for key in inference.premises}
        main = {key for key in reasons if case.statements[key].role is not Role.DETAIL}
        part = restrict(replace(case, inferences=supports), {hit.statement, *(main or reasons)})
        # What another court held is a reason in this map, and must not pass for one of its holdings.
        return part.with_nodes(
            replace(s, role=Role.REASON, issue="", order=None) for s in part.statements.values()
        )
    assert hit.anchor
    quoted = case.documents[hit.anchor.document].quote(hit.anchor.start, hit.anchor.end)
    return replace(case, statements={"s1": Statement("s1", quoted, hit.anchor)}, inferences={})


def _ranked(library: Library, query: Query, expression: str) -> Iterator[tuple[int, Hit]]:
    """The best hits for one full-text expression, each with its passage's id."""
    condition, values = condition_of(query)
    joins = _JOINS if query.is_filtered else ""
    # The index favours what is short, but a heading or a fragment is seldom what was wanted, so those go
    # last. Twice as many as asked for are taken, since a paragraph gives way to a statement in it.
    best = library.column(
        f"""SELECT id FROM (
                SELECT words.rowid AS found, bm25(words) AS score FROM words {joins}
                WHERE words MATCH ? AND {condition} ORDER BY score LIMIT ?
            ) JOIN passages ON id = found
            ORDER BY (length(text) < {_FRAGMENT}) * (1 + (statement = '')), score, id LIMIT ?""",
        expression,
        *values,
        query.limit + _MOST_FRAGMENTS,
        2 * query.limit,
    )
    for key in best:
        for row in library.sql.execute(f"{_MARKED} AND words.rowid = ?", (expression, key)):
            yield key, hit_of(library, row[:-1], row[-1])


def _without_repeats(hits: list[Hit]) -> list[Hit]:
    """The hits without any paragraph that holds a statement which was found as well."""
    statements: dict[tuple[int, int], list[Anchor]] = {}
    for hit in hits:
        if hit.statement and hit.anchor:
            statements.setdefault((hit.case_id, hit.anchor.document), []).append(hit.anchor)

    def repeats(hit: Hit, at: Anchor) -> bool:
        return any(
            one.start < at.end and at.start < one.end
            for one in statements.get((hit.case_id, at.document), ())
        )

    return [hit for hit in hits if hit.statement or not (hit.anchor and repeats(hit, hit.anchor))]


def _phrase(words: str) -> str:
    """The words as a quoted full-text phrase, so that nothing in them is taken for an operator."""
    tokens = re.findall(r"[^\W_][\w\u0300-\u036f]*", words)[:_MOST_WORDS]
    return f'"{" ".join(tokens)}"' if tokens else ""


def _literal_expressions(words: str) -> Iterable[str]:
    """Full-text expressions for the words as one phrase, and then for all of them in any order."""
    parts = [quoted or word for quoted, word in _PART.findall(words)][:_MOST_WORDS]
    apart = " ".join(filter(None, map(_phrase, parts)))
    return dict.fromkeys(filter(None, (_phrase(words), apart)))


def _likeness_expressions(library: Library, statement: str) -> list[str]:
    """A full-text expression, if there is one, for any of a statement's rarer words."""
    lists = word_lists()
    words = dict.fromkeys(re.findall(r"[^\W_]{2,}", statement.lower()))
    content_words = [_phrase(word) for word in words if word not in lists.function_words][:_MOST_WORDS]
    counting = "SELECT count(*) FROM (SELECT 1 FROM words WHERE words MATCH ? LIMIT ?)"
    counts = {word: library.column(counting, word, _MOST_POSTINGS)[0] for word in content_words}
    chosen: list[str] = []
    postings = 0
    for word in sorted(filter(counts.get, counts), key=counts.__getitem__):
        postings += counts[word]
        if len(chosen) < 3 or postings <= _MOST_POSTINGS:
            chosen.append(word)
    return [" OR ".join(chosen)] if chosen else []
