"""Finding the columns of a data frame, a dict of columns or a list of records."""

import inspect
import json
import warnings
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np

from ._abi import lib
from ._calls import convert
from ._responses import extract_all
from ._series import is_instance
from ._shapes import Flat, flatten
from ._vectors import ArrayVector, Vector

Purpose: TypeAlias = Literal["majority", "vote", "fit", "copies"]
Choice: TypeAlias = bool | tuple[str, ...]


class Named(NamedTuple):
    """A column of a frame, with the name that messages and models know it by."""

    name: str
    values: Any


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


def select(
    frame: Any, given: Mapping[str, Any], purpose: Purpose, model: str | None
) -> dict[str, Any]:
    """Each role's values, as the library assigns them. With no frame, `given` has no names."""
    keys = [] if frame is None else list(frame)
    chosen: dict[str, Choice] = {"question": False} if frame is None else {}
    for role, value in given.items():
        chosen[role] = value is not False if frame is None else _choice(role, value)
    request = (purpose, tuple(map(str, keys)), tuple(chosen.items()), model)
    plan = _plan(*request, stated=True)

    found: dict[str, Any] = {}
    extracted: dict[str, Flat] = {}
    if source := next((column for column in plan["columns"] if column["extracted"]), None):
        index = source["index"]
        texts = Flat(*flatten(given["text"] if index < 0 else frame[keys[index]], "text"))
        answers, stated = extract_all(texts.vector)
        extracted = {
            "text": texts,
            "answer": Flat(Vector(answers), texts.offsets),
            "confidence": Flat(ArrayVector(stated), texts.offsets),
        }
        if answers and np.isnan(stated).all():
            plan = _plan(*request, stated=False)
    for column in plan["columns"]:
        role, name, index = column["role"], column["name"], column["index"]
        if column["extracted"] or (role == "text" and extracted):
            values = extracted[role]
        elif index < 0:
            found[role] = given[role]
            continue
        else:
            values = frame[keys[index]]
        if role == "confidence":
            found.setdefault(role, {})[name] = values
        else:
            found[role] = Named(name, values)
    for note in plan["notes"]:
        warnings.warn(note, stacklevel=_depth())
    return found


def _choice(role: str, value: Any) -> Choice:
    """The names of columns, or else whether there are values."""
    if isinstance(value, str):
        return (value,)
    lists_names = role == "confidence" and isinstance(value, list | tuple)
    if lists_names and all(isinstance(name, str) for name in value):
        return tuple(value)
    return value is not False


@lru_cache(maxsize=16)
def _plan(
    purpose: Purpose,
    names: tuple[str, ...],
    chosen: tuple[tuple[str, Choice], ...],
    model: str | None,
    stated: bool,
) -> Any:
    request = {"purpose": purpose, "columns": names, "chosen": dict(chosen)}
    text = json.dumps(request | {"model": model, "stated": stated}, ensure_ascii=False)
    return json.loads(convert(lib.tact_choose_columns, text.encode(errors="replace")))


def _depth() -> int:
    """The stack level, from its caller, of the nearest code outside this package."""
    frame, depth = inspect.currentframe(), 0
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        frame, depth = frame.f_back, depth + 1
    return depth
