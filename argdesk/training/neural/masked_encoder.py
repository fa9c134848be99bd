"""The encoder as it trains: with some tokens hidden, which a head that never ships must predict."""

from collections.abc import Iterable, Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from argdesk.mining.sentence_encoder import ENCODED_WIDTH, Tokenizer
from argdesk.training.neural.encoder import SentenceEncoder, mean_states

Texts = Sequence[Sequence[str]]
_PREDICTED_TOKENS = 8192
"""Only so many of the commonest are ever hidden, which makes the head a quarter of the size."""
_LEFT_IN_SIGHT = 0.15
"""The share of the predicted tokens that is not hidden, since none is when the app runs."""
_HAS_BFLOAT16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))


class MaskedEncoder(nn.Module):
    def __init__(self, tokenizer: Tokenizer, encoder: SentenceEncoder, documents: Iterable[Texts]) -> None:
        super().__init__()
        self.tokenizer, self.encoder = tokenizer, encoder
        counts = torch.zeros(len(tokenizer.ids))
        for texts in documents:
            for _, tokens in tokenizer.batches(texts):
                counts += torch.from_numpy(np.bincount(tokens.ravel(), minlength=len(counts)))
        counts[[tokenizer.ids[name] for name in ("[CLS]", "[SEP]", "[UNK]")]] = 0
        often, common = counts.topk(min(_PREDICTED_TOKENS, int(counts.count_nonzero())))
        self.classes = torch.full(counts.shape, -1).index_put((common,), torch.arange(len(common)))
        scores = nn.Linear(ENCODED_WIDTH, len(common))
        scores.load_state_dict({"weight": encoder.tokens.weight[common], "bias": often.log().log_softmax(0)})
        self.head = nn.Sequential(
            nn.Linear(ENCODED_WIDTH, ENCODED_WIDTH), nn.GELU(), nn.LayerNorm(ENCODED_WIDTH), scores
        )

    def forward(self, texts: Texts, share: float) -> tuple[Tensor, Tensor]:
        """The sentences' vectors with this share of their tokens hidden, and the mean loss on those."""
        order, tables = zip(*self.tokenizer.batches(texts), strict=True)
        tokens = torch.from_numpy(np.concatenate([table.ravel() for table in tables]))
        draws = torch.rand(len(tokens))
        asked = (draws < share) & (self.classes[tokens] >= 0)
        shown = tokens.masked_fill(asked & (draws > share * _LEFT_IN_SIGHT), self.tokenizer.ids["[MASK]"])
        parts = torch.split(shown, [table.size for table in tables])
        batches = [part.reshape(table.shape) for part, table in zip(parts, tables, strict=True)]
        with torch.autocast("cpu", torch.bfloat16, enabled=_HAS_BFLOAT16):
            states = self.encoder.states(batches)
            scores = self.head(states[asked])
        loss = functional.cross_entropy(scores.float(), self.classes[tokens[asked]], reduction="sum")
        return mean_states(states, batches)[np.argsort(np.concatenate(order))], loss / asked.sum().clamp(1)
