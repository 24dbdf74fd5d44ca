"""Prints the tables of docs/accuracy.md. Real data is read from the folder TACT_DATA, if set."""

import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
import tact
from draws import DATA_SETS, accuracy, count_questions, draw, draws, gain, read, split

Columns = dict[str, str]  # each heading, and the format of the figures under it


def print_table(title: str, columns: Columns, rows: dict[str, Any], mean: bool = False) -> None:
    """Each row holds the figures of several draws, and shows their means."""
    means = {name: np.mean(row, axis=0) for name, row in rows.items()}
    if mean:
        means["mean"] = np.mean(list(means.values()), axis=0)
    print(f"\n{title}\n\n| | {' | '.join(columns)} |\n|{'---|' * (len(columns) + 1)}")
    for name, figures in means.items():
        cells = (format(x, form) for x, form in zip(figures, columns.values(), strict=True))
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


def simulated(cell: str, kappa: float, seed: int) -> Sequence[float]:
    def table(questions: int, seed: int) -> pl.DataFrame:
        frame = pl.DataFrame(tact.simulate(cell=cell, kappa=kappa, questions=questions, seed=seed))
        return frame.with_columns(right=pl.col("answer") == pl.col("gold"))

    train, test = table(600 if cell == "groups" else 200, 2 * seed), table(400, 2 * seed + 1)
    rules = ["majority", "tact", "tact-lf", "auto", "unlabelled"]
    return [accuracy(test, tact.fit(train, rule=rule)) for rule in rules]


def simulation() -> None:
    cells = {f"κ = {kappa}": ("basic", kappa) for kappa in (0.6, -0.6, 0.2, -0.2, 0.1, -0.1, 0)}
    cells |= {cell: (cell, 0.6) for cell in ("compress", "mixed", "groups", "echo", "paraphrased")}
    columns = dict.fromkeys(["majority", "`tact`", "`tact-lf`", "`auto`", "unlabelled"], ".3f")
    rows = {name: [simulated(*cell, seed) for seed in range(30)] for name, cell in cells.items()}
    print_table("Accuracy in simulation", columns, rows)


def one_confidence(frame: pl.DataFrame) -> Sequence[float]:
    train, test = split(frame, 0.6, 300)
    # Only `compare` tunes CISC. Given a ninth more questions, each of its folds tunes on as many.
    folded, _ = split(frame, 1, round(count_questions(train) / 0.9))
    cisc = next(row for row in tact.compare(folded, budget=1).rules if row["rule"] == "cisc")
    return [
        tact.fit(frame, rule="tact").somers_d,
        100 * accuracy(test),
        gain(train, test, rule="tact"),
        100 * cisc["gain"],
        gain(train, test),
        gain(frame.drop("gold"), frame),
    ]


def rules(folder: Path) -> None:
    columns = {"D": ".2f", "majority": ".1f"}
    columns |= dict.fromkeys(["`tact`", "CISC, tuned", "`auto`", "unlabelled"], "+.1f")
    rows = {
        name: [one_confidence(frame) for frame in draws(read(folder, name, 1200), 60)]
        for name in DATA_SETS
    }
    print_table("Points over majority", columns, rows, mean=True)


def further_columns(frame: pl.DataFrame, options: dict[str, Any], seed: int) -> Sequence[float]:
    noise = np.random.default_rng(seed).normal(size=(5, len(frame)))
    noisy = {f"noise{i}": column for i, column in enumerate(noise)}
    train, test = split(frame.with_columns(**noisy), 0.5, 250)
    confidences = [*options.get("confidence", ["confidence"]), *noisy]
    return [
        gain(train, test),
        gain(train, test, **options),
        gain(train, test, **{**options, "confidence": confidences}),
    ]


def sources(folder: Path) -> None:
    columns = dict.fromkeys(["first confidence", "all columns", "and five of noise"], "+.1f")
    rows = {
        name: [
            further_columns(frame, options, seed)
            for seed, frame in enumerate(draws(read(folder, name, 1200), 40))
        ]
        for name, options in DATA_SETS.items()
    }
    print_table("Points over majority, with sources and further confidences", columns, rows, True)


