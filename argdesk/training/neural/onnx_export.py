"""Turns the trained modules into the ONNX graphs that ship."""

import warnings
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
from onnxruntime.quantization import quantize_dynamic
from torch import Tensor, nn

from argdesk.mining import neural_network
from argdesk.mining.network_inputs import RELATED, RELATED_FEATURES
from argdesk.mining.sentence_encoder import ENCODED_WIDTH, OnnxGraph
from argdesk.training.neural.encoder import SentenceEncoder
from argdesk.training.neural.network import OUTPUTS, TrainableNetwork


def encoder_graph(encoder: SentenceEncoder) -> OnnxGraph:
    """The encoder as a quantised graph."""
    with TemporaryDirectory() as folder:
        full, small = Path(folder, "full.onnx"), Path(folder, "small.onnx")
        full.write_bytes(_traced(encoder, {"tokens": (torch.ones(2, 8, dtype=torch.int64), 2)}))
        # Weights of seven bits cannot overflow on processors that lack VNNI.
        quantize_dynamic(full, small, per_channel=True, reduce_range=True)
        return OnnxGraph(np.frombuffer(small.read_bytes(), np.uint8))


def network_graphs(members: Sequence[TrainableNetwork]) -> neural_network.JudgmentNetwork:
    """One pair of graphs that gives the members' mean logits."""
    vectors = torch.zeros(5, ENCODED_WIDTH)
    features = torch.zeros(5, members[0].sentences.features.in_features)
    sentences, pairs = _Sentences(members), _Pairs(members)
    inputs = {
        "sentences": vectors,
        "headings": vectors.clone(),
        "features": features,
        "related": torch.zeros(5, RELATED, dtype=torch.int64),
        "relations": torch.zeros(5, RELATED, RELATED_FEATURES),
    }
    *_, sources, targets = sentences(*inputs.values())
    graphs = (
        _traced(sentences, {name: (tensor, 1) for name, tensor in inputs.items()}),
        _traced(
            pairs,
            {
                "sources": (sources[:3].detach(), 1),
                "targets": (targets.detach(), 1),
                "features": (torch.zeros(3, 5, members[0].pair_features), 2),
            },
        ),
    )
    weights = torch.stack([nn.utils.parameters_to_vector(member.parameters()) for member in members])
    first, second = (OnnxGraph(np.frombuffer(graph, np.uint8)) for graph in graphs)
    return neural_network.JudgmentNetwork(first, second, weights.detach().half().numpy())


class _Sentences(nn.Module):
    def __init__(self, members: Sequence[TrainableNetwork]) -> None:
        super().__init__()
        self.members = nn.ModuleList(member.sentences for member in members)

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        logits, sources, targets = zip(*(member(*inputs) for member in self.members), strict=True)
        # The last output only helps the training.
        *shipped, _ = torch.split(torch.stack(logits).mean(0), [*OUTPUTS.values()], 1)
        return *shipped, torch.stack(sources, 1), torch.stack(targets, 1)


class _Pairs(nn.Module):
    def __init__(self, members: Sequence[TrainableNetwork]) -> None:
        super().__init__()
        self.members = nn.ModuleList(member.pairs for member in members)

    def forward(self, sources: Tensor, targets: Tensor, features: Tensor) -> Tensor:
        scores = [member(sources[:, k], targets[:, k], features) for k, member in enumerate(self.members)]
        return torch.stack(scores).mean(0)


def _traced(module: nn.Module, inputs: dict[str, tuple[Tensor, int]]) -> bytes:
    """The module as ONNX. Each example input comes with the number of its leading dimensions that vary."""
    graph = BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of batch sizes that do not vary here, and of a newer exporter
        torch.onnx.export(
            module.eval(),
            tuple(tensor for tensor, _ in inputs.values()),
            graph,  # type: ignore[arg-type]
            input_names=list(inputs),
            dynamic_axes={
                name: {k: f"{name}{k}" for k in range(count)} for name, (_, count) in inputs.items()
            },
            opset_version=17,
            dynamo=False,
        )
    return graph.getvalue()
