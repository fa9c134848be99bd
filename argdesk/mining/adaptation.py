"""A personal model: one analyst's corrections to the chances that the bundled model gives.

It reads only words, speakers and distances, so that it stays usable with every later bundled model.
"""

from dataclasses import dataclass

import numpy as np

from argdesk.mining import classes, context
from argdesk.mining.network import Relations
from argdesk.mining.ngrams import Array, Grams
from argdesk.mining.predictors import Linear, logit, sigmoid, softmax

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
_SUPPORTS = [classes.DETAIL_SUPPORTS, classes.KEY_SUPPORTS]


@dataclass(frozen=True)
class RoleCorrections:
    """A column for each role that a statement can have."""

    words: Linear
    weights: Array


@dataclass(frozen=True)
class Adaptation:
    words: Linear
    sentence_weights: Array
    link_weights: Array
    roles: RoleCorrections | None = None
    """None in version 1."""

    def corrected_roles(self, roles: Array, speakers: Array, grams: Grams) -> Array:
        """Takes and gives chances, with a column for each of `classes.ROLES`."""
        logits, among = statement_logits(roles), role_logits(roles)
        if self.roles:
            among = among + role_terms(roles, speakers) @ self.roles.weights + self.roles.words(grams)
        marked = sigmoid(
            logits + sentence_terms(logits, speakers) @ self.sentence_weights + self.words(grams)[:, 0]
        )
        return context.table(1 - marked, softmax(among) * marked[:, None])

    def corrected_links(self, logits: Array, steps: Array, same_paragraph: Array) -> Array:
        return np.asarray(logits + link_terms(logits, steps, same_paragraph) @ self.link_weights)

    def corrected_relations(self, relations: Relations, roles: Array, paragraphs: Array) -> Relations:
        chances, (steps, same_paragraph) = relations.chances.copy(), placing(relations, roles, paragraphs)
        others = relations.targets != np.arange(len(roles))[:, None]
        for relation in _SUPPORTS:
            own = chances[:, :, relation]
            own[others] = sigmoid(
                self.corrected_links(logit(own[others]), steps[others], same_paragraph[others])
            )
            own /= np.maximum(own.sum(axis=1, keepdims=True), 1)
        return Relations(relations.targets, chances)


def statement_logits(roles: Array) -> Array:
    return logit(1 - roles[:, classes.UNMARKED])


def role_logits(roles: Array) -> Array:
    """Of each role, given that the sentence is a statement."""
    marked = roles[:, classes.DETAIL :] + 1e-9
    return np.asarray(np.log(marked / marked.sum(axis=1, keepdims=True) + 1e-4))


def placing(relations: Relations, roles: Array, paragraphs: Array) -> tuple[Array, Array]:
    """For each of the targets: how many statements away it is, and whether it lies in the same paragraph."""
    ranks, ahead = (
        np.cumsum(roles[:, classes.UNMARKED] < 0.5),
        relations.targets - np.arange(len(roles))[:, None],
    )
    steps = np.sign(ahead) * np.maximum(np.abs(ranks[relations.targets] - ranks[:, None]), 1)
    return steps, paragraphs[relations.targets] == paragraphs[:, None]


def sentence_terms(logits: Array, speakers: Array) -> Array:
    return context.table(np.tanh(logits / 4), np.ones(len(logits)), speakers[:, None] == np.array(_SPEAKERS))


def role_terms(roles: Array, speakers: Array) -> Array:
    return context.table(
        np.exp(role_logits(roles)), np.ones(len(roles)), speakers[:, None] == np.array(_SPEAKERS)
    )


def link_terms(logits: Array, steps: Array, same_paragraph: Array) -> Array:
    distances = context.one_hot(np.digitize(steps, _STEP_BOUNDS), len(_STEP_BOUNDS) + 1)
    return context.table(np.tanh(logits / 4), np.ones(len(logits)), same_paragraph, distances)
