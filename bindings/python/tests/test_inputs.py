"""Lists and arrays."""

import math
import tracemalloc
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
import tact

ANSWERS = [[1, 1, 2], [5, 6, 6]]
CONFIDENCES = [[0.1, 0.2, 0.9], [0.9, 0.1, 0.2]]


def frozen(values):
    array = np.array(values)
    array.flags.writeable = False
    return array


def unaligned(values):
    array = np.array(values)
    return np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(array.shape)


@pytest.mark.parametrize(
    "form",
    [
        list,
        np.array,
        np.asfortranarray,
        frozen,
        unaligned,
        lambda rows: np.array(rows, np.float32),
        lambda rows: np.array(rows, ">f8"),
        lambda rows: np.array(rows, object),
        lambda rows: np.repeat(rows, 2, axis=1)[:, ::2],
        lambda rows: tuple(map(tuple, rows)),
        lambda rows: [np.array(row) for row in rows],
        lambda rows: (iter(row) for row in rows),
        pd.Series,
    ],
)
def test_every_form_of_batch_gives_the_same_votes(form):
    assert tact.vote(form(ANSWERS), form(CONFIDENCES)).answer.tolist() == [1, 6]
    assert tact.vote(form(ANSWERS), form(CONFIDENCES), gamma=2).answer.tolist() == [2, 5]


def test_one_question_gives_plain_values():
    decision = tact.vote(np.array([7, 7, 3]), gold=7)
    assert decision == tact.Decision(7, None, 2 / 3, 2, 3, False, "decided", True)
    assert type(decision.answer) is int
    assert tact.vote([]) == tact.Decision(None, None, None, 0, 0, False, "no_answer")


def test_a_ragged_batch_may_have_empty_questions():
    decisions = tact.vote(
        [["a"], [], [None, "b", "b"]], gold=["a", None, "c"], question=list("xyz")
    )
    assert decisions.answer.tolist() == ["a", None, "b"]
    assert decisions.correct.tolist() == [True, None, False]
    assert decisions.status.tolist() == ["decided", "no_answer", "decided"]
    assert decisions[-1] == tact.Decision(
        "b", None, 1.0, 2, 2, False, "decided", False, question="z"
    )


def test_empty_batches():
    assert len(tact.vote(np.empty((0, 4), np.int32))) == 0
    assert tact.vote(np.empty((2, 0), np.int32)).answer.tolist() == [None, None]


@pytest.mark.parametrize("form", [list, np.array])
@pytest.mark.parametrize(
    ("winner", "loser"),
    [(-1, 1), (-3, 2**31 - 3), (2**32 + 1, 1), (2**40, 2**40 + 1), (-(2**63), 0), (10**30, 1)],
)
def test_integers_of_any_size_and_sign_stay_apart(form, winner, loser):
    answers = form([[loser, winner, winner]] * 2)
    decisions = tact.vote(answers, gold=form([winner, loser]))
    assert decisions.answer.tolist() == [winner] * 2
    assert decisions.votes.tolist() == [2, 2]
    assert decisions.correct.tolist() == [True, False]


def test_a_gold_that_differs_only_in_its_high_bits_is_wrong():
    assert tact.vote([1, 1], gold=2**32 + 1).correct is False
    assert tact.vote(np.array([2**64 - 1], np.uint64), gold=-1).correct is False


def test_a_negative_answer_elsewhere_does_not_move_a_tie():
    ties = np.arange(40).reshape(20, 2)
    assert (tact.vote(np.vstack([ties, [-5, -5]])).answer[:-1] == tact.vote(ties).answer).all()


@pytest.mark.parametrize(
    "answers",
    [
        [None, None, None, 4, 4],
        [math.nan, pd.NA, pd.NaT, 4, 4.0],
        np.array([np.nan, np.nan, np.nan, 4, 4]),
        np.ma.masked_equal(np.array([9, 9, 9, 4, 4], np.uint8), 9),
        np.ma.masked_equal([-1, -1, -1, 4, 4], -1),
        np.ma.masked_equal([9.5, 9.5, 9.5, 4, 4], 9.5),
    ],
)
def test_missing_answers_do_not_vote(answers):
    decision = tact.vote(answers, gold=4)
    assert (decision.answer, decision.samples, decision.correct) == (4, 2, True)


@pytest.mark.parametrize("gap", [None, pd.NA, " ", np.ma.masked])
def test_missing_confidences_are_nan(gap):
    confidences = np.ma.masked_equal([0.1, 0.9, 5], 5) if gap is np.ma.masked else [0.1, 0.9, gap]
    expected = tact.vote(list("aab"), [0.1, 0.9, math.nan], gamma=1)
    assert tact.vote(list("aab"), confidences, gamma=1) == expected


