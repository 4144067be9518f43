"""Backups, and quitting while the disk is full."""

import errno
import json
import os
import sys
from pathlib import Path
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pygame
import pytest

from common.data import backup, desktop, places
from common.data.places import Place
from common.refusal import Refusal
from common.screens.parents import backups
from tests.disk import Disk
from tests.games import contest, played, race
from tests.laptop import Laptop

SOUND = b"RIFF" + (100).to_bytes(4, "little") + bytes(100)
GAME = b'{"game": "hamster"}'


@pytest.fixture
def stick(tmp_path, monkeypatch):
    (path := tmp_path / "stick").mkdir()
    monkeypatch.setattr(backups, "places", lambda: [Place("drive", path)])
    return path


@pytest.fixture
def full(laptop, monkeypatch):
    """While this list has anything in it, the laptop's own disk is full."""
    full, replace = [True], os.replace

    def refuse(source, target):
        if full and laptop.folder in Path(target).parents:
            raise OSError(errno.ENOSPC, "full")
        replace(source, target)

    monkeypatch.setattr(os, "replace", refuse)
    return full


def an_evening(laptop):
    laptop.welcome(Lou="little", Papa="grown")
    laptop.app.store.save(played(contest()))
    laptop.app.store.save(played(race(0, 12), 3))
    laptop.app.store.recordings.put("en/won", SOUND)


def names(laptop):
    return {member.name for member in laptop.app.family.members}


def has_the_evening(laptop):
    voice = laptop.app.store.recordings.get("en/won")
    games = len(laptop.saved("finished")), "continue-jakkiebak" in laptop.buttons
    return (names(laptop) >= {"Lou", "Papa"}, games, voice) == (True, (1, True), SOUND)


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def drop(laptop, path):
    laptop.send(pygame.DROPFILE, file=str(path))
    laptop.wait(0.5)
    assert laptop.screen == "Gate"
    laptop.clicks("numbers")
    return " ".join(laptop.texts)


def zipped(path, files, /, **label):
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, raw in files.items():
            archive.writestr(name, raw)
        archive.writestr(backup.LABEL, json.dumps({"format": 1, "files": len(files)} | label))


def test_a_backup_carries_the_family_to_another_laptop_with_no_restart(laptop, stick, tmp_path):
    an_evening(laptop)
    laptop.clicks("parents", "data", "save", "numbers", "place-0", "done")
    assert laptop.screen == "DataPage"
    other = Laptop(tmp_path / "other").welcome(Sam="child")
    other.clicks("parents", "data", "bring", "numbers", "place-0", "done", "done", "done")
    assert has_the_evening(other) and "Sam" in names(other)


def test_an_older_backup_undoes_nothing_however_often_it_comes(laptop, stick):
    laptop.app.store.save(match := played(race(0, 12), 1))
    laptop.app.set("volume", 2)
    laptop.clicks("parents", "data", "save", "numbers", "place-0", "done", "done", "done")
    laptop.app.set("volume", 1)
    match.play(played(race(0, 12), 2).actions[1])
    laptop.app.store.save(match)
    for _ in range(3):
        assert "has been added" in drop(laptop, *stick.iterdir())
        laptop.click("done")
    assert sorted(len(game.actions) for game in laptop.saved("playing")) == [1, 2]
    later = Laptop(laptop.folder)
    later.click("continue-jakkiebak")
    assert len(later.match.actions) == 2 and later.app.settings.volume == 1


@pytest.mark.parametrize("door", ["save", "bring", "folder", "erase"])
def test_each_door_takes_the_four_numbers(laptop, door):
    laptop.clicks("parents", "data", door)
    assert laptop.screen == "Gate"


def test_the_folder_is_opened(laptop, monkeypatch):
    monkeypatch.setattr(desktop, "show", (shown := []).append)
    laptop.clicks("parents", "data", "folder", "numbers")
    assert shown == [laptop.folder] and laptop.folder.is_dir()


