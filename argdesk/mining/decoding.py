"""Chooses the links that are expected to save the analyst an edit."""

import numpy as np

from argdesk.domain.argument import Speaker
from argdesk.mining.analysis import Findings
from argdesk.mining.identifier import PREMISE
from argdesk.mining.ngrams import Array
from argdesk.text.parties import PARTIES

POOLED = 0.12
"""The chance of being a statement from which a sentence is weighed as a conclusion."""


def worthwhile_links(
    findings: Findings, presence: Array, pool: Array, targets: Array, chances: Array, caution: float
) -> list[tuple[int, int, float]]:
    """Source, target and chance, best first. A source's later entries stand in for a first that is barred.

    Moving a wrong link costs no more than drawing a missing one. So a link costs an edit only where its
    source supports nothing, and is worth drawing when it is likelier to be right than that.
    """
    risks = (1 - findings.profile.chances[pool, PREMISE])[:, None] * presence[targets]
    worthwhile = chances > caution * risks
    chances = chances * presence[pool, None]  # the builder took its source to be a statement
    rows, columns = np.nonzero(
        worthwhile & (chances > caution * findings.model.maps.link_threshold) & (targets >= 0)
    )
    order = np.argsort(-chances[rows, columns], kind="stable")
    rows, columns = rows[order], columns[order]
    return list(
        zip(
            pool[rows].tolist(), targets[rows, columns].tolist(), chances[rows, columns].tolist(), strict=True
        )
    )


def may_support(premise: Speaker, conclusion: Speaker, *, disputed: bool) -> bool:
    """A party's submission is never offered as a reason of the court, or of the other side.

    A `disputed` premise is pleaded or rejected, and so is a party's even where nobody is named.
    """
    speakers = {premise, conclusion}
    if disputed and conclusion in (Speaker.COURT, Speaker.SEPARATE_OPINION):
        return len(speakers) == 1
    return len(speakers) == 1 or Speaker.UNATTRIBUTED in speakers or speakers.isdisjoint(PARTIES)
