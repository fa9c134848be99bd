"""Which sources go into a shared file, and how much of each. A second source may well be privileged."""

from bisect import bisect_right
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

from argdesk.domain.argument import Anchor, Inference, Speaker, State, Statement
from argdesk.domain.case import Case
from argdesk.domain.display_names import pin_cite
from argdesk.domain.document import Block, BlockKind, Document, Opinion, Page, Span

_BETWEEN_PASSAGES = "\n\n"


class SourcePlan(NamedTuple):
    """Which sources, by index, are cut down or left out of a shared file. The others go whole."""

    second: tuple[int, ...]
    """Quoted, but not the subject of the map: only their quoted passages go, unless the user says so."""
    unquoted: tuple[int, ...]
    """Quoted by nothing that is shared, and so left out."""


def plan_sources(case: Case, shared: Case, already_shared: Collection[int] = ()) -> SourcePlan:
    """Decide how much of each source goes with `shared`, the part of `case` that is being shared.

    The sources that are `already_shared` go whole.
    """
    quoted = {anchor.document for anchor in _anchors(shared)}
    whole = set(already_shared)
    if _is_imported(case):
        whole.add(0)
    elif maps_first_source(case):
        states = {s.state for s in case.statements.values() if s.anchor and s.anchor.document == 0}
        # With nothing mapped yet, it is the judgment itself that is being converted.
        if 0 in quoted or (not quoted and states != {State.REJECTED}):
            whole.add(0)
    others = [index for index in range(len(case.documents)) if index not in whole]
    return SourcePlan(tuple(i for i in others if i in quoted), tuple(i for i in others if i not in quoted))


def maps_first_source(case: Case) -> bool:
    """Whether the map is of its first source, and not mostly the analyst's own words."""
    statements = case.statements.values()
    quoting = sum(bool(s.anchor and s.anchor.document == 0) for s in statements)
    return quoting >= sum(s.speaker is Speaker.ANALYST and not (s.anchor or s.unstated) for s in statements)


def with_sources(shared: Case, plan: SourcePlan, *, whole_sources: bool = False) -> Case:
    """The case without the plan's unquoted sources, and with its second ones cut to the quoted passages."""
    shared = shared if whole_sources else with_passages_only(shared, plan.second)
    if not plan.unquoted:
        return shared
    kept = [index for index in range(len(shared.documents)) if index not in plan.unquoted]
    places = {old: new for new, old in enumerate(kept)}
    return replace(
        _moved(shared, lambda anchor: anchor._replace(document=places[anchor.document])),
        documents=tuple(shared.documents[index] for index in kept),
        issues=tuple(replace(i, document=places[i.document]) for i in shared.issues if i.document in places),
    )


def with_passages_only(case: Case, sources: Collection[int]) -> Case:
    """The case with these sources cut down to their names and quoted words. Pin-cites stay the same."""
    if not sources:
        return case
    documents, moves = list(case.documents), {}
    for index in sources:
        spans = _joined(Span(a.start, a.end) for a in _anchors(case) if a.document == index)
        speakers = {s.speaker for s in case.statements.values() if not s.anchor or s.anchor.document == index}
        documents[index], moves[index] = _excerpt(case.documents[index], spans, speakers)

    def move(anchor: Anchor) -> Anchor:
        if anchor.document not in moves:
            return anchor
        start = moves[anchor.document](anchor.start)
        return Anchor(anchor.document, start, start + anchor.end - anchor.start)

    issues = tuple(issue for issue in case.issues if issue.document not in moves)
    cut = replace(_moved(case, move), documents=tuple(documents), issues=issues)
    return cut.with_nodes(
        replace(statement, pin_cite=cite)
        for key, statement in cut.statements.items()
        if statement.anchor and statement.anchor.document in moves
        if (cite := pin_cite(case, case.statements[key])) != pin_cite(cut, statement)
    )


