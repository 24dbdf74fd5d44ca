"""Cases for reading responses: computed ones, and the model-labelled ones in tests/cases."""

import json
from math import inf, nan
from pathlib import Path

import formulas
from questions import Case, Question, table

TOP_MEASURES = ("top-mean", "top-tail", "top-lowest", "top-bottom")


def logprob_cases() -> list[Case]:
    def sampled(name: str, values: list[float]) -> Case:
        expected = {m: formulas.logprob_confidence(m, values, []) for m in ("mean", "min")}
        return {"name": name, "sampled": values, "confidences": expected}

    def top(name: str, lists: list[list[float]]) -> Case:
        expected = {m: formulas.logprob_confidence(m, [], lists) for m in TOP_MEASURES}
        return {"name": name, "top": lists, "confidences": expected}

    return [
        sampled("sampled tokens", [-0.1, -2.5, -0.03, 0]),
        sampled("gaps among sampled tokens", [-0.5, -9999, nan, -inf, -1.5]),
        sampled("nothing but gaps", [-9999]),
        top("lists of differing lengths", [[-0.1, -3, -4.5], [-0.7], [-0.2, -2]]),
        top("gaps in lists", [[-0.25, -2, -9999], [], [-inf], [-1, nan]]),
        top("longer than a window", [[-(1 + i * i % 7 + i // 700)] for i in range(2148)]),
    ]


def copy_cases() -> list[Case]:
    def case(name: str, texts: list[str | None]) -> Case:
        return {"name": name, "texts": texts, "first_copy": formulas.first_copies(texts)}

    steps = " ".join(f"Step {i} leaves {i * i * 37 % 1009}." for i in range(12))
    wide = "".join(chr(0x4E00 + i) for i in range(120))
    return [
        case("copies and others", [steps, "Something else entirely.", steps, steps + "!"]),
        case("white space", ["one two three four", "one  two\n\tthree four", "onetwothreefour"]),
        case("short texts", ["B", "C", "B", "BB"]),
        case("missing texts", [None, "", None, "x"]),
        case("just at 95%", [wide[:104], wide[:99]]),
        case("just under 95%", [wide[:104], wide[:98]]),
        case("a chain", [wide[:112], wide[:104], wide[:108]]),
    ]


def labelled_vote(case: Case) -> Case:
    expected: Case = {key: case[key] for key in ("votes", "tied") if key in case}
    if "winner" in case:
        expected["answer"] = case["winner"]
    return {
        "name": case.get("note") or " | ".join(map(str, case["answers"])),
        "samples": table([Question(case["answers"], correct=case.get("correct", ()))]),
        "options": {key: case[key] for key in ("matching",) if key in case},
        "decisions": [expected],
    }


def labelled_cases(folder: Path) -> dict[str, list[object]]:
    files = [json.loads(path.read_bytes()) for path in sorted(folder.glob("*.json"))]

    def gathered(key: str) -> list[Case]:
        return [case for file in files for case in file.pop(key, [])]

    sections: dict[str, list[object]] = {
        "same": [*gathered("same")],
        "different": [*gathered("different")],
        "no_answer": [*gathered("no_answer")],
        "extract": [{"text": text, "answer": answer} for text, answer in gathered("extract")],
        "stated": [{"text": text, "confidence": c} for text, c in gathered("confidence_in_text")],
        "votes": [labelled_vote(case) for case in gathered("votes")],
    }
    if unread := {key for file in files for key in file} - {"about"}:
        raise ValueError(f"unknown sections in {folder}: {sorted(unread)}")
    return sections
