"""Making a call: its options, its errors, its output buffer, and progress while it runs."""

import ctypes
import operator
import queue
import threading
from collections.abc import Callable
from typing import Any, Literal, TypeAlias

import numpy as np

from . import _abi
from ._errors import InvalidArgumentError, exception_for

Matching: TypeAlias = Literal["merge", "ordered", "exact"]
Progress: TypeAlias = Callable[[int, int], object]
Function: TypeAlias = Callable[..., int]

_DEFAULTS = _abi.Options()
_abi.lib.tact_options_init(_DEFAULTS, ctypes.sizeof(_DEFAULTS))


def call(function: Function, *arguments: object) -> None:
    error = _abi.Error()
    if function(*arguments, error):
        raise exception_for(error)


def call_for_size(function: Function, *arguments: object) -> int:
    size = ctypes.c_int64()
    call(function, *arguments, size)
    return size.value


def call_for_bytes(
    function: Function, *arguments: object, capacity: int, after: tuple[object, ...] = ()
) -> bytes:
    """Calls with a buffer between `arguments` and `after`, and again if that was too small."""
    error = _abi.Error()
    while True:
        data = np.empty(capacity, np.uint8)
        buffer = _abi.Buffer(_abi.address(data), capacity)
        status = function(*arguments, buffer, *after, error)
        if not status:
            return data[: buffer.length].tobytes()
        if status != _abi.BUFFER_TOO_SMALL or buffer.length <= capacity:
            raise exception_for(error)
        capacity = buffer.length


def convert(function: Function, data: bytes) -> bytes:
    """Makes one of the calls that turn bytes into bytes."""
    return call_for_bytes(function, data, len(data), capacity=8 * len(data) + 16384)


def matching_code(matching: str | None) -> int:
    if matching is None:
        return 0
    if matching not in _abi.MATCHINGS:
        choices = ", ".join(_abi.MATCHINGS)
        raise InvalidArgumentError(f"matching is {matching!r}, but must be one of {choices}")
    return _abi.MATCHINGS[matching]


def assign(struct: ctypes.Structure, settings: dict[str, Any]) -> None:
    """Sets the fields that are not None. The rest keep the library's defaults."""
    for name, value in settings.items():
        if value is None:
            continue
        try:
            setattr(struct, name, value.encode() if isinstance(value, str) else value)
        except TypeError:
            raise TypeError(f"{name} cannot be {value!r}") from None
        stored = getattr(struct, name)
        if type(stored) is int and stored != operator.index(value):  # ctypes wraps around
            raise InvalidArgumentError(f"{name} is out of range: {value}")


def make_options(matching: str | None, settings: dict[str, Any]) -> _abi.Options:
    options = _abi.Options.from_buffer_copy(_DEFAULTS)
    if matching is not None:
        options.matching = matching_code(matching)
    assign(options, settings)
    return options


def watched(
    function: Function, options: _abi.Options, progress: Progress | None, slow: bool = True
) -> Function:
    """`function`, made to report progress and to stop at any exception, such as Ctrl-C's.

    ctypes discards an exception that a signal raises on entry to a callback. So the library runs
    on a thread of its own, where no signal is handled, while the caller's waits in Python.
    """
    if progress is None and not (slow and threading.current_thread() is threading.main_thread()):
        return function

    def run(*arguments: object) -> int:
        events: queue.SimpleQueue[tuple[int, int] | int | Exception] = queue.SimpleQueue()
        finished = threading.Event()
        cancelled = False

        def report(_context: object, done: int, total: int) -> bool:
            if progress is not None:
                events.put((done, total))
            return cancelled

        def work() -> None:
            try:
                if not cancelled:
                    events.put(function(*arguments))
            except Exception as failure:
                events.put(failure)
            finally:
                finished.set()

        options.progress = _abi.Progress(report)
        worker = threading.Thread(target=work, name="tact")
        try:
            worker.start()
            while isinstance(event := events.get(), tuple):
                if progress is not None:
                    progress(*event)
        finally:
            cancelled = True
            if worker.is_alive():
                _outwait(finished)
        if isinstance(event, Exception):
            raise event
        return event

    return run


def _outwait(finished: threading.Event) -> None:
    """Waits through further interrupts, as the worker uses memory that the caller would free."""
    try:
        finished.wait()
    except BaseException:
        _outwait(finished)
        raise
