"""Models and comparisons: immutable values whose substance is the library's JSON."""

import json
import math
import os
import shutil
import uuid
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self, TypeAlias

from ._abi import lib
from ._calls import convert
from ._errors import InvalidModelError

FilePath: TypeAlias = str | os.PathLike[str]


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
    def from_json(cls, json: str) -> Self:
        return cls(json)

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
    """How to vote, and why. Made by `fit`, `Model.load` or `Model.from_json`."""

    rule: str = field(init=False, compare=False)
    gamma: float = field(init=False, compare=False)
    somers_d: float = field(init=False, compare=False)
    std_error: float = field(init=False, compare=False)
    informative: int = field(init=False, compare=False)
    reason: str = field(init=False, compare=False, repr=False)
    _loaded: bytes = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        loaded = convert(lib.tact_model_load, self.json.encode())
        content = self.to_dict()
        for name in ("gamma", "somers_d", "std_error"):
            vars(self)[name] = math.nan if content.get(name) is None else float(content[name])
        vars(self).update({name: content[name] for name in ("rule", "informative", "reason")})
        vars(self).update(_loaded=loaded)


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
