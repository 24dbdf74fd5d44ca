import contextlib
import os
import pty
import resource
import signal
import subprocess
from pathlib import Path

import pytest
from conftest import COMMAND, backwards_samples, json_lines, run

GUARDED = ["=1+1", "+cmd", "-x", "@SUM(A1)", "\t=1", " =1", "'=1", "-1+2", "-inf"]
UNGUARDED = ["-3", "+2.5", "-1e-3", "'quoted'", "'-3", "a;=1", 'a "b",\nc', " a ", "a\0b"]
TEXTS = json_lines(*({"question": text, "answer": text} for text in GUARDED + UNGUARDED))


def test_csv_guards_formulas_and_the_reader_undoes_it():
    written = run("vote", "-", "--exact", stdin=TEXTS)
    assert written.column("question") == [f"'{text}" for text in GUARDED] + UNGUARDED
    assert written.column("answer") == written.column("question")
    assert '"a;=1"' in written.out
    again = run("vote", "-", "--exact", "--format", "json", stdin=written.out).json
    assert [row["answer"] for row in again] == GUARDED + UNGUARDED


def on_a_terminal(*words):
    ours, theirs = pty.openpty()
    subprocess.run([COMMAND, *words], stdout=theirs, check=True)
    os.close(theirs)
    shown = b""
    with contextlib.suppress(OSError):  # Linux ends a closed terminal with EIO
        while chunk := os.read(ours, 4096):
            shown += chunk
    os.close(ours)
    return shown.decode()


def test_a_terminal_gets_an_aligned_table_with_no_control_characters():
    answers = ["漢字", "\x1b[2J\n\x9b"]
    Path("s.jsonl").write_text(json_lines(*({"question": a, "answer": a} for a in answers)))
    assert on_a_terminal("answers", "s.jsonl", "--all").splitlines() == [
        r"question           answer             spelling           count",
        r"漢字               漢字               漢字                   1",
        r"\x1b[2J\n\xc2\x9b  \x1b[2J\n\xc2\x9b  \x1b[2J\n\xc2\x9b      1",
    ]


def test_messages_hold_no_control_characters():
    text = "question,answer,confidence\nq,a,\x1b[2J\n"
    assert r'"\x1b[2J"' in run("fit", "-", stdin=text, status=1).err


@pytest.mark.parametrize("command", ["fit", "vote"])
def test_a_failed_run_leaves_the_old_file(command):
    Path("old").write_text("precious")
    run(command, "-", "-o", "old", stdin=backwards_samples() + "ragged\n", status=1)

    def allow_only_tiny_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    done = subprocess.run(
        [COMMAND, command, "-", "-o", "old"],
        input=backwards_samples(),
        text=True,
        capture_output=True,
        preexec_fn=allow_only_tiny_files,
        check=False,
    )
    assert done.returncode == 1
    assert "cannot write old" in done.stderr
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("old", "precious")]


def test_replacing_keeps_links_and_permissions():
    Path("private.csv").touch(mode=0o600)
    Path("link.csv").symlink_to("private.csv")
    assert run("simulate", "-o", "link.csv").out == ""
    assert Path("private.csv").read_text() == run("simulate").out
    assert Path("private.csv").stat().st_mode & 0o777 == 0o600


def test_the_input_is_never_overwritten():
    Path("s.csv").write_text(backwards_samples())
    run("vote", "s.csv", "-o", "./s.csv", status=2)
    assert Path("s.csv").read_text() == backwards_samples()


def test_a_full_disk_is_an_error():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [COMMAND, "simulate"], stdout=full, stderr=subprocess.PIPE, check=False
        )
    assert done.returncode == 1
    assert b"No space left" in done.stderr


def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([COMMAND, "simulate"], stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (done.returncode, done.stderr) == (-signal.SIGPIPE, b"")
