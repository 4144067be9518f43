"""What PyInstaller is to build. A spec file hands its classes to `cook`."""

import sys
import sysconfig
from collections.abc import Mapping, Sequence
from pathlib import Path, PureWindowsPath
from typing import Any

from common.about import ASSETS, COMMAND, TITLE, VERSION
from common.language import LANGUAGES, Words
from launcher.place import ROOT
from main import GAMES

IDENTIFIER = f"games.{COMMAND}.app"
"""macOS files the permission for the microphone under this, so it never changes."""
UNUSED = (
    *("tkinter", "setuptools", "readline", "ssl", "_ssl", "_hashlib"),
    *("bz2", "_bz2", "lzma", "_lzma", "_zstd", "_uuid"),
)
EVERY_LINUX_HAS = (
    *("libstdc++.so", "libgcc_s.so"),
    *("libX", "libxcb", "libbsd.so", "libmd.so"),  # X11, and what it brings
)
"""The builder's would hide the laptop's newer ones, which its graphics driver needs."""

Entry = tuple[str, str, str]
"""Where a file goes, where it comes from, and its kind."""


def needed(binaries: Sequence[Entry]) -> list[Entry]:
    """On Windows pygame's hook puts each DLL at the top, and PyInstaller adds a second copy."""
    places = {place.lower() for place, _, _ in binaries}

    def is_spare(place: str) -> bool:
        name = PureWindowsPath(place).name.lower()
        return name.endswith(".dll") and name in places and name != place.lower()

    return [e for e in binaries if not is_spare(e[0]) and not e[0].startswith(EVERY_LINUX_HAS)]


def processors() -> str | None:
    """Both kinds of Mac, if this Python has both: python.org's has, and Homebrew's has not."""
    return "universal2" if sysconfig.get_platform().endswith("universal2") else None


def mac_info() -> dict[str, object]:
    return {
        "CFBundleVersion": VERSION,
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": list(LANGUAGES),
        "LSApplicationCategoryType": "public.app-category.family-games",
        # Without this, macOS ends an app that opens the microphone.
        "NSMicrophoneUsageDescription": Words("en")("mac.microphone"),
    }


def mac_translations(work: Path) -> list[tuple[str, str]]:
    files = []
    for language in LANGUAGES:
        path = work / f"{language}.lproj" / "InfoPlist.strings"
        path.parent.mkdir(exist_ok=True)
        reason = Words(language)("mac.microphone").replace('"', '\\"')
        path.write_text(f'"NSMicrophoneUsageDescription" = "{reason}";\n', "utf-16")
        files.append((str(path), path.parent.name))
    return files


def cook(spec: Mapping[str, Any]) -> None:
    work, mac = Path(spec["SPECPATH"]), sys.platform == "darwin"
    found = spec["Analysis"](
        [str(ROOT / "launcher" / "unattended.py")],
        pathex=[str(ROOT)],
        datas=[(str(ASSETS), "assets"), *(mac_translations(work) if mac else [])],
        hiddenimports=[f"{game}.{part}" for game in GAMES for part in ("game", "record")],
        excludes=list(UNUSED),
    )
    name = TITLE if mac else COMMAND
    program = spec["EXE"](
        spec["PYZ"](found.pure),
        found.scripts,
        name=name,
        # A folder, not one packed file: virus scanners remove those, and they start slowly.
        exclude_binaries=True,
        console=False,
        disable_windowed_traceback=True,
        icon=str(work / "app.ico") if sys.platform == "win32" else None,
        target_arch=processors(),
    )
    folder = spec["COLLECT"](program, needed(found.binaries), found.datas, name=name)
    if mac:
        spec["BUNDLE"](
            folder,
            name=f"{TITLE}.app",
            icon=str(work / "app.icns"),
            bundle_identifier=IDENTIFIER,
            version=VERSION,
            info_plist=mac_info(),
        )
