import csv
import io
import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
COMMAND = Path(os.environ.get("TACT_COMMAND", ROOT / "build" / "tact")).resolve()


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def rows(self):
        return list(csv.DictReader(io.StringIO(self.out, newline="")))

    @property
    def json(self):
        return json.loads(self.out)

    def column(self, name):
        return [row[name] for row in self.rows]


def run(*words, stdin="", status=0):
    """Runs the command, and checks its exit status."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    done = subprocess.run([COMMAND, *map(str, words)], input=data, capture_output=True, check=False)
    result = Result(done.returncode, done.stdout.decode(), done.stderr.decode())
    assert result.status == status, result.err
    assert status == 0 or result.out == ""
    return result


def json_lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def backwards_samples(questions=60):
    """The least confident answer is right and outvoted, in the columns that tests rename."""
    samples = [("wrong", 0.9), ("wrong", 0.8), ("wrong", 0.7), ("right", 0.2), ("right", 0.1)]
    rows = (f"q{q},{a},{c},right\n" for q in range(questions) for a, c in samples)
    return "question,answer,confidence,gold\n" + "".join(rows)


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
