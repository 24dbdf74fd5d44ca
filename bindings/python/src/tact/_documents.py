"""Models and comparisons: immutable values whose substance is the library's JSON."""

import ctypes
import json
import os
import shutil
import uuid
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self, TypeAlias

from . import _abi
from ._abi import lib
from ._calls import Function, call, call_for_bytes
from ._errors import InvalidModelError
from ._frames import Fitted

FilePath: TypeAlias = str | os.PathLike[str]


def convert(function: Function, data: bytes) -> bytes:
    """Makes one of the calls that turn bytes into bytes."""
    return call_for_bytes(function, data, len(data), capacity=8 * len(data) + 16384)


def read(path: FilePath) -> str:
    try:
        return Path(path).read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise InvalidModelError(f"{path} is not UTF-8 text") from error


def write(path: FilePath, text: str) -> None:
    """Replaces the file whole, or leaves it as it was."""
    target = Path(path).resolve()
    if target.exists() and not target.is_file():  # a pipe or a device is not ours to replace
        target.write_text(text, encoding="utf-8")
        return
    draft = target.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        with draft.open("x", encoding="utf-8", newline="") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


@dataclass(frozen=True)
class Document:
    json: str = field(repr=False)

    @classmethod
    def load(cls, path: FilePath) -> Self:
        return cls(read(path))

    def save(self, path: FilePath) -> None:
        write(path, self.json)

    def report(self) -> str:
        """What was measured and decided, for people to read. `str` gives the same."""
        return convert(lib.tact_report, self.json.encode()).decode()

    def to_dict(self) -> dict[str, Any]:
        """A fresh copy of the JSON's content. docs/formats.md lists the keys."""
        content: dict[str, Any] = json.loads(self.json)
        return content

    def __getitem__(self, key: str) -> Any:
        return self.to_dict()[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self.to_dict())

    def __str__(self) -> str:
        return self.report().rstrip("\n")

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (self.json,)


@dataclass(frozen=True)
class Model(Document):
    """How to vote, and why. Made by `fit`, by `Model.load(path)` or by `Model(json)`."""

    rule: str = field(init=False, compare=False)
    gamma: float = field(init=False, compare=False)
    somers_d: float = field(init=False, compare=False)
    std_error: float = field(init=False, compare=False)
    informative: int = field(init=False, compare=False)
    reason: str = field(init=False, compare=False, repr=False)
    _loaded: bytes = field(init=False, compare=False, repr=False)
    _fitted: Fitted = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        data = self.json.encode()
        loaded = convert(lib.tact_model_load, data)
        summary = _abi.Summary(ctypes.sizeof(_abi.Summary))
        call(lib.tact_model_summary, data, len(data), summary)
        content = self.to_dict()
        fitted = Fitted(
            tuple(column.get("name") or "confidence" for column in content.get("confidences", ())),
            content.get("group_column") or "group",
            content.get("source_column") or "source",
        )
        vars(self).update(
            {name: getattr(summary, name) for name in ("gamma", "somers_d", "std_error")},
            informative=summary.informative,
            rule=summary.rule.decode(),
            reason=summary.reason.decode(errors="ignore"),
            _loaded=loaded,
            _fitted=fitted,
        )


@dataclass(frozen=True)
class Comparison(Document):
    """The held-out accuracy of every rule. Made by `compare`."""

    verdict: str = field(init=False, compare=False)

    def __post_init__(self) -> None:
        self.report()  # has the library check the document
        content = self.to_dict()
        if content["format"] != "tact-comparison":
            raise InvalidModelError(f"this is a {content['format']}, not a tact-comparison")
        vars(self).update(verdict=content["verdict"])

    @property
    def rules(self) -> list[dict[str, Any]]:
        """A row for each rule: rule, accuracy, gain, conf_low, conf_high and p_value."""
        rows: list[dict[str, Any]] = self["rules"]
        return rows
