"""Takes confidence from the log-probabilities, writes the samples, then fits, compares and votes.

python analyse.py responses.jsonl samples.csv
"""

import csv
import json
import sys
from pathlib import Path
from typing import Any

import tact

COLUMNS = ["question", "answer", "confidence", "gold", "group"]


def read_samples(responses: Path) -> list[dict[str, Any]]:
    with responses.open(encoding="utf-8") as file:
        samples = [json.loads(line) for line in file]
    confidences = tact.logprob_confidence([sample.pop("logprobs") for sample in samples])
    for sample, confidence in zip(samples, confidences.tolist(), strict=True):
        sample["confidence"] = round(confidence, 3)
    return samples


def main(responses: Path, output: Path) -> None:
    samples = read_samples(responses)
    with output.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, COLUMNS, lineterminator="\n")
        writer.writeheader()
        writer.writerows(samples)

    model = tact.fit(samples)
    print(model, tact.compare(samples), tact.vote(samples, model=model), sep="\n\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
