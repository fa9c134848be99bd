"""Turns the reviewed parts of an analyst's map into training data for a personal model."""

from dataclasses import dataclass

import numpy as np

from argdesk.domain.argument import Relation, Role, State
from argdesk.domain.case import Case
from argdesk.domain.edits.sources import new_case
from argdesk.mining import categories
from argdesk.mining.analysis import Analysis, Predictions
from argdesk.mining.analyst_decisions import claims
from argdesk.mining.arrays import Array, latest, logit
from argdesk.mining.ngrams import Ngrams
from argdesk.mining.personal_model import target_distances
from argdesk.mining.suggest import suggest
from argdesk.reasoning.map_similarity import sentences_of

_CLEAR_CHANCE = 0.65
_LONGEST_GAP = 25
"""Sentences. A longer stretch with nothing marked was more likely skipped than read and passed over."""


@dataclass(frozen=True)
class ReviewedDocument:
    """The bundled model's chances for one document, beside the analyst's decisions."""

    grams: Ngrams
    speakers: Array
    chances: Array
    """Of each sentence's roles."""
    marked: Array
    """For each sentence: 1, 0, or NaN where it was not reviewed."""
    roles: Array
    """For each sentence: the index in `categories.ROLES` of the role that it was accepted with, or 0."""
    link_sources: Array
    link_logits: Array
    link_steps: Array
    link_in_paragraph: Array
    linked: Array
    """For each pair on which the analyst ruled."""


def review_of(case: Case, document: int, analysis: Analysis) -> ReviewedDocument | None:
    """The decisions on one document of the case; None if there are none, or it is not in English."""
    if (predictions := analysis.predictions) is None:
        return None
    rows = sentences_of(claims(case), predictions.sentences, document)
    states = {state: np.zeros(len(predictions.parsed), bool) for state in State}
    roles = np.zeros(len(predictions.parsed), np.intp)
    # In a map that came with no roles every statement is a reason, which nobody chose.
    has_roles = any(statement.role is not Role.REASON for statement in case.statements.values())
    for key, found in rows.items():
        statement = case.statements[key]
        states[statement.state][found] = True
        if has_roles and statement.state is State.ACCEPTED:
            roles[found] = categories.ROLES.index(statement.role)
    accepted, waiting = states[State.ACCEPTED], states[State.SUGGESTED]
    ruled = accepted | (states[State.REJECTED] & ~waiting)
    if not ruled.any():
        return None
    # A sentence that was never marked counts only between two decisions, with no open suggestion between.
    before = latest(ruled | waiting)
    after = len(ruled) - 1 - latest((ruled | waiting)[::-1])[::-1]
    padded = np.append(ruled, False)
    reviewed = padded[before] & padded[after] & (after - before <= _LONGEST_GAP)
    suggested = suggest(new_case(predictions.parsed.document), [analysis])
    return ReviewedDocument(
        predictions.parsed.grams,
        np.array(predictions.attribution.speakers),
        _as_suggested(suggested, predictions),
        np.where(reviewed, accepted, np.nan),
        roles,
        *_link_rulings(
            _links_by_state(case, document, predictions),
            _links_by_state(suggested, 0, predictions)[State.SUGGESTED],
            predictions,
            roles,
            accepted,
            accepted | waiting,
        ),
    )


def _as_suggested(case: Case, predictions: Predictions) -> Array:
    """The chances, moved where needed to favour what is suggested, so that accepting it is no correction."""
    statements = case.statements
    suggested = np.zeros(len(predictions.parsed), np.intp)
    for key, rows in sentences_of(statements.values(), predictions.sentences).items():
        suggested[rows] = categories.ROLES.index(statements[key].role)
    certain = np.eye(len(categories.ROLES))[suggested]
    lacking = np.maximum(1 - (1 - _CLEAR_CHANCE) / (1.001 - (predictions.roles * certain).sum(axis=1)), 0)
    return np.asarray(predictions.roles + lacking[:, None] * (certain - predictions.roles))


def _links_by_state(case: Case, document: int, predictions: Predictions) -> dict[State, Array]:
    """For each state, which of each sentence's likely targets it supports by a link in that state."""
    rows = sentences_of(claims(case), predictions.sentences, document)
    targets = predictions.relations.targets
    grids = {state: np.zeros(targets.shape, bool) for state in State}
    for inference in case.inferences.values():
        if inference.relation is Relation.SUPPORT:
            for link in inference.links:
                for source in rows.get(link.premise, ()):
                    grids[link.state][source] |= np.isin(targets[source], rows.get(inference.target, ()))
    return grids


def _link_rulings(
    grids: dict[State, Array],
    suggested: Array,
    predictions: Predictions,
    roles: Array,
    accepted: Array,
    standing: Array,
) -> tuple[Array, Array, Array, Array, Array]:
    """The last five fields of `ReviewedDocument`, for the pairs on which the analyst ruled.

    An accepted link also rules out its premise's other targets; a rejected link rules out only itself.
    """
    relations = predictions.relations
    sources = np.indices(relations.targets.shape)[0]
    others = standing[relations.targets] & (relations.targets != sources)
    linked = grids[State.ACCEPTED] & others & accepted[sources] & accepted[relations.targets]
    ruled = others & (grids[State.REJECTED] | (linked.any(axis=1, keepdims=True) & ~grids[State.SUGGESTED]))
    relation = np.where(roles >= categories.REASON, categories.KEY_SUPPORTS, categories.DETAIL_SUPPORTS)
    logits = logit(relations.chances[np.arange(len(roles)), :, relation])
    # The suggested link is not always the likeliest, and accepting it is no correction either.
    likeliest = np.where(others, logits, logits.min()).max(axis=1, keepdims=True)
    logits = np.where(suggested & (logits < likeliest), likeliest + 0.1, logits)
    steps, in_paragraph = target_distances(relations, predictions.roles, predictions.parsed.paragraphs)
    return sources[ruled], logits[ruled], steps[ruled], in_paragraph[ruled], linked[ruled]
