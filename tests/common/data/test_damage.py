"""Files as editors, power cuts and full disks leave them."""

import errno
import json
import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from common.data.files import MOST_BYTES, parse_json, write_json
from common.data.report import report
from common.data.safe_files import Trouble
from common.data.settings_file import read_settings
from common.family import roster
from common.family.copies import Stored, merged, write_copy
from common.fields import Field
from common.language import LANGUAGES, Words
from common.record import read_record, write_record
from common.refusal import Refusal
from jakkiebak.table.layout import Layout
from tests.common.data.test_stored import FIXTURES
from tests.games import CONTEST, RACE, RULEBOOKS, race, read
from tests.laptop import Laptop

DAMAGE = {"empty": lambda raw: b"", "cut": lambda raw: raw[:40], "nul": lambda raw: bytes(len(raw))}
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 30) | st.integers() | st.floats() | st.text(),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner, max_size=3)
    ),
    max_leaves=4,
)


def load(raw):
    return read_record(parse_json(raw), RULEBOOKS)


def places(value):
    members = value.items() if isinstance(value, dict) else enumerate(value)
    for key, inner in members:
        yield value, key
        if isinstance(inner, dict | list):
            yield from places(inner)


def damaged(data, document):
    document = json.loads(json.dumps(document))
    holder, key = data.draw(st.sampled_from(list(places(document))))
    if data.draw(st.booleans()):
        del holder[key]
    else:
        holder[key] = data.draw(JSON)
    return document


def game_or_clear_refusal(raw):
    try:
        match = load(raw)
    except Refusal as refusal:
        assert all(len(refusal.explain(Words(tag)).splitlines()) == 1 for tag in LANGUAGES)
    else:
        assert list(report(read(write_record(match)))) == list(report(match))


@settings(max_examples=600)
@given(st.data(), st.sampled_from([RACE, CONTEST]))
def test_a_changed_value_gives_a_game_or_a_clear_refusal(data, record):
    game_or_clear_refusal(json.dumps(damaged(data, write_record(read(record)))).encode())


@settings(max_examples=400)
@given(
    st.sampled_from([RACE, CONTEST]), st.integers(0, 260), st.integers(0, 9), st.binary(max_size=6)
)
def test_changed_bytes_give_a_game_or_a_clear_refusal(record, start, length, filling):
    raw = json.dumps(record).encode()
    game_or_clear_refusal(raw[:start] + filling + raw[start + length :])


def stored_settings():
    old = [json.loads(path.read_bytes()) for path in sorted(FIXTURES.glob("*/data/settings.json"))]
    new = [write_copy(read_settings(Field(file))) for file in old]
    return [file | {"chosen": file.get("chosen", [])[:2]} for file in old] + [
        file | {"changed": file["changed"][:2]} for file in new
    ]


@settings(max_examples=600)
@given(st.data(), st.sampled_from(stored_settings()))
def test_changed_settings_of_any_release_give_a_family_or_a_refusal(data, file):
    try:
        copy = merged(read_settings(Field(damaged(data, file))))
    except Refusal as refusal:
        assert str(refusal)
    else:
        (loaded := Stored()).load(copy)
        party = roster.last_party(loaded.family)
        assert 1 <= len({player.chicken for player in party}) == len(party)
        assert read_settings(Field(json.loads(json.dumps(write_copy(copy))))) is not None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("record", [RACE, CONTEST])
