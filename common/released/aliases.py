"""Puts the old names of `names.py` on a module that has just been loaded."""

import inspect
from collections.abc import Callable
from functools import partial, wraps
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from common.released.names import ARGUMENTS, MEMBERS, NAMES, ONCE_MODULES


def restore_names(module: ModuleType) -> None:
    for path, renamed in ARGUMENTS.get(module.__name__, {}).items():
        kind, _, method = path.rpartition(".")
        owner = getattr(module, kind) if kind else module
        setattr(owner, method, _taking(renamed, vars(owner)[method]))
    for kind, members in MEMBERS.get(module.__name__, {}).items():
        _restore_members(getattr(module, kind), members)
    vars(module)["__getattr__"] = partial(_old_name, module)
    if module.__name__ == "common.screens.play.table":
        _take_a_flag_for_a_purpose(module.Table, module.Purpose)


def _take_a_flag_for_a_purpose(table: Any, purposes: Any) -> None:
    """The tables of 1.0.0 are given `for_real`, and keep it."""
    lay = table.__init__

    @wraps(lay)
    def either(self: Any, *arguments: object, **named: object) -> None:
        lay(self, *arguments, **named)
        if not isinstance(self.purpose, purposes):
            self.purpose = purposes.PLAY if self.purpose else purposes.LESSON
        self.for_real, self.teaching = bool(self.purpose), self.purpose is purposes.LESSON

    table.__init__, purposes.__bool__ = either, lambda purpose: purpose is purposes.PLAY


def _find(place: str) -> Any:
    home, _, name = place.partition(":")
    return getattr(import_module(home), name)


def _old_name(module: ModuleType, name: str) -> object:
    names, became = NAMES.get(module.__name__, {}), ONCE_MODULES.get(module.__name__)
    if name in names:
        return _find(names[name]) if ":" in names[name] else getattr(module, names[name])
    if name == "__all__":  # for `import *`
        live = vars(import_module(became) if became else module)
        return [*names, *(each for each in live if each[0] != "_")]
    # `from package import module` asks for the name before it looks for the file.
    if became and name[0] != "_" and not find_spec(f"{module.__name__}.{name}"):
        return getattr(import_module(became), name)
    raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")


class _Retired:
    """A method or property whose code lies in this folder."""

    def __init__(self, place: str) -> None:
        self._place = place

    def __get__(self, instance: object, kind: type) -> object:
        return _find(self._place).__get__(instance, kind)


def _restore_members(kind: Any, members: dict[str, str]) -> None:
    methods = {old: new for old, new in members.items() if new in vars(kind)}
    for old, new in members.items():
        if ":" in new:
            setattr(kind, old, _Retired(new))
        elif old not in methods:
            setattr(kind, old, _attribute(new))

    def pair(subclass: type) -> None:
        """A method may be called or overridden by either name."""
        for names in methods.items():
            for given, other in names, names[::-1]:
                if given in vars(subclass) and other not in vars(subclass):
                    setattr(subclass, other, vars(subclass)[given])

    def on_subclass(subclass: type, /, **options: object) -> None:
        super(kind, subclass).__init_subclass__(**options)
        pair(subclass)

    pair(kind)
    kind.__init_subclass__ = classmethod(on_subclass)


def _attribute(name: str) -> property:
    return property(lambda self: getattr(self, name), lambda self, to: setattr(self, name, to))


def _taking(renamed: dict[str, str], method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def either(*arguments: object, **named: object) -> object:
        return method(*arguments, **{renamed.get(name, name): to for name, to in named.items()})

    signature, old = inspect.signature(method), {new: old for old, new in renamed.items()}
    parameters = [p.replace(name=old.get(p.name, p.name)) for p in signature.parameters.values()]
    vars(either)["__signature__"] = signature.replace(parameters=parameters)
    return either
