"""What a real desktop does to the window and its keys."""

import json
import shutil
import sys
import time

import pytest

from tests.games import CONTEST, RACE
from tests.window.desk import ROOT, Desk, until


def needs(*programs):
    return pytest.mark.skipif(not all(map(shutil.which, programs)), reason=f"needs {programs}")


def at_the_table(desk, record, *arguments):
    (file := desk.folder / "game.json").write_text(json.dumps(record))
    app = desk.launch(file, *arguments)
    time.sleep(1.5)
    return app


def with_openbox(desk):
    desk.start(["openbox"])
    until(lambda: "Openbox" in desk.run("wmctrl", "-m"))


def paused(desk):
    """The veil darkens the corner."""
    return sum(desk.pixel(desk.size[0] // 12, desk.size[1] // 2)) < 380


def is_full_screen(desk):
    window = desk.run("xdotool", "search", "--name", "Jakkiebak").split()[-1]
    return f"{desk.size[0]}x{desk.size[1]}" in desk.run("xdotool", "getwindowgeometry", window)


def state(desk):
    window = desk.run("xdotool", "search", "--name", "Jakkiebak").split()[-1]
    return desk.run("xprop", "-id", window, "_NET_WM_STATE")


LOCKER = """
from ctypes import CDLL, c_ulong, c_void_p
x11 = CDLL("libX11.so.6")
x11.XOpenDisplay.restype = c_void_p
display = c_void_p(x11.XOpenDisplay(None))
print(x11.XGrabKeyboard(display, c_ulong(x11.XDefaultRootWindow(display)), 0, 1, 1, c_ulong(0)))
"""
TILT_SENSOR = """
import resource, time, pygame
from common.ui import sdl
pygame.display.init(), pygame.joystick.init()
window = pygame.Window()
assert sdl.library().SDL_JoystickAttachVirtual(0, 3, 0, 0) == 0
wakes = lambda: resource.getrusage(resource.RUSAGE_THREAD).ru_nvcsw
before, end = wakes(), time.monotonic() + 1
while time.monotonic() < end:
    pygame.event.get()
    sdl.wait_for_input(0.25)
print(wakes() - before)
"""


@needs("openbox", "wmctrl")
def test_a_screen_locker_gets_the_keyboard_at_the_table(desk):
    with_openbox(desk)
    at_the_table(desk, CONTEST)
    desk.keys("q")
    assert not paused(desk) and desk.run(sys.executable, "-c", LOCKER).strip() == "0"


def test_a_joystick_that_is_no_gamepad_lets_the_loop_sleep(desk):
    desk.env["PYTHONPATH"] = str(ROOT)
    assert int(desk.run(sys.executable, "-c", TILT_SENSOR).split()[-1]) < 100


@needs("openbox", "wmctrl", "xprop")
def test_f11_takes_one_press_whoever_began_or_ended_full_screen(desk):
    def becomes(full):
        until(lambda: ("FULLSCREEN" in state(desk)) == full, limit=10)
        time.sleep(1)
        assert ("FULLSCREEN" in state(desk)) == full

    with_openbox(desk)
    desk.start([sys.executable, ROOT / "main.py", "--data-dir", desk.data])
    until(lambda: desk.showing)
    becomes(True)
    desk.run("wmctrl", "-r", "Jakkiebak", "-b", "remove,fullscreen")
    becomes(False)
    for full in True, False:
        desk.keys("F11")
        becomes(full)
    desk.run("wmctrl", "-r", "Jakkiebak", "-e", "0,50,40,900,620")
    time.sleep(0.5)
    desk.run("wmctrl", "-r", "Jakkiebak", "-b", "add,fullscreen")
    becomes(True)
    desk.keys("F11")
    becomes(False)
    assert "900x620" in desk.run("xdotool", "search", "--name", "Jakkiebak", "getwindowgeometry")


@needs("openbox", "wmctrl", "xprop")
@pytest.mark.parametrize("minimised", [False, True])
def test_a_second_launch_leaves_the_window_maximised(desk, minimised):
    with_openbox(desk)
    desk.launch()
    desk.run("wmctrl", "-r", "Jakkiebak", "-b", "add,maximized_vert,maximized_horz")
    until(lambda: "MAXIMIZED" in state(desk))
    if minimised:
        desk.run("xdotool", "search", "--name", "Jakkiebak", "windowminimize")
        until(lambda: not desk.showing)
    assert desk.launch().wait(20) == 0
    until(lambda: not (desk.data / "knock").exists())
    time.sleep(1)
    assert "MAXIMIZED" in state(desk) and "HIDDEN" not in state(desk)


def test_an_escape_that_the_layout_has_moved_pauses(desk):
    desk.run("setxkbmap", "-option", "caps:swapescape")
    at_the_table(desk, CONTEST)
    desk.keys("66")  # where Caps Lock is
    assert until(lambda: paused(desk))


@needs("xkbset")
def test_with_sticky_keys_ctrl_and_then_q_quits(desk):
    desk.run("xkbset", "sticky", "-twokey", "latchlock")
    app = desk.launch()
    time.sleep(1.5)
    desk.keys("Control_L")
    time.sleep(0.4)
    desk.keys("24")
    assert app.wait(10) == 0


@needs("openbox", "wmctrl")
def test_when_the_desktop_has_ended_full_screen_one_f11_brings_it_back(tmp_path):
    with Desk(tmp_path, (1600, 900)) as desk:
        with_openbox(desk)
        desk.launch()
        time.sleep(1)
        desk.keys("F11")
        until(lambda: is_full_screen(desk) and any(desk.pixel(1590, 890)))
        time.sleep(1)
        desk.run("wmctrl", "-r", "Jakkiebak", "-b", "remove,fullscreen")
        until(lambda: not is_full_screen(desk))
        time.sleep(1)
        desk.keys("F11")
        assert until(lambda: is_full_screen(desk), limit=10)


@needs("Xvfb", "xdotool")
def test_it_plays_on_a_desktop_with_ten_bits_a_colour(tmp_path):
    with Desk(tmp_path, depth=30) as desk:
        assert at_the_table(desk, RACE).poll() is None


def test_on_x11_it_takes_no_opengl_also_where_wayland_is_running(desk):
    desk.env["WAYLAND_DISPLAY"] = "wayland-0"
    app = desk.launch()
    with open(f"/proc/{app.pid}/maps") as maps:
        assert "libGL" not in maps.read()


@needs("openbox", "wmctrl", "xrandr")
def test_after_the_screen_has_shrunk_the_window_fits_on_it(tmp_path):
    def window():
        found = desk.run("xdotool", "search", "--name", "Jakkiebak", "getwindowgeometry", "--shell")
        return {key: int(value) for key, value in (line.split("=") for line in found.split())}

    with Desk(tmp_path, (1920, 1080)) as desk:
        with_openbox(desk)
        desk.launch()
        time.sleep(1)
        desk.keys("F11")
        until(lambda: is_full_screen(desk))
        desk.run("xrandr", "--newmode", "small", 0, 1024, 0, 0, 0, 768, 0, 0, 0)
        desk.run("xrandr", "--addmode", "screen", "small")
        desk.run("xrandr", "--output", "screen", "--mode", "small")
        until(lambda: window()["WIDTH"] == 1024, limit=10)
        time.sleep(0.5)
        desk.keys("F11")
        place = until(lambda: (now := window())["X"] + now["WIDTH"] < 1024 and now, limit=10)
        desk.run("xrandr", "--output", "screen", "--mode", "1920x1080")
        assert place["X"] >= 0 and place["Y"] + place["HEIGHT"] <= 768
