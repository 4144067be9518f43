"""A player as one figure: their animal, riding their bird. Both are put together from parts."""

from functools import cache, lru_cache
from typing import NamedTuple

from common.players import DUCKS, Player
from common.ui.paint import art
from common.ui.paint.art import Art, moved
from common.ui.palette import INK
from common.ui.parts.faces import face


class Pose(NamedTuple):
    lean: float = 0
    """Degrees forwards, from the hips."""
    wing: float = 0
    """Degrees up. A wing that is not folded is spread, and the far one shows too."""
    legs: float = 0
    """Degrees backwards."""


POSES = {
    "stand": Pose(),
    "up": Pose(-5, 44, -22),
    "down": Pose(4, -42, 30),
    "blink": Pose(),
    "watch": Pose(11),
    "peck": Pose(31),
    "fret": Pose(-7, -16),
}
FEELINGS = {
    "happy": "glad",
    "proud": "glad",
    "startled": "startled",
    "cross": "sad",
    "asleep": "sleepy",
}
"""What the rider's face does, for each mood of the bird."""
FAN = (-56, -80, -33, -103, -68, -45)
"""The tail stands well back, to leave room for the rider."""
FUR = {"cow": "#fffaf0", "deer": "#c98548", "dog": "#d99c5c", "elephant": "#b9b0ab"}
FUR |= {"giraffe": "#f5c486", "hedgehog": "#ab8058", "koala": "#a9a4a2", "lion": "#f2bd7c"}
FUR |= {"monkey": "#96603a", "mouse": "#c4b4ac", "panda": "#6b5c58", "penguin": "#5a5356"}
FUR |= {"rabbit": "#f3e3d3", "sheep": "#fffaf0", "tiger": "#f5872e", "zebra": "#ffffff"}
PEN = f'fill="none" stroke="{INK}" stroke-linejoin="round" stroke-linecap="round"'


def rider(
    player: Player, tail: tuple[str, ...] | None = None, mood: str = "calm", pose: str = "stand"
) -> Art:
    """180 square and facing right, with the bird's 140 square at the bottom, in the middle."""
    animal = player.computer or player.face
    head = face(player, FEELINGS.get(mood, "")) if animal else None
    fur = "" if player.computer else FUR.get(player.face, "#ecd2b0")
    feathers = (player.chicken,) if tail is None else tail
    return _figure(player.chicken, feathers, mood, pose, head, fur)


@lru_cache(512)
def _figure(
    colour: str, tail: tuple[str, ...], mood: str, pose: str, head: Art | None, fur: str
) -> Art:
    lean, lift, kick = POSES[pose]
    legs, body, wing = _parts(colour)
    eyes = "asleep" if pose == "blink" else mood
    near = wing + art.load(f"chicken/wing-{colour}").shapes
    behind = [_feather(feather, angle) for angle, feather in sorted(zip(FAN, tail, strict=False))]
    if lift:
        spread = f"rotate({lift}) scale(1.2) translate(-86 -92)"
        near = moved(near, f"translate(88 94) {spread}")
        behind.append(moved(wing, f"translate(108 92) scale(-.8 .8) {spread}"))
    layers = [
        *behind,
        body,
        _astride(fur, cheering=mood in ("happy", "proud")) if head and fur else "",
        near,
        art.load(f"chicken/{'duck' if colour in DUCKS else 'face'}-{eyes}").shapes,
        art.load("chicken/sweat").shapes if pose == "fret" else "",
    ]
    if head:  # a computer friend is drawn with a body of its own
        layers.append(
            art.collage(140, 140, (head, 40, 22, 74) if fur else (head, 38, 46, 80)).shapes
        )
    standing = moved(legs, f"translate(0 {-abs(kick) / 5}) rotate({kick} 76 108)")
    standing += moved("".join(layers), f"rotate({lean} 76 108)")
    return Art(moved(standing, "translate(20 40)"), 180, 180)


@cache
def _parts(colour: str) -> tuple[str, str, str]:
    """Legs, body and wing. In a bird's drawing each shape has a line, and a class if it moves."""
    lines = art.load(f"chicken/{colour}").shapes.splitlines()
    legs, wing = ([line for line in lines if f'class="{c}"' in line] for c in ("leg", "wing"))
    body = "".join(line for line in lines if line not in legs + wing)
    return f"<g {PEN}>{''.join(legs)}</g>", body, f"<g {PEN}>{''.join(wing)}</g>"


def _feather(colour: str, angle: float) -> str:
    place = f"translate(35 90) rotate({angle}) scale(.48) translate(-60 -114)"
    return moved(art.load(f"feather/{colour}").shapes, place)


def _astride(fur: str, cheering: bool) -> str:
    """A body, holding on to the neck: with one arm only, to cheer."""

    def limb(path: str, width: float) -> str:
        strokes = (INK, width + 6), (fur, width)
        return "".join(f'<path d="{path}" stroke="{c}" stroke-width="{w}"/>' for c, w in strokes)

    trunk = (
        f'<path d="M35 46C25 60 25 84 43 84 62 84 62 62 55 46z" fill="{fur}" stroke-width="3.2"/>'
        '<ellipse cx="51" cy="69" rx="5.5" ry="8" fill="#fff" fill-opacity=".5" stroke="none"/>'
    )
    other_arm = limb("M34 60Q16 58 7 45", 7) if cheering else limb("M52 56L66 54", 7)
    limbs = limb("M40 78Q52 78 52 90l5 1", 8) + limb("M42 60Q54 70 70 62", 7)
    return f"<g {PEN}>{other_arm}{trunk}{limbs}</g>"
