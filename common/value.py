"""`@value` is `@dataclass(frozen=True)`, made in half the time.

Before Python 3.13 a dataclass compiles each of its methods by itself, which for all of ours was a
sixth of start-up. These share three of them.
"""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

Kind = TypeVar("Kind")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def value(kind: type[Kind]) -> type[Kind]:
    kind.__doc__ = kind.__doc__ or kind.__name__  # or else one is worked out
    made: Any = dataclass(frozen=True, eq=False, repr=False)(kind)
    content = attrgetter("__class__", *(each.name for each in fields(made) if each.compare))

    def equals(self: Kind, other: object) -> bool:
        return content(self) == content(other) if type(other) is type(self) else NotImplemented

    made.__eq__, made.__repr__ = equals, _written
    made.__hash__ = lambda self: hash(content(self)[1:])
    return kind


def _written(self: Any) -> str:
    parts = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(parts)})"
