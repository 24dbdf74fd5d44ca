"""Runs the examples in the manual and in --help."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from conftest import COMMAND, ROOT, json_lines, run


def shell(script):
    path = f"{COMMAND.parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["bash", "-e", "-o", "pipefail", "-c", script],
        env=os.environ | {"PATH": path},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, f"{script}\n{done.stderr}"
    return done.stdout


@pytest.mark.parametrize("page", ["command-line.md", "files.md"])
def test_manual(page):
    """A console block shows standard output, and its `cat` supplies the file."""
    blocks = re.findall(r"^```(\w*)\n(.*?)^```", (ROOT / "docs" / page).read_text(), re.S | re.M)
    assert {language for language, _ in blocks} == {"sh", "console"}
    for language, block in blocks:
        if language == "sh":
            shell(block)
        for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", block, re.M):
            if command.startswith("cat "):
                Path(command.removeprefix("cat ")).write_text(shown)
            else:
                assert shell(command) == shown


def test_readme():
    """Its console block elides lines as `...`. Its Java and Go are the manual's, which are run."""
    Path("examples").symlink_to(ROOT / "examples")
    blocks = dict(
        re.findall(r"^```(\w*)\n(.*?)^```", (ROOT / "README.md").read_text(), re.S | re.M)
    )
    for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", blocks["console"], re.M):
        printed = shell(f"{command} 2>&1")
        for piece in shown.split("...\n"):
            assert piece in printed
    for language in ["java", "go"]:
        assert blocks[language] in (ROOT / "docs" / f"{language}.md").read_text()


def test_help():
    header, *rows = run("simulate", "--questions", 60).out.split()
    samples = f"{header},model,surprise\n" + "".join(f"{row},m,{len(row)}\n" for row in rows)
    choice = {"message": {"content": "Answer: 4"}, "logprobs": {"content": [{"logprob": -1}]}}
    Path("samples.csv").write_text(samples)
    Path("new.csv").write_text(samples)
    Path("batch.jsonl").write_text(json_lines({"custom_id": "q", "choices": [choice]}))
    Path("gold.csv").write_text("question,gold\nq,4\n")
    overview = run("--help").out
    commands = re.findall(r"^  (\w+)  ", overview.split("Commands:")[1], re.M)
    assert len(commands) == 9
    for text in [overview, *(run(command, "--help").out for command in commands)]:
        examples = re.findall(r"^  (tact .*?)(?:  .*)?$", text, re.M)
        assert examples
        shell("\n".join(examples))
