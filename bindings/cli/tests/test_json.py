import json
import math
from pathlib import Path

import pytest
from conftest import json_lines, run

SAMPLES = [
    {"question": "q1", "answer": "café 😀", "confidence": 0.9},
    {"question": "q1", "answer": 4, "confidence": None},
    {"question": 2, "answer": None, "confidence": 0.25},
]
CELLS = [("q1", "café 😀", 0.9), ("q1", "4", None), ("2", None, 0.25)]
LINES = json_lines(*SAMPLES)


def cells(text, *flags, confidence="confidence"):
    rows = run("vote", "-", "--weights", "--format", "json", *flags, stdin=text).json
    return [(row["question"], row["answer"], row[confidence]) for row in rows]


SAME = {
    "a sample a line": LINES,
    "a comment above": "// exported today\n" + LINES,
    "Windows": "\ufeff" + LINES.replace("\n", "\r\n\r\n"),
    "Python's NaN": LINES.replace('"confidence": null', '"confidence": NaN'),
    "an absent key": LINES.replace(', "confidence": null', ""),
    "numbers as text": LINES.replace("0.9", '"90%"'),
    "keys in capitals": LINES.replace("answer", "Answer"),
    "other keys": LINES.replace("{", '{"choices": ["A", "B"], "meta": {"answer": 1}, '),
    "one array": json.dumps(SAMPLES),
    "an indented array": json.dumps(SAMPLES, indent=2),
    "indented objects": "\n".join(json.dumps(sample, indent=2) for sample in SAMPLES),
    "arrays": json_lines(
        {"question": "q1", "answer": ["café 😀", 4], "confidence": [0.9, None]},
        {"question": 2, "answers": [None], "confidences": [0.25]},
    ),
    "nested samples": json_lines(
        {"question": "q1", "samples": [{"answer": "café 😀", "confidence": 0.9}, {"answer": 4}]},
        {"question": 2, "answer": "gold", "samples": [{"confidence": 0.25}]},
    ),
}


@pytest.mark.parametrize("name", SAME)
def test_every_shape_gives_the_same_samples(name):
    assert cells(SAME[name]) == CELLS


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ('{"question": 1, "answer": "a', "not valid JSON"),
        ('{"question": 1, "answer": "a",}', "not valid JSON"),
        ('{"question": 1, "answer": yes}', '"yes" is not a value'),
        ('{"question": 1, "answer": "a"} {"question": 2}', "not valid JSON"),
        ('{"question": 1, "answer": "\\q"}', "escape"),
        ('{"question": 1, "answers": ["a": 2]}', "not valid JSON"),
        ("Done.", "not a JSON object"),
        ('{"answer": "a"}', 'no key "question"'),
        ('{"question": 1, "answer": "a", "Answer": "b"}', "the same column"),
        ('{"question": 1, "answer": {"a": 1}}', "an object"),
        ('{"question": 1, "answer": [1, 2], "confidence": [1]}', 'has 1 value, but "answer" has 2'),
        ('{"question": 1, "x": ' + "[" * 500 + "]" * 500 + "}", "nested"),
    ],
    ids=lambda value: value[:40],
)
def test_bad_line_is_named(bad, cause):
    message = run("vote", "-", stdin=LINES + bad + "\n" + LINES, status=1).err
    assert "line 4: " in message
    assert cause in message


@pytest.mark.parametrize("answers", ['["a": 2, "b": [1, 2]', '[{"a": 1', "[[1]", '[{"a": 1}'])
def test_record_that_is_never_closed_is_not_read_past(answers):
    text = f'{{"question": 1, "answers": {answers}}},\n{{"question": 2, "answer": 1}}\n'
    assert "not valid JSON" in run("vote", "-", stdin=text, status=1).err


def test_lines_that_stray_from_the_first_ones_layout():
    answers = ["a", "", 'say "b"', "é", 7, None, True, "\\frac12", "c" * 99, "a"]
    text = json_lines(*({"question": "q", "answer": a, "confidence": 1} for a in answers))
    text += json_lines({"question": "q", "Answer": "d", "confidence": -math.inf}) * 2
    read = [answer for _, answer, _ in cells(text)]
    assert read == ["a", None, 'say "b"', "é", "7", None, "true", *answers[7:], "d", "d"]


def test_arrays_of_any_length_after_the_first():
    lists = [["a", "b"], ["c"], ["d", "", "e, f"], [], ["g", 1], ["h", "i"]]
    text = json_lines(*({"question": "q", "answer": a, "confidence": [7] * len(a)} for a in lists))
    assert [answer for _, answer, _ in cells(text)] == [*"abcd", None, "e, f", None, *"g1hi"]
    uneven = json_lines({"question": "q", "answer": ["a", "b"], "confidence": [1, 2, 3]})
    assert "line 7: " in run("vote", "-", stdin=text + uneven * 2, status=1).err