def test_a_file_that_went_through_an_editor_reads_the_same(record, encoding):
    text = json.dumps(record, indent="\t", sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    assert load(text.encode(encoding)) == read(record)


def with_setup(**changes):
    return RACE | {"setup": RACE["setup"] | changes}


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (RACE | {"actions": [1, -1]}, "action 2 (index 1): tile -1 is out of range"),
        (RACE | {"actions": [True]}, "actions[0] must be a number"),
        (
            with_setup(start=[0, 1]) | {"actions": [4, 0]},
            "action 2 (index 1): the game is already over",
        ),
        (with_setup(start=[3, 3]), "two chickens start on egg 3"),
        (
            with_setup(coop=[4, 1, 0, 5, 2, 7]),
            "picture 3 is on the track but missing from the coop",
        ),
        (with_setup(first=2), "setup.first must be a number from 0 to 1"),
        (RACE | {"players": [{"name": "Solo"}]}, "players must be 2–6"),
        (RACE | {"game": "chess"}, "game must be one of jakkiebak, hamster"),
        (RACE | {"format": 5}, "newer version"),
        (
            CONTEST
            | {
                "actions": [
                    {"dice": ["red"] * 3, "slaps": [{"player": 0, "card": "red", "ms": 1}] * 2}
                ]
            },
            "player 0 has two slaps",
        ),
        (json.dumps(RACE, ensure_ascii=False).encode("cp1252"), "save it as UTF-8"),
        (b'{"format": 1, "format": 1}', "appears twice"),
        (b" " * MOST_BYTES + b"{}", "too large"),
        (b"[" * 500_000, "nested"),
        (RACE | {"extra": json.loads("[" * 40 + "]" * 40)}, "nested"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_impossible_is_refused_with_its_cause(record, cause):
    with pytest.raises(Refusal) as refusal:
        load(record if isinstance(record, bytes) else json.dumps(record).encode())
    assert cause in str(refusal.value)


@pytest.fixture
def left_off(laptop):
    """The file of a game that was left after two flips."""
    laptop.sit(race(0, 12)).clicks("tile-1", "tile-2")
    laptop.app.store.files.wait()
    return next(laptop.folder.glob("playing/*.json"))


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_game_is_set_aside_and_its_last_good_copy_used(left_off, laptop, damage):
    broken = damage(left_off.read_bytes())
    left_off.write_bytes(broken)
    later = Laptop(laptop.folder)
    assert any("last good copy" in text for text in later.texts)
    later.click("continue-jakkiebak")
    assert later.match.actions == [1, 2]
    assert [path.read_bytes() for path in laptop.folder.glob("set-aside/*")] == [broken]


def test_damaged_settings_come_back_too(laptop):
    laptop.click("sound")
    laptop.app.store.files.wait()
    (laptop.folder / "settings.json").write_bytes(b"")
    assert Laptop(laptop.folder).app.settings.muted


def test_a_bad_file_with_no_good_copy_hides_no_other(left_off, laptop):
    (left_off.parent / "zz.json").write_text("{")
    later = Laptop(laptop.folder)
    assert "continue-jakkiebak" in later.buttons and any("set-aside" in t for t in later.texts)


@pytest.mark.parametrize("name", ["settings.json", "playing/next.json"])
def test_a_newer_file_is_left_untouched(tmp_path, name):
    write_json(tmp_path / name, {"format": 5})
    laptop = Laptop(tmp_path)
    assert any("newer version" in text for text in laptop.texts)
    laptop.clicks("sound", "jakkiebak", "play")
    laptop.app.store.files.wait()
    assert json.loads((tmp_path / name).read_text()) == {"format": 5}


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_when_nothing_can_be_saved_play_goes_on_and_says_so_once(
    left_off, laptop, monkeypatch, code
):
    def refuse(_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", refuse)
    warned = []
    for tile in (3, 4, 5):
        laptop.click(f"tile-{tile}")
        laptop.app.store.files.wait()
        laptop.wait(0.1)
        warned.append(any("nothing can be saved" in text for text in laptop.texts))
        laptop.wait(40)
    assert warned == [True, False, False]
    laptop.clicks("pause", "leave", "continue-jakkiebak")
    assert len(laptop.match.actions) == 5 and laptop.saved("playing")[0].actions == [1, 2]


def test_a_virus_scanner_is_waited_out(tmp_path, monkeypatch):
    replace, refusals = os.replace, [PermissionError(), PermissionError()]

    def scanned(source, target):
        if refusals:
            raise refusals.pop()
        replace(source, target)

    monkeypatch.setattr(os, "replace", scanned)
    write_json(tmp_path / "a.json", [1])
    assert (tmp_path / "a.json").read_text() == "[1]\n"


@pytest.mark.parametrize(
    "name", ["../../x", "{0.__class__} %s", "a\0b\n\ud800", "W" * 5000, "🐔"], ids=range(5)
)
def test_a_name_is_only_ever_text(tmp_path, name):
    laptop = Laptop(tmp_path / "data", paint=True)
    laptop.sit(read(RACE | {"players": [{"name": name}] * 2})).click("tile-0")
    assert laptop.saved("playing")[0].players[0].name == name
    assert {path.parent for path in tmp_path.rglob("*.json")} == {tmp_path / "data" / "playing"}


def test_a_game_that_ended_on_a_full_disk_is_saved_once_there_is_room(laptop, monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "full")

    laptop.sit(race(0, 2)).flip()
    laptop.app.store.files.wait()
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", refuse)
        laptop.flip()
        assert laptop.match.over and not laptop.saved("finished")
    laptop.app.store.files.catch_up()
    assert len(laptop.saved("finished")) == 1 and not laptop.saved("playing")


def test_settings_that_went_missing_come_back_from_their_spare(laptop):
    laptop.click("language-nl")
    laptop.app.store.files.wait()
    (laptop.folder / "settings.json").unlink()
    assert Laptop(laptop.folder).app.settings.language == "nl"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_notice_hides_no_egg_and_goes_at_a_click(tmp_path, language):
    laptop = Laptop(tmp_path, language, (800, 600)).sit(race(23, 11))
    laptop.app.tell(Trouble("cannot_save", Path("C:/Users/Famille/AppData/Local/jakkiebak-toni")))
    layout = Layout(laptop.frame.box.size, 12)
    notice = laptop.buttons["notice"].box.inflate(70, 70)
    assert not any(notice.collidepoint(layout.egg(egg)) for egg in range(24))
    assert not any(text.cut for text in laptop.frame.lettering)
    laptop.click("notice")
    assert "notice" not in laptop.buttons
