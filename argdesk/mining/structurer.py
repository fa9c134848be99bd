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
from argdesk.mining.decoding import POOLED, may_support, worthwhile_links
from argdesk.mining.ngrams import Array
from argdesk.mining.predictors import logit, sigmoid
from argdesk.reasoning.matching import sentences_of

_MORE_LOGITS = 5.0
"""How fast the threshold falls as the analyst asks for more."""
_UNFAMILIAR_CAUTION = 0.3
"""In other courts the builder is less sure of everything, and would leave most statements unlinked."""
_FEWEST_SHARE = 0.2
"""The share of the usual suggestions that is left at the other end."""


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
    doubtful: set[str] = field(default_factory=set)
    """Statements that are worth suggesting only as part of an argument."""


def propose(
    fixed: Case,
    document: int,
    findings: Findings,
    passages: Sequence[Passage],
    ids: "StatementIds",
    progress: Progress,
) -> Proposal:
    """`fixed` holds only what is decided."""
    reading, chances = findings.reading, sigmoid(findings.logits)
    presence, members = _presence_and_members(fixed, document, findings)
    threshold, sure = _thresholds(findings, fixed.eagerness)
    wanted = {*np.flatnonzero(findings.logits >= threshold).tolist(), *members}
    speakers = [members[row][0].speaker if row in members else p.speaker for row, p in enumerate(passages)]
    attacks = rebuttals(findings, speakers, wanted, presence)
    proposal, occupied = Proposal(), _occupied(fixed, document, reading.spans)
    for row in sorted(wanted.union(target for _, target, _ in attacks)):
        passage = passages[row]
        for span in findings.spans(row):
            if not any(_mostly_shared(span, other) for other in occupied[row]):
                anchor, text = Anchor(document, *span), reading.document.quote(*span)
                statement = Statement(
                    ids.of(anchor),
                    text,
                    anchor,
                    State.SUGGESTED,
                    speaker=passage.speaker,
                    speaker_name=passage.speaker_name,
                    kind=passage.kind,
                    confidence=round(float(chances[row]), 3),
                    cues=tuple(cue for cue in findings.cues[row] if cue in text.lower().replace("’", "'")),
                )
                proposal.statements.append(statement)
                members[row].append(statement)
                if findings.logits[row] < sure:
                    proposal.doubtful.add(statement.id)

    heads: dict[int, Statement] = {}
    sources: dict[int, list[Statement]] = {}
    for row, statements in members.items():
        heads[row], reasons = _head_and_reasons(statements, findings, row, fixed)
        proposal.links += [
            ProposedLink(key, heads[row].id, Relation.SUPPORT, findings.cuts[row][1]) for key in reasons
        ]
        sources[row] = [statement for statement in statements if statement.id not in reasons]
    proposal.links += [
        ProposedLink(heads[source].id, heads[target].id, Relation.ATTACK, chance)
        for source, target, chance in attacks
        if source in heads and target in heads
    ]
    rebutted = {target: source for source, target, _ in attacks}
    pool = np.union1d(np.flatnonzero(presence >= POOLED), np.array(list(heads), np.intp))
    targets, logits = findings.all_link_logits(presence, pool, progress)
    caution = min(1.0, 2 * (1 - fixed.eagerness)) * (1.0 if findings.familiar else _UNFAMILIAR_CAUTION)
    proposal.links += [
        ProposedLink(premise.id, heads[target].id, Relation.SUPPORT, chance)
        for source, target, chance in worthwhile_links(
            findings, presence, pool, targets, sigmoid(logits), caution
        )
        for premise in sources.get(source, ())
        if target in heads
        and may_support(
            premise.speaker, heads[target].speaker, disputed=reading.pleads[source] or source in rebutted
        )
        and target < rebutted.get(source, len(reading))
    ]
    return proposal


def _presence_and_members(
    fixed: Case, document: int, findings: Findings
) -> tuple[Array, dict[int, list[Statement]]]:
    """Each sentence's chance of being a statement now that some are decided, and those that stand in it."""
    rows = sentences_of(claims(fixed), findings.reading.document.sentences, document)
    presence = sigmoid(findings.logits)
    members: dict[int, list[Statement]] = defaultdict(list)
    for key, found in rows.items():
        if fixed.statements[key].state is State.REJECTED:
            presence[found] = 0
        else:
            for row in found:
                members[row].append(fixed.statements[key])
    presence[[row for row, held in members.items() if any(s.state is State.ACCEPTED for s in held)]] = 1
    return presence, members


def _thresholds(findings: Findings, eagerness: float) -> tuple[float, float]:
    """The logit from which a sentence is suggested, and that from which it is even with no link."""
    usual, more = float(logit(findings.threshold)), eagerness - USUAL_EAGERNESS
    passing = findings.logits[findings.logits >= usual]
    if more < 0 and len(passing):
        # By rank, since in some courts nearly every chance is high.
        usual = float(np.quantile(passing, -more / USUAL_EAGERNESS * (1 - _FEWEST_SHARE), method="lower"))
    lowering = _MORE_LOGITS * max(more, 0)
    return usual - lowering, min(0.0, float(findings.logits.max())) - lowering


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