def test_a_key_may_first_appear_late_in_another_threads_part():
    early = [{"question": q // 4, "answer": "a" * 60} for q in range(40000)]
    read = cells(json_lines(*early, SAMPLES[0]), "--threads", 3)
    assert read == [(str(row["question"]), row["answer"], None) for row in early] + CELLS[:1]


def choice(content, logprobs=None, finish_reason="stop", **message):
    tokens = [
        {
            "token": "\ud83d",
            "logprob": logprob,
            "bytes": [240],
            "top_logprobs": [{"token": "x", "logprob": value} for value in (logprob, -4, -9999.0)],
        }
        for logprob in logprobs or []
    ]
    return {
        "index": 0,
        "message": {"role": "assistant", "content": content, "refusal": None, **message},
        "logprobs": logprobs and {"content": tokens, "refusal": None},
        "finish_reason": finish_reason,
    }


def completion(*choices):
    return {"id": "chatcmpl-1", "object": "chat.completion", "model": "m", "choices": choices}


def in_batch(name, body, status=200):
    response = {"status_code": status, "request_id": "r", "body": body}
    return {"id": "batch_req_1", "custom_id": name, "response": response, "error": None}


TWO = completion(
    choice("The answer is 4. Confidence: 90%", [-1, -2]),
    choice("The answer is 5. Confidence: 60%", [-0.5, -math.inf]),
)


@pytest.mark.parametrize(
    ("line", "name"),
    [
        (TWO, "chatcmpl-1"),
        (TWO | {"question": "q1"}, "q1"),
        (in_batch("q1", TWO), "q1"),
        ({"id": "vllm-1", "custom_id": "q1", "response": TWO, "error": None}, "q1"),
    ],
)
def test_completions_bare_or_wrapped(line, name):
    read = cells(json_lines(line), confidence="logprob-mean")
    assert read == [(name, "4", -1.5), (name, "5", -0.5)]


@pytest.mark.parametrize(
    ("measure", "column", "values"),
    [
        ("min", "logprob-min", [-2, -0.5]),
        ("top-mean", "logprob-top-mean", [(2.5 + 3) / 2, (2.25 + 4) / 2]),
        ("stated", "confidence", [0.9, 0.6]),
    ],
)
def test_measures(measure, column, values):
    read = cells(json_lines(TWO), "--measure", measure, confidence=column)
    assert [value for _, _, value in read] == pytest.approx(values)


def test_the_older_completions_endpoint():
    logprobs = {"token_logprobs": [None, -3], "top_logprobs": [None, {"a": -1, "b": -3}]}
    line = {
        "id": "c",
        "choices": [{"text": "#### 4", "finish_reason": "stop", "logprobs": logprobs}],
    }
    read = cells(json_lines(line), "--measure", "top-mean", confidence="logprob-top-mean")
    assert read == [("c", "4", 2)]


def test_without_logprobs_the_stated_confidence_is_used():
    text = json_lines(completion(choice([{"type": "text", "text": "Answer: 4\nConfidence: 0.7"}])))
    assert cells(text) == [("chatcmpl-1", "4", 0.7)]
    assert "no log-probabilities" in run("vote", "-", "--measure", "min", stdin=text, status=1).err


def test_completions_that_share_an_id_are_named_by_line():
    assert run("vote", "-", stdin=json_lines(TWO, TWO)).column("question") == ["1", "2"]


def test_unfinished_responses_do_not_vote():
    mixed = completion(
        choice("The answer is 1", finish_reason="length"),
        choice(None, finish_reason="length", reasoning="The answer is 1."),
        choice(None, refusal="I can't help with that."),
        choice("The answer is 7.", reasoning_content="The answer is 1."),
    )
    result = run(
        "vote",
        "-",
        stdin=json_lines(
            {"id": "b", "custom_id": "expired", "response": None, "error": {"code": "expired"}},
            in_batch("mixed", mixed),
            in_batch("rejected", {"error": {"message": "Rate limit"}}, status=429),
        ),
    )
    assert [(row["question"], row["answer"], row["samples"]) for row in result.rows] == [
        ("expired", "", "0"),
        ("mixed", "7", "1"),
        ("rejected", "", "0"),
    ]
    assert "5 of 6 responses: 2 cut off, 2 failed, 1 refused" in result.err


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ({"response": None, "error": {"code": "batch_expired"}}, ""),
        (in_batch("q2", {"error": {"message": "Rate limit"}}, status=429), ""),
        ({"samples": []}, ""),
        ({"texts": ["Answer: 3", "Answer: 3"]}, "3"),
    ],
)
def test_the_answer_of_a_whole_question_is_not_a_sample(line, answer):
    good = in_batch("q1", completion(choice("The answer is 7.")))
    text = json_lines(good | {"answer": "5"}, line | {"custom_id": "q2", "answer": "5"})
    assert run("vote", "-", stdin=text).column("answer") == ["7", answer]


def test_a_model_remembers_its_measure():
    body = completion(
        choice("Answer: 1", [-1, -1]),
        choice("Answer: 2", [-0.1, -3]),
        choice("So, answer: 2", [-2]),
    )
    Path("batch.jsonl").write_text(json_lines(*(in_batch(f"q{q}", body) for q in range(60))))
    Path("gold.csv").write_text("custom_id,gold\n" + "".join(f"q{q},1\n" for q in range(60)))
    run("fit", "batch.jsonl", "--gold-file", "gold.csv", "--measure", "min", "-o", "model.json")
    result = run("vote", "batch.jsonl", "--model", "model.json", "--weights")
    assert result.column("logprob-min")[:3] == ["-1", "-3", "-2"]
