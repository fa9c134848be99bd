"""The network that reads a whole judgment: a class for each sentence, and a score for each pair."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from argdesk.mining import categories
from argdesk.mining.network_inputs import RELATED, RELATED_FEATURES
from argdesk.mining.sentence_encoder import ENCODED_WIDTH
from argdesk.training.examples import RHETORICAL_ROLES

OUTPUTS = {
    "role": len(categories.ROLES),
    "voice": len(categories.VOICES),
    "matter": len(categories.MATTERS),
    "kind": len(categories.KINDS),
    "rhetoric": len(RHETORICAL_ROLES),
}
WIDTH, PAIR_WIDTH, _MATCH_WIDTH = 192, 64, 32
_MESSAGE, _HEADS, _DROPOUT = 96, 4, 0.25
_VOICES = len(categories.VOICES)
_RUNNING_COUNTS = 4
"""How many running counts a sentence carries: of statements, key ones, rulings and parties' words."""


class Attention(nn.Module):
    """Tells each sentence of its related ones, and of the judgment as a whole."""

    def __init__(self) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(WIDTH)
        self.own, self.other = nn.Linear(WIDTH, _MESSAGE), nn.Linear(WIDTH, _MESSAGE)
        self.relation = nn.Linear(RELATED_FEATURES, _MESSAGE)
        self.weigh, self.pool = nn.Linear(_MESSAGE, _HEADS), nn.Linear(WIDTH, _HEADS)
        self.merge, self.whole = nn.Linear(_MESSAGE, WIDTH), nn.Linear(WIDTH, WIDTH)

    def forward(self, states: Tensor, related: Tensor, relations: Tensor) -> Tensor:
        states = self.norm(states)
        messages = functional.gelu(
            self.own(states)[:, None] + self.other(states)[related] + 2 * self.relation(relations)
        )
        weights = (2 * self.weigh(messages)).softmax(1)[..., None]
        heard = (messages.reshape(-1, RELATED, _HEADS, _MESSAGE // _HEADS) * weights).sum(1).flatten(1)
        whole = (states.reshape(-1, _HEADS, WIDTH // _HEADS) * self.pool(states).softmax(0)[..., None]).sum(0)
        out: Tensor = 2 * self.merge(heard) + self.whole(whole.reshape(1, WIDTH))
        return out


class SentenceNetwork(nn.Module):
    """LSTM layers and attention over the sentences of one document."""

    def __init__(self, features: int) -> None:
        super().__init__()
        self.drop = nn.Dropout(_DROPOUT)
        self.sentence = nn.Sequential(nn.LayerNorm(ENCODED_WIDTH), self.drop, nn.Linear(ENCODED_WIDTH, WIDTH))
        self.heading = nn.Sequential(self.drop, nn.Linear(ENCODED_WIDTH, WIDTH, bias=False))
        self.features = nn.Linear(features, WIDTH)
        self.own = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, WIDTH), nn.GELU())
        self.norms = nn.ModuleList(nn.LayerNorm(WIDTH) for _ in range(3))
        self.layers = nn.ModuleList(nn.LSTM(WIDTH, WIDTH // 2, bidirectional=True) for _ in range(2))
        self.merges = nn.ModuleList(nn.Linear(WIDTH, WIDTH) for _ in range(2))
        self.attention = Attention()
        self.classes = nn.Sequential(
            nn.Linear(WIDTH, WIDTH), nn.GELU(), self.drop, nn.Linear(WIDTH, sum(OUTPUTS.values()))
        )
        self.ends = nn.Linear(WIDTH + len(categories.ROLES) + _VOICES, 2 * (PAIR_WIDTH + _MATCH_WIDTH))

    def forward(
        self, sentences: Tensor, headings: Tensor, features: Tensor, related: Tensor, relations: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """The logits of all `OUTPUTS`, and each sentence's state as a source and as a target."""
        states = self.sentence(sentences) + self.heading(headings) + 2 * self.features(features)
        states = states + self.drop(self.own(states))
        for norm, layer, merge in zip(self.norms, self.layers, self.merges, strict=False):
            states = states + 2 * merge(self.drop(layer(self.drop(norm(states))[:, None])[0][:, 0]))
            if layer is self.layers[0]:
                states = states + self.drop(self.attention(states, related, relations))
        states = self.drop(self.norms[-1](states))
        logits = self.classes(states)
        roles, voices, *_ = (part.softmax(1).detach() for part in logits.split([*OUTPUTS.values()], 1))
        counted = [
            roles[:, first:].sum(1) for first in (categories.DETAIL, categories.REASON, categories.HOLDING)
        ]
        counts = torch.stack([*counted, voices[:, categories.APPLICANT :].sum(1)], 1)
        ends = self.ends(torch.cat([states, 3 * roles, 3 * voices], 1)).split(PAIR_WIDTH + _MATCH_WIDTH, 1)
        passed = counts.cumsum(0)
        source, target = (torch.cat([end, voices, passed, passed - counts], 1) for end in ends)
        return logits, source, target


class PairNetwork(nn.Module):
    """Scores each relation between two sentences, from their states and the features of the pair."""

    def __init__(self, features: int) -> None:
        super().__init__()
        self.features = nn.Linear(features + 1 + 2 * _RUNNING_COUNTS + _MATCH_WIDTH, PAIR_WIDTH)
        self.scores = nn.Sequential(
            nn.Linear(PAIR_WIDTH, PAIR_WIDTH // 2),
            nn.ReLU(),
            nn.Linear(PAIR_WIDTH // 2, len(categories.RELATIONS)),
        )

    def forward(self, sources: Tensor, targets: Tensor, features: Tensor) -> Tensor:
        """The scores, as sources by targets by relations."""
        sizes = [PAIR_WIDTH, _MATCH_WIDTH, _VOICES, _RUNNING_COUNTS, _RUNNING_COUNTS]
        own, match, voices, through, before = torch.split(sources[:, None], sizes, 2)
        other, other_match, other_voices, other_through, other_before = torch.split(targets[None], sizes, 2)
        between = functional.relu(other_before - through) + functional.relu(before - other_through)
        one_voice = (voices * other_voices).sum(2, keepdim=True)
        pairs = torch.cat(
            [features, one_voice, torch.log(1 + between), (-between).exp(), match * other_match], 2
        )
        out: Tensor = 3 * self.scores(functional.relu(own + other + 2 * self.features(pairs)))
        return out


class TrainableNetwork(nn.Module):
    def __init__(self, feature_tables: int, pair_features: int) -> None:
        super().__init__()
        self.pair_features = pair_features
        self.sentences, self.pairs = SentenceNetwork(feature_tables), PairNetwork(pair_features)
