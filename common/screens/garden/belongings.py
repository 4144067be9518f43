"""What stays put in a garden: flowers, cups, and the nest. Places count from `middle`."""

from functools import cache
from math import cos, sin, sqrt

from common.screens.garden.ground import BACK, ashore
from common.ui.motion import Point
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas

PETALS = ("#ff8fb8", "#b58cf0", "#ff9d4a", "#6db8f5", "#f2594b", "#fffaf0")
MOST_FLOWERS, MOST_EGGS = 400, 32
NEST = (496, 314)
BEDS = ((-455, 140), (110, -40), (-240, 70), (520, 50), (-310, -30), (290, 30), (-220, 220))
HAT_PLACES = (
    *((-258, 282), (-336, 262), (-190, 260), (-318, 321), (-198, 320), (-396, 270), (-128, 298)),
    *((158, 278), (282, 290), (96, 304), (220, 321), (344, 312)),
)
"""Strewn over the blanket, and then on the stones."""


@cache
def _flower(petals: str) -> Art:
    drawing = art.load("garden/flower")
    return drawing._replace(shapes=drawing.shapes.replace(PETALS[0], petals))


def flower(number: int) -> Art | str:
    return _flower(PETALS[number % len(PETALS)])


def flower_place(number: int) -> Point:
    """In clumps, three at a time, which grow outwards as a sunflower's seeds do."""
    round_, turn = divmod(number % MOST_FLOWERS, 3 * len(BEDS))
    (x, y), rank = BEDS[turn // 3], 3 * round_ + turn % 3
    reach, angle = 21 * sqrt(rank + 0.5), 2.4 * rank + turn // 3
    return ashore((x + reach * cos(angle), max(BACK, y + 0.6 * reach * sin(angle))))


def flowers(canvas: Canvas, middle: Point, count: int) -> None:
    numbers = range(max(0, count - MOST_FLOWERS), count)
    for number in sorted(numbers, key=lambda number: flower_place(number)[1]):
        x, y = flower_place(number)
        canvas.art(flower(number), (middle[0] + x, middle[1] + y - 20), 46)


def nest(canvas: Canvas, middle: Point, eggs: int) -> None:
    """Heaped in rows of five and four."""
    x, y = middle[0] + NEST[0], middle[1] + NEST[1]
    for egg in reversed(range(min(eggs, MOST_EGGS))):
        pair, place = divmod(egg, 9)
        across, row = (0, -1, 1, -2, 2, -0.5, 0.5, -1.5, 1.5)[place], 2 * pair + (place > 4)
        canvas.art("surprise/egg", (x + 35 * across, y - 28 - 29 * row), 38)
    canvas.art("garden/nest", (x, y), 196)


def cups(canvas: Canvas, middle: Point, friends: tuple[str, ...]) -> None:
    """Each cup shows the computer friend who was beaten for it."""
    for number, friend in reversed([*enumerate(friends)]):
        row, place = divmod(number, 3)
        x, y = middle[0] - 452 + 38 * place, middle[1] + 322 - 38 * row
        canvas.art(art.icon("trophy"), (x, y), 46)
        canvas.art(f"friend/{friend}", (x, y - 7), 22)
