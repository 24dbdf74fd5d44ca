"""One exception for each status of the library."""

from typing import ClassVar

from . import _abi


class TactError(Exception):
    """The base of tact's errors. `status` is the name that every binding gives the failure."""

    status: ClassVar[str] = "internal_error"


class InvalidArgumentError(TactError, ValueError):
    """An option is out of range, or the inputs do not fit together."""

    status = "invalid_argument"


class InvalidDataError(TactError, ValueError):
    """The samples cannot be used as they are."""

    status = "invalid_data"


class InvalidModelError(TactError, ValueError):
    """A model or an online state is damaged, or from a newer version."""

    status = "invalid_model"


class LimitExceededError(TactError, ValueError):
    """The input is past one of the library's limits."""

    status = "limit_exceeded"


class OutOfMemoryError(TactError, MemoryError):
    """The library could not allocate what it needed."""

    status = "out_of_memory"


_BY_STATUS = {kind.status: kind for kind in TactError.__subclasses__()}


def exception_for(error: _abi.Error) -> TactError:
    kind = _BY_STATUS.get(_abi.lib.tact_status_name(error.status).decode(), TactError)
    return kind(error.message.decode(errors="replace"))
