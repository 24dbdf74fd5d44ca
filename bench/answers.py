"""Times tact_answer_keys against Math-Verify, or lists the pairs on which the two disagree.

It reads the MATH files in the folder that TACT_DATA names, or else the project's own cases.
"""

import argparse
import csv
import ctypes
import functools
import itertools
import json
import os
import time
import timeit
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any

import math_verify

CASES = Path(__file__).parents[1] / "tests/cases/answers.json"
MATH_FILES = ["haiku_math5.csv", "haiku_math5_direct.csv", "math500_nemotron9b.csv"]
MATCH_MERGE = 1


class Column(ctypes.Structure):
    _fields_ = (
        ("name", ctypes.c_char_p),
        ("codes", ctypes.c_void_p),
        ("bytes", ctypes.c_char_p),
        ("offsets", ctypes.POINTER(ctypes.c_int64)),
        ("string_count", ctypes.c_int64),
    )


class Buffer(ctypes.Structure):
    _fields_ = (
        ("data", ctypes.c_void_p),
        ("capacity", ctypes.c_int64),
        ("length", ctypes.c_int64),
    )


def answer_keys(library: ctypes.CDLL, answers: list[str]) -> list[str]:
    encoded = [answer.encode() for answer in answers]
    count = ctypes.c_int64(len(encoded))
    offsets = (ctypes.c_int64 * (count.value + 1))(0, *itertools.accumulate(map(len, encoded)))
    column = Column(bytes=b"".join(encoded), offsets=offsets, string_count=count)
    space = ctypes.create_string_buffer(16 * offsets[-1])
    buffer = Buffer(ctypes.addressof(space), len(space))
    ends = type(offsets)()
    status = library.tact_answer_keys(
        ctypes.byref(column), count, MATCH_MERGE, ctypes.byref(buffer), ends, count, None
    )
    if status != 0:
        raise RuntimeError(f"tact_answer_keys returned {status}")
    keys = space.raw
    return [keys[start:end].decode() for start, end in itertools.pairwise(list(ends))]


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


def print_timing(keys_of: Callable[[list[str]], list[str]], name: str, answers: list[str]) -> None:
    """The peer only parses, though it must also verify each pair. It caches, so it runs once."""
    for warm_up in (r"\frac{\sqrt{777}}{999} + 888x^2", r"(-777, 888\pi]", "777888", "warm"):
        peer_parse(warm_up)
    start = time.perf_counter()
    for answer in answers:
        peer_parse(answer)
    peer = (time.perf_counter() - start) / len(answers)
    ours = min(timeit.repeat(lambda: keys_of(answers), number=1, repeat=20)) / len(answers)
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
    parser.add_argument("library", help="the path of libtact.so")
    parser.add_argument("--disagreements", action="store_true")
    arguments = parser.parse_args()
    keys_of = functools.partial(answer_keys, ctypes.CDLL(arguments.library))
    name, questions = read_questions()
    answers = sorted(set().union(*questions))
    if arguments.disagreements:
        print_disagreements(dict(zip(answers, keys_of(answers), strict=True)), questions)
    else:
        print_timing(keys_of, name, answers)


if __name__ == "__main__":
    main()
