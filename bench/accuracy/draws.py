"""Real samples, random draws from them, and accuracy with a tie counted as a fair draw."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
import tact

# The further columns of each public data set; docs/accuracy.md credits them.
DATA_SETS: dict[str, dict[str, Any]] = {
    "lsat_11models": {"source": "model"},
    "science_people": {"confidence": ["confidence", "surprise"]},
    "haiku_math5_direct": {},
    "mmlupro_10models": {
        "source": "model",
        "confidence": ["confidence", "token_prob", "linguistic", "neg_tokens"],
    },
    "mmlu_llama13b": {},
    "gpqa_gptoss20b": {},
    "math500_nemotron9b": {},
    "haiku_math5": {},
}


def read(folder: Path, name: str, most_questions: int | None = None) -> pl.DataFrame:
    """A data set, with questions numbered from 0 and each sample marked `right` or not."""
    text = dict.fromkeys(["question", "answer", "gold"], pl.String)
    frame = pl.read_csv(folder / f"{name}.csv", schema_overrides=text, infer_schema_length=None)
    names = frame["question"].unique(maintain_order=True)
    alone = tact.vote(frame.with_columns(question=pl.int_range(pl.len())))
    frame = frame.with_columns(
        pl.col("question").replace_strict(names, range(len(names)), return_dtype=pl.Int32),
        right=pl.Series([bool(right) for right in alone.correct]),
    )
    return frame.filter(pl.col("question") < (most_questions or len(names)))


def count_questions(frame: pl.DataFrame) -> int:
    return frame["question"].n_unique()


def draw(frame: pl.DataFrame, samples: int | None, seed: int) -> pl.DataFrame:
    """Renumbers the questions at random, shuffles their rows and keeps the first `samples`."""
    random = np.random.default_rng(seed)
    numbers = random.permutation(count_questions(frame))[frame["question"].to_numpy()]
    shuffled = frame.with_columns(question=numbers)[random.permutation(len(frame))]
    kept = pl.int_range(pl.len()).over("question") < (samples or len(frame))
    return shuffled.filter(kept).sort("question", maintain_order=True)


def split(frame: pl.DataFrame, share: float, most: int) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The questions to fit on, and the rest."""
    fitted = pl.col("question") < min(round(share * count_questions(frame)), most)
    return frame.filter(fitted), frame.filter(~fitted)


def draws(frame: pl.DataFrame, count: int) -> Iterator[pl.DataFrame]:
    """Draws of 8 and of 16 samples a question, in turn."""
    return (draw(frame, 8 if seed % 2 else 16, seed) for seed in range(count))


def accuracy(frame: pl.DataFrame, model: tact.Model | None = None) -> float:
    decisions = tact.vote(frame, model=model, tally=True)
    tally = decisions.tally
    assert tally is not None
    right = np.zeros(len(tally.score))
    voted = tally.sample_answer >= 0
    right[tally.sample_answer[voted]] = frame["right"].to_numpy()[voted]
    answers = pl.DataFrame({"question": tally.question, "score": tally.score, "right": right})
    best = pl.col("score").max().over("question")
    leaders = answers.filter(pl.col("score") >= best - 1e-9 * best.abs().clip(1))
    credit = leaders.group_by("question").agg(pl.col("right").mean())["right"]
    return float(credit.sum()) / len(decisions)


def gain(train: pl.DataFrame, test: pl.DataFrame, **options: Any) -> float:
    """Points over majority."""
    return 100 * (accuracy(test, tact.fit(train, **options)) - accuracy(test))
