"""Ranks what the window offers beside a statement: conclusions, replacements and further reasons."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Sequence
from itertools import chain
from operator import attrgetter

import numpy as np

from argdesk.domain.argument import Anchor, Role, Speaker, State, Statement
from argdesk.domain.case import Case
from argdesk.mining import categories
from argdesk.mining.analysis import Analysis, LabelledSentence, Predictions
from argdesk.mining.analyst_decisions import claims
from argdesk.mining.arrays import Array
from argdesk.mining.key_statements import Restatements, key_chances
from argdesk.mining.link_ranking import conclusion_chances
from argdesk.reasoning.map_similarity import sentences_covered, sentences_of
from argdesk.text.clauses import clause_splits

# The chance that one statement supports another of the same sentence, as the joints of its clauses say.
_WITH_THE_JOINT, _AGAINST_THE_JOINT, _NO_JOINT = 0.85, 0.05, 0.3
_RULING_WEIGHT = 2
"""How much a sentence's chance of being a holding counts toward its being the conclusion of others."""
_NEARBY = 12
"""Sentences."""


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
    """The id of the statement that is most likely the conclusion of the others; in a tie, the last."""
    leanings = {
        key: _RULING_WEIGHT * float(place[0].roles[place[1], [categories.HOLDING, categories.OUTCOME]].sum())
        for key in statement_ids
        if (place := _place_of(analyses, case.statements[key]))
    }
    return conclusion_among(case, statement_ids, support_chances(case, analyses, statement_ids), leanings)


def conclusion_among(
    case: Case,
    statement_ids: Collection[str],
    chances: dict[str, dict[str, float]],
    leanings: dict[str, float] | None = None,
) -> str:
    """The id of the statement that receives most support from the others, and gives them least.

    `chances` is from `support_chances`. `leanings` adds to a statement's score.
    """
    backing = dict.fromkeys(statement_ids, 0.0) | (leanings or {})
    for premise in statement_ids:
        for target, chance in chances.get(premise, {}).items():
            if target in backing:
                backing[target] += chance
                backing[premise] -= chance
    return max(backing, key=lambda key: (backing[key], case.reading_order[key]))


def passage_at(analyses: Sequence[Analysis], anchor: Anchor) -> LabelledSentence | None:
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
    """For each of these statements, its chance of supporting each likely one that is not rejected."""
    chances: dict[str, dict[str, float]] = {}
    documents = {anchor.document for key in premise_ids if (anchor := case.statements[key].anchor)}
    live = [s for s in claims(case) if s.state is not State.REJECTED or s.id in premise_ids]
    for document in sorted(documents):
        if document < len(analyses) and (predictions := analyses[document].predictions):
            chances |= _chances_in_document(
                case, predictions, sentences_of(live, predictions.sentences, document), premise_ids
            )
    return chances


def _chances_in_document(
    case: Case, predictions: Predictions, rows: dict[str, list[int]], premise_ids: Collection[str]
) -> dict[str, dict[str, float]]:
    members: dict[int, list[str]] = {}
    for key, found in rows.items():
        for row in found:
            members.setdefault(row, []).append(key)
    asked = [(key, row) for key in premise_ids for row in rows.get(key, ())]

    def siblings(premise: str, target: str, row: int) -> float:
        return _sibling_chance(predictions, row, case.statements[premise], case.statements[target])

    chances: dict[str, dict[str, float]] = {key: {} for key, _ in asked}
    for key, row in asked:
        supported = conclusion_chances(predictions, row, case.statements[key].role)
        near = {other: chance for other, chance in supported.items() if other in members}
        # Most of the share of sentences that are no statements goes to those that are.
        total = (3 * sum(near.values()) + 1) / 4
        near.pop(row, None)
        offers = [(other, siblings(key, other, row)) for other in members[row]]
        elsewhere = (1 - max(chance for _, chance in offers)) / total
        for target, chance in near.items():
            # A reason clause is seldom what a premise from another sentence supports.
            for other in members.get(target, ()):
                lean = max(
                    (siblings(other, rival, target) for rival in members[target] if rival != other),
                    default=0.0,
                )
                offers.append((other, chance * elsewhere * (1 - lean)))
        for other, chance in offers:
            if other != key and case.statements[other].state is not State.REJECTED:
                chances[key][other] = max(chance, chances[key].get(other, 0.0))
    return chances


