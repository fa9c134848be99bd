"""Chooses the key statements of a document: each opinion gets its outcome, and nothing is said twice."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from itertools import groupby

import numpy as np

from argdesk.domain.argument import Role, Speaker
from argdesk.mining import categories
from argdesk.mining.analysis import Predictions
from argdesk.mining.arrays import Array

# Chances, chosen on training cases that were held out.
_FIRST_OUTCOME, _SEPARATE_OUTCOME, _FURTHER_OUTCOME = 0.01, 0.1, 0.8
_OTHER_PROCEEDING = 0.4
"""The chance that the result of a cross-appeal or counterclaim needs, beside that of the appeal."""
_CROSS_PROCEEDING = re.compile(r"cross.?(?:appeal|claim|motion|petition)|counter.?claim", re.IGNORECASE)
_PROCEEDING = re.compile(r"\b(?:appeal|claim|motion|petition|(?i:affirm|revers))")
"""In lower case, because "Court of Appeal" is no proceeding."""
_LEADS_IN = re.compile(r"(?::-?|\b(?:as follows|is|are|that))$")
_PASSED_ON = 0.75
"""The share of its chance of being the outcome that "I order as follows:" gives to the next sentence."""
_SECONDARY = re.compile(
    r"^I (?:\w+ )?(?:agree|concur|too)\b|\bI agree (?:fully |entirely )?with\b|\bpay\b.{0,100}\bcosts\b"
    r"|^(?:\w+,? )?(?:[Ii]f,? (?:contrary to|(?:I|we) (?:am|are|were) wrong)|[Hh]ad (?:I|we)\b)"
)
_SECONDARY_WEIGHT = 0.3
"""Agreement, an order for costs, or what would have been ordered is the outcome for want of a better."""
_SUPPOSES = re.compile(r"(?:But |However, )?(?:[Ii]f|[Aa]ssuming|[Ss]uppose) ")
"""What would follow on a supposition is seldom a holding."""
_KEY_FROM, _HOLDING_FROM, _CONTENTION_FROM = 0.3, 0.3, 0.38
_SHORT_WORDS, _SHORT_WEIGHT = 8, 0.4
"""A sentence as short as "This ground lacks substance" seldom says enough to stand on a card."""
_WINNERS_CONTENTION_FROM = 0.55
"""Below it, two in three of the winner's arguments that look rejected were not."""
_WON_BY = {
    Speaker.APPLICANT: re.compile(r"\b(?:allow|revers|vacat|quash|set aside|succeed)", re.IGNORECASE),
    Speaker.RESPONDENT: re.compile(r"\b(?:dismiss|affirm|den[iy]|refus|fail)", re.IGNORECASE),
}
_SECOND_HOLDING, _HOLDING_NEIGHBOURS = 0.6, 3
"""The chance that a holding needs within this many sentences of a likelier one."""
_ONLY_HOLDING = 0.05
_RESTATES, _SAME_WORDS = 0.5, 0.8
_RESULT_AGAIN = 0.85
_LEAST_ANSWER, _NEARLY_KEY = 0.1, 0.15
_FEWEST_WORDS = 12
_MOST_SEPARATE = 4
"""Key statements of a separate opinion, besides its outcome."""
_USUAL_MOST, _SENTENCES_TO_A_KEY = 30, 25
"""A longer judgment may have more key statements than the usual most, at this rate."""


def key_chances(roles: Array) -> Array:
    """Each sentence's chance of being a key statement, from its chances of each role."""
    return np.asarray(roles[..., categories.REASON :].sum(axis=-1))


class Restatements:
    """Which likely key sentences say the same as which, within one opinion."""

    def __init__(self, predictions: Predictions) -> None:
        self._restatements = defaultdict[int, set[int]](set)
        opinions, relations, wording = (
            predictions.attribution.opinions,
            predictions.relations,
            predictions.parsed.wording,
        )
        speakers = predictions.attribution.speakers
        for row in np.flatnonzero(key_chances(predictions.roles) >= _NEARLY_KEY).tolist():
            others = relations.targets[row]
            alike = relations.chances[row, :, categories.RESTATES] >= _RESTATES
            alike |= wording[others] @ wording[row] >= _SAME_WORDS
            for other in others[alike & (opinions[others] == opinions[row]) & (others != row)].tolist():
                if speakers[other] is speakers[row]:
                    self._restatements[row].add(other)
                    self._restatements[other].add(row)

    def of(self, row: int) -> set[int]:
        return self._restatements.get(row, set())

    def merged(self, chances: Mapping[int, float], chosen: Collection[int]) -> dict[int, float]:
        """The chances, with that of a sentence that restates a chosen one added to that one's."""
        merged = dict(chances)
        for row in chances.keys() & self._restatements.keys():
            if row not in chosen and (twins := [other for other in self.of(row) if other in chosen]):
                merged[min(twins)] = merged.get(min(twins), 0) + merged.pop(row)
        return merged