def shareable_copy(shared: Case, case: Case) -> Case:
    """`shared`, a part of `case`, without data from other tools that may repeat what was left out."""
    if shared.statements.keys() != case.statements.keys() and "aif" in shared.foreign:
        nodes: list[Statement | Inference] = [*shared.statements.values(), *shared.inferences.values()]
        shared = replace(shared, foreign={}).with_nodes(replace(node, foreign={}) for node in nodes)
    return without_dangling_answers(shared)


def without_dangling_answers(case: Case) -> Case:
    """The case without the answers to critical questions whose attacking statement has gone."""
    return case.with_nodes(
        replace(i, answers=tuple(a for a in i.answers if not a.attacker or a.attacker in case.statements))
        for i in case.inferences.values()
        if i.answers
    )


def _is_imported(case: Case) -> bool:
    """Whether the first source came in a map file, which may hold highlights that are no statements."""
    return bool(case.foreign) or any(statement.foreign for statement in case.statements.values())


def _anchors(case: Case) -> Iterator[Anchor]:
    yield from (statement.anchor for statement in case.statements.values() if statement.anchor)
    yield from (a.passage for inference in case.inferences.values() for a in inference.answers if a.passage)


def _moved(case: Case, move: Callable[[Anchor], Anchor]) -> Case:
    statements = (replace(s, anchor=move(s.anchor)) for s in case.statements.values() if s.anchor)
    inferences = (
        replace(i, answers=tuple(replace(a, passage=a.passage and move(a.passage)) for a in i.answers))
        for i in case.inferences.values()
        if i.answers
    )
    return case.with_nodes([*statements, *inferences])


def _joined(spans: Iterable[Span]) -> list[Span]:
    """The spans in order, with those that overlap or touch made one."""
    joined: list[Span] = []
    for span in sorted(spans):
        if joined and span.start <= joined[-1].end:
            joined[-1] = Span(joined[-1].start, max(span.end, joined[-1].end))
        else:
            joined.append(span)
    return joined


def _excerpt(
    source: Document, spans: list[Span], speakers: set[Speaker]
) -> tuple[Document, Callable[[int], int]]:
    """A document with a paragraph for each span, and where an offset within a span has gone."""
    blocks: list[Block] = []
    pages: list[Page] = []
    opinions: list[Opinion] = []
    for span in spans:
        start = blocks[-1].end + len(_BETWEEN_PASSAGES) if blocks else 0
        end = start + span.end - span.start
        old = source.blocks[source.block_index(span.start)] if source.blocks else None
        if old and old.kind is BlockKind.FOOTNOTE:
            blocks.append(Block(start, start, end, old.kind, old.number))
        elif old and (numbered := source.numbered_block(span.start)):
            doubtful = numbered.doubtful or old.doubtful
            blocks.append(replace(numbered, start=start, body=start, end=end, doubtful=doubtful))
        else:
            blocks.append(Block(start, start, end))
        if page := source.page_at(span.start):
            pages.append(page._replace(start=start))
        if opinion := source.opinion_at(span.start):
            opinions.append(Opinion(start, end, opinion.judge, opinion.stance))

    def move(offset: int) -> int:
        index = bisect_right(spans, offset, key=attrgetter("start")) - 1
        return blocks[index].start + offset - spans[index].start

    # Named one by one, so that a field added to `Document` stays behind until somebody decides otherwise.
    excerpt = Document(
        _BETWEEN_PASSAGES.join(source.text[span.start : span.end] for span in spans),
        tuple(blocks),
        tuple(Span(block.start, block.end) for block in blocks),
        tuple(pages),
        title=source.title,
        short_name=source.short_name,
        court=source.court,
        date=source.date,
        case_number=source.case_number,
        citation=source.citation,
        conventions=source.conventions,
        parties={side: name for side, name in source.parties.items() if side in speakers},
        opinions=tuple(opinions),
        author=source.author,
    )
    return excerpt, move
