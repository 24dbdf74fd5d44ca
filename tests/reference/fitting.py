"""Cases for fits, comparisons and saved models."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import formulas
from formulas import Real
from mpmath import mp
from questions import Case, Question, decision, drawn, table
from voting import refused


def estimate(questions: Sequence[Question]) -> Case:
    graded = [[(a == q.gold, c) for a, c in q.answered()] for q in questions]
    informative, d, error = formulas.somers_d(graded)
    share_right = formulas.mean([right for q in graded for right, _ in q])
    gamma = formulas.gamma_from(d, error, share_right) if informative >= 10 else 0
    return {"informative": informative, "somers_d": d, "std_error": error, "gamma": gamma}


def right_answers(questions: Sequence[Question], gamma: Real) -> Real:
    decisions = [decision(question, gamma) for question in questions]
    leaders = [made.get("one_of") or [made["answer"]] for made in decisions]
    return mp.fsum(
        mp.mpf(q.gold in tied) / len(tied) for q, tied in zip(questions, leaders, strict=True)
    )


def fit(name: str, questions: Sequence[Question], model: Case, **options: Any) -> Case:
    return {"name": name, "samples": table(questions), "options": options, "model": model}


def then(questions: Sequence[Question], *decisions: Case) -> Case:
    return {"new_samples": table(questions), "decisions": list(decisions)}


def published_fit(name: str, questions: Sequence[Question], cause: str) -> Case:
    model = estimate(questions)
    model |= {
        "cause": cause,
        "questions": len(questions),
        "right_by_majority": right_answers(questions, 0),
        "right_by_rule": right_answers(questions, model["gamma"]),
    }
    unseen = [replace(question, gold=None) for question in drawn(4, 6, 0.3, digits=2)]
    return fit(name, questions, model, rule="tact") | then(
        unseen, *(decision(question, model["gamma"]) for question in unseen)
    )


def grouped_fit() -> Case:
    groups = {"maths": drawn(9, 45, 0.4, 2, "maths"), "trivia": drawn(10, 45, -0.4, 2, "trivia")}
    unseen = [Question([0, 1, 2], [0.9, 0.5, 0.1], group=name) for name in groups]
    return (
        fit("groups that differ", [q for group in groups.values() for q in group], {}, rule="tact")
        | {"groups": [{"name": name, **estimate(group)} for name, group in groups.items()]}
        | then(unseen, {"answer": 0}, {"answer": 2})
    )


def trap_cases() -> list[Case]:
    """Inputs on which a plain implementation goes wrong, with what the method says is right."""
    clear = Question([0, 0, 0, 0, 1, 1, 2], [0.9, 0.8, 0.9, 0.8, 0.3, 0.2, 0.1])
    unanimous = Question([0, 0, 0], [0.9, 0.5, 0.7])
    split = Question([0, 0, 1, 1], [0.9, 0.8, 0.2, 0.1])
    contrary = Question([0, 0, 0, 1], [0.7, 0.8, 0.6, 0.9], group="B")
    short = Question(["B"] * 10 + ["C"], [0.8] * 11, text=["B"] * 10 + ["C"])

    def of_size(m: int) -> Question:
        answers = [0] * m if m < 5 else [0] * (m - 3) + [1, 1, 2]
        texts = [f"t{i}" for i in range(m)]
        return Question(answers, [(9, 3, 1)[answer] for answer in answers], text=texts)

    graded = [Question([0, 0, 1, 1, 1], [0.9, 0.8, 0.3, 0.2, 0.1], gold=0)] * 30
    graded += [Question([0, 0, 0, 1, 1], [0.7, 0.8, 0.9, 0.1, 0.4], gold=0)] * 30
    sizes = [of_size(m) for m in (2, 6, 7, 7, 8, 10, 16, 40)] * 13
    return [
        fit("one labelled question", [replace(clear, gold=0)], {"gamma": 0, "cause": "too_few"}),
        fit("no labels", [clear] * 60, {"gamma": 2, "evidence": "agreement"}),
        fit("no labels, as published", [clear] * 60, {"gamma": 2}, rule="tact-lf"),
        fit("unanimous questions change nothing", [clear] * 60 + [unanimous] * 200, {"gamma": 2}),
        fit("no leader", [split] * 60, {"gamma": 0}),
        fit("no leader, renumbered", [replace(split, answer=[1, 1, 0, 0])] * 60, {"gamma": 0}),
        fit("one contrary label", [clear] * 60 + [replace(clear, gold=2)], {"gamma": 2}),
        fit(
            "a small contrary group",
            [replace(split, gold=0, group="A")] * 200 + [replace(contrary, gold=0)] * 29,
            {"right_by_rule": 229},
        )
        | then([contrary], {"answer": 0}),
        fit("sizes of 2 to 40 are not copies", sizes, {"gamma": 2}),
        fit("short answers are not copies", [short], {"copy_weights": False})
        | then([short], {"answer": "B", "votes": 10}),
        fit("values off the scale", graded, {"rule": "values"}, rule="values")
        | then(
            [
                Question([0, 0, 0, 1, 1], [0.9, 0.9, -9999, 0.5, 0.5]),
                Question([0, 0, 1], [10, 20, 95]),
            ],
            {"answer": 0, "status": "decided"},
            {"answer": 0, "status": "off_scale"},
        ),
    ]


def fit_cases() -> list[Case]:
    flawless = [Question([0, 0, 0, 1, 1, 1], [6, 5, 4, 3, 2, 1], gold=0)] * 150
    two_golds = {"question": [0, 0], "answer": [1, 2], "confidence": [0.1, 0.2], "gold": [1, 2]}
    return [
        published_fit("useful confidence", drawn(5, 60, 0.25, digits=3), "signal"),
        published_fit("backward confidence, with ties", drawn(6, 60, -0.3, digits=1), "signal"),
        published_fit("useless confidence", drawn(7, 60, 0, digits=2), "dead_zone"),
        published_fit("nine informative questions", flawless[:9], "too_few"),
        published_fit("ten informative questions", flawless[:10], "signal"),
        published_fit("gamma is capped", flawless, "signal"),
        grouped_fit(),
        fit(
            "no confidence",
            [Question([0, 0, 1], gold=0)] * 20,
            {"gamma": 0, "cause": "no_confidence"},
        ),
        *trap_cases(),
        refused("an unknown rule", table(flawless[:2]), "invalid_argument", rule="plurality"),
        refused("two golds for a question", two_golds, "invalid_data"),
    ]


def pass_at_cases() -> list[Case]:
    def case(name: str, grades: Sequence[Sequence[bool | None]]) -> Case:
        questions = [
            Question([0 if right else i + 1 for i, right in enumerate(row)], correct=row)
            for row in grades
        ]
        counts = [(row.count(True), len(row) - row.count(None)) for row in grades]
        curve = []
        for k in range(1, max(graded for _, graded in counts) + 1):
            chances = [
                formulas.pass_at(k, right, graded) for right, graded in counts if graded >= k
            ]
            curve.append(
                {"samples": k, "questions": len(chances), "pass": sum(chances) / len(chances)}
            )
        return {"name": name, "samples": table(questions), "options": {}, "curve": curve}

    return [
        case("even", [[i < q % 5 for i in range(8)] for q in range(30)]),
        case("ragged", [[i < q % 4 for i in range(3 + q % 6)] for q in range(30)]),
        case("ungraded samples", [[False, None, False, None], [True, False, False, False]] * 15),
    ]


def bad_model_cases() -> list[Case]:
    documents = {
        "empty": "",
        "not JSON": "gamma = 1",
        "cut short": '{"format": "tact-model", "version": 1, "rule": "ta',
        "a list": "[1, 2]",
        "another format": '{"format": "tact-comparison", "version": 1}',
        "a newer version": '{"format": "tact-model", "version": 999, "rule": "tact", "gamma": 1}',
        "no rule": '{"format": "tact-model", "version": 1}',
    }
    return [{"name": k, "json": text, "error": "invalid_model"} for k, text in documents.items()]
