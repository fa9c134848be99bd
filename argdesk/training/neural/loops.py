"""The training loops: two fit the encoder, and one fits the network that reads its vectors."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np
import torch
from torch import Tensor, nn

from argdesk.mining.arrays import Array
from argdesk.mining.sentence_encoder import Encoder
from argdesk.training.examples import Example
from argdesk.training.neural.masked_encoder import MaskedEncoder, Texts
from argdesk.training.neural.network import TrainableNetwork
from argdesk.training.neural.optimiser import Optimiser
from argdesk.training.neural.samples import Sample, loss

_ADAPTING_RATE, _ENCODER_RATE, _NETWORK_RATE, _FURTHER_RATE = 7e-4, 3e-4, 2.5e-3, 5e-4
_MASKED_IN_ADAPTING, _MASKED_LATER = 0.2, 0.12
_MASKED_WEIGHT = 0.2
"""Of the loss on hidden tokens, beside that on the labels."""
_SAMPLES_A_STEP = 4
_EXCERPTS = 0.04
_LONGEST_MAP, _LONGEST_OTHER = 600, 120
_LONGEST_TUNED_MAP, _LONGEST_TUNED_OTHER = 260, 70
"""Sentences read in one step."""
_DRAWS = {(True, True): 1.0, (True, False): 2.0, (False, False): 0.7}
"""How often an example is drawn in an epoch, by whether it has links and whether it has roles."""
_FEWEST_STEPS = 100


def adapt_encoder(encoder: MaskedEncoder, samples: Sequence[Sample], epochs: float) -> None:
    """Teaches the encoder the language of judgments, by the hidden tokens alone."""

    def step(sample: Sample) -> Tensor:
        return encoder.forward([sample.example.parsed.words[k] for k in sample.rows], _MASKED_IN_ADAPTING)[1]

    encoder.eval()  # with so much to learn, dropout only slows it
    steps = _steps(samples, epochs, _LONGEST_TUNED_MAP, _LONGEST_TUNED_OTHER, seed=1)
    _train([Optimiser(encoder, _ADAPTING_RATE)], ((done, step(sample)) for done, sample in steps))


def tune_encoder(encoder: MaskedEncoder, samples: Sequence[Sample], epochs: float) -> None:
    """Trains the encoder on the labels, under a network that is then thrown away."""
    network = _new_network(samples[0])

    def step(sample: Sample) -> Tensor:
        parsed, rows = sample.example.parsed, sample.rows
        ranks, places = np.unique(parsed.ranks[rows], return_inverse=True)
        texts = [*parsed.words[rows.start : rows.stop], *(parsed.headings[rank] for rank in ranks)]
        vectors, masked = encoder.forward(texts, _MASKED_LATER)
        labels = loss(network, sample, vectors[: len(rows)], vectors[len(rows) + places])
        return labels + _MASKED_WEIGHT * masked

    encoder.train()
    steps = _steps(samples, epochs, _LONGEST_TUNED_MAP, _LONGEST_TUNED_OTHER, seed=0)
    _train(
        [Optimiser(encoder, _ENCODER_RATE), Optimiser(network, _NETWORK_RATE)],
        ((done, step(sample)) for done, sample in steps),
    )


def fit_network(
    samples: Sequence[Sample],
    encodings: Sequence[Mapping[int, Array]],
    epochs: float,
    seed: int,
    start: Array | None = None,
) -> TrainableNetwork:
    """A network fitted on the samples, each read in one of the encodings, at random.

    `start` is a row of an earlier network's weights, to train further from.
    """
    torch.manual_seed(seed)
    # The steps are too small to share, and on a busy machine the threads would wait for each other.
    torch.set_num_threads(1)
    network, random = _new_network(samples[0]), np.random.default_rng(seed)
    if start is not None:
        nn.utils.vector_to_parameters(torch.tensor(start, dtype=torch.float32), network.parameters())

    def step(sample: Sample) -> Tensor:
        encoded = encodings[int(random.integers(len(encodings)))]
        vectors = torch.from_numpy(encoded[id(sample.example)]).float()
        parsed, rows = sample.example.parsed, np.array(sample.rows)
        return loss(network, sample, vectors[rows], vectors[len(parsed) + parsed.ranks[rows]])

    steps = _steps(samples, epochs, _LONGEST_MAP, _LONGEST_OTHER, seed)
    optimiser = Optimiser(network, _NETWORK_RATE if start is None else _FURTHER_RATE)
    _train([optimiser], ((done, step(sample)) for done, sample in steps))
    return network.eval()


def encode(encoder: Encoder, examples: Iterable[Example]) -> dict[int, Array]:
    """The vectors of each example's sentences, then of its headings, by the example's `id`."""
    return {id(example): encoder(texts_of(example)).astype(np.float16) for example in examples}


def encode_masked(encoder: MaskedEncoder, examples: Iterable[Example]) -> dict[int, Array]:
    """As `encode`, with tokens hidden. A network would trust too much the vectors that were tuned on."""
    with torch.no_grad():
        return {id(one): encoder.forward(texts_of(one), _MASKED_LATER)[0].half().numpy() for one in examples}


def texts_of(example: Example) -> Texts:
    """The words of each sentence that was looked at, then of each heading."""
    words = [one if row in example.labelled else [] for row, one in enumerate(example.parsed.words)]
    return [*words, *example.parsed.headings]


def _new_network(sample: Sample) -> TrainableNetwork:
    return TrainableNetwork(sample.features.shape[1], sample.pairs(np.arange(1), np.arange(1)).shape[2])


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


def _train(optimisers: Sequence[Optimiser], losses: Iterable[tuple[float, Tensor]]) -> None:
    """Takes a step for every few losses, each given with the share of the training that is done."""
    for count, (done, found) in enumerate(losses, 1):
        torch.autograd.backward(found / _SAMPLES_A_STEP)
        if count % _SAMPLES_A_STEP == 0:
            for optimiser in optimisers:
                optimiser.step(done)
