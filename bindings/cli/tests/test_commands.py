import json
import math
from pathlib import Path

import pytest
from conftest import backwards_samples, json_lines, run

SAMPLES = backwards_samples()
UNLABELLED = SAMPLES.replace(",gold", "").replace(",right\n", "\n")
DECISION = ["question", "answer", "probability", "share", "votes", "samples", "tied", "status"]


@pytest.mark.parametrize(
    "words",
    [
        "",
        "elect",
        "vote",
        "vote - --gamma high",
        "vote - --gamma 11",
        "vote - --gamma 1 --fit",
        "vote - --rule tact",
        "vote - --format xml",
        "vote - --threads 0",
        "vote - --exact --ordered",
        "fit - --rule guess",
        "stop -",
        "simulate --cell nowhere",
    ],
)
def test_bad_usage_is_status_2(words):
    assert "tact: " in run(*words.split(), stdin=SAMPLES, status=2).err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("vote absent.csv", "cannot read absent.csv: No such file"),
        ("vote .", "directory"),
        ("vote - --model absent.json", "absent.json"),
        ("fit - --source model", 'no column "model"'),
        ("vote - -o absent/out.csv", "cannot write absent/out.csv"),
        ("scores 0.5 high", '"high" is not a number'),
    ],
)
def test_bad_input_is_status_1(words, cause):
    assert cause in run(*words.split(), stdin=SAMPLES, status=1).err


def test_negative_numbers_are_values():
    assert [float(line) for line in run("scores", -1, "-.5").out.split()] == pytest.approx([-1, 1])
    assert set(run("vote", "-", "--gamma", -1, stdin=SAMPLES).column("answer")) == {"right"}
    backwards = run("simulate", "--kappa", -0.2).out
    assert run("fit", "-", stdin=backwards).json["somers_d"] < 0


def test_a_plain_vote_says_that_confidence_went_unused():
    result = run("vote", "-", stdin=SAMPLES)
    assert result.rows[0] == dict(
        zip(DECISION, ["q0", "wrong", "", "0.6", "3", "5", "false", "decided"], strict=True)
    )
    assert "unused" in result.err
    assert "--fit" in result.err
    assert run("vote", "-", "--quiet", stdin=SAMPLES).err == ""
    assert run("vote", "-", stdin="question,answer\nq,a\n").err == ""


def test_fit_prints_saves_and_reports():
    result = run("fit", "-", "-o", "model.json", stdin=SAMPLES)
    assert result.out == Path("model.json").read_text()
    assert (result.json["right_by_majority"], result.json["right_by_rule"]) == (0, 60)
    assert run("report", "model.json").out == result.err != ""
    by_model = run("vote", "-", "--model", "model.json", stdin=UNLABELLED)
    assert set(by_model.column("answer")) == {"right"}
    assert run("vote", "-", "--fit", stdin=SAMPLES).out == by_model.out
    terms = run("fit", "-", "--format", "csv", stdin=SAMPLES).column("term")
    assert terms == [term["term"] for term in result.json["terms"]]


def test_a_model_names_its_columns():
    renamed = SAMPLES.replace("confidence", "doubt").replace("\n", ",m\n")
    run("fit", "-", "--confidence", "doubt", "--source", "m", "-o", "model.json", stdin=renamed)
    result = run("vote", "-", "--model", "model.json", stdin=renamed)
    assert (set(result.column("answer")), result.err) == ({"right"}, "")
    notes = run("vote", "-", "--model", "model.json", stdin=SAMPLES).err
    assert 'no column "doubt"' in notes
    assert 'no column "m"' in notes


def test_min_probability_abstains():
    run("simulate", "--kappa", 0.1, "-o", "s.csv")
    rows = run("vote", "s.csv", "--fit", "--min-probability", 0.8).rows
    assert {(float(row["probability"]) < 0.8, row["status"]) for row in rows} == {
        (True, "abstained"),
        (False, "decided"),
    }


def test_the_tally_and_the_weights():
    text = "question,answer,confidence\nq,0.5,1\nr,x,1\nq,b,2\nq,,3\n"
    tally = run("vote", "-", "--gamma", 1, "--tally", "--format", "json", stdin=text).json
    assert [(row["question"], row["answer"]) for row in tally] == [
        ("q", "b"),
        ("q", "0.5"),
        ("r", "x"),
    ]
    assert tally[0]["score"] / tally[1]["score"] == pytest.approx(math.e**2)
    weights = run("vote", "-", "--weights", stdin=text + "q,1/2,1\nq,0.5,1\n")
    assert weights.column("counted_as") == ["0.5", "x", "b", "", "0.5", "0.5"]
    assert weights.column("weight") == ["1", "1", "1", "0", "1", "1"]


def test_answers_lists_what_was_merged():
    text = json_lines({"question": "q", "answer": ["1/2", "0.5", "0.5", "7", "1, 2", "2, 1"]})
    assert run("answers", "-", "--ordered", stdin=text).out == (
        "question,answer,spelling,count\nq,0.5,0.5,2\nq,0.5,1/2,1\n"
    )
    assert len(run("answers", "-", stdin=text).rows) == 4
    assert len(run("answers", "-", "--all", stdin=text).rows) == 5
    assert run("answers", "-", "--exact", stdin=text).rows == []


