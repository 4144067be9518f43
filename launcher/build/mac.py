"""The app for one kind of Mac, in a ZIP."""

import plistlib
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from common.about import COMMAND, TITLE, VERSION
from common.language import LANGUAGES, Words
from launcher.build import icons, mach_o
from launcher.build.contents import copy_unix_python, fill, open_to_all, write
from launcher.build.targets import BuildError, Target

IDENTIFIER = f"games.{COMMAND}.app"
"""macOS files the permission for the microphone under this, so it never changes."""
PROCESSORS = {"osx-arm64": "arm64", "osx-64": "x86_64"}
SHARED = "libffi.8.dylib", "libz.1.dylib", "libexpat.1.dylib", "libmpdec.4.dylib"
START = """#!/bin/sh
here=${0%/*}
exec "$here/python3" -IB "$here/../Resources/app/launcher/unattended.py" "$@"
"""


def describe(contents: Path, processor: str) -> None:
    """Write what macOS reads about the app, with the reason for the microphone in each language."""
    info = {
        "CFBundleExecutable": COMMAND,
        "CFBundleIdentifier": IDENTIFIER,
        "CFBundleName": TITLE,
        "CFBundlePackageType": "APPL",
        "CFBundleIconFile": "app.icns",
        "CFBundleVersion": VERSION,
        "CFBundleShortVersionString": VERSION,
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": list(LANGUAGES),
        "LSApplicationCategoryType": "public.app-category.family-games",
        "LSMinimumSystemVersion": "11.0",
        # A script names no processor, so macOS would ask for Rosetta.
        "LSArchitecturePriority": [processor],
        "NSHighResolutionCapable": True,
        # Without this, macOS ends an app that opens the microphone.
        "NSMicrophoneUsageDescription": Words("en")("mac.microphone"),
    }
    write(contents / "Info.plist", plistlib.dumps(info))
    for language in LANGUAGES:
        reason = Words(language)("mac.microphone").replace('"', '\\"')
        line = f'"NSMicrophoneUsageDescription" = "{reason}";\n'
        write(contents / f"Resources/{language}.lproj/InfoPlist.strings", line.encode("utf-16"))


def build(target: Target, folder: Path, quick: bool) -> None:
    contents, processor = folder / f"{TITLE}.app" / "Contents", PROCESSORS[target.conda]
    # macOS finds a running program's name, icon and Info.plist only if it lies in MacOS/.
    stdlib = copy_unix_python(target, contents / "MacOS" / "python3", SHARED)
    fill(target, folder, stdlib, contents / "Resources")
    write(contents / "MacOS" / COMMAND, START, 0o755)
    write(contents / "Resources" / "app.icns", icons.icns())
    describe(contents, processor)
    open_to_all(folder)
    binaries = [contents / "MacOS" / "python3", *folder.rglob("*.so"), *folder.rglob("*.dylib")]
    if faults := [f"{p.name} {fault}" for p in binaries for fault in mach_o.faults(p, processor)]:
        raise BuildError("\n".join(faults))
    with ZipFile(target.package, "w", ZIP_DEFLATED, True, 1 if quick else 9) as zipped:
        for path in sorted(folder.rglob("*")):
            zipped.write(path, path.relative_to(folder))
