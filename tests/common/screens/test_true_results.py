"""Over random games of every way, the results and the album show only what happened."""

import re
from collections import Counter
from dataclasses import replace
from random import Random
from statistics import median

import pytest

from common.match import Match
from common.screens.play.results import Results
from common.ui.paint import art
from hamster import rules as picco
from hamster.record import verdicts
from jakkiebak.rules import PICTURES, Flip, Hop
from tests.common.screens.test_look import faults
from tests.common.screens.test_results import holders, showing
from tests.games import right_tile
from tests.laptop import GAMES

WAYS = {way.key: way for game in GAMES for way in (game, *game.ways)}
FAMILY = dict.fromkeys(("Lou", "Mamie", "Sam", "Noor", "Papa", "Zoé"), "grown")


def random_game(laptop, game, seed):
    """Dealt by the game's own set-up, and played by people of very different skill."""
    chance, app = Random(seed), laptop.app
    setup = next(each for each in GAMES if each.name == game.name).setup(app)
    setup.players = list(app.last_party[: game.seats[seed % len(game.seats)]])
    setup.choose_way(game)
    dealt = setup.deal(chance)
    seats = {"first": 0} | ({"leader": 0} if game.name == "hamster" else {})
    match = Match(dealt.rules, dealt.players, replace(dealt.setup, **seats))
    assert match.rules is game.rules
    skill = [chance.choice((0.1, 0.6, 0.95) if seed % 2 else (0.95,)) for _ in match.players]
    skill[0] = max(skill[0], 0.6)
    while not match.over:
        match.play((a_flip if game.name == "jakkiebak" else a_roll)(match, chance, skill))
    return match


def a_flip(match, chance, skill):
    options = match.rules.options(match.setup, match.state)
    knows = chance.random() < skill[match.state.turns.current]
    return right_tile(match) if knows and right_tile(match) in options else chance.choice(options)


def a_roll(match, chance, skill):
    roll = picco.thrown(match.setup, match.state, picco.throw(chance), chance)
    card = picco.right_card(match.setup, match.state, roll)
    slaps = [
        picco.Slap(seat, card if knows else chance.choice(picco.COLOURS), chance.randint(400, 2500))
        for seat in picco.slappers(match.setup, match.state.turns)
        for knows in [chance.random() < skill[seat]]
    ]
    return picco.Roll(roll.dice, tuple(sorted(slaps, key=lambda slap: slap.ms)), roll.extras)


def true_of_a_race(match, seat, feat, number):
    events = [event for _, events in match.history() for event in events]
    flips = [event for event in events if isinstance(event, Flip)]
    mine = [flip.right and flip.player == seat for flip in flips]
    found = {match.setup.coop[flip.tile] for flip, own in zip(flips, mine, strict=True) if own}
    for picture, name in enumerate(PICTURES):
        assert picture in found or art.load(f"picture/{name}").shapes not in feat.picture.shapes
    again = [own and flips[i].tile in [f.tile for f in flips[:i]] for i, own in enumerate(mine)]
    jumps = sum(len(e.jumped) for e in events if isinstance(e, Hop) and e.player == seat)
    paid = [
        e.feather for e in events if getattr(e, "owner", None) == seat and hasattr(e, "feather")
    ]
    return {
        "praise.found": number == sum(mine) > 0,
        "praise.steps": number > 2 and "1" * number in "".join(str(int(own)) for own in mine),
        "praise.brain": sum(again) > max(1, sum(flip.player == seat for flip in flips) / 4),
        "praise.jump": number == jumps > 0,
        "praise.dropping": bool(set(paid) & set(match.state.piles.held[seat])),
    }[feat.line]