STRAYS = ("../x.json", "voices/../../x", "/x.json", "voices/a\\..\\b", "voices/NUL.wav", "log.txt")


@pytest.mark.parametrize(
    ("files", "label", "cause"),
    [
        *(({name: GAME}, {}, "does not belong") for name in STRAYS),
        ({"finished/b.json": b'{"ga'}, {}, "finished/b.json inside it is damaged"),
        ({"family/b.json": b'{"format": 99}'}, {}, "newer version"),
        ({}, {"format": 2}, "newer version"),
        ({}, {"files": 2}, "not copied whole"),
        ({"voices/a": b"", "voices/a/b": b""}, {}, "damaged"),
        ({"voices/big.wav": None}, {}, "too large"),
    ],
)
def test_a_bad_backup_is_named_and_changes_nothing(laptop, tmp_path, files, label, cause):
    files = {name: bytes(backup.MOST_BYTES + 1) if r is None else r for name, r in files.items()}
    zipped(tmp_path / "bad.zip", {"finished/a.json": GAME} | files, **label)
    before = files_in(tmp_path)
    assert cause in drop(laptop, tmp_path / "bad.zip")
    assert files_in(tmp_path) == before


def test_foreign_and_oversized_files_are_named(laptop, tmp_path, monkeypatch):
    path = tmp_path / "photos.zip"
    assert "no such file" in drop(laptop, path)
    path.write_text("hello")
    assert "not a backup" in drop(laptop, path)
    with ZipFile(path, "w") as archive:
        archive.writestr("cat.jpg", "")
    assert "not a backup" in drop(laptop, path)
    zipped(path, {f"voices/{n}": bytes(9000) for n in range(3)})
    monkeypatch.setattr(backup, "MOST_IN_ALL", 20_000)
    assert "too large" in drop(laptop, path)
    monkeypatch.setattr(backup, "MOST_FILES", 2)
    assert "too many files" in drop(laptop, path)


def test_any_damage_is_refused_or_harmless(tmp_path):
    files = {"finished/a.json": GAME, "voices/en/won.wav": SOUND}
    path, _ = backup.save(tmp_path / "none", files, tmp_path)
    whole, chance = path.read_bytes(), Random(1)
    for at in range(len(whole)):
        flipped = whole[:at] + bytes([whole[at] ^ 1 << chance.randrange(8)]) + whole[at + 1 :]
        for kind, raw in ("cut", whole[:at]), ("flipped", flipped):
            path.write_bytes(raw)
            folder = tmp_path / f"{kind}-{at}"
            try:
                with Disk():
                    backup.bring_in(path, folder)
            except Refusal:
                assert not folder.exists()
            else:
                assert files_in(folder) == {folder / name: r for name, r in files.items()}


def test_a_disk_that_fills_up_is_left_as_it_was(tmp_path):
    path, _ = backup.save(tmp_path / "none", {f"finished/{n}.json": GAME for n in "ab"}, tmp_path)
    with Disk() as disk:
        disk.room = 2
        with pytest.raises(Refusal, match="disk is full"):
            backup.bring_in(path, tmp_path / "data")
        with pytest.raises(Refusal, match="disk is full"):
            backup.save(tmp_path / "none", {}, tmp_path)
    assert list(files_in(tmp_path)) == [path]


def test_a_damaged_file_gives_way_to_its_spare_or_is_counted(tmp_path):
    (shelf := tmp_path / "data" / "finished").mkdir(parents=True)
    for name, raw in ("é (1).json", b""), ("é (1).json.spare", GAME), ("b.json", b"{"):
        (shelf / name).write_bytes(raw)
    path, left_out = backup.save(shelf.parent, {}, tmp_path)
    backup.bring_in(path, tmp_path / "new")
    assert (left_out, list(files_in(tmp_path / "new").values())) == (1, [GAME])
    assert backup.save(shelf.parent, {}, tmp_path)[0] != path


