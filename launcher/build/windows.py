"""The setup program for Windows. shipped/setup.nsi says what it does."""

import shutil
import subprocess
from pathlib import Path

from common.about import VERSION
from launcher.build import icons
from launcher.build.contents import NOT_COPIED, fill, write
from launcher.build.downloads import conda_packages
from launcher.build.targets import SHIPPED, Target

BESIDE_PYTHON = {
    "python": ("python.exe", "pythonw.exe", "python3.dll", "python311.dll"),
    "vc14_runtime": ("vcruntime140.dll", "vcruntime140_1.dll"),
    "libzlib": ("zlib.dll",),
    "libffi": ("Library/bin/ffi-8.dll",),
    "libexpat": ("Library/bin/libexpat.dll",),
}


def build(target: Target, folder: Path, quick: bool) -> None:
    packages, python = conda_packages(target.conda), folder / "python"
    for part in "DLLs", "Lib":
        shutil.copytree(packages["python"] / part, python / part, ignore=NOT_COPIED)
    for package, names in BESIDE_PYTHON.items():
        for name in names:
            shutil.copy(packages[package] / name, python)
    fill(target, folder, python / "Lib", folder)
    write(folder / "app.ico", icons.ico())
    write(picture := folder.with_suffix(".bmp"), icons.wizard_picture())
    values = {"VERSION": VERSION, "FILES": folder, "PICTURE": picture, "OUT": target.package}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    packing = f"-XSetCompressor {'zlib' if quick else '/SOLID lzma'}"
    options = "-V2", "-WX", "-INPUTCHARSET", "UTF8", packing, *defines
    subprocess.run(["makensis", *options, SHIPPED / "setup.nsi"], check=True)
