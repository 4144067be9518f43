"""`@value` is `@dataclass(frozen=True)`."""

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

Kind = TypeVar("Kind")


@dataclass_transform(frozen_default=True)
def value(kind: type[Kind]) -> type[Kind]:
    return dataclass(frozen=True)(kind)
