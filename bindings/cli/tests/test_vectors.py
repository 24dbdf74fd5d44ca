"""The cases that every language runs, through the command."""

import json
from pathlib import Path

import pytest
from conftest import ROOT, json_lines, run

VECTORS = json.loads((ROOT / "tests" / "vectors.json").read_text())


def each(section):
    return pytest.mark.parametrize("case", VECTORS[section], ids=lambda case: case["name"])


def run_case(command, case, *flags):
    samples = case["samples"]
    rows = [dict(zip(samples, row, strict=True)) for row in zip(*samples.values(), strict=True)]
    for name, value in case.get("options", {}).items():
        flags += (f"--{value}",) if name == "matching" else (f"--{name.replace('_', '-')}", value)
    status = {None: 0, "invalid_argument": 2}.get(case.get("error"), 1)
    if not rows:
        status = 1  # an empty batch is an empty file, which the command refuses
    result = run(command, "-", "--format", "json", *flags, stdin=json_lines(*rows), status=status)
    return result.json if status == 0 else None


def assert_has(actual, expected):
    for key, value in expected.items():
        if key == "one_of":
            assert actual["answer"] in map(str, value)
        elif key == "answer":
            assert actual[key] == (None if value is None else str(value))
        else:
            assert actual[key] == pytest.approx(value, abs=1e-9), key


def assert_all_have(actual, expected):
    for one, wanted in zip(actual or [], expected or [], strict=True):
        assert_has(one, wanted)


@each("scores")
def test_scores(case):
    values = ["NA" if value is None else value for value in case["confidences"]]
    if "error" in case:
        run("scores", *values, status=1 if values else 2)
    else:
        scores = run("scores", "--format", "json", *values).json
        assert scores == pytest.approx(case["scores"], abs=1e-9)


@each("votes")
def test_votes(case):
    assert_all_have(run_case("vote", case), case.get("decisions"))


@each("replays")
def test_replays(case):
    assert_all_have(run_case("stop", case), case.get("decisions"))


@each("stops")
def test_stops(case):
    assert_all_have(run_case("stop", case, "--next"), [{"more": n} for n in case.get("more", [])])


@each("fits")
def test_fits(case):
    model = run_case("fit", case, "-o", "model.json")
    assert_has(model, case.get("model", {}))
    if "groups" in case:
        assert_all_have(model["groups"], case["groups"])
    if "new_samples" in case:
        decisions = run_case("vote", {"samples": case["new_samples"]}, "--model", "model.json")
        assert_all_have(decisions, case["decisions"])


@each("pass_at")
def test_pass_at(case):
    curve = run_case("compare", case)["curve"]
    assert curve
    assert_all_have(curve, [case["curve"][row["samples"] - 1] for row in curve])


@each("bad_models")
def test_bad_models(case):
    Path("bad.json").write_text(case["json"])
    result = run("vote", "-", "--model", "bad.json", stdin="question,answer\nq,a\n", status=1)
    assert "bad.json: " in result.err


def test_the_first_saved_model_still_votes():
    fixtures = ROOT / "tests" / "fixtures"
    result = run(
        "vote", fixtures / "samples.csv", "-m", fixtures / "model.json", "--format", "json"
    )
    assert_all_have(result.json, json.loads((fixtures / "decisions.json").read_text())["vote"])


def votes_for(lists):
    text = json_lines(*({"answers": answers} for answers in lists))
    return [row["votes"] for row in run("vote", "-", "--format", "json", stdin=text).json]


def test_same_and_different_answers():
    assert votes_for(VECTORS["same"]) == [len(answers) for answers in VECTORS["same"]]
    assert set(votes_for(VECTORS["different"])) == {1}


@pytest.mark.parametrize(("section", "key"), [("extract", "answer"), ("stated", "confidence")])
def test_reading_responses(section, key):
    text = json_lines(*({"texts": [case["text"]]} for case in VECTORS[section]))
    rows = run("vote", "-", "--weights", "--exact", "--format", "json", stdin=text).json
    assert_all_have(
        rows, [{key: case[key] if case[key] != "" else None} for case in VECTORS[section]]
    )
