"""What goes into the packages, as far as it can be told without building them."""

import hashlib
import os
import plistlib
import re
import struct
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from common.about import VERSION
from launcher.build import contents, downloads, licences, mac, mach_o
from launcher.build.targets import HERE, TARGETS, BuildError
from launcher.place import REQUIREMENTS, ROOT


def test_the_packed_files_are_enough_to_start_and_to_tell_of_damage(tmp_path):
    contents.copy_app(tmp_path)
    command = [sys.executable, "-I", tmp_path / "launcher" / "unattended.py", "--version"]
    assert VERSION in subprocess.check_output(command, text=True)
    if sys.platform == "linux":  # elsewhere the message waits in a box
        (tmp_path / "main.py").unlink()
        env = os.environ | {"PATH": "", "LANGUAGE": "en"}
        told = subprocess.run(command, env=env, capture_output=True, text=True)
        assert told.returncode == 1 and "Install it again" in told.stderr


def test_each_requirement_and_each_python_is_pinned():
    wanted = re.findall(r"^[\w-]+", REQUIREMENTS.read_text(), re.MULTILINE)
    assert re.findall(r"^([\w-]+)==", (HERE / "wheels.txt").read_text(), re.MULTILINE) == wanted
    for target in TARGETS.values():
        for group in target.conda, target.compiler:
            assert any(pin.startswith(f"python={target.python}.") for pin in downloads.pins(group))


def test_a_download_with_another_checksum_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "DOWNLOADS", tmp_path)
    (pin,) = downloads.pins("compiler")
    contents.write(tmp_path / "linux-64" / f"{pin.replace('=', '-')}.conda", "something else")
    with pytest.raises(BuildError, match="is not the file"):
        downloads.conda_packages("compiler")


def test_the_readme_names_each_package():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert all(f"`{target.package.name}`" in readme for target in TARGETS.values())


def test_every_library_that_is_shipped_with_pygame_has_its_licence(tmp_path):
    site = Path(pygame.__file__).parents[1]
    unused = {path for pattern in contents.UNUSED_IN_WHEELS for path in site.glob(pattern)}
    brought = {path for top in site.glob("pygame*") for path in licences.libraries(top)} - unused
    for name in *(path.name for path in brought), "libnew.so.1":
        (tmp_path / name).touch()
    assert brought and licences.unlicensed(tmp_path, licences.TEXTS) == ["libnew.so.1"]


def test_the_voices_music_and_fonts_have_their_notices(tmp_path):
    licences.gather_licences(tmp_path / "licences", {}, tmp_path)
    gathered = {path.read_bytes() for path in (tmp_path / "licences").iterdir()}
    notices = [*ROOT.glob("assets/*/NOTICE.txt"), *ROOT.glob("assets/*/*LICENCE.txt")]
    assert len(notices) >= 4 and all(path.read_bytes() in gathered for path in notices)


def test_the_mac_app_may_ask_for_the_microphone(tmp_path):
    mac.describe(tmp_path, "arm64")
    info = plistlib.loads((tmp_path / "Info.plist").read_bytes())
    assert info["CFBundleVersion"] == VERSION and "names" in info["NSMicrophoneUsageDescription"]
    assert "prénoms" in (tmp_path / "Resources/fr.lproj/InfoPlist.strings").read_text("utf-16")


def signed_for_apple_silicon():
    """A binary of one page, which needs libz.dylib beside it."""
    header = mach_o.THIN + struct.pack("<7I", mach_o.PROCESSORS["arm64"], 0, 0, 2, 0, 0, 0)
    library = struct.pack("<3I36s", mach_o.LIBRARY, 48, 12, b"@loader_path/libz.dylib")
    code = header + library + struct.pack("<4I", mach_o.SIGNATURE, 16, 100, 0) + b"code"
    index = struct.pack(">5I", 0xFADE0CC0, 0, 1, 0, 20)
    directory = struct.pack(">9I4B", mach_o.CODE_DIRECTORY, 0, 0, 0, 40, 0, 0, 1, 100, 32, 2, 0, 12)
    return code + index + directory + hashlib.sha256(code).digest()


def test_what_would_keep_a_mac_from_loading_a_binary_is_found(tmp_path):
    path = tmp_path / "module.so"
    path.write_bytes(signed_for_apple_silicon())
    assert list(mach_o.faults(path, "arm64")) == ["lacks @loader_path/libz.dylib"]
    (tmp_path / "libz.dylib").touch()
    assert not list(mach_o.faults(path, "arm64"))
    assert list(mach_o.faults(path, "x86_64")) == ["has no code for x86_64"]
    path.write_bytes(path.read_bytes().replace(b"code", b"edit"))
    assert list(mach_o.faults(path, "arm64")) == ["has a broken signature"]
