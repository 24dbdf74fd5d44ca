"""Files as people save them give the clean file's result, or a message with the line and cause."""

import csv
import gzip
import io
import random
from pathlib import Path

import pytest
from conftest import run

HEADER = "question,answer,confidence\n"
CLEAN = HEADER + "q1,café,0.851\nq1,b,0.2\nq2,c,\nq2,d,-0.5\n"
CELLS = [("q1", "café", 0.851), ("q1", "b", 0.2), ("q2", "c", None), ("q2", "d", -0.5)]


def cells(text, *flags):
    rows = run("vote", "-", "--weights", "--exact", "--format", "json", *flags, stdin=text).json
    return [(row["question"], row["answer"], row["confidence"]) for row in rows]


SAME = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "a quoted decimal comma": CLEAN.replace("0.2", '"0,2"'),
    "a percentage among fractions": CLEAN.replace("0.851", "85.1 %"),
    "a minus sign": CLEAN.replace("-", "\u2212"),
    "exponents": CLEAN.replace("0.2", "+2E-01"),
    "a byte-order mark": "\ufeff" + CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last line break": CLEAN.rstrip(),
    "padded headers": CLEAN.replace(HEADER, ' Question ,"ANSWER\u00a0", Confidence\n'),
    "padded cells": CLEAN.replace(",", " , "),
    "blank rows": CLEAN.replace("\n", "\n\n  \n,,\n,,,,\n"),
    "a title": 'The "big run, of May\nsource;lab\n\n' + CLEAN,
    "a separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "trailing separators": CLEAN.replace("\n", ",\n"),
    "a code fence": f"```csv\n{CLEAN}```\n",
    "two files joined": CLEAN.replace("q2,c", f"\ufeff{HEADER}q2,c"),
    "a totals row": CLEAN + "Total,,-0.449\n",
    **{word: CLEAN.replace("c,", f"c,{word}") for word in ["NA", "null", "None", "nan", "#N/A"]},
}


@pytest.mark.parametrize("name", SAME)
def test_variant_reads_as_the_clean_file(name):
    assert cells(SAME[name]) == CELLS


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (HEADER + 'q,a,0.5\nq,a,"1,234"\n', 3, "decimals or thousands"),
        ("question;answer;confidence\nq;a;0,5\nq;a;1.234\n", 3, "decimals or thousands"),
        ("question;answer;confidence\nq;a;-426\nq;a;-1.752\n", 3, "decimals or thousands"),
        (HEADER + "q,a,85%\nq,a,90\n", 3, "% sign"),
        (HEADER + 'q,"a\nb",0.5\r\nq,a,high\n', 4, '"high" in column "confidence" is not a number'),
        (HEADER + "q,a,#DIV/0!\n", 2, "not a number"),
        (HEADER + "q,a,0,5\n", 2, "4 fields, but the header has 3"),
        (HEADER + "q,a,1\rq,a\r", 3, "2 fields, but the header has 3"),
        (HEADER + 'q,"a,0.5\nq,b,0.5\n', 2, "never closed"),
        (HEADER + 'q,"a"b,0.5\n', 2, "closing quote"),
        (HEADER + "q,a,0.5\n,b,0.5\n", 3, "must name its question"),
        ("Title\nquestion,answer,Answer\nq,a,b\n", 2, 'two columns are named "answer"'),
        ("question,answer,correct\nq,a,maybe\n", 2, "not true, false"),
        (CLEAN.encode("latin-1"), 2, "not UTF-8"),
        (CLEAN.encode("utf-16"), 1, "UTF-16"),
        (gzip.compress(CLEAN.encode(), mtime=0), 1, "compressed"),
    ],
)
def test_ambiguous_file_names_the_line_and_cause(text, line, cause):
    message = run("fit", "-", stdin=text, status=1).err
    assert f"line {line}: " in message
    assert cause in message


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        (HEADER, "no samples"),
        ("id,answer\n1,a\n", 'no column "question"; it has "id", "answer"'),
        ("question,reply\n1,a\n", "--answer"),
    ],
)
def test_unusable_file_says_what_it_lacks(text, cause):
    assert cause in run("vote", "-", stdin=text, status=1).err


def test_other_cells_settle_a_doubtful_comma():
    assert cells("question;answer;confidence\nq;a;1,234\nq;a;0,5\n")[0][2] == 1.234


def test_other_cells_settle_a_doubtful_point():
    text = HEADER + "q,a,1.234\nq,a,426\n"
    assert cells(text)[0][2] == cells(text.replace(",", ";") + "q;a;0.5\n")[0][2] == 1.234


def test_words_for_missing_are_still_answers():
    text = HEADER + "q1,NA,1\nq2,None,1\nq3,,1\n"
    assert run("vote", "-", stdin=text).column("answer") == ["NA", "None", ""]


def test_a_question_may_be_named_total():
    text = HEADER + "q1,a,1\nTotal,b,1\n"
    assert run("vote", "-", stdin=text).column("question") == ["q1", "Total"]


def test_a_file_that_fills_its_last_page():
    Path("full.csv").write_text((HEADER + "q,a,1\n").ljust(4096 - 5, "\n") + "r,b,2")
    assert run("vote", "full.csv").column("answer") == ["a", "b"]


@pytest.mark.parametrize("threads", [1, 2, 5])
def test_threads_read_what_python_wrote(threads):
    """Quoted cells that look like rows make a thread start in the wrong place."""
    draw = random.Random(threads)
    decoy = 'q0,decoy,0.5\nq1,"x",1\n' * 40
    answers = ["a", "b, c", 'say "hi"', "long answer " * 20 + "end", decoy, "x\n" * 500]
    rows = [(f"q{draw.randrange(999)}", draw.choice(answers), draw.random()) for _ in range(15000)]
    text = io.StringIO()
    csv.writer(text).writerows([HEADER.strip().split(","), *rows])
    assert cells(text.getvalue(), "--threads", threads) == rows

    line = text.getvalue().count("\n") + 1
    failed = run("fit", "-", "--threads", threads, stdin=text.getvalue() + "q,a,?", status=1)
    assert f"line {line}: " in failed.err


def test_serial_names_that_come_again():
    names = [f"q{number}" for number in range(1000)]
    text = HEADER + "".join(f"{name},a,1\n" for name in [*names, "q999", *names, "q1000"])
    decided = run("vote", "-", stdin=text)
    assert decided.column("question") == [*names, "q1000"]
    assert decided.column("votes") == ["2"] * 999 + ["3", "1"]