def test_compare():
    run("simulate", "--questions", 100, "-o", "s.csv")
    result = run("compare", "s.csv", "--samples", 4, "--seed", 3)
    assert result.out.startswith("rule,accuracy,gain,conf_low,conf_high,p_value\n")
    whole = run("compare", "s.csv", "--max-samples", 4, "--seed", 3, "--format", "json").json
    assert whole["samples"] == 4
    assert list(map(float, result.column("accuracy"))) == [r["accuracy"] for r in whole["rules"]]
    assert whole["verdict"].split()[0] in result.err


def test_online_resumes_from_its_state():
    header, *rows = backwards_samples(300).splitlines(keepends=True)
    whole = run("online", "-", stdin=header + "".join(rows)).rows
    assert (whole[0]["answer"], whole[-1]["answer"]) == ("wrong", "right")
    first = run("online", "-", "--state", "state.json", stdin=header + "".join(rows[:1100])).rows
    saved = Path("state.json").read_text()
    run("online", "-", "--state", "state.json", stdin=header + "ragged\n", status=1)
    assert Path("state.json").read_text() == saved
    flags = ["--state", "state.json", "--save-model", "model.json"]
    assert first + run("online", "-", *flags, stdin=header + "".join(rows[1100:])).rows == whole
    assert json.loads(Path("state.json").read_text())["seen"] == 300
    assert run("vote", "-", "--model", "model.json", stdin=SAMPLES).rows[0]["answer"] == "right"


@pytest.mark.parametrize(
    "gold",
    [
        "question,gold\nq0,right\nq1,right\nq1,right\nq2,\nelsewhere,x\n",
        json_lines(*({"id": f"q{q}", "question": "Which?", "answer": "right"} for q in range(2))),
    ],
)
def test_gold_file(gold):
    Path("gold").write_text(gold)
    result = run("fit", "-", "--gold-file", "gold", stdin=UNLABELLED)
    assert result.json["labelled"] == 2
    assert "labels 2 of 60 questions" in result.err


@pytest.mark.parametrize(
    ("gold", "cause"),
    [
        ("question,gold\nq0,a\nq0,b\n", "two gold answers"),
        ("question,gold\n0,a\n", "none of the samples' questions"),
        ("question,truth\nq0,a\n", "--gold"),
    ],
)
def test_bad_gold_file(gold, cause):
    Path("gold").write_text(gold)
    assert cause in run("fit", "-", "--gold-file", "gold", stdin=UNLABELLED, status=1).err


def test_na_as_gold_is_no_label_unless_a_sample_gives_it():
    text = "question,answer,gold\nq1,a,a\nq2,b,NA\n"
    assert run("fit", "-", stdin=text).json["labelled"] == 1
    assert run("fit", "-", stdin=text + "q2,NA,NA\n").json["labelled"] == 2


def test_gold_may_be_the_column_named_answer():
    text = "question,text,answer\nq1,The answer is 4.,4\nq2,The answer is 5.,6\n"
    result = run("vote", "-", "--gold", "answer", stdin=text)
    assert result.column("answer") == ["4", "5"]
    assert "right on 1 of 2" in result.err


@pytest.mark.parametrize("command", ["vote", "vote --fit", "stop --budget 4", "online"])
def test_labels_that_are_named_add_the_column_correct(command):
    text = "question,answer,gold\nq1,a,a\nq2,b,c\nq3,d,\n"
    marked = run(*command.split(), "-", "--gold", "gold", stdin=text)
    assert marked.column("correct") == ["true", "false", ""]
    assert list(run(*command.split(), "-", stdin=text).rows[0]) == DECISION


def test_an_empty_gold_yields_to_correct():
    assert run("fit", "-", stdin="question,answer,gold,correct\nq,a,,1\n").json["labelled"] == 1


def test_online_keeps_its_budget_and_its_columns():
    header, *rows = run("simulate", "--questions", 300).out.splitlines(keepends=True)
    header = header.replace("confidence", "lp")
    flags = ["online", "-", "--state", "state.json", "--save-model", "model.json"]
    run(*flags, "--confidence", "lp", "--budget", 5, stdin=header + "".join(rows[:1500]))
    run(*flags, stdin=header + "".join(rows[1500:]))
    model = json.loads(Path("model.json").read_text())
    assert (model["stopping"]["budget"], model["missing_confidences"]) == (5, 0)


def test_simulate_has_the_columns_of_its_cell():
    def header(cell):
        return run("simulate", "--cell", cell).out.split()[0]

    assert header("basic") == "question,answer,confidence,gold"
    assert header("groups") == "question,answer,confidence,gold,group"
    assert header("echo") == "question,answer,confidence,gold,copy"
    assert len(run("simulate", "--questions", 7, "--samples", 3, "--format", "json").json) == 21
    assert run("simulate", "--seed", 1).out != run("simulate", "--seed", 2).out
