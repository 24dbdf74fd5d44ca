"""Data frames."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
import pytest
import tact

COLUMNS = {
    "question": ["q2", "q1", "q2", "q1", "q2", "q3"],
    "answer": ["é", None, "b", "7", "b", None],
    "confidence": [0.9, None, 0.2, 0.5, 0.1, 0.3],
    "gold": ["é", "8", "é", "8", "é", None],
}
STRINGS = ["question", "answer", "gold"]


def records(columns):
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


@pytest.fixture(params=[dict, records, pd.DataFrame, pl.DataFrame])
def frame(request):
    return request.param


@pytest.mark.parametrize(
    "samples",
    [
        COLUMNS,
        records(COLUMNS),
        {f" {name.title()}": values for name, values in COLUMNS.items()},
        pd.DataFrame(COLUMNS, index=[5, 4, 3, 2, 1, 1]),
        pd.DataFrame(COLUMNS, dtype=object),
        pd.DataFrame(COLUMNS).astype("string").fillna(""),
        pd.DataFrame(COLUMNS).astype("category"),
        pd.DataFrame(COLUMNS).convert_dtypes(),
        pd.DataFrame(COLUMNS).convert_dtypes(dtype_backend="pyarrow"),
        pd.DataFrame(COLUMNS).astype(dict.fromkeys(STRINGS, "string[python]")),
        pl.DataFrame(COLUMNS),
        pl.concat([pl.DataFrame(COLUMNS)] * 2, rechunk=False).slice(0, 6),
        pl.DataFrame(COLUMNS).cast(dict.fromkeys(STRINGS, pl.Categorical)),
        pl.DataFrame(COLUMNS).cast({"answer": pl.Enum(["unused", "7", "b", "é"])}),
    ],
)
def test_every_kind_of_column_gives_the_same_votes(samples):
    decisions = tact.vote(samples, gamma=2)
    assert decisions.question.tolist() == ["q2", "q1", "q3"]
    assert decisions.answer.tolist() == ["é", "7", None]
    assert decisions.correct.tolist() == [True, False, None]
    assert decisions.samples.tolist() == [3, 1, 0]


def test_numbers_are_answers_and_golds(frame):
    columns = {"question": [-1, -1, -1, 2**40], "answer": [-2, None, -2, 10**15]}
    decisions = tact.vote(frame(columns | {"gold": [-2.0, -2.0, -2.0, 0.5]}), matching="exact")
    assert decisions.question.tolist() == [-1, 2**40]
    assert decisions.answer.tolist() == [-2, 10**15]
    assert decisions.correct.tolist() == [True, False]


@pytest.mark.parametrize("series", [lambda v: pd.Series(v, dtype="Int64"), pl.Series])
def test_large_integers_beside_a_gap_keep_every_digit(series):
    decision = tact.vote(series([2**62 + 1, None, 2**62 + 1, 2**62]))
    assert (decision.answer, decision.votes) == (2**62 + 1, 2)


def test_columns_are_chosen_by_name_or_by_value(frame):
    samples = frame({"id": [1, 1, 1], "reply": list("abb"), "p": [3, 2, 1], "gold": list("xyz")})
    options = {"question": "id", "answer": "reply", "gold": False, "gamma": 2}
    assert tact.vote(samples, "p", **options).answer.tolist() == ["a"]
    assert tact.vote(samples, [1, 2, 3], **options).answer.tolist() == ["b"]
    with pytest.raises(tact.InvalidDataError, match='no column "q" among "id"'):
        tact.vote(samples, "q", **options)


def test_a_frame_must_say_which_question_a_row_is_of(frame):
    samples = frame({"answer": list("abb")})
    with pytest.raises(tact.InvalidDataError, match='no column "question"'):
        tact.vote(samples)
    assert tact.vote(samples, question=False).answer.tolist() == ["b"]


def test_text_gives_answers_and_confidences(frame):
    said = [(4, 95), (5, 30), (5, 40)]
    texts = [f"The answer is {answer}.\nConfidence: {stated}%" for answer, stated in said]
    samples = frame({"question": [0, 0, 0], "text": texts})
    assert tact.vote(samples).answer.tolist() == ["5"]
    assert tact.vote(samples, gamma=2).answer.tolist() == ["4"]
    assert tact.vote(text=texts, gamma=2).answer == "4"


def test_a_model_reads_the_columns_that_it_names(frame, samples):
    rng = np.random.default_rng(0)
    right = samples["answer"] == samples["gold"]
    columns = {name: samples[name] for name in ("question", "answer", "gold")} | {
        "confidence": rng.random(len(right)),
        "judge": rng.normal(0.5 * right),
        "length": rng.random(len(right)),
        "by": np.where(rng.random(len(right)) < 0.2 + 0.5 * right, "large", "small"),
    }
    chosen = {"confidence": ["judge", "length"], "source": "by"}
    model = tact.fit(frame(columns), **chosen)
    named = tact.vote(frame(columns), model=model, **chosen)
    assert (tact.vote(frame(columns), model=model).share == named.share).all()
    assert (tact.vote(frame(columns), model=model, source=False).share != named.share).any()
    with pytest.warns(UserWarning, match="fitted on") as caught:
        tact.replay(samples, model=model, budget=8)
    assert [str(each.message).split('"')[1] for each in caught] == ["judge", "length", "by"]
    assert {each.filename for each in caught} == {__file__}


def test_gold_may_be_the_column_named_answer(frame):
    samples = frame({"question": [1, 2], "text": ["Answer: 4", "Answer: 5"], "answer": [4, 6]})
    decisions = tact.vote(samples, gold="answer")
    assert (decisions.answer.tolist(), decisions.correct.tolist()) == (["4", "5"], [True, False])


def test_an_empty_gold_yields_to_correct(frame):
    samples = frame({"question": [1], "answer": ["a"], "gold": [None], "correct": [True]})
    assert tact.fit(samples)["labelled"] == 1


def test_a_stated_confidence_does_not_pass_for_another_column(samples):
    model = tact.fit(samples | {"p": samples["confidence"]}, "p")
    texts = ["Answer: 1. Confidence: 10%"] * 2 + ["Answer: 2. Confidence: 99%"]
    with pytest.warns(UserWarning, match='no column "p"'):
        decision = tact.vote(text=texts, model=model)
    assert decision.share == tact.vote(["1", "1", "2"], False, model=model).share


def test_a_vote_warns_of_having_no_confidence(model):
    for options in ({"model": model}, {"gamma": 1}):
        for samples in (
            ["a"],
            {"question": [1], "answer": ["a"]},
            {"question": [1], "text": ["a"]},
        ):
            with pytest.warns(UserWarning, match="confidence"):
                tact.vote(samples, **options)


def test_a_majority_vote_leaves_confidence_unread():
    assert tact.vote({"question": [1], "answer": ["a"], "confidence": ["high"]})[0].answer == "a"


@pytest.mark.parametrize(
    ("low", "dtype"), [(-128, np.int8), (2**31 - 2, np.int64), (2**64 - 256, np.uint64)]
)
def test_integers_in_a_frame_vote_as_their_digits_do(low, dtype):
    draws = np.random.default_rng(0).choice([0, 1, 3, 255], 4000).tolist()
    answers = np.ma.MaskedArray([low + draw for draw in draws], np.arange(4000) % 7 == 0, dtype)
    questions = np.arange(4000) // 4
    digits = [None if answer is None else str(answer) for answer in answers.tolist()]
    decisions = tact.vote({"question": questions, "answer": answers})
    expected = tact.vote({"question": questions, "answer": digits})
    assert decisions.tied.any()
    assert list(map(str, decisions.answer.tolist())) == expected.answer.tolist()


def test_decisions_become_frames():
    decisions = tact.vote(COLUMNS)
    assert decisions.to_dict()["answer"] == ["b", "7", None]
    assert decisions.to_polars()["correct"].to_list() == [False, False, None]
    assert decisions.to_pandas()["votes"].tolist() == [2, 1, 0]
    assert "no_answer" in repr(decisions)


def test_frames_that_cannot_be_read_say_why():
    with pytest.raises(TypeError, match="LazyFrame"):
        tact.vote(pl.LazyFrame(COLUMNS))
    with pytest.raises(tact.InvalidArgumentError, match="explode"):
        tact.vote(pl.DataFrame({"question": [0], "answer": [["a", "b"]]}))
    with pytest.raises(tact.InvalidDataError, match="2 columns"):
        tact.vote(pd.DataFrame([[0, 1, 2]], columns=["question", "answer", "answer"]))


def test_neither_library_is_imported_unasked():
    code = (
        "import sys, tact; tact.vote([None, 1.5]); assert not {'pandas', 'polars'} & {*sys.modules}"
    )
    environment = os.environ | {"PYTHONPATH": str(Path(tact.__file__).parents[1])}
    subprocess.run([sys.executable, "-c", code], env=environment, check=True)
