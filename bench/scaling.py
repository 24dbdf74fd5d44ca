"""What ten times the samples cost, in time and in memory, on inputs of awkward shapes."""

import ctypes
import re
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
import tact

Columns = dict[str, Any]


def plain(rows: int, samples: int = 16) -> Columns:
    columns = dict(tact.simulate(kappa=0.1, questions=rows // samples, samples=samples))
    return {name: columns[name] for name in ("question", "answer", "confidence", "gold")}


def shuffled(rows: int) -> Columns:
    order = np.random.default_rng(0).permutation(rows)
    return {name: column[order] for name, column in plain(rows).items()}


def distinct_text(rows: int) -> Columns:
    columns = plain(rows)
    answers = pl.int_range(rows, eager=True).cast(pl.String)
    gold = pl.Series(columns["question"] * 16).cast(pl.String)
    return columns | {"answer": answers, "gold": gold}


def many_names(rows: int) -> Columns:
    columns = plain(rows)
    sources = np.random.default_rng(0).integers(rows // 200, size=rows, dtype=np.int32)
    return columns | {"group": columns["question"] // 10, "source": sources}


SHAPES: dict[str, Callable[[int], Columns]] = {
    "m = 16": plain,
    "m = 2": lambda rows: plain(rows, 2),
    "m = 10,000": lambda rows: plain(rows, 10_000),
    "100 questions": lambda rows: plain(rows, rows // 100),
    "shuffled rows": shuffled,
    "distinct text": distinct_text,
    "many groups and sources": many_names,
}

JOBS: dict[str, Callable[[Columns, tact.Model], object]] = {
    "vote": lambda samples, model: tact.vote(samples, model=model),
    "replay": lambda samples, model: tact.replay(samples, model=model, budget=100_000),
    "fit": lambda samples, _: tact.fit(samples),
    "fit without labels": lambda samples, _: tact.fit(samples, gold=False),
    "compare": lambda samples, _: tact.compare(samples),
}


def megabytes(field: str) -> float:
    found = re.search(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(found[1]) / 1024 if found else float("nan")


def cost(job: str, samples: Columns, model: tact.Model) -> tuple[float, float]:
    """Seconds, and the rise in peak memory."""
    ctypes.CDLL(None).malloc_trim(0)
    Path("/proc/self/clear_refs").write_text("5")  # resets the peak
    before, start = megabytes("VmRSS"), time.perf_counter()
    JOBS[job](samples, model)
    return time.perf_counter() - start, megabytes("VmHWM") - before


def main(rows: int) -> None:
    for shape, make in SHAPES.items():
        small, large = make(rows // 10), make(rows)
        model = tact.fit(small)
        for job in JOBS:
            (time0, memory0), (time1, memory1) = cost(job, small, model), cost(job, large, model)
            print(
                f"| {job} | {rows:,} samples, {shape} | {time1:.2f} s, {memory1:.0f} MB "
                f"| a tenth of them | {time0:.3f} s, {memory0:.0f} MB "
                f"| {time1 / time0:.1f}× the time |",
                flush=True,
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 10_000_000)
