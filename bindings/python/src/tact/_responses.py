"""Reading responses: their answers, the answers' keys, and confidence from log-probabilities."""

import ctypes
from itertools import pairwise
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from . import _abi
from ._abi import address, lib
from ._calls import Matching, call, call_for_bytes, matching_code
from ._errors import InvalidArgumentError, InvalidDataError
from ._shapes import Offsets, concatenate, even_offsets, flat, flatten
from ._vectors import MANY, Text, Vector, array_vector


def text_column(vector: Vector, name: str | None, role: str) -> tuple[_abi.Column, Text]:
    """A tact_column, and the memory that must outlive it."""
    try:
        data, offsets, codes = text = vector.text()
    except (TypeError, ValueError) as error:
        raise InvalidDataError(f"{name or role}: {error}") from error
    pointer = None if codes is None else address(codes)
    column = _abi.Column(name and name.encode(), pointer, data, address(offsets), len(offsets) - 1)
    return column, text


def numbers_of(vector: Vector, name: str) -> NDArray[np.float64]:
    try:
        return vector.numbers()
    except (TypeError, ValueError, OverflowError) as error:
        raise InvalidDataError(f"{name} must hold numbers: {error}") from error


def _unpack(data: bytes, offsets: Offsets) -> list[str]:
    if len(offsets) > MANY and b"\0" not in data:
        # Splitting takes a fraction of the time of slicing out each string.
        spaced = np.insert(np.frombuffer(data, np.uint8), offsets[1:-1], 0)
        return str(spaced.data, errors="surrogatepass").split("\0")
    bounds = pairwise(offsets.tolist())
    return [data[start:end].decode(errors="surrogatepass") for start, end in bounds]


def answer_keys(answers: Any, *, matching: Matching | None = None) -> list[str]:
    """Each answer's canonical form. Answers with one key always count as one."""
    column, text = text_column(flat(answers, "answers"), None, "answers")
    column.codes = None  # a factor's levels are keyed, and its rows share their strings
    count, offsets = len(text.offsets) - 1, np.empty_like(text.offsets)
    data = call_for_bytes(
        lib.tact_answer_keys,
        *(column, count, matching_code(matching)),
        capacity=2 * len(text.data) + 64 * count,
        after=(address(offsets), count),
    )
    keys = _unpack(data, offsets)
    return keys if text.codes is None else np.array([*keys, ""], object)[text.codes].tolist()


def extract_all(texts: Vector) -> tuple[list[str | None], NDArray[np.float64]]:
    column, text = text_column(texts, None, "text")
    count = len(texts)
    offsets, confidences = np.empty(count + 1, np.int64), np.empty(count)
    answers = call_for_bytes(
        lib.tact_extract,
        *(column, count),
        capacity=len(text.data),
        after=(address(offsets), address(confidences), count),
    )
    return [answer or None for answer in _unpack(answers, offsets)], confidences


@overload
def extract(texts: str) -> tuple[str | None, float]: ...
@overload
def extract(texts: Any) -> Any: ...
def extract(texts: Any) -> Any:
    """The final answer and the stated confidence of a response, or a list and an array for many.

    A response with no answer gives None, and one with no confidence gives NaN.
    """
    if isinstance(texts, str):
        answers, confidences = extract_all(Vector([texts]))
        return answers[0], confidences.item()
    return extract_all(flat(texts, "texts"))


def logprob_confidence(
    logprobs: Any = None, *, top: Any = None, measure: str | None = None
) -> NDArray[np.float64]:
    """One confidence a sample, or NaN where there is nothing to measure.

    `logprobs` has a list for each sample, of its tokens' log-probabilities, and serves the
    measures "mean" (the default) and "min". `top` has a list for each token of each sample, and
    serves "top-mean" (the default with `top` alone), "top-tail", "top-lowest" and "top-bottom".
    None stands for an empty list.
    """
    if logprobs is None and top is None:
        raise TypeError("there are no log-probabilities")
    arrays: dict[str, NDArray[Any]] = {}
    if top is not None:
        if isinstance(top, np.ndarray) and top.ndim == 3:
            samples, length, width = top.shape
            arrays["offsets"] = even_offsets(samples, length)
            listed, arrays["top_offsets"] = array_vector(top), even_offsets(samples * length, width)
        else:
            tokens, arrays["offsets"] = _lists(top, "top")
            listed, arrays["top_offsets"] = _lists(tokens.values, "top")
        arrays["top"] = numbers_of(listed, "top")
    if logprobs is not None:
        sampled, offsets = _lists(logprobs, "logprobs")
        if not np.array_equal(arrays.setdefault("offsets", offsets), offsets):
            raise InvalidArgumentError("logprobs and top have different numbers of tokens")
        arrays["sampled"] = numbers_of(sampled, "logprobs")

    confidences = np.empty(len(arrays["offsets"]) - 1)
    pointers = {name: address(array) for name, array in arrays.items()}
    struct = _abi.Logprobs(ctypes.sizeof(_abi.Logprobs), len(confidences), **pointers)
    name = None if measure is None else measure.encode()
    call(lib.tact_logprob_confidence, struct, name, address(confidences), len(confidences))
    return confidences


def _lists(rows: Any, name: str) -> tuple[Vector, Offsets]:
    if isinstance(rows, np.ndarray) and rows.ndim == 2:
        return flatten(rows, name)[0], even_offsets(*rows.shape)
    return concatenate([() if row is None else row for row in rows], name)
