"""Finding the columns of a data frame, a dict of columns or a list of records."""

import warnings
from collections.abc import Mapping
from typing import Any, NamedTuple

from ._errors import InvalidArgumentError
from ._series import is_instance


class Named(NamedTuple):
    """A column of a frame, with the name that messages and models know it by."""

    name: str
    values: Any


class Fitted(NamedTuple):
    """The names of the columns that a model was fitted on. An unnamed one has its usual name."""

    confidence: tuple[str, ...] = ("confidence",)
    group: str = "group"
    source: str = "source"


# A column that is read by default, unless the one that takes its place is.
_STAND_INS = {"correct": "gold", "gold": "correct", "text": "copy", "copy": "text"}


def as_frame(samples: Any) -> Any:
    """Something whose columns can be listed and got by name, or None if this is no frame."""
    if type(samples) is list:
        if not samples or not isinstance(samples[0], dict):
            return None
        names = dict.fromkeys(name for record in samples for name in record)
        return {name: [record.get(name) for record in samples] for name in names}
    if isinstance(samples, Mapping) or is_instance(samples, "pandas", "DataFrame"):
        return samples
    if is_instance(samples, "polars", "DataFrame"):
        return samples.to_dict()
    if hasattr(type(samples), "columns"):
        kind = type(samples).__name__
        raise TypeError(f"a {kind} must first be made a data frame of pandas or polars, or a dict")
    return None


class Frame:
    def __init__(self, columns: Any) -> None:
        self._columns = columns
        self._names = list(columns)

    def find(self, name: str) -> Named | None:
        """The column of that name, or failing that, of that name in any case or padding."""
        found = [other for other in self._names if other == name] or [
            other for other in self._names if str(other).strip().lower() == name.strip().lower()
        ]
        if len(found) > 1:
            raise InvalidArgumentError(f"{len(found)} columns are named {name!r}")
        return Named(name, self._columns[found[0]]) if found else None

    def get(self, name: str) -> Named:
        if column := self.find(name):
            return column
        names = ", ".join(map(repr, self._names)) or "none"
        raise InvalidArgumentError(f"there is no column {name!r}; the columns are {names}")

    def select(self, chosen: Mapping[str, Any], fitted: Fitted) -> dict[str, Any]:
        """Each role's column: the one chosen by name or by value, or else the usual one."""
        roles = ("question", "answer", "gold", "correct", "group", "source", "copy", "text")
        usual = {role: role for role in roles} | {"group": fitted.group, "source": fitted.source}
        columns = {
            role: self.get(choice) if isinstance(choice, str) else choice
            for role, choice in chosen.items()
            if choice is not None and choice is not False
        }
        for role, name in usual.items():
            if chosen.get(role) is not None:
                continue
            has_answers = "answer" in columns
            if _STAND_INS.get(role) in columns and (role != "text" or has_answers):
                continue
            # Without `question`, a frame of many questions would pass for one.
            if column := self.get(name) if role == "question" else self.find(name):
                columns[role] = column
        if "answer" not in columns and "text" not in columns:
            self.get("answer")
        return columns

    def confidences(self, choice: Any, fitted: Fitted | None) -> Any:
        """A dict of the chosen columns, or else of those that the model names."""
        if choice is None:
            names = (fitted or Fitted()).confidence or Fitted().confidence
            found = dict(filter(None, map(self.find, names)))
            if not found and names != Fitted().confidence and fitted is not None:
                missing = ", ".join(map(repr, names))
                warnings.warn(
                    f"the model's confidence is not in the frame: {missing}", stacklevel=4
                )
            return found or None
        if isinstance(choice, str):
            choice = [choice]
        if isinstance(choice, list | tuple) and all(isinstance(name, str) for name in choice):
            return dict(map(self.get, choice))
        return choice
