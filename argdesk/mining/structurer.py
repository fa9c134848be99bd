"""The structurer: turns one document's findings into statements and links, around what is already decided."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from argdesk.domain.argument import Anchor, Relation, State, Statement
from argdesk.domain.case import USUAL_EAGERNESS, Case
from argdesk.domain.document import Span
from argdesk.domain.progress import Progress
from argdesk.mining.analysis import Findings, Passage
from argdesk.mining.attacks import rebuttals
from argdesk.mining.decisions import claims
from argdesk.mining.decoding import POOLED, worthwhile_links
from argdesk.mining.ngrams import Array
from argdesk.mining.predictors import logit, sigmoid
from argdesk.reasoning.matching import sentences_of

_EAGERNESS_LOGITS = 5.0
"""How far the threshold moves from one end of the slider to the other."""


class ProposedLink(NamedTuple):
    premise: str
    target: str
    relation: Relation
    confidence: float


@dataclass
class Proposal:
    statements: list[Statement] = field(default_factory=list)
    links: list[ProposedLink] = field(default_factory=list)
    """Best first. Those that clash with a decision or close a circle are yet to be dropped."""


def propose(
    fixed: Case,
    document: int,
    findings: Findings,
    passages: Sequence[Passage],
    ids: "StatementIds",
    progress: Progress,
) -> Proposal:
    """`fixed` holds only what is decided."""
    reading = findings.reading
    rows = sentences_of(claims(fixed), reading.document.sentences, document)
    live = {key: found for key, found in rows.items() if fixed.statements[key].state is not State.REJECTED}
    presence = sigmoid(findings.logits)
    chances = presence.copy()
    for state, value in ((State.REJECTED, 0), (State.ACCEPTED, 1)):
        presence[
            [row for key, found in rows.items() if fixed.statements[key].state is state for row in found]
        ] = value

    members: dict[int, list[Statement]] = defaultdict(list)
    for key, found in live.items():
        for row in found:
            members[row].append(fixed.statements[key])
    threshold = logit(findings.threshold) - _EAGERNESS_LOGITS * (fixed.eagerness - USUAL_EAGERNESS)
    proposal, occupied = Proposal(), _occupied(fixed, document, reading.spans)
    for row in sorted({*np.flatnonzero(findings.logits >= threshold).tolist(), *members}):
        passage = passages[row]
        cut = findings.cuts.get(row)
        for span in (cut[0].conclusion, *cut[0].reasons) if cut else (passage.span,):
            if not any(_mostly_shared(span, other) for other in occupied[row]):
                anchor = Anchor(document, *span)
                statement = Statement(
                    ids.of(anchor),
                    reading.document.quote(*span),
                    anchor,
                    State.SUGGESTED,
                    speaker=passage.speaker,
                    speaker_name=passage.speaker_name,
                    kind=passage.kind,
                    confidence=round(float(chances[row]), 3),
                    cues=tuple(
                        cue
                        for cue in findings.cues[row]
                        if not cut or cue in reading.document.quote(*span).lower()
                    ),
                )
                proposal.statements.append(statement)
                members[row].append(statement)

    heads: dict[int, Statement] = {}
    sources: dict[int, list[str]] = {}
    for row, statements in members.items():
        heads[row], reasons = _head_and_reasons(statements, findings, row, fixed)
        confidence = findings.cuts[row][1] if reasons else 0.0
        proposal.links += [ProposedLink(key, heads[row].id, Relation.SUPPORT, confidence) for key in reasons]
        sources[row] = [statement.id for statement in statements if statement.id not in reasons]
    if not heads:
        return proposal
    kept = np.zeros(len(reading), bool)
    kept[list(heads)] = True
    for source, target, chance in rebuttals(findings, {row: head.speaker for row, head in heads.items()}):
        proposal.links.append(ProposedLink(heads[source].id, heads[target].id, Relation.ATTACK, chance))
    pool = np.flatnonzero(kept | (presence >= POOLED))
    targets, logits = findings.all_link_logits(presence, pool, progress)
    for source, target, chance in worthwhile_links(
        findings.profile, presence, pool, targets, sigmoid(logits), kept
    ):
        proposal.links += [
            ProposedLink(key, heads[target].id, Relation.SUPPORT, chance) for key in sources[source]
        ]
    return proposal


class StatementIds:
    """Gives a suggestion the id that it had, if it had one."""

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
    statements: list[Statement], findings: Findings, row: int, fixed: Case
) -> tuple[Statement, list[str]]:
    """The statement that stands for a sentence, and the ids of those that are its reason clauses."""
    if len(statements) == 1:
        return statements[0], []
    spans = {s.id: Span(*s.anchor[1:]) for s in statements if s.anchor}
    reasons = []
    if row in findings.cuts:
        cut = findings.cuts[row][0]
        if any(_mostly_shared(span, cut.conclusion) for span in spans.values()):
            reasons = [key for key, span in spans.items() if not _mostly_shared(span, cut.conclusion)]

    def standing(statement: Statement) -> tuple[bool, bool, int]:
        serves_sibling = any(
            use.target in spans and use.state is State.ACCEPTED for use in fixed.uses.get(statement.id, ())
        )
        return not serves_sibling, statement.id not in reasons, len(statement.text)

    head = max(statements, key=standing)
    return head, [key for key in reasons if key != head.id]
