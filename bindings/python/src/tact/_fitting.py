"""Fitting, at once or online, and comparing rules."""

import threading
from typing import Any, Self, Unpack

from . import _abi
from ._abi import lib
from ._calls import (
    Function,
    Matching,
    Progress,
    call_for_bytes,
    call_for_size,
    convert,
    make_options,
    watched,
)
from ._documents import Comparison, FilePath, Model, read, write
from ._frames import as_frame
from ._outputs import output_for
from ._samples import Columns, Samples


def fit(
    samples: Any = None,
    confidence: Any = None,
    *,
    question: Any = None,
    rule: str | None = None,
    budget: int | None = None,
    tolerance: float | None = None,
    trust_majority: bool = False,
    matching: Matching | None = None,
    progress: Progress | None = None,
    **columns: Unpack[Columns],
) -> Model:
    """Measures how far confidence can be trusted, from whatever labels there are.

    The samples are given as to `vote`, with `gold` or `correct` as their labels.
    """
    table = Samples(samples, confidence, question, columns)
    options = _options(matching, budget, tolerance, trust_majority, rule=rule)
    return Model(_json(lib.tact_fit, table, options, progress))


def compare(
    samples: Any = None,
    confidence: Any = None,
    *,
    question: Any = None,
    max_samples: int | None = None,
    seed: int | None = None,
    budget: int | None = None,
    tolerance: float | None = None,
    trust_majority: bool = False,
    matching: Matching | None = None,
    progress: Progress | None = None,
    **columns: Unpack[Columns],
) -> Comparison:
    """Cross-validates every rule on labelled samples, drawing at most `max_samples` a question."""
    options = _options(
        matching, budget, tolerance, trust_majority, max_samples=max_samples, seed=seed
    )
    table = Samples(samples, confidence, question, columns)
    return Comparison(_json(lib.tact_compare, table, options, progress))


def _options(
    matching: Matching | None, budget: int | None, tolerance: float | None, trust: bool, **own: Any
) -> _abi.Options:
    """The options that every kind of fit has, and a call's own."""
    shared = {"budget": budget, "tolerance": tolerance, "trust_majority": trust}
    return make_options(matching, shared | own)


def _json(
    function: Function, table: Samples, options: _abi.Options, progress: Progress | None
) -> str:
    capacity = call_for_size(lib.tact_json_bound, table.struct)
    function = watched(function, options, progress)
    return call_for_bytes(function, table.struct, options, capacity=capacity).decode()


class Online:
    """A fit that follows a stream of questions, over a trailing window. Threads may share one."""

    def __init__(
        self,
        *,
        rule: str | None = None,
        window: int | None = None,
        budget: int | None = None,
        tolerance: float | None = None,
        trust_majority: bool = False,
        matching: Matching | None = None,
    ) -> None:
        options = _options(matching, budget, tolerance, trust_majority, rule=rule, window=window)
        self._state = call_for_bytes(lib.tact_online_start, options, capacity=16384)
        self._lock = threading.Lock()

    def update(
        self,
        samples: Any = None,
        confidence: Any = None,
        *,
        question: Any = None,
        min_probability: float | None = None,
        progress: Progress | None = None,
        **columns: Unpack[Columns],
    ) -> Any:
        """Decides each question in turn, then learns from it. A failure changes nothing."""
        frame = as_frame(samples)
        model = None  # which has a say only in finding columns and in reading responses
        if frame is not None or samples is None:
            samples, model = frame, convert(lib.tact_online_model, self._state).decode()
        table = Samples(samples, confidence, question, columns, "fit", model)
        options = make_options(None, {"min_probability": min_probability})
        output = output_for(table, probability=True)
        function = watched(lib.tact_online_update, options, progress, slow=not table.single)
        with self._lock:
            inputs = (self._state, len(self._state), table.struct)
            capacity = call_for_size(lib.tact_online_bound, *inputs)
            state = call_for_bytes(function, *inputs, options, output.struct, capacity=capacity)
            result = output.result()
            self._state = state
        return result

    @property
    def model(self) -> Model:
        """The current model, to vote with while labels are awaited."""
        return Model(convert(lib.tact_online_model, self._state).decode())

    @property
    def json(self) -> str:
        """The whole state, from which `from_json` resumes."""
        return convert(lib.tact_online_save, self._state).decode()

    @classmethod
    def from_json(cls, json: str) -> Self:
        online = cls()
        online._state = convert(lib.tact_online_load, json.encode())
        return online

    @classmethod
    def load(cls, path: FilePath) -> Self:
        return cls.from_json(read(path))

    def save(self, path: FilePath) -> None:
        write(path, self.json)

    def __reduce__(self) -> tuple[Any, tuple[str]]:
        return self.from_json, (self.json,)
