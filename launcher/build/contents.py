"""What every package holds: the app, its libraries, a trimmed Python and the licences."""

import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

from launcher.build.downloads import conda_packages, install_wheels
from launcher.build.licences import gather_licences, unlicensed
from launcher.build.targets import BuildError, Target
from launcher.place import ROOT
from main import GAMES

LAUNCHER = "__init__", "unattended", "telling", "starting", "place", "seal"
"""The modules that start the app, and show why if it cannot start."""
NOT_COPIED = shutil.ignore_patterns(
    *("__pycache__", "site-packages", "test", "idlelib", "tkinter", "turtledemo", "ensurepip"),
    *("lib2to3", "distutils", "pydoc_data", "venv", "sqlite3", "curses", "config-3*", "*.ico"),
    *("_test*", "_ctypes_test*", "xx*", "_tkinter*", "_ssl*", "_hashlib*", "_sqlite3*", "_bz2*"),
    *("_lzma*", "readline*", "_curses*", "_uuid*", "_msi*", "*.orig"),
)
"""Parts of Python that the app never loads. Many need a library that is not shipped."""
UNUSED_IN_WHEELS = (
    *("bin", "include", "regex/tests", "pygame/docs", "pygame/examples", "pygame/tests"),
    *("pygame/__pyinstaller", "pygame/freesansbold.ttf"),
    *("pygame/pypm.*", "pygame*/**/*portmidi*", "pygame*/libasound*"),  # MIDI
)


def copy_app(app: Path) -> None:
    for folder in "assets", "common", *GAMES:
        shutil.copytree(ROOT / folder, app / folder, ignore=shutil.ignore_patterns("__pycache__"))
    (app / "launcher").mkdir()
    for name in "main", *(f"launcher/{module}" for module in LAUNCHER):
        shutil.copy(ROOT / f"{name}.py", app / f"{name}.py")


def copy_unix_python(target: Target, program: Path, shared: Iterable[str]) -> Path:
    """Put Python at `program`, with lib/ beside its folder. Returns the standard library."""
    packages, name = conda_packages(target.conda), f"python{target.python}"
    lib = program.parents[1] / "lib"
    shutil.copytree(packages["python"] / "lib" / name, lib / name, ignore=NOT_COPIED)
    program.parent.mkdir()
    shutil.copy(packages["python"] / "bin" / name, program)
    for library in shared:
        (source,) = (path for top in packages.values() for path in top.glob(f"lib/{library}"))
        shutil.copy(source, lib)
    return lib / name


def fill(target: Target, top: Path, stdlib: Path, beside: Path) -> None:
    """Add the wheels to `stdlib`, and app/ and licences/ to `beside`. Both lie within `top`."""
    site = stdlib / "site-packages"
    install_wheels(target, site)
    for path in [path for pattern in UNUSED_IN_WHEELS for path in site.glob(pattern)]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
    copy_app(beside / "app")
    gather_licences(beside / "licences", conda_packages(target.conda), site)
    if bare := unlicensed(top, beside / "licences"):
        raise BuildError(f"add the licence of {', '.join(bare)} to launcher/build/licences.py")
    # Installers change the files' dates, so the bytecode must not depend on them.
    python = conda_packages(target.compiler)["python"] / "bin" / f"python{target.python}"
    options = ["-IB", "-m", "compileall", "-q", "--invalidation-mode", "unchecked-hash", "-s"]
    subprocess.run([python, *options, top, stdlib, beside / "app"], check=True)


def write(path: Path, content: str | bytes, mode: int = 0o644) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    path.chmod(mode)


def open_to_all(top: Path) -> None:
    """Let every user read the files and only the owner write, whatever the builder's umask."""
    for path in top, *top.rglob("*"):
        path.chmod(0o755 if path.stat().st_mode & 0o100 else 0o644)
