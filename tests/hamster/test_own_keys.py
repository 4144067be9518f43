"""Keys belong to a person, and six find a place."""

from dataclasses import replace

from common.players import Player
from hamster.game import GAME
from hamster.keys.controls import DEFAULT_KEYS, USUAL_KEYS
from tests.games import contest
from tests.laptop import Laptop

QWER, UIOP, CVBN, ARROWS = DEFAULT_KEYS


def ways(laptop):
    return [mine.device or mine.keys for mine in laptop.scene.controls]


def evening(folder, *names):
    laptop = Laptop(folder)
    laptop.clicks("hamster", *(f"member-{name}" for name in names))
    laptop.start()
    laptop.app.store.files.wait()
    return ways(laptop)


def test_members_keep_their_keys_whoever_else_plays(laptop):
    laptop.welcome(Lou="little", Max="child", Mama="grown", Papa="grown").app.store.files.wait()
    assert evening(laptop.folder, "Lou", "Max", "Mama") == ["pointer", UIOP, CVBN]
    assert evening(laptop.folder, "Max", "Mama") == [UIOP, CVBN]
    assert evening(laptop.folder, "Lou", "Papa") == ["pointer", QWER]
    assert evening(laptop.folder, "Mama", "Papa", "Max") == [CVBN, QWER, UIOP]


def test_those_who_stay_keep_their_keys_and_who_comes_back_has_hers_again(laptop):
    match = contest(5)
    match.players = tuple(replace(p, id=f"p{seat}") for seat, p in enumerate(match.players))
    first = match.players[0]
    assert ways(laptop.sit(match)) == [*DEFAULT_KEYS, "pointer"]
    for player, has in (
        (Player(computer="duck"), "computer"),
        (Player("Zoe", id="z", keys=UIOP, device="pointer"), QWER),
        (first, QWER),
    ):
        laptop.app.hand_over(match, 0, player)
        assert ways(laptop) == [has, UIOP, CVBN, ARROWS, "pointer"]
    laptop.app.hand_over(match, 1, Player(computer="duck"))
    laptop.throw()
    laptop.click(laptop.card(), then=0.7)
    assert match.state.piles.scores[4] == 1
    laptop.app.scenes.push(GAME.teaching_table(laptop.app, match.players))
    assert ways(laptop) == [QWER, "computer", CVBN, ARROWS, "pointer"]


def test_six_play_without_a_gamepad_and_the_check_tries_the_new_place(laptop):
    laptop.clicks("hamster", *["guest", "grown"] * 6, "more", "check")
    for index in range(4):
        *four, fifth = (keys[index] for keys in USUAL_KEYS[:5])
        for key in four:
            laptop.down(key)
        assert laptop.scene.passed == index
        laptop.down(fifth)
        for key in *four, fifth:
            laptop.up(key)
    assert any("hears everyone" in text for text in laptop.texts)
    laptop.click("done")
    laptop.start()
    assert ways(laptop) == [*USUAL_KEYS[:5], "pointer"]
    laptop.throw()
    laptop.slap(4)
    laptop.wait(0.7)
    assert laptop.match.state.piles.scores[4] == 1
