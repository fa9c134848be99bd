"""The two training loops: one tunes the encoder, and one fits the network that reads its vectors."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim import Optimizer

from argdesk.mining.arrays import Array
from argdesk.mining.sentence_encoder import Encoder, Tokenizer
from argdesk.training.examples import Example
from argdesk.training.neural.encoder import SentenceEncoder
from argdesk.training.neural.network import TrainableNetwork
from argdesk.training.neural.samples import Sample, losses

_ENCODER_RATE, _NETWORK_RATE, _FURTHER_RATE = 2e-4, 2.5e-3, 5e-4
_WARM_UP, _DECAY = 0.05, 0.1
_SAMPLES_A_STEP = 4
_NARROWEST_MATRIX = 64
_EXCERPTS = 0.04
_LONGEST_MAP, _LONGEST_OTHER = 600, 120
_LONGEST_TUNED_MAP, _LONGEST_TUNED_OTHER = 260, 70
"""Sentences read in one step."""
_DRAWS = {(True, True): 1.0, (True, False): 2.0, (False, False): 0.7}
"""How often an example is drawn in an epoch, by whether it has links and whether it has roles."""
_FEWEST_STEPS = 100


def tune_encoder(
    tokenizer: Tokenizer, encoder: SentenceEncoder, samples: Sequence[Sample], epochs: float
) -> None:
    """Trains the encoder in place, under a network that is then thrown away."""
    network = _new_network(samples[0], 0.1)
    steps = _steps(samples, epochs, _LONGEST_TUNED_MAP, _LONGEST_TUNED_OTHER, seed=0)
    _train(
        [_adam(encoder.parameters(), _ENCODER_RATE), *_optimisers(network, _NETWORK_RATE)],
        ((done, losses(network, sample, *_encoded(tokenizer, encoder, sample))) for done, sample in steps),
    )


def fit_network(
    samples: Sequence[Sample],
    encoded: Mapping[int, Array],
    epochs: float,
    seed: int,
    start: Array | None = None,
) -> TrainableNetwork:
    """A network fitted on the samples, whose vectors `encode` gave.

    `start` is a row of an earlier network's weights, to train further from.
    """
    torch.manual_seed(seed)
    # The steps are too small to share, and on a busy machine the threads would wait for each other.
    torch.set_num_threads(1)
    network = _new_network(samples[0], 0.25)
    if start is not None:
        nn.utils.vector_to_parameters(torch.tensor(start, dtype=torch.float32), network.parameters())

    def step(sample: Sample) -> dict[str, Tensor]:
        parsed, vectors = sample.example.parsed, torch.from_numpy(encoded[id(sample.example)]).float()
        rows = np.array(sample.rows)
        return losses(network, sample, vectors[rows], vectors[len(parsed) + parsed.ranks[rows]])

    steps = _steps(samples, epochs, _LONGEST_MAP, _LONGEST_OTHER, seed)
    optimisers = _optimisers(network, _NETWORK_RATE if start is None else _FURTHER_RATE)
    _train(optimisers, ((done, step(sample)) for done, sample in steps))
    return network.eval()


def encode(encoder: Encoder, examples: Iterable[Example]) -> dict[int, Array]:
    """The vectors of each example's sentences, then of its headings, by the example's `id`."""
    encoded = {}
    for example in examples:
        words = [one if row in example.labelled else [] for row, one in enumerate(example.parsed.words)]
        encoded[id(example)] = encoder([*words, *example.parsed.headings]).astype(np.float16)
    return encoded


def _new_network(sample: Sample, dropout: float) -> TrainableNetwork:
    return TrainableNetwork(
        sample.features.shape[1], sample.pairs(np.arange(1), np.arange(1)).shape[2], dropout
    )


def _steps(
    samples: Sequence[Sample], epochs: float, longest_map: int, longest_other: int, seed: int
) -> Iterator[tuple[float, Sample]]:
    """The samples in training order, each with the share of the training that is done."""
    random = np.random.default_rng(seed)
    draws = np.array([_DRAWS[bool(one.example.supports), one.example.has_roles] for one in samples])
    count = max(round(epochs * draws.sum()), _FEWEST_STEPS)
    draws *= count / draws.sum()
    # Each sample's turns are spread evenly over the training.
    turns = sorted(
        (time, index)
        for index, often in enumerate(draws)
        for turn in range(int(often) + 1)
        if (time := (turn + random.random()) / often) < 1
    )
    for done, index in turns:
        longest = longest_map if samples[index].example.supports else longest_other
        yield done, samples[index].varied(random, longest, _EXCERPTS)


def _optimisers(network: TrainableNetwork, rate: float) -> list[Optimizer]:
    """Muon for the large matrices, which it fits better than Adam does, and in half the epochs."""
    matrices = {one for one in network.parameters() if one.dim() == 2 and min(one.shape) >= _NARROWEST_MATRIX}
    muon = torch.optim.Muon(
        [one for one in network.parameters() if one in matrices], rate, _DECAY, adjust_lr_fn="match_rms_adamw"
    )
    return [muon, _adam((one for one in network.parameters() if one not in matrices), rate)]


def _adam(parameters: Iterable[nn.Parameter], rate: float) -> Optimizer:
    return torch.optim.AdamW(parameters, rate, betas=(0.9, 0.98), weight_decay=_DECAY, fused=True)


def _train(optimisers: Sequence[Optimizer], samples: Iterable[tuple[float, dict[str, Tensor]]]) -> None:
    """Takes a step for every few samples, each given as the share that is done and its losses."""
    for count, (done, found) in enumerate(samples, 1):
        torch.autograd.backward(torch.stack([*found.values()]).sum() / _SAMPLES_A_STEP)
        if count % _SAMPLES_A_STEP == 0:
            for optimiser in optimisers:
                (group,) = optimiser.param_groups
                group["lr"] = optimiser.defaults["lr"] * min((done + 1e-3) / _WARM_UP, 1, 1.3 * (1 - done))
                nn.utils.clip_grad_norm_(group["params"], 2.0)
                optimiser.step()
                optimiser.zero_grad()


def _encoded(tokenizer: Tokenizer, encoder: SentenceEncoder, sample: Sample) -> tuple[Tensor, Tensor]:
    parsed, rows = sample.example.parsed, sample.rows
    ranks, places = np.unique(parsed.ranks[rows], return_inverse=True)
    texts = [*parsed.words[rows.start : rows.stop], *(parsed.headings[rank] for rank in ranks)]
    order, batches = zip(*tokenizer.batches(texts), strict=True)
    with torch.autocast("cpu", torch.bfloat16):
        vectors = encoder(*map(torch.from_numpy, batches))[np.argsort(np.concatenate(order))]
    return vectors[: len(rows)], vectors[len(rows) + places]
