"""Times the package beside its peers, as rows of a Markdown table. Arguments pick sections."""

import statistics
import sys
import time
from collections.abc import Callable
from functools import partial

import numpy as np
import numpy_vote
import peers
import polars as pl
import tact
from peers import Array

SAMPLES = 2**20
WORDS = np.array(["12", "3/4", "B", "Paris", "-7", "0.5", "144", "yes"])
rng = np.random.default_rng(0)

Job = Callable[[], object]


def best_time(job: Job) -> float:
    """Seconds a call: the best of at least 3 rounds, each long enough for the clock."""
    rounds: list[float] = []
    deadline = time.perf_counter() + 0.3
    while len(rounds) < 3 or time.perf_counter() < deadline:
        calls, start = 0, time.perf_counter()
        while (elapsed := time.perf_counter() - start) < 0.002:
            job()
            calls += 1
        rounds.append(elapsed / max(calls, 1))
    return min(rounds)


def shown(seconds: float) -> str:
    return f"{seconds * 1e6:.3g} µs" if seconds < 1e-3 else f"{seconds * 1e3:.4g} ms"


def row(job: str, given: str, ours: Job, peer: str, theirs: Job) -> None:
    mine, other = best_time(ours), best_time(theirs)
    cells = (f"Python: {job}", given, shown(mine), peer, shown(other), f"{other / mine:.1f}×")
    print("|", " | ".join(cells), "|", flush=True)


