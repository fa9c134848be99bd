"""One training step's input and loss: a document or part of one, with some structure hidden."""

from dataclasses import dataclass, replace

import numpy as np
import torch
from torch import Tensor

from argdesk.mining import categories
from argdesk.mining.arrays import Array
from argdesk.mining.linear_models import WordVectors
from argdesk.mining.network_inputs import UNKNOWN_IN_EXCERPTS, PairFeatures, feature_tables
from argdesk.training.examples import Example
from argdesk.training.neural.network import OUTPUTS, TrainableNetwork

_HIDDEN = {"paragraphs": 0.1, "headings": 0.15, "opinions": 0.15}
"""How often each table of features is hidden."""
_OUTPUT_WEIGHTS = {"role": 1.0, "voice": 0.7, "matter": 0.3, "kind": 0.3, "rhetoric": 0.2}
_RELATION_WEIGHTS = 0.5, 1.0, 0.7, 0.7
_USUAL_SENTENCES = 200


@dataclass(frozen=True)
class Sample:
    """An example as the network reads it."""

    example: Example
    tables: dict[str, Array]
    pairs: PairFeatures
    rows: range
    """The sentences to be read."""
    headed: bool = True

    @classmethod
    def of(cls, example: Example, vectors: WordVectors, word_scores: Array) -> "Sample":
        parsed = example.parsed
        meaning = vectors(parsed.grams)
        tables = feature_tables(parsed, meaning, word_scores)
        return cls(example, tables, PairFeatures.of(parsed, meaning), example.labelled)

    def varied(self, random: np.random.Generator, longest: int, excerpts: float) -> "Sample":
        """A random stretch of at most `longest` sentences, with some tables of features blanked.

        `excerpts` is the chance of a short passage, as if pasted.
        """
        hidden = {name for name, chance in _HIDDEN.items() if random.random() < chance}
        size = min(longest, len(self.rows))
        if random.random() < excerpts:
            size = min(size, int(random.integers(3, 50)))
            hidden |= UNKNOWN_IN_EXCERPTS
        # Clipping favours the ends, where outcomes are.
        first = np.clip(random.integers(-size // 2, len(self.rows) - size // 2), 0, len(self.rows) - size)
        tables = {name: table * (name not in hidden) for name, table in self.tables.items()}
        kept = [True, "paragraphs" not in hidden, *["headings" not in hidden] * 2, "opinions" not in hidden]
        pairs = replace(self.pairs, places=self.pairs.places * kept)
        return Sample(self.example, tables, pairs, self.rows[first : first + size], "headings" not in hidden)

    @property
    def features(self) -> Tensor:
        return torch.from_numpy(
            np.hstack([table[self.rows.start : self.rows.stop] for table in self.tables.values()])
        )


def loss(network: TrainableNetwork, sample: Sample, sentences: Tensor, headings: Tensor) -> Tensor:
    """The loss over all outputs and relations, given the encoder's vectors of the rows and their headings."""
    rows = np.array(sample.rows)
    related = map(torch.from_numpy, sample.pairs.of_related(sample.rows))
    logits, sources, targets = network.sentences(
        sentences, headings * sample.headed, sample.features, *related
    )
    found = []
    for name, part in zip(OUTPUTS, logits.split([*OUTPUTS.values()], 1), strict=True):
        possible = torch.from_numpy(sample.example.possible[name][rows])
        found.append(_OUTPUT_WEIGHTS[name] * _negative_log_chance(part, possible).sum())
    right = _right_targets(sample.example)[rows][:, rows]
    if len(asked := np.flatnonzero(right.any(axis=(1, 2)))):
        scores = network.pairs(sources[asked], targets, torch.from_numpy(sample.pairs(rows[asked], rows)))
        for relation, weight in zip(categories.RELATIONS, _RELATION_WEIGHTS, strict=True):
            wanted = torch.from_numpy(right[asked, :, relation])
            known = wanted.any(1)
            found.append(weight * _negative_log_chance(scores[known, :, relation], wanted[known]).sum())
    return torch.stack(found).sum() / _USUAL_SENTENCES


def _negative_log_chance(logits: Tensor, possible: Tensor) -> Tensor:
    """For each row, minus the log of the chance given to all its possible columns."""
    return logits.logsumexp(1) - logits.masked_fill(~possible, -1e4).logsumexp(1)


def _right_targets(example: Example) -> Array:
    """Which links are right, as sources by targets by relations. A source with none teaches nothing."""
    count, roles = len(example.parsed), example.possible["role"]
    right = np.zeros((count, count, len(categories.RELATIONS)), bool)
    if not example.supports:
        return right
    marked = ~roles[:, categories.UNMARKED]
    key = marked & ~roles[:, categories.DETAIL]
    for source, target in example.supports:
        if source != target:
            relation = categories.KEY_SUPPORTS if key[source] else categories.DETAIL_SUPPORTS
            right[source, target, relation] = True
    for source, target in example.attacks:
        right[target, source, categories.ANSWERED_BY] = True
    for restatement, original in example.restatements.items():
        right[:, restatement] |= right[:, original]
    for restatement, original in example.restatements.items():
        right[restatement] |= right[original]
    originals = np.array([example.restatements.get(row, row) for row in range(count)])
    right[:, :, categories.RESTATES] = (originals[:, None] == originals) & ~np.eye(count, dtype=bool)
    # A map without roles says nothing of restatements, and one without attacks nothing of answers.
    taught = marked & ~key, key, marked & (key.any() or bool(example.attacks)), key
    for relation, among in zip(categories.RELATIONS, taught, strict=True):
        alone = np.flatnonzero(among & ~right[:, :, relation].any(axis=1))
        right[alone, alone, relation] = True
    return right
