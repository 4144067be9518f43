"""Runs PyInstaller, inside the environment that `launcher.build` has made."""

import io
import shutil
import struct
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

import pygame

from common.about import ASSETS, COMMAND, TITLE
from common.ui import art
from common.ui.raster import rasterise
from launcher.play import ROOT
from main import GAMES

WORK = ROOT / "build" / "frozen"
FOLDER = ROOT / "dist" / COMMAND
SHIPPED = ROOT / "launcher" / "shipped"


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


def gather_licences(folder: Path) -> None:
    folder.mkdir()
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    python = [home / name for home in homes for name in ("LICENSE.txt", "LICENSE_PYTHON.txt")]
    texts = {path.name: path for path in (ASSETS / "fonts").glob("*-LICENCE.txt")}
    texts["Python-LICENCE.txt"] = next(path for path in python if path.exists())
    texts["voices-NOTICE.txt"] = ASSETS / "voice" / "NOTICE.txt"
    texts["README.txt"] = SHIPPED / "licences.txt"
    for package in "pygame-ce", "platformdirs", "pyinstaller":
        for file in metadata.files(package) or ():
            if file.name.startswith(("LICENSE", "LGPL", "COPYING")):
                texts[f"{package}-{file.name}"] = Path(file.locate())
    for name, path in texts.items():
        shutil.copyfile(path, folder / name)


def freeze() -> None:
    for old in WORK, FOLDER:
        shutil.rmtree(old, ignore_errors=True)
    WORK.mkdir(parents=True)
    # A folder, not one packed file: virus scanners remove those, and they start slowly.
    options = ["--onedir", "--windowed", "--noconfirm", "--log-level=WARN"]
    options += [f"--specpath={WORK}", f"--workpath={WORK}", f"--add-data={ASSETS}:assets"]
    options += [f"--hidden-import={game}.{part}" for game in GAMES for part in ("game", "record")]
    options += [f"--exclude-module={name}" for name in ("tkinter", "ssl", "setuptools", "readline")]
    if sys.platform != "linux":
        icon = WORK / ("app.ico" if sys.platform == "win32" else "app.icns")
        icon.write_bytes(ico() if sys.platform == "win32" else icns())
        options.append(f"--icon={icon}")
    name = TITLE if sys.platform == "darwin" else COMMAND
    options += [f"--name={name}", f"--distpath={WORK / 'dist'}"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, ROOT / "main.py"], check=True)

    FOLDER.parent.mkdir(exist_ok=True)
    if sys.platform == "darwin":
        FOLDER.mkdir()
        shutil.move(WORK / "dist" / f"{name}.app", FOLDER)
    else:
        shutil.move(WORK / "dist" / name, FOLDER)
    if sys.platform == "linux":
        (FOLDER / "icon.png").write_bytes(png(256))
        for extra in f"{COMMAND}.desktop", "add-to-menu.sh":
            shutil.copy(SHIPPED / extra, FOLDER)
    gather_licences(FOLDER / "licences")
    print(FOLDER)


if __name__ == "__main__":
    freeze()
