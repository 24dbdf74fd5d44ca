"""Tables of awkward shapes, as CSV files with nothing quoted."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from string import ascii_lowercase

import numpy as np
import polars as pl
from numpy.typing import NDArray

VOCABULARY = 3000
PROSE = "so we add the first two terms then divide both sides by it and check each case"


def spelt(codes: NDArray[np.int64]) -> pl.Series:
    """Whole numbers, decimals, fractions, quantities and words."""
    forms = ("{}", "{}.25", "{}/3001", "{} cm", "-{}", "item {}")
    words = pl.Series([forms[n % len(forms)].format(n + 1) for n in range(VOCABULARY + 64)])
    return words.gather(codes)


def table(sizes: NDArray[np.int64]) -> pl.DataFrame:
    """Each question is right at its own rate, and its wrong answers have a long tail."""
    random = np.random.default_rng(len(sizes))
    question = np.repeat(np.arange(len(sizes)), sizes)
    gold = random.integers(VOCABULARY, size=len(sizes))[question]
    right = random.random(len(question)) < random.beta(2, 2, len(sizes))[question]
    miss = np.minimum(random.zipf(1.8, len(question)), 63)
    confidence = 1 / (1 + np.exp(-random.normal(1 + 0.6 * right)))
    answer = spelt(np.where(right, gold, gold + miss))
    columns = {"question": question, "answer": answer, "confidence": confidence.round(9)}
    return pl.DataFrame(columns | {"gold": spelt(gold)})


def even(rows: int, samples: int = 16) -> pl.DataFrame:
    return table(np.full(max(rows // samples, 1), samples))


def ragged(rows: int) -> pl.DataFrame:
    return table(np.random.default_rng(0).integers(1, 32, rows // 16))


def tied(rows: int) -> pl.DataFrame:
    return even(rows).with_columns((pl.col("confidence") * 10).round() / 10)


def distinct(rows: int) -> pl.DataFrame:
    gold = pl.col("question") * 16
    return even(rows).with_columns(answer=pl.int_range(pl.len()).cast(str), gold=gold.cast(str))


def long_answers(rows: int) -> pl.DataFrame:
    opening = "The treaty signed after the second congress of the northern provinces and known as "
    return even(rows).with_columns(
        (opening + pl.col(name)).alias(name) for name in ("answer", "gold")
    )


def shuffled(rows: int) -> pl.DataFrame:
    return even(rows).sample(fraction=1, shuffle=True, seed=0)


def many_names(rows: int) -> pl.DataFrame:
    """The numbers of groups and of sources grow with the table."""
    sources = np.random.default_rng(0).integers(rows // 200, size=rows)
    return even(rows).with_columns(text=None, group=pl.col("question") // 10, source=sources)


def responses(rows: int) -> pl.DataFrame:
    """About 100 bytes each."""
    random = np.random.default_rng(0)
    words = PROSE.split()
    lines = pl.Series([" ".join(random.choice(words, 14)).capitalize() for _ in range(50_000)])
    text = pl.format(
        "{}. The answer is {}. Confidence: {}%",
        lines.gather(random.integers(len(lines), size=rows)),
        "answer",
        (pl.col("confidence") * 100).cast(int),
    )
    return even(rows).with_columns(text=text)


def one_question(rows: int, templates: int, edits: int) -> pl.DataFrame:
    """Texts of 2 KB, each one of the templates with some of its 400 words replaced."""
    random = np.random.default_rng(0)
    letters = random.choice(list(ascii_lowercase), (VOCABULARY, 6))
    words = np.array(["".join(word[: random.integers(2, 7)]) for word in letters])
    texts = random.choice(words, (templates, 400))[random.integers(templates, size=rows)]
    for _ in range(edits):
        texts[np.arange(rows), random.integers(400, size=rows)] = random.choice(words, rows)
    return even(rows, samples=rows).with_columns(text=pl.Series(list(map(" ".join, texts))))


# Two texts of a template are just about copies at five edits each.
LONG_TEXTS: dict[str, Callable[[int], pl.DataFrame]] = {
    "near copies": partial(one_question, templates=1, edits=1),
    "1 template with 5 edits": partial(one_question, templates=1, edits=5),
    "1 template with 10 edits": partial(one_question, templates=1, edits=10),
    "3 templates with 10 edits": partial(one_question, templates=3, edits=10),
    "unlike texts": partial(one_question, templates=1, edits=1000),
}
SHAPES: dict[str, Callable[[int], pl.DataFrame]] = {
    "ragged": ragged,
    "tied": tied,
    "distinct": distinct,
    "long answers": long_answers,
    "shuffled": shuffled,
    "m = 2": partial(even, samples=2),
    "m = 10,000": partial(even, samples=10_000),
    "many names": many_names,
    "responses": responses,
}


def written(folder: Path, shape: str, rows: int) -> Path:
    path = folder / f"{''.join(filter(str.isalnum, shape))}-{rows}.csv"
    if not path.exists():
        (SHAPES | LONG_TEXTS)[shape](rows).write_csv(path.with_suffix(".part"))
        path.with_suffix(".part").rename(path)
    return path
