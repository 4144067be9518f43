from math import inf

from common.ui.paint import art
from common.ui.paint.canvas import Canvas
from common.ui.parts.birds import POSES
from jakkiebak.table.acting import POKED
from jakkiebak.table.plumage import WIDTH, plumed
from jakkiebak.table.stands import LARGEST
from tests.games import race


def piece(laptop, seat):
    """The figure on the track."""
    badge = art.load(f"chicken/wing-{laptop.match.players[seat].chicken}").shapes
    on_track = (s for s in laptop.frame.sprites if s.width == WIDTH * LARGEST[24])
    return next(s for s in on_track if badge in s.source.shapes)


def acts(laptop, seat, seconds):
    player, seen = laptop.match.players[seat], []
    moods, tail = ("calm", *POKED), (player.chicken,)
    known = {plumed(player, tail, m, p): (m, p) for m in moods for p in POSES}
    for _ in range(round(seconds / 0.04)):
        laptop.wait(0.04)
        seen.append(known[piece(laptop, seat).source])
    return seen


def test_a_hopping_bird_flaps(laptop):
    laptop.sit(race(0, 12)).click("tile-1", then=0)
    assert {("happy", "up"), ("happy", "down")} < set(acts(laptop, 0, 1))


def test_a_miss_is_soon_forgotten(laptop):
    laptop.sit(race(0, 12)).click("tile-7", then=0)
    moods = [mood for mood, _ in acts(laptop, 0, 2.5)]
    assert "startled" in moods and 0 < moods.count("cross") < 25 and moods[-1] == "calm"


def test_the_others_turn_to_watch_a_tile(laptop):
    laptop.sit(race(6, 12))
    away = piece(laptop, 1).stretch[0]
    right = max(range(12), key=lambda n: (n != 7, laptop.where(f"tile-{n}")[0]))
    laptop.click(f"tile-{right}", then=1)
    assert away < 0 < piece(laptop, 1).stretch[0]


def test_only_a_bird_with_someone_right_behind_it_frets(laptop):
    laptop.sit(race(0, 1, 12))
    assert acts(laptop, 1, 0.2)[-1] == ("startled", "fret")
    assert acts(laptop, 2, 0.2)[-1][0] == "calm"


def test_birds_peck_and_blink_and_then_the_table_rests(laptop):
    laptop.sit(race(0, 4, 8, 12, 16, 20))
    assert {pose for _, pose in acts(laptop, 5, 10)} == {"stand", "blink", "peck"}
    laptop.wait(6)  # the pointing hand has been round
    assert laptop.frame.stale_at == inf


def test_less_movement_stills_the_birds(laptop):
    laptop.sit(race(0, 1, 12))
    frames = [Canvas((1366, 700), 1 + tenth / 10, calm=True) for tenth in range(80)]
    for frame in frames:
        laptop.scene.draw_table(frame)
    assert all(frame.sprites == frames[0].sprites for frame in frames)
