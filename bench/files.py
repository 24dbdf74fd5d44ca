"""Times `tact vote` on 100 MB files beside DuckDB, polars and data.table doing the same job.

The job is to read the file, decide each question, and write its answer, share, votes and samples
as CSV. tact's time is that of its whole process, and it merges spellings. A peer's time leaves out
starting up, and it compares exact strings. Each time is the best of a few runs.
"""

import argparse
import itertools
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import polars as pl

HERE = Path(__file__).parent
TACT = HERE.parent / "build" / "tact"
SAMPLES = 16
ROW_BYTES = {"csv": 25, "jsonl": 64, "arrays.jsonl": 16}
PEERS = {
    "DuckDB": [sys.executable, str(HERE / "files_peers.py"), "duckdb"],
    "polars": [sys.executable, str(HERE / "files_peers.py"), "polars"],
    "data.table": ["Rscript", str(HERE / "files_peer.R")],
}


def make_file(path: Path, order: str, megabytes: int) -> None:
    """Numeric answers, of which one is usual, with confidences of four digits."""
    row_bytes = ROW_BYTES[path.name]
    count = megabytes * 10**6 // row_bytes
    random = np.random.default_rng(0)
    question = np.arange(count) // SAMPLES
    usual = random.integers(1000, size=count)[question]
    slip = random.geometric(0.55, size=count) - 1
    samples = pl.DataFrame(
        {"question": question, "answer": usual + slip, "confidence": random.random(count).round(4)}
    ).with_columns(
        pl.format("problem-{}", "question").alias("question"), pl.col("answer").cast(str)
    )
    if order == "shuffled":
        samples = samples.sample(fraction=1, shuffle=True, seed=0)
    if path.name == "arrays.jsonl":
        samples = samples.group_by("question", maintain_order=True).all()
    if path.name == "csv":
        samples.write_csv(path)
    else:
        samples.write_ndjson(path)


def time_tact(source: Path, target: Path, gamma: int, threads: int) -> float:
    weighing = ["--gamma", str(gamma)] if gamma else []
    command = [str(TACT), "vote", str(source), *weighing, "--quiet", "--threads", str(threads)]
    with target.open("w") as out:
        start = time.perf_counter()
        subprocess.run(command, stdout=out, check=True)
        return time.perf_counter() - start


def time_peer(peer: str, source: Path, target: Path, gamma: int, threads: int) -> float:
    command = [*PEERS[peer], str(source), str(target), str(gamma), str(threads), str(SAMPLES)]
    environment = os.environ | {"POLARS_MAX_THREADS": str(threads)}
    return float(subprocess.check_output(command, env=environment))


def check_agreement(ours: Path, theirs: Path) -> None:
    left, right = pl.read_csv(ours), pl.read_csv(theirs)
    both = left.join(right, on="question")
    assert len(both) == len(left) == len(right)
    assert np.allclose(both["share"], both["share_right"])
    assert (both["tied"] | (both["answer"] == both["answer_right"])).all()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=int, default=100)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--kinds", nargs="+", default=list(ROW_BYTES))
    parser.add_argument("--orders", nargs="+", default=["grouped", "shuffled"])
    parser.add_argument("--gammas", nargs="+", type=int, default=[0, 1])
    parser.add_argument("--threads", nargs="+", type=int, default=[1, 2])
    flags = parser.parse_args()
    for kind, order in itertools.product(flags.kinds, flags.orders):
        if (kind, order) == ("arrays.jsonl", "shuffled"):  # a line holds a whole question
            continue
        with tempfile.TemporaryDirectory() as folder:
            source, ours, theirs = (Path(folder, name) for name in (kind, "a.csv", "b.csv"))
            make_file(source, order, flags.megabytes)
            size = round(source.stat().st_size / 1e6)
            for gamma, threads in itertools.product(flags.gammas, flags.threads):
                seconds = min(time_tact(source, ours, gamma, threads) for _ in range(flags.runs))
                for peer in PEERS:
                    if peer == "data.table" and kind != "csv":  # it has no reader for JSON
                        continue
                    peer_seconds = min(
                        time_peer(peer, source, theirs, gamma, threads) for _ in range(flags.runs)
                    )
                    check_agreement(ours, theirs)
                    print(
                        f"| `tact vote`, γ = {gamma}, threads = {threads} "
                        f"| {size} MB {kind}, {order} | {seconds * 1000:.0f} ms | {peer} "
                        f"| {peer_seconds * 1000:.0f} ms | {peer_seconds / seconds:.1f}× |",
                        flush=True,
                    )


if __name__ == "__main__":
    main()
