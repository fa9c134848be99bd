"""Fits a full model on labelled corpora: further from the bundled one, or from scratch."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib.util import find_spec

import numpy as np
from sklearn.linear_model import LogisticRegression

from argdesk.domain.errors import InputError
from argdesk.formats.standoff import Record
from argdesk.ingest.plain_text import document_from_text
from argdesk.mining import categories
from argdesk.mining.analysis import predict
from argdesk.mining.arrays import Array
from argdesk.mining.linear_models import LinearModel
from argdesk.mining.model import Model, load_model
from argdesk.mining.parsed_text import parse_text
from argdesk.mining.sentence_encoder import Encoder
from argdesk.mining.sentence_partition import SentencePartition, cut_features, possible_cuts
from argdesk.training.examples import Example
from argdesk.training.fit_linear_models import fit_linear
from argdesk.training.fit_word_vectors import fit_vectors

ADAPTING_EPOCHS, ENCODER_EPOCHS, NETWORK_EPOCHS, FURTHER_EPOCHS = 20.0, 4.0, 6.5, 4.0
MEMBERS, _MASKED_ENCODINGS = 4, 3
_FOLDS, _FEWEST_DOCUMENTS = 3, 12
_BOUND_SLACK = 16
"""Characters: labellers differ on whether "because" belongs to the reason."""
_CUT_FROM = 0.2
Report = Callable[[str], object]


def fit_further(examples: Sequence[Example]) -> Model:
    """The bundled model, with its network trained further. What no example teaches is kept as it is."""
    _check(examples)
    from argdesk.training.neural import loops, onnx_export, samples

    model = load_model()
    taught = {name for example in examples for name in example.possible if example.known(name).any()}
    examples = [_with_bundled_labels(example, model, taught) for example in examples]
    ready = [samples.Sample.of(one, model.vectors, model.words(one.parsed.grams)) for one in examples]
    encodings = [loops.encode(model.encoder, examples)]
    members = [
        loops.fit_network(ready, encodings, FURTHER_EPOCHS, seed, start)
        for seed, start in enumerate(model.network.weights)
    ]
    return replace(model, network=onnx_export.network_graphs(members))


def fit_from_scratch(examples: Sequence[Example], unlabelled: Sequence[Record], report: Report) -> Model:
    """A model with every part fitted anew, the encoder from its published weights.

    `report` is told each stage.
    """
    _check(examples)
    from argdesk.training.neural import encoder, loops, masked_encoder, onnx_export, samples

    report("Fitting word vectors")
    parsed_texts = [
        *(e.parsed for e in examples),
        *(parse_text(document_from_text(r["text"])) for r in unlabelled),
    ]
    vectors = fit_vectors(words for parsed in parsed_texts for words in parsed.words)
    report("Fitting the linear model")
    words, scores = fit_words(examples)
    ready = [samples.Sample.of(one, vectors, own) for one, own in zip(examples, scores, strict=True)]
    report("Adapting the encoder to judgments")
    tokenizer, tuned = encoder.pretrained()
    masked = masked_encoder.MaskedEncoder(tokenizer, tuned, map(loops.texts_of, examples))
    loops.adapt_encoder(masked, ready, ADAPTING_EPOCHS)
    report("Tuning the encoder")
    # Told the linear model's scores, the encoder would learn only what they lack.
    unaided = [replace(one, tables=one.tables | {"scores": 0 * one.tables["scores"]}) for one in ready]
    loops.tune_encoder(masked, unaided, ENCODER_EPOCHS)
    encodings = [loops.encode_masked(masked, examples) for _ in range(_MASKED_ENCODINGS)]
    shipped = Encoder(tokenizer, onnx_export.encoder_graph(tuned))
    report("Fitting the network")
    encodings.append(loops.encode(shipped, examples))
    members = [loops.fit_network(ready, encodings, NETWORK_EPOCHS, seed) for seed in range(MEMBERS)]
    network = onnx_export.network_graphs(members)
    return Model(shipped, words, vectors, network, fit_partition(examples), kind_traditions(examples))


def fit_words(examples: Sequence[Example]) -> tuple[LinearModel, list[Array]]:
    """The linear model, and each example's scores from one that had not seen its family."""

    def targets(example: Example) -> Array:
        columns = []
        for output, members in categories.WORD_SCORES:
            possible = example.possible[output]
            inside, every = possible[:, list(members)].sum(axis=1), possible.sum(axis=1)
            columns.append(np.select([inside == every, inside == 0], [1, 0], np.nan))
        return np.column_stack(columns)

    families = {name: k % _FOLDS for k, name in enumerate(sorted({e.family for e in examples}))}
    sizes = [len(example.parsed) for example in examples]
    words, scores = fit_linear(
        [example.parsed.grams for example in examples],
        np.concatenate([targets(example) for example in examples]),
        np.repeat([families[example.family] for example in examples], sizes),
        _FEWEST_DOCUMENTS,
    )
    return words, np.split(scores, np.cumsum(sizes)[:-1])


def fit_partition(examples: Sequence[Example]) -> SentencePartition:
    """Fits the cuts on the examples in which a sentence was divided; with none, gives the bundled fit."""
    rows, right = [], []
    for example in examples:
        if any(source == target for source, target in example.supports):
            marked = np.flatnonzero(~example.possible["role"][:, categories.UNMARKED])
            if cuts := possible_cuts(example.parsed, marked.tolist()):
                rows.append(cut_features(example.parsed, cuts))
                for row, cut in cuts:
                    slack = np.abs(
                        np.array(example.statement_bounds) - max(cut.conclusion.start, cut.reasons[0].start)
                    )
                    right.append((row, row) in example.supports and slack.min() <= _BOUND_SLACK)
    if len(set(right)) < 2:
        return load_model().partition
    fitted = LogisticRegression().fit(np.concatenate(rows), right)
    return SentencePartition(fitted.coef_[0], float(fitted.intercept_[0]), _CUT_FROM)


def kind_traditions(examples: Sequence[Example]) -> tuple[str, ...]:
    """The legal traditions whose examples have kinds of reason labelled."""
    named = {
        e.parsed.court.tradition for e in examples if e.known("kind").any() and e.parsed.court.house_style
    }
    return tuple(sorted(named))


def _check(examples: Sequence[Example]) -> None:
    if not any(example.statement_bounds for example in examples):
        raise InputError("there are no labelled statements to learn from")
    if not all(map(find_spec, ("torch", "onnx"))):
        raise InputError('training on corpora needs PyTorch: install argdesk with its "train" extra')


def _with_bundled_labels(example: Example, model: Model, taught: set[str]) -> Example:
    """The example with the bundled model's answers for each output that no example teaches."""
    chances, _ = predict(example.parsed, model)
    guesses = {
        "role": chances.roles,
        "voice": chances.voices,
        "matter": chances.matters,
        "kind": chances.kinds,
    }
    kept = {k: one == one.max(axis=1, keepdims=True) for k, one in guesses.items() if k not in taught}
    return replace(example, possible=example.possible | kept)
