"""The memory that the library writes decisions to."""

import ctypes
from ctypes import c_double, c_int8, c_int32, c_int64
from math import isnan

import numpy as np

from . import _abi
from ._abi import address
from ._decisions import STATUSES, Decision, Decisions, Tally
from ._samples import Samples
from ._vectors import Array, with_gaps

_SIZE = ctypes.sizeof(_abi.Decisions)


class _Fields(ctypes.Structure):
    _fields_ = (
        ("answer_row", c_int64),
        ("probability", c_double),
        ("share", c_double),
        ("votes", c_int32),
        ("samples", c_int32),
        ("more", c_int32),
        ("tied", c_int8),
        ("status", c_int8),
        ("correct", c_int8),
    )


_ROW, _PROBABILITY, _SHARE, _VOTES, _SAMPLES, _MORE, _TIED, _STATUS, _CORRECT = (
    getattr(_Fields, field[0]).offset for field in _Fields._fields_
)


class OneOutput:
    """Room for one decision. An array for each field would take longer than the vote."""

    __slots__ = ("_fields", "_samples", "more", "struct")

    def __init__(self, samples: Samples, more: bool) -> None:
        self._samples = samples
        self._fields = _Fields()
        at = ctypes.addressof(self._fields)
        self.more = at + _MORE if more else None
        self.struct = _abi.Decisions(
            *(_SIZE, 1, 0, None, at + _ROW, None, at + _PROBABILITY, at + _SHARE),
            *(at + _VOTES, at + _SAMPLES, at + _TIED, at + _STATUS, at + _CORRECT),
        )

    def result(self, tally: Tally | None = None) -> Decision:
        out = self._fields
        row, probability, share, correct = out.answer_row, out.probability, out.share, out.correct
        return Decision(
            None if row < 0 else self._samples.answers.item(row),
            None if isnan(probability) else probability,
            None if isnan(share) else share,
            out.votes,
            out.samples,
            out.tied == 1,
            STATUSES[out.status],
            None if correct < 0 else correct == 1,
            None if self.more is None else out.more,
            None,
            tally,
        )


class ManyOutput:
    """Room for a decision on each question, with only the fields that can hold something."""

    def __init__(self, samples: Samples, more: bool, probability: bool) -> None:
        kinds: dict[str, type] = {
            "share": np.float64,
            "votes": np.int32,
            "samples": np.int32,
            "tied": np.bool_,
            "status": np.int8,
        }
        kinds |= {"answer": np.int32} if samples.plain else {"answer_row": np.int64}
        if samples.questions is not None:
            kinds["first_row"] = np.int64
        if probability:
            kinds["probability"] = np.float64
        if samples.labelled:
            kinds["correct"] = np.int8
        self._samples = samples
        capacity = samples.most_questions
        self._arrays: dict[str, Array] = {k: np.empty(capacity, v) for k, v in kinds.items()}
        pointers = {name: address(array) for name, array in self._arrays.items()}
        self.struct = _abi.Decisions(_SIZE, capacity, **pointers)
        self.more = None
        if more:
            self._arrays["more"] = np.empty(capacity, np.int32)
            self.more = address(self._arrays["more"])

    def result(self, tally: Tally | None = None) -> Decisions:
        samples, arrays = self._samples, _trimmed(self._arrays, self.struct.count)
        if samples.plain:
            arrays["answer"] = with_gaps(arrays["answer"], arrays["answer"] < 0)
        else:
            rows = arrays.pop("answer_row")
            found = samples.answers.take(rows[rows >= 0])
            if len(found) == len(rows):
                arrays["answer"] = found
            else:
                arrays["answer"] = np.full(len(rows), None)
                arrays["answer"][rows >= 0] = found
        if samples.questions is not None:
            first = arrays.pop("first_row")
            rows = first if samples.offsets is None else np.arange(len(first))
            arrays["question"] = samples.questions.take(rows)
        if samples.labelled:
            arrays["correct"] = with_gaps(arrays["correct"] == 1, arrays["correct"] < 0)
        return Decisions(arrays, tally)


def output_for(
    samples: Samples, *, probability: bool, more: bool = False
) -> OneOutput | ManyOutput:
    return OneOutput(samples, more) if samples.single else ManyOutput(samples, more, probability)


class TallyOutput:
    def __init__(self, samples: Samples) -> None:
        self._samples = samples
        size = samples.count
        self._answers: dict[str, Array] = {
            "question": np.empty(size, np.int64),
            "answer_row": np.empty(size, np.int64),
            "votes": np.empty(size, np.int32),
            "score": np.empty(size),
        }
        self._rows: dict[str, Array] = {
            "sample_answer": np.empty(size, np.int64),
            "sample_weight": np.empty(size),
        }
        pointers = {name: address(array) for name, array in (self._answers | self._rows).items()}
        self.struct = _abi.Tally(ctypes.sizeof(_abi.Tally), size, sample_capacity=size, **pointers)

    def result(self) -> Tally:
        answers = _trimmed(self._answers, self.struct.count)
        answers["answer"] = self._samples.answers.take(answers.pop("answer_row"))
        return Tally(**answers, **self._rows)


def _trimmed(arrays: dict[str, Array], length: int) -> dict[str, Array]:
    """Copies, where a view would hold on to the unused room."""
    return {k: v if len(v) == length else v[:length].copy() for k, v in arrays.items()}
