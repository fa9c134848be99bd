"""Turns sentences into vectors: the tokenizer, and the encoder that onnxruntime runs."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
import onnxruntime

from argdesk.domain.progress import Progress, no_progress
from argdesk.mining.arrays import Array

_OPENING_TOKENS, _CLOSING_TOKENS = 36, 10
_LENGTH_STEP, _LONGEST_WORD = 4, 30
_WORDS_READ = _OPENING_TOKENS + _CLOSING_TOKENS
_TOKENS_AT_ONCE = 768
ENCODED_WIDTH = 384


@dataclass(frozen=True)
class OnnxGraph:
    """A stored ONNX graph. Calling it runs it on one thread."""

    onnx: Array
    """The file's bytes."""

    def __call__(self, *inputs: Array) -> list[Array]:
        names = (node.name for node in self._session.get_inputs())
        return list(self._session.run(None, dict(zip(names, inputs, strict=True))))

    @cached_property
    def _session(self) -> Any:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # The other cores belong to the window, or to the other workers of a batch.
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        return onnxruntime.InferenceSession(self.onnx.tobytes(), options, ["CPUExecutionProvider"])


@dataclass(frozen=True)
class Tokenizer:
    """WordPiece. The usual library would bring a client for model hubs into an offline app."""

    vocabulary: Array
    """The bytes of its pieces, one a line."""

    def batches(self, sentences: Sequence[Sequence[str]]) -> list[tuple[Array, Array]]:
        """Indexes of sentences with their tokens, in batches of one length, so that none needs a mask."""
        first, last = self.ids["[CLS]"], self.ids["[SEP]"]
        pieces_of, batches = lru_cache(None)(self._pieces), defaultdict(list)
        for row, words in enumerate(sentences):
            pieces = [piece for word in _shortened(words) for piece in pieces_of(word)]
            tokens = [first, *_shortened(pieces), last]
            tokens += [last] * (-len(tokens) % _LENGTH_STEP)
            batches[len(tokens)].append([row, *tokens])
        tables = (np.array(batches[length], np.int64) for length in sorted(batches))
        return [(table[:, 0], table[:, 1:]) for table in tables]

    @cached_property
    def ids(self) -> dict[str, int]:
        return {piece: index for index, piece in enumerate(self.vocabulary.tobytes().decode().split("\n"))}

    def _pieces(self, word: str) -> list[int]:
        # Accents go as they did in pretraining, and apostrophes because some sources have lost them.
        letters = unicodedata.normalize("NFD", word[:_LONGEST_WORD].replace("'", ""))
        rest, pieces = "".join(c for c in letters if not unicodedata.combining(c)), list[int]()
        while rest:
            prefix = "##" if pieces else ""
            size = next((n for n in range(len(rest), 0, -1) if prefix + rest[:n] in self.ids), 0)
            if not size:
                return [self.ids["[UNK]"]]
            pieces.append(self.ids[prefix + rest[:size]])
            rest = rest[size:]
        return pieces


@dataclass(frozen=True)
class Encoder:
    """Gives each sentence a vector, from its opening and closing words."""

    tokenizer: Tokenizer
    graph: OnnxGraph

    def __call__(self, sentences: Sequence[Sequence[str]], progress: Progress = no_progress) -> Array:
        vectors, done = np.empty((len(sentences), ENCODED_WIDTH), np.float32), 0
        for rows, tokens in self.tokenizer.batches(sentences):
            step = _TOKENS_AT_ONCE // tokens.shape[1]
            for start in range(0, len(rows), step):
                progress((done + start) / len(sentences))
                vectors[rows[start : start + step]] = self.graph(tokens[start : start + step])[0]
            done += len(rows)
        return vectors


def _shortened(items: Sequence[Any]) -> Sequence[Any]:
    return items if len(items) <= _WORDS_READ else [*items[:_OPENING_TOKENS], *items[-_CLOSING_TOKENS:]]
