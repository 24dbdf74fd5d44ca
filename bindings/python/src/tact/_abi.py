"""tact.h, as ctypes sees it. A call releases the GIL."""

import ctypes
import os
from ctypes import POINTER, Structure, c_char, c_char_p, c_double, c_int32, c_int64, c_void_p
from pathlib import Path
from typing import Any

Progress = ctypes.CFUNCTYPE(c_int32, c_void_p, c_int64, c_int64)


def _each(kind: type, names: str) -> list[tuple[str, Any]]:
    return [(name, kind) for name in names.split()]


class Error(Structure):
    _fields_ = (("status", c_int32), ("message", c_char * 508))


class Column(Structure):
    _fields_ = (
        ("name", c_char_p),
        ("codes", c_void_p),
        ("bytes", c_char_p),
        ("offsets", c_void_p),
        ("string_count", c_int64),
    )


class Confidence(Structure):
    _fields_ = (("name", c_char_p), ("values", c_void_p))


class Samples(Structure):
    _fields_ = (
        *_each(c_int64, "size sample_count question_count"),
        ("offsets", c_void_p),
        *_each(Column, "question answer"),
        ("confidences", c_void_p),
        ("confidence_count", c_int64),
        ("gold", Column),
        ("correct", c_void_p),
        *_each(Column, "group source text copy"),
    )


class Options(Structure):
    _fields_ = (
        ("size", c_int64),
        ("model", c_char_p),
        ("model_length", c_int64),
        *_each(c_double, "gamma min_probability"),
        ("budget", c_int64),
        ("tolerance", c_double),
        ("rule", c_char_p),
        *_each(c_int64, "window max_samples seed"),
        *_each(c_int32, "trust_majority matching threads reserved"),
        ("progress", Progress),
        ("progress_context", c_void_p),
    )


class Buffer(Structure):
    _fields_ = (("data", c_void_p), *_each(c_int64, "capacity length"))


class Decisions(Structure):
    _fields_ = (
        *_each(c_int64, "size capacity count"),
        *_each(c_void_p, "first_row answer_row answer probability share"),
        *_each(c_void_p, "votes samples tied status correct"),
    )


class Tally(Structure):
    _fields_ = (
        *_each(c_int64, "size capacity count"),
        *_each(c_void_p, "question answer_row votes score"),
        ("sample_capacity", c_int64),
        *_each(c_void_p, "sample_answer sample_weight"),
    )


class Summary(Structure):
    _fields_ = (
        ("size", c_int64),
        *_each(c_double, "gamma somers_d std_error"),
        ("informative", c_int64),
        ("rule", c_char * 16),
        ("reason", c_char * 1024),
    )


class Logprobs(Structure):
    _fields_ = (
        *_each(c_int64, "size sample_count"),
        *_each(c_void_p, "offsets sampled top_offsets top"),
    )


class Simulation(Structure):
    _fields_ = (
        ("size", c_int64),
        ("cell", c_char_p),
        ("kappa", c_double),
        *_each(c_int64, "questions samples seed capacity count"),
        *_each(c_void_p, "question answer confidence gold group copy"),
    )


_SAMPLES, _OPTIONS, _DECISIONS = POINTER(Samples), POINTER(Options), POINTER(Decisions)
_COLUMN, _BUFFER, _ERROR = POINTER(Column), POINTER(Buffer), POINTER(Error)
_BYTES = (c_char_p, c_int64)
_ARRAY = (c_void_p, c_int64)

# The result, then the arguments.
SIGNATURES: dict[str, tuple[Any, ...]] = {
    "tact_version": (c_char_p,),
    "tact_status_name": (c_char_p, c_int32),
    "tact_decision_status_name": (c_char_p, c_int32),
    "tact_options_init": (None, _OPTIONS, c_int64),
    "tact_scores": (c_int32, *_ARRAY, *_ARRAY, _ERROR),
    "tact_vote": (c_int32, _SAMPLES, _OPTIONS, _DECISIONS, POINTER(Tally), _ERROR),
    "tact_stop": (c_int32, _SAMPLES, _OPTIONS, _DECISIONS, c_void_p, _ERROR),
    "tact_replay": (c_int32, _SAMPLES, _OPTIONS, _DECISIONS, _ERROR),
    "tact_fit": (c_int32, _SAMPLES, _OPTIONS, _BUFFER, _ERROR),
    "tact_compare": (c_int32, _SAMPLES, _OPTIONS, _BUFFER, _ERROR),
    "tact_json_bound": (c_int32, _SAMPLES, POINTER(c_int64), _ERROR),
    "tact_report": (c_int32, *_BYTES, _BUFFER, _ERROR),
    "tact_model_load": (c_int32, *_BYTES, _BUFFER, _ERROR),
    "tact_model_summary": (c_int32, *_BYTES, POINTER(Summary), _ERROR),
    "tact_online_start": (c_int32, _OPTIONS, _BUFFER, _ERROR),
    "tact_online_update": (c_int32, *_BYTES, _SAMPLES, _OPTIONS, _DECISIONS, _BUFFER, _ERROR),
    "tact_online_bound": (c_int32, *_BYTES, _SAMPLES, POINTER(c_int64), _ERROR),
    "tact_online_model": (c_int32, *_BYTES, _BUFFER, _ERROR),
    "tact_online_save": (c_int32, *_BYTES, _BUFFER, _ERROR),
    "tact_online_load": (c_int32, *_BYTES, _BUFFER, _ERROR),
    "tact_choose_columns": (c_int32, *_BYTES, _BUFFER, _ERROR),
    "tact_answer_keys": (c_int32, _COLUMN, c_int64, c_int32, _BUFFER, *_ARRAY, _ERROR),
    "tact_extract": (c_int32, _COLUMN, c_int64, _BUFFER, c_void_p, *_ARRAY, _ERROR),
    "tact_logprob_confidence": (c_int32, POINTER(Logprobs), c_char_p, *_ARRAY, _ERROR),
    "tact_copies": (c_int32, _SAMPLES, _OPTIONS, *_ARRAY, _ERROR),
    "tact_simulation_init": (None, POINTER(Simulation), c_int64),
    "tact_simulate": (c_int32, POINTER(Simulation), _ERROR),
}

BUFFER_TOO_SMALL = 3
MATCHINGS = {"merge": 1, "ordered": 2, "exact": 3}


def _load() -> ctypes.CDLL:
    bundled = Path(__file__).with_name("libtact.so")
    library = ctypes.CDLL(os.environ.get("TACT_LIBRARY") or str(bundled))
    for name, (result, *arguments) in SIGNATURES.items():
        function = getattr(library, name)
        function.restype, function.argtypes = result, arguments
    return library


lib = _load()


def address(array: Any) -> int:
    """Where a contiguous array starts. The caller keeps the array alive."""
    try:
        return ctypes.addressof(c_char.from_buffer(array))  # a third of the time of `.ctypes`
    except (TypeError, ValueError):  # read-only, or empty
        return int(array.ctypes.data)
