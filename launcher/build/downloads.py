"""Fetches the pinned Pythons and wheels, and refuses any whose checksum differs."""

import hashlib
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from launcher.build.targets import HERE, WORK, BuildError, Target

DOWNLOADS = WORK / "downloads"
OLDEST = {"CONDA_OVERRIDE_WIN": "10", "CONDA_OVERRIDE_OSX": "11.0", "CONDA_OVERRIDE_GLIBC": "2.17"}


def sha256(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def pins(group: str) -> dict[str, str]:
    """The checksum of each `name=version=build` in one group of pythons.txt."""
    lines = (line.split() for line in (HERE / "pythons.txt").read_text().splitlines())
    return {line[1]: line[2] for line in lines if line[0] == group}


@cache
def conda_packages(group: str) -> dict[str, Path]:
    """The folder of each package in a group, by name.

    They are unpacked and not installed, as installing rewrites Mac binaries and so breaks their
    signatures.
    """
    platform, folders = "linux-64" if group == "compiler" else group, {}

    def archive_of(pin: str) -> Path | None:
        return next(DOWNLOADS.glob(f"**/{platform}/{pin.replace('=', '-')}.conda"), None)

    if missing := [pin for pin in pins(group) if not archive_of(pin)]:
        fetch = "create", "-qy", "--no-deps", "--download-only"
        source = "--override-channels", "-c", "conda-forge", "--platform", platform
        subprocess.run(
            ["micromamba", *fetch, *source, "-p", WORK / "unused", *missing],
            env=os.environ | OLDEST | {"CONDA_PKGS_DIRS": str(DOWNLOADS)},
            check=True,
        )
    for pin, checksum in pins(group).items():
        archive, name = archive_of(pin), pin.partition("=")[0]
        if not archive or sha256(archive) != checksum:
            raise BuildError(f"{pin} is not the file that pythons.txt pins. Delete {DOWNLOADS}.")
        folders[name] = WORK / "unpacked" / group / name
        shutil.rmtree(folders[name], ignore_errors=True)
        unpack = "micromamba", "package", "extract", archive, folders[name]
        subprocess.run(unpack, check=True, stdout=subprocess.DEVNULL)
    return folders


def install_wheels(target: Target, site: Path) -> None:
    options = ["-q", "--no-compile", "--no-deps", "--require-hashes", "--only-binary", ":all:"]
    system = "--platform", target.wheels, "--python-version", target.python
    pip = sys.executable, "-m", "pip", "install", *options, *system
    subprocess.run([*pip, "--target", site, "-r", HERE / "wheels.txt"], check=True)
