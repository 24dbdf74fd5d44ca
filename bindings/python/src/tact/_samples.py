"""What the user passes, laid out as a tact_samples."""

import ctypes
from collections.abc import Mapping
from typing import Any, TypedDict

import numpy as np
from numpy.typing import NDArray

from . import _abi
from ._errors import InvalidArgumentError, InvalidDataError
from ._frames import Named, Purpose, as_frame, select
from ._responses import numbers_of, text_column
from ._shapes import Offsets, flatten
from ._vectors import Array, Vector, is_scalar, laid_out


class Columns(TypedDict, total=False):
    """The other columns. With a data frame, each may be a name, or False to leave it out."""

    answer: Any
    gold: Any
    correct: Any
    group: Any
    source: Any
    text: Any
    copy: Any


_ROLES = frozenset(Columns.__annotations__)
_ONE_A_QUESTION = ("question", "gold", "group")
_SIZE = ctypes.sizeof(_abi.Samples)
_CODES = 2**31


class Samples:
    """A tact_samples, the memory that it points to, and the values that decisions refer to."""

    __slots__ = (
        "_keep",
        "answers",
        "count",
        "labelled",
        "offsets",
        "plain",
        "questions",
        "single",
        "struct",
    )

    def __init__(
        self,
        samples: Any,
        confidence: Any,
        question: Any,
        columns: Mapping[str, Any],
        purpose: Purpose = "fit",
        model: str | None = None,
    ) -> None:
        if not _ROLES.issuperset(columns):
            raise TypeError(f"unexpected keyword argument {min(columns.keys() - _ROLES)!r}")
        frame = as_frame(samples)
        given = {k: v for k, v in columns.items() if v is not None}
        if question is not None:
            given["question"] = question
        if confidence is not None:
            given["confidence"] = confidence
        lead = "text" if purpose == "copies" else "answer"
        if frame is None and samples is not None:
            if given.get(lead, False) is not False:
                raise TypeError("the answers were given twice")
            given[lead] = samples
        has_lead = given.get(lead, False) is not False
        if frame is None and not has_lead and given.get("text", False) is False:
            raise TypeError("there are no answers or text")
        # Bare answers and confidences leave nothing to choose, and are spared the time.
        if frame is not None or not has_lead or (confidence is None and purpose == "vote"):
            given = select(frame, given, purpose, model)
        else:
            given = {k: v for k, v in given.items() if v is not False}

        name, values = _name_and_values(given.pop(lead))
        vector, self.offsets = flatten(values, name or lead)
        if frame is not None and self.offsets is not None:
            raise InvalidArgumentError(
                f"{name or lead} holds lists; explode it to one row a sample"
            )

        self.count = len(vector.values)
        self.struct = _abi.Samples(_SIZE, self.count)
        self._keep: list[object] = []
        self.questions: Vector | None = None
        self.answers = vector
        self.plain = False  # whether the answers are their own codes
        self.labelled = "gold" in given or "correct" in given
        self.single = frame is None and self.offsets is None and "question" not in given
        self._set_layout()

        if lead == "text":
            self._set_text("text", vector, name)
        else:
            self._set_answers(name, given.pop("gold", None), as_codes=frame is None)
        if "confidence" in given:
            self._set_confidences(given.pop("confidence"))
        for role, column in given.items():
            self._set(role, *self._read(role, column))

    @property
    def most_questions(self) -> int:
        return int(self.struct.question_count) if self.struct.offsets else self.count

    @property
    def slow(self) -> bool:
        """Whether deciding these may take long enough for someone to interrupt it."""
        return self.count > 50_000 and (self.count > 5_000_000 or bool(self.struct.answer.offsets))

    def _pin(self, array: Array) -> int:
        self._keep.append(array)
        return _abi.address(array)

    def _set_layout(self) -> None:
        if self.single:
            self._keep.append(bounds := _Bounds(0, self.count))
            self.struct.question_count, self.struct.offsets = 1, ctypes.addressof(bounds)
        elif self.offsets is not None:
            self.struct.question_count = len(self.offsets) - 1
            self.struct.offsets = self._pin(self.offsets)

    def _read(self, role: str, column: Any) -> tuple[Vector, str | None]:
        """A column's values, checked against the shape of the answers."""
        name, values = _name_and_values(column)
        if role in _ONE_A_QUESTION and self.struct.offsets:
            unit, count, expected = "question", self.struct.question_count, None
        else:
            unit, count, expected = "sample", self.count, self.offsets
        if (role in ("group", "source") or (role == "gold" and self.single)) and is_scalar(values):
            return Vector([values] * count), name
        vector, offsets = flatten(values, name or role)
        if len(vector.values) != count:
            raise InvalidArgumentError(
                f"{name or role} has {len(vector)} values, but needs one a {unit}: {count}"
            )
        if offsets is not None and not _same_shape(offsets, expected):
            raise InvalidArgumentError(f"{name or role} is not nested as the answers are")
        return vector, name

    def _set(self, role: str, vector: Vector, name: str | None) -> None:
        if role == "correct":
            self.struct.correct = self._pin(_labels(numbers_of(vector, name or role)))
            return
        if role == "question":
            self.questions = vector
        integers = vector.integers() if role in ("question", "copy") else None
        if integers is not None and _are_codes(integers):
            self._set_codes(role, integers, name)
        else:
            self._set_text(role, vector, name)

    def _set_text(self, role: str, vector: Vector, name: str | None) -> None:
        column, text = text_column(vector, name, role)
        self._keep.append(text)
        setattr(self.struct, role, column)

    def _set_codes(self, role: str, integers: Array, name: str | None, wrap: bool = False) -> None:
        codes = integers.astype(np.int32) & (_CODES - 1) if wrap else integers
        if type(codes) is not np.ndarray:
            codes = np.ma.filled(codes.astype(np.int32), -1)
        pointer = self._pin(laid_out(codes, np.int32))
        setattr(self.struct, role, _abi.Column(name and name.encode(), pointer))

    def _set_answers(self, name: str | None, gold: Any, as_codes: bool) -> None:
        """Integers go as codes where that keeps them apart, and all else as text."""
        columns = {"answer": (self.answers, name)}
        if gold is not None:
            columns["gold"] = self._read("gold", gold)
        if as_codes and (answers := self.answers.integers()) is not None:
            golds = answers[:0] if gold is None else columns["gold"][0].integers()
            if golds is not None:
                self.plain = _are_codes(answers) and _are_codes(golds)
                if self.plain or _span(answers, golds) < _CODES:
                    for role, integers in zip(columns, (answers, golds), strict=False):
                        self._set_codes(role, integers, None, wrap=not self.plain)
                    return
        for role, (vector, name) in columns.items():
            self._set_text(role, vector, name)

    def _set_confidences(self, confidence: Any) -> None:
        if type(confidence) is list or (frame := as_frame(confidence)) is None:
            columns = [confidence]
        else:
            columns = [Named(str(name), frame[name]) for name in frame]
        self._keep.append(entries := (_abi.Confidence * len(columns))())
        for index, column in enumerate(columns):
            vector, name = self._read("confidence", column)
            values = self._pin(numbers_of(vector, name or "confidence"))
            entries[index] = _abi.Confidence(name and name.encode(), values)
        self.struct.confidences = ctypes.addressof(entries)
        self.struct.confidence_count = len(columns)


_Bounds = ctypes.c_int64 * 2


def _name_and_values(column: Any) -> tuple[str | None, Any]:
    return column if type(column) is Named else (None, column)


def _same_shape(offsets: Offsets, expected: Offsets | None) -> bool:
    return expected is not None and np.array_equal(offsets, expected)


def _are_codes(integers: Array) -> bool:
    """Whether all lie in 0 to 2^31 - 1, found in one pass."""
    return 0 <= int(np.bitwise_or.reduce(np.asarray(integers))) < _CODES


def _span(*arrays: Array) -> int:
    """Integers that span less than 2^31 differ in their low 31 bits."""
    filled = [np.asarray(array) for array in arrays if len(array)]
    return max(int(array.max()) for array in filled) - min(int(array.min()) for array in filled)


def _labels(numbers: NDArray[np.float64]) -> NDArray[np.int8]:
    missing = np.isnan(numbers)
    if (others := numbers[~missing & (numbers != 0) & (numbers != 1)]).size:
        raise InvalidDataError(f"correct has the value {others[0]:g}, but must be true or false")
    return np.where(missing, -1, numbers).astype(np.int8)
