"""Times answer keys against Math-Verify, or lists the pairs on which the two disagree.

It reads the MATH files in the folder that TACT_DATA names, or else the project's own cases.
"""

import argparse
import csv
import functools
import itertools
import json
import os
import time
import timeit
from collections import defaultdict
from pathlib import Path
from typing import Any

import math_verify
import tact

CASES = Path(__file__).parents[1] / "tests/cases/answers.json"
MATH_FILES = ["haiku_math5.csv", "haiku_math5_direct.csv", "math500_nemotron9b.csv"]


def read_questions() -> tuple[str, list[set[str]]]:
    """A name for the input, and each question's distinct answers with its gold answer."""
    folder = os.environ.get("TACT_DATA")
    if not folder:
        cases = json.loads(CASES.read_text(encoding="utf-8"))
        return "test cases", [set(group) for group in cases["same"] + cases["different"]]
    questions: dict[tuple[str, str], set[str]] = defaultdict(set)
    for name in MATH_FILES:
        with (Path(folder) / name).open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file):
                questions[name, row["question"]] |= {row["answer"], row["gold"]} - {""}
    return "MATH answers", list(questions.values())


def peer_parse(answer: str) -> Any:
    return math_verify.parse(f"$\\boxed{{{answer}}}$")


def print_timing(name: str, answers: list[str]) -> None:
    """The peer only parses, though it must also verify each pair. It caches, so it runs once."""
    for warm_up in (r"\frac{\sqrt{777}}{999} + 888x^2", r"(-777, 888\pi]", "777888", "warm"):
        peer_parse(warm_up)
    start = time.perf_counter()
    for answer in answers:
        peer_parse(answer)
    peer = (time.perf_counter() - start) / len(answers)
    ours = min(timeit.repeat(lambda: tact.answer_keys(answers), number=1, repeat=20)) / len(answers)
    print(
        f"| key an answer | {len(answers)} distinct {name} | {ours * 1e6:.2f} µs "
        f"| Math-Verify `parse` | {peer * 1e6:,.0f} µs | {peer / ours:,.0f}× |"
    )


def keys_match(first: str, second: str) -> bool:
    value, _, unit = first.partition("\t")
    other_value, _, other_unit = second.partition("\t")
    return bool(value) and value == other_value and (unit == other_unit or "" in (unit, other_unit))


def print_disagreements(keys: dict[str, str], questions: list[set[str]]) -> None:
    """Math-Verify is not symmetric, so a match in either direction counts."""
    parsed = functools.cache(peer_parse)
    pairs = sorted({pair for each in questions for pair in itertools.combinations(sorted(each), 2)})
    print(f"{len(pairs)} pairs\n\n| first | second | tact | Math-Verify |\n|---|---|---|---|")
    for a, b in pairs:
        ours = keys_match(keys[a], keys[b])
        peer = math_verify.verify(parsed(a), parsed(b)) or math_verify.verify(parsed(b), parsed(a))
        if ours != peer:
            print(f"| `{a}` | `{b}` | {'same | apart' if ours else 'apart | same'} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--disagreements", action="store_true")
    arguments = parser.parse_args()
    name, questions = read_questions()
    answers = sorted(set().union(*questions))
    if arguments.disagreements:
        print_disagreements(dict(zip(answers, tact.answer_keys(answers), strict=True)), questions)
    else:
        print_timing(name, answers)


if __name__ == "__main__":
    main()
