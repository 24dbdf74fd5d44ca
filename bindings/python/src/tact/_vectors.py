"""One column of values as the user holds it, and its conversions to what the library reads."""

import sys
from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]

MANY = 200  # strings, from which NumPy repays its cost a call
_ROWS_A_LEVEL = 8


class Text(NamedTuple):
    """Packed UTF-8 strings: one a row or, with `codes`, the levels of a factor."""

    data: bytes
    offsets: NDArray[np.int64]
    codes: NDArray[np.int32] | None = None


def is_missing(value: object) -> bool:
    pandas = sys.modules.get("pandas")
    return value is None or (pandas is not None and value is pandas.NA) or bool(value != value)


def is_blank(value: object) -> bool:
    return not value.strip() if isinstance(value, str) else is_missing(value)


def is_scalar(value: object) -> bool:
    return isinstance(value, str | bytes) or not isinstance(value, Iterable)


def spell(value: object) -> str:
    """A value as text. A missing one is empty, and 3.0 is "3", as gaps turn integers to floats."""
    if isinstance(value, str):
        return value
    if isinstance(value, bytes):
        return value.decode()
    if isinstance(value, Collection):
        raise TypeError(f"a {type(value).__name__} stands where a single value belongs")
    if is_missing(value):
        return ""
    return str(value).removesuffix(".0") if isinstance(value, float | np.floating) else str(value)


def running_total(lengths: Iterable[int]) -> NDArray[np.int64]:
    if not isinstance(lengths, np.ndarray):
        return np.fromiter(accumulate(lengths, initial=0), np.int64)
    offsets = np.zeros(len(lengths) + 1, np.int64)
    np.cumsum(lengths, out=offsets[1:])
    return offsets


def pack(values: Sequence[Any], codes: Array | None = None) -> Text:
    try:
        data, offsets = _join(values)
    except TypeError:
        data, offsets = _join([value if type(value) is str else spell(value) for value in values])
    return Text(data, offsets, None if codes is None else np.ascontiguousarray(codes, np.int32))


def _join(strings: Sequence[str]) -> tuple[bytes, NDArray[np.int64]]:
    """Lone surrogates are let through, for the library to judge."""
    if len(strings) >= MANY:
        # Finding separators takes a fraction of the time of asking each string for its length.
        data = "\0".join(strings).encode(errors="surrogatepass")
        gaps = np.flatnonzero(np.frombuffer(data, np.uint8) == 0)
        if len(gaps) == len(strings) - 1:
            gaps -= np.arange(len(gaps))
            data = data.replace(b"\0", b"")
            return data, np.concatenate(([0], gaps, [len(data)]), dtype=np.int64)
    joined = "".join(strings)
    if joined.isascii():
        return joined.encode(), running_total(map(len, strings))
    encoded = [string.encode(errors="surrogatepass") for string in strings]
    return b"".join(encoded), running_total(map(len, encoded))


def with_gaps(values: Array, missing: NDArray[np.bool_]) -> Array:
    """`values`, or if any is missing, their Python objects with None in the gaps."""
    if missing.any():
        values = values.astype(object)
        values[missing] = None
    return values


class Vector:
    """A list or a tuple. Subclasses hold arrays and series."""

    __slots__ = ("values",)

    def __init__(self, values: Any) -> None:
        self.values = values

    def __len__(self) -> int:
        return len(self.values)

    def text(self) -> Text:
        return pack(self.values)

    def numbers(self) -> NDArray[np.float64]:
        try:
            return np.fromiter(self.values, np.float64, len(self.values))
        except (TypeError, ValueError):
            return np.array([np.nan if is_blank(value) else float(value) for value in self.values])

    def integers(self) -> Array | None:
        """The values if all are integers, masked where they are missing."""
        if self.values and type(self.values[0]) is str:
            return None
        kinds = set(map(type, self.values))
        if not all(kind in (int, type(None)) or issubclass(kind, np.integer) for kind in kinds):
            return None
        try:
            if type(None) not in kinds:
                return np.fromiter(self.values, np.int64, len(self.values))
            filled = np.array([value or 0 for value in self.values], np.int64)
        except OverflowError:
            return None
        return np.ma.MaskedArray(filled, [value is None for value in self.values])

    def item(self, row: int) -> Any:
        return self.values[row]

    def take(self, rows: Array) -> Array:
        return np.fromiter(map(self.values.__getitem__, rows.tolist()), object, len(rows))


class ArrayVector(Vector):
    """A flat NumPy array of numbers or booleans, masked or not."""

    __slots__ = ()

    def text(self) -> Text:
        values = np.ma.getdata(self.values)
        levels, codes = _factor(values)
        codes[np.ma.getmask(self.values)] = -1
        return pack(levels, codes)

    def numbers(self) -> NDArray[np.float64]:
        values = self.values
        if type(values) is not np.ndarray:
            values = np.ma.filled(values.astype(np.float64), np.nan)
        return laid_out(values, np.float64)

    def integers(self) -> Array | None:
        return self.values if self.values.dtype.kind in "iu" else None

    def item(self, row: int) -> Any:
        return self.values.item(row)

    def take(self, rows: Array) -> Array:
        return np.asarray(self.values[rows])


def _factor(values: Array) -> tuple[Sequence[Any], Array]:
    """Levels that cover the values, and a fresh array of each one's place among them."""
    integers = values.dtype.kind in "iu"
    if integers and len(values):
        low, high = values.min(), values.max()
        # Spelling a few levels that go unused costs far less than sorting.
        if int(high) - int(low) < len(values) // _ROWS_A_LEVEL:
            codes = values.astype(np.int32)
            codes -= low.astype(np.int32)  # both wrap around alike
            return list(map(str, range(int(low), int(high) + 1))), codes
    levels, places = np.unique(values, return_inverse=True)
    return list(map(str, levels.tolist()) if integers else levels), places


class StringVector(ArrayVector):
    """A flat NumPy array of fixed-width strings."""

    __slots__ = ()

    def text(self) -> Text:
        if len(self.values) >= MANY:
            points = laid_out(self.values, np.str_).view(np.uint32).reshape(len(self.values), -1)
            if points.max() < 128:
                lengths = np.char.str_len(self.values)
                used = np.arange(points.shape[1]) < lengths[:, None]
                return Text(points.astype(np.uint8)[used].tobytes(), running_total(lengths))
        return pack(self.values.tolist())


def laid_out(values: Array, dtype: type[np.generic]) -> Array:
    """`values` as C reads them: themselves if they already are."""
    values = np.ascontiguousarray(values, dtype)
    return values if values.flags.aligned else values.copy()


def array_vector(array: Array) -> Vector:
    flat = array.reshape(-1)
    if flat.dtype.kind in "biuf":
        return ArrayVector(flat)
    if flat.dtype.kind == "U" and type(flat) is np.ndarray:
        return StringVector(flat)
    return Vector(list(flat) if flat.dtype.kind in "mM" else flat.tolist())
