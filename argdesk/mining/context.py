"""A sentence's surroundings, as columns of features. Values are sentences by columns."""

import numpy as np

from argdesk.mining.ngrams import Array


def table(*columns: Array) -> Array:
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
    """Counts up wherever the value changes."""
    return np.cumsum(np.diff(values, prepend=values[:1]) != 0)


def place_in_run(runs: Array) -> Array:
    """Logarithms of how many sentences of the run come before, and after. `runs` never decreases."""
    starts, ends = np.searchsorted(runs, runs), np.searchsorted(runs, runs, side="right")
    here = np.arange(len(runs))
    return np.log1p(table(here - starts, ends - 1 - here))


def latest(marked: Array) -> Array:
    """The index of the last marked sentence up to and including each; -1 before the first."""
    return np.maximum.accumulate(np.where(marked, np.arange(len(marked)), -1))
