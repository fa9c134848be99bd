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


def running_sums(values: Array) -> Array:
    """Row i is the sum of the rows before i."""
    return np.concatenate([np.zeros((1, *values.shape[1:])), np.cumsum(values, axis=0, dtype=np.float64)])


def mean_between(values: Array, starts: Array, ends: Array) -> Array:
    """For each sentence, the mean over a range of sentences; zero where that is empty."""
    starts, ends = np.clip(starts, 0, len(values)), np.clip(ends, 0, len(values))
    sums = running_sums(values)
    return np.asarray(((sums[ends] - sums[starts]).T / np.maximum(ends - starts, 1)).T)


def window_mean(values: Array, first: int, last: int) -> Array:
    """The mean from `first` to `last` sentences further on."""
    here = np.arange(len(values))
    return mean_between(values, here + first, here + last + 1)


def run_bounds(runs: Array) -> tuple[Array, Array]:
    """Where each sentence's run, such as its paragraph, starts and ends. `runs` never decreases."""
    return np.searchsorted(runs, runs), np.searchsorted(runs, runs, side="right")


def run_mean(values: Array, runs: Array) -> Array:
    return mean_between(values, *run_bounds(runs))


def adjacent_run_means(values: Array, runs: Array) -> Array:
    """The means of the run before and of the run after."""
    starts, ends = run_bounds(runs)
    means = np.concatenate([run_mean(values, runs), np.zeros((1, *values.shape[1:]))])
    return table(means[starts - 1], means[ends])


def place_in_run(runs: Array) -> Array:
    """Logarithms of how many sentences of the run come before, and after."""
    starts, ends = run_bounds(runs)
    here = np.arange(len(runs))
    return np.log1p(table(here - starts, ends - 1 - here))


def latest(marked: Array) -> Array:
    """The index of the last marked sentence up to and including each; -1 before the first."""
    return np.maximum.accumulate(np.where(marked, np.arange(len(marked)), -1))
