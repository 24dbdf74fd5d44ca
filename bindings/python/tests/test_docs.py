import doctest
from pathlib import Path

import tact

ROOT = Path(__file__).parents[3]


def test_the_manual(tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8").replace("```\n", "\n")
    examples = doctest.DocTestParser().get_doctest(page, {}, "python.md", "python.md", 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert result.attempted and not result.failed


def test_the_docstring():
    assert doctest.testmod(tact) == (0, 2)
