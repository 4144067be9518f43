"""The figures on a player's page of Progress."""

import json

from common.app.progress import SAMPLE
from common.data.storage import Store
from common.record import write_record
from hamster.rules import Roll, Slap
from tests.games import contest
from tests.laptop import Laptop


def tie(ms, take_turns=False):
    match = contest(take_turns=take_turns)
    for seat in (0, 1) * 6:
        match.play(Roll(("red",) * 3, (Slap(seat, "red", ms),)))
    return match


def with_album(folder, *oldest_first):
    (folder / "finished").mkdir()
    for order, match in enumerate(oldest_first, 1):
        match.id, match.order = str(order), order
        (folder / f"finished/{order}.json").write_text(json.dumps(write_record(match)))
    laptop = Laptop(folder).welcome(Lou="child", Mamie="grown", Sam="child")
    laptop.click("parents")
    return laptop


def test_a_shared_win_counts_for_each_winner_and_for_nobody_else(tmp_path):
    laptop = with_album(tmp_path, tie(500))
    laptop.click("charts")
    for tab, count in ("page-1", 1), ("page-2", 1), ("page-3", 0):
        laptop.click(tab)
        assert (laptop.scene.page.games, laptop.scene.page.totals.wins) == (count, count)


def test_only_races_tell_of_form(tmp_path):
    laptop = with_album(tmp_path, tie(500), tie(4000, take_turns=True), tie(1000), tie(2000))
    laptop.click("charts")
    assert laptop.scene.page.charts["hamster"].forms == [2, 1, 0.5]


def test_a_long_history_is_first_charted_from_a_sample_and_replayed_only_once(
    tmp_path, monkeypatch
):
    times = [*[2000] * 7, *[1000] * 93, 200, *[1000] * 92, *[500] * 7]
    laptop, loaded, load = with_album(tmp_path, *map(tie, times)), [], Store.load
    monkeypatch.setattr(Store, "load", lambda *args: (loaded.append(args[1]), load(*args))[1])
    laptop.click("charts", then=0)
    page = laptop.scene.page
    laptop.until(lambda: "hamster" in page.charts)
    forms = page.charts["hamster"].forms
    assert (len(forms), forms[:7], forms[-7:]) == (SAMPLE, [0.5] * 7, [2] * 7)
    assert len(loaded) < 2 * SAMPLE and {"200", "…", "Right slaps a second"} <= {*laptop.texts}
    laptop.until(lambda: "0.20 s" in laptop.texts)
    assert len(page.charts["hamster"].forms) == 200
    assert any(text.startswith("Right slaps a second: up") for text in laptop.texts)
    laptop.click("done")
    laptop.click("charts", then=0)
    assert laptop.scene.page.totals.wins == len(loaded) == 200
