"""What a vote returns."""

import importlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import count, takewhile
from math import isnan
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _abi
from ._vectors import Array

STATUSES: tuple[str, ...] = tuple(
    takewhile("unknown".__ne__, (_abi.lib.tact_decision_status_name(i).decode() for i in count()))
)


@dataclass(frozen=True, eq=False)
class Tally:
    """Every answer's standing, each question's winner first, and every sample's part in it."""

    question: NDArray[np.int64]
    """For each answer, the index of its decision."""
    answer: Array
    votes: NDArray[np.int32]
    score: NDArray[np.float64]
    sample_answer: NDArray[np.int64]
    """For each sample, the index of its answer here, or -1."""
    sample_weight: NDArray[np.float64]


class Decision(NamedTuple):
    """The decision on one question. What is not known is None."""

    answer: Any
    probability: float | None
    share: float | None
    votes: int
    samples: int
    tied: bool
    status: str
    """"decided", "no_answer", "abstained" or "off_scale"."""
    correct: bool | None = None
    more: int | None = None
    """From `stop`: 0 for enough, or else the fewest further samples that could settle it."""
    question: Any = None
    tally: Tally | None = None


class Decisions:
    """The decisions on many questions: an array for each field, or by index a `Decision`.

    An unknown number is NaN. An `answer` or a `correct` with gaps holds objects, and None in them.
    """

    def __init__(self, arrays: dict[str, Array], tally: Tally | None = None) -> None:
        self._arrays = arrays
        self.answer: Array = arrays["answer"]
        self.share: NDArray[np.float64] = arrays["share"]
        self.votes: NDArray[np.int32] = arrays["votes"]
        self.samples: NDArray[np.int32] = arrays["samples"]
        self.tied: NDArray[np.bool_] = arrays["tied"]
        self.tally = tally

    # These are made on first use, since they can take longer than the vote.

    @cached_property
    def question(self) -> Array:
        return self._arrays["question"] if "question" in self._arrays else np.arange(len(self))

    @cached_property
    def status(self) -> NDArray[np.str_]:
        return np.array(STATUSES).take(self._arrays["status"])

    @cached_property
    def probability(self) -> NDArray[np.float64]:
        return self._array("probability", np.nan)

    @cached_property
    def correct(self) -> Array:
        return self._array("correct", None)

    @cached_property
    def more(self) -> Array:
        return self._array("more", None)

    def _array(self, name: str, unknown: object) -> Array:
        return self._arrays[name] if name in self._arrays else np.full(len(self), unknown)

    def __len__(self) -> int:
        return len(self.answer)

    def __getitem__(self, index: int) -> Decision:
        fields = {name: getattr(self, name).item(index) for name in Decision._fields[:-1]}
        fields.update({name: None for name in ("probability", "share") if isnan(fields[name])})
        return Decision(**fields)

    def __iter__(self) -> Iterator[Decision]:
        return map(self.__getitem__, range(len(self)))

    def __repr__(self) -> str:
        with np.printoptions(threshold=8, precision=3):
            lines = [f"  {name:<12}{getattr(self, name)}" for name in self._names()]
        return "\n".join([f"Decisions on {len(self)} questions", *lines])

    def _names(self) -> list[str]:
        usual = ["question", "answer", "probability", "share", "votes", "samples", "tied", "status"]
        return usual + [name for name in ("correct", "more") if name in self._arrays]

    def to_dict(self) -> dict[str, list[Any]]:
        """The columns, as lists of plain values."""
        return {name: getattr(self, name).tolist() for name in self._names()}

    def to_pandas(self) -> Any:
        columns = {name: getattr(self, name) for name in self._names()}
        return importlib.import_module("pandas").DataFrame(columns).infer_objects()

    def to_polars(self) -> Any:
        arrays = {name: getattr(self, name) for name in self._names()}
        columns = {k: v.tolist() if v.dtype == object else v for k, v in arrays.items()}
        polars = importlib.import_module("polars")
        return polars.DataFrame(columns, strict=False, nan_to_null=True)
