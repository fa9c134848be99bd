"""Turns one document's predictions into statements and links, around what is already decided."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from argdesk.domain.argument import Anchor, Relation, Role, State, Statement
from argdesk.domain.case import USUAL_EAGERNESS, Case
from argdesk.domain.document import Span
from argdesk.mining import categories
from argdesk.mining.analysis import STATEMENT_FROM, LabelledSentence, Predictions
from argdesk.mining.analyst_decisions import claims
from argdesk.mining.arrays import Array, logit, sigmoid
from argdesk.mining.key_statements import KeyStatements, key_chances
from argdesk.mining.link_ranking import LinkRanker
from argdesk.reasoning.map_similarity import sentences_of

_DETAIL_LOGITS, _KEY_STRICTNESS = 5.0, 4.0
"""How fast the two thresholds move as the analyst asks for more or fewer."""
_SURE_ALONE = 0.55
"""The chance from which a detail is suggested even with no link."""


class ProposedLink(NamedTuple):
    """A possible link between two statements, given by their ids."""

    premise: str
    target: str
    relation: Relation
    confidence: float


@dataclass
class ProposedMap:
    """One document's new statements, and the links that might join them."""

    statements: list[Statement] = field(default_factory=list)
    links: list[ProposedLink] = field(default_factory=list)
    """Best first. Those that clash with a decision or close a circle are yet to be dropped."""
    doubtful: set[str] = field(default_factory=set)
    """Statements that are worth suggesting only as part of an argument."""


def propose(
    fixed: Case,
    document: int,
    predictions: Predictions,
    passages: Sequence[LabelledSentence],
    ids: "StatementIds",
) -> ProposedMap:
    """The suggestions for one document of `fixed`, which is a case with only the analyst's decisions."""
    members, refused = _decided_rows(fixed, document, predictions)
    decided = {row: min((s.role for s in held), key=list(Role).index) for row, held in members.items()}
    fewer = USUAL_EAGERNESS - fixed.eagerness
    marked, key = 1 - predictions.roles[:, categories.UNMARKED], key_chances(predictions.roles)
    least, sure = sigmoid(logit(np.array([STATEMENT_FROM, _SURE_ALONE])) + _DETAIL_LOGITS * fewer)
    key_statements = KeyStatements(predictions, decided, refused, _KEY_STRICTNESS**fewer)
    details = (row for row in np.flatnonzero(marked >= least).tolist() if row not in refused)
    roles = (
        {row: Role.DETAIL for row in details if not key_statements.restates(row)}
        | decided
        | key_statements.roles
    )

    proposal, occupied = ProposedMap(), _occupied(fixed, document, predictions.parsed.spans)
    for row, role in sorted(roles.items()):
        passage = passages[row]
        # A key statement stays whole, to make sense when read alone.
        divided = row in predictions.cuts and role is Role.DETAIL
        cut = predictions.cuts[row][0] if divided else None
        for span in (cut.conclusion, *cut.reasons) if cut else (passage.span,):
            if not any(_mostly_shared(span, other) for other in occupied[row]):
                anchor, text = Anchor(document, *span), predictions.parsed.document.quote(*span)
                statement = Statement(
                    ids.of(anchor),
                    text,
                    anchor,
                    State.SUGGESTED,
                    speaker=passage.speaker,
                    speaker_name=passage.speaker_name,
                    kind=passage.kind,
                    confidence=round(float((marked if role is Role.DETAIL else key)[row]), 3),
                    cues=tuple(cue for cue in predictions.cues[row] if cue in text.lower().replace("’", "'")),
                    role=role,
                )
                proposal.statements.append(statement)
                members[row].append(statement)
                if role is Role.DETAIL and marked[row] < sure:
                    proposal.doubtful.add(statement.id)

    heads: dict[int, Statement] = {}
    sources: dict[int, list[Statement]] = {}
    for row, statements in members.items():
        heads[row], reasons = _head_and_reasons(statements, predictions, row, fixed)
        proposal.links += [
            ProposedLink(key, heads[row].id, Relation.SUPPORT, predictions.cuts[row][1]) for key in reasons
        ]
        sources[row] = [statement for statement in statements if statement.id not in reasons]
    speakers = [heads[row].speaker if row in heads else p.speaker for row, p in enumerate(passages)]
    # The network's chance of a link takes its premise to be a statement.
    proposal.links += [
        ProposedLink(
            premise.id, heads[link.target].id, link.relation, link.chance * (premise.confidence or 1)
        )
        for link in LinkRanker(
            predictions, {row: roles[row] for row in heads}, speakers, key_statements.restatements
        ).links()
        for premise in (sources[link.source] if link.relation is Relation.SUPPORT else [heads[link.source]])
    ]
    return proposal


def _decided_rows(
    fixed: Case, document: int, predictions: Predictions
) -> tuple[dict[int, list[Statement]], set[int]]:
    """The decided statements that stand in each sentence, and the sentences with rejected ones alone."""
    members: dict[int, list[Statement]] = defaultdict(list)
    refused = set()
    for key, rows in sentences_of(claims(fixed), predictions.sentences, document).items():
        if fixed.statements[key].state is State.REJECTED:
            refused.update(rows)
        else:
            for row in rows:
                members[row].append(fixed.statements[key])
    return members, refused - members.keys()


class StatementIds:
    """Gives a suggestion the id that it had before, or else a new one."""

    def __init__(self, case: Case, fixed: Case) -> None:
        self._old = {s.anchor: key for key, s in case.statements.items() if key not in fixed.statements}
        self._fresh: Iterator[str] = case.fresh_ids("s")

    def of(self, anchor: Anchor) -> str:
        return self._old.get(anchor) or next(self._fresh)


def _occupied(fixed: Case, document: int, sentences: Array) -> dict[int, list[Span]]:
    """The decided spans, rejected or not, that touch each sentence."""
    starts, ends = sentences.T.copy()
    occupied = defaultdict(list)
    for statement in claims(fixed):
        if (anchor := statement.anchor) and anchor.document == document:
            for row in range(ends.searchsorted(anchor.start, side="right"), starts.searchsorted(anchor.end)):
                occupied[row].append(Span(anchor.start, anchor.end))
    return occupied


def _mostly_shared(one: Span, other: Span) -> bool:
    shared = min(one.end, other.end) - max(one.start, other.start)
    return 2 * shared >= min(one.end - one.start, other.end - other.start)


def _head_and_reasons(
    statements: list[Statement], predictions: Predictions, row: int, fixed: Case
) -> tuple[Statement, list[str]]:
    """The statement that stands for a sentence, and the ids of those that are its reason clauses."""
    if len(statements) == 1:
        return statements[0], []
    spans = {s.id: Span(*s.anchor[1:]) for s in statements if s.anchor}
    reasons = []
    if row in predictions.cuts:
        cut = predictions.cuts[row][0]
        if any(_mostly_shared(span, cut.conclusion) for span in spans.values()):
            reasons = [key for key, span in spans.items() if not _mostly_shared(span, cut.conclusion)]

    def standing(statement: Statement) -> tuple[bool, bool, int]:
        serves_sibling = any(
            use.target in spans and use.state is State.ACCEPTED for use in fixed.uses.get(statement.id, ())
        )
        return not serves_sibling, statement.id not in reasons, len(statement.text)

    head = max(statements, key=standing)
    return head, [key for key in reasons if key != head.id]
