"""Python's part in bench/matrix/run.py, which describes the exchange."""

import sys
import time
from collections.abc import Callable
from functools import lru_cache, partial

import polars as pl
import tact


@lru_cache(maxsize=1)
def read(path: str) -> pl.DataFrame:
    return pl.read_csv(path, schema_overrides={"answer": pl.String, "gold": pl.String})


def job_named(name: str, path: str) -> Callable[[], object]:
    labelled = read(path).drop("text", strict=False)
    samples = labelled.drop("gold")
    if name == "vote on codes":
        codes = pl.col("answer").cast(pl.Categorical).to_physical().cast(pl.Int32)
        samples = samples.with_columns(codes)
    if name.startswith("vote on"):
        return partial(tact.vote, samples, gamma=1.0)
    if name.startswith("fit "):
        return partial(tact.fit, labelled, rule=name.removeprefix("fit "))
    jobs: dict[str, Callable[[], object]] = {
        "scores": partial(tact.scores, samples["confidence"].to_numpy()),
        "probability": partial(tact.vote, samples, model=tact.Model.load(f"{path}.json")),
        "stop": partial(tact.stop, samples, budget=10_000),
        "replay": partial(tact.replay, samples, budget=10_000),
        "compare": partial(tact.compare, labelled),
        "online": lambda: tact.Online().update(labelled),
        "answer keys": partial(tact.answer_keys, samples["answer"]),
        "extract": lambda: tact.extract(read(path)["text"]),
        "copies": lambda: tact.copies(read(path)),
    }
    return jobs[name]


if __name__ == "__main__":
    for line in sys.stdin:
        path, name = line.rstrip("\n").split("\t")
        job = job_named(name, path)
        times: list[float] = []
        deadline = time.perf_counter() + 0.5
        while (start := time.perf_counter()) < deadline:
            job()
            times.append(time.perf_counter() - start)
        print(min(times), flush=True)
