"""Pairs of presses 1 or 2 ms apart, injected into a real window: python -m tests.bench.slaps

The true time of a press runs from the moment at which the dice appear in the X server's frame
buffer to the moment at which the press is handed to that server.
"""

import argparse
import ctypes
import json
import shutil
import tempfile
import time
from random import Random

from hamster.keys.controls import DEFAULT_KEYS
from hamster.rules import COLOURS, sought
from tests.games import CONTEST
from tests.window.desk import Desk, until
from tests.window.test_real_window import dice_on_screen, tumbling

X_KEYCODES = dict(zip(sum(DEFAULT_KEYS[:2], ()), (24, 25, 26, 27, 30, 31, 32, 33), strict=True))
GAP = 0.002


class Injector:
    """XTest itself: starting xdotool takes longer than the gap."""

    def __init__(self, display):
        self.x11, self.xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(display.encode()))

    def send(self, key, down, at=0):
        time.sleep(max(0, at - time.perf_counter() - 0.0004))
        while time.perf_counter() < at:
            pass
        self.xtest.XTestFakeKeyEvent(self.display, X_KEYCODES[key], down, 0)
        sent = time.perf_counter()
        self.x11.XFlush(self.display)
        return sent


def pair(desk, injector, order, delay, gap):
    """Play one round. Returns the true times of the two presses, in milliseconds."""
    until(lambda: desk.keys("space") or tumbling(desk))
    dice = until(lambda: dice_on_screen(desk), step=0.0002)
    shown = time.perf_counter()
    keys = [DEFAULT_KEYS[seat][COLOURS.index(sought(dice))] for seat in order]
    first = injector.send(keys[0], True, shown + delay)
    second = injector.send(keys[1], True, first + gap)
    for key in keys:
        injector.send(key, False, second + 0.05)
    return [(moment - shown) * 1000 for moment in (first, second)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=200)
    parser.add_argument("--gap", type=float, default=GAP, help="seconds between the presses")
    parser.add_argument("--wait", type=float, default=0.3, help="seconds before the first")
    options, chance = parser.parse_args(), Random(1)
    pairs = options.pairs
    in_order, errors = [0, 0], []
    with tempfile.TemporaryDirectory() as folder, Desk(folder) as desk:
        injector, game = Injector(desk.env["DISPLAY"]), desk.folder / "game.json"
        game.write_text(json.dumps(CONTEST | {"actions": []}))
        for number in range(pairs):
            if number % 12 == 0:
                desk.close_programs()
                shutil.rmtree(desk.data, ignore_errors=True)
                desk.launch(game, "--seed", str(number))
            order = [number % 2, 1 - number % 2]
            truth = pair(desk, injector, order, options.wait + chance.uniform(0, 0.2), options.gap)
            slaps = desk.wait_for_actions(number % 12 + 1)["actions"][-1]["slaps"]
            in_order[order[0]] += [slap["player"] for slap in slaps] == order
            errors += [abs(slap["ms"] - true) for slap, true in zip(slaps, truth, strict=True)]
    errors.sort()
    figures = {
        "pairs": pairs,
        "in_order": sum(in_order),
        "in_order_by_first_seat": in_order,
        "error_ms_median": round(errors[len(errors) // 2], 2),
        "error_ms_95": round(errors[int(len(errors) * 0.95)], 2),
        "error_ms_worst": round(errors[-1], 2),
        "share_within_3_ms": sum(error <= 3 for error in errors) / len(errors),
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
