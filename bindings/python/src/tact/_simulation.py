"""Simulated samples."""

import ctypes

import numpy as np

from . import _abi
from ._abi import address, lib
from ._calls import assign, call
from ._errors import exception_for
from ._vectors import Array


def simulate(
    cell: str | None = None,
    *,
    kappa: float | None = None,
    questions: int | None = None,
    samples: int | None = None,
    seed: int | None = None,
) -> dict[str, Array]:
    """The paper's generator, as a dict of columns that the other calls take as a data frame.

    `cell` is "basic", "compress", "mixed", "groups", "paraphrased" or "echo". `kappa` is how much
    more confident a right sample is.
    """
    struct, error = _abi.Simulation(), _abi.Error()
    lib.tact_simulation_init(struct, ctypes.sizeof(struct))
    assign(struct, {"cell": cell, "kappa": kappa, "seed": seed})
    assign(struct, {"questions": questions, "samples": samples})
    if lib.tact_simulate(struct, error) not in (0, _abi.BUFFER_TOO_SMALL):
        raise exception_for(error)

    optional = ("group", "copy")
    columns: dict[str, Array] = {
        name: np.empty(struct.count, np.float64 if name == "confidence" else np.int32)
        for name in ("question", "answer", "confidence", "gold", *optional)
    }
    assign(struct, {name: address(column) for name, column in columns.items()})
    struct.capacity = struct.count
    call(lib.tact_simulate, struct)
    return {k: column for k, column in columns.items() if k not in optional or (column >= 0).any()}
