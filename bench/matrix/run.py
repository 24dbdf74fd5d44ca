"""Times every job through every interface, on one question and on tables of awkward shapes.

usage: run.py [ROWS] [INTERFACE...]

Each interface has a driver. It reads lines of `FILE<tab>JOB`, loads the file in its language's
usual form, and prints the least seconds that the job takes in half a second of tries. FILE.json is
a model. The command line's times include reading the file, and so do its peer's.
"""

import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import inputs
import peers
import polars as pl

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / ".cache/matrix"
TACT = ROOT / "build/tact"

DRIVERS: dict[str, list[Path | str]] = {
    "C": [ROOT / "build/bench_matrix"],
    "R": [ROOT / "bindings/r/dev", "matrix"],
    "Java": [ROOT / "bindings/java/dev", "matrix"],
    "Go": [ROOT / "bindings/go/dev", "matrix"],
    "Python": [ROOT / "bindings/python/dev", "matrix"],
}
VOTES = ["vote on codes", "vote on text", "probability", "stop", "replay"]
ON_EVERY_SHAPE = [*VOTES, "fit auto", "fit unlabelled", "compare", "answer keys"]
OTHER_FITS = [f"fit {rule}" for rule in ("tact", "tact-lf", "tact-semi", "ranks", "values")]
ON_RESPONSES = ["extract", "copies"]
SLOW = ["compare", "extract"]


class Case(NamedTuple):
    shape: str
    rows: int
    job: str

    @property
    def path(self) -> Path:
        return prepared(self.shape, self.rows)

    def __str__(self) -> str:
        return "one question" if self.rows == 16 else f"{self.rows:,} samples, {self.shape}"


def cases(rows: int) -> Iterator[Case]:
    for job in ["scores", *ON_EVERY_SHAPE, "online", *ON_RESPONSES]:
        yield Case("responses", 16, job)
    yield Case("ragged", min(rows, 1_000_000), "scores")
    yield Case("ragged", rows // 100, "online")  # it refits every 50 questions
    yield from (Case("ragged", rows, job) for job in OTHER_FITS)
    for shape in inputs.SHAPES:
        jobs = ON_RESPONSES if shape == "responses" else ON_EVERY_SHAPE
        yield from (Case(shape, rows, job) for job in jobs)


@cache
def prepared(shape: str, rows: int) -> Path:
    path = inputs.written(FOLDER, shape, rows)
    like = shape if shape in inputs.SHAPES else "ragged"
    training = inputs.written(FOLDER, like, 1_000_000 if shape == "m = 10,000" else 100_000)
    subprocess.run([TACT, "fit", training, "-o", f"{path}.json"], check=True, capture_output=True)
    return path


def least_seconds(job: Callable[[], object]) -> float:
    times: list[float] = []
    while sum(times) < (0.5 if len(times) > 1 else 5):
        start = time.perf_counter()
        job()
        times.append(time.perf_counter() - start)
    return min(times)


def by_driver(interface: str, chosen: list[Case]) -> dict[Case, list[float]]:
    """All but the slowest jobs run twice, as the first touch of memory can cost more than a job."""
    runs = [case for case in chosen for _ in range(1 if case.job in SLOW else 2)]
    lines = "".join(f"{case.path}\t{case.job}\n" for case in runs)
    printed = subprocess.check_output(DRIVERS[interface], input=lines, text=True)
    best: dict[Case, list[float]] = {}
    for case, line in zip(runs, printed.splitlines(), strict=True):
        cost = [float(number) for number in line.split()]
        best[case] = min(cost, best.get(case, cost))
    return best


def by_command(case: Case) -> float | None:
    """None for the jobs that the command line does only as part of others."""
    verb, _, rest = case.job.partition(" ")
    arguments = {
        "vote on codes": ["vote", "--gamma", "1", "--exact"],
        "vote on text": ["vote", "--gamma", "1"],
        "probability": ["vote", "--model", f"{case.path}.json"],
        "stop": ["stop", "--next", "--budget", "10000"],
        "replay": ["stop", "--budget", "10000"],
        "compare": ["compare"],
        "answer keys": ["answers"],
    }.get(case.job, ["fit", "--rule", rest] if verb == "fit" else None)
    if arguments is None:
        return None
    command = [str(TACT), *arguments, str(case.path), "--threads", "1"]
    quiet = subprocess.DEVNULL
    return least_seconds(partial(subprocess.run, command, check=True, stdout=quiet, stderr=quiet))


def read(path: Path) -> pl.DataFrame:
    return pl.read_csv(path, schema_overrides={"answer": pl.String, "gold": pl.String})


def by_peer(chosen: list[Case]) -> Iterator[tuple[float, float]]:
    """The seconds for each job, and for reading its file."""
    loaded = None
    for case in chosen:
        if case.path != loaded:
            loaded, samples = case.path, read(case.path)
            reading = least_seconds(partial(read, case.path))
        part = samples.head(100_000) if case.job == "copies" else samples  # it is linear, and slow
        yield least_seconds(peers.for_job(case.job, part)) * len(samples) / len(part), reading


def shown(seconds: float) -> str:
    unit, size = ("s", 1) if seconds >= 1 else ("ms", 1e-3) if seconds >= 1e-3 else ("µs", 1e-6)
    return f"{seconds / size:.3g} {unit}"


def print_row(job: str, case: Case, ours: float, theirs: float) -> None:
    cells = (job, str(case), shown(ours), "polars", shown(theirs), f"{theirs / ours:.2f}×")
    print("|", " | ".join(cells), "|", flush=True)


def print_growth(measured: dict[Case, list[float]]) -> None:
    tenths = {case: case._replace(rows=case.rows // 10) for case in measured}
    small = by_driver("C", list(tenths.values()))
    for case, tenth in tenths.items():
        (seconds, memory), (less, less_memory) = measured[case], small[tenth]
        cells = (
            f"{shown(seconds)}, {memory / 1e6:.0f} MB | a tenth of them",
            f"{shown(less)}, {less_memory / 1e6:.0f} MB | {seconds / less:.1f}× the time",
        )
        print(f"| growth: {case.job} | {case} |", " | ".join(cells), "|")


def main(rows: int, interfaces: list[str]) -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    every = list(cases(rows))
    by_peers = dict(zip(every, by_peer(every), strict=True))
    # A comparison takes so long that the interface makes no difference to it.
    most = [
        case for case in every if case.job != "compare" or case.shape in ("ragged", "responses")
    ]
    most = [case for case in most if case.shape != "many names"]  # only C's driver reads those
    for interface in interfaces:
        if interface == "command":
            for case in most:
                if seconds := by_command(case):
                    print_row(f"command: {case.job}", case, seconds, sum(by_peers[case]))
            continue
        measured = by_driver(interface, every if interface == "C" else most)
        for case, (seconds, *_) in measured.items():
            print_row(f"{interface}: {case.job}", case, seconds, by_peers[case][0])
        if interface == "C":
            print_growth({case: cost for case, cost in measured.items() if case.rows == rows})
            print_growth(by_driver("C", [Case(s, 10_000, "copies") for s in inputs.LONG_TEXTS]))


if __name__ == "__main__":
    main(
        int(sys.argv[1]) if len(sys.argv) > 1 else 10_000_000, sys.argv[2:] or [*DRIVERS, "command"]
    )
