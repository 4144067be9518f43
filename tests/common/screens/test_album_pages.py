"""The figures on a player's page of the album."""

from pathlib import Path

from common.app.album import Page, entry_for
from hamster.feats import TALENT
from hamster.rules import Roll, Slap
from tests.games import contest


def tie(ms, take_turns=False):
    match = contest(take_turns=take_turns)
    for seat in (0, 1) * 6:
        match.play(Roll(("red",) * 3, (Slap(seat, "red", ms),)))
    return match


def page_of(seat, *newest_first):
    page = Page(newest_first[0].players[seat])
    for match in newest_first:
        page.add(entry_for(Path("game.json"), match, TALENT), match.players)
    return page


def test_a_shared_win_counts_for_each_winner():
    assert [page_of(seat, tie(500)).wins for seat in (0, 1)] == [1, 1]


def test_only_races_tell_of_form():
    page = page_of(0, tie(500), tie(4000, take_turns=True), tie(1000), tie(2000))
    assert len(page.told_by("hamster")) == 3
