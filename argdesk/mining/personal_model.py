"""A personal model: one analyst's corrections to the chances that the bundled model gives.

It reads only words, speakers and distances, so that it stays usable with every later bundled model.
"""

from dataclasses import dataclass

import numpy as np

from argdesk.mining import arrays, categories
from argdesk.mining.arrays import Array, logit, sigmoid, softmax
from argdesk.mining.linear_models import LinearModel
from argdesk.mining.neural_network import RelationChances
from argdesk.mining.ngrams import Ngrams

# Stored models hold one weight for each of these: never reorder them.
_SPEAKERS = (
    "court",
    "applicant",
    "respondent",
    "third-party",
    "earlier-body",
    "separate-opinion",
    "unattributed",
)
_STEP_BOUNDS = (-3, -1, 0, 2, 3, 6)
_SUPPORTS = [categories.DETAIL_SUPPORTS, categories.KEY_SUPPORTS]


@dataclass(frozen=True)
class RoleCorrections:
    """Weights on words and on `role_terms`, with a column for each role that a statement can have."""

    words: LinearModel
    weights: Array


@dataclass(frozen=True)
class PersonalModel:
    """Weights that shift the bundled model's chances of statements, roles and links."""

    words: LinearModel
    sentence_weights: Array
    link_weights: Array
    roles: RoleCorrections | None = None
    """None in version 1."""

    def corrected_roles(self, roles: Array, speakers: Array, grams: Ngrams) -> Array:
        """Each sentence's chances of `categories.ROLES`, from the bundled model's."""
        logits, among = statement_logits(roles), role_logits(roles)
        if self.roles:
            among = among + role_terms(roles, speakers) @ self.roles.weights + self.roles.words(grams)
        marked = sigmoid(
            logits + sentence_terms(logits, speakers) @ self.sentence_weights + self.words(grams)[:, 0]
        )
        return arrays.table(1 - marked, softmax(among) * marked[:, None])

    def corrected_links(self, logits: Array, steps: Array, same_paragraph: Array) -> Array:
        return np.asarray(logits + link_terms(logits, steps, same_paragraph) @ self.link_weights)

    def corrected_relations(
        self, relations: RelationChances, roles: Array, paragraphs: Array
    ) -> RelationChances:
        chances, (steps, same_paragraph) = (
            relations.chances.copy(),
            target_distances(relations, roles, paragraphs),
        )
        others = relations.targets != np.arange(len(roles))[:, None]
        for relation in _SUPPORTS:
            own = chances[:, :, relation]
            own[others] = sigmoid(
                self.corrected_links(logit(own[others]), steps[others], same_paragraph[others])
            )
            own /= np.maximum(own.sum(axis=1, keepdims=True), 1)
        return RelationChances(relations.targets, chances)


def statement_logits(roles: Array) -> Array:
    return logit(1 - roles[:, categories.UNMARKED])


def role_logits(roles: Array) -> Array:
    """The log chance of each role, given that the sentence is a statement."""
    marked = roles[:, categories.DETAIL :] + 1e-9
    return np.asarray(np.log(marked / marked.sum(axis=1, keepdims=True) + 1e-4))


def target_distances(relations: RelationChances, roles: Array, paragraphs: Array) -> tuple[Array, Array]:
    """For each of the targets: how many statements away it is, and whether it lies in the same paragraph."""
    ranks, ahead = (
        np.cumsum(roles[:, categories.UNMARKED] < 0.5),
        relations.targets - np.arange(len(roles))[:, None],
    )
    steps = np.sign(ahead) * np.maximum(np.abs(ranks[relations.targets] - ranks[:, None]), 1)
    return steps, paragraphs[relations.targets] == paragraphs[:, None]


def sentence_terms(logits: Array, speakers: Array) -> Array:
    """The features that `PersonalModel.sentence_weights` weighs."""
    return arrays.table(np.tanh(logits / 4), np.ones(len(logits)), speakers[:, None] == np.array(_SPEAKERS))


def role_terms(roles: Array, speakers: Array) -> Array:
    """The features that `RoleCorrections.weights` weighs."""
    return arrays.table(
        np.exp(role_logits(roles)), np.ones(len(roles)), speakers[:, None] == np.array(_SPEAKERS)
    )


def link_terms(logits: Array, steps: Array, same_paragraph: Array) -> Array:
    """The features that `PersonalModel.link_weights` weighs."""
    distances = arrays.one_hot(np.digitize(steps, _STEP_BOUNDS), len(_STEP_BOUNDS) + 1)
    return arrays.table(np.tanh(logits / 4), np.ones(len(logits)), same_paragraph, distances)
