"""all-MiniLM-L6-v2, laid out to train quickly on a processor."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from argdesk.mining.sentence_encoder import ENCODED_WIDTH as WIDTH
from argdesk.mining.sentence_encoder import Tokenizer

PRETRAINED = "sentence-transformers/all-MiniLM-L6-v2"
_LAYERS, _HEADS, _DROPOUT = 6, 12, 0.1


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.attend, self.merge = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.widen, self.narrow = nn.Linear(WIDTH, 4 * WIDTH), nn.Linear(4 * WIDTH, WIDTH)
        self.first_norm, self.last_norm = nn.LayerNorm(WIDTH, 1e-12), nn.LayerNorm(WIDTH, 1e-12)
        self.drop = nn.Dropout(_DROPOUT)

    def forward(self, states: Tensor, batches: Sequence[Tensor]) -> Tensor:
        """`states` has a row for every token of every batch, so that each product is one large one."""
        mixed = []
        for batch, part in zip(batches, _divided(self.attend(states), batches), strict=True):
            query, key, value = part.reshape(-1, batch.shape[1], 3, _HEADS, WIDTH // _HEADS).unbind(2)
            weights = query.transpose(1, 2) @ key.permute(0, 2, 3, 1) * (WIDTH // _HEADS) ** -0.5
            mixed.append((weights.softmax(-1) @ value.transpose(1, 2)).transpose(1, 2).reshape(-1, WIDTH))
        states = self.first_norm(states + self.drop(self.merge(torch.cat(mixed))))
        out: Tensor = self.last_norm(states + self.drop(self.narrow(functional.gelu(self.widen(states)))))
        return out


class SentenceEncoder(nn.Module):
    """From batches of tokens, each of one length, to a vector for each sentence."""

    def __init__(self, vocabulary: int) -> None:
        super().__init__()
        self.tokens = nn.Embedding(vocabulary, WIDTH).requires_grad_(False)
        self.places = nn.Parameter(torch.zeros(64, WIDTH))
        self.norm = nn.LayerNorm(WIDTH, 1e-12)
        self.layers = nn.ModuleList(Layer() for _ in range(_LAYERS))

    def forward(self, *batches: Tensor) -> Tensor:
        return mean_states(self.states(batches), batches)

    def states(self, batches: Sequence[Tensor]) -> Tensor:
        """A row for every token of every batch."""
        embedded = [(self.tokens(b) + self.places[: b.shape[1]]).reshape(-1, WIDTH) for b in batches]
        states: Tensor = self.norm(torch.cat(embedded))
        if torch.is_autocast_enabled("cpu"):
            states = states.bfloat16()
        for layer in self.layers:
            states = layer(states, batches)
        return states


def mean_states(states: Tensor, batches: Sequence[Tensor]) -> Tensor:
    """Each sentence's vector, from the states of its tokens."""
    parts = zip(batches, _divided(states.float(), batches), strict=True)
    return torch.cat([part.reshape(-1, batch.shape[1], WIDTH).mean(1) for batch, part in parts])


def _divided(rows: Tensor, batches: Sequence[Tensor]) -> Sequence[Tensor]:
    return [rows] if len(batches) == 1 else torch.split(rows, [batch.numel() for batch in batches])


def pretrained() -> tuple[Tokenizer, SentenceEncoder]:
    """The published tokenizer and encoder, which are downloaded once."""
    vocabulary = Path(hf_hub_download(PRETRAINED, "vocab.txt")).read_bytes().rstrip()
    tokenizer = Tokenizer(np.frombuffer(vocabulary, np.uint8))
    published = load_file(hf_hub_download(PRETRAINED, "model.safetensors"))
    encoder = SentenceEncoder(len(tokenizer.ids))
    weights = {
        "tokens.weight": published["embeddings.word_embeddings.weight"],
        "places": published["embeddings.position_embeddings.weight"][: len(encoder.places)]
        + published["embeddings.token_type_embeddings.weight"][0],
    }
    names = {
        "attend": [f"attention.self.{part}" for part in ("query", "key", "value")],
        "merge": ["attention.output.dense"],
        "first_norm": ["attention.output.LayerNorm"],
        "widen": ["intermediate.dense"],
        "narrow": ["output.dense"],
        "last_norm": ["output.LayerNorm"],
    }
    for kind in ("weight", "bias"):
        weights[f"norm.{kind}"] = published[f"embeddings.LayerNorm.{kind}"]
        for layer in range(_LAYERS):
            for ours, theirs in names.items():
                parts = [published[f"encoder.layer.{layer}.{name}.{kind}"] for name in theirs]
                weights[f"layers.{layer}.{ours}.{kind}"] = torch.cat(parts)
    encoder.load_state_dict(weights)
    return tokenizer, encoder
