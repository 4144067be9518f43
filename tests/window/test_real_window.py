"""Both games in a real window. A pretend laptop beside it tells where the buttons are."""

import time

import pygame

from common.ui.palette import GOLD, PAINT
from hamster.judge import TOO_SOON
from hamster.rules import COLOURS, sought
from hamster.table.layout import Layout
from tests.games import read, right_tile
from tests.window.desk import until

LAYOUT = Layout(pygame.FRect(0, 0, 1366, 700), [0, 1])
PAINTS = {tuple(pygame.Color(paint))[:3]: colour for colour, paint in PAINT.items()}


def start(desk, laptop, *buttons):
    app = desk.launch("--seed", "3", "--lang", "en")
    assert desk.run("xdotool", "search", "--name", "Jakkiebak")
    for name in buttons:
        desk.follow(laptop, name)
    until(desk.record)
    return app


def dice_on_screen(desk):
    dice = [PAINTS.get(desk.pixel(x - 38, y)) for x, y in map(LAYOUT.die, range(3))]
    return all(dice) and tuple(dice)


def tumbling(desk):
    """No paint shows anywhere across the tray."""
    across = range(round(LAYOUT.tray.left), round(LAYOUT.tray.right), 10)
    return not any(desk.pixel(x, LAYOUT.tray.centery) in PAINTS for x in across)


def let_the_dice_be_seen(desk, button):
    """A slap must not come too soon by the app's own clock, which starts once the app gets to it.

    A button that answers the pointer shows that the app has run before and after the wait.
    """

    def look():
        return [desk.pixel(button.centerx, y) for y in range(int(button.top), int(button.bottom))]

    at_rest = look()
    desk.point(button.center)
    until(lambda: look() != at_rest)
    time.sleep(2 * TOO_SOON)
    desk.point((0, 0))
    until(lambda: look() == at_rest)


def reaches_the_results(desk, laptop):
    laptop.sit(read(desk.record())).until(lambda: laptop.screen == "Results")
    again = laptop.buttons["again"].box
    return until(lambda: desk.pixel(again.centerx, again.bottom - 8) == pygame.Color(GOLD)[:3])


def test_jakkiebak_with_real_clicks(desk, laptop):
    app = start(desk, laptop, "jakkiebak", "more", "track-6", "play", "skip")
    match = read(desk.record())
    while not match.over:
        desk.click(laptop.where(f"tile-{right_tile(match)}"))
        match = read(desk.wait_for_actions(len(match.actions) + 1))
        time.sleep(0.5)
    assert match.state.winners == (0,)
    assert reaches_the_results(desk, laptop) and app.poll() is None


def test_picco_toni_with_real_keys(desk, laptop):
    app = start(desk, laptop, "hamster", "play", "done", "skip")
    for done in range(12):
        until(lambda: desk.keys("space") or tumbling(desk))
        card = COLOURS.index(sought(until(lambda: dice_on_screen(desk))))
        let_the_dice_be_seen(desk, laptop.buttons["pause"].box)
        desk.keys("uiop"[card], "qwer"[card])
        desk.wait_for_actions(done + 1)
    assert read(desk.record()).state.piles.scores == (0, 12)
    assert reaches_the_results(desk, laptop) and app.poll() is None