class KeyStatements:
    """Chooses the outcomes, holdings, main reasons and contentions; `roles` has them by sentence.

    The `decided` sentences keep their roles, `refused` ones are left out, and `strictness` scales the
    thresholds.
    """

    def __init__(
        self,
        predictions: Predictions,
        decided: Mapping[int, Role],
        refused: Collection[int],
        strictness: float,
    ) -> None:
        self.roles: dict[int, Role] = {}
        self.restatements = Restatements(predictions)
        self._predictions, self._attribution = predictions, predictions.attribution
        self._opinions = defaultdict[int, list[int]](list)
        self._chances = predictions.roles.copy()
        self._chances[[*decided, *refused]] = 0
        # A bare "I agree" is a vote, which the line that names the bench already gives.
        words = np.bincount(self._attribution.opinions, np.expm1(predictions.parsed.lengths))
        self._chances[
            (self._attribution.opinions > 0) & (words[self._attribution.opinions] < _FEWEST_WORDS)
        ] = 0
        self._key = key_chances(self._chances)
        pairs = zip(self._attribution.speakers, self._attribution.authors, strict=True)
        self._own = np.array([speaker in (author, Speaker.UNATTRIBUTED) for speaker, author in pairs])
        for row, role in decided.items():
            if role is not Role.DETAIL:
                self._put(row, role)
        if self._attribution.ruled:
            self._add_outcomes()
        most = len(decided) + max(_USUAL_MOST, len(self._key) // _SENTENCES_TO_A_KEY) / strictness
        self._add_holdings_and_reasons(_KEY_FROM * strictness, most)
        self._add_contentions(_CONTENTION_FROM * strictness)
        if self._attribution.ruled:
            self._give_each_issue_a_holding()

    def restates(self, row: int) -> bool:
        """Whether the sentence only says again what a key statement says, or gives the result again."""
        is_result = self._chances[row, categories.OUTCOME] > _RESULT_AGAIN and self._has_outcome(row)
        return bool(is_result) or any(restatement in self.roles for restatement in self.restatements.of(row))

    def _add_outcomes(self) -> None:
        parsed, chances = self._predictions.parsed, self._outcome_chances()
        for row in _best_first(chances, _FIRST_OUTCOME):
            separate = bool(self._attribution.opinions[row])
            if self._has_outcome(row):
                if not separate and chances[row] >= _OTHER_PROCEEDING and self._decides_other_proceeding(row):
                    self._put(row, Role.OUTCOME)
                wanted = not separate and chances[row] >= _FURTHER_OUTCOME
            else:
                wanted = not separate or chances[row] >= _SEPARATE_OUTCOME
            # A bare "Affirmed." gives way to a sentence that says what is affirmed.
            fuller = [
                restatement
                for restatement in sorted(self.restatements.of(row))
                if len(parsed.words[row]) < 4 <= len(parsed.words[restatement])
                and 2 * chances[restatement] >= chances[row]
            ]
            if wanted and self.restatements.of(row).isdisjoint(self.roles):
                self._put(max(fuller, key=chances.item, default=row), Role.OUTCOME)

    def _outcome_chances(self) -> Array:
        chances = self._chances[:, categories.OUTCOME] * self._own
        texts = self._predictions.parsed.texts
        for row in np.flatnonzero((chances >= _FIRST_OUTCOME) & (self._attribution.opinions == 0)):
            if _SECONDARY.search(texts[row]):
                chances[row] *= _SECONDARY_WEIGHT
        leads_in = np.array([bool(_LEADS_IN.search(text[-12:])) for text in texts])
        passed = _PASSED_ON * chances[:-1] * leads_in[:-1] * (chances[1:] > 0)
        return np.asarray(chances - np.append(passed, 0) + np.insert(passed, 0, 0))

    def _decides_other_proceeding(self, row: int) -> bool:
        """Whether it decides an appeal, or a cross-appeal, that no outcome of the court decides yet."""

        def proceedings(row: int) -> set[str]:
            rest, crossed = _CROSS_PROCEEDING.subn("", self._predictions.parsed.texts[row])
            if not crossed:
                return {"main"}
            return {"main", "cross"} if _PROCEEDING.search(rest) else {"cross"}

        outcomes = [other for other in self._opinions[0] if self.roles[other] is Role.OUTCOME]
        return not proceedings(row) <= set().union(*map(proceedings, outcomes))

    def _add_holdings_and_reasons(self, least: float, most: float) -> None:
        holds = self._chances[:, categories.HOLDING]
        rulings = holds + self._chances[:, categories.OUTCOME]
        rulings[[bool(_SUPPOSES.match(text)) for text in self._predictions.parsed.texts]] *= _SECONDARY_WEIGHT
        worth = (self._key - self._chances[:, categories.CONTENTION] + holds / 4) * self._own
        worth[[len(text.split()) < _SHORT_WORDS for text in self._predictions.parsed.texts]] *= _SHORT_WEIGHT
        added = []
        for row in _best_first(worth, least):
            separate = self._attribution.opinions[row]
            full = len(self._opinions[separate]) > _MOST_SEPARATE if separate else len(self.roles) >= most
            if row not in self.roles and not full and not self.restates(row):
                self._put(row, Role.REASON)
                added.append(row)
        for row in sorted(added, key=rulings.item, reverse=True):
            # The sentences that lead up to a holding sound like it, but an issue has one answer.
            beside = any(
                self.roles.get(row + step) is Role.HOLDING
                for step in range(-_HOLDING_NEIGHBOURS, _HOLDING_NEIGHBOURS + 1)
            )
            if not self._attribution.opinions[row] and rulings[row] >= (
                _SECOND_HOLDING if beside else _HOLDING_FROM
            ):
                self.roles[row] = Role.HOLDING
        # An opinion that makes no order hangs from its chief conclusion.
        for rows in self._opinions.values() if self._attribution.ruled else ():
            if not self._has_outcome(rows[0]) and rulings[best := max(rows, key=rulings.item)]:
                self.roles[best] = Role.OUTCOME

    def _add_contentions(self, least: float) -> None:
        """Adds each likely losing argument with its answer, which may have to be added as a reason."""
        by_author = np.isin(self._attribution.speakers, (Speaker.COURT, Speaker.SEPARATE_OPINION))
        opinions = self._attribution.opinions
        chances = self._chances[:, categories.CONTENTION] * ~by_author
        winners = np.isin(self._attribution.speakers, self._winner()) & (opinions == 0)
        for row in _best_first(chances * ~(winners & (chances < _WINNERS_CONTENTION_FROM)), least):
            answers = self.restatements.merged(
                self._predictions.relations.of(row, categories.ANSWERED_BY), self.roles
            )
            offers = [
                (chance * (1 if other in self.roles else 2 * self._key[other]), other)
                for other, chance in answers.items()
                if self._own[other] and opinions[other] == opinions[row] and other != row
                if self.roles.get(other) is not Role.CONTENTION
                if other in self.roles or (self._key[other] >= _NEARLY_KEY and not self.restates(other))
            ]
            chance, answer = max(offers, default=(0, row))
            if chance >= _LEAST_ANSWER and row not in self.roles and not self.restates(row):
                if opinions[row] and not self._has_outcome(row):
                    continue
                self._put(row, Role.CONTENTION)
                self._put(answer, Role.REASON)

    def _give_each_issue_a_holding(self) -> None:
        """A section that rejects an argument decides an issue, and its reasons are not the next one's."""
        holds, ranks = self._chances[:, categories.HOLDING], self._predictions.parsed.ranks
        for _, section in groupby(sorted(self._opinions.get(0, ())), key=ranks.item):
            rows = list(section)
            reasons = [row for row in rows if self.roles[row] is Role.REASON and holds[row] >= _ONLY_HOLDING]
            if reasons and {self.roles[row] for row in rows} == {Role.CONTENTION, Role.REASON}:
                self.roles[max(reasons, key=holds.item)] = Role.HOLDING

    def _winner(self) -> list[Speaker]:
        """The side that the court's outcomes plainly favour; none where they favour both or neither."""
        texts = self._predictions.parsed.texts
        outcomes = " ".join(
            texts[row] for row in self._opinions.get(0, ()) if self.roles[row] is Role.OUTCOME
        )
        sides = [side for side, words in _WON_BY.items() if words.search(outcomes)]
        return sides if len(sides) == 1 else []

    def _put(self, row: int, role: Role) -> None:
        if row not in self.roles:
            self.roles[row] = role
            self._opinions[self._attribution.opinions[row]].append(row)

    def _has_outcome(self, row: int) -> bool:
        """Whether the opinion that the sentence lies in has one."""
        return any(
            self.roles[k] is Role.OUTCOME for k in self._opinions.get(self._attribution.opinions[row], ())
        )


def _best_first(chances: Array, least: float) -> list[int]:
    rows = np.flatnonzero(chances >= least)
    return [int(row) for row in rows[np.argsort(-chances[rows], kind="stable")]]
