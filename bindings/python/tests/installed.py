"""Run by `dev install`, in a clean environment: the package and the command must agree."""

import csv
import subprocess
import sys
from pathlib import Path

import tact

assert Path(tact.__file__).is_relative_to(sys.prefix)
assert Path(tact.__file__).with_name("py.typed").exists()
assert list(Path(tact.__file__).parents[1].glob("tact_command/libsimdjson*"))
assert list(Path(tact.__file__).parents[1].glob("tact-*.dist-info/licenses/*/THIRD-PARTY.txt"))

with Path(sys.argv[1]).open(encoding="utf-8", newline="") as file:
    samples = list(csv.DictReader(file))
model = tact.fit(samples)
model.save("model.json")
votes = tact.vote(samples, model=model).votes.tolist()

command = [Path(sys.prefix, "bin/tact"), "vote", sys.argv[1], "--model", "model.json"]
output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
assert [int(row["votes"]) for row in csv.DictReader(output.splitlines())] == votes
print(f"tact {tact.__version__}: the package and the command agree on {len(votes)} questions")