def test_answers_of_mixed_types_are_compared_as_text():
    assert tact.vote([Fraction(1, 2), 0.5, "1/2", b"0.5", 2]).votes == 4
    assert tact.vote(np.array([0.1, 0.1], np.float32), gold="0.1").correct
    assert tact.vote([12, 12], gold="$12").correct
    assert tact.vote(np.array(["é", "日本", "日本"])).answer == "日本"


@pytest.mark.parametrize("form", [list, np.array, lambda words: np.array(words, ">U9")])
@pytest.mark.parametrize("odd", ["x", "日本😀", "a\0b"])
@pytest.mark.parametrize("repeats", [1, 100])
def test_strings_arrive_whole(form, odd, repeats):
    words = ["", "one", odd, "three", ""] * repeats
    assert tact.answer_keys(form(words), matching="exact") == words


def test_arrays_of_the_librarys_types_are_not_copied():
    answers, confidences = np.zeros((100, 4000), np.int32), np.zeros((100, 4000))
    tracemalloc.start()
    tact.vote(answers, confidences, gamma=1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < answers.nbytes / 10


def test_the_tally_lists_every_answer_and_sample():
    tally = tact.vote([["b", "a", "a", None], ["c"]], tally=True).tally
    assert tally.question.tolist() == [0, 0, 1]
    assert tally.answer.tolist() == ["a", "b", "c"]
    assert tally.votes.tolist() == tally.score.tolist() == [2, 1, 1]
    assert tally.sample_answer.tolist() == [1, 0, 0, -1, 2]
    assert tally.sample_weight.tolist() == [1, 1, 1, 0, 1]


def test_stop_counts_a_failed_call_against_the_budget():
    assert tact.stop(["a", "b"], budget=3).more == 1
    assert tact.stop(["a", "b", None], budget=3).more == 0


def test_responses_are_read():
    answers, confidences = tact.extract(["The answer is π. Confidence: 80%", None])
    assert answers == ["π", None]
    assert confidences == pytest.approx([0.8, math.nan], nan_ok=True)
    assert len(set(tact.answer_keys(["1/2", "0.5"]))) == 1
    assert len(set(tact.answer_keys(["1/2", "0.5"], matching="exact"))) == 2
    assert tact.answer_keys(pd.Categorical(["x" * 500] * 99), matching="exact")[-1] == "x" * 500


def test_logprobs_may_be_arrays():
    assert tact.logprob_confidence(np.array([[-1.0, -3.0]])).tolist() == [-2]
    assert tact.logprob_confidence(top=-np.ones((2, 3, 4)), measure="top-mean").tolist() == [1, 1]


def test_copies_stay_within_a_question():
    text = "A response that is long enough to count as a copy of its like. " * 4
    assert tact.copies([[text, text], [text]]).tolist() == [0, 0, 2]
    assert tact.copies({"question": [1, 2, 1], "text": [text] * 3}).tolist() == [0, 1, 0]


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"samples": "abc"}, TypeError, "must be a list"),
        ({"samples": [[1], 2]}, TypeError, "where a list belongs"),
        ({"samples": [1], "gama": 1}, TypeError, "gama"),
        ({"samples": [1], "gamma": "1"}, TypeError, "gamma"),
        ({"samples": [1], "model": "model.json"}, TypeError, "tact.Model"),
        ({"samples": ["a", ["b"]]}, tact.InvalidDataError, "single value"),
        ({"samples": [1, 2], "confidence": [0.5]}, tact.InvalidArgumentError, "one a sample: 2"),
        ({"samples": [1], "confidence": ["high"]}, tact.InvalidDataError, "must hold numbers"),
        ({"samples": ANSWERS, "confidence": np.ones((3, 2))}, tact.InvalidArgumentError, "nested"),
        ({"samples": ANSWERS, "gold": [1]}, tact.InvalidArgumentError, "one a question: 2"),
        ({"samples": [1], "correct": [0.5]}, tact.InvalidDataError, "true or false"),
        ({"samples": np.ones((1, 1, 1))}, tact.InvalidArgumentError, "3 dimensions"),
        ({"samples": [1], "threads": 2**32 + 1}, tact.InvalidArgumentError, "out of range"),
        ({"samples": [1], "matching": "fuzzy"}, tact.InvalidArgumentError, "merge, ordered"),
        ({"samples": np.zeros(1_000_001, np.int32)}, tact.LimitExceededError, "samples"),
    ],
)
def test_bad_input_is_named(arguments, error, message):
    with pytest.raises(error, match=message):
        tact.vote(**arguments)
