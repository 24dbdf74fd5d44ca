"""Types for the signatures of the public calls."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol, TypeAlias

from ._calls import Matching, Progress
from ._documents import Model
from ._samples import Columns


class DataFrame(Protocol):
    @property
    def columns(self) -> Any: ...


# What plainly is one question, and what plainly is many. An array's type does not tell.
One: TypeAlias = Sequence[str | float | None]
Many: TypeAlias = DataFrame | Mapping[str, Any] | Sequence[list[Any] | dict[str, Any]]


class Voting(Columns, total=False):
    model: Model | None
    gamma: float | None
    min_probability: float | None
    matching: Matching | None
    threads: int | None
    progress: Progress | None


class Tallying(Voting, total=False):
    tally: bool


class Stopping(Voting, total=False):
    tolerance: float | None
