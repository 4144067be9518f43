"""The systems that get a package, and the folders of a build."""

from dataclasses import dataclass
from pathlib import Path

from common.about import COMMAND
from launcher.place import ROOT

HERE = Path(__file__).resolve().parent
SHIPPED = HERE / "shipped"
WORK = ROOT / "build"
DIST = ROOT / "dist"


class BuildError(Exception):
    """Why a package must not be passed on."""


@dataclass(frozen=True)
class Target:
    ending: str
    """The end of the package's file name."""
    conda: str
    """The system's name at conda-forge, and in pythons.txt."""
    wheels: str
    """The system's name for pip."""
    python: str = "3.13"
    compiler: str = "linux-64"
    """The lines of pythons.txt with a Python of that version that runs on Linux."""

    @property
    def package(self) -> Path:
        return DIST / f"{COMMAND}-{self.ending}"


TARGETS = {
    # Later Pythons end at once under Wine 8, where this package is tried.
    "windows": Target("windows-setup.exe", "win-64", "win_amd64", "3.11", "compiler"),
    "linux": Target("linux-amd64.deb", "linux-64", "manylinux2014_x86_64"),
    "macos-apple-silicon": Target("macos-apple-silicon.zip", "osx-arm64", "macosx_11_0_arm64"),
    "macos-intel": Target("macos-intel.zip", "osx-64", "macosx_11_0_x86_64"),
}
