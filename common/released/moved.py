"""What `common.moved` offered. All that it did is now done as a module is loaded."""

from common.released import install as install
from common.released import names
from common.released.paths import MODULES as MODULES

NAMES = {
    f"{module}.{old}": new.replace(":", ".") if ":" in new else f"{module}.{new}"
    for module, moved in names.NAMES.items()
    for old, new in moved.items()
}
HOOKS = names.MEMBERS["common.ui.scene"]["Scene"]


def forward(module: str) -> None:
    """Every module that lost a name already forwards it."""


def pair_hooks(scene: type) -> None:
    """Every subclass of `Scene` already has its hooks under both names."""