def probability(folder: Path) -> None:
    keys = ["calibration_error", "brier", "brier_share"]
    rows = {}
    for name in DATA_SETS:
        frame = read(folder, name)
        if count_questions(frame) < 500:
            continue
        for samples in (4, None):
            rows[f"{name}, {samples or 'all'} samples"] = [
                [held_out_probability(draw(frame, None, seed), samples)[key] for key in keys]
                for seed in range(10)
            ]
    columns = dict.fromkeys(["calibration error", "Brier", "Brier of calibrated share"], ".3f")
    print_table("Probability", columns, rows, mean=True)


def held_out_probability(frame: pl.DataFrame, samples: int | None) -> dict[str, float]:
    """Fits on all the samples of one half, and judges the other half's first `samples`."""
    fewer = frame.filter(pl.int_range(pl.len()).over("question") < (samples or len(frame)))
    parts = []
    for half in (0, 1):
        inside = pl.col("question") % 2 == half
        model = tact.fit(frame.filter(~inside))
        known, new = (tact.vote(fewer.filter(side), model=model) for side in (~inside, inside))
        from_share = calibrated(share_odds(known), known.correct.astype(bool), share_odds(new))
        parts.append([new.probability, from_share, new.correct.astype(bool)])
    figures = np.hstack(parts)
    ours, share, right = figures[:, ~np.isnan(figures[0])]
    bins = np.array_split(np.argsort(ours, kind="stable"), 5)
    return {
        "calibration_error": float(np.mean([abs(np.mean(ours[b] - right[b])) for b in bins])),
        "brier": float(np.mean((ours - right) ** 2)),
        "brier_share": float(np.mean((share - right) ** 2)),
    }


def share_odds(decisions: tact.Decisions) -> Any:
    votes = np.nan_to_num(decisions.share) * decisions.samples
    return np.log((votes + 0.5) / (decisions.samples - votes + 0.5))


def calibrated(known: Any, right: Any, new: Any) -> Any:
    """Logistic regression on one number, by Newton's method."""
    design, line = np.column_stack([np.ones(len(known)), known]), np.zeros(2)
    for _ in range(25):
        chance = 1 / (1 + np.exp(-design @ line))
        curvature = design.T * (chance * (1 - chance)) @ design + 1e-6 * np.eye(2)
        line += np.linalg.solve(curvature, design.T @ (right - chance))
    return 1 / (1 + np.exp(-line[0] - line[1] * new))


def stops(frame: pl.DataFrame, seed: int) -> Sequence[float]:
    results = tact.compare(frame, seed=seed)["stopping"]
    full, ours, *others, adaptive, esc = results
    matching = [
        row["samples"] for row in [ours, *others] if row["accuracy"] >= adaptive["accuracy"]
    ]
    figures = [(row["samples"], 100 * row["accuracy"]) for row in (full, ours, adaptive, esc)]
    return [*np.ravel(figures), min(matching, default=full["samples"])]


def stopping(folder: Path) -> None:
    rules = ["full budget", "tact", "Adaptive-Consistency", "ESC"]
    headings = [f"{rule}: {figure}" for rule in rules for figure in ("samples", "accuracy")]
    columns = dict.fromkeys([*headings, "tact's samples to match Adaptive-Consistency"], ".1f")
    rows = {name: [stops(read(folder, name), seed) for seed in range(3)] for name in DATA_SETS}
    print_table("Stopping", columns, rows, mean=True)


def main(wanted: Sequence[str]) -> None:
    real: list[Callable[[Path], None]] = [rules, sources, probability, stopping]
    if not wanted or "simulation" in wanted:
        simulation()
    if "TACT_DATA" not in os.environ:
        print("\nSet TACT_DATA to a folder of real samples for the other tables.", file=sys.stderr)
        return
    for table in real:
        if not wanted or table.__name__ in wanted:
            table(Path(os.environ["TACT_DATA"]))


if __name__ == "__main__":
    main(sys.argv[1:])
