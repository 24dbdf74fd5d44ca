"""Times copies against Python's sets, and extraction against its regular expressions."""

import itertools
import random
import re
import timeit
from collections.abc import Callable
from pydoc_data.topics import topics

import tact

RANDOM = random.Random(1)
# Python's own manual: prose, formulas and code with one vocabulary.
WORDS = re.findall(r"\S+\s{1,2}", " ".join(topics.values()))

BOX = re.compile(r"\\boxed\{((?:[^{}]|\{[^{}]*\})*)\}")
STATEMENT = re.compile(r"answer(?: is|:)[\s*]*([^\n]+?)\.?$", re.IGNORECASE | re.MULTILINE)
CONFIDENCE = re.compile(r"confidence[\s:*]*(\d+)%", re.IGNORECASE)


def seconds(job: Callable[[], object]) -> float:
    return min(timeit.repeat(job, number=1, repeat=3))


def print_row(job: str, data: str, ours: float, peer: str, theirs: float) -> None:
    times = f"{ours * 1e3:.2f} ms | {peer} | {theirs * 1e3:.1f} ms | {theirs / ours:.1f}x"
    print(f"| {job} | {data} | {times} |")


def passage(length: int, topic: int) -> str:
    """Phrases drawn from one stretch of the manual, as answers to one question share them."""
    text = ""
    while len(text) < length:
        start = topic + RANDOM.randrange(1500)
        text += "".join(WORDS[start : start + 8])
    return text[:length]


def edited(text: str, edits: int) -> str:
    for _ in range(edits):
        at = RANDOM.randrange(len(text))
        text = text[:at] + RANDOM.choice(WORDS) + text[at + 5 :]
    return text


def question(size: int, originals: int) -> list[str]:
    topic = RANDOM.randrange(len(WORDS) - 2000)
    texts = [passage(2048, topic) for _ in range(originals)]
    return texts + [edited(RANDOM.choice(texts), 2) for _ in range(size - originals)]


def copies_by_sets(questions: list[list[str]]) -> list[int]:
    rows: list[int] = []
    for texts in questions:
        collapsed = [" ".join(text.split()) for text in texts]
        grams = [{text[i : i + 5] for i in range(len(text) - 4)} for text in collapsed]
        first = list(range(len(rows), len(rows) + len(texts)))
        for (i, a), (j, b) in itertools.combinations(enumerate(grams), 2):
            shared = len(a & b)
            if 20 * shared >= 19 * (len(a) + len(b) - shared):
                low, high = sorted((first[i], first[j]))
                first = [low if row == high else row for row in first]
        rows += first
    return rows


def copies_by_tact(questions: list[list[str]]) -> tuple[float, list[int]]:
    return seconds(lambda: tact.copies(questions)), tact.copies(questions).ravel().tolist()


def time_copies(kind: str, originals: int) -> None:
    questions = [question(16, originals) for _ in range(20)]
    ours, first = copies_by_tact(questions)
    assert first == copies_by_sets(questions)
    theirs = seconds(lambda: copies_by_sets(questions))
    print_row("copies", f"20 x 16 texts of 2 KB, {kind}", ours, "Python sets", theirs)


def time_extraction(length: int) -> None:
    endings = ("So we get $\\boxed{42}$.", "The answer is 42.", "**Answer:** 42")
    count = 2000
    texts = [f"{passage(length, 0)}\n{endings[i % 3]}\nConfidence: 90%" for i in range(count)]

    def by_re() -> list[tuple[str, float]]:
        return [
            ((BOX.findall(t) or STATEMENT.findall(t))[-1], float(CONFIDENCE.findall(t)[-1]) / 100)
            for t in texts
        ]

    ours = seconds(lambda: tact.extract(texts))
    assert by_re() == list(zip(*tact.extract(texts), strict=True)) == [("42", 0.9)] * count
    print_row("extract", f"2,000 responses of {length:,} B", ours, "Python re", seconds(by_re))


if __name__ == "__main__":
    time_copies("all different", 16)
    time_copies("4 near copies", 12)
    time_copies("15 near copies", 1)
    time_extraction(200)
    time_extraction(4000)
