from hypothesis import given, settings
from hypothesis import strategies as st

from common.record import write_record
from tests.games import contest, dealt_race, played, reopened


@settings(max_examples=30)
@given(st.integers(), st.integers(2, 4), st.booleans())
def test_a_game_resumed_after_any_action_equals_the_one_not_interrupted(seed, seats, chickens):
    whole = played(dealt_race(seed, seats, 6) if chickens else contest(seats), 60, seed)
    resumed = whole.rewound()
    for action, (state, outcome) in zip(whole.actions, whole.history(), strict=True):
        resumed = reopened(resumed)
        assert (resumed.play(action), resumed.state) == (outcome, state)
    assert write_record(resumed) == write_record(whole)
