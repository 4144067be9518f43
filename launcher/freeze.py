"""Runs PyInstaller, inside the environment that `launcher.build` has made."""

import io
import shutil
import struct
import subprocess
import sys

import pygame

from common.about import COMMAND, TITLE
from common.ui.paint import art
from common.ui.paint.pixels import rasterise
from launcher.licences import gather_licences as gather_licences
from launcher.licences import unlicensed
from launcher.place import FOLDER as FOLDER
from launcher.place import ROOT
from launcher.place import SHIPPED as SHIPPED

WORK = ROOT / "build" / "frozen"


def png(side: int) -> bytes:
    file = io.BytesIO()
    pygame.image.save(rasterise(art.load("app"), (side, side)), file, "png")
    return file.getvalue()


def ico() -> bytes:
    sides = 16, 32, 48, 256
    pictures = [png(side) for side in sides]
    index, offset = struct.pack("<3H", 0, 1, len(sides)), 6 + 16 * len(sides)
    for side, picture in zip(sides, pictures, strict=True):
        index += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return index + b"".join(pictures)


def icns() -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    kinds = {b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
    return chunk(b"icns", b"".join(chunk(kind, png(side)) for kind, side in kinds.items()))


def freeze() -> None:
    for old in WORK, FOLDER:
        shutil.rmtree(old, ignore_errors=True)
    WORK.mkdir(parents=True)
    (WORK / "app.ico").write_bytes(ico())
    (WORK / "app.icns").write_bytes(icns())
    spec = WORK / "app.spec"
    spec.write_text("from launcher.recipe import cook\ncook(globals())\n")
    options = ["--noconfirm", "--log-level=WARN", f"--workpath={WORK}", f"--distpath={WORK}/dist"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, spec], cwd=ROOT, check=True)

    FOLDER.parent.mkdir(exist_ok=True)
    if sys.platform == "darwin":
        FOLDER.mkdir()
        shutil.move(WORK / "dist" / f"{TITLE}.app", FOLDER)
    else:
        shutil.move(WORK / "dist" / COMMAND, FOLDER)
    if sys.platform == "linux":
        (FOLDER / "icon.png").write_bytes(png(256))
        for extra in f"{COMMAND}.desktop", "add-to-menu.sh":
            shutil.copy(SHIPPED / extra, FOLDER)
    gather_licences(FOLDER / "licences")
    for name in unlicensed(FOLDER):
        print(f"Add the licence of {name} before you pass this build on.", file=sys.stderr)
    print(FOLDER)


if __name__ == "__main__":
    freeze()
