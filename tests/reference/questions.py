"""Questions as they are written down here, and as the tables and decisions of the vector file."""

import math
import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import formulas
from formulas import Answer, Real

Case = dict[str, Any]


@dataclass(frozen=True)
class Question:
    answer: Sequence[Answer]
    confidence: Sequence[float] = ()
    gold: Answer = None
    group: str | None = None
    text: Sequence[str | None] = ()
    correct: Sequence[bool | None] = ()

    def answered(self) -> list[tuple[Answer, float]]:
        confidences = self.confidence or [math.nan] * len(self.answer)
        return [
            (answer, confidence)
            for answer, confidence in zip(self.answer, confidences, strict=True)
            if answer is not None and str(answer).strip()
        ]


def table(questions: Sequence[Question]) -> Case:
    """One row a sample. A column that no question has is left out."""
    columns: Case = {"question": [i for i, q in enumerate(questions) for _ in q.answer]}
    for name in ("answer", "confidence", "gold", "correct", "group", "text"):
        column: list[object] = []
        for question in questions:
            value = getattr(question, name)
            listed = isinstance(value, list | tuple)
            column += (
                (value or [None] * len(question.answer))
                if listed
                else [value] * len(question.answer)
            )
        if name == "answer" or any(value is not None for value in column):
            columns[name] = column
    return columns


def decision(question: Question, gamma: Real, same: Mapping[Answer, Answer] | None = None) -> Case:
    """`same` maps a spelling to another that means the same."""
    if not question.answered():
        return {"answer": None, "share": None, "votes": 0, "samples": 0, "status": "no_answer"}
    spellings, confidences = zip(*question.answered(), strict=True)
    classes = [(same or {}).get(spelling, spelling) for spelling in spellings]
    tied, share = formulas.leaders(classes, confidences, gamma)

    def usual_spelling(leader: Answer) -> Answer:
        used: Counter[Answer] = Counter(
            s for s, c in zip(spellings, classes, strict=True) if c == leader
        )
        return min(used, key=lambda s: (-used[s], len(str(s).encode()), str(s).encode()))

    common = {"share": share, "samples": len(classes), "tied": len(tied) > 1, "status": "decided"}
    if len(tied) > 1:
        return {"one_of": [usual_spelling(leader) for leader in tied], **common}
    return {"answer": usual_spelling(tied[0]), "votes": classes.count(tied[0]), **common}


def drawn(
    seed: int, count: int, kappa: float, digits: int, group: str | None = None
) -> list[Question]:
    """Questions of 1 to 12 samples, with gaps, where a right sample is `kappa` more confident."""
    uniform = random.Random(seed).random  # The one method that Python promises not to change.
    questions = []
    for _ in range(count):
        gold = int(uniform() * 4)
        answers: list[Answer] = [
            None if uniform() < 0.05 else gold if uniform() < 0.3 else int(uniform() * 4)
            for _ in range(1 + int(uniform() * 12))
        ]
        confidences = [
            math.nan if uniform() < 0.05 else round(uniform() + kappa * (answer == gold), digits)
            for answer in answers
        ]
        questions.append(Question(answers, confidences, gold, group))
    return questions
