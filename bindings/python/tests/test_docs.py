import csv
import doctest
import json
import runpy
from pathlib import Path

import pytest
import tact

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize("name", ["docs/python.md", "README.md"])
def test_the_manual(name, tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    page = (ROOT / name).read_text(encoding="utf-8").replace("```\n", "\n")
    examples = doctest.DocTestParser().get_doctest(page, {}, name, name, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert result.attempted and not result.failed


def test_the_docstring():
    assert doctest.testmod(tact) == (0, 2)


def test_the_analysis_of_the_example(tmp_path, capsys):
    with (ROOT / "examples/data/samples.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))[:600]
    responses = [row | {"logprobs": [0.0, 2 * float(row["confidence"])]} for row in rows]
    (tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, responses)))
    analyse = runpy.run_path(ROOT / "examples/flan_t5/analyse.py")["main"]
    analyse(tmp_path / "in.jsonl", tmp_path / "out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8", newline="") as file:
        assert list(csv.DictReader(file)) == rows
    assert "Decisions on 50 questions" in capsys.readouterr().out
