"""What goes into a build, for every system, as far as it can be told without building."""

import plistlib
import shutil
import sys
import sysconfig
import zipfile
from collections import defaultdict
from pathlib import Path
from unittest.mock import Mock

import pygame
import pytest

from common.about import VERSION
from launcher import licences, pack, recipe


def test_each_dll_is_there_once():
    places = "SDL2.dll", "pygame\\SDL2.dll", "pygame\\only.dll", "pygame\\base.pyd", "base.pyd"
    kept = recipe.needed([(place, "", "BINARY") for place in places])
    assert {place for place, _, _ in kept} == set(places) - {"pygame\\SDL2.dll"}


def test_the_laptop_s_own_x11_and_compiler_libraries_are_not_hidden():
    places = "libX11.so.6", "libstdc++.so.6", "libxmp-35a4066c.so.4"
    assert recipe.needed([(place, "", "BINARY") for place in places]) == [(places[2], "", "BINARY")]


def test_the_mac_app_is_for_both_processors_and_may_ask_for_the_microphone(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(sysconfig, "get_platform", lambda: "macosx-10.13-universal2")
    spec = defaultdict(Mock, SPECPATH=tmp_path, Analysis=Mock(return_value=Mock(binaries=[])))
    recipe.cook(spec)
    assert spec["EXE"].call_args.kwargs["target_arch"] == "universal2"
    bundle = spec["BUNDLE"].call_args.kwargs
    assert bundle["version"] == VERSION and bundle["bundle_identifier"].count(".") == 2
    assert b"NSMicrophoneUsageDescription" in plistlib.dumps(bundle["info_plist"])
    assert "prénoms" in (tmp_path / "fr.lproj" / "InfoPlist.strings").read_text("utf-16")


def test_every_library_that_pygame_brings_has_its_whole_licence(tmp_path):
    site = Path(pygame.__file__).parents[1]
    brought = [path.name for top in site.glob("pygame*") for path in licences.libraries(top)]
    for name in *brought, "libnew.so.1":
        (tmp_path / name).touch()
    shutil.copytree(licences.TEXTS, tmp_path / "licences")
    # Only pygame's MIDI module needs ALSA, and no build takes that in.
    bare = [name for name in licences.unlicensed(tmp_path) if not name.startswith("libasound")]
    assert brought and bare == ["libnew.so.1"]


@pytest.mark.skipif(sys.platform == "win32", reason="a Windows build has no links")
def test_the_zip_keeps_links_and_the_right_to_run(tmp_path):
    build = tmp_path / "app"
    (build / "inside").mkdir(parents=True)
    (build / "inside" / "program").touch(0o755)
    (build / "link").symlink_to("inside")
    with zipfile.ZipFile(pack.pack(build)) as zipped:
        modes = {entry.filename: entry.external_attr >> 16 for entry in zipped.infolist()}
        assert set(modes) == {"app/inside/", "app/inside/program", "app/link"}
        assert modes["app/inside/program"] & 0o100 and modes["app/link"] >> 12 == 0o12
        assert zipped.read("app/link") == b"inside"
