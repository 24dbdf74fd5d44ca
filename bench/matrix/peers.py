"""Each job as a polars user would best write it. Answers are compared exactly."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from itertools import combinations

import numpy as np
import polars as pl
from scipy.special import betainc, ndtri
from scipy.stats import rankdata

QUESTION, CONFIDENCE = pl.col("question"), pl.col("confidence")
RIGHT = pl.col("answer") == pl.col("gold")


def scores(samples: pl.DataFrame) -> object:
    confidences = samples["confidence"].head(1_000_000).to_numpy()
    quantiles = ndtri(rankdata(confidences) / (len(confidences) + 1))
    return (quantiles - quantiles.mean()) / (quantiles.std() or 1)


def ranked(samples: pl.DataFrame) -> pl.DataFrame:
    return samples.with_columns(rank=CONFIDENCE.rank().over(QUESTION), m=pl.len().over(QUESTION))


def scored(ranks: pl.DataFrame) -> pl.DataFrame:
    quantile = pl.col("quantile")
    score = (quantile - quantile.mean().over(QUESTION)) / quantile.std(0).over(QUESTION)
    levels = (ranks["rank"] / (ranks["m"] + 1)).to_numpy()
    return ranks.with_columns(quantile=ndtri(levels)).with_columns(score=score.fill_nan(0))


def winners(samples: pl.DataFrame, **weights: pl.Expr) -> pl.DataFrame:
    """The leading answer under each of the weights."""
    totals = samples.lazy().with_columns(**weights).group_by(QUESTION, "answer")
    leads = (pl.col("answer").get(pl.col(name).arg_max()).alias(name) for name in weights)
    return totals.agg(pl.col(*weights).sum()).group_by(QUESTION).agg(leads).collect()


def vote(samples: pl.DataFrame) -> pl.DataFrame:
    return winners(scored(ranked(samples)), tact=pl.col("score").exp())


def top_two(samples: pl.DataFrame) -> pl.DataFrame:
    votes = pl.col("len")
    return (
        samples.lazy()
        .group_by(QUESTION, "answer")
        .len()
        .group_by(QUESTION)
        .agg(
            leader=pl.col("answer").get(votes.arg_max()),
            first=votes.max(),
            second=votes.top_k(2).sum() - votes.max(),
        )
        .collect()
    )


def stop(samples: pl.DataFrame) -> object:
    """Adaptive-Consistency."""
    top = top_two(samples)
    return betainc(top["second"].to_numpy() + 1, top["first"].to_numpy() + 1, 0.5) >= 0.95


def pairs(ranks: pl.DataFrame, right: pl.Expr) -> pl.DataFrame:
    """For each question, the pairs of a right and a wrong sample, and those that the right wins."""
    hits = pl.len().cast(pl.Float64)
    return (
        ranks.filter(right)
        .group_by(QUESTION)
        .agg(
            pairs=hits * (pl.col("m").first() - hits),
            wins=pl.col("rank").sum() - hits * (hits + 1) / 2,
        )
    )


def gamma(counted: pl.DataFrame) -> float:
    z = ndtri(float(counted["wins"].sum()) / max(float(counted["pairs"].sum()), 1))
    return float(z * math.sqrt(2 + z * z))


def fit(samples: pl.DataFrame) -> float:
    """Gamma alone: no standard error, choice of rule, probability or stopping."""
    return gamma(pairs(ranked(samples), RIGHT))


def fit_unlabelled(samples: pl.DataFrame) -> float:
    """Gamma alone, with the leader of each clear question as its gold."""
    top = top_two(samples).with_columns(margin=pl.col("first") - pl.col("second"))
    clear = top.filter(pl.col("margin") >= pl.col("margin").quantile(0.4))
    return fit(samples.drop("gold").join(clear.select(QUESTION, gold="leader"), on="question"))


def compare(samples: pl.DataFrame) -> pl.DataFrame:
    """The accuracy of TACT over five folds and of the baselines, but of no other fitted rule."""
    table = scored(ranked(samples)).with_columns(highest=CONFIDENCE.max().over(QUESTION))
    counted = pairs(table, RIGHT)
    folds = QUESTION % 5
    gammas = pl.Series([gamma(counted.filter(folds != fold)) for fold in range(5)])
    below = (CONFIDENCE - pl.col("highest")) / CONFIDENCE.std()
    weights = {
        "majority": pl.lit(1.0),
        "tact": (pl.lit(gammas).gather(folds) * pl.col("score")).exp(),
        "weighted": CONFIDENCE,
        "best": below == 0,
        "borda": pl.col("rank").sqrt(),
        "top": CONFIDENCE * (pl.col("rank") > 0.9 * pl.col("m")),
    }
    weights |= {f"cisc {k}": (below * 2.0**k).exp() for k in range(-4, 5)}
    for power in (0.5, 1, 2, 4):
        weights |= {
            f"power {power}": CONFIDENCE**power,
            f"power -{power}": (1 - CONFIDENCE) ** power,
        }
    golds = samples.group_by(QUESTION).agg(pl.col("gold").first())
    chosen = winners(table, **weights).join(golds, on="question")
    return chosen.select((pl.col(name) == pl.col("gold")).mean() for name in weights)


def online(samples: pl.DataFrame) -> pl.DataFrame:
    """Votes by a gamma that is refitted every 50 questions on the last 500."""
    table = scored(ranked(samples))
    counted = pairs(table, RIGHT)
    ends = range(0, table["question"][-1] + 1, 50)
    gammas = [gamma(counted.filter(QUESTION.is_between(end - 500, end - 1))) for end in ends]
    used = pl.lit(pl.Series(gammas)).gather(QUESTION // 50)
    return winners(table, tact=(used.fill_nan(0).clip(-4, 4) * pl.col("score")).exp())


def answer_keys(samples: pl.DataFrame) -> pl.Series:
    """Numbers by Fraction, and the rest by case. Each spelling is read once."""

    def key(answer: str) -> str:
        try:
            return str(Fraction(answer))
        except ValueError:
            return answer.strip().casefold()

    spellings = samples["answer"].unique()
    return samples["answer"].replace_strict(spellings, [key(answer) for answer in spellings])


def extract(samples: pl.DataFrame) -> pl.DataFrame:
    """Two patterns, each at its first match."""
    text = pl.col("text")
    return samples.select(
        answer=text.str.extract(r"answer is (.+?)\.(?:\s|$)"),
        confidence=text.str.extract(r"[Cc]onfidence: *(\d+)%").cast(float) / 100,
    )


def copies(samples: pl.DataFrame) -> list[tuple[int, int, int]]:
    """By Python's sets."""
    found = []
    for question, texts in samples.group_by(QUESTION).agg("text").iter_rows():
        grams = [{text[i : i + 5] for i in range(len(text) - 4)} for text in texts]
        for (i, a), (j, b) in combinations(enumerate(grams), 2):
            if (shared := len(a & b)) >= 0.95 * (len(a) + len(b) - shared):
                found.append((question, i, j))
    return found


