"""Keeps the programs that were written for earlier releases working.

`common/__init__.py` calls `install`, and no other live code knows of this folder. `paths.py` and
`names.py` say what became of each old name. The other files hold code that only those names need,
and are loaded when one is used.
"""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from common.released.aliases import restore_names
from common.released.names import RENAMED_IN
from common.released.paths import MODULES


class _OldPath:
    """Loads an old path as the very module that it has become."""

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MODULES[module.__name__])


class _WithOldNames:
    """Loads a live module as usual, and then gives it back the names that it once had."""

    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> object:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        self._loader.exec_module(module)
        restore_names(module)


class _Finder:
    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        if name in MODULES:
            return ModuleSpec(name, _OldPath())  # type: ignore[arg-type]
        for finder in sys.meta_path if name in RENAMED_IN else ():
            if finder is not self and (spec := finder.find_spec(name, path, target)):
                spec.loader = _WithOldNames(spec.loader)  # type: ignore[assignment]
                return spec
        return None


def install() -> None:
    sys.meta_path.insert(0, _Finder())
