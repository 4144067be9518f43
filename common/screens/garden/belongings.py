"""What stays put in a garden: flowers, cups, and the nest. Places count from `middle`."""

from functools import cache

from common.screens.garden.ground import ashore
from common.ui.motion import Point
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas

PETALS = ("#ff8fb8", "#b58cf0", "#ff9d4a", "#6db8f5", "#f2594b", "#fffaf0")
MOST_FLOWERS, MOST_EGGS = 400, 32
NEST = (496, 314)


@cache
def _flower(petals: str) -> Art:
    drawing = art.load("garden/flower")
    return drawing._replace(shapes=drawing.shapes.replace(PETALS[0], petals))


def flower(number: int) -> Art | str:
    return _flower(PETALS[number % len(PETALS)])


def flower_place(number: int) -> Point:
    """Evenly scattered: the first along the front of the lawn, later ones further in."""
    across, back = (0.3 + number * 0.618034) % 1, number * 0.754878 % 1
    return ashore((-400 + 790 * across, 272 - back * min(360, 10 + 4 * number)))


def flowers(canvas: Canvas, middle: Point, count: int) -> None:
    for number in range(max(0, count - MOST_FLOWERS), count):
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
