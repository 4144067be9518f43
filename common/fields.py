"""Checked reading of JSON: a wrong value is refused with its place in the file."""

import json
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from common.refusal import Refusal

T = TypeVar("T")

LONGEST_TEXT = 10_000


@dataclass(frozen=True)
class Field:
    value: object
    place: str = ""

    def __getitem__(self, key: str) -> "Field":
        if key not in self.members():
            raise Refusal("missing", place=self._inside(key))
        return self.get(key, None)

    def get(self, key: str, default: object) -> "Field":
        return Field(self.members().get(key, default), self._inside(key))

    def optional(self, key: str, read: Callable[["Field"], T], usual: T) -> T:
        """For a value that can be done without: one that we do not know costs only itself."""
        if key not in self.members():
            return usual
        try:
            return read(self[key])
        except Refusal:
            return usual

    def entries(self) -> dict[str, "Field"]:
        return {key: self[key] for key in self.members()}

    def items(self, fewest: int = 0, most: int = sys.maxsize) -> list[object]:
        """The list as it is, with nothing checked but its length."""
        if not isinstance(self.value, list):
            raise self._refusal("list")
        if not fewest <= len(self.value) <= most:
            wanted = most if fewest == most else f"{fewest}–{most}"
            raise Refusal("length", place=self.place, found=len(self.value), wanted=wanted)
        return self.value

    def each(self, fewest: int = 0, most: int = sys.maxsize) -> list["Field"]:
        items = self.items(fewest, most)
        return [Field(item, f"{self.place}[{i}]") for i, item in enumerate(items)]

    def none_or(self, count: int) -> list["Field"]:
        return [] if self.value == [] else self.each(count, count)

    def number(self, low: float, high: float) -> float:
        value = self.value
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise self._refusal("number", low=low, high=high)
        if not low <= value <= high:
            raise self._refusal("number", low=low, high=high)
        return value

    def whole(self, low: int, high: int) -> int:
        value = self.number(low, high)
        if value != int(value):
            raise self._refusal("whole")
        return int(value)

    def count(self, most: int = 10**9) -> int:
        """A whole number that somebody may have put in quotes."""
        quoted = isinstance(self.value, str) and self.value.isdecimal() and len(self.value) < 12
        return Field(int(str(self.value)) if quoted else self.value, self.place).whole(0, most)

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self._refusal("text")
        if (length := len(self.value)) > LONGEST_TEXT:
            raise Refusal("length", place=self.place, found=length, wanted=f"0–{LONGEST_TEXT}")
        return self.value

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            raise self._refusal("choice", options="true, false")
        return self.value

    def among(self, options: Sequence[str]) -> str:
        if not isinstance(self.value, str) or self.value not in options:
            raise self._refusal("choice", options=", ".join(filter(None, options)))
        return self.value

    def check_format(self, newest: int) -> None:
        version = self["format"].whole(1, 10**9)
        if version > newest:
            raise Refusal("newer", version=version)

    def members(self) -> dict[str, object]:
        if not isinstance(self.value, dict):
            raise self._refusal("object")
        return self.value

    def _inside(self, key: str) -> str:
        return f"{self.place}.{key}" if self.place else key

    def _refusal(self, cause: str, **details: object) -> Refusal:
        found = json.dumps(self.value)
        found = found if len(found) <= 30 else found[:29] + "…"
        return Refusal(cause, place=self.place or "JSON", found=found, **details)
