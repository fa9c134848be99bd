"""NumPy helpers. In a table, each row is a sentence and each column a feature."""

from typing import Any

import numpy as np

Array = np.ndarray[Any, np.dtype[Any]]


def table(*columns: Array) -> Array:
    """Columns and tables, side by side, as one table of floats."""
    return np.concatenate([c[:, None] if c.ndim == 1 else c for c in columns], axis=1, dtype=np.float32)


def one_hot(values: Array, count: int) -> Array:
    return np.asarray(values[:, None] == np.arange(count))


def shifted(values: Array, step: int) -> Array:
    """The values of the sentence `step` further on; zero beyond either end."""
    moved = np.zeros_like(values)
    if step > 0:
        moved[:-step] = values[step:]
    else:
        moved[-step:] = values[:step]
    return moved


def runs_of(values: Array) -> Array:
    """Numbers each run of equal values, from 0."""
    return np.cumsum(np.diff(values, prepend=values[:1]) != 0)


def place_in_run(runs: Array) -> Array:
    """Logarithms of how many sentences of the run come before, and after. `runs` never decreases."""
    starts, ends = np.searchsorted(runs, runs), np.searchsorted(runs, runs, side="right")
    here = np.arange(len(runs))
    return np.log1p(table(here - starts, ends - 1 - here))


def latest(marked: Array) -> Array:
    """The index of the last marked sentence up to and including each; -1 before the first."""
    return np.maximum.accumulate(np.where(marked, np.arange(len(marked)), -1))


def unit_rows(rows: Array) -> Array:
    """The rows, each scaled to length one. A row of zeros stays so."""
    return np.asarray(rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-9))


def sigmoid(logits: Array) -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2))


def logit(chances: Array | float) -> Array:
    held = np.clip(chances, 1e-4, 1 - 1e-4)
    return np.asarray(np.log(held / (1 - held)))


def softmax(logits: Array, axis: int = -1) -> Array:
    raised = np.exp(logits - logits.max(axis=axis, keepdims=True))
    return np.asarray(raised / raised.sum(axis=axis, keepdims=True))
