"""The cases that every binding runs."""

import json
import math
from pathlib import Path

import pandas as pd
import polars as pl
import pytest
import tact

TESTS = Path(__file__).parents[3] / "tests"
VECTORS = json.loads((TESTS / "vectors.json").read_text(encoding="utf-8"))


def numbers(values):
    return values and [value and float(value) for value in values]


def on_lists(call, samples, **options):
    return call(**samples, **options)


def on_frame(kind):
    def run(call, samples, **options):
        return call(kind(samples), **options)

    return run


FORMS = {
    "lists": on_lists,
    "pandas": on_frame(pd.DataFrame),
    "polars": on_frame(lambda columns: pl.DataFrame(columns, strict=False)),
}


@pytest.fixture(params=FORMS)
def run(request):
    def run(call, samples, **options):
        if "confidence" in samples:
            samples = samples | {"confidence": numbers(samples["confidence"])}
        return FORMS[request.param](call, samples, **options)

    return run


def cases(section):
    assert VECTORS[section]
    return pytest.mark.parametrize("case", VECTORS[section], ids=lambda case: case.get("name"))


def check(case, key, compute):
    if "error" in case:
        with pytest.raises(tact.TactError) as caught:
            compute()
        assert caught.value.status == case["error"]
    else:
        assert_matches(compute(), case[key])


def assert_matches(actual, expected):
    if isinstance(actual, tact.Decision):
        actual = actual._asdict()
    if isinstance(expected, dict):
        for key, value in expected.items():
            if key == "one_of":
                assert actual["answer"] in value
            else:
                assert_matches(actual[key], value)
    elif isinstance(expected, list):
        for pair in zip(actual, expected, strict=True):
            assert_matches(*pair)
    elif expected is None:
        assert actual is None or math.isnan(actual)
    else:
        assert actual == pytest.approx(expected, abs=1e-9)


@cases("scores")
def test_scores(case):
    check(case, "scores", lambda: tact.scores(numbers(case["confidences"])))


@pytest.mark.filterwarnings("ignore:gamma has no confidence")
@cases("votes")
def test_votes(case, run):
    check(case, "decisions", lambda: run(tact.vote, case["samples"], **case["options"]))


@cases("stops")
def test_stops(case, run):
    options = {"budget": 0} | case["options"]
    check(case, "more", lambda: run(tact.stop, case["samples"], **options).more)


@cases("replays")
def test_replays(case, run):
    check(case, "decisions", lambda: run(tact.replay, case["samples"], **case["options"]))


@cases("fits")
def test_fits(case, run):
    def fit():
        model = run(tact.fit, case["samples"], **case["options"])
        if "groups" in case:
            assert_matches(model["groups"], case["groups"])
        if "new_samples" in case:
            assert_matches(run(tact.vote, case["new_samples"], model=model), case["decisions"])
        return model.to_dict()

    check(case, "model", fit)


@cases("pass_at")
def test_pass_at_k(case, run):
    curve = run(tact.compare, case["samples"])["curve"]
    assert len(curve) >= 3
    for point in curve:
        assert_matches(point, case["curve"][point["samples"] - 1])


@cases("bad_models")
def test_bad_models(case):
    check(case, "error", lambda: tact.Model(case["json"]))


@cases("logprobs")
def test_logprobs(case):
    if "top" in case:
        given = {"top": [[numbers(token) for token in case["top"]]]}
    else:
        given = {"logprobs": [numbers(case["sampled"])]}
    for measure, expected in case["confidences"].items():
        assert_matches(tact.logprob_confidence(**given, measure=measure), [expected])


@cases("copies")
def test_copies(case):
    assert tact.copies(case["texts"]).tolist() == case["first_copy"]


def test_same_answers():
    assert tact.vote(VECTORS["same"]).votes.tolist() == [len(case) for case in VECTORS["same"]]


def test_different_answers():
    assert set(tact.vote(VECTORS["different"]).votes) == {1}


def test_no_answer():
    assert tact.vote(VECTORS["no_answer"]).status == "no_answer"


@cases("extract")
def test_extracted_answers(case):
    assert tact.extract(case["text"])[0] == case["answer"]


@cases("stated")
def test_stated_confidences(case):
    assert_matches(tact.extract(case["text"])[1], case["confidence"])


@pytest.mark.parametrize("read", [pd.read_csv, pl.read_csv])
def test_what_an_earlier_version_saved(read):
    samples = read(TESTS / "fixtures/samples.csv")
    expected = json.loads((TESTS / "fixtures/decisions.json").read_text(encoding="utf-8"))
    model = tact.Model.load(TESTS / "fixtures/model.json")
    online = tact.Online.load(TESTS / "fixtures/online.json")
    assert_matches(tact.vote(samples, model=model), expected["vote"])
    assert_matches(tact.vote(samples, model=online.model), expected["online"])
    online.update(samples)
    assert json.loads(online.json)["seen"] == 500
