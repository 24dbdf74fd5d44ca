"""Times the batch vote on codes beside NumPy. The argument is the build directory."""

import ctypes
import os
import subprocess
import sys
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import numpy_vote
from numpy_vote import Batch, make_batch

GAMMA = 1.0
SAMPLES_A_CALL = 1 << 14  # where the kernel is called directly


class Vote:
    """tact_vote on one batch. The structs are laid out as 64-bit words."""

    def __init__(self, library: ctypes.CDLL, batch: Batch, threads: int = 1) -> None:
        count = len(batch.offsets) - 1
        self.library = library
        self.winners, self.shares = np.empty(count, np.int32), np.empty(count)
        self.tied = np.empty(count, np.int8)
        self.confidence = words(0, batch.confidences)
        no_column, answer = [0] * 5, [0, batch.answers, 0, 0, 0]
        self.samples = sized(
            len(batch.answers), count, batch.offsets, *no_column, *answer, self.confidence, 1,
            *no_column, 0, *no_column * 4,
        )  # fmt: skip
        self.decisions = sized(count, 0, 0, 0, self.winners, 0, self.shares, 0, 0, self.tied, 0, 0)
        self.options = np.zeros(15)
        library.tact_options_init(self.options.ctypes, ctypes.c_int64(self.options.nbytes))
        self.options[3] = GAMMA
        self.options[12:].view(np.int32)[0] = threads

    def __call__(self) -> None:
        arguments = (self.samples.ctypes, self.options.ctypes, self.decisions.ctypes, None, None)
        if status := self.library.tact_vote(*arguments):
            raise RuntimeError(f"tact_vote returned {status}")


def words(*fields: object) -> np.ndarray:
    return np.array([f.ctypes.data if isinstance(f, np.ndarray) else f for f in fields], np.int64)


def sized(*fields: object) -> np.ndarray:
    return words(8 * (len(fields) + 1), *fields)


def nanoseconds(job: Callable[[], object], batch: Batch) -> float:
    return min(timeit.repeat(job, number=1, repeat=9)) * 1e9 / len(batch.answers)


def time_kernel(build: Path, batch: Batch, target: str, questions: int) -> list[float]:
    """Nanoseconds a sample to vote, to rank (one question: to weigh too), and to touch the data.

    Empty if the processor lacks the target.
    """
    data = b"".join(part.tobytes() for part in (np.int64(len(batch.offsets)), *batch))
    command = [str(build / "bench_kernel"), target, str(GAMMA), str(questions)]
    done = subprocess.run(command, input=data, capture_output=True, check=True)
    return [float(line) for line in done.stdout.split()]


def print_row(job: str, label: str, ours: float, peer: float) -> None:
    print(f"| {job} | {label} | {ours:.2f} ns | NumPy | {peer:.1f} ns | {peer / ours:.1f}× |")


def compare(build: Path, m: int, label: str, batch: Batch) -> None:
    if np.all(
        np.diff(batch.offsets) == m
    ) and 0 <= batch.answers.min() <= batch.answers.max() < max(m, 6):
        rows = batch.answers.reshape(-1, m), batch.confidences.reshape(-1, m)
        peer = partial(numpy_vote.vote_even, *rows, GAMMA)
    else:
        peer = partial(numpy_vote.vote, batch, GAMMA)
    ours = Vote(ctypes.CDLL(str(build / "libtact.so")), batch)
    ours()
    winners, shares = peer()
    np.testing.assert_array_equal(ours.winners[ours.tied == 0], winners[ours.tied == 0])
    np.testing.assert_allclose(ours.shares, shares, rtol=1e-9)

    label = f"m = {m:,}, {label}"
    peer_time = nanoseconds(peer, batch)
    print_row("vote on codes, a sample", label, nanoseconds(ours, batch), peer_time)
    if times := time_kernel(build, batch, "AVX2", max(SAMPLES_A_CALL // m, 256)):
        print_row("the same, AVX2 kernel", label, times[0], peer_time)
        print_row("only reading and writing", label, times[2], peer_time)


def time_second_core(build: Path) -> None:
    library, batch = ctypes.CDLL(str(build / "libtact.so")), make_batch(16, 10**7, ties=True)
    one, two = (nanoseconds(Vote(library, batch, threads), batch) for threads in (1, 2))
    times = f"{two:.2f} ns | one thread | {one:.2f} ns | {one / two:.1f}×"
    print(f"| vote on two threads, a sample | 10,000,000 samples, m = 16, ties | {times} |")


def time_ragged_beside_even(build: Path, m: int) -> None:
    """By turns, since the machine's speed drifts."""
    library = ctypes.CDLL(str(build / "libtact.so"))
    batches = make_batch(m, ragged=True, scattered=True), make_batch(m)
    votes = [(Vote(library, batch), batch) for batch in batches]
    ragged, even = np.min([[nanoseconds(*vote) for vote in votes] for _ in range(12)], axis=0)
    times = f"{ragged:.2f} ns | even, small codes | {even:.2f} ns | {even / ragged:.2f}×"
    print(f"| vote by turns, a sample | m = {m}, ragged, any codes | {times} |")


def main() -> None:
    build = Path(sys.argv[1])
    time_second_core(build)
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    for m in (2, 8, 16, 64, 512, 10_000):
        compare(build, m, "no ties", make_batch(m))
        compare(build, m, "ties", make_batch(m, ties=True))
    for m in (8, 16, 64, 512):
        compare(build, m, "ragged", make_batch(m, ragged=True))
        compare(build, m, "any codes", make_batch(m, scattered=True))
        compare(build, m, "ragged, any codes", make_batch(m, ragged=True, scattered=True))
        time_ragged_beside_even(build, m)
    for m in (16, 64, 10_000):
        compare(build, m, "all distinct", make_batch(m, distinct=True))
    compare(build, 16, "10% gaps", make_batch(16, gaps=0.1))
    for questions, job in ((SAMPLES_A_CALL // 16, "in a batch"), (1, "alone")):
        calls = ("vote", "rank" if questions > 1 else "rank and temper")
        for ties in (False, True):
            times = time_kernel(build, make_batch(16, ties=ties), "AVX-512", questions)
            label = f"m = 16, {'ties' if ties else 'no ties'}, {job}"
            for call, time in zip(calls, times, strict=False):
                print(f"| kernel's {call}, a question | {label} | {16 * time:.0f} ns | | | |")


if __name__ == "__main__":
    main()
