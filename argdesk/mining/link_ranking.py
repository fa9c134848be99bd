"""Ranks the links among a document's chosen sentences, so that the key map hangs from its outcomes."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from argdesk.domain.argument import Relation, Role, Speaker, Statement
from argdesk.mining import categories
from argdesk.mining.analysis import Predictions
from argdesk.mining.key_statements import Restatements, key_chances
from argdesk.text.party_sides import PARTIES

_DETAIL_LINK_FROM, _DETAIL_ATTACK_FROM = 0.22, 0.4
_NEARNESS = 0.5
"""The power of the distance by which a link's chance falls, since the network links too far."""
_RANKS = {Role.OUTCOME: 3, Role.HOLDING: 2, Role.REASON: 1}
_APPLIES = re.compile(
    r"(?:(?:But|Yet|However),? )?(?:here\b|in (?:the (?:present|instant)|this) case|applying (?:th\w+|it)\b"
    r"|(?:taken|read|considered) together)",
    re.IGNORECASE,
)
_LONGEST_GAP = 600
"""Characters between a rule and its application."""


class RowLink(NamedTuple):
    """A possible link between two sentences, given by their indexes."""

    source: int
    target: int
    relation: Relation
    chance: float


def conclusion_chances(predictions: Predictions, row: int, role: Role = Role.REASON) -> dict[int, float]:
    """The sentence's chance of supporting each other. A reason is as key as the network takes it to be."""
    roles, relations = predictions.roles[row], predictions.relations
    leaning = float(key_chances(roles) / (1.001 - roles[categories.UNMARKED]))
    weight = {Role.DETAIL: 0.0, Role.REASON: leaning}.get(role, 1.0)
    targets, by_relation = relations.targets[row], relations.chances[row].T
    chances = (
        weight * by_relation[categories.KEY_SUPPORTS] + (1 - weight) * by_relation[categories.DETAIL_SUPPORTS]
    )
    elsewhere = targets != row
    near = chances[elsewhere] * np.abs(targets[elsewhere] - row) ** -_NEARNESS
    chances[elsewhere] = near * chances[elsewhere].sum() / (near.sum() + 1e-9)
    return dict(zip(targets.tolist(), chances.tolist(), strict=True))


class LinkRanker:
    """Ranks the links among the sentences that `roles` gives a role."""

    def __init__(
        self,
        predictions: Predictions,
        roles: Mapping[int, Role],
        speakers: Sequence[Speaker],
        restatements: Restatements,
    ) -> None:
        self._predictions, self._attribution = predictions, predictions.attribution
        self._roles, self._speakers, self._restatements = roles, speakers, restatements
        self._key = {row for row, role in roles.items() if role is not Role.DETAIL}
        self._rulings = defaultdict[tuple[int, Role], list[int]](list)
        for row in sorted(self._key):
            self._rulings[self._attribution.opinions[row], roles[row]].append(row)
        self._sections = predictions.parsed.ranks
        self._issues = {self._sections[row] for row in self._key if roles[row] is Role.CONTENTION}

    def links(self) -> list[RowLink]:
        """Every possible link, best first. A later one is used where an earlier would close a circle."""
        links = [link for row in self._roles for link in (*self._supports(row), *self._answers(row))]
        return sorted(links, key=lambda link: (link.source not in self._key, -link.chance))

    def _supports(self, row: int) -> Iterator[RowLink]:
        role, speakers = self._roles[row], self._speakers
        chances = conclusion_chances(self._predictions, row)
        if role is Role.DETAIL:
            for other, chance in self._among_chosen(row, chances):
                if chance >= _DETAIL_LINK_FROM and may_support(
                    speakers[row], speakers[other], self._roles[other]
                ):
                    yield RowLink(row, self._outcome_of_part(row, other), Relation.SUPPORT, chance)
        elif role in (Role.HOLDING, Role.REASON):
            # The nearest ruling is the last resort, so that no key statement is left adrift.
            for ruling in (Role.HOLDING, Role.OUTCOME):
                rulings = self._rulings[self._attribution.opinions[row], ruling]
                chances.setdefault(min(rulings, key=lambda other: abs(other - row), default=row), 0)
            for other, chance in self._among_chosen(row, chances):
                if _RANKS.get(self._roles[other], 0) >= _RANKS[role] and not self._is_of_another_issue(
                    row, other
                ):
                    yield RowLink(row, self._outcome_of_part(row, other), Relation.SUPPORT, chance)

    def _is_of_another_issue(self, row: int, target: int) -> bool:
        """Whether the two lie under different headings, each of which rejects an argument of its own."""
        sections = {self._sections[row], self._sections[target]}
        return len(sections & self._issues) == 2 and self._roles[target] is not Role.OUTCOME

    def _outcome_of_part(self, row: int, target: int) -> int:
        """The target; or, for the outcome of a later part such as a cross-appeal, that of this part."""
        if self._roles[target] is not Role.OUTCOME:
            return target
        opinion = self._attribution.opinions[row]
        outcomes, holdings = self._rulings[opinion, Role.OUTCOME], self._rulings[opinion, Role.HOLDING]
        last_holding = max((holding for holding in holdings if holding < target), default=row)
        return next((outcome for outcome in outcomes if row < outcome < last_holding), target)

    def _answers(self, row: int) -> Iterator[RowLink]:
        contention, authors = self._roles[row] is Role.CONTENTION, self._attribution.authors
        if contention or (row not in self._key and self._speakers[row] is not authors[row]):
            answers = self._predictions.relations.of(row, categories.ANSWERED_BY)
            for other, chance in self._among_chosen(row, answers):
                likely = self._roles[other] in _RANKS if contention else chance >= _DETAIL_ATTACK_FROM
                if likely and self._speakers[other] in (authors[other], Speaker.UNATTRIBUTED):
                    yield RowLink(other, row, Relation.ATTACK, chance)

    def _among_chosen(self, row: int, chances: Mapping[int, float]) -> Iterator[tuple[int, float]]:
        """The entries of `chances` that are chosen sentences of this sentence's own opinion."""
        opinions = self._attribution.opinions
        for other, chance in self._restatements.merged(chances, self._key).items():
            if other in self._roles and other != row and opinions[other] == opinions[row]:
                yield other, min(chance, 1)


def may_support(premise: Speaker, conclusion: Speaker, role: Role) -> bool:
    """A party's words are never a reason of the court or of the other side, nor the court's of a party."""
    if role is Role.CONTENTION and premise in (Speaker.COURT, Speaker.SEPARATE_OPINION):
        return False
    speakers = {premise, conclusion}
    return len(speakers) == 1 or Speaker.UNATTRIBUTED in speakers or speakers.isdisjoint(PARTIES)


def are_linked(earlier: Statement, later: Statement) -> bool:
    """Whether two reasons for one conclusion work only together: the later applies the earlier."""
    if (
        not earlier.anchor
        or not later.anchor
        or (earlier.role, earlier.speaker) != (later.role, later.speaker)
    ):
        return False
    near = 0 <= later.anchor.start - earlier.anchor.end <= _LONGEST_GAP
    return near and bool(_APPLIES.match(later.text)) and not _APPLIES.match(earlier.text)
