"""Flattening what the user passes: a list, an array or a series, or one of them a question."""

from collections.abc import Iterable, Mapping, Set
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._errors import InvalidArgumentError
from ._series import series_vector
from ._vectors import Vector, array_vector, is_scalar, running_total

Offsets = NDArray[np.int64]

_SCALARS = (str, float, int)


class Flat(NamedTuple):
    """Values that have been flattened already."""

    vector: Vector
    offsets: Offsets | None


def flatten(values: Any, name: str) -> tuple[Vector, Offsets | None]:
    """The values in one vector and, if they were nested, where each inner list starts."""
    if type(values) is list:
        vector = Vector(values)
    elif isinstance(values, np.ndarray):
        if values.ndim not in (1, 2):
            raise InvalidArgumentError(f"{name} has {values.ndim} dimensions, but needs 1 or 2")
        vector = array_vector(values.A if isinstance(values, np.matrix) else values)
        if values.ndim == 2:
            return vector, even_offsets(*values.shape)
    elif type(values) is Flat:
        return values
    elif (series := series_vector(values)) is not None:
        vector = series
    elif is_scalar(values) or isinstance(values, Mapping | Set):
        raise TypeError(f"{name} must be a list, an array or a series, not {type(values).__name__}")
    elif hasattr(values, "__array__"):
        return flatten(np.asarray(values), name)
    else:
        vector = Vector(list(values))

    rows = vector.values
    if type(vector) is not Vector or not rows or type(rows[0]) in _SCALARS or is_scalar(rows[0]):
        return vector, None
    return concatenate(rows, name)


def even_offsets(rows: int, width: int) -> Offsets:
    if width == 0:
        return np.zeros(rows + 1, np.int64)
    return np.arange(0, rows * width + 1, width, dtype=np.int64)


def concatenate(rows: list[Any], name: str) -> tuple[Vector, Offsets]:
    kinds = set(map(type, rows))
    if kinds == {np.ndarray} and len({(row.dtype, row.ndim) for row in rows}) == 1:
        if rows[0].ndim == 1:
            return array_vector(np.concatenate(rows)), running_total(map(len, rows))
    elif not kinds <= {list, tuple}:
        rows = [_as_list(row, name) for row in rows]
    return Vector(list(chain.from_iterable(rows))), running_total(map(len, rows))


def _as_list(row: Any, name: str) -> list[Any]:
    if is_scalar(row) or isinstance(row, Mapping):
        raise TypeError(f"{name} has a {type(row).__name__} where a list belongs")
    items: Iterable[Any] = row.tolist() if hasattr(row, "tolist") else row
    return list(items)


def flat(values: Any, name: str) -> Vector:
    """Values that must not be nested."""
    vector, offsets = flatten(values, name)
    if offsets is not None:
        raise InvalidArgumentError(f"{name} is nested, but must have one value a row")
    return vector
