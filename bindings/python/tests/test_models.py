"""Models, comparisons and online fits as values."""

import copy
import dataclasses
import json
import math
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest
import tact


def rows(samples, start, end):
    return {name: column[start * 8 : end * 8] for name, column in samples.items()}


def test_a_model_is_an_immutable_value(model):
    with pytest.raises(dataclasses.FrozenInstanceError):
        model.gamma = 0
    model.to_dict()["gamma"] = 99
    assert model.gamma == model["gamma"] > 0
    assert (model.rule, model.reason) == (model["rule"], model["reason"])
    assert len({model, tact.Model.from_json(model.json), copy.deepcopy(model)}) == 1
    assert model.rule in str(model)
    assert "terms" in model


def test_a_model_pickles_as_its_json(model, samples):
    pickled = pickle.dumps(model)
    assert model.json.encode() in pickled
    assert len(pickled) < len(model.json.encode()) + 64
    votes = [tact.vote(samples, model=each).to_dict() for each in (model, pickle.loads(pickled))]
    assert votes[0] == votes[1]


def test_a_model_is_saved_and_loaded(model, tmp_path):
    path = tmp_path / "model.json"
    path.touch(0o600)
    model.save(path)
    assert tact.Model.load(path) == model
    assert (path.stat().st_mode & 0o777, list(tmp_path.iterdir())) == (0o600, [path])
    path.write_text(model.json, encoding="utf-8-sig", newline="\r\n")
    assert tact.Model.load(path) == model
    path.write_text(model.json, encoding="utf-16")
    with pytest.raises(tact.InvalidModelError, match="not UTF-8"):
        tact.Model.load(path)


def test_a_failed_save_leaves_the_old_file(model, tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError("no space")

    path = tmp_path / "model.json"
    path.write_text("old")
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(OSError, match="no space"):
        model.save(path)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_arrays_fit_as_their_table_does(model, samples):
    answers, confidences = (samples[name].reshape(-1, 8) for name in ("answer", "confidence"))
    fitted = tact.fit(answers, confidences, gold=samples["gold"][::8])
    assert fitted.somers_d == pytest.approx(model.somers_d)
    assert tact.vote(samples, model=fitted).correct.mean() > tact.vote(samples).correct.mean()


def test_a_model_abstains_below_a_probability(model, samples):
    decisions = tact.vote(samples, model=model, min_probability=0.99)
    unsure = decisions.probability < 0.99
    assert 0 < unsure.sum() < len(decisions)
    assert [answer is None for answer in decisions.answer] == unsure.tolist()
    assert set(decisions.status[unsure]) == {"abstained"}


def test_a_comparison_is_a_value_too(model, samples):
    comparison = tact.compare(samples, max_samples=4, seed=3)
    assert comparison["samples"] == 4
    assert {"majority", "auto"} <= {row["rule"] for row in comparison.rules}
    assert comparison.verdict.split()[0] in str(comparison)
    assert pickle.loads(pickle.dumps(comparison)) == comparison
    with pytest.raises(tact.InvalidModelError):
        tact.Comparison(model.json)


def test_an_online_fit_resumes_where_it_left_off(samples, tmp_path):
    online = tact.Online(window=250)
    online.update(rows(samples, 0, 220))
    online.save(tmp_path / "state.json")
    fits = [tact.Online.load(tmp_path / "state.json"), pickle.loads(pickle.dumps(online)), online]
    shares = [each.update(rows(samples, 220, 300)).share.tolist() for each in fits]
    assert shares[0] == shares[1] == shares[2]
    assert online.model.gamma > 0


def test_an_online_fit_takes_a_budget_and_a_floor(samples):
    online = tact.Online(budget=5)
    decisions = online.update(samples, min_probability=0.99)
    assert set(decisions.status[:200]) == {"abstained"}
    assert online.model["stopping"]["budget"] == 5


def test_an_online_fit_remembers_its_columns_from_the_first_update(samples):
    renamed = {"p" if name == "confidence" else name: column for name, column in samples.items()}
    named, remembered = tact.Online(), tact.Online()
    for online, again in ((named, "p"), (remembered, None)):
        online.update(rows(renamed, 0, 10), "p")
        online.update(rows(renamed, 10, 20), again)
    assert json.loads(remembered.json) == json.loads(named.json)


def test_what_a_model_could_not_measure_is_nan():
    assert math.isnan(tact.fit(["a"]).somers_d)


def test_a_fit_has_no_threads(samples):
    with pytest.raises(TypeError, match="threads"):
        tact.fit(samples, threads=2)


def test_threads_lose_no_online_update():
    alone, shared = tact.Online(), tact.Online()

    def update(online):
        return online.update(["a", "a", "b"], [0.9, 0.8, 0.1], gold="a").answer

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(update, [shared] * 100)) == [update(alone) for _ in range(100)]
    assert shared.json == alone.json


def test_simulated_cells_have_their_own_columns():
    assert list(tact.simulate(questions=2)) == ["question", "answer", "confidence", "gold"]
    assert len(tact.simulate("groups", questions=6, samples=2)["group"]) == 12
    assert "copy" in tact.simulate("echo")
    with pytest.raises(tact.InvalidArgumentError):
        tact.simulate("unheard-of")
