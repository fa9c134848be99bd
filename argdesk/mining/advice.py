"""Quick answers about the statements on the map."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Sequence
from operator import attrgetter

import numpy as np

from argdesk.domain.argument import Anchor, Speaker, State, Statement
from argdesk.domain.case import Case
from argdesk.mining.analysis import Analysis, Findings, Passage
from argdesk.mining.decisions import claims
from argdesk.mining.predictors import sigmoid
from argdesk.reasoning.matching import sentences_of
from argdesk.text.clauses import cuts_in

# The chance that one statement supports another of the same sentence, as the joints of its clauses say.
_WITH_THE_JOINT, _AGAINST_THE_JOINT, _NO_JOINT = 0.85, 0.05, 0.3


def likely_conclusions(
    case: Case, analyses: Sequence[Analysis], statement_id: str, count: int = 3
) -> list[tuple[str, float]]:
    """The statements that this one most likely supports, best first, each with its chance."""
    chances = support_chances(case, analyses, [statement_id]).get(statement_id, {})
    refused = {
        inference.target
        for inference in case.uses.get(statement_id, ())
        if any(link.premise == statement_id and link.state is State.REJECTED for link in inference.links)
    }
    return sorted((item for item in chances.items() if item[0] not in refused), key=lambda item: -item[1])[
        :count
    ]


def likeliest_conclusion(case: Case, analyses: Sequence[Analysis], statement_ids: Collection[str]) -> str:
    """Which of these is the conclusion of the others. With nothing to go on, the last."""
    return conclusion_among(case, statement_ids, support_chances(case, analyses, statement_ids))


def conclusion_among(case: Case, statement_ids: Collection[str], chances: dict[str, dict[str, float]]) -> str:
    backing = dict.fromkeys(statement_ids, 0.0)
    for premise in statement_ids:
        for target, chance in chances.get(premise, {}).items():
            if target in backing:
                backing[target] += chance
                backing[premise] -= chance
    return max(backing, key=lambda key: (backing[key], case.reading_order[key]))


def passage_at(analyses: Sequence[Analysis], anchor: Anchor) -> Passage | None:
    """The sentence that shares most with the anchor; unattributed if it takes in several speakers."""
    passages = analyses[anchor.document].passages if anchor.document < len(analyses) else ()
    first = bisect_right(passages, anchor.start, key=attrgetter("end"))
    touched = passages[first : bisect_left(passages, anchor.end, key=attrgetter("start"))]
    if not touched:
        return None
    main = max(touched, key=lambda passage: min(passage.end, anchor.end) - max(passage.start, anchor.start))
    if any(passage.speaker is not main.speaker for passage in touched):
        return main._replace(speaker=Speaker.UNATTRIBUTED, speaker_name="")
    return main


def support_chances(
    case: Case, analyses: Sequence[Analysis], premise_ids: Collection[str]
) -> dict[str, dict[str, float]]:
    """For each of these statements, its chance of supporting each nearby one that is not rejected."""
    chances: dict[str, dict[str, float]] = {}
    documents = {anchor.document for key in premise_ids if (anchor := case.statements[key].anchor)}
    live = [s for s in claims(case) if s.state is not State.REJECTED or s.id in premise_ids]
    for document in sorted(documents):
        if document < len(analyses) and (findings := analyses[document].findings):
            chances |= _within(
                case, findings, sentences_of(live, findings.reading.document.sentences, document), premise_ids
            )
    return chances


def _within(
    case: Case, findings: Findings, rows: dict[str, list[int]], premise_ids: Collection[str]
) -> dict[str, dict[str, float]]:
    members: dict[int, list[str]] = {}
    for key, found in rows.items():
        for row in found:
            members.setdefault(row, []).append(key)
    asked = [(key, row) for key in premise_ids for row in rows.get(key, ())]
    if not asked:
        return {}
    pool = np.array(sorted(members))
    presence = np.zeros(len(findings.reading), np.float32)
    presence[pool] = 1
    targets, logits = findings.link_logits(presence, pool, pool.searchsorted([row for _, row in asked]))

    def siblings(premise: str, target: str, row: int) -> float:
        return _sibling_chance(findings, row, case.statements[premise], case.statements[target])

    chances: dict[str, dict[str, float]] = {key: {} for key, _ in asked}
    for (key, row), near, scores in zip(asked, targets.tolist(), sigmoid(logits).tolist(), strict=True):
        offers = [(other, siblings(key, other, row)) for other in members[row]]
        for target, chance in zip(near, scores, strict=True):
            # A reason clause is seldom what a premise from another sentence supports.
            for other in members.get(target, ()):
                lean = max(
                    (siblings(other, rival, target) for rival in members[target] if rival != other),
                    default=0.0,
                )
                offers.append((other, chance * (1 - lean)))
        for other, chance in offers:
            if other != key and case.statements[other].state is not State.REJECTED:
                chances[key][other] = max(chance, chances[key].get(other, 0.0))
    return chances


def _sibling_chance(findings: Findings, row: int, premise: Statement, target: Statement) -> float:
    if premise is target or premise.anchor is None or target.anchor is None:
        return 0.0
    document = findings.reading.document
    middles = [(anchor.start + anchor.end) // 2 for anchor in (premise.anchor, target.anchor)]
    for cut in cuts_in(document.text, document.sentences[row]):
        premise_concludes, target_concludes = (
            cut.conclusion.start <= middle < cut.conclusion.end for middle in middles
        )
        if premise_concludes != target_concludes:
            return _WITH_THE_JOINT if target_concludes else _AGAINST_THE_JOINT
    return _NO_JOINT


def other_sentences(
    case: Case, analyses: Sequence[Analysis], statement_id: str, count: int = 5
) -> list[tuple[Anchor, float]]:
    """Sentences that might stand in this statement's place, best first, each with its chance.

    None is on the key map or rejected. One may already be a detail statement.
    """
    anchor = case.statements[statement_id].anchor
    if anchor is None or anchor.document >= len(analyses):
        return []
    taken = {s.anchor for s in case.statements.values()}
    near = sorted(analyses[anchor.document].passages, key=lambda p: abs(p.start - anchor.start))
    spans = (Anchor(anchor.document, p.start, p.end) for p in near)
    return [(span, 0.0) for span in spans if span not in taken][:count]


def other_reasons(
    case: Case, analyses: Sequence[Analysis], statement_id: str, count: int = 5
) -> list[tuple[Anchor, float]]:
    """Sentences that might be further main reasons for this statement, as `other_sentences` gives them."""
    return other_sentences(case, analyses, statement_id, count)
