"""Where the names of earlier releases went, so that programs written for them keep working."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

MODULES = {
    "common.album": "common.app.album",
    "common.colours": "common.players",
    "common.family": "common.data.family",
    "common.files": "common.data.files",
    "common.game": "common.app.game",
    "common.keeper": "common.data.keeper",
    "common.libraries": "common.app.libraries",
    "common.log": "common.data.log",
    "common.report": "common.data.report",
    "common.screens.dialog": "common.app.dialog",
    "common.settings": "common.data.settings",
    "common.single_window": "common.data.single_window",
    "common.start": "common.screens.start",
    "common.storage": "common.data.storage",
    "common.ui.app": "common.app.app",
    "common.ui.loop": "common.app.loop",
}
NAMES = {
    "common.app.loop.RACE_POLL": "common.app.loop.TIMING_POLL",
    "common.players.COLOURS": "common.players.CHICKENS",
    "common.screens.album.ACTIONS_A_TURN": "common.app.reading.ACTIONS_A_TURN",
    "common.screens.album.COST_OF_A_FILE": "common.app.reading.COST_OF_A_FILE",
    "common.screens.setup.SEAT": "common.screens.details.SEAT",
    "common.record.load_record": "common.data.files.load_record",
}
"""Names that left a module. That module calls `forward`."""
HOOKS = {"close": "leave", "racing": "timing"}
"""Of a scene, which may call or override them by either name."""


class _OldPaths:
    """Imports an old path as the very module that it has become."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MODULES else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MODULES[module.__name__])


def install() -> None:
    sys.meta_path.insert(0, _OldPaths())


def forward(module: str) -> None:
    def find(name: str) -> object:
        if (place := NAMES.get(f"{module}.{name}")) is None:
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        home, _, name = place.rpartition(".")
        return getattr(import_module(home), name)

    vars(sys.modules[module])["__getattr__"] = find


def pair_hooks(scene: type) -> None:
    for names in HOOKS.items():
        for given, other in names, names[::-1]:
            if given in vars(scene) and other not in vars(scene):
                setattr(scene, other, vars(scene)[given])
