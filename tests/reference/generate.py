"""Prints tests/vectors.json. docs/development.md describes its sections."""

import json
import math
from collections.abc import Sequence
from pathlib import Path

import fitting
import reading
import voting
from formulas import Real

ABOUT = (
    "Written by tests/reference/generate.py, and described in docs/development.md. Null is a "
    "missing value, and 'inf' and '-inf' among numbers are the infinities. Check only the keys "
    "that a case gives, and numbers to within 1e-9."
)


def plain(value: Real) -> object:
    """A value in the types that JSON has."""
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if value is None or isinstance(value, str | int):
        return value
    if not math.isfinite(value):
        return None if math.isnan(value) else str(value)
    return value if isinstance(value, float) else round(float(value), 14) + 0.0


def main() -> None:
    labelled = reading.labelled_cases(Path(__file__).parent.parent / "cases")
    sections: dict[str, Sequence[object]] = {
        "scores": voting.score_cases(),
        "votes": [*voting.vote_cases(), *labelled.pop("votes")],
        "stops": voting.stop_cases(),
        "replays": voting.replay_cases(),
        "fits": fitting.fit_cases(),
        "pass_at": fitting.pass_at_cases(),
        "bad_models": fitting.bad_model_cases(),
        "logprobs": reading.logprob_cases(),
        "copies": reading.copy_cases(),
        **labelled,
    }
    print(f'{{"about": {json.dumps(ABOUT)}', end="")
    for name, cases in sections.items():
        lines = (json.dumps(plain(case), separators=(",", ":")) for case in cases)
        print(f',\n"{name}": [\n' + ",\n".join(lines) + "\n]", end="")
    print("}")


if __name__ == "__main__":
    main()
