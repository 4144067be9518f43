"""Builds the installers for every system into dist/, on Linux."""

import argparse
import shutil
import subprocess
import sys

from launcher.build import debian, mac, windows
from launcher.build.downloads import sha256
from launcher.build.targets import DIST, TARGETS, WORK, BuildError

BUILDERS = {
    "windows": windows.build,
    "linux": debian.build,
    "macos-apple-silicon": mac.build,
    "macos-intel": mac.build,
}
TOOLS = "micromamba", "makensis", "dpkg-deb", "strip"


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser("python -m launcher.build", description=__doc__)
    parser.add_argument("--only", action="append", choices=TARGETS, help="build just this one")
    parser.add_argument("--quick", action="store_true", help="compress less, for a trial")
    options = parser.parse_args(arguments)
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        sys.exit(f"Install {', '.join(missing)} first: see docs/installing.md.")
    DIST.mkdir(exist_ok=True)
    for name in options.only or TARGETS:
        target, folder = TARGETS[name], WORK / name
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        target.package.unlink(missing_ok=True)
        try:
            BUILDERS[name](target, folder, options.quick)
        except (BuildError, subprocess.CalledProcessError) as error:
            sys.exit(f"{name}: {error}")
        print(f"{target.package} ({target.package.stat().st_size / 1e6:.0f} MB)", flush=True)
    built = [target.package for target in TARGETS.values() if target.package.exists()]
    (DIST / "SHA256SUMS.txt").write_text("".join(f"{sha256(p)}  {p.name}\n" for p in built))


if __name__ == "__main__":
    main(sys.argv[1:])