def test_no_recording_is_left_out_unsaid(tmp_path):
    (voices := tmp_path / "data" / "voices" / "en").mkdir(parents=True)
    for name in "button.play@001800000000000.wav", "won (copy).wav", ".DS_Store":
        (voices / name).write_bytes(SOUND)
    path, left_out = backup.save(tmp_path / "data", {}, tmp_path)
    backup.bring_in(path, tmp_path / "new")
    assert (left_out, list(files_in(tmp_path / "new").values())) == (1, [SOUND])


@pytest.mark.skipif(sys.platform != "linux", reason="each system has its own places")
def test_the_places_are_mounted_drives_and_the_folders_that_exist(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    monkeypatch.setattr(places, "MOUNTED_UNDER", ("/", f"{tmp_path}/*"))
    assert places.places() == [("drive", Path("/")), ("home", tmp_path)]
    (tmp_path / "Documents").mkdir()
    assert places.places() == [("drive", Path("/")), ("documents", tmp_path / "Documents")]


WAYS_OUT = {
    "door": lambda laptop: laptop.click("quit"),
    "close": lambda laptop: laptop.send(pygame.WINDOWCLOSE),
    "menu": lambda laptop: laptop.send(pygame.QUIT),
    "alt+f4": lambda laptop: laptop.down(pygame.KSCAN_F4, mod=pygame.KMOD_LALT),
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_no_way_out_loses_the_evening(laptop, full, way):
    an_evening(laptop)
    WAYS_OUT[way](laptop)
    laptop.wait(0.5)
    laptop.click("retry")
    assert laptop.app.running and any("still cannot" in text for text in laptop.texts)
    full.clear()
    laptop.click("retry")
    assert not laptop.app.running and has_the_evening(Laptop(laptop.folder))


def test_the_write_that_quitting_itself_brings_counts_too(laptop, full):
    full.clear()
    laptop.sit(contest()).throw()
    laptop.slap(1)
    full.append(True)
    assert not laptop.app.store.behind
    laptop.send(pygame.QUIT)
    assert laptop.app.running and laptop.screen == "Unsaved"


def test_what_is_only_in_memory_is_saved_elsewhere(laptop, full, stick):
    an_evening(laptop)
    laptop.send(pygame.QUIT)
    laptop.wait(0.5)
    laptop.clicks("elsewhere", "numbers", "place-0", "done", "quit")
    assert not laptop.app.running and not laptop.saved("playing", "finished")
    laptop.app.store.files.wait()
    full.clear()
    later = Laptop(laptop.folder)
    drop(later, *stick.iterdir())
    later.click("done")
    assert has_the_evening(later)


def test_a_backup_that_fails_opens_no_way_out(laptop, full, stick):
    an_evening(laptop)
    laptop.send(pygame.QUIT)
    laptop.wait(0.5)
    stick.rmdir()
    laptop.clicks("elsewhere", "numbers", "place-0")
    assert any("no longer there" in text for text in laptop.texts)
    laptop.clicks("done", "no")
    assert "anyway" in laptop.buttons and "quit" not in laptop.buttons


def test_only_a_parent_can_quit_anyway(laptop, full, stick):
    an_evening(laptop)
    chance = Random(1)
    for _ in range(150):
        if laptop.screen not in ("Unsaved", "Gate") or chance.random() < 0.1:
            laptop.send(pygame.QUIT)
            laptop.wait(0.1)
        laptop.click(chance.choice(list(laptop.buttons)), then=0.1)
        laptop.press(chance.choice([pygame.KSCAN_RETURN, pygame.KSCAN_TAB, pygame.KSCAN_SPACE]))
        assert laptop.app.running
    laptop.send(pygame.QUIT)
    laptop.wait(0.5)
    laptop.clicks("anyway", "numbers")
    assert not laptop.app.running
