"""A player's card in the farmyard: one figure, a name, and feathers to count from across a room."""

from typing import NamedTuple

from pygame import FRect

from common.api import CREAM, GOLD, INK, LETTERING, PAINT, SAND, WHITE, Art, Canvas, Place, art

STEP_FORWARD = 12


class Card(NamedTuple):
    name: str
    colour: str
    figure: Art
    feathers: tuple[str, ...]
    goal: int
    at_turn: bool
    leads: bool
    helped: bool


def draw_card(canvas: Canvas, place: Place, card: Card) -> None:
    """At turn it steps forward and wears its colour. The leader has a crown, and gold."""
    box = FRect(place).move(STEP_FORWARD * card.at_turn, 0)
    canvas.panel(box, PAINT[card.colour] if card.at_turn else CREAM)
    side = min(box.h, box.w * 0.37)
    seat = box.left + side / 2 + 4, box.centery
    if card.at_turn:
        canvas.art(art.dot(CREAM), seat, side - 6)
    canvas.art(card.figure, (seat[0], seat[1] - 3), side)

    words = FRect(box.left + side + 6, box.top + 3, box.w - side - 14, max(35, box.h * 0.3))
    shelf = FRect(words.left, words.bottom, words.w, box.bottom - words.bottom - 7)
    if card.leads:
        canvas.art("leader", (box.left + 20, box.top + 13), 52)
    if card.helped:
        canvas.art("lantern", (box.left + 14, box.bottom - 22), 28)
    on_paint = LETTERING.get(card.colour, WHITE if card.colour == "white" else INK)
    canvas.text(card.name, words, 26, on_paint if card.at_turn else INK)
    _feathers(canvas, shelf, card)


def _feathers(canvas: Canvas, shelf: FRect, card: Card) -> None:
    if card.leads or card.at_turn:
        canvas.panel(shelf, GOLD if card.leads else CREAM, 14, raised=False)
    places = max(card.goal, len(card.feathers))
    step = (shelf.w - 10) / places
    for index in range(places):
        spot = shelf.left + 5 + (index + 0.5) * step, shelf.centery
        if index < len(card.feathers):
            canvas.art(f"feather/{card.feathers[index]}", spot, min(shelf.h, 2.4 * step))
        else:
            canvas.art(art.dot(CREAM if card.leads else SAND), spot, 14)
