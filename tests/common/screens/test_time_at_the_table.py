"""Only real play uses up the evening."""

from tests.games import played, race


def used(laptop):
    return laptop.app.bedtime.evening.seconds_used


def test_a_lesson_is_free_and_the_game_after_it_is_not(laptop):
    laptop.clicks("parents", "evening", "limit-minutes", "done", "done", "jakkiebak", "play")
    before = used(laptop)
    laptop.click("show")
    laptop.wait(20, step=1)
    assert used(laptop) == before
    laptop.click("no")
    laptop.wait(20, step=1)
    assert used(laptop) >= before + 19


def test_watching_a_game_again_is_free(laptop):
    laptop.app.store.save(played(race(0, 12)))
    laptop.clicks(
        "parents", "evening", "limit-minutes", "done", "done", "parents", "album", "game-0"
    )
    laptop.wait(20, step=0.5)
    assert laptop.screen == "Replay" and laptop.scene.shown > 1
    assert used(laptop) == 0