def replay(samples: pl.DataFrame) -> pl.DataFrame:
    """The samples that Adaptive-Consistency would use."""
    votes, first = pl.col("votes"), pl.col("first")
    steps = (
        samples.with_columns(votes=pl.int_range(1, pl.len() + 1).over(QUESTION, "answer"))
        .with_columns(first=votes.cum_max().over(QUESTION))
        .with_columns(
            second=(votes * (first == first.shift())).cum_max().over(QUESTION).fill_null(0)
        )
    )
    rivals = np.arange(int(steps["second"].to_numpy().max()) + 1)
    needed = rivals + np.array([convincing_margin(rival) for rival in rivals.tolist()])
    settled = first >= pl.lit(pl.Series(needed)).gather("second")
    return steps.with_columns(done=settled).group_by(QUESTION).agg(pl.col("done").arg_max() + 1)


def convincing_margin(rival: int) -> int:
    margins = np.arange(int(2.3 * math.sqrt(rival)), int(2.4 * math.sqrt(rival)) + 6)
    return int(margins[np.argmax(betainc(rival + 1, rival + margins + 1, 0.5) >= 0.95)])


def for_job(job: str, samples: pl.DataFrame) -> Callable[[], object]:
    if job == "vote on codes":
        samples = samples.with_columns(pl.col("answer").cast(pl.Categorical).to_physical())
    if samples["question"].is_sorted():
        samples = samples.set_sorted("question")
    named: dict[str, Callable[[pl.DataFrame], object]] = {
        "fit unlabelled": fit_unlabelled,
        "fit tact-lf": fit_unlabelled,
        "fit tact-semi": fit_unlabelled,
        "answer keys": answer_keys,
        "probability": vote,
    }
    jobs = {
        f.__name__: f for f in (scores, vote, stop, replay, fit, compare, online, extract, copies)
    }
    return partial(named.get(job) or jobs[job.split()[0]], samples)