def batch(width: int, samples: int = SAMPLES) -> tuple[Array, Array, Array]:
    """Answers, confidences without ties, and golds."""
    answers = rng.choice(4, (samples // width, width), p=[0.45, 0.25, 0.18, 0.12]).astype(np.int32)
    confidences = rng.normal(0.1 * (answers == 0), 0.2)
    return answers, 1 / (1 + np.exp(-4 * confidences)), np.zeros(len(answers), np.int32)


def arrays() -> None:
    for width, dtype in ((8, "int32"), (16, "int32"), (64, "int32"), (16, "int64")):
        for ties in ("no ties", "ties"):
            _, codes, values = numpy_vote.make_batch(width, ties=ties == "ties")
            answers, confidences = codes.astype(dtype).reshape(-1, width), values.reshape(-1, width)
            ours = partial(tact.vote, answers, confidences, gamma=1.0)
            theirs = partial(numpy_vote.vote_even, answers, confidences, 1.0)
            clear = ~ours().tied
            assert (ours().answer == theirs()[0])[clear].all()
            row("vote", f"{len(answers)} × {width} {answers.dtype}, {ties}", ours, "NumPy", theirs)


def one_question() -> None:
    codes, values, _ = batch(16, 16)
    answers, confidences = WORDS[codes[0]].tolist(), values[0].tolist()
    ours = partial(tact.vote, answers, confidences, gamma=1.0)
    theirs = partial(peers.scipy_vote, answers, confidences, 1.0)
    assert ours().answer == theirs()
    row("vote", "16 strings", ours, "SciPy", theirs)
    scores = partial(peers.scipy_scores, confidences)
    row("scores", "16 values", partial(tact.scores, confidences), "SciPy", scores)
    stop = partial(tact.stop, answers, budget=40)
    row("stop", "16 strings", stop, "Counter, SciPy", partial(peers.settled, answers))


def frames() -> None:
    codes, confidences, _ = batch(16)
    shifted = (codes + rng.integers(len(WORDS), size=(len(codes), 1))) % len(WORDS)
    frame = pl.DataFrame(
        {
            "question": np.arange(SAMPLES) // 16,
            "answer": WORDS[shifted].ravel(),
            "confidence": confidences.ravel(),
        }
    )
    theirs = partial(peers.polars_vote, frame.set_sorted("question"), 1.0)
    expected = theirs().sort("question")["answer"].to_list()
    forms = {
        "polars strings": frame,
        "polars categorical": frame.cast({"answer": pl.Categorical}),
        "pandas strings": frame.to_pandas(),
    }
    for name, samples in forms.items():
        ours = partial(tact.vote, samples, gamma=1.0)
        assert ours().answer.tolist() == expected
        row("vote", f"{len(codes)} × 16, {name}", ours, "polars, exact strings", theirs)
    plain = {
        "NumPy strings": (WORDS[shifted], confidences),
        "lists of strings": (WORDS[shifted].tolist(), confidences.tolist()),
    }
    for name, columns in plain.items():
        ours = partial(tact.vote, *columns, gamma=1.0)
        assert ours().answer.tolist() == expected
        row("vote", f"{len(codes)} × 16, {name}", ours, "polars, from its own frame", theirs)


def fits() -> None:
    answers, confidences, gold = batch(16)
    given = f"{len(answers)} × 16"
    vote = partial(numpy_vote.vote_even, answers, confidences, 1.0)
    fit = partial(tact.fit, answers, confidences)
    row("fit, auto", given, partial(fit, gold=gold), "NumPy's bare vote", vote)
    row("fit, unlabelled", given, fit, "NumPy's bare vote", vote)
    plain = partial(peers.fit_gamma, confidences, answers == 0)
    row("fit, tact", given, partial(fit, gold=gold, rule="tact"), "SciPy, γ alone", plain)
    by_model = partial(tact.vote, answers, confidences, model=fit(gold=gold))
    row("vote with probabilities", given, by_model, "NumPy's bare vote", vote)


def comparison() -> None:
    answers, confidences, gold = batch(16, 80_000)
    ours = partial(tact.compare, answers, confidences, gold=gold)
    theirs = partial(peers.cross_validate, answers, confidences, gold)
    row("compare, whole report", "5000 × 16", ours, "SciPy, 2 rules alone", theirs)


def streams() -> None:
    answers, confidences, gold = batch(16, 16_000)
    lists = WORDS[answers].tolist()
    replay = partial(tact.replay, lists, budget=16)
    row("replay", "1000 × 16 strings", replay, "Counter, SciPy", partial(peers.replay, lists))
    row(
        "online fit",
        "1000 × 16",
        lambda: tact.Online(rule="tact").update(answers, confidences, gold=gold),
        "SciPy, γ alone",
        partial(peers.online, answers, confidences, gold),
    )


def responses() -> None:
    def prose() -> str:
        words = rng.choice(list("abcdefghijklmnopqrstuvwxyz     "), 2000)
        return "".join(words) + f"\nThe answer is {rng.integers(1000)}.\nConfidence: 85%"

    texts = [prose() for _ in range(160)]
    questions = [texts[i : i + 16] for i in range(0, len(texts), 16)]
    answers = [f"{a}/{b}" for a, b in rng.integers(1, 1000, (10_000, 2))]
    tokens = (-rng.exponential(size=(1000, 500))).tolist()
    row(
        "extract",
        "160 texts of 2 KB",
        partial(tact.extract, texts),
        "two regexes",
        lambda: list(map(peers.extract, texts)),
    )
    row(
        "copies",
        "10 × 16 texts of 2 KB",
        partial(tact.copies, questions),
        "sets",
        lambda: list(map(peers.copies, questions)),
    )
    row(
        "answer keys",
        "10000 fractions",
        partial(tact.answer_keys, answers),
        "Fraction",
        lambda: list(map(peers.answer_key, answers)),
    )
    row(
        "log-probabilities",
        "1000 lists of 500",
        partial(tact.logprob_confidence, tokens),
        "fmean",
        lambda: list(map(statistics.fmean, tokens)),
    )
    array = np.array(tokens)
    row(
        "log-probabilities",
        "1000 × 500 array",
        partial(tact.logprob_confidence, array),
        "nanmean",
        partial(np.nanmean, array, axis=1),
    )


def simulation() -> None:
    ours = partial(tact.simulate, questions=10_000, samples=15)
    row("simulate", "10000 × 15", ours, "NumPy", partial(peers.simulate, 10_000, 15))


if __name__ == "__main__":
    for section in (arrays, one_question, frames, fits, comparison, streams, responses, simulation):
        if section.__name__ in sys.argv or len(sys.argv) == 1:
            section()
