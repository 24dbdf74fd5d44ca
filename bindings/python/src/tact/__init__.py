"""Vote on a language model's answers, trusting their confidence as far as it has earned.

>>> import tact
>>> tact.vote(["3/4", "0.75", "1"], [0.9, 0.8, 0.3], gamma=1.0).answer
'3/4'
"""

from ._abi import lib as _lib
from ._copies import copies
from ._decisions import Decision, Decisions, Tally
from ._documents import Comparison, Model
from ._errors import (
    InvalidArgumentError,
    InvalidDataError,
    InvalidModelError,
    LimitExceededError,
    OutOfMemoryError,
    TactError,
)
from ._fitting import Online, compare, fit
from ._responses import answer_keys, extract, logprob_confidence
from ._simulation import simulate
from ._voting import replay, scores, stop, vote

__version__: str = _lib.tact_version().decode()

__all__ = [
    "Comparison",
    "Decision",
    "Decisions",
    "InvalidArgumentError",
    "InvalidDataError",
    "InvalidModelError",
    "LimitExceededError",
    "Model",
    "Online",
    "OutOfMemoryError",
    "TactError",
    "Tally",
    "answer_keys",
    "compare",
    "copies",
    "extract",
    "fit",
    "logprob_confidence",
    "replay",
    "scores",
    "simulate",
    "stop",
    "vote",
]

# Tracebacks and pickles then use the public names.
for _name in __all__:
    globals()[_name].__module__ = __name__
