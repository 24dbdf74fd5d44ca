"""What a Python user would write without tact."""

import math
import re
from collections import Counter
from fractions import Fraction
from itertools import combinations
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray
from numpy_vote import vote_even
from scipy.special import betainc, ndtri
from scipy.stats import norm, rankdata

Array = NDArray[Any]

ANSWER = re.compile(r"\\boxed\{([^{}]*)\}|answer is ([^\n.]+)")
CONFIDENCE = re.compile(r"[Cc]onfidence: *(\d+)%")


def scipy_scores(confidences: list[float]) -> Array:
    quantiles: Array = norm.ppf(rankdata(confidences) / (len(confidences) + 1))
    scores: Array = (quantiles - quantiles.mean()) / (quantiles.std() or 1)
    return scores


def scipy_vote(answers: list[str], confidences: list[float], gamma: float) -> str:
    weights = np.exp(gamma * scipy_scores(confidences)).tolist()
    totals: dict[str, float] = {}
    for answer, weight in zip(answers, weights, strict=True):
        totals[answer] = totals.get(answer, 0) + weight
    return max(totals, key=totals.__getitem__)


def polars_vote(samples: pl.DataFrame, gamma: float) -> pl.DataFrame:
    """The vote on exact strings."""
    level = (pl.col("confidence").rank() / (pl.len() + 1)).over("question")
    ranked = samples.with_columns(quantile=ndtri(samples.select(level).to_series().to_numpy()))
    quantile = pl.col("quantile")
    score = (quantile - quantile.mean().over("question")) / quantile.std(0).over("question")
    return (
        ranked.lazy()
        .with_columns(weight=(gamma * score.fill_nan(0)).exp())
        .group_by("question", "answer")
        .agg(pl.col("weight").sum())
        .group_by("question")
        .agg(pl.col("answer").get(pl.col("weight").arg_max()))
        .collect()
    )


def settled(answers: list[str]) -> bool:
    """Adaptive-Consistency at 0.95."""
    first, second, *_ = [count for _, count in Counter(answers).most_common(2)] + [0]
    return bool(betainc(second + 1, first + 1, 0.5) >= 0.95)


def replay(questions: list[list[str]]) -> list[int]:
    return [next((n for n in range(4, len(q)) if settled(q[:n])), len(q)) for q in questions]


def fit_gamma(confidences: Array, right: Array) -> float:
    """Pooled Somers' D and its map to gamma, with no standard error."""
    hits = right.sum(axis=1)
    pairs = (hits * (right.shape[1] - hits)).sum()
    wins = rankdata(confidences, axis=1)[right].sum() - (hits * (hits + 1) / 2).sum()
    z, p = ndtri(wins / pairs), right.mean()
    return float(z * math.sqrt(2 + 4 * p * (1 - p) * z * z))


def cross_validate(answers: Array, confidences: Array, gold: Array) -> list[float]:
    """TACT's gain over majority in each of ten folds."""
    gains = []
    for fold in range(10):
        held = np.arange(len(answers)) % 10 == fold
        gamma = fit_gamma(confidences[~held], answers[~held] == gold[~held, None])
        weighted, plain = (vote_even(answers[held], confidences[held], g)[0] for g in (gamma, 0))
        gains.append((weighted == gold[held]).mean() - (plain == gold[held]).mean())
    return gains


def online(answers: Array, confidences: Array, gold: Array) -> list[str]:
    """Votes on each question in turn, and refits every 50 on the last 500."""
    gamma, winners = 0.0, []
    for seen in range(len(answers)):
        if seen >= 200 and seen % 50 == 0:
            window = slice(max(seen - 500, 0), seen)
            gamma = fit_gamma(confidences[window], answers[window] == gold[window, None])
        winners.append(scipy_vote(answers[seen].tolist(), confidences[seen].tolist(), gamma))
    return winners


def answer_key(answer: str) -> str:
    try:
        return str(Fraction(answer))
    except ValueError:
        return answer.strip().casefold()


def extract(text: str) -> tuple[str | None, float]:
    answers, stated = ANSWER.findall(text), CONFIDENCE.findall(text)
    return "".join(answers[-1]) if answers else None, int(stated[-1]) / 100 if stated else math.nan


def copies(texts: list[str]) -> list[tuple[int, int]]:
    grams = [{text[i : i + 5] for i in range(len(text) - 4)} for text in texts]
    pairs = combinations(enumerate(grams), 2)
    return [(i, j) for (i, a), (j, b) in pairs if (n := len(a & b)) >= 0.95 * (len(a) + len(b) - n)]


def simulate(questions: int, samples: int) -> tuple[Array, Array]:
    rng = np.random.default_rng(0)
    answers = rng.choice(4, (questions, samples), p=[0.45, 0.25, 0.18, 0.12])
    noise = rng.normal(0, 0.1, answers.shape)
    return answers, np.clip(np.where(answers == 0, 0.8, 0.2) + noise, 0.01, 0.99)
