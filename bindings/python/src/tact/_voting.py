"""Scores, votes and stopping."""

from typing import Any, Unpack, overload

import numpy as np
from numpy.typing import NDArray

from . import _abi
from ._abi import address, lib
from ._calls import Matching, Progress, call, make_options, watched
from ._decisions import Decision, Decisions
from ._documents import Model
from ._frames import Purpose
from ._outputs import TallyOutput, output_for
from ._responses import numbers_of
from ._samples import Columns, Samples
from ._shapes import flat
from ._types import Many, One, Stopping, Tallying


def scores(confidences: Any) -> NDArray[np.float64]:
    """The standardised rank scores of one question: mean 0 and standard deviation 1, or all 0."""
    values = numbers_of(flat(confidences, "confidences"), "confidences")
    result = np.empty(len(values))
    call(lib.tact_scores, address(values), len(values), address(result), len(result))
    return result


@overload
def vote(
    samples: One, confidence: Any = None, *, question: None = None, **options: Unpack[Tallying]
) -> Decision: ...
@overload
def vote(
    samples: Many, confidence: Any = None, *, question: Any = None, **options: Unpack[Tallying]
) -> Decisions: ...
@overload
def vote(
    samples: Any = None,
    confidence: Any = None,
    *,
    question: Any = None,
    **options: Unpack[Tallying],
) -> Any: ...
def vote(
    samples: Any = None,
    confidence: Any = None,
    *,
    question: Any = None,
    model: Model | None = None,
    gamma: float | None = None,
    min_probability: float | None = None,
    tally: bool = False,
    matching: Matching | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    **columns: Unpack[Columns],
) -> Any:
    """Decides each question by a model or by gamma; with neither, by majority.

    `samples` is one question's answers, which gives a `Decision`. Or it is a list of such lists,
    a 2-D array or a data frame, which give `Decisions`. `confidence` has the shape of the answers,
    or is a dict of several such, or names columns of the frame.
    """
    settings = {"gamma": gamma, "min_probability": min_probability, "threads": threads}
    table, options = _inputs(samples, confidence, question, columns, model, matching, settings)
    output = output_for(table, probability=model is not None)
    function = watched(lib.tact_vote, options, progress, table.slow)
    if not tally:
        call(function, table.struct, options, output.struct, None)
        return output.result()
    standings = TallyOutput(table)
    call(function, table.struct, options, output.struct, standings.struct)
    return output.result(standings.result())


@overload
def stop(
    samples: One,
    confidence: Any = None,
    *,
    budget: int,
    question: None = None,
    **options: Unpack[Stopping],
) -> Decision: ...
@overload
def stop(
    samples: Many,
    confidence: Any = None,
    *,
    budget: int,
    question: Any = None,
    **options: Unpack[Stopping],
) -> Decisions: ...
@overload
def stop(
    samples: Any = None,
    confidence: Any = None,
    *,
    budget: int,
    question: Any = None,
    **options: Unpack[Stopping],
) -> Any: ...
def stop(
    samples: Any = None,
    confidence: Any = None,
    *,
    budget: int,
    question: Any = None,
    **options: Unpack[Stopping],
) -> Any:
    """Votes on the samples so far, and says in `more` how many further ones to ask for, if any.

    Every sample counts against `budget`, so pass a failed call as None. With no model, this is
    Adaptive-Consistency at 0.95. The options are those of `vote`, and `tolerance`.
    """
    return _stopping(True, samples, confidence, question, budget, **options)


def replay(
    samples: Any = None,
    confidence: Any = None,
    *,
    budget: int,
    question: Any = None,
    **options: Unpack[Stopping],
) -> Any:
    """Takes each question's samples in order until `stop` says enough, and decides on those."""
    return _stopping(False, samples, confidence, question, budget, **options)


def _stopping(
    more: bool,
    samples: Any,
    confidence: Any,
    question: Any,
    budget: int,
    /,
    *,
    model: Model | None = None,
    gamma: float | None = None,
    tolerance: float | None = None,
    min_probability: float | None = None,
    matching: Matching | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    **columns: Unpack[Columns],
) -> Any:
    settings = {"gamma": gamma, "min_probability": min_probability, "threads": threads}
    settings |= {"budget": budget, "tolerance": tolerance}
    table, options = _inputs(samples, confidence, question, columns, model, matching, settings)
    output = output_for(table, probability=model is not None, more=more)
    function = watched(lib.tact_stop if more else lib.tact_replay, options, progress, table.slow)
    call(function, table.struct, options, output.struct, *((output.more,) if more else ()))
    return output.result()


def _inputs(
    samples: Any,
    confidence: Any,
    question: Any,
    columns: Columns,
    model: Model | None,
    matching: Matching | None,
    settings: dict[str, Any],
) -> tuple[Samples, _abi.Options]:
    options = make_options(matching, settings)
    if model is None:
        purpose: Purpose = "vote" if settings["gamma"] else "majority"
        return Samples(samples, confidence, question, columns, purpose), options
    if not isinstance(model, Model):
        raise TypeError(f"model must be a tact.Model, not {type(model).__name__}")
    options.model, options.model_length = model._loaded, len(model._loaded)
    return Samples(samples, confidence, question, columns, "vote", model.json), options
