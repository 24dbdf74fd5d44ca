"""The batch vote as a NumPy user would best write it, and inputs to time it on."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtri

Ints = NDArray[np.integer]
Reals = NDArray[np.floating]


class Batch(NamedTuple):
    """Question q has the samples offsets[q] to offsets[q + 1]."""

    offsets: NDArray[np.int64]
    answers: NDArray[np.int32]
    confidences: NDArray[np.float64]


def make_batch(
    m: int,
    samples: int = 1 << 20,
    *,
    ties: bool = False,
    ragged: bool = False,
    scattered: bool = False,
    distinct: bool = False,
    gaps: float = 0.0,
) -> Batch:
    """Questions of m samples, whose answers follow a geometric law over six codes.

    `ties` puts confidences on a 0.05 grid. `ragged` draws sizes from 1 to 2m - 1. `scattered`
    spreads the codes over int32. `distinct` gives each sample its own answer. `gaps` is the share
    of missing answers, and also of missing confidences.
    """
    random = np.random.default_rng(m)
    count = max(samples // m, 1)
    sizes = random.integers(1, 2 * m, count) if ragged else np.full(count, m)
    offsets = np.concatenate([[0], np.cumsum(sizes)])
    question = np.repeat(np.arange(count), sizes)
    total = len(question)
    if distinct:
        answers = np.arange(total) - offsets[question]
    else:
        answers = (random.geometric(0.5, total) + random.integers(0, 6, count)[question]) % 6
    if scattered:
        answers = (answers + 6 * question) * 2654435761 % 2**31
    confidences = random.random(total)
    if ties:
        confidences = np.round(confidences * 20) / 20
    answers[random.random(total) < gaps] = -1
    confidences[random.random(total) < gaps] = np.nan
    return Batch(offsets, answers.astype(np.int32), confidences)


def _doubled_midranks(starts_tie: NDArray[np.bool_]) -> Ints:
    """Of sorted values, counted from the start of the flattened array."""
    first = np.flatnonzero(starts_tie)
    lengths = np.diff(first, append=starts_tie.size)
    return np.repeat(2 * first + lengths + 1, lengths)


def vote_even(answers: Ints, confidences: Reals, gamma: float) -> tuple[Ints, Reals]:
    """Each row's winner and its share. Needs small codes, and nothing missing."""
    count, m = answers.shape
    rows = np.arange(count)[:, None]
    order = (np.argsort(confidences, axis=1) + rows * m).ravel()
    ordered = confidences.ravel()[order].reshape(count, m)
    starts_tie = np.ones((count, m), dtype=bool)
    np.not_equal(ordered[:, 1:], ordered[:, :-1], out=starts_tie[:, 1:])
    table = ndtri(np.arange(2 * m + 1) / (2 * m + 2))
    if starts_tie.all():
        quantiles = table[2::2]
        weights = np.tile(np.exp(gamma * quantiles / max(quantiles.std(), 1e-8)), count)
    else:
        quantiles = table[_doubled_midranks(starts_tie).reshape(count, m) - rows * (2 * m)]
        quantiles -= (np.einsum("ij->i", quantiles) / m)[:, None]
        spread = np.sqrt(np.einsum("ij,ij->i", quantiles, quantiles) / m)
        quantiles *= (gamma / np.maximum(spread, 1e-8))[:, None]
        weights = np.exp(quantiles, out=quantiles).ravel()
    codes = int(answers.max()) + 1
    cells = (answers + rows * codes).ravel()[order]
    totals = np.bincount(cells, weights, count * codes).reshape(count, codes)
    winners = totals.argmax(axis=1)
    return winners, totals[rows[:, 0], winners] / np.einsum("ij->i", totals)


def vote(batch: Batch, gamma: float) -> tuple[Ints, Reals]:
    """Each question's winner and its share, or -1 and NaN, for any sizes, codes and gaps."""
    count = len(batch.offsets) - 1
    answered = batch.answers >= 0
    question = np.repeat(np.arange(count), np.diff(batch.offsets))[answered]
    answers, confidences = batch.answers[answered], batch.confidences[answered]

    # Two argsorts are several times quicker than one lexsort.
    order = np.argsort(confidences)[: np.count_nonzero(~np.isnan(confidences))]
    order = order[np.argsort(question[order] * len(order) + np.arange(len(order)))]
    owner, ordered = question[order], confidences[order]
    starts_tie = np.ones(len(order), dtype=bool)
    starts_tie[1:] = (ordered[1:] != ordered[:-1]) | (owner[1:] != owner[:-1])
    sizes = np.bincount(owner, minlength=count)
    ranks = _doubled_midranks(starts_tie) - 2 * (np.cumsum(sizes) - sizes)[owner]
    quantiles = ndtri(ranks / (2 * sizes + 2)[owner])
    sizes = np.maximum(sizes, 1)
    quantiles -= (np.bincount(owner, quantiles, count) / sizes)[owner]
    spread = np.sqrt(np.bincount(owner, quantiles**2, count) / sizes)
    weights = np.ones(len(answers))
    weights[order] = np.exp(quantiles * (gamma / np.maximum(spread, 1e-8))[owner])

    cells, cell_of = np.unique(question << 31 | answers, return_inverse=True)
    totals, owner = np.bincount(cell_of, weights), cells >> 31
    best = np.zeros(count)
    np.maximum.at(best, owner, totals)
    leads = totals == best[owner]
    winners = np.full(count, -1)
    winners[owner[leads]] = cells[leads] & (2**31 - 1)
    with np.errstate(invalid="ignore"):
        return winners, best / np.bincount(owner, totals, count)
