"""The columns of pandas and polars. Neither is imported until the user has passed one."""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._vectors import Array, ArrayVector, Text, Vector, array_vector, laid_out, pack, running_total


class PandasVector(Vector):
    """A pandas extension array, such as a categorical or a nullable one, read as a factor."""

    __slots__ = ()

    def text(self) -> Text:
        codes, levels = self.values.factorize()
        return pack(list(np.asarray(levels)), codes)

    def numbers(self) -> NDArray[np.float64]:
        if self.values.dtype.kind not in "biuf":
            return Vector(list(self.values)).numbers()
        return laid_out(self.values.to_numpy(np.float64, na_value=np.nan), np.float64)

    def integers(self) -> Array | None:
        return None

    def item(self, row: int) -> Any:
        return self.take(np.array([row])).item()

    def take(self, rows: Array) -> Array:
        return np.asarray(self.values.take(rows))


class PolarsVector(Vector):
    """A polars series of strings, categorical or not. No row becomes a Python object."""

    __slots__ = ()

    def text(self) -> Text:
        polars, series = sys.modules["polars"], self.values
        if series.dtype == polars.String:
            offsets = running_total(series.str.len_bytes().fill_null(0).to_numpy())
            return Text(series.str.join("").cast(polars.Binary).item(), offsets)
        # A categorical's own codes may index levels that it shares with every other.
        levels = series.drop_nulls().unique()
        used = levels.to_physical().to_numpy()
        renumbered = np.full(int(used.max(initial=0)) + 2, -1, np.int32)
        renumbered[used] = np.arange(len(used))
        codes = renumbered[series.to_physical().cast(polars.Int32).fill_null(-1).to_numpy()]
        return PolarsVector(levels.cast(polars.String)).text()._replace(codes=codes)

    def numbers(self) -> NDArray[np.float64]:
        return Vector(self.values.to_list()).numbers()

    def integers(self) -> Array | None:
        return None

    def take(self, rows: Array) -> Array:
        return np.asarray(self.values.gather(rows).to_numpy())


def is_instance(value: object, module: str, *kinds: str) -> bool:
    """isinstance, for classes of a module that may not be installed."""
    loaded = sys.modules.get(module)
    return loaded is not None and any(isinstance(value, getattr(loaded, kind)) for kind in kinds)


def series_vector(series: Any) -> Vector | None:
    """A vector for a series of pandas or polars, and None for anything else."""
    if is_instance(series, "pandas", "Series", "Index", "Categorical"):
        # pandas hashes Python strings only as far as their first NUL.
        if isinstance(series.dtype, np.dtype) or getattr(series.dtype, "storage", "") == "python":
            return array_vector(np.asarray(series))
        return PandasVector(getattr(series, "array", series))
    if is_instance(series, "polars", "Series"):
        polars, dtype = sys.modules["polars"], series.dtype
        if dtype in (polars.String, polars.Categorical, polars.Enum):
            return PolarsVector(series)
        if dtype.is_integer() and series.null_count():
            filled, missing = series.fill_null(0).to_numpy(), series.is_null().to_numpy()
            return ArrayVector(np.ma.MaskedArray(filled, missing))
        if dtype.is_integer() or dtype.is_float() or dtype == polars.Boolean:
            return array_vector(series.to_numpy())
        return Vector(series.to_list())
    return None
