"""The package for Debian and Ubuntu."""

import subprocess
from pathlib import Path

from common.about import COMMAND, TITLE, VERSION
from launcher.build import icons
from launcher.build.contents import copy_unix_python, fill, open_to_all, write
from launcher.build.targets import SHIPPED, Target

PLACE = f"opt/{COMMAND}"
SHARED = "libffi.so.8", "libz.so.1", "libexpat.so.1", "libmpdec.so.4"
START = f"""#!/bin/sh
exec /{PLACE}/python/bin/python3 -IB /{PLACE}/app/launcher/unattended.py "$@"
"""
CONTROL = f"""Package: {COMMAND}
Version: {VERSION}
Architecture: amd64
Maintainer: {TITLE}
Section: games
Priority: optional
Installed-Size: {{kilobytes}}
Depends: libc6 (>= 2.17), libstdc++6, zlib1g, libx11-6, libxext6, libasound2t64 | libasound2
Recommends: libpulse0, libxcursor1, libxfixes3, libxi6, libxrandr2, xdg-utils
Description: Two table games for the whole family
 A memory race and a slapping game for one to six players from age four,
 spoken in French, Dutch and English.
"""


def build(target: Target, folder: Path, quick: bool) -> None:
    home, share = folder / PLACE, folder / "usr" / "share"
    program = home / "python" / "bin" / "python3"
    stdlib = copy_unix_python(target, program, SHARED)
    subprocess.run(["strip", program, *stdlib.glob("lib-dynload/*.so")], check=True)
    fill(target, folder, stdlib, home)
    write(folder / "usr" / "games" / COMMAND, START, 0o755)
    entry = f"{COMMAND}.desktop"
    write(share / "applications" / entry, (SHIPPED / entry).read_bytes())
    for side in 48, 256:
        write(share / f"icons/hicolor/{side}x{side}/apps/{COMMAND}.png", icons.png(side))
    write(share / "doc" / COMMAND / "copyright", f"See /{PLACE}/licences/README.txt\n")
    size = sum(path.stat().st_size for path in folder.rglob("*"))
    write(folder / "DEBIAN" / "control", CONTROL.format(kilobytes=size // 1024))
    open_to_all(folder)
    packing = ("-Zgzip", "-z1") if quick else ("-Zxz",)
    command = "dpkg-deb", "--root-owner-group", *packing, "--build", folder, target.package
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