def _sibling_chance(predictions: Predictions, row: int, premise: Statement, target: Statement) -> float:
    """The chance that one clause of a sentence supports another."""
    if premise is target or premise.anchor is None or target.anchor is None:
        return 0.0
    document = predictions.parsed.document
    middles = [(anchor.start + anchor.end) // 2 for anchor in (premise.anchor, target.anchor)]
    for cut in clause_splits(document.text, document.sentences[row]):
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
    statement = case.statements[statement_id]
    if not (place := _place_of(analyses, statement)):
        return []
    predictions, row = place
    relations, roles = predictions.relations, predictions.roles
    column = categories.ROLES.index(statement.role)
    fit = roles[:, column] + key_chances(roles) / 10
    restates = _chances_towards(predictions, row, categories.RESTATES)
    restates[relations.targets[row]] += relations.chances[row, :, categories.RESTATES]
    if statement.role is Role.OUTCOME:
        alike = np.ones(len(roles))
    else:
        # Another answer to the same issue lies near this one, or is bound to it by a link or by its words.
        alike = 0.5 * np.exp(-np.abs(np.arange(len(roles)) - row) / _NEARBY)
        alike += 0.3 * _chances_towards(predictions, row, categories.KEY_SUPPORTS)
        alike += np.maximum(predictions.parsed.wording @ predictions.parsed.wording[row], 0) ** 2
    author_speaks = np.array(predictions.attribution.speakers) == np.array(predictions.attribution.authors)
    return _best_unused(
        case, statement, place, fit * (alike + restates) * (author_speaks == author_speaks[row]), count
    )


def other_reasons(
    case: Case, analyses: Sequence[Analysis], statement_id: str, count: int = 5
) -> list[tuple[Anchor, float]]:
    """Sentences that might be further main reasons for this statement, as `other_sentences` gives them."""
    statement = case.statements[statement_id]
    if not (place := _place_of(analyses, statement)):
        return []
    predictions, row = place
    rows = {row, *Restatements(predictions).of(row)}
    supports = sum(_chances_towards(predictions, one, categories.KEY_SUPPORTS) for one in rows)
    chances = (
        predictions.roles[:, categories.REASON]
        * supports
        * (np.array(predictions.attribution.speakers) == predictions.attribution.speakers[row])
    )
    return _best_unused(case, statement, place, chances, count)


def _place_of(analyses: Sequence[Analysis], statement: Statement) -> tuple[Predictions, int] | None:
    """The predictions for the statement's document, and its first sentence; None if it has none."""
    anchor = statement.anchor
    predictions = (
        analyses[anchor.document].predictions if anchor and anchor.document < len(analyses) else None
    )
    rows = (
        sentences_covered(predictions.sentences, anchor.start, anchor.end) if anchor and predictions else []
    )
    return (predictions, rows[0]) if predictions and rows else None


def _chances_towards(predictions: Predictions, target: int, relation: int) -> Array:
    """Each sentence's chance of bearing the relation to this one."""
    return np.asarray(
        (predictions.relations.chances[:, :, relation] * (predictions.relations.targets == target)).sum(
            axis=1
        )
    )


def _best_unused(
    case: Case, statement: Statement, place: tuple[Predictions, int], chances: Array, count: int
) -> list[tuple[Anchor, float]]:
    """The likeliest sentences of the statement's opinion that are neither key statements nor rejected."""
    (predictions, row), document = place, statement.anchor.document if statement.anchor else 0
    taken = [s for s in claims(case) if s.role is not Role.DETAIL or s.state is State.REJECTED]
    chances = chances * (predictions.attribution.opinions == predictions.attribution.opinions[row])
    chances[[row, *chain.from_iterable(sentences_of(taken, predictions.sentences, document).values())]] = 0
    best = np.argsort(-chances, kind="stable")[:count].tolist()
    return [
        (Anchor(document, *predictions.sentences[k]), min(float(chances[k]), 1.0))
        for k in best
        if chances[k] > 0
    ]
