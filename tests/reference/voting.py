"""Cases for scores, votes and stopping."""

from collections.abc import Mapping, Sequence
from math import inf, nan
from typing import Any

import formulas
from formulas import Answer
from questions import Case, Question, decision, drawn, table


def score_cases() -> list[Case]:
    valid: dict[str, list[float]] = {
        "distinct": [0.1, 0.2, 0.3, 0.4],
        "a tie in the middle": [0.2, 0.7, 0.7, 0.9],
        "a tie at the bottom": [0.5, 0.5, 0.9],
        "all tied": [0.7] * 4,
        "one sample": [0.3],
        "percentages": [95, 85, 90],
        "log-probabilities": [-12.5, -3.1],
        "neighbouring doubles differ": [0.3, 0.30000000000000004, 0.1],
        "the two zeros are tied": [0.0, -0.0, 1],
        "huge and tiny": [1e300, -1e300, 1e-300, 0],
        "a hundred, with ties": [i * i % 37 for i in range(100)],
        "three hundred": [i * 7 % 300 for i in range(300)],
    }
    invalid: dict[str, list[float]] = {"empty": [], "missing": [0.1, nan], "infinite": [0.1, inf]}
    return [
        *({"name": k, "confidences": c, "scores": formulas.scores(c)} for k, c in valid.items()),
        *({"name": k, "confidences": c, "error": "invalid_data"} for k, c in invalid.items()),
    ]


def vote(
    name: str, *questions: Question, same: Mapping[Answer, Answer] | None = None, **options: Any
) -> Case:
    decisions = [decision(question, options.get("gamma", 0), same) for question in questions]
    return {"name": name, "samples": table(questions), "options": options, "decisions": decisions}


def refused(name: str, samples: Case, error: str, **options: Any) -> Case:
    return {"name": name, "samples": samples, "options": options, "error": error}


def vote_cases() -> list[Case]:
    outvoted = Question(list("aaabb"), [0.2, 0.3, 0.4, 0.8, 0.9])
    fractions = Question(["7", "7", "0.75", "\\frac{3}{4}", "3/4"], [0.9, 0.5, 0.6, 0.7, 0.4])
    three_quarters: dict[Answer, Answer] = {"0.75": "3/4", "\\frac{3}{4}": "3/4"}
    lists = Question(["-2, 1", "1, -2", "1, -2", "5", "5", "5", "-2, 1"])
    return [
        vote("majority by default", outvoted),
        *(vote(f"gamma {gamma}", outvoted, gamma=gamma) for gamma in (0, 0.1, 1, -1, 10, -10)),
        vote("no confidence", Question([3, 5, 5]), gamma=1),
        vote("tied confidences", Question([3, 5, 5], [0.7] * 3), gamma=2),
        vote("one sample", Question([4], [0.1]), gamma=1),
        vote("large codes", Question([2**31 - 1, 0, 2**31 - 1, 10**6], [1, 3, 4, 2]), gamma=1),
        vote("a missing confidence", Question([0, 1, 1, 1], [0.1, 0.9, 0.9, nan]), gamma=1),
        vote("every confidence missing", Question([0, 1, 1], [nan] * 3), gamma=1),
        vote("infinities", Question([0, 1, 1, 2], [inf, 0.5, -inf, 1e300]), gamma=1),
        vote("percentages", Question([0, 0, 1], [85, 90, 95]), gamma=1),
        vote("log-probabilities", Question([0, 1], [-12.5, -3.1]), gamma=1),
        vote("weights are held", Question([0] * 39 + [1], [0.5] * 39 + [0.9]), gamma=10),
        vote("blank answers", Question(["", "7", " ", "7", None, "7"])),
        vote("a missing answer is not ranked", Question([0, None, 1, 1], [4, 3, 2, 1]), gamma=1),
        vote("no answer", Question([None, "", None], [0.1, 0.2, 0.3]), Question(["x"], [0.5])),
        vote("no samples"),
        vote("a tie by count", Question(["31", "14", None, "14", "31"])),
        vote("a tie by weight", Question([0, 0, 0, 1, 1, 1], [7, 8, 9, 9, 8, 7]), gamma=1),
        vote("emoji", Question(["😀", "😁", "😁", "日本"], [0.9, 0.1, 0.2, 0.5]), matching="exact"),
        {**vote("NUL", Question(["a\0b", "a\0c", "a\0c", "a"]), matching="exact"), "has_nul": True},
        vote("spellings merge", fractions, same=three_quarters, gamma=0.1),
        vote("exact spellings", fractions, matching="exact", gamma=0.1),
        vote("lists in any order", lists, same={"-2, 1": "1, -2"}),
        vote("ordered lists", lists, matching="ordered"),
        vote("a ragged batch", *drawn(1, 24, 0.2, digits=4), gamma=0.8),
        vote("a ragged batch with ties", *drawn(2, 24, -0.2, digits=1), gamma=-1.5),
        {
            "name": "rows in any order",
            "samples": {"question": [9, 4, 9, 4, 9], "answer": [1, 2, 3, 2, 3]},
            "options": {},
            "decisions": [decision(Question([1, 3, 3]), 0), decision(Question([2, 2]), 0)],
        },
        refused("gamma too large", table([outvoted]), "invalid_argument", gamma=10.5),
        refused("gamma too small", table([outvoted]), "invalid_argument", gamma=-11),
        refused(
            "no model to abstain by", table([outvoted]), "invalid_argument", min_probability=0.5
        ),
    ]


def stop_cases() -> list[Case]:
    def stop(name: str, budget: int, *answers: Sequence[Answer]) -> Case:
        samples = table([Question(so_far) for so_far in answers])
        more = [formulas.more_samples(so_far, budget) for so_far in answers]
        return {"name": name, "samples": samples, "options": {"budget": budget}, "more": more}

    return [
        stop("unanimous", 40, *([0] * count for count in range(1, 6))),
        stop("contested", 40, *([0] * a + [1] * b for a in (3, 6, 9) for b in (1, 2, 3))),
        stop("only the top two count", 40, [0] * 6 + [1, 2, 3, 4]),
        stop("the budget cannot change the winner", 5, [0, 0], [0, 0, 0], [0, 1, 0], [0, 1, 0, 1]),
        stop("the budget is spent", 4, [0, 1, 0, 1]),
        stop("failed calls use up the budget", 6, [None, None, None, 0], [None] * 6, [None]),
        stop("text", 40, ["a", "b", "a"]),
        refused("no budget", table([Question([0, 0])]), "invalid_argument"),
    ]


def replay_cases() -> list[Case]:
    def replayed(answers: Sequence[Answer], budget: int) -> Case:
        used = 0
        while used < len(answers) and (more := formulas.more_samples(answers[:used], budget)):
            used = min(len(answers), used + more)
        return {**decision(Question(answers[:used]), 0), "samples": used}

    questions = [Question([0] * 4 + [1] * 8), *(Question(q.answer) for q in drawn(3, 20, 0, 1))]
    return [
        {
            "name": f"a budget of {budget}",
            "samples": table(questions),
            "options": {"budget": budget},
            "decisions": [replayed(question.answer, budget) for question in questions],
        }
        for budget in (5, 12)
    ]
