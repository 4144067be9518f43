"""What the party at the end shows, and to whom."""

from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from common.app.game import Podium
from common.match import Match
from common.ui.paint import art
from common.ui.parts.faces import face
from common.ui.text import fonts
from hamster.rules import Roll, Slap
from jakkiebak.feats import feats
from tests.games import contest, race

RED = ("red", "red", "blue")
ANIMALS = ("lion", "tiger", "giraffe", "rabbit", "cow", "dog")


def won_by(*tokens):
    match = contest(len(tokens))
    match.players = tuple(replace(p, face=f) for p, f in zip(match.players, ANIMALS, strict=False))
    for seat, count in enumerate(tokens):
        for _ in range(count):
            match.play(Roll(RED, (Slap(seat, "red", 500),)))
    return match


def party(laptop, match):
    laptop.sit(match).until(lambda: laptop.screen == "Results", step=0.5)
    laptop.wait(0.5, step=0.5)
    return laptop


def owner(laptop, x):
    """The player whose name is in the nearest column."""
    names = {player.name for player in laptop.match.players}
    cards = [words for words in laptop.frame.lettering if words.text in names]
    return min(cards, key=lambda words: abs(words.box.centerx - x)).text


def showing(laptop, drawing):
    """The sprites that have this drawing in them."""
    return [s for s in laptop.frame.sprites if drawing.shapes in getattr(s.source, "shapes", "")]


def holders(laptop, name):
    return sorted(owner(laptop, sprite.centre[0]) for sprite in showing(laptop, art.load(name)))


def said_to(laptop, name):
    return {w.text for w in laptop.frame.lettering if owner(laptop, w.box.centerx) == name}


@pytest.mark.parametrize(
    ("tokens", "headline", "winners", "others"),
    [
        ((3, 7, 2), "Mamie wins!", ["Mamie"], ["Lou", "Sam"]),
        ((4, 0, 4, 4), "Lou, Sam and Noor win together!", ["Lou", "Noor", "Sam"], ["Mamie"]),
    ],
)
def test_the_winners_are_named_and_crowned_on_a_bale_and_the_others_cheer(
    laptop, tokens, headline, winners, others
):
    party(laptop, won_by(*tokens))
    assert headline in laptop.texts
    assert holders(laptop, "crown") == holders(laptop, "podium") == winners
    assert holders(laptop, "mood/eye-glad") == sorted(winners + others)
    held = [p.name for p, n in zip(laptop.match.players, tokens, strict=True) for _ in range(n)]
    tokens = [s for s in showing(laptop, art.load("token")) if s.width == Podium.prize_size]
    assert sorted(owner(laptop, sprite.centre[0]) for sprite in tokens) == sorted(held)
    assert not any(text.isdigit() for text in laptop.texts)


def test_the_evening_s_wins_are_crowns_on_a_winner_and_never_a_number(laptop):
    laptop.welcome(Lou="grown", Mamie="grown")
    for tokens in (12, 0), (12, 0), (0, 12), (0, 12):
        match = won_by(*tokens)
        match.players = laptop.app.last_party
        laptop.app.finish(match)
    party(laptop, match)
    assert holders(laptop, "crown") == ["Mamie"] * 3  # she wears one of them
    assert not any(text.isdigit() for text in laptop.texts)


def test_each_is_praised_for_one_thing_and_never_with_a_time(laptop):
    match = contest(5)
    for roll in range(12):
        late = Slap(3, "red", 900), Slap(4, "red" if roll % 2 else "blue", 950)
        match.play(Roll(RED, (Slap(1, "blue", 300), Slap(0, "red", 500), *late)))
    party(laptop, match)
    assert "12 tokens in a row!" in said_to(laptop, "Lou")
    boards = {
        player.name: said_to(laptop, player.name) - {"Again!", "Lou wins!"}
        for player in match.players
    }
    assert boards["Mamie"] == {"Mamie"} and boards["Sam"] == {"Sam"}
    assert boards["Noor"] == {"Noor", "Not one wrong slap!"}
    assert boards["Papa"] == {"Papa", "Found the hamster"}
    assert not any("0.5" in text for text in laptop.texts)


def test_a_miss_ends_a_run_and_every_chicken_in_a_row_counts_as_jumped(laptop):
    match = race(0, 4, 5)
    for tile in 1, 2, 0, 0, 0, 3, 6:
        match.play(tile)
    assert feats(match)[0].longest_run == 2
    assert "Jumped 2 chickens" in said_to(party(laptop, match), "Lou")


@pytest.mark.parametrize(("dusk", "mood"), [(None, "happy"), (0, "asleep")])
def test_the_chickens_sleep_only_if_bedtime_ended_the_game(laptop, dusk, mood):
    plain = race(0, 1)
    match = Match(plain.rules, plain.players, replace(plain.setup, dusk=dusk))
    for tile in [2] if dusk is None else [0, 0]:
        match.play(tile)
    face = art.load(f"chicken/face-{mood}").shapes
    sprites = party(laptop, match).frame.sprites
    assert sum(face in getattr(sprite.source, "shapes", "") for sprite in sprites) == 2


@pytest.mark.parametrize("calm", [False, True])
def test_with_less_movement_no_confetti_falls(laptop, calm):
    laptop.app.set("calm", calm)
    party(laptop, won_by(12, 0))
    assert any(sprite.angle for sprite in laptop.frame.sprites) != calm


def test_watching_again_stops_when_the_family_looks_away(laptop):
    party(laptop, won_by(12, 0)).click("eye", then=0)
    laptop.send(pygame.WINDOWFOCUSLOST)
    laptop.wait(5, step=0.5)
    assert laptop.scene.shown == 0
    laptop.click("run")
    laptop.until(lambda: laptop.scene.shown, step=0.5)


def test_a_unit_or_a_french_mark_never_starts_a_line():
    for width in range(110, 200, 5):
        for text in "D’habitude : 1,06 s", "Lou a gagné !":
            assert min(map(len, fonts.fit(text, width, 200, 19).lines)) > 1


@pytest.mark.parametrize("seats", [2, 6])
def test_everyone_hops_at_the_party_and_comes_down_again(laptop, seats):
    party(laptop, won_by(12, *[0] * (seats - 1)))
    heights = {player: [] for player in laptop.scene.match.players}
    for _ in range(160):
        laptop.wait(0.05)
        for player, hops in heights.items():
            moods = face(player), face(player, "glad")
            hops += [sprite.centre[1] for mood in moods for sprite in showing(laptop, mood)]
    assert laptop.frame.stale_at > laptop.frame.now + 1
    for hops in heights.values():
        assert hops[-1] == max(hops) > min(hops) + 10
        assert max(abs(a - b) for a, b in pairwise(hops)) < 9