def true_of_a_contest(match, seat, feat, number):
    rolls, tokens = verdicts(match), match.state.piles.scores[seat]
    slaps = [(slap, roll) for roll in rolls for slap in roll.roll.slaps]
    right = [roll for slap, roll in slaps if slap.player == seat and slap.card == roll.card]
    scored = "".join(str(int(seat in roll.scorers)) for roll in rolls)
    times = {}
    for slap, roll in slaps:
        if slap.card == roll.card:
            times.setdefault(slap.player, []).append(slap.ms / match.setup.slowness_of(slap.player))
    quickest = min(times, key=lambda player: median(times[player]))
    return {
        "praise.streak": 2 < number <= tokens and "1" * number in scored,
        "praise.race": seat == quickest and not match.setup.roller_only,
        "praise.first": tokens and scored[0] == "1",
        "praise.last": tokens and scored[-1] == "1",
        "praise.eye": len(right) == sum(slap.player == seat for slap, _ in slaps) > 2,
        "praise.missing": any({*roll.roll.dice, roll.card} == {*picco.COLOURS} for roll in right),
        "praise.hamster": right,
    }[feat.line]


@pytest.mark.parametrize("way", WAYS)
def test_the_results_of_any_game_show_and_say_only_what_happened(laptop, way):
    game, endings, praised = WAYS[way], set(), 0
    true = true_of_a_race if game.name == "jakkiebak" else true_of_a_contest
    laptop.welcome(**FAMILY)
    for seed in range(12):
        match = random_game(laptop, game, seed)
        laptop.app.scenes.switch(Results(laptop.app, match))
        laptop.listen(0).wait(1.6, 0.2)
        winners, praise = match.ending.winners, laptop.scene.praise
        endings.add(match.ending.why)
        assert not list(faults(laptop.frame))

        for seat, feats in enumerate(game.podium.praise(match, laptop.app.say)):
            for feat in feats:
                number = int([*re.findall(r"\d+", feat.words), 1][0])
                assert true(match, seat, feat, number), (seed, seat, feat.words)
            assert seat not in praise or (
                praise[seat] in feats and praise[seat].words in laptop.texts
            )
        shared = Counter(feat.line for feat in praise.values())
        assert max(shared.values(), default=0) <= max(1, len(match.players) // 2)
        named = {f"grown.{player.face}": seat for seat, player in enumerate(match.players)}
        for name, line in zip(laptop.said, laptop.said[1:], strict=False):
            if line.startswith("praise."):
                assert praise[named[name]].line == line
                praised += 1

        names = sorted(match.players[seat].name for seat in winners)
        if winners:
            assert holders(laptop, "podium") == names
            assert len(showing(laptop, art.load("crown"))) == len(names)
        else:
            assert not showing(laptop, art.load("mood/eye-glad")) and "lost" in laptop.said
            assert not any(sprite.angle for sprite in laptop.frame.sprites), "confetti"
        if game.rules.way == "together":
            rival = "wolf" if game.name == "jakkiebak" else "cat"
            assert showing(laptop, art.load(f"results/{rival}-{'beaten' if winners else 'wins'}"))
            if rival == "cat":
                tokens = [s for s in laptop.frame.sprites if s.source == art.load("token")]
                assert sum(s.width == game.podium.prize_size for s in tokens) >= picco.TOKENS
    assert praised and endings == (
        {"lost", "together"} if game.rules.way == "together" else {"won"}
    )


@pytest.mark.parametrize("way", WAYS)
def test_the_album_shows_the_way_the_winners_and_the_rival(laptop, way):
    match = random_game(laptop.welcome(**FAMILY), WAYS[way], 3)
    laptop.app.store.save(match)
    laptop.clicks("parents", "album")
    rival = WAYS[way].podium.rival(match)
    assert showing(laptop, art.load(f"way/{way}"))
    assert not rival or showing(laptop, art.load(rival.figure))
    bales = [sprite for sprite in laptop.frame.sprites if sprite.source == art.load("podium")]
    assert len(bales) == (len(match.ending.winners) or 1)
    assert not list(faults(laptop.frame))
