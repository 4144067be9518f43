"""A Windows laptop made of Wine, a virtual screen, a Windows Python and a copy of the project."""

import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import cached_property
from select import select

from common.about import COMMAND
from launcher.build.targets import TARGETS
from tests.window.desk import ROOT, Desk, until

PACKAGES = {
    "wine": ("wine", "wine64"),
    "Xvfb": ("xvfb",),
    "xdotool": ("xdotool",),
    "xwininfo": ("x11-utils",),
    "openbox": ("openbox",),
    "locale-gen": ("locales",),
}
PYTHON = "3.11"
"""Later ones ask WMI about the system, which ends them under Wine 8."""
FOR_WINDOWS = ("colorama",)
"""pip on Linux leaves this out, even when it downloads for Windows."""
FOR_TESTS = "pytest", "pytest-xdist", "hypothesis"
LOGGED_IN = "import ctypes, time; print(ctypes.windll.user32.GetDesktopWindow()); time.sleep(1e5)"
SCREEN = 1920, 1080
SHAPE = re.compile(r"^ +(?:Absolute upper-left )?(X|Y|Width|Height): +(-?\d+)", re.MULTILINE)
BAT = "Play on Windows.bat"


def host(*command, **options):
    return subprocess.run(list(map(str, command)), check=True, **options)


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Bottle:
    def __init__(self, home):
        self.home, self.prefix = home, home / "prefix"
        self.python = self.prefix / "drive_c" / "Python"
        self.project = self.prefix / "drive_c" / "Jeux d'été (1)"
        self.wheels, self.pictures = home / "wheels", home / "pictures"

    def __enter__(self):
        self.pictures.mkdir(parents=True, exist_ok=True)
        if missing := [p for tool, ps in PACKAGES.items() if not shutil.which(tool) for p in ps]:
            host("apt-get", "update", "-qq")
            host("apt-get", "install", "-y", "-qq", "--no-install-recommends", *missing)
        self.desk = Desk(self.home, SCREEN)
        try:
            self.desk.start(["openbox"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            self._fetch()
            self._copy_project()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.shut_down()
        self.desk.__exit__()

    @cached_property
    def env(self):
        """Nothing of this machine's own Python, pip or SDL."""
        return {
            "PATH": os.environ["PATH"],
            "HOME": str(self.home),  # Wine's desktop is there, and the setup puts a shortcut on it
            "DISPLAY": self.desk.env["DISPLAY"],
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
            "WINEPATH": r"C:\Python;C:\Python\Library\bin",
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": windows_path(self.wheels),
            "SDL_AUDIODRIVER": "dummy",
        }

    def _fetch(self):
        if not (self.prefix / "system.reg").exists():
            self.run("wineboot", "-i", cwd=self.home)
            self.run("winecfg", "-v", "win10", cwd=self.home)
        if not (self.python / "python.exe").exists():
            create = ["micromamba", "create", "-qy", "--platform", "win-64", "-c", "conda-forge"]
            places = "-r", self.home / "mamba", "-p", self.python
            env = os.environ | {"CONDA_OVERRIDE_WIN": "10"}
            host(*create, *places, f"python={PYTHON}", env=env)
        download = f"-m pip download -qq --platform win_amd64 --python-version {PYTHON}".split()
        wanted = "--only-binary", ":all:", "-r", ROOT / "requirements.txt", *FOR_WINDOWS, *FOR_TESTS
        host(sys.executable, *download, "-d", self.wheels, *wanted)

    def _copy_project(self):
        """As it is on disk, committed or not. The environments of earlier runs are kept."""
        for old in self.project.glob("*"):
            if old.is_dir() and old.name not in (".play", ".venv"):
                shutil.rmtree(old)
        listing = host(
            "git", "ls-files", "-coz", "--exclude-standard", cwd=ROOT, capture_output=True
        )
        for name in os.fsdecode(listing.stdout).split("\0"):
            if (ROOT / name).is_file():
                (self.project / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(ROOT / name, self.project / name)

    def start(self, *command, cwd=None, output=subprocess.DEVNULL, **env):
        return subprocess.Popen(
            ["wine", *map(str, command)],
            cwd=cwd or self.project,
            env=self.env | env,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
        )

    def attend(self, *command, log, limit, **how):
        """Python cannot write to a file of Linux, and Wine's services hold a pipe open."""
        program, end = self.start(*command, output=subprocess.PIPE, **how), time.monotonic() + limit
        with program.stdout as pipe, log.open("wb", buffering=0) as file:
            while True:
                assert time.monotonic() < end, f"{command[0]} did not end: see {log}"
                ended = program.poll() is not None
                if select([pipe], [], [], 0.1)[0] and (text := os.read(pipe.fileno(), 65536)):
                    file.write(text)
                elif ended:
                    return program.returncode, log.read_text(errors="replace")

    def run(self, *command, **how):
        status, output = self.attend(*command, log=self.home / "last.log", limit=600, **how)
        assert status == 0, f"{command[0]} ended with {status}:\n{output[-3000:]}"
        return output

    def shut_down(self):
        """Ends the programs of this prefix, and no others."""
        for order in "-k", "-w":
            subprocess.run(["wineserver", order], env=self.env, stderr=subprocess.DEVNULL)

    def restart(self):
        """Else the app would be the one to start Wine's desktop, which then keeps its pipes."""
        self.shut_down()
        with self.start("python", "-uc", LOGGED_IN, output=subprocess.PIPE).stdout as pipe:
            pipe.readline()

    @cached_property
    def bat(self):
        """`start` gives it a console of its own, as a double-click does."""
        self.run("cmd", "/c", BAT, "--version")
        return "start", "cmd", "/c", BAT

    @cached_property
    def installed(self):
        """The folder of the setup program in dist/, once that has run."""
        setup = TARGETS["windows"].package
        assert setup.exists(), "first run: python -m launcher.build --only windows"
        self.run(setup, "/S")
        return self.data.with_name("Programs") / COMMAND

    @property
    def shortcut(self):
        """What the Start menu runs."""
        script = windows_path(self.installed / "app" / "launcher" / "unattended.py")
        return self.installed / "python" / "pythonw.exe", "-I", script

    def ways(self):
        """Each way to start the app, on a laptop that has just been switched on."""
        for name in "bat", "setup":
            command = self.bat if name == "bat" else self.shortcut
            self.restart()
            shutil.rmtree(self.data, ignore_errors=True)
            yield name, command

    @property
    def data(self):
        (user,) = (p for p in self.prefix.glob("drive_c/users/*") if p.name != "Public")
        return user / "AppData" / "Local" / "jakkiebak-toni"

    def windows(self):
        """The place and size of each of the app's windows and boxes."""
        # A title cannot be searched in every locale.
        found = self.desk.run("xdotool", "search", "--onlyvisible", "--class", "python").split()
        # xdotool would count the title bar twice.
        reports = {window: self.desk.run("xwininfo", "-id", window) for window in found}
        return [
            {"window": window} | {key.lower(): int(n) for key, n in SHAPE.findall(report)}
            for window, report in reports.items()
            if SHAPE.search(report)
        ]

    def game_window(self):
        """It fills the screen, and is drawn to its corners."""
        corner = SCREEN[0] - 3, SCREEN[1] - 3
        until(lambda: self.windows() and any(self.desk.pixel(*corner)), limit=90, step=0.1)
        return self.windows()[0]

    @contextmanager
    def scaled(self, percent):
        key = "reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD"
        self.run(*key, "/f", "/d", 96 * percent // 100)
        try:
            yield
        finally:
            self.run(*key, "/f", "/d", 96)
